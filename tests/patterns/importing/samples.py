"""Drawings as editors, scanners and phones save them, and a measure of what comes back."""

import base64
import io
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import resvg_py
from PIL import Image, ImageDraw
from scipy import ndimage

from patterns.importing.adjustments import FRAME, Adjustments, Framing
from patterns.importing.ink import find_ink
from patterns.importing.source import open_source
from patterns.importing.tracing import trace

ONE_FISH = Path(__file__).parent / "one_fish"
HARD = Path(__file__).parent / "hard"

BODY = "M10 52C35 10 95 12 135 48L185 14 172 56 190 84 134 62C95 96 38 92 10 52Z"
HOLES = "M34 46a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM66 34Q80 54 66 74Q96 54 66 34Z"
FISH = f'<path fill-rule="evenodd" d="{BODY}{HOLES}"/>'
SKETCH = (
    f'<path fill="none" stroke="#000" stroke-width="2.5" d="{BODY}{HOLES}M95 34Q110 54 95 74"/>'
)
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(content, attributes='viewBox="0 0 200 100"'):
    return f"<svg {NAMESPACES} {attributes}>{content}</svg>"


def embedded(content, kind):
    address = f"data:image/{kind};base64,{base64.encodebytes(content).decode()}"
    return f'<image width="200" height="100" xlink:href="{address}"/>'


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@cache
def cover(content=FISH, width=600, view_box="-30 -45 260 190"):
    """How much of each pixel of a page the drawing covers, from 0 to 1."""
    png = resvg_py.svg_to_bytes(
        svg(content, f'viewBox="{view_box}"'), width=width, skip_system_fonts=True
    )
    return np.asarray(Image.open(io.BytesIO(png)).getchannel("A")) / 255


def page(inked, ink=(30, 30, 35), paper=(240, 238, 230)):
    inked = inked[..., None]
    return inked * np.array(ink) + (1 - inked) * np.array(paper)


def picture(colours):
    return Image.fromarray(np.clip(colours, 0, 255).astype(np.uint8))


def photo(colours, noise=4):
    grain = np.random.default_rng(0).normal(0, noise, colours.shape[:2])[..., None]
    return saved(
        picture(ndimage.gaussian_filter(colours, (0.7, 0.7, 0)) + grain), "JPEG", quality=80
    )


def texture(shape, *blur):
    grain = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=shape[:2]), blur)
    return (grain / grain.std())[..., None]


def polygon(shape, *corners):
    """Corners are shares of the width and height."""
    canvas = Image.new("L", (shape[1], shape[0]))
    ImageDraw.Draw(canvas).polygon([(x * shape[1], y * shape[0]) for x, y in corners], fill=1)
    return np.asarray(canvas, float)[..., None]


def shaded(colours, softness, *corners):
    shadow = ndimage.gaussian_filter(polygon(colours.shape, *corners), (softness, softness, 0))
    return colours * (1 - 0.45 * shadow)


def on_table(colours, table, *corners):
    size = np.array(colours.shape[1::-1])
    view = cv2.getPerspectiveTransform(np.float32(FRAME * size), np.float32(corners * size))
    colours = cv2.warpPerspective(colours, view, size.tolist(), borderMode=cv2.BORDER_REPLICATE)
    sheet = polygon(colours.shape, *corners)
    return sheet * colours + (1 - sheet) * (np.array(table) + 12 * texture(colours.shape, 1, 25))


def ruled(colours, tint, squared=False, slope=0.03):
    rows, columns = np.indices(colours.shape[:2])
    lines = (rows + slope * columns) % 28 < 1.6
    if squared:
        lines |= (columns - slope * rows) % 28 < 1.6
    return np.where(lines[..., None], colours * np.array(tint), colours)


def dusty(inked):
    rng = np.random.default_rng(2)
    dust = ndimage.binary_dilation(rng.random(inked.shape) < 0.0006, iterations=2)
    return np.abs(inked - dust)


def ink_of(content, **framing):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return find_ink(open_source(file), Framing(**framing))


def traced(ink, **adjustments):
    return trace(ink, Adjustments(**adjustments)).motif


def every_reading(content):
    readings = ink_of(content)
    return (traced(readings, reading=n + 1) for n in range(len(readings.inks)))


def motif_of(content, **adjustments):
    return traced(ink_of(content), **adjustments)


def filled(shape, px=800):
    """The shape as a mask, with y down."""
    left, bottom, right, top = shape.bounds
    step = max(right - left, top - bottom) / px
    xs, ys = np.arange(left + step / 2, right, step), np.arange(bottom + step / 2, top, step)
    return shape.covers(xs, ys)[::-1]


def _fitted(inked):
    image = Image.fromarray(inked.astype(np.uint8) * 255)
    image = image.crop(image.getbbox())
    size = [round(side * 600 / max(image.size)) for side in image.size]
    canvas = Image.new("L", (600, 600))
    canvas.paste(
        image.resize(size, Image.Resampling.BILINEAR), [(600 - side) // 2 for side in size]
    )
    return np.asarray(canvas) > 127


def overlap(mask, reference):
    """Intersection over union, with both cropped to their ink and equally long."""
    first, second = _fitted(mask), _fitted(reference)
    return (first & second).sum() / (first | second).sum()


def agreement(motif, reference):
    """The share of either one's ink that lies within 1% of the other's: fair to fine lines."""
    pair = _fitted(filled(motif.shape)), _fitted(reference)
    return min((ndimage.distance_transform_edt(~a)[b] <= 6).mean() for a, b in (pair, pair[::-1]))


def expected(name):
    return np.asarray(Image.open(next(HARD.glob(f"{name}.*.png"))).convert("L")) < 128


def likeness(motif, content=FISH):
    return overlap(filled(motif.shape), cover(content, 1300) > 0.5)


@cache
def fish_motif():
    return motif_of(svg(FISH))

"""What can be measured about how a cloth looks. Lengths are in cloth units."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from patterns.finish import Finish
from patterns.modules import MODULES, Role
from patterns.placed import Drawing, Ink, Layer, Placement
from patterns.render import render_picture
from patterns.render.masks import coverage, ink_mask
from patterns.render.view import View

Mask = NDArray[np.bool_]
Greys = NDArray[np.float32]

HEM = 9
"""The bare cloth outside the edging."""
THUMBNAIL_PX = 260
VISIBLE_STEP = 32
"""In grey levels out of 255."""
LINE_PIXELS_PER_UNIT = 2
ROLES = {module.name: module.role for module in MODULES}


def white_share(drawing: Drawing) -> float:
    return float(ink_mask(drawing, Ink.WAX, _view(drawing)).mean() / 255)


def emptiest_circle(drawing: Drawing, count_pale: bool) -> float:
    """The diameter of the largest circle inside the hem that holds no mark."""
    wax, pale = (np.asarray(image) > 127 for image in coverage(drawing, _view(drawing))[:2])
    marked = wax | pale if count_pale else wax
    for axis, wraps in enumerate((drawing.wraps_y, drawing.wraps_x)):
        if wraps:
            marked = np.concatenate([marked, np.array_split(marked, 3, axis)[0]], axis)
        edges = np.moveaxis(marked, axis, 0)
        edges[:HEM] = edges[-HEM:] = True
    return float(2 * ndimage.distance_transform_edt(~marked).max())


def median_line(drawing: Drawing) -> float:
    """The width of the wax, taken along the middle of every stroke."""
    wax = ink_mask(drawing, Ink.WAX, _view(drawing, LINE_PIXELS_PER_UNIT)) > 127
    depth = ndimage.distance_transform_edt(wax)
    middles = wax & (depth >= ndimage.maximum_filter(depth, 3) - 0.3)
    # Depths come in whole pixels. Their mean along a short stretch of stroke does not.
    total, count = (ndimage.uniform_filter(middles * each, 9)[middles] for each in (depth, 1.0))
    return float(2 * np.median(total / count) / LINE_PIXELS_PER_UNIT)


def overlap(drawing: Drawing) -> int:
    """The area where a figure lies on another or on a frame. A flower may root in the halo."""
    covers = {
        layer.module: _times_covered(layer, drawing.width, drawing.height)
        for layer in drawing.layers
        if ROLES[layer.module] is not Role.FILLER
    }
    figures = sum(cover for name, cover in covers.items() if ROLES[name] is Role.FIGURE)
    frames = sum(
        cover for name, cover in covers.items() if ROLES[name] is not Role.FIGURE and name != "halo"
    )
    creatures = figures - covers["flower"]
    clashes = (figures > 1) | (figures * frames > 0) | (creatures * covers["halo"] > 0)
    return int(np.count_nonzero(clashes))


def seam(drawing: Drawing) -> float:
    """The step across an edge that wraps, over the 95th percentile of those inside; else 0."""
    if not (drawing.wraps_x or drawing.wraps_y):
        return 0
    greys = _greys(drawing, round(drawing.width))
    ratios = []
    for lines, wraps in ((greys, drawing.wraps_y), (greys.T, drawing.wraps_x)):
        if wraps:
            steps = np.abs(lines - np.roll(lines, 1, axis=0)).mean(axis=1)
            ratios.append(float(steps[0] / np.percentile(steps[1:], 95)))
    return max(ratios)


def thumbnail(drawing: Drawing) -> Greys:
    """The cloth as it is seen at a glance: small, grey and slightly blurred."""
    return np.asarray(ndimage.gaussian_filter(_greys(drawing, THUMBNAIL_PX), sigma=1))


def changed_share(first: Greys, second: Greys) -> float:
    return float((np.abs(first - second) > VISIBLE_STEP).mean())


def _view(drawing: Drawing, pixels_per_unit: float = 1) -> View:
    return View.whole(drawing, round(drawing.width * pixels_per_unit))


def _greys(drawing: Drawing, width_px: int) -> Greys:
    picture = render_picture(drawing, Finish(), width_px)
    pixels = picture.constBits().asstring(picture.sizeInBytes())
    colours = Image.frombytes("RGB", (picture.width(), picture.height()), pixels, "raw", "BGRX")
    return np.asarray(colours.convert("L"), np.float32)


@lru_cache(maxsize=128)
def _times_covered(layer: Layer, width: float, height: float) -> NDArray[np.uint8]:
    def covered(placements: Iterable[Placement]) -> Mask:
        alone = Drawing((Layer(layer.module, tuple(placements)),), width, height)
        return ink_mask(alone, Ink.WAX, _view(alone)) > 127

    if ROLES[layer.module] is not Role.FIGURE:
        return covered(layer.placements).astype(np.uint8)
    bodies = [ndimage.binary_fill_holes(covered([each])) for each in layer.placements]
    return np.asarray(np.sum(bodies, axis=0), np.uint8)

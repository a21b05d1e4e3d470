"""Finds what a drawing is drawn on: a page on a table, a cloth on a scanner, a card in an SVG."""

from collections.abc import Iterator

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from patterns.importing.pixels import (
    Mask,
    Plane,
    difference,
    grown,
    overview,
    resized,
    rim,
    shrunk,
    typical_colour,
)

VISIBLE = 0.16
"""The least difference from the ground at which a colour is taken to be meant."""
SMALLEST_SHEET = 0.05
"""As a share of the picture."""


def flattened(picture: Image.Image) -> Plane:
    """(3, height, width) colours, with a backdrop behind the transparent parts."""
    channels = np.moveaxis(np.asarray(picture.convert("RGBA")), 2, 0).astype(np.float32, order="C")
    colours, opacity = channels[:3] / 255, channels[3] / 255
    if opacity.min() == 1 or opacity.max() == 0:
        return np.asarray(colours * opacity + (1 - opacity))
    backdrop = _backdrop(colours, opacity > opacity.max() / 2)
    return np.asarray(colours * opacity + backdrop * (1 - opacity), np.float32)


def _backdrop(colours: Plane, painted: Mask) -> Plane | float:
    """White, as in any editor, unless the drawing is a white one that is meant for a dark ground."""
    white = difference(colours, 1) < VISIBLE
    if white[painted].mean() < 0.7 or white[rim(painted, 1)].mean() < 0.9:
        return 1
    hull = _hull(painted)
    if _is_rectangle(hull) and painted.sum() > 0.98 * hull.area:
        return 1
    details = shrunk(painted & ~white, 1)
    return typical_colour(colours, details) if details.any() else 0


def find_sheet(colours: Plane) -> Mask | None:
    """A plain four-sided patch, unlike what lies around it. None if the picture is all sheet."""
    small = overview(colours)
    for patch in _patches(small):
        sheet = _sheet_of(patch)
        if sheet is not None and _stands_apart(small, sheet):
            return resized(shrunk(sheet, 2).astype(np.float32), colours.shape) > 0.5
    return None


def _patches(colours: Plane) -> Iterator[Mask]:
    """Ways to split the picture in two, one side of which may be the sheet."""
    smooth = ndimage.uniform_filter(colours, (1, 3, 3))
    surround = typical_colour(smooth, rim(np.ones(smooth.shape[1:], bool)))
    tone = smooth.mean(axis=0)
    light = tone > _split(tone)
    yield light
    yield ~light
    yield difference(smooth, surround) > VISIBLE / 2


def _split(tone: Plane) -> float:
    """The level that best parts dark from light (Otsu's method)."""
    counts, edges = np.histogram(tone, 64, (0, 1))
    below = counts.cumsum() / counts.sum()
    moments = (counts * edges[1:]).cumsum() / counts.sum()
    parting = (moments[-1] * below - moments) ** 2 / np.maximum(below * (1 - below), 1e-9)
    return float(edges[1:][parting >= 0.999 * parting.max()].mean())


def _sheet_of(patch: Mask) -> Mask | None:
    # The drawing may cut the sheet into pieces, and a table has glints of its own.
    labels, count = ndimage.label(shrunk(patch, 2))
    if not count:
        return None
    areas = np.bincount(labels.ravel())
    areas[0] = 0
    hull = _hull(grown((areas > areas.max() / 20)[labels], 2))
    if not _is_rectangle(hull):
        return None
    canvas = Image.new("1", patch.shape[::-1])
    ImageDraw.Draw(canvas).polygon(hull.exterior.coords[:], fill=1)
    sheet = np.asarray(canvas)
    is_plain = patch[sheet].mean() > 0.6 and patch[rim(sheet, 4)].mean() > 0.85
    return sheet if is_plain and SMALLEST_SHEET < sheet.mean() < 0.995 else None


def _stands_apart(colours: Plane, sheet: Mask) -> bool:
    """The edge of a shadow is soft, or else the drawing runs on across it."""
    inner, outer = rim(shrunk(sheet, 2), 1), grown(sheet, 3) & ~grown(sheet, 2)
    inner &= grown(outer, 5)
    if not inner.any():
        return False
    step = ndimage.morphological_gradient(colours, (1, 5, 5)).max(axis=0)
    inside, outside = typical_colour(colours, inner), typical_colour(colours, outer)
    gap = difference(inside, outside).item()
    beyond = typical_colour(colours, ~sheet)
    is_sharp = np.median(step[rim(sheet, 1) & grown(outer, 3)]) > 0.6 * difference(inside, beyond).item()
    if gap < VISIBLE / 2 or not is_sharp:
        return False
    tone = colours.mean(axis=0)
    marks = tone < 0.7 * ndimage.grey_closing(tone, 61)
    return not (grown(marks & inner, 5) & marks & outer).any()


def _hull(mask: Mask) -> shapely.Polygon:
    rows, columns = np.nonzero(rim(mask, 1))
    return shapely.multipoints(np.column_stack([columns, rows])).convex_hull


def _is_rectangle(hull: shapely.Polygon) -> bool:
    """Allows for perspective and some tilt, but not for a disc or a lozenge."""
    return bool(hull.area > 0.87 * hull.oriented_envelope.area and hull.area > 0.55 * hull.envelope.area)

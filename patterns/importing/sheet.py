"""Finds what a drawing is drawn on: nothing at all, a page on a table, a card in an SVG."""

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from patterns.importing.pixels import (
    Mask,
    Plane,
    contrast,
    difference,
    grown,
    opened,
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
WIDEST_BORDER = 0.02
WHITE = np.ones((3, 1, 1), np.float32)


def flattened(picture: Image.Image) -> tuple[Plane, Plane | None]:
    """The colours in front of a backdrop, and the ground's colour if transparency settles it."""
    if picture.mode != "RGBA":
        return _planes(picture.convert("RGB")), None
    channels = _planes(picture)
    colours, opacity = channels[:3], channels[3]
    painted = opacity > opacity.max() / 2
    ground = None if painted.all() or not painted.any() else _ground_behind(colours, painted)
    return colours * opacity + (WHITE if ground is None else ground) * (1 - opacity), ground


def _planes(picture: Image.Image) -> Plane:
    bands = np.stack([np.asarray(band) for band in picture.split()])
    return np.asarray(bands * np.float32(1 / 255))


def _ground_behind(colours: Plane, painted: Mask) -> Plane | None:
    """White, as in any editor, unless the drawing brings a ground or is meant for a dark one."""
    hull, edge = _hull(painted), rim(painted)
    edge_colour = typical_colour(colours, edge)
    unlike_edge = painted & (difference(colours, edge_colour) > VISIBLE)
    is_bordered = unlike_edge[edge].mean() < 0.1
    is_solid = not (shrunk(_covered(hull, painted.shape), 2) & ~painted).any()
    if is_solid and (_is_rectangle(hull) or _is_oval(hull)):
        if is_bordered and unlike_edge.any() and edge_colour.min() > 1 - 2 * VISIBLE:
            return edge_colour
        if _is_rectangle(hull):
            return None
    if is_bordered and edge_colour.min() > 1 - VISIBLE and unlike_edge[painted].mean() < 0.3:
        details = shrunk(unlike_edge, 1)
        return typical_colour(colours, details) if details.any() else 1 - WHITE
    return WHITE


def within_border(colours: Plane) -> Mask:
    """All of the picture but a thin line along a side, as scanners and screenshots leave."""
    inside = np.ones(colours.shape[1:], bool)
    depth = round(WIDEST_BORDER * min(inside.shape))
    for turns in range(4):
        strip = np.rot90(colours, turns, (1, 2))[:, : depth + 1]
        is_line = (difference(strip, strip[:, -1:]) > VISIBLE / 2).mean(axis=1) > 0.9
        if is_line.any():
            np.rot90(inside, turns)[: np.flatnonzero(is_line)[-1] + 3] = False
    return inside


def find_sheet(colours: Plane) -> Mask | None:
    """The largest plain four-sided patch that stands apart from what lies around it."""
    small = overview(colours)
    tone = ndimage.uniform_filter(small.mean(axis=0), 3)
    levels = np.linspace(np.quantile(tone, 0.02), np.quantile(tone, 0.98), 9)[1:-1]
    patches = [patch for level in levels for patch in (tone > level, tone < level)]
    sheets = [sheet for sheet in map(_sheet_of, patches) if sheet is not None]
    if not sheets:
        return None
    steps = contrast(small, 5).max(axis=0)
    for sheet in sorted(sheets, key=np.count_nonzero, reverse=True):
        if shrunk(sheet, 6).any() and _stands_apart(small, steps, sheet):
            return resized(shrunk(sheet, 3).astype(np.float32), colours.shape) > 0.5
    return None


def _sheet_of(patch: Mask) -> Mask | None:
    if patch[rim(np.ones_like(patch), 1)].all():
        return None
    # The drawing may cut the sheet into pieces, and a table has glints of its own.
    labels, count = ndimage.label(shrunk(patch, 2))
    if not count:
        return None
    areas = np.bincount(labels.ravel())
    areas[0] = 0
    hull = _hull(grown((areas > areas.max() / 20)[labels], 2))
    if not SMALLEST_SHEET < hull.area / patch.size < 0.99 or not _is_rectangle(hull):
        return None
    sheet = _covered(hull, patch.shape)
    return sheet if patch[sheet].mean() > 0.6 and patch[rim(sheet, 4)].mean() > 0.85 else None


def _stands_apart(colours: Plane, steps: Plane, sheet: Mask) -> bool:
    """The edge of a shadow is soft, or else the drawing runs on across it."""
    outer = grown(sheet, 3) & ~grown(sheet, 2)
    inner = rim(shrunk(sheet, 2), 1) & grown(outer, 5)
    edge = rim(sheet, 1) & grown(outer, 3)
    if not inner.any() or (step := np.median(steps[edge])) < VISIBLE / 2:
        return False
    inside = typical_colour(colours, inner)
    near, far = (difference(inside, typical_colour(colours, part)) for part in (outer, ~sheet))
    if min(near, far) < VISIBLE / 2 or step < 0.6 * far:
        return False
    tone = colours.mean(axis=0)
    marks = tone < 0.7 * -opened(-tone, 61, 61)
    return not (grown(marks & inner, 5) & marks & outer).any()


def _hull(mask: Mask) -> shapely.Polygon:
    # Only the ends of each row can be corners.
    rows = np.flatnonzero(mask.any(axis=1))
    first, last = mask[rows].argmax(axis=1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(axis=1)
    ends = shapely.linestrings(np.append(first, last), np.append(rows, rows))
    return ends.convex_hull.buffer(0.1, quad_segs=1)


def _covered(hull: shapely.Polygon, shape: tuple[int, ...]) -> Mask:
    canvas = Image.new("1", (shape[1], shape[0]))
    ImageDraw.Draw(canvas).polygon(np.rint(hull.exterior.coords).ravel().tolist(), fill=1)
    return np.asarray(canvas)


def _is_rectangle(hull: shapely.Polygon) -> bool:
    """Allows for perspective and some tilt, but not for a disc or a lozenge."""
    return bool(hull.area > max(0.87 * hull.oriented_envelope.area, 0.55 * hull.envelope.area))


def _is_oval(hull: shapely.Polygon) -> bool:
    return bool(abs(hull.area / hull.envelope.area - np.pi / 4) < 0.01)

"""Finds the page in a picture: a plain patch with straight sides, unlike what is round it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import pi

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from patterns.importing.adjustments import Corners, as_corners, is_page
from patterns.importing.pixels import (
    VISIBLE,
    Mask,
    Plane,
    averaged,
    closed,
    contrast,
    covered,
    difference,
    dilate,
    dilate_grey,
    erode,
    median,
    overview,
    parts,
    parts_touching,
    rim,
    typical_colour,
)

Points = NDArray[np.float64]
"""(n, 2)."""

SMALLEST_PAGE = 0.05
SMALLEST_CARD = 0.1
SMALLEST_CUT_PAGE = 0.3
"""Each as a share of the picture. A cut page has a side outside the picture."""
SMALLEST_PAGE_PX = 4000
"""An area in the overview. Any smaller, and a disc has four straight sides."""
STRAY_PX = 3
"""How far the side of a page may bow, in the overview."""
SHALLOWEST_CORNER = np.cos(np.radians(40))
SHARPEST_CORNER = np.radians(48)
FAINTEST_EDGE = 0.035
STEEPEST_CARD = np.radians(30)
"""A dark or a square patch that is turned further is a lozenge, and part of the drawing."""
WEIGHT_OF_SIDES = {1: 1, 2: 3, 3: 6, 4: 12}


@dataclass(frozen=True, eq=False)
class FoundPage:
    """Where the paper lies in a photograph, in shares of the picture."""

    outline: shapely.Polygon
    """As much of it as shows."""
    corners: Corners | None
    """If all four sides show."""
    is_light: bool = True
    """Beside what it lies on."""


def find_page(colours: Plane) -> FoundPage | None:
    small = overview(colours)
    if min(small.shape[1:]) < 30:
        return None
    smooth = median(small)
    steps = contrast(smooth, 5, 5).max(axis=0)
    judged = [_judged(small, smooth, steps, *candidate) for candidate in _candidates(smooth)]
    return max(filter(None, judged), key=lambda each: each[0], default=(0, None))[1]


def _judged(
    colours: Plane, smooth: Plane, steps: Plane, patch: Mask, edge: Points
) -> tuple[float, FoundPage] | None:
    """The page that a patch may be, after its merit: a light one with four sides is likeliest."""
    sides = _sides(patch, edge)
    outline = _enclosed(sides, patch.shape)
    if outline.area < (SMALLEST_PAGE if len(sides) == 4 else SMALLEST_CUT_PAGE) * patch.size:
        return None
    if outline.area < SMALLEST_PAGE_PX:
        return None
    sheet = covered(shapely.get_coordinates(outline), patch.shape)
    followed = _followed(patch, edge, sheet)
    # A cut-out may cover much of its paper, and of the paper's edge.
    least_followed, least_filled = (0.6, 0.3) if len(sides) == 4 else (0.7, 0.5)
    if followed < least_followed or patch[sheet].mean() < least_filled:
        return None
    if (step := _step(smooth, steps, sheet)) is None:
        return None
    if len(sides) == 4 and abs(step) > 2 * VISIBLE and _is_jagged(smooth, patch, sheet):
        return None
    if not all(_is_edge(smooth, side, outline) for side in sides):
        return None
    if (step < 0 or sheet.mean() < SMALLEST_CARD) and not _lies_alone(smooth, sheet):
        return None
    if step < 0 and sheet.mean() < SMALLEST_CARD:
        return None
    size, corners = np.array(patch.shape[::-1]), _corners(sides)
    if _is_crossed(colours, sheet) if corners is None else _is_figure(corners, step > 0):
        return None
    shares = None if corners is None else as_corners((corners + 0.5) / size)
    page = FoundPage(
        shapely.transform(outline, lambda points: (points + 0.5) / size),
        shares if shares and is_page(shares) else None,
        step > 0,
    )
    return outline.area * WEIGHT_OF_SIDES[len(sides)] * (3 if step > 0 else 1) * followed**4, page


def _candidates(colours: Plane) -> Iterator[tuple[Mask, Points]]:
    """Large patches, each with the points of its outer edge that are off the frame."""
    seen = set()
    for patch in _patches(colours):
        labels, stats = parts(erode(patch, 2))
        areas = stats[:, cv2.CC_STAT_AREA]
        # The drawing may cut the page into pieces, and a table has glints of its own.
        for chosen in (areas == areas.max(), areas > areas.max() / 20):
            area = int(areas[chosen].sum())
            if area < SMALLEST_PAGE / 2 * patch.size or area in seen:
                continue
            seen.add(area)
            part = dilate(chosen[labels], 2)
            rings, _ = cv2.findContours(
                part.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
            )
            points = np.concatenate(rings).reshape(-1, 2)
            edge = points[((points > 1) & (points < np.array(patch.shape[::-1]) - 2)).all(axis=1)]
            if len(edge) > 30:
                yield part, edge.astype(float)


def _patches(colours: Plane) -> Iterator[Mask]:
    # In uneven light no one level parts page from table, but an edge still does.
    edges = contrast(averaged(colours, 3, 3), 3, 3).max(axis=0)
    for steepest in (0.015, 0.04):
        yield dilate(erode(edges < steepest, 2), 3)
    tone = colours.mean(axis=0)
    for level in np.linspace(np.quantile(tone, 0.02), np.quantile(tone, 0.98), 7)[1:-1]:
        yield tone > level
        yield tone < level
    saturation = np.ptp(colours, axis=0) / colours.max(axis=0).clip(0.1)
    yield saturation < np.quantile(saturation, [0.05, 0.95]).mean()


def _sides(patch: Mask, edge: Points) -> list[Points]:
    """Up to four straight sides, each as (a, b, c) with a x + b y + c positive inside."""
    inside = np.argwhere(patch[::4, ::4])[:, ::-1] * 4
    sides: list[Points] = []
    for line in islice(_lines(edge, 0.1 * min(patch.shape)), 6):
        heights = inside @ line[:2] + line[2]
        if np.median(heights) < 0:
            line, heights = -line, -heights
        is_outermost = (heights < -2 * STRAY_PX).mean() < 0.08
        if is_outermost and all(line[:2] @ side[:2] < SHALLOWEST_CORNER for side in sides):
            sides.append(line)
    return sides[:4]


def _lines(points: Points, shortest: float) -> Iterator[Points]:
    """The longest first."""
    while len(points) > shortest:
        found = cv2.HoughLinesPointSet(
            points[:, None].astype(np.float32), 1, int(shortest), -600, 600, 3, 0, pi, pi / 90
        )
        if found is None or not found.size:
            return
        _votes, distance, angle = found.reshape(-1, 3)[0]
        line = np.array([np.cos(angle), np.sin(angle), -distance])
        for reach in (2 * STRAY_PX, STRAY_PX):
            near = points[np.abs(points @ line[:2] + line[2]) < reach].astype(np.float32)
            dx, dy, x, y = cv2.fitLine(near, cv2.DIST_HUBER, 0, 0.01, 0.01).ravel()
            line = np.array([dy, -dx, dx * y - dy * x], float)
        points = points[np.abs(points @ line[:2] + line[2]) > 2 * STRAY_PX]
        yield line


def _enclosed(sides: list[Points], shape: tuple[int, ...]) -> shapely.Polygon:
    outline = shapely.box(-0.5, -0.5, shape[1] - 0.5, shape[0] - 0.5)
    far = 4 * max(shape)
    for a, b, c in sides:
        foot, inward = -c * complex(a, b), complex(a, b)
        half = foot + far * inward * np.array([1j, 1 + 1j, 1 - 1j, -1j])
        outline &= shapely.Polygon(np.column_stack([half.real, half.imag]))
    return outline


def _followed(patch: Mask, edge: Points, sheet: Mask) -> float:
    """The share of the sheet's sides along which the patch ends."""
    border = rim(sheet, 1) & dilate(~sheet, 1)
    if not border.any() or not erode(sheet, 8).any():
        return 0
    marked = np.zeros_like(patch)
    marked[tuple(edge.astype(int).T[::-1])] = True
    return float(min(dilate(marked, STRAY_PX - 1)[border].mean(), patch[rim(sheet, 8)].mean()))


def _step(colours: Plane, steps: Plane, sheet: Mask) -> float | None:
    """How much lighter the sheet is than what is round it. None if it does not stand apart."""
    outer = dilate(sheet, 5) & ~dilate(sheet, 3)
    inner = rim(erode(sheet, 3), 2) & dilate(outer, 9)
    if not inner.any() or dilate(sheet, 4).all():
        return None
    inside, outside = typical_colour(colours, inner), typical_colour(colours, outer)
    near = difference(inside, outside).item()
    far = difference(inside, typical_colour(colours, ~sheet)).item()
    # The edge of a shadow is soft, and a frame that is drawn has the same paper beyond it.
    sharpest = np.median(dilate_grey(steps, 5, 5)[rim(sheet, 1) & dilate(~sheet, 1)])
    if min(near, far) < max(FAINTEST_EDGE, near / 4) or sharpest < 0.6 * max(near, far):
        return None
    return float((inside - outside).mean())


def _is_jagged(colours: Plane, patch: Mask, sheet: Mask) -> bool:
    """An angular figure has notches that show the ground, or points that stand out."""
    brink = rim(erode(sheet, STRAY_PX), 4)
    notches = difference(colours, typical_colour(colours, ~sheet))[brink] < VISIBLE / 2
    points = parts_touching(patch, sheet) & ~dilate(sheet, STRAY_PX + 1)
    return bool(notches.mean() > 0.04 or points.sum() > 0.02 * sheet.sum())


def _is_edge(colours: Plane, side: Points, outline: shapely.Polygon) -> bool:
    """Whether the colour changes across most of one side, as it does not in failing light."""
    points = shapely.get_coordinates(outline.exterior.segmentize(2))
    points = points[np.abs(points @ side[:2] + side[2]) < 0.01]
    if not len(points):
        return False
    last = np.array(colours.shape[:0:-1]) - 1
    places = [np.rint(points + px * side[:2]).astype(int).clip(0, last) for px in (-4, 1, 4)]
    beyond, brink, inside = (colours[:, place[:, 1], place[:, 0]] for place in places)
    step = np.abs(np.median(inside - beyond, axis=1)).max()
    # On a pale table, little but a thin shadow shows where the page ends.
    shadow = np.median(inside - np.minimum(beyond, brink), axis=1).max()
    return bool(max(step, shadow) > 0.6 * FAINTEST_EDGE)


def _lies_alone(colours: Plane, sheet: Mask) -> bool:
    """A dark or a small patch is part of the drawing if more of that goes on from it."""
    around = dilate(sheet, 7) & ~dilate(sheet, 4)
    unlike = difference(colours, typical_colour(colours, around))[around] > 1.5 * VISIBLE
    return bool(unlike.mean() < 0.04)


def _corners(sides: list[Points]) -> Points | None:
    if len(sides) < 4:
        return None
    # The top is the side whose inside lies most nearly below it.
    sides = sorted(sides, key=lambda side: np.arctan2(side[1], side[0]))
    top = int(np.argmax([side[1] for side in sides]))
    meetings = np.array(
        [np.cross(sides[(top + turn - 1) % 4], sides[(top + turn) % 4]) for turn in range(4)]
    )
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(meetings[:, :2] / meetings[:, 2:])


def _is_crossed(colours: Plane, sheet: Mask) -> bool:
    """A drawing runs on across the edge of a sharp shadow."""
    tone = colours.mean(axis=0)
    marks = tone < 0.7 * closed(tone, 61, 61)
    outer = dilate(sheet, 3) & ~dilate(sheet, 2)
    inner = rim(erode(sheet, 4), 1) & dilate(outer, 7)
    return bool((dilate(marks & inner, 7) & marks & outer).any())


def _is_figure(corners: Points, is_light: bool) -> bool:
    """A lozenge is, and so is a dark patch that is no rectangle."""
    sides = np.diff(corners[[0, 1, 2, 3, 0]] @ (1, 1j))
    is_turned = abs(np.angle(sides[0] - sides[2])) > STEEPEST_CARD
    if np.abs(np.cos(np.angle(sides / np.roll(sides, 1)))).max() > np.cos(SHARPEST_CORNER):
        return True
    if is_light:
        return bool(is_turned and np.abs(sides).min() > 0.9 * np.abs(sides).max())
    outline = shapely.Polygon(corners)
    return bool(is_turned or outline.area < 0.8 * outline.oriented_envelope.area)

"""Changes the weight of a shape's lines, each by as much as it needs."""

import contourpy
import cv2
import numpy as np
from numpy.typing import NDArray

from patterns.geometry.shape import Shape

Field = NDArray[np.float32]

PX_PER_LINE = 8
"""The finest line is this many pixels wide, unless the whole would then pass `LARGEST_PX`."""
LARGEST_PX = 1400
FINEST_GAP = 0.55
"""A line of dye in broad wax, as a share of the finest line of wax."""
TELLING_COVER = 0.33
"""The share of a figure that must be wax for it to tell beside the others."""
SUBPIXEL_BITS = 4


def telling_width(shape: Shape) -> float:
    """Returns the line width at which a drawing would have enough wax. 0 if it has already."""
    left, bottom, right, top = shape.bounds
    wax = shape.covers(np.linspace(left, right, 150), np.linspace(bottom, top, 150)).mean()
    wanted = TELLING_COVER * cv2.contourArea(cv2.convexHull(np.asarray(shape.points, np.float32)))
    return (
        2 * wanted / shape.outline_length if wax * (right - left) * (top - bottom) < wanted else 0
    )


def weighted(shape: Shape, finest: float, growth: float = 0, spared: float = 0) -> Shape:
    """Returns a shape with edges moved out by `growth`, or further for lines under `finest`.

    Broad wax is left alone otherwise, and lines of dye in it are kept wide enough to take dye.
    With `spared`, no gap or counter closes, or is narrowed to less than that.
    """
    px = min(PX_PER_LINE / finest, LARGEST_PX / shape.size)
    half, margin = finest * px / 2, (finest + abs(growth)) * px + 3
    origin = np.array(shape.bounds[:2]) - margin / px
    wax = _drawn(shape, origin, px, margin)
    inside, outside = _depth(wax), _depth(1 - wax)
    # Half the width of the line, and of the gap, that each pixel lies in or beside.
    line, gap = _deepest_within(inside, half + 1), _deepest_within(outside, half + 1)
    is_broad = (_deepest_within(inside, 2 * half) / half - 1).clip(0, 1)
    moves = np.maximum(growth * px, np.where(line < half + 0.5, half - line, -np.inf))
    moves = np.minimum(moves, np.where(is_broad > 0.5, gap - FINEST_GAP * half, np.inf))
    if spared:
        # How far each pixel is from the middle of a gap, where the depth stops rising.
        is_middle = (outside > 0) & (cv2.dilate(outside, np.ones((3, 3))) - outside < 0.5)
        room = _depth((~is_middle).astype(np.uint8)) + 0.5 - max(spared * px / 2, 2)
        moves = np.minimum(moves, np.maximum(room - inside + outside, 0))
    field = cv2.GaussianBlur((inside - outside + moves).astype(np.float32), (0, 0), 1)

    rings = []
    for ring in contourpy.contour_generator(z=field, line_type="Separate").lines(0):
        simple = cv2.approxPolyDP(np.asarray(ring[:-1], np.float32), 0.3, closed=True)
        # Wax closes over a smaller hole.
        if len(simple) > 2 and cv2.contourArea(simple) > (1 if spared else half**2):
            rings.append(simple.reshape(-1, 2) / px + origin)
    return Shape.from_rings(rings) if rings else shape


def _drawn(
    shape: Shape, origin: NDArray[np.float64], px: float, margin: float
) -> NDArray[np.uint8]:
    """Returns a shape as a mask, with `px` pixels to the unit."""
    width, height = np.ceil(np.ptp(shape.points, axis=0) * px + 2 * margin)
    wax = shape.covers(origin[0] + np.arange(width) / px, origin[1] + np.arange(height) / px)
    # A line finer than a pixel would come out in dashes.
    rings = [
        np.rint((ring - origin) * px * 2**SUBPIXEL_BITS).astype(np.int32) for ring in shape.rings
    ]
    edges = np.zeros(wax.shape, np.uint8)
    cv2.polylines(edges, rings, True, [1], shift=SUBPIXEL_BITS)
    solid = cv2.morphologyEx(wax.astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
    return np.asarray(wax | (edges > cv2.dilate(solid, np.ones((5, 5), np.uint8))), np.uint8)


def _depth(mask: NDArray[np.uint8]) -> Field:
    """Returns the distance from each pixel to the mask's edge, which lies between pixels."""
    return np.asarray(
        cv2.distanceTransform(mask, cv2.DIST_L2, cv2.DIST_MASK_PRECISE) - 0.5, np.float32
    ).clip(0)


def _deepest_within(depth: Field, radius: float) -> Field:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(radius) + 1,) * 2)
    return np.asarray(cv2.dilate(depth, disc), np.float32)

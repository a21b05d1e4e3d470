"""OpenCV's operations on pixels, for boolean masks and for stacks of colour planes."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Plane = NDArray[np.float32]
"""(height, width) values, or (3, height, width) for red, green and blue from 0 to 1."""
Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]

OVERVIEW_PX = 400
"""Paper, light and shadow are judged at this size."""
VISIBLE = 0.16
"""The least difference from the ground at which a colour is taken to be meant."""


def _each(planes: Plane, change: Callable[[Plane], Any]) -> Plane:
    planes = planes.astype(np.float32, copy=False)
    return np.asarray(change(planes) if planes.ndim == 2 else [change(plane) for plane in planes])


def resized(planes: Plane, shape: tuple[int, ...], enlarging: int = cv2.INTER_LINEAR) -> Plane:
    how = cv2.INTER_AREA if shape[-1] < planes.shape[-1] else enlarging
    return _each(planes, lambda plane: cv2.resize(plane, (shape[-1], shape[-2]), interpolation=how))


def overview(planes: Plane, px: int = OVERVIEW_PX) -> Plane:
    height, width = planes.shape[-2:]
    scale = min(px / max(height, width), 1)
    return resized(planes, (max(round(height * scale), 2), max(round(width * scale), 2)))


def window(planes: Plane | Mask, share: float) -> int:
    """Returns an odd number of pixels, three at least, for a share of the picture's length."""
    return 1 + 2 * max(round(share * max(planes.shape[-2:]) / 2), 1)


def otsu(values: Plane) -> float:
    """Returns the level that best parts values from 0 to 1 into two classes."""
    levels = np.rint(255 * values.clip(0, 1)).astype(np.uint8).reshape(1, -1)
    return (cv2.threshold(levels, 0, 1, cv2.THRESH_OTSU)[0] + 0.5) / 255 if levels.size else 1


def grain_of(tone: Plane) -> float:
    """Returns the standard deviation of the noise, judged where the picture is calmest."""
    return float(np.quantile(np.abs(tone - cv2.blur(tone, (5, 5)))[::3, ::3], 0.4) / 0.52)


def blurred(planes: Plane, sigma: float) -> Plane:
    return _each(planes, lambda plane: cv2.GaussianBlur(plane, (0, 0), sigma))


def median(planes: Plane) -> Plane:
    return _each(planes, lambda plane: cv2.medianBlur(plane, 5))


def _morphed(operation: int) -> Callable[[Plane, int], Plane]:
    def morphed(planes: Plane, side: int) -> Plane:
        square = np.ones((side, side), np.uint8)
        return _each(planes, lambda plane: cv2.morphologyEx(plane, operation, square))

    return morphed


dilate_grey, erode_grey = _morphed(cv2.MORPH_DILATE), _morphed(cv2.MORPH_ERODE)
opened, closed = _morphed(cv2.MORPH_OPEN), _morphed(cv2.MORPH_CLOSE)
contrast = _morphed(cv2.MORPH_GRADIENT)


def dilate(mask: Mask, px: int) -> Mask:
    return np.asarray(cv2.dilate(mask.astype(np.uint8), np.ones((2 * px + 1,) * 2, np.uint8)), bool)


def erode(mask: Mask, px: int) -> Mask:
    """Return the mask shrunk by `px`. The frame counts as outside."""
    return ~dilate(~np.pad(mask, 1), px)[1:-1, 1:-1]


def rim(mask: Mask, px: int = 2) -> Mask:
    return mask & ~erode(mask, px)


def parts(mask: Mask) -> tuple[Labels, Labels]:
    """The connected parts, numbered from 1, and each number's left, top, width, height and area."""
    _count, labels, stats, _centres = cv2.connectedComponentsWithStats(
        mask.astype(np.uint8), connectivity=4
    )
    stats[0] = 0
    return np.asarray(labels, np.int32), np.asarray(stats, np.int32)


def parts_touching(mask: Mask, seeds: Mask) -> Mask:
    """Those connected parts of `mask` that hold a seed."""
    labels, stats = parts(mask)
    is_seeded = np.zeros(len(stats), bool)
    is_seeded[labels[seeds & mask]] = True
    return np.asarray(is_seeded.take(labels))


def covered(corners: NDArray[Any], shape: tuple[int, ...]) -> Mask:
    """The inside of a polygon."""
    canvas = np.zeros(shape[-2:], np.uint8)
    cv2.fillPoly(canvas, [np.rint(corners).astype(np.int32)], [1])
    return canvas.astype(bool)


def hull(mask: Mask) -> Plane:
    """(n, 2) corners."""
    points = cv2.findNonZero(rim(mask, 1).astype(np.uint8))
    return np.asarray(cv2.convexHull(points), np.float32).reshape(-1, 2)


def share_of_parts(labels: Labels, among: Mask, chosen: Mask) -> Plane:
    """Returns, all over each part, the share of its pixels in `among` that are `chosen`."""
    some, every = (
        np.bincount(labels[where], minlength=labels.max() + 1) for where in (among & chosen, among)
    )
    return np.asarray(some / every.clip(1), np.float32).take(labels)


def typical_colour(colours: Plane, where: Mask) -> Plane:
    """(3, 1, 1), so that it can be set against a picture."""
    return np.asarray(np.median(colours[:, where], axis=1)[:, None, None], np.float32)


def difference(colours: Plane, other: Plane | float) -> Plane:
    """Return the largest difference in any channel, so yellow is as far from white as black."""
    apart = colours - other
    return np.asarray(np.abs(apart, out=apart).max(axis=0))

"""The few operations on arrays of pixels that finding the ink is built from."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Plane = NDArray[np.float32]
"""(height, width) values, or (3, height, width) for red, green and blue from 0 to 1."""
Mask = NDArray[np.bool_]
Value = TypeVar("Value", np.float32, np.bool_)

OVERVIEW_PX = 400
"""Paper, light and shadow are judged at this size."""


def resized(planes: Plane, shape: tuple[int, ...]) -> Plane:
    if planes.ndim == 3:
        return np.stack([resized(plane, shape) for plane in planes])
    image = Image.fromarray(planes.astype(np.float32, copy=False))
    return np.asarray(image.resize((shape[-1], shape[-2]), Image.Resampling.BILINEAR))


def overview(planes: Plane) -> Plane:
    height, width = planes.shape[-2:]
    scale = min(OVERVIEW_PX / max(height, width), 1)
    return resized(planes, (max(round(height * scale), 2), max(round(width * scale), 2)))


def highest(values: NDArray[Value], *window: int) -> NDArray[Value]:
    """Within an odd-sized window over the last axes. Doubling it is quicker than scipy's filter."""
    margins = [(0, 0)] * (values.ndim - len(window)) + [(size // 2,) * 2 for size in window]
    result = np.pad(values, margins, "edge")
    for axis, size in enumerate(window, start=-len(window)):
        lines, covered = result.swapaxes(0, axis), 1
        while step := min(covered, size - covered):
            lines, covered = np.maximum(lines[:-step], lines[step:]), covered + step
        result = lines.swapaxes(0, axis)
    return result


def lowest(planes: Plane, height: int, width: int) -> Plane:
    return -highest(-planes, height, width)


def opened(planes: Plane, height: int, width: int) -> Plane:
    """Without the ridges and peaks that are too narrow to hold such a window."""
    return highest(lowest(planes, height, width), height, width)


def contrast(planes: Plane, size: int) -> Plane:
    return highest(planes, size, size) - lowest(planes, size, size)


def grown(mask: Mask, px: int) -> Mask:
    return highest(mask, *[2 * px + 1] * mask.ndim)


def shrunk(mask: Mask, px: int) -> Mask:
    """The frame counts as outside."""
    return ~grown(~np.pad(mask, 1), px)[1:-1, 1:-1]


def rim(mask: Mask, px: int = 2) -> Mask:
    return mask & ~shrunk(mask, px)


def parts_touching(mask: Mask, seeds: Mask) -> Mask:
    """Those connected parts of `mask` that hold a seed."""
    labels, count = ndimage.label(mask)
    is_seeded = np.zeros(count + 1, bool)
    is_seeded[labels[seeds & mask]] = True
    return np.asarray(is_seeded[labels])


def spread(plane: Plane, known: Mask) -> Plane:
    """Fills what is not `known` smoothly from what is."""
    nearest = ndimage.distance_transform_edt(~known, return_distances=False, return_indices=True)
    return np.where(known, plane, ndimage.gaussian_filter(plane[tuple(nearest)], 4))


def typical_colour(colours: Plane, where: Mask) -> Plane:
    """(3, 1, 1), so that it can be set against a picture."""
    return np.asarray(np.median(colours[:, where], axis=1)[:, None, None], np.float32)


def difference(colours: Plane, other: Plane | float) -> Plane:
    """In whichever of red, green and blue differs most: yellow is as far from white as black is."""
    return np.asarray(np.abs(colours - other).max(axis=0))

"""Arithmetic on 8-bit greyscale pictures, where OpenCV is ten times as quick as Pillow or floats.

Every result is rounded, and held between 0 and 255.
"""

from math import ceil, sqrt
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from patterns.render.view import View

Plane = NDArray[np.uint8]
"""(height, width)."""

STEPS_PER_CELL = 6
"""With this many points on each, straight lines pass for the curves between cells."""
WIDE_BLUR_PX = 2.5

cv2.setNumThreads(1)  # Pictures are painted side by side, each on a thread of its own.


def filled(view: View, level: int) -> Plane:
    return np.full((view.height, view.width), level, np.uint8)


def scaled(plane: Plane, factor: float, plus: float = 0) -> Plane:
    return summed(plane, factor, plane, 0, plus)


def summed(first: Plane, weight: float, second: Plane, its_weight: float, plus: float = 0) -> Plane:
    return cast(Plane, cv2.addWeighted(first, weight, second, its_weight, plus))


def less(plane: Plane, taken: Plane) -> Plane:
    return cast(Plane, cv2.subtract(plane, taken))


def more(plane: Plane, added: Plane) -> Plane:
    return cast(Plane, cv2.add(plane, added))


def times(plane: Plane, mask: Plane, factor: float = 1) -> Plane:
    """Multiply a plane by a mask, whose 255 counts as 1, and by `factor`."""
    return cast(Plane, cv2.multiply(plane, mask, scale=factor / 255))


def blended(under: Plane, over: Plane, mask: Plane) -> Plane:
    return more(times(under, ~mask), times(over, mask))


def crossed(row: NDArray[np.float32], column: NDArray[np.float32]) -> Plane:
    """Return the outer product of a row and a column, with -0.5 as 0 and 0.5 as 255."""
    products = row * column
    return cast(Plane, cv2.addWeighted(products, 255, products, 0, 127.5, dtype=cv2.CV_8U))


def looked_up(plane: Plane, table: NDArray[np.uint8]) -> Plane:
    return cast(Plane, cv2.LUT(plane, table))


def in_colour(red: Plane, green: Plane, blue: Plane) -> Image.Image:
    return Image.merge("RGB", [Image.fromarray(plane) for plane in (red, green, blue)])


def blurred(plane: Plane, spread_px: float) -> Plane:
    """Return a Gaussian blur of `plane`. `spread_px` is its standard deviation."""
    variance = spread_px**2
    if variance < 0.5:
        taps = np.array([variance / 2, 1 - variance, variance / 2])
        return cast(Plane, cv2.sepFilter2D(plane, -1, taps, taps))
    if spread_px < WIDE_BLUR_PX:
        return cast(Plane, cv2.GaussianBlur(plane, (0, 0), spread_px))
    # Three boxes come close to a bell, and cost the same at any width.
    for boxes_left in (3, 2, 1):
        side = 2 * int(sqrt(12 * variance / boxes_left + 1) / 2) + 1
        plane = cast(Plane, cv2.blur(plane, (side, side)))
        variance -= (side**2 - 1) / 12
    return plane


def resampled(
    cells: Plane, source: View, view: View, shift: float = 0, *, smooth: bool = False
) -> Plane:
    """Bring `cells`, which show `source`, onto the view's pixels, moved up to half a cell.

    Cells that are `smooth` already need no curves between them, until they are very large.
    """
    across, down = source.columns / view.columns, source.rows / view.rows
    left, top = view.left * across - source.left + shift, view.top * down - source.top + shift
    if max(across, down) > 1:  # Only Pillow averages the cells that share a pixel.
        box = (left, top, left + view.width * across, top + view.height * down)
        return np.asarray(Image.fromarray(cells).resize(view.size, Image.Resampling.BICUBIC, box))
    # OpenCV is quick at curves only for whole steps, and at any other only with straight lines.
    step_px = 3 if smooth else 1
    x, y = (min(ceil(1 / (cell * step_px)), STEPS_PER_CELL) for cell in (across, down))
    steps = cv2.resize(cells, None, fx=x, fy=y, interpolation=cv2.INTER_CUBIC)
    to_steps = [
        [x * across, 0, x * (left + across / 2) - 0.5],
        [0, y * down, y * (top + down / 2) - 0.5],
    ]
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cast(Plane, cv2.warpAffine(steps, np.array(to_steps), view.size, flags=how))

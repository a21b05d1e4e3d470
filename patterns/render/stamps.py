"""Fills a small picture quickly, by painting an intricate shape once for all its mirror images.

Flips, quarter turns and whole-pixel moves leave the pixel grid as it was. So the four sides of a
border, or two birds that face each other, are one stamp, and it is as exact as a fresh painting.
"""

from collections.abc import Iterable
from math import floor

import numpy as np
from PyQt5.QtCore import QPoint
from PyQt5.QtGui import QImage, QPainter, QTransform

from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.render.paths import fill_all
from patterns.system.cache import Megabytes, cached_by_bytes

INTRICATE = range(200, 2**15)
"""Vertices. A simpler shape is filled sooner than its stamp is found; FreeType takes no more."""
STEPS_PER_PX = 64
"""Qt places a vertex no more finely."""
BYTES_PER_STAMP = 10_000
"""A stamp's share of the shape that it keeps alive."""


def stamp_all(painter: QPainter, placements: Iterable[Placement], from_cloth: QTransform) -> None:
    """Fill the placements in black, as `fill_all` does, with cached stamps of intricate ones."""
    simple = []
    for placement in placements:
        if len(placement.shape.points) not in INTRICATE:
            simple.append(placement)
            continue
        on_pixels = QTransform(*placement.transform) * from_cloth  # type: ignore[operator]
        standard, to_place = _standardised(placement.shape, on_pixels)
        painter.setTransform(to_place)
        painter.drawImage(*_stamp(placement.shape, standard))
    fill_all(painter, simple, from_cloth)


def _standardised(shape: Shape, placed: QTransform) -> tuple[Transform, QTransform]:
    """Split `placed` into a pose that its mirror images share, and the move from there."""
    left, bottom, right, top = shape.bounds
    across = placed.m11(), placed.m21(), placed.dx()
    down = placed.m12(), placed.m22(), placed.dy()
    # Qt searches along each row of pixels, so it fills a tall shape sooner than a wide one.
    swapped = (abs(across[0]) > abs(down[0])) == (right - left > top - bottom)
    (a, c, e), sign_x, x = _standard_axis(*(down if swapped else across))
    (b, d, f), sign_y, y = _standard_axis(*(across if swapped else down))
    standard = Transform(a, b, c, d, e, f)
    if swapped:
        return standard, QTransform(0, sign_x, sign_y, 0, y, x)
    return standard, QTransform(sign_x, 0, 0, sign_y, x, y)


def _standard_axis(
    from_x: float, from_y: float, shift: float
) -> tuple[tuple[float, float, float], int, int]:
    """Split one row of a transform into a standard row, a sign and a move in whole pixels."""
    from_x, from_y = round(from_x * 1e6) / 1e6, round(from_y * 1e6) / 1e6
    sign = 1 if (from_x or from_y) > 0 else -1
    shift = round(sign * shift * STEPS_PER_PX) / STEPS_PER_PX
    return (sign * from_x, sign * from_y, shift % 1), sign, sign * floor(shift)


@cached_by_bytes(Megabytes.STAMPS, lambda stamp: stamp[1].sizeInBytes() + BYTES_PER_STAMP)
def _stamp(shape: Shape, pose: Transform) -> tuple[QPoint, QImage]:
    from patterns.render.scan import fill_outline

    a, b, c, d, e, f = pose
    (x, width), (y, height) = _pixels_spanned(shape, a, c, e), _pixels_spanned(shape, b, d, f)
    image = QImage(width, height, QImage.Format_Alpha8)
    image.fill(0)
    memory = image.bits().asarray(image.sizeInBytes())
    rows = np.frombuffer(memory, np.uint8).reshape(image.height(), -1)  # type: ignore[call-overload]
    fill_outline(shape, Transform(a, b, c, d, e - x, f - y), rows)
    return QPoint(x, y), image


def _pixels_spanned(shape: Shape, from_x: float, from_y: float, shift: float) -> tuple[int, int]:
    """Return the first pixel and the count that a shape's box spans, by one row of a transform."""
    left, bottom, right, top = shape.bounds
    xs, ys = (from_x * left, from_x * right), (from_y * bottom, from_y * top)
    first = floor(min(xs) + min(ys) + shift)
    return first, floor(max(xs) + max(ys) + shift) + 1 - first

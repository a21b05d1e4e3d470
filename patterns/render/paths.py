"""Turns placed shapes into Qt paths, and fills them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QBrush, QPaintDevice, QPainter, QPainterPath, QPolygonF, QTransform

from patterns.geometry.placed import Drawing, Layer, Placement, extents
from patterns.geometry.shape import Shape
from patterns.system.cache import Megabytes, cached_by_bytes

BYTES_PER_VERTEX = 32
BYTES_PER_SHAPE = 600


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """Yield an antialiased painter, and end it: Qt crashes if one outlives its device."""
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        yield painter


def placed_path(placement: Placement, from_cloth: QTransform) -> QPainterPath:
    # Mapping makes a copy. Qt writes into a path as it fills it, so threads cannot share one.
    transform: QTransform = QTransform(*placement.transform) * from_cloth  # type: ignore[operator]
    return transform.map(_path(placement.shape))


def fill_all(painter: QPainter, placements: Iterable[Placement], from_cloth: QTransform) -> None:
    """Fill the placements in black, with one path for all the copies of a shape."""
    paths: dict[Shape, QPainterPath] = {}
    black = QBrush(Qt.GlobalColor.black)
    placed = None
    for shape, transform, _ink in placements:
        if (path := paths.get(shape)) is None:
            path = paths[shape] = QPainterPath()
            path.addPath(_path(shape))
        if transform != placed:
            placed = transform
            painter.setTransform(QTransform(*transform) * from_cloth)  # type: ignore[operator]
        painter.fillPath(path, black)


def placements_touching(drawing: Drawing, from_cloth: QTransform, area: QRectF) -> list[Placement]:
    """Return the placements that may touch `area`, which is in the device's coordinates."""
    # Qt's "top" is the smaller y, which on the cloth is the bottom.
    bounds = from_cloth.inverted()[0].mapRect(area).getCoords()
    return [each for layer in drawing.layers for each in placements_within(layer, *bounds)]


def placements_within(
    layer: Layer, left: float, bottom: float, right: float, top: float
) -> list[Placement]:
    """Return the placements that may touch a box, which is in cloth units."""
    if layer.beyond:
        return layer.beyond(left, bottom, right, top)
    lowest, highest = _extents(layer)
    touching = ((lowest <= (right, top)) & (highest >= (left, bottom))).all(axis=1)
    return [layer.placements[index] for index in np.flatnonzero(touching).tolist()]


@cached_by_bytes(
    Megabytes.QT_PATHS, lambda path: path.elementCount() * BYTES_PER_VERTEX + BYTES_PER_SHAPE
)
def _path(shape: Shape) -> QPainterPath:
    path = QPainterPath()
    if not shape.lengths:
        return path
    vertices = QPolygonF(len(shape.points))
    memory = vertices.data().asarray(shape.points.size * 8)
    np.frombuffer(memory, np.float64)[:] = shape.points.ravel()  # type: ignore[call-overload]
    start = 0
    for length in shape.lengths:
        path.addPolygon(vertices.mid(start, length))
        path.closeSubpath()
        start += length
    return path


@lru_cache(maxsize=64)
def _extents(layer: Layer) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    return extents(layer.placements)

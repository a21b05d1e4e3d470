"""The box round a selected figure, with its handles, and the grips of a border."""

from cmath import rect
from math import radians
from typing import NamedTuple, Self

import numpy as np
from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from app.gui import theme
from app.gui.cloth.pointer import OUTLINE
from patterns.figures import Figure

REACH = 10
"""How near, in pixels, a press must be to a handle."""
_HANDLE = 4.5
_STALK = 24
_LEAST_HALF = 14
"""Of a box's side, so that a small figure's handles leave room to take hold of it."""


def on_screen(point: complex, from_cloth: QTransform) -> complex:
    return as_complex(from_cloth.map(as_point(point)))


def as_point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def as_complex(point: QPointF) -> complex:
    return complex(point.x(), point.y())


class Box(NamedTuple):
    """A figure's box, in the widget's pixels. Its corners resize it, and its knob turns it."""

    outline: tuple[complex, ...]
    corners: tuple[complex, ...]
    """Those of `outline`, brought within the widget."""
    knob: complex

    @classmethod
    def around(cls, figure: Figure, from_cloth: QTransform, room: QRectF) -> Self:
        along = rect(1, radians(figure.turn))
        points = np.concatenate([each.vertices for each in figure.outlines]) / along
        low = complex(points.real.min(), points.imag.min())
        high = complex(points.real.max(), points.imag.max())
        middle, half = on_screen((low + high) / 2 * along, from_cloth), (high - low) / 2
        x, y = (max(side * from_cloth.m11(), _LEAST_HALF) for side in (half.real, half.imag))
        steps = complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)
        outline = tuple(middle + step / along for step in steps)
        inside = room.adjusted(REACH, REACH, -REACH, -REACH)
        above, below = (middle + side * (y + _STALK) / along for side in (-1j, 1j))
        knob = above if inside.contains(as_point(above)) else below
        return cls(outline, tuple(_within(each, inside) for each in outline), _within(knob, inside))

    def holds(self, point: complex) -> bool:
        return self._polygon.containsPoint(as_point(point), Qt.FillRule.OddEvenFill)

    def paint(self, painter: QPainter) -> None:
        first, second, third, fourth = self.outline
        foot = min((first + second) / 2, (third + fourth) / 2, key=lambda at: abs(at - self.knob))
        path = QPainterPath()
        path.addPolygon(self._polygon)
        path.closeSubpath()
        path.moveTo(as_point(foot))
        path.lineTo(as_point(self.knob))
        stroke(painter, path)
        _take_handle_colours(painter)
        for corner in self.corners:
            painter.drawRect(_about(corner, _HANDLE, _HANDLE))
        painter.drawEllipse(_about(self.knob, _HANDLE + 1.5, _HANDLE + 1.5))

    @property
    def _polygon(self) -> QPolygonF:
        return QPolygonF([as_point(each) for each in self.outline])


def stroke(painter: QPainter, path: QPainterPath, *, dashed: bool = False) -> None:
    """Draw a line that shows on wax as well as on dye."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.strokePath(path, QPen(QColor(0, 0, 0, 110 if dashed else 170), 3))
    painter.strokePath(path, QPen(QColor(OUTLINE), 1.4, style))


def paint_grip(painter: QPainter, at: complex, *, upright: bool) -> None:
    _take_handle_colours(painter)
    sides = (_HANDLE, 16) if upright else (16, _HANDLE)
    painter.drawRoundedRect(_about(at, *sides), _HANDLE, _HANDLE)


def _take_handle_colours(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(theme.INK), 1.2))
    painter.setBrush(QColor(OUTLINE))


def _about(middle: complex, across: float, down: float) -> QRectF:
    return QRectF(middle.real - across, middle.imag - down, 2 * across, 2 * down)


def _within(point: complex, room: QRectF) -> complex:
    x = min(max(point.real, room.left()), room.right())
    return complex(x, min(max(point.imag, room.top()), room.bottom()))

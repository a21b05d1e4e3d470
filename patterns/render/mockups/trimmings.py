"""All of a product that is not its cloth: rods, handles, rims and fringes.

Each function paints around a cloth that lies from (0, 0) to (`width`, `height`), in millimetres.
"""

from typing import NamedTuple

import numpy as np
from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from patterns.render.mockups.surfaces import ROLL

WOOD, BAMBOO, CORD, CARD, SILK = "#8a5f38", "#b98f55", "#75604a", "#b9a27d", "#a8352c"


class Piece(NamedTuple):
    width: float
    height: float
    hem: str
    """The colour of the cloth's edge."""
    dye: str


def rod(painter: QPainter, piece: Piece) -> None:
    width, radius = piece.width, 0.021 * piece.width
    middle, nail = 0.035 * width, QPointF(width / 2, -0.2 * width)
    painter.setPen(_stroke(CORD, 0.007 * width))
    for end in (-0.04 * width, 1.04 * width):
        painter.drawLine(QLineF(QPointF(end, middle), nail))
    _knob(painter, nail, 0.016 * width)
    _turned(painter, QRectF(-0.09 * width, middle - radius, 1.18 * width, 2 * radius), WOOD)
    for end in (-0.095 * width, 1.095 * width):
        _knob(painter, QPointF(end, middle), 1.6 * radius)


def handles(painter: QPainter, piece: Piece) -> None:
    width = piece.width
    top, webbing = -0.6 * width, 0.062 * width
    for shift, colour in ((0.03, QColor(piece.dye).darker(145)), (0, QColor(piece.dye))):
        left, right = (0.3 + shift) * width, (0.7 - shift) * width
        strap = QPainterPath(QPointF(left, 0.1 * width))
        strap.cubicTo(left, 0.5 * top, 0.39 * width, top, width / 2, top)
        strap.cubicTo(0.61 * width, top, right, 0.5 * top, right, 0.1 * width)
        painter.strokePath(strap, _stroke(colour, webbing))
        stitches = _stroke(colour.lighter(190), 0.72 * webbing)
        stitches.setCapStyle(Qt.PenCapStyle.FlatCap)
        stitches.setDashPattern([0.28, 0.2])
        painter.strokePath(strap, stitches)
        painter.strokePath(strap, _stroke(colour, 0.62 * webbing))
    _knob(painter, QPointF(width / 2, top + 0.9 * webbing), 0.028 * width)


def fan_handle(painter: QPainter, piece: Piece) -> None:
    width = piece.width
    end = QPointF(width / 2, 1.45 * width)
    cord = QPainterPath(end)
    cord.quadTo(0.6 * width, 1.42 * width, 0.6 * width, 1.5 * width)
    painter.strokePath(cord, _stroke(SILK, 0.008 * width))
    for index, lean in enumerate(np.linspace(-0.028, 0.028, 9).tolist()):
        painter.setPen(_stroke(QColor(SILK).lighter(88 + 24 * (index % 2)), 0.009 * width))
        painter.drawLine(
            QLineF((0.6 + lean / 3) * width, 1.51 * width, (0.6 + lean) * width, 1.66 * width)
        )
    _knob(painter, QPointF(0.6 * width, 1.505 * width), 0.018 * width, BAMBOO)
    _turned(painter, QRectF(0.479 * width, 0.98 * width, 0.042 * width, 0.5 * width), BAMBOO)


def fan_rim(painter: QPainter, piece: Piece) -> None:
    rim = QPainterPath()
    rim.addEllipse(QRectF(0, 0, piece.width, piece.width))
    for lightness, breadth in ((72, 0.026), (100, 0.018), (118, 0.006)):
        painter.strokePath(rim, _stroke(QColor(BAMBOO).lighter(lightness), breadth * piece.width))
    collar = QRectF(0.47 * piece.width, 0.98 * piece.width, 0.06 * piece.width, 0.08 * piece.width)
    _turned(painter, collar, WOOD)


def stack(painter: QPainter, piece: Piece) -> None:
    """Paint the rest of the set, under the top coaster."""
    width = piece.width
    for step in (2, 1, 0):
        disc = QRectF(0.045 * step * width, 0.03 * step * width, width, width)
        for drop, colour in ((0.028, QColor("#b58c5c")), (0, QColor(piece.hem))):
            painter.setPen(_stroke(colour.darker(135), 0.006 * width))
            painter.setBrush(colour)
            painter.drawEllipse(disc.translated(drop * width / 3, drop * width))


def fringes(painter: QPainter, piece: Piece) -> None:
    """Paint knotted tassels at both ends, whichever way the cloth is long."""
    length, breadth = max(piece.width, piece.height), min(piece.width, piece.height)
    rng, reach = np.random.default_rng(7), 0.1 * breadth
    for end, outward in ((0.02 * breadth, -1), (length - 0.02 * breadth, 1)):
        for place in np.linspace(0.04 * breadth, 0.96 * breadth, 30).tolist():
            sway = rng.normal(0, 0.07 * reach)
            for strand in (-1, 0, 1):
                along = (
                    end,
                    end + outward * 0.5 * reach,
                    end + outward * reach * rng.uniform(0.92, 1.1),
                )
                aside = (place, place, place + sway + strand * 0.075 * reach)
                pairs = (along, aside) if piece.width >= piece.height else (aside, along)
                root, knot, tip = map(QPointF, *pairs)
                thread = QPainterPath(root)
                thread.quadTo(knot, tip)
                colour = QColor(piece.hem).lighter(100 + 12 * strand)
                painter.strokePath(thread, _stroke(colour, 0.0075 * breadth))


def tube(painter: QPainter, piece: Piece) -> None:
    radius = 0.16 * ROLL * piece.height
    top = ROLL * piece.height / 2 - radius
    _turned(painter, QRectF(-0.05 * piece.width, top, 1.1 * piece.width, 2 * radius), CARD, 0.15)


def _stroke(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, cap=Qt.PenCapStyle.RoundCap)


def _turned(painter: QPainter, box: QRectF, colour: str, rounding: float = 0.5) -> None:
    """Paint a round bar that fills `box`, lit from the upper left."""
    far = box.bottomLeft() if box.width() > box.height() else box.topRight()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_shaded(box.topLeft(), far, colour))
    radius = rounding * min(box.width(), box.height())
    painter.drawRoundedRect(box, radius, radius)


def _knob(painter: QPainter, centre: QPointF, radius: float, colour: str = WOOD) -> None:
    reach = QPointF(0.7 * radius, 0.7 * radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_shaded(centre - reach, centre + reach, colour))
    painter.drawEllipse(centre, radius, radius)


def _shaded(near: QPointF, far: QPointF, colour: str) -> QBrush:
    shading = QLinearGradient(near, far)
    for place, lightness in ((0, 105), (0.3, 132), (0.7, 92), (1, 62)):
        shading.setColorAt(place, QColor(colour).lighter(lightness))
    return QBrush(shading)

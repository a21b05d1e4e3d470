"""What the person can point at: the traced pieces, and the picture that they came from."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PyQt5.QtCore import QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PyQt5.QtWidgets import QWidget

from app.gui.theme import GIVEN, INK, PAPER, SURROUND, WARNING
from app.gui.widgets.keys import ARROWS
from patterns.geometry.shape import Shape
from patterns.importing.adjustments import (
    FRAME,
    SMALLEST_SIDE,
    WHOLE,
    Box,
    Corners,
    Point,
    as_corners,
    is_page,
)
from patterns.system.language import _

if TYPE_CHECKING:
    from patterns.importing.tracing import Tracing

MARGIN = 14
HANDLE_RADIUS = 6
GRAB_REACH = 16
NUDGE = 0.01


def _fitting(content: QRectF, widget: QWidget) -> QTransform:
    room = QRectF(widget.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
    scale = min(room.width() / content.width(), room.height() / content.height())
    move = room.center() - content.center() * scale
    return QTransform(scale, 0, 0, scale, move.x(), move.y())


def _path(shape: Shape | None) -> QPainterPath:
    """Return the shape as a path, with y down."""
    path = QPainterPath()
    for ring in shape.rings if shape else ():
        path.addPolygon(QPolygonF([QPointF(x, -y) for x, y in ring.tolist()]))
        path.closeSubpath()
    return path


class PiecesView(QWidget):
    """Shows wax in black, and what is left out in pale red. A click or a sweep swaps them."""

    picked = pyqtSignal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("The traced drawing"))
        self.setAccessibleDescription(_("The arrow keys go to a piece, and Space removes it."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_tracing(None)

    def show_tracing(self, tracing: "Tracing | None", printed: Shape | None = None) -> None:
        self._pressed: QPointF | None = None
        self._sweep = QRectF()
        if tracing is None:
            self._current = 0
        self.tracing = tracing
        self._wax = _path(printed)
        self._left_out = _path(tracing.left_out if tracing else None)
        self.update()

    def place_of(self, piece: int) -> QPointF:
        assert self.tracing
        x, y = self.tracing.spot_on(piece % len(self.tracing.pieces))
        return self._to_widget.map(QPointF(x, -y))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(PAPER))
            if not self.tracing:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            faded = QColor(WARNING)
            faded.setAlpha(80)
            painter.fillPath(self._to_widget.map(self._left_out), faded)
            painter.fillPath(self._to_widget.map(self._wax), QColor(INK))
            if not self._sweep.isNull():
                painter.setPen(QPen(QColor(GIVEN), 1, Qt.PenStyle.DashLine))
                painter.drawRect(self._sweep)
            if self.hasFocus():
                painter.setPen(QPen(QColor(WARNING), 2))
                painter.drawEllipse(self.place_of(self._current), 9, 9)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tracing and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.localPos()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            self._sweep = QRectF(self._pressed, event.localPos()).normalized()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        pressed, sweep = self._pressed, self._sweep
        self._pressed, self._sweep = None, QRectF()
        if pressed is None or not self.tracing:
            return
        if max(sweep.width(), sweep.height()) < HANDLE_RADIUS:
            self._pick(pressed)
            return
        box = self._to_widget.inverted()[0].mapRect(sweep)
        if picks := self.tracing.sweep((box.left(), -box.bottom(), box.right(), -box.top())):
            self.picked.emit(picks)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tracing and event.key() in ARROWS:
            self._current += sum(ARROWS[event.key()])
            self.update()
        elif self.tracing and event.key() == Qt.Key.Key_Space:
            self._pick(self.place_of(self._current))
        else:
            super().keyPressEvent(event)

    @property
    def _to_widget(self) -> QTransform:
        return _fitting(self._wax.boundingRect().united(self._left_out.boundingRect()), self)

    def _pick(self, place: QPointF) -> None:
        at = self._to_widget.inverted()[0].map(place)
        if self.tracing and (pick := self.tracing.pick((at.x(), -at.y()))):
            self.picked.emit((pick,))


class PictureView(QWidget):
    """The file's picture, with four handles: those of the crop, or else the page's corners."""

    cropped = pyqtSignal(tuple)
    cornered = pyqtSignal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("The picture"))
        self.setAccessibleDescription(_("Space goes to a corner, and the arrow keys move it."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.is_cropping = True
        self.crop, self.corners = WHOLE, FRAME
        self._picture = QImage()
        self._handle = 0
        self._anchor: Point | None = None
        """While a crop is dragged, the corner that stays."""
        self._before: tuple[Box, Corners] | None = None

    def show_picture(self, pixels: NDArray[np.uint8] | None) -> None:
        self._picture = QImage()
        if pixels is not None:
            height, width = pixels.shape[:2]
            self._picture = QImage(
                pixels.tobytes(), width, height, 3 * width, QImage.Format_RGB888
            ).copy()
        self.update()

    def place_of(self, share: Point) -> QPointF:
        return self._to_widget.map(QPointF(*share))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(SURROUND))
            if self._picture.isNull():
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            whole = self._to_widget.mapRect(QRectF(0, 0, 1, 1))
            painter.drawImage(whole, self._picture)
            handles = [self.place_of(handle) for handle in self._handles]
            outside = QPainterPath()
            outside.addRect(whole)
            outside.addPolygon(QPolygonF(handles))
            painter.save()
            painter.setClipRect(whole)
            painter.fillPath(outside, QColor(0, 0, 0, 110))
            painter.restore()
            for colour, width in (PAPER, 3), (GIVEN, 1.2):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawPolygon(QPolygonF(handles))
            for index, handle in enumerate(handles):
                painter.setBrush(
                    QColor(GIVEN if self.hasFocus() and index == self._handle else PAPER)
                )
                painter.drawEllipse(handle, HANDLE_RADIUS, HANDLE_RADIUS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._picture.isNull() or event.button() != Qt.MouseButton.LeftButton:
            return
        away = [
            (self.place_of(each) - event.localPos()).manhattanLength() for each in self._handles
        ]
        self._grab(away.index(min(away)))
        if self.is_cropping and min(away) > GRAB_REACH:
            self._anchor = self._share_at(event.localPos())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._before:
            self._move(self._share_at(event.localPos()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._let_go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._handle = (self._handle + 1) % 4
            self.update()
        elif event.key() in ARROWS and not self._picture.isNull():
            self._grab(self._handle)
            x, y = np.add(self._handles[self._handle], np.multiply(NUDGE, ARROWS[event.key()]))
            self._move(self._share_at(self.place_of((x, y))))
            self._let_go()
        else:
            super().keyPressEvent(event)

    @property
    def _handles(self) -> Corners:
        left, top, right, bottom = self.crop
        box = (left, top), (right, top), (right, bottom), (left, bottom)
        return box if self.is_cropping else self.corners

    @property
    def _to_widget(self) -> QTransform:
        size = QRectF(self._picture.rect())
        return _fitting(size, self).scale(size.width(), size.height())

    def _share_at(self, place: QPointF) -> Point:
        """Return a point in shares of the picture. A page's corner may lie outside it."""
        room = QRectF(self.rect()).adjusted(*[HANDLE_RADIUS] * 2, *[-HANDLE_RADIUS] * 2)
        to_shares = self._to_widget.inverted()[0]
        room = QRectF(0, 0, 1, 1) if self.is_cropping else to_shares.mapRect(room)
        at = to_shares.map(place)
        x = min(max(at.x(), room.left()), room.right())
        return round(x, 4), round(min(max(at.y(), room.top()), room.bottom()), 4)

    def _grab(self, handle: int) -> None:
        self._handle, self._anchor = handle, self._handles[handle - 2]
        self._before = self.crop, self.corners

    def _move(self, to: Point) -> None:
        if self.is_cropping and self._anchor:
            (left, right), (top, bottom) = map(sorted, zip(self._anchor, to, strict=True))
            if min(right - left, bottom - top) >= SMALLEST_SIDE:
                self.crop = left, top, right, bottom
        else:
            moved = as_corners(
                to if at == self._handle else each for at, each in enumerate(self.corners)
            )
            self.corners = moved if is_page(moved) else self.corners
        self.update()

    def _let_go(self) -> None:
        before, self._before = self._before, None
        if before and before[0] != self.crop:
            self.cropped.emit(self.crop)
        elif before and before[1] != self.corners:
            self.cornered.emit(self.corners)

"""A cloth that can be magnified and dragged. The part in view is painted afresh."""

from functools import partial
from typing import NamedTuple

from PyQt5.QtCore import QObject, QPoint, QPointF, QRect, QRectF, Qt
from PyQt5.QtGui import QImage, QMouseEvent, QPainter, QPainterPath, QWheelEvent

from app.gui.cloth.view import ClothView
from app.gui.state.look import Look, Painted
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import redraw
from patterns.compose.cloth import compose
from patterns.render import render_region

MOST_ZOOM = 8
ZOOM_STEP = 2**0.5
WHEEL_NOTCH = 120


class Part(NamedTuple):
    """A rectangle of a cloth's picture, when the cloth is painted `width_px` wide."""

    look: Look
    width_px: int
    pixels: QRect


class ZoomView(ClothView):
    def __init__(self, render_queue: RenderQueue) -> None:
        super().__init__(render_queue)
        self.zoom = 1.0
        self._offset = QPointF()
        """From the middle of the widget to the middle of the cloth."""
        self._grip: QPoint | None = None
        self._part_asker = QObject(self)
        self._asked_part: Part | None = None
        self._sharp: tuple[Part, QImage] | None = None

    @property
    def up_to_date(self) -> bool:
        if self.painted is None or self.zoom == 1:
            return super().up_to_date
        return self._sharp is not None and self._sharp[0] == self._part_in_view(self.painted)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Multiply the zoom by `factor`, keeping the point `about`, or else the middle, still."""
        zoom = min(max(round(self.zoom * factor, 3), 1), MOST_ZOOM)
        pivot = QPointF() if about is None else about - QRectF(self.rect()).center()
        self._offset = pivot + (self._offset - pivot) * (zoom / self.zoom)
        self.zoom = zoom
        self.setCursor(Qt.CursorShape.OpenHandCursor if zoom > 1 else Qt.CursorShape.ArrowCursor)
        self.pan_by(QPointF())

    def fit(self) -> None:
        self.zoom_by(1 / MOST_ZOOM)

    def pan_by(self, shift: QPointF) -> None:
        size, offset = super().cloth_rect().size() * self.zoom, self._offset + shift
        reach_x = max(size.width() - self.width(), 0) / 2
        reach_y = max(size.height() - self.height(), 0) / 2
        self._offset = QPointF(
            min(max(offset.x(), -reach_x), reach_x), min(max(offset.y(), -reach_y), reach_y)
        )
        redraw(self)

    def cloth_rect(self) -> QRectF:
        rect = super().cloth_rect()
        if self.zoom == 1:
            return rect
        middle = rect.center() + self._offset
        rect.setSize(rect.size() * self.zoom)
        rect.moveCenter(middle)
        return rect

    def paint_cloth(self, painter: QPainter, painted: Painted) -> None:
        super().paint_cloth(painter, painted)
        if self.zoom == 1:
            return
        part = self._part_in_view(painted)
        if part != self._asked_part:
            self._asked_part = part
            work = partial(_sharply, *part)
            self.render_queue.paint(self._part_asker, work, partial(self._receive_part, part))
        if self._sharp and self._sharp[0][:2] == part[:2]:
            (_look, _width, pixels), image = self._sharp
            ratio = self.devicePixelRatioF()
            image.setDevicePixelRatio(ratio)
            if part.look.round:
                disc = QPainterPath()
                disc.addEllipse(self.cloth_rect())
                painter.setClipPath(disc)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(
                self.cloth_rect().topLeft() + QPointF(pixels.topLeft()) / ratio, image
            )

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / WHEEL_NOTCH), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.pos()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self.pan_by(QPointF(event.pos() - self._grip))
            self._grip = event.pos()
        super().mouseMoveEvent(event)

    def _part_in_view(self, painted: Painted) -> Part:
        cloth, ratio = self.cloth_rect(), self.devicePixelRatioF()
        seen = cloth.intersected(QRectF(self.rect())).translated(-cloth.topLeft())
        pixels = QRectF(seen.topLeft() * ratio, seen.size() * ratio).toAlignedRect()
        tiles = painted.viewport.width / painted.drawing.width
        return Part(painted.look, round(cloth.width() * ratio / tiles), pixels)

    def _receive_part(self, part: Part, image: QImage) -> None:
        self._sharp = part, image
        redraw(self)


def _sharply(look: Look, width_px: int, pixels: QRect) -> QImage:
    return render_region(compose(look.design, look.layout), look.finish, width_px, pixels)

"""A widget that shows one whole cloth."""

from functools import partial
from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PyQt5.QtGui import QColor, QImage, QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from app.gui.cloth.easel import Easel
from patterns.compose import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.placed import Drawing
from patterns.render import render_picture


class Look(NamedTuple):
    """All that decides how a cloth appears."""

    design: Design
    layout: str
    finish: Finish


class Painted(NamedTuple):
    look: Look
    room: QSize
    """The device pixels that it was fitted into."""
    drawing: Drawing
    image: QImage


def paint_to_fit(look: Look, room: QSize) -> Painted:
    drawing = compose(look.design, look.layout)
    width = min(room.width(), int(room.height() * drawing.width / drawing.height))
    return Painted(look, room, drawing, render_picture(drawing, look.finish, max(width, 1)))


class ClothView(QWidget):
    """It asks for a picture only when it comes into view, and shows the last one meanwhile."""

    def __init__(self, easel: Easel) -> None:
        super().__init__()
        self.easel = easel
        self.look: Look | None = None
        self.painted: Painted | None = None
        self._asked_for: tuple[Look, QSize] | None = None

    @property
    def up_to_date(self) -> bool:
        return self.painted is not None and self.painted[:2] == (self.look, self._room())

    def show_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def forget(self) -> None:
        """Show plain dye until the next picture arrives, so that nobody rates the old one."""
        self.painted = self._asked_for = None
        self.easel.withdraw(self)
        self.update()

    def cloth_rect(self) -> QRectF:
        """Where the whole cloth lies in this widget."""
        if self.painted is None:
            return QRectF(self.rect())
        size = QSizeF(self.painted.image.size()) / self.devicePixelRatioF()
        if self.painted.room != self._room():
            size.scale(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        corner = QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2)
        return QRectF(corner, size)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.look is None:
            return
        wish = self.look, self._room()
        if wish != self._asked_for:
            self._asked_for = wish
            self.easel.paint(self, partial(paint_to_fit, *wish), self._receive)
        with QPainter(self) as painter:
            if self.painted is None:
                painter.fillRect(self.rect(), QColor(self.look.finish.palette.dark))
            else:
                self.paint_cloth(painter, self.painted)

    def paint_cloth(self, painter: QPainter, painted: Painted) -> None:
        target = self.cloth_rect()
        # Smoothing would blur a picture that already has the screen's own pixels.
        stretched = round(target.width() * self.devicePixelRatioF()) != painted.image.width()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, stretched)
        painter.drawImage(target, painted.image)

    def _room(self) -> QSize:
        ratio = self.devicePixelRatioF()
        return QSize(int(self.width() * ratio), int(self.height() * ratio))

    def _receive(self, painted: Painted) -> None:
        self.painted = painted
        self.update()

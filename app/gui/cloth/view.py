"""A widget that shows one cloth."""

from functools import partial

from PyQt5.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PyQt5.QtGui import QColor, QPainter, QPaintEvent, QTransform
from PyQt5.QtWidgets import QWidget

from app.gui.state.look import Look, Painted, Viewport, paint_to_fit, painted_already
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import redraw


class ClothView(QWidget):
    """Shows a `Look`, which it has painted on a worker once it is in view."""

    def __init__(self, render_queue: RenderQueue, *, urgent: bool = True) -> None:
        super().__init__()
        self.render_queue, self._urgent = render_queue, urgent
        self.look: Look | None = None
        self.painted: Painted | None = None
        self._asked_for: tuple[Look, QSize] | None = None

    @property
    def up_to_date(self) -> bool:
        return self.painted is not None and self.painted[:2] == (self.look, self.room())

    def show_look(self, look: Look, *, keep_picture: bool = False) -> None:
        """Show `look` as soon as it is painted.

        Meanwhile a picture of another design gives way to plain dye, so that nobody rates or
        picks the wrong one, unless `keep_picture`.
        """
        if not keep_picture and self.look and self.look.design != look.design:
            self.render_queue.withdraw(self)
            self._asked_for = None
        if not keep_picture and self.painted and self.painted.look.design != look.design:
            self.painted = None
            redraw(self)
        if look != self.look:
            self.look = look
            redraw(self)

    def forget(self) -> None:
        """Show plain dye until the next picture arrives, so that nobody rates the old one."""
        self.painted = self._asked_for = None
        self.render_queue.withdraw(self)
        redraw(self)

    def cloth_rect(self) -> QRectF:
        """Return the rectangle that the cloth takes in this widget."""
        if self.painted and self.painted.room == self.room():
            size = QSizeF(self.painted.image.size()) / self.devicePixelRatioF()
        else:
            look = self.painted.look if self.painted else self.look
            size = QSizeF(look.aspect if look else 1, 1)
            size.scale(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        corner = QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2)
        return QRectF(corner, size)

    def from_cloth(self, viewport: Viewport) -> QTransform:
        """Return the transform from cloth units, with y up, to this widget's coordinates."""
        rect = self.cloth_rect()
        across, down = rect.width() / viewport.width, rect.height() / viewport.height
        return QTransform(
            across,
            0,
            0,
            -down,
            rect.left() - viewport.left * across,
            rect.top() + viewport.top * down,
        )

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.look is None:
            return
        wish = self.look, self.room()
        if wish != self._asked_for:
            self._asked_for = wish
            if ready := painted_already(*wish):
                self.render_queue.withdraw(self)
                self.painted = ready
            else:
                work = partial(paint_to_fit, *wish)
                self.render_queue.paint(self, work, self._receive, urgent=self._urgent)
        with QPainter(self) as painter:
            if self.painted:
                self.paint_cloth(painter, self.painted)
                return
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.look.finish.palette.ground))
            (painter.drawEllipse if self.look.round else painter.drawRect)(self.cloth_rect())

    def paint_cloth(self, painter: QPainter, painted: Painted) -> None:
        target = self.cloth_rect()
        # Smoothing would blur a picture that already has the screen's own pixels.
        stretched = round(target.width() * self.devicePixelRatioF()) != painted.image.width()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, stretched)
        painter.drawImage(target, painted.image)

    def room(self) -> QSize:
        """Return this widget's size in device pixels."""
        ratio = self.devicePixelRatioF()
        return QSize(int(self.width() * ratio), int(self.height() * ratio))

    def _receive(self, painted: Painted) -> None:
        self.painted = painted
        redraw(self)

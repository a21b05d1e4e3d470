"""A small picture of one motif by itself, or of a composition, a tone or a density."""

from functools import partial

from PyQt5.QtGui import QColor, QImage, QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from app.gui.state.options import Option
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import redraw
from patterns.design import Design
from patterns.finish import Palette


class OptionView(QWidget):
    def __init__(self, render_queue: RenderQueue, side: int) -> None:
        super().__init__()
        self._render_queue = render_queue
        self._shown: tuple[Option, Palette, Design | None] | None = None
        self._asked_px = 0
        self.image: QImage | None = None
        self.setFixedSize(side, side)

    def show_option(self, option: Option, palette: Palette, on: Design | None = None) -> None:
        if (option, palette, on) != self._shown:
            self._shown = option, palette, on
            self._render_queue.withdraw(self)
            self._asked_px, self.image = 0, None
            redraw(self)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._shown is None:
            return
        option, palette, on = self._shown
        px = round(self.width() * self.devicePixelRatioF())
        if px != self._asked_px:
            self._asked_px = px
            work = partial(option.picture, px, palette, on)
            self._render_queue.paint(self, work, self._receive, urgent=False)
        with QPainter(self) as painter:
            if self.image is None:
                painter.fillRect(self.rect(), QColor(palette.ground))
            else:
                painter.drawImage(self.rect(), self.image)

    def _receive(self, image: QImage) -> None:
        self.image = image
        redraw(self)

"""A small picture of one motif by itself."""

from functools import partial

from PyQt5.QtGui import QColor, QImage, QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from app.gui.state.render_queue import RenderQueue
from patterns.finish import Palette
from patterns.modules import MODULES
from patterns.motif import Motif
from patterns.render import motif_picture


def motif_title(module: int, motif: Motif) -> str:
    return f"{MODULES[module].title.local} · {motif.name.local}"


class MotifView(QWidget):
    def __init__(self, render_queue: RenderQueue, side: int) -> None:
        super().__init__()
        self._render_queue = render_queue
        self._shown: tuple[int, Motif, Palette] | None = None
        self._asked_px = 0
        self.image: QImage | None = None
        self.setFixedSize(side, side)

    def show_motif(self, module: int, motif: Motif, palette: Palette) -> None:
        if (module, motif, palette) != self._shown:
            self._shown = module, motif, palette
            self._render_queue.withdraw(self)
            self._asked_px, self.image = 0, None
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._shown is None:
            return
        module, motif, palette = self._shown
        px = round(self.width() * self.devicePixelRatioF())
        if px != self._asked_px:
            self._asked_px = px
            work = partial(motif_picture, motif, MODULES[module], px, palette)
            self._render_queue.paint(self, work, self._receive, urgent=False)
        with QPainter(self) as painter:
            if self.image is None:
                painter.fillRect(self.rect(), QColor(palette.ground))
            else:
                painter.drawImage(self.rect(), self.image)

    def _receive(self, image: QImage) -> None:
        self.image = image
        self.update()

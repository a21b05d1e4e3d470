"""Rows of small cloths: the favourites, or the designs that were refined or pasted."""

from collections.abc import Collection, Sequence
from functools import partial

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.state.desk import Desk, Page
from app.gui.widgets.controls import discard, flush, label
from patterns.system.language import _
from surrogate.history import Genome

SIDE = 56


class Tray(QWidget):
    picked = pyqtSignal(tuple)

    def __init__(self, desk: Desk, columns: int) -> None:
        super().__init__()
        self._desk, self._columns = desk, columns
        self._genomes: Sequence[Genome] = ()
        self.thumbnails: list[Thumbnail] = []
        self._grid = flush(QGridLayout(self), spacing=2)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def show_designs(self, genomes: Sequence[Genome], checked: Collection[Genome]) -> None:
        self._genomes = genomes
        while len(self.thumbnails) > len(genomes):
            discard(self.thumbnails.pop())
        for index in range(len(self.thumbnails), len(genomes)):
            thumbnail = Thumbnail(self._desk.render_queue, SIDE)
            thumbnail.setCheckable(True)
            thumbnail.clicked.connect(partial(self._pick, index))
            self._grid.addWidget(thumbnail, *divmod(index, self._columns))
            self.thumbnails.append(thumbnail)
        for thumbnail, genome in zip(self.thumbnails, genomes, strict=True):
            look = self._desk.look(genome, small=True)
            thumbnail.setChecked(genome in checked)
            if look != thumbnail.cloth.look:
                thumbnail.cloth.show_look(look)
                thumbnail.setAccessibleName(_("Design {number}").format(number=look.design.code))
                thumbnail.setToolTip(look.design.code)

    def _pick(self, index: int) -> None:
        self.picked.emit(self._genomes[index])


class TraySection(QWidget):
    """A tray under a title, which takes no room while it is empty. A click enlarges a design."""

    def __init__(self, desk: Desk, title: str, *buttons: QWidget) -> None:
        super().__init__()
        self._desk = desk
        self.tray = Tray(desk, columns=4)
        self.tray.picked.connect(self._enlarge)
        header = QHBoxLayout()
        header.setSpacing(0)
        header.addWidget(label(title, bold=True), stretch=1)
        for button in buttons:
            header.addWidget(button)
        column = flush(QVBoxLayout(self), spacing=2)
        column.addLayout(header)
        column.addWidget(self.tray)

    def show_designs(self, genomes: Sequence[Genome]) -> None:
        desk = self._desk
        self.setVisible(bool(genomes))
        enlarged = [desk.subject.genome] if desk.page is Page.CLOSE_UP else []
        self.tray.show_designs(genomes, checked=enlarged)

    def _enlarge(self, genome: Genome) -> None:
        self._desk.turn_to(Page.CLOSE_UP, self._desk.subject_of(genome))

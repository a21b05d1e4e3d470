"""A collection's colourways side by side, and the controls for the one in hand."""

from dataclasses import replace
from functools import partial

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.state.look import Look
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import Button, as_tip, discard, flush, label
from app.gui.widgets.finish_picker import FinishPicker
from app.gui.widgets.forms import NameField
from patterns.collection import LONGEST_NAME, MOST_COLOURWAYS, Colourway
from patterns.finish import DYES, Finish
from patterns.system.language import _

SIDE = 96
COLUMNS = 3
NAME_WIDTH = SIDE - 12


class ColourwayCard(QWidget):
    def __init__(self, render_queue: RenderQueue) -> None:
        super().__init__()
        self.thumbnail = Thumbnail(render_queue, SIDE)
        self.thumbnail.setCheckable(True)
        self.tick = QCheckBox()
        self.name = label(scale=0.85)
        self.name.setFixedWidth(NAME_WIDTH)
        grid = flush(QGridLayout(self), spacing=1)
        grid.addWidget(self.thumbnail, 0, 0, 1, 2)
        grid.addWidget(self.tick, 1, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.name, 1, 1, Qt.AlignmentFlag.AlignTop)

    def show_colourway(self, colourway: Colourway, look: Look, in_hand: bool) -> None:
        name = colourway.title.local
        self.thumbnail.cloth.show_look(
            look._replace(finish=replace(look.finish, palette=colourway.palette))
        )
        self.thumbnail.setChecked(in_hand)
        self.thumbnail.setAccessibleName(name)
        self.setToolTip(as_tip(name))
        # Only a name that would take more than three lines is cut short.
        room = int(2.6 * NAME_WIDTH)
        self.name.setText(
            self.name.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room)
        )
        self.tick.setAccessibleName(name)
        self.tick.setChecked(colourway.ticked)


class ColourwayBox(QWidget):
    edited = pyqtSignal(tuple)
    """The new colourways."""
    shown_changed = pyqtSignal()

    def __init__(self, render_queue: RenderQueue) -> None:
        super().__init__()
        self._render_queue = render_queue
        self._colourways: tuple[Colourway, ...] = ()
        self._index = 0
        self._tried: Finish | None = None
        self.cards: list[ColourwayCard] = []
        self.add, self.remove = Button(_("Add")), Button(_("Remove"))
        self.name = NameField(LONGEST_NAME)
        self.picker = FinishPicker(Finish(), with_crackle=False)
        self.picker.rows.insertRow(0, _("Name"), self.name)

        heading = QHBoxLayout()
        heading.addWidget(label(_("Colourways"), bold=True), stretch=1)
        heading.addWidget(self.add)
        heading.addWidget(self.remove)
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        column = flush(QVBoxLayout(self))
        column.addLayout(heading)
        column.addLayout(self._grid)
        column.addWidget(self.picker)

        self.add.clicked.connect(self._add)
        self.remove.clicked.connect(self._remove)
        self.name.settled.connect(
            lambda name: self._put(self._index, replace(self._in_hand, name=name))
        )
        self.picker.tried.connect(self._try)
        self.picker.changed.connect(self._dye)

    @property
    def shown(self) -> Colourway:
        """The one in hand, with the colour that is being dragged."""
        return replace(self._in_hand, palette=self._tried.palette) if self._tried else self._in_hand

    @property
    def _in_hand(self) -> Colourway:
        return self._colourways[self._index]

    def show_colourways(self, colourways: tuple[Colourway, ...], look: Look) -> None:
        self._colourways, self._index = colourways, min(self._index, len(colourways) - 1)
        if not self._in_hand.ticked:
            self._index = next(
                (at for at, each in enumerate(colourways) if each.ticked), self._index
            )
        while len(self.cards) > len(colourways):
            discard(self.cards.pop())
        for index in range(len(self.cards), len(colourways)):
            card = ColourwayCard(self._render_queue)
            card.thumbnail.clicked.connect(partial(self._take, index))
            card.tick.clicked.connect(partial(self._tick, index))
            self._grid.addWidget(card, *divmod(index, COLUMNS))
            self.cards.append(card)
        for index, (card, colourway) in enumerate(zip(self.cards, colourways, strict=True)):
            in_hand = index == self._index
            card.show_colourway(self.shown if in_hand else colourway, look, in_hand)
        self.add.setEnabled(len(colourways) < MOST_COLOURWAYS)
        self.remove.setEnabled(len(colourways) > 1)
        self.name.setPlaceholderText(Colourway(self._in_hand.palette).title.local)
        self.name.show_name(self._in_hand.name)
        if not self._tried:
            self.picker.set_finish(Finish(self._in_hand.palette))

    def _take(self, index: int) -> None:
        """Select a colourway and tick it, so that the one shown is one that will be made."""
        self.name.settle()
        self._index = index
        self._put(index, replace(self._in_hand, ticked=True))

    def _tick(self, index: int, ticked: bool) -> None:
        if ticked:
            self._take(index)
        else:
            self.name.settle()
            self._put(index, replace(self._colourways[index], ticked=False))

    def _try(self, finish: Finish) -> None:
        self._tried = finish
        self.shown_changed.emit()

    def _dye(self, finish: Finish) -> None:
        self._tried = None
        self._put(self._index, replace(self._in_hand, palette=finish.palette))

    def _add(self) -> None:
        self.name.settle()
        used = [colourway.palette for colourway in self._colourways]
        unused = (dye.palette for dye in DYES.values() if dye.palette not in used)
        added = Colourway(next(unused, self._in_hand.palette))
        self._index = len(used)
        self.edited.emit((*self._colourways, added))

    def _remove(self) -> None:
        self.name.settle()
        self.edited.emit(self._colourways[: self._index] + self._colourways[self._index + 1 :])

    def _put(self, index: int, colourway: Colourway) -> None:
        self.edited.emit((*self._colourways[:index], colourway, *self._colourways[index + 1 :]))

"""Two to four favourites side by side."""

import sys

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QHideEvent
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.pages.grid import CardGrid
from app.gui.panel.tray import Tray
from app.gui.state.desk import Desk
from app.gui.widgets.controls import ActionButton, Scroller, flush, label
from patterns.piece import Piece
from patterns.system.language import _

FEWEST, MOST = 2, 4
TRAY_HEIGHT = 78


class ComparePage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._picked: list[Piece] = []
        self.grid = CardGrid(desk, actions)
        self.tray = Tray(desk, columns=sys.maxsize)
        self.tray.picked.connect(self._toggle)
        scroller = Scroller()
        scroller.column.addWidget(self.tray)
        scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        scroller.setFixedHeight(TRAY_HEIGHT)
        top = QHBoxLayout()
        top.setContentsMargins(8, 4, 8, 0)
        top.setSpacing(12)
        top.addWidget(ActionButton(actions["back"], _("Back"), icon_name="back"))
        advice = label(_("Pick two to four."), "muted")
        advice.setWordWrap(False)
        top.addWidget(advice)
        top.addWidget(scroller, stretch=1)
        top.addWidget(ActionButton(actions["export"], _("Export…"), icon_name="export"))
        column = flush(QVBoxLayout(self), spacing=0)
        column.addLayout(top)
        column.addWidget(self.grid, stretch=1)
        self.setFocusProxy(self.grid)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Unless the window was only minimised.
            self._picked = []

    def refresh(self) -> None:
        desk, favourites = self._desk, self._desk.session.starred
        self._picked = [piece for piece in self._picked if piece in favourites]
        if len(self._picked) < FEWEST:
            self._picked = list(favourites[-MOST:])
        subjects = [desk.subject_for(piece) for piece in favourites if piece in self._picked]
        if desk.subject not in subjects:
            desk.select(subjects[0])
        self.tray.show_pieces(favourites, checked=self._picked)
        self.grid.show_subjects(subjects)

    def _toggle(self, piece: Piece) -> None:
        if piece not in self._picked:
            self._picked = [*self._picked, piece][-MOST:]
        elif len(self._picked) > FEWEST:
            self._picked.remove(piece)
        self.refresh()

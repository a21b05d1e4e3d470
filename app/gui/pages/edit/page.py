"""Puts the Edit page together, and keeps its survey of the piece up to date."""

from functools import partial

from PyQt5.QtGui import QHideEvent
from PyQt5.QtWidgets import QHBoxLayout, QWidget

from app.gui.cloth.edit_view import EditView
from app.gui.commands.actions import Actions
from app.gui.pages.edit.inspector import Inspector
from app.gui.pages.edit.toolbox import Toolbox
from app.gui.state.desk import Desk
from app.gui.state.editing import Grasp
from app.gui.state.survey import Survey, survey
from patterns.piece import Piece
from patterns.system.language import _

MARGIN = 8


class EditPage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._surveyed: Piece | None = None
        self._grasp: Grasp | None = None
        self.toolbox = Toolbox(desk, actions)
        self.cloth: EditView = EditView(desk)
        self.cloth.setAccessibleName(_("The cloth"))
        self.cloth.addActions(actions.on_cards)
        self.cloth.opened.connect(actions["retype"].trigger)
        desk.zoom_asked.connect(self.cloth.zoom_by)
        self.inspector = Inspector(desk, actions)
        self.setFocusProxy(self.cloth)
        table = QHBoxLayout()
        table.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        table.addWidget(self.cloth)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.toolbox)
        row.addLayout(table, stretch=1)
        row.addWidget(self.inspector)
        for column in self.toolbox, self.inspector:
            column.setAutoFillBackground(True)

    @property
    def up_to_date(self) -> bool:
        found = self.cloth.survey
        return self.cloth.up_to_date and found is not None and found.piece == self._desk.piece

    def refresh(self) -> None:
        desk, cloth = self._desk, self.cloth
        if desk.piece != self._surveyed:
            self._surveyed = desk.piece
            desk.render_queue.paint(self, partial(survey, desk.piece), self._receive)
        # While another motif is composed, the tools stay, so that no swatch moves.
        if cloth.is_surveyed or not desk.selection.figure:
            self._grasp = desk.grasp
        self.toolbox.refresh(cloth.survey)
        self.inspector.refresh(cloth.survey, self._grasp)
        # An outline would get in the way of judging one motif against another.
        cloth.refresh(marked=not self.inspector.part.swatches.in_use)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # The window was minimised.
            return
        self._desk.render_queue.withdraw(self)
        self._surveyed = self.cloth.survey = None
        self.cloth.abandon()
        self.cloth.fit()
        self.cloth.forget()
        self.inspector.forget()

    def _receive(self, found: Survey) -> None:
        self.cloth.survey = found
        self.refresh()

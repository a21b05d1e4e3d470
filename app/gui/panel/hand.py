"""The design in hand, ready to export."""

from PyQt5.QtWidgets import QGridLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.widgets.controls import ActionButton, flush, label
from patterns.system.language import _


class HandBox(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.thumbnail = Thumbnail(desk.render_queue, 76)
        self.thumbnail.setAccessibleName(_("Your design"))
        self.thumbnail.clicked.connect(self._enlarge)
        self.title = label(bold=True)
        self._code = label(look="muted", scale=0.9)
        self.edit = ActionButton(actions["edit_in_hand"], _("Edit"))
        self.export = ActionButton(actions["export_chosen"], _("Export…"))
        self.collection = ActionButton(actions["collection"], _("Make a Collection…"))
        grid = flush(QGridLayout(self))
        grid.setVerticalSpacing(2)
        grid.addWidget(self.thumbnail, 0, 0, 4, 1)
        grid.addWidget(self.title, 0, 1, 1, 2)
        grid.addWidget(self._code, 1, 1, 1, 2)
        grid.addWidget(self.edit, 2, 1)
        grid.addWidget(self.export, 2, 2)
        grid.addWidget(self.collection, 3, 1, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)

    def refresh(self) -> None:
        session = self._desk.session
        self.setVisible(session.holds_piece)
        if session.holds_piece and (piece := session.piece):
            self.title.setText(_("Your chosen design") if session.chosen else _("Your design"))
            self.thumbnail.cloth.show_look(self._desk.look(piece, small=True))
            self._code.setText(piece.design.code)

    def _enlarge(self) -> None:
        if piece := self._desk.session.piece:
            self._desk.enlarge(piece)

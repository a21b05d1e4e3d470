"""The design that the person chose, ready to export."""

from PyQt5.QtWidgets import QGridLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk, Page
from app.gui.widgets.controls import ActionButton, flush, label
from patterns.system.language import _


class ChosenBox(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.thumbnail = Thumbnail(desk.render_queue, 76)
        self.thumbnail.setAccessibleName(_("Your chosen design"))
        self.thumbnail.clicked.connect(self._enlarge)
        self._code = label(look="muted", scale=0.9)
        self.export = ActionButton(actions["export_chosen"], _("Export…"), icon_name="export")
        self.collection = ActionButton(actions["collection"], _("Make a Collection…"))
        grid = flush(QGridLayout(self))
        grid.setVerticalSpacing(2)
        grid.addWidget(self.thumbnail, 0, 0, 4, 1)
        grid.addWidget(label(_("Your chosen design"), bold=True), 0, 1)
        grid.addWidget(self._code, 1, 1)
        grid.addWidget(self.export, 2, 1)
        grid.addWidget(self.collection, 3, 1)
        grid.setColumnStretch(1, 1)

    def refresh(self) -> None:
        chosen = self._desk.session.chosen
        self.setVisible(chosen is not None)
        if chosen is not None:
            look = self._desk.look(chosen, small=True)
            self.thumbnail.cloth.show_look(look)
            self._code.setText(look.design.code)

    def _enlarge(self) -> None:
        if chosen := self._desk.session.chosen:
            self._desk.turn_to(Page.CLOSE_UP, self._desk.subject_of(chosen))

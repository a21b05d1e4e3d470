"""The session's layout, dye and crackle. A change shows at once and leaves the ratings alone."""

from gettext import gettext as _

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QComboBox, QFormLayout, QVBoxLayout, QWidget

from app.gui.desk import Desk
from app.gui.finish_picker import FinishPicker
from patterns.finish import Finish
from patterns.layouts import LAYOUTS


class DyeBox(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.layouts = QComboBox()
        for name, layout in LAYOUTS.items():
            self.layouts.addItem(layout.title.local, name)
        self.layouts.activated.connect(self._choose_layout)
        self.picker = FinishPicker(desk.session.finish)
        self.picker.rows.insertRow(0, _("Layout"), self.layouts)
        self.picker.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.picker.rows.setVerticalSpacing(4)
        self.picker.changed.connect(self._choose_finish)
        # A click here leaves the number keys with the designs.
        for control in self.picker.findChildren(QWidget):
            if control.window() is self.picker and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
                control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 6)
        column.addWidget(self.picker)

    def refresh(self) -> None:
        session = self._desk.session
        self.layouts.setCurrentIndex(self.layouts.findData(session.layout))
        if session.finish != self.picker.finish:
            self.picker.set_finish(session.finish)

    def _choose_layout(self) -> None:
        self._desk.change(lambda session: session.set_layout(self.layouts.currentData()))

    def _choose_finish(self, finish: Finish) -> None:
        self._desk.change(lambda session: session.set_finish(finish))

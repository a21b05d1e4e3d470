"""The session's layout, dye and crackle. A change shows at once and leaves the ratings alone."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QAction, QCheckBox, QComboBox, QFormLayout, QVBoxLayout, QWidget

from app.gui.state.desk import Desk
from app.gui.widgets.controls import FocusLoan, plain_text
from app.gui.widgets.finish_picker import FinishPicker
from patterns.finish import Finish
from patterns.language import _
from patterns.layouts import LAYOUTS


class DyeBox(QWidget):
    def __init__(self, desk: Desk, tiling: QAction) -> None:
        super().__init__()
        self._desk = desk
        self.layouts = QComboBox()
        for name, layout in LAYOUTS.items():
            self.layouts.addItem(layout.title.local, name)
        self.layouts.activated.connect(self._choose_layout)
        self.picker = FinishPicker(desk.session.finish)
        self.picker.rows.insertRow(0, _("Layout"), self.layouts)
        self.tiling = QCheckBox(plain_text(tiling))
        self.tiling.clicked.connect(tiling.trigger)
        self.picker.rows.insertRow(1, self.tiling)
        self.picker.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.picker.rows.setSpacing(4)
        self.picker.changed.connect(self._choose_finish)
        # A click here leaves the number keys with the designs.
        for control in self.picker.findChildren(QWidget):
            if control.window() is self.picker and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
                control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        FocusLoan(self.layouts)
        FocusLoan(self.picker.dyes)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 6)
        column.addWidget(self.picker)

    def refresh(self) -> None:
        session = self._desk.session
        self.layouts.setCurrentIndex(self.layouts.findData(session.layout))
        self.tiling.setVisible(LAYOUTS[session.layout].wraps_y)
        self.tiling.setChecked(self._desk.tiling)
        self.picker.offer_own(session.own_palette)
        if session.finish != self.picker.finish:
            self.picker.set_finish(session.finish)

    def _choose_layout(self) -> None:
        self._desk.change(lambda session: session.set_layout(self.layouts.currentData()))

    def _choose_finish(self, finish: Finish) -> None:
        self._desk.change(lambda session: session.set_finish(finish))

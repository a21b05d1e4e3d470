"""The session's layout, dye and crackle. A change shows at once and leaves the ratings alone."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QAction, QCheckBox, QFormLayout, QVBoxLayout, QWidget

from app.gui.state.desk import Desk, Page
from app.gui.widgets.controls import FocusLoan, plain_text
from app.gui.widgets.finish_picker import FinishPicker
from app.gui.widgets.shape_picker import ShapePicker
from patterns.finish import Finish
from patterns.layouts import layout_named
from patterns.system.language import _


class DyeBox(QWidget):
    def __init__(self, desk: Desk, tiling: QAction) -> None:
        super().__init__()
        self._desk = desk
        self.shape = ShapePicker()
        self.shape.changed.connect(self._choose_layout)
        self.picker = FinishPicker(desk.session.finish)
        self.picker.rows.insertRow(0, _("Layout"), self.shape)
        self.tiling = QCheckBox(plain_text(tiling))
        self.tiling.clicked.connect(tiling.trigger)
        self.picker.rows.insertRow(1, self.tiling)
        self.picker.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.picker.rows.setSpacing(4)
        self.picker.changed.connect(self._choose_finish)
        self.picker.tried.connect(desk.try_finish)
        # A click here leaves the number keys with the designs.
        for control in self.picker.findChildren(QWidget):
            if control.window() is self.picker and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
                control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.shape.sides.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.shape.sides.returnPressed.connect(self._leave_sides)
        self.picker.editor.value.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.picker.editor.value.returnPressed.connect(desk.focus_asked)
        FocusLoan(self.shape.shapes)
        FocusLoan(self.picker.dyes)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 6)
        column.addWidget(self.picker)

    def refresh(self) -> None:
        session = self._desk.session
        is_editing = self._desk.page is Page.EDIT
        layout = self._desk.piece.layout if is_editing else layout_named(session.layout)
        self.shape.show_layout(layout.text)
        self.tiling.setVisible(layout.wraps_y)
        self.tiling.setChecked(self._desk.tiling)
        self.picker.offer_own(session.own_palette)
        if session.finish != self.picker.finish:
            self.picker.set_finish(session.finish)

    def _leave_sides(self) -> None:
        if self.shape.read_sides():
            self._desk.focus_asked.emit()

    def _choose_layout(self, layout: str) -> None:
        self._desk.reshape(layout)

    def _choose_finish(self, finish: Finish) -> None:
        self._desk.change(lambda session: session.set_finish(finish))
        self._desk.try_finish(None)

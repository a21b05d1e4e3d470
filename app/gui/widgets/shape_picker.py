"""Chooses the shape of the cloth: a layout, a product, or proportions of one's own."""

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QComboBox, QLineEdit, QVBoxLayout, QWidget

from app.gui.widgets.controls import flush, label, say
from patterns.errors import InputError
from patterns.layouts import LAYOUTS, layout_named
from patterns.products import PRODUCTS
from patterns.system.language import _
from patterns.system.typed import typed_sides_mm


class ShapePicker(QWidget):
    changed = pyqtSignal(str)
    """The layout's text, whenever the person chooses another."""

    def __init__(self) -> None:
        super().__init__()
        self.layout_text = "square"
        self.shapes = QComboBox()
        self.shapes.setAccessibleName(_("Layout"))
        # Or its longest entry would widen the column that it stands in.
        self.shapes.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
        for name, layout in LAYOUTS.items():
            self.shapes.addItem(layout.title.local, name)
        self.shapes.setItemText(0, _("Square: scarf, cushion"))
        for product in PRODUCTS.values():
            if self.shapes.findData(product.layout.text) < 0:
                self.shapes.addItem(product.label, product.layout.text)
        self.shapes.addItem(_("Other proportions…"))
        self.shapes.setMaxVisibleItems(self.shapes.count())
        self.sides = QLineEdit()
        self.sides.setAccessibleName(_("Width × height"))
        self.sides.setPlaceholderText(_("Width × height, such as 120 × 45"))
        self.sides.hide()
        self.problem = label(look="warning", scale=0.9)
        self.problem.hide()
        self.shapes.activated.connect(self._choose)
        self.sides.editingFinished.connect(self.read_sides)
        self.setFocusProxy(self.shapes)
        column = flush(QVBoxLayout(self), spacing=4)
        for widget in self.shapes, self.sides, self.problem:
            column.addWidget(widget)

    def show_layout(self, text: str) -> None:
        """Select the layout `text`, without sending `changed`."""
        if text != self.layout_text:
            self.layout_text, listed = text, self.shapes.findData(text)
            self.shapes.setCurrentIndex(self.shapes.count() - 1 if listed < 0 else listed)
            self.sides.setVisible(listed < 0)
            self.sides.setText(text.replace("x", " × ") if listed < 0 else "")
            say(self.problem, "")

    def read_sides(self) -> bool:
        """Apply the typed proportions, and return whether they are valid, or set `problem`."""
        if self.shapes.currentData():
            return True
        try:
            width, height = typed_sides_mm(self.sides.text(), "cm") if self.sides.text() else (0, 0)
            if not height or min(width, height) <= 0:
                raise InputError(_("Give a width and a height, such as 120 × 45."))
            self._change(layout_named(f"{width:f}x{height:f}").text)
        except InputError as error:
            say(self.problem, str(error))
            return False
        return True

    def _choose(self) -> None:
        text = self.shapes.currentData()
        self.sides.setVisible(not text)
        if text:
            self._change(text)
        else:
            self.sides.setFocus()

    def _change(self, text: str) -> None:
        say(self.problem, "")
        if text != self.layout_text:
            self.layout_text = text
            self.changed.emit(text)

"""What a researcher sets: the method, the seed, and a form built from the method's settings."""

from dataclasses import Field, fields
from typing import Any

from PyQt5.QtCore import QRegularExpression
from PyQt5.QtGui import QRegularExpressionValidator, QShowEvent
from PyQt5.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QWidget,
)

from app.gui.widgets.controls import Scroller, dialog_button, discard, label
from patterns.errors import InputError
from patterns.system.language import _
from patterns.system.typed import typed_count, typed_number
from surrogate.methods import DEFAULT_METHOD, METHODS

FIELD_WIDTH = 200


class MethodForm(Scroller):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.methods = QComboBox()
        self.methods.addItems(METHODS)
        self.methods.setCurrentText(DEFAULT_METHOD)
        self.seed = QLineEdit(str(seed))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}"), self))
        self.reset_button = dialog_button(_("Restore Defaults"))
        self.editors: dict[str, QComboBox | NumberField] = {}
        self._setting_rows: list[QWidget] = []

        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(14)
        self._grid.setColumnStretch(2, 1)
        self.column.setContentsMargins(10, 10, 10, 10)
        self.column.addLayout(self._grid)
        self.column.addStretch()
        self.summary = self._add_row(0, _("Method"), self.methods, "")[-1]
        same = _("The same seed and the same ratings give the same motifs and the same rounds.")
        self._add_row(1, _("Seed"), self.seed, same)
        self._grid.setRowMinimumHeight(2, 14)
        self._grid.addWidget(label(_("Settings"), bold=True), 3, 0)
        self._grid.addWidget(self.reset_button, 3, 1)

        self.methods.currentIndexChanged.connect(self._show_defaults)
        self.reset_button.clicked.connect(self._show_defaults)

    @property
    def method(self) -> str:
        return self.methods.currentText()

    @property
    def settings(self) -> dict[str, object]:
        """The settings by name, or none if the form was never opened. Raises InputError."""
        return {name: _value(editor) for name, editor in self.editors.items()}

    def showEvent(self, event: QShowEvent) -> None:
        # Most people never look here, so the dialog does not wait for this form.
        if not self.editors:
            self._show_defaults()
        super().showEvent(event)

    def _show_defaults(self) -> None:
        for widget in self._setting_rows:
            self._grid.removeWidget(widget)
            discard(widget)
        method = METHODS[self.method]
        self.summary.setText(_(method.summary))
        self.editors, self._setting_rows = {}, []
        previous: QWidget = self.reset_button
        for row, setting in enumerate(fields(method.settings_type), start=4):
            editor = self.editors[setting.name] = _editor(setting)
            texts = _(setting.metadata["label"]), _(setting.metadata["help"])
            self._setting_rows += self._add_row(row, texts[0], editor, texts[1])
            QWidget.setTabOrder(previous, editor)
            previous = editor

    def _add_row(
        self, row: int, name: str, editor: QWidget, explanation: str
    ) -> tuple[QLabel, QWidget, QLabel]:
        caption, note = label(name), label(explanation, "muted")
        caption.setWordWrap(False)
        editor.setMinimumWidth(FIELD_WIDTH)
        editor.setAccessibleName(name)
        editor.setAccessibleDescription(explanation)
        for column, widget in enumerate((caption, editor, note)):
            self._grid.addWidget(widget, row, column)
        return caption, editor, note


class NumberField(QLineEdit):
    """A field for a numeric setting. A spin box would silently turn 0,5 into 5."""

    def __init__(self, setting: Field[Any]) -> None:
        super().__init__(str(setting.default))
        self._setting = setting

    def value(self) -> float:
        read = typed_number if isinstance(self._setting.default, float) else typed_count
        value, limits = read(self.text()), self._setting.metadata
        if not limits["minimum"] <= value <= limits["maximum"]:
            message = _("“{setting}” must be from {least:g} to {most:g}.")
            raise InputError(
                message.format(
                    setting=self.accessibleName(), least=limits["minimum"], most=limits["maximum"]
                )
            )
        return value


def _editor(setting: Field[Any]) -> QComboBox | NumberField:
    if not (choices := setting.metadata.get("choices")):
        return NumberField(setting)
    menu = QComboBox()
    for value, text in choices.items():
        menu.addItem(_(text), value)
    menu.setCurrentIndex(menu.findData(setting.default))
    return menu


def _value(editor: QComboBox | NumberField) -> object:
    return editor.currentData() if isinstance(editor, QComboBox) else editor.value()

"""Showing dialogs without a nested event loop, so that nothing runs twice underneath one."""

from collections.abc import Callable, Mapping

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QAbstractButton, QDialog, QMessageBox, QWidget

from app.errors import explained
from patterns.system.language import _

Choices = Mapping[str, Callable[[], object] | None]
"""Buttons and what they do. The first is the default, and Esc presses the last."""


def present(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def warn(parent: QWidget, text: str, choices: Choices | None = None) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, _("Laran"), text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    choices = choices or {_("OK"): None}
    buttons = [box.addButton(name, QMessageBox.ButtonRole.ActionRole) for name in choices]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    steps: dict[QAbstractButton, Callable[[], object] | None]
    steps = dict(zip(buttons, choices.values(), strict=True))

    def carry_out() -> None:
        if step := steps.get(box.clickedButton()):
            step()

    box.finished.connect(carry_out)
    present(box)
    return box


def show_error(parent: QWidget, error: Exception) -> None:
    warn(parent, explained(error))

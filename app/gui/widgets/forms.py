"""Small parts of forms."""

from collections.abc import Mapping
from typing import TypeVar

from PyQt5.QtCore import Qt, QTimer, pyqtSignal
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from app.gui.widgets.controls import flush

Name = TypeVar("Name", bound=str)

SETTLING_MS = 400


class TextField(QLineEdit):
    """A line edit that consumes Enter, which would otherwise start the next round."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


class NameField(TextField):
    """A text field that sends `settled` at a pause in the typing, and not at every key."""

    settled = pyqtSignal(str)

    def __init__(self, longest: int) -> None:
        super().__init__()
        self.setMaxLength(longest)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(SETTLING_MS)
        self._pause.timeout.connect(self._report)
        self.textEdited.connect(lambda: self._pause.start())
        self.editingFinished.connect(self.settle)

    def show_name(self, name: str) -> None:
        """Set the text to `name`, unless the person is in the middle of typing another."""
        if not self._pause.isActive() and name != self.text().strip():
            self.setText(name)

    def settle(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._report()

    def _report(self) -> None:
        self.settled.emit(self.text().strip())


def choice(titles: Mapping[Name, str]) -> QComboBox:
    """Return a drop-down of `titles`, in which each entry's data is its key."""
    box = QComboBox()
    for name, title in titles.items():
        box.addItem(title, str(name))
    return box


def select(box: QComboBox, name: str) -> None:
    box.setCurrentIndex(max(0, box.findData(str(name))))


def side_by_side(*fields: QWidget) -> QWidget:
    row = QWidget()
    line = flush(QHBoxLayout(row))
    for field in fields:
        line.addWidget(field)
    return row

"""The row of thumbnails from which the person picks a reading of their picture."""

from typing import TYPE_CHECKING

from PyQt5.QtCore import QSize, pyqtSignal
from PyQt5.QtGui import QIcon, QImage, QPixmap
from PyQt5.QtWidgets import QButtonGroup, QHBoxLayout, QToolButton, QWidget

from app.gui.theme import GIVEN, PAPER, SURROUND
from app.gui.widgets.controls import flush, label
from patterns.importing.adjustments import MOST_READINGS
from patterns.system.language import _

if TYPE_CHECKING:
    from patterns.importing.outline import Readings

SIDE = 68
HEIGHT = SIDE + 12
STYLE = f"""
QToolButton {{ background: {PAPER}; border: 3px solid {SURROUND}; padding: 0 }}
QToolButton:checked {{ border-color: {GIVEN} }}
"""


class ReadingPicker(QWidget):
    chosen = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(HEIGHT)
        self.setStyleSheet(STYLE)
        self.buttons = [QToolButton() for _index in range(MOST_READINGS)]
        self._group = QButtonGroup(self)
        self._hint = label(_("Pick the reading that looks right."), "muted", scale=0.9)
        row = flush(QHBoxLayout(self), spacing=6)
        for number, button in enumerate(self.buttons, 1):
            button.setCheckable(True)
            button.setFixedSize(HEIGHT, HEIGHT)
            button.setIconSize(QSize(SIDE, SIDE))
            button.setAccessibleName(_("Reading {number}").format(number=number))
            button.setToolTip(button.accessibleName())
            button.clicked.connect(self.chosen)
            self._group.addButton(button, number)
            row.addWidget(button)
        row.addWidget(self._hint, 1)
        self.show_readings(None)

    @property
    def reading(self) -> int:
        return self._group.checkedId()

    def show_readings(self, readings: "Readings | None", reading: int = 1) -> None:
        """Show a thumbnail of each, unless there is no choice."""
        inks = readings.inks if readings and len(readings.inks) > 1 else ()
        self.buttons[reading - 1].setChecked(True)
        self._hint.setVisible(bool(inks))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(inks))
        px = 2 * SIDE
        for button, ink in zip(self.buttons, inks, strict=False):
            pixels = (255 - ink.thumbnail(px)).tobytes()
            image = QImage(pixels, px, px, px, QImage.Format_Grayscale8).copy()
            button.setIcon(QIcon(QPixmap.fromImage(image)))

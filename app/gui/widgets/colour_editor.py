"""Edits one colour in place. A colour dialog would cover the cloth that it is changing."""

import re
import unicodedata

from PyQt5.QtCore import Qt, QTimer, pyqtSignal
from PyQt5.QtGui import QColor
from PyQt5.QtWidgets import QFormLayout, QSlider, QWidget

from app.gui.widgets.controls import flush, label, say
from app.gui.widgets.forms import TextField
from patterns.system.language import _

MOST = 359, 255, 255
"""Of hue, saturation and value."""
TRYING_MS = 120
"""Any more often, and each picture would be dropped for the next before it was finished."""
GROOVE = """
QSlider::groove {{ height: 10px; border-radius: 3px; background: qlineargradient(x2: 1, {stops}); }}
QSlider::handle {{
    width: 8px; margin: -3px 0; background: white; border: 1px solid #404040; border-radius: 3px;
}}
QSlider::handle:focus {{ border: 2px solid black; }}
"""


class ColourEditor(QWidget):
    tried = pyqtSignal(str)
    """While a slider is dragged."""
    chosen = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self._colour = ""
        self._trying = QTimer(self)
        self._trying.setSingleShot(True)
        self._trying.timeout.connect(lambda: self.tried.emit(self._colour))
        rows = flush(QFormLayout(self))
        rows.setVerticalSpacing(4)
        self.sliders = []
        for name, most in zip((_("Hue"), _("Saturation"), _("Brightness")), MOST, strict=True):
            slider = QSlider(Qt.Orientation.Horizontal, maximum=most, singleStep=3, pageStep=20)  # type: ignore[call-overload]
            slider.valueChanged.connect(self._slid)
            slider.sliderReleased.connect(self._slid)
            rows.addRow(name, slider)
            self.sliders.append(slider)
        self.value = TextField()
        self.value.setPlaceholderText("#142046")
        self.value.textEdited.connect(self._typed)
        self.value.editingFinished.connect(self._finish_typing)
        rows.addRow(_("sRGB value"), self.value)
        self.problem = label(look="warning", scale=0.9)
        rows.addRow(self.problem)
        self.problem.hide()

    @property
    def mistake(self) -> str:
        """Why the typed text is not a colour, or an empty string if it is one."""
        text = self.value.text().strip()
        if text in ("", self._colour):
            return ""
        message = _(
            "“{text}” is not an sRGB value, so the colour is still {colour}. Write it as #rrggbb."
            " For a Pantone number, look up its hex value."
        )
        return message.format(text=text[:20], colour=self._colour)

    def show_colour(self, colour: str) -> None:
        # A grey has no hue to read back, so the sliders are left alone if they made this colour.
        if colour == self._colour:
            return
        for slider, level in zip(self.sliders, QColor(colour).getHsv(), strict=False):
            slider.blockSignals(True)
            slider.setValue(level)
            slider.blockSignals(False)
        self._show(colour)

    def _slid(self) -> None:
        self._show(QColor.fromHsv(*(slider.value() for slider in self.sliders)).name())
        if not any(slider.isSliderDown() for slider in self.sliders):
            self._trying.stop()
            self.chosen.emit(self._colour)
        elif not self._trying.isActive():
            self._trying.start(TRYING_MS)

    def _typed(self, text: str) -> None:
        if found := re.fullmatch(
            "#?([0-9a-f]{6})", unicodedata.normalize("NFKC", text).strip().lower()
        ):
            self.show_colour(f"#{found[1]}")
            self._show(self._colour)
            self.chosen.emit(self._colour)

    def _finish_typing(self) -> None:
        """Say why the typed text is not a colour, and leave it there to be corrected."""
        if self.mistake:
            say(self.problem, self.mistake)
        else:
            self._show(self._colour)

    def _show(self, colour: str) -> None:
        """Display `colour`, and paint each groove with the colours that its slider leads to."""
        self._colour, levels = colour, [slider.value() for slider in self.sliders]
        self.value.setText(colour)
        say(self.problem, "")
        for index, slider in enumerate(self.sliders):
            # A dye is too dark for its hues to be told apart.
            base = [levels[0], *(max(level, 150) for level in levels[1:])] if index == 0 else levels
            steps = (
                [*base[:index], MOST[index] * step // 6, *base[index + 1 :]] for step in range(7)
            )
            stops = (
                f"stop: {at / 6:.2f} {QColor.fromHsv(*hsv).name()}" for at, hsv in enumerate(steps)
            )
            slider.setStyleSheet(GROOVE.format(stops=", ".join(stops)))

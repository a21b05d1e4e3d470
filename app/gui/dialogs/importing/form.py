"""The import dialog's right-hand side: what was traced, and what the person can change."""

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSlider,
    QSpinBox,
    QWidget,
)

from app.gui.widgets.controls import label
from app.own_motifs import LONGEST_NAME
from patterns.importing.proof import proof
from patterns.language import _
from patterns.modules import MODULES, Module
from patterns.motif import Motif

PROOF_HEIGHT = 280
PROOF_MARGIN = 14
USUAL_MODULE = "bird"
"""It has the most room."""


class TracingForm(QWidget):
    adjusted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.traced = QLabel()
        self.traced.setProperty("look", "note")
        self.traced.setFixedHeight(PROOF_HEIGHT)
        self.traced.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.traced.setAccessibleName(_("The traced drawing"))
        self.name = QLineEdit()
        self.name.setMaxLength(LONGEST_NAME)
        self.modules = QComboBox()
        self.modules.setMaxVisibleItems(len(MODULES))
        self.modules.addItems(module.title.local for module in MODULES)
        self.modules.setCurrentIndex([module.name for module in MODULES].index(USUAL_MODULE))
        self.threshold = QSlider(Qt.Orientation.Horizontal)
        self.threshold.setRange(1, 99)
        self.threshold.setValue(50)
        self.threshold.setToolTip(_("Left takes in fainter marks. Right keeps only the strongest."))
        self.rotation = QSpinBox()
        self.rotation.setRange(0, 359)
        self.rotation.setWrapping(True)
        self.rotation.setSuffix("°")
        self.turn_button = QPushButton(_("Quarter Turn"))
        self.turn_button.setAutoDefault(False)
        self.invert = QCheckBox(_("&Invert: swap figure and ground"))
        self._lay_out()

        self.turn_button.clicked.connect(self._turn)
        for changed in (
            self.threshold.valueChanged,
            self.rotation.valueChanged,
            self.invert.toggled,
        ):
            changed.connect(self.adjusted)

    @property
    def module(self) -> Module:
        return MODULES[self.modules.currentIndex()]

    @module.setter
    def module(self, module: Module) -> None:
        self.modules.setCurrentIndex(MODULES.index(module))

    @property
    def adjustments(self) -> tuple[bool, float, int]:
        """Invert, threshold and rotation."""
        return self.invert.isChecked(), self.threshold.value() / 100, self.rotation.value()

    def start(self, name: str) -> None:
        """Each drawing begins unadjusted, in the module of the one before."""
        self.name.setText(name)
        self.name.setFocus()
        self.invert.setChecked(False)
        self.threshold.setValue(50)
        self.rotation.setValue(0)

    def show_motif(self, motif: Motif | None) -> None:
        if motif is None:
            self.traced.clear()
            return
        left, bottom, right, top = motif.shape.bounds
        room = self.traced.rect().adjusted(PROOF_MARGIN, PROOF_MARGIN, -PROOF_MARGIN, -PROOF_MARGIN)
        scale = min(room.width() / (right - left), room.height() / (top - bottom))
        ratio = self.devicePixelRatioF()
        grey = proof(motif.shape, round(ratio * scale * max(right - left, top - bottom)))
        pixels = grey.tobytes()
        image = QImage(pixels, grey.width, grey.height, grey.width, QImage.Format_Grayscale8)
        image.setDevicePixelRatio(ratio)
        self.traced.setPixmap(QPixmap.fromImage(image))

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(9)
        form.addRow(self.traced)
        form.addRow(label(_("What is black here is drawn in wax."), "muted"))
        turning = QHBoxLayout()
        turning.setSpacing(6)
        turning.addWidget(self.rotation, 1)
        turning.addWidget(self.turn_button)
        for text, field in (
            (_("&Name"), self.name),
            (_("&Module"), self.modules),
            (_("&Threshold"), self.threshold),
            (_("&Rotate"), self.rotation),
        ):
            caption = QLabel(text)
            caption.setBuddy(field)
            field.setAccessibleName(text.replace("&", ""))
            if field is self.rotation:
                form.addRow(caption, turning)
            else:
                form.addRow(caption, field)
        form.addRow(self.invert)

    def _turn(self) -> None:
        self.rotation.setValue((self.rotation.value() + 90) % 360)

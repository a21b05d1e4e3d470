"""The import dialog's right-hand side: the drawing's name and module, and how it is shown."""

from PyQt5.QtCore import QSignalBlocker, Qt, pyqtSignal
from PyQt5.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QSlider,
    QSpinBox,
    QWidget,
)

from app.gui.widgets.controls import dialog_button, flush
from app.own_motifs import LONGEST_NAME
from patterns.importing.adjustments import Adjustments
from patterns.modules import MODULE_NAMED, MODULES, Module
from patterns.setting import LINE_WEIGHTS, SCALES, Setting
from patterns.system.language import _

BEADED = MODULE_NAMED["centre"]


class Share(QSlider):
    """A slider in per cent, which shows its value beside it."""

    def __init__(self, least: float, most: float, tip: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(round(100 * least), round(100 * most))
        self.setToolTip(tip)
        self.figure = QLabel(str(self.value()))
        self.figure.setFixedWidth(self.fontMetrics().horizontalAdvance("000"))
        self.figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.valueChanged.connect(self.figure.setNum)

    @property
    def share(self) -> float:
        return self.value() / 100

    @share.setter
    def share(self, share: float) -> None:
        self.setValue(round(100 * share))


class TracingForm(QWidget):
    adjusted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.name = QLineEdit()
        self.name.setMaxLength(LONGEST_NAME)
        self.modules = QComboBox()
        self.modules.setMaxVisibleItems(len(MODULES) + 1)
        self.modules.addItems([_("Choose…"), *(module.title.local for module in MODULES)])
        tip = _("Left takes in fainter marks. Right keeps only the strongest.")
        self.threshold = Share(0.01, 0.99, tip)
        self.line_weight = Share(*LINE_WEIGHTS, _("At 100, no line is finer than the wax knife's."))
        self.scale = Share(*SCALES, _("At 100, it fills its place on the cloth."))
        self.rotation = QSpinBox()
        self.rotation.setRange(0, 359)
        self.rotation.setWrapping(True)
        self.rotation.setSuffix("°")
        self.turn_button = dialog_button("+90°")
        self.turn_button.setAccessibleName(_("Quarter Turn"))
        self.fill, self.invert = QCheckBox(_("&Fill")), QCheckBox(_("&Invert"))
        self.fill.setToolTip(_("Closed outlines become wax, with their inner lines left as dye."))
        self.invert.setToolTip(_("Swap figure and ground."))
        self.mirror, self.beads = QCheckBox(_("Mirr&or")), QCheckBox(_("&Bead ring"))
        self.beads.setToolTip(_("A ring of beads round it, in the centre."))
        self._lay_out()

        self.turn_button.clicked.connect(self._turn)
        self.modules.currentIndexChanged.connect(self._offer_beads)
        for number in self.threshold, self.line_weight, self.scale, self.rotation:
            number.valueChanged.connect(self.adjusted)
        for box in self.fill, self.invert, self.mirror, self.beads:
            box.toggled.connect(self.adjusted)
        self.start("", Adjustments())

    @property
    def module(self) -> Module | None:
        return (None, *MODULES)[self.modules.currentIndex()]

    @module.setter
    def module(self, module: Module | None) -> None:
        self.modules.setCurrentIndex((None, *MODULES).index(module))

    @property
    def adjustments(self) -> Adjustments:
        """The adjustments in the fields, which are all but the framing and the picks."""
        return Adjustments(
            threshold=self.threshold.share,
            invert=self.invert.isChecked(),
            fill=self.fill.isChecked(),
            mirror=self.mirror.isChecked(),
            rotation=self.rotation.value(),
            setting=Setting(self.scale.share, self.line_weight.share, self.beads.isChecked()),
        )

    def start(self, name: str, adjustments: Adjustments) -> None:
        """Reset the fields for the next drawing, keeping the module."""
        self.name.setText(name)
        self.name.setFocus()
        with QSignalBlocker(self):
            self.threshold.share = adjustments.threshold
            self.line_weight.share = adjustments.setting.line_weight
            self.scale.share = adjustments.setting.scale
            self.rotation.setValue(adjustments.rotation)
            self.fill.setChecked(adjustments.fill)
            self.invert.setChecked(adjustments.invert)
            self.mirror.setChecked(adjustments.mirror)
            self.beads.setChecked(adjustments.setting.beads)
        self._offer_beads()

    def _lay_out(self) -> None:
        form = flush(QFormLayout(self))
        form.setVerticalSpacing(9)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for text, field, beside in (
            (_("&Name"), self.name, None),
            (_("&Part"), self.modules, None),
            (_("&Threshold"), self.threshold, self.threshold.figure),
            (_("&Line weight"), self.line_weight, self.line_weight.figure),
            (_("&Scale"), self.scale, self.scale.figure),
            (_("&Rotate"), self.rotation, self.turn_button),
        ):
            caption = QLabel(text)
            caption.setBuddy(field)
            field.setAccessibleName(text.replace("&", ""))
            form.addRow(caption, _row(field, beside))
        boxes = QGridLayout()
        for index, box in enumerate((self.fill, self.invert, self.mirror, self.beads)):
            boxes.addWidget(box, *divmod(index, 2))
        form.addRow(boxes)

    def _offer_beads(self) -> None:
        self.beads.setEnabled(self.module is BEADED)

    def _turn(self) -> None:
        self.rotation.setValue((self.rotation.value() + 90) % 360)


def _row(field: QWidget, beside: QWidget | None) -> QLayout:
    row = QHBoxLayout()
    row.setSpacing(6)
    row.addWidget(field, 1)
    if beside:
        row.addWidget(beside)
    return row

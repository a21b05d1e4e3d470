"""The export dialog's fields, which together make an `Order`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from app.gui.widgets.finish_picker import FinishPicker
from patterns.export.lines import usual_min_line_mm
from patterns.export.order import PRESETS, Format, Kind, Order, Paper
from patterns.export.size import MAX_BLEED_MM, MAX_DPI, MM_PER_INCH, Size, Unit
from patterns.language import _
from patterns.layouts import LAYOUTS

Name = TypeVar("Name", bound=str)


class OrderForm(QWidget):
    changed = pyqtSignal()

    def __init__(self, order: Order) -> None:
        super().__init__()
        self._unit = order.size.unit
        self._min_line_mm = order.min_line_mm
        self._filling = False

        presets = {name: preset.title.local for name, preset in PRESETS.items()}
        self.preset = _choice({"": _("Custom")} | presets)
        self.kind = _choice(
            {
                Kind.CLOTH: _("The cloth"),
                Kind.WAX: _("Wax drawing, full size"),
                Kind.SEPARATIONS: _("Separations, one for each dye bath"),
                Kind.SHEET: _("Design sheet"),
            }
        )
        self.format = _choice({format: format.name for format in Format})
        self.cloth_layout = _choice({name: each.title.local for name, each in LAYOUTS.items()})
        # The widths take more than can be made, so that too much gets a message and is not cut.
        self.width_cm = _number(9999, _(" cm"), decimals=2)
        self.width_px = _number(999_999, _(" px"), step=100)
        self.dpi = _number(MAX_DPI, _(" dpi"), step=50)
        self.bleed_mm = _number(MAX_BLEED_MM, _(" mm"), decimals=1)
        self.min_line_mm = _number(10, _(" mm"), decimals=2, step=0.1)
        self.min_line_mm.setSpecialValueText(_("Any"))
        self.min_line_mm.setToolTip(_("Laran warns you if the fine lines would be thinner."))
        self.paper = _choice({paper: paper.title() for paper in Paper})
        self.outline = QCheckBox(_("Outlines only, to save ink"))
        self.textured = QCheckBox(_("Weave, dye clouds and crackle"))
        self.finish = FinishPicker(order.finish)
        self.cmyk_profile = QLineEdit()
        self.cmyk_profile.setPlaceholderText(_("None: stay in sRGB"))
        self.cmyk_profile.setClearButtonEnabled(True)
        self._lay_out()
        self._fill(order)
        self._connect()

    def order(self) -> Order:
        """Raises InputError if the fields name no size."""
        format = self._format()
        unit = self._unit if format.is_raster else Unit.MM
        width = self.width_px.value() if unit is Unit.PX else round(self.width_cm.value() * 10, 1)
        # Windows puts quotes round a copied path.
        profile = self.cmyk_profile.text().strip().strip('"') if format is Format.TIFF else ""
        return Order(
            Size(width, unit, round(self.dpi.value()), self.bleed_mm.value()),
            format,
            self.cloth_layout.currentData(),
            replace(self.finish.finish, flat=not self.textured.isChecked()),
            Kind(self.kind.currentData()),
            profile or None,
            Paper(self.paper.currentData()),
            self.outline.isChecked(),
            self._min_line_mm,
        )

    def set_format(self, format: Format) -> None:
        _select(self.format, format)

    def _format(self) -> Format:
        is_cloth = self.kind.currentData() == Kind.CLOTH
        return Format(self.format.currentData()) if is_cloth else Format.PDF

    def _lay_out(self) -> None:
        browse = QPushButton(_("Choose…"))
        browse.setAutoDefault(False)
        browse.clicked.connect(self._browse_for_profile)
        self._profile_row = _side_by_side(self.cmyk_profile, browse)
        self.width_cm.setAccessibleName(_("Width in centimetres"))
        self.width_px.setAccessibleName(_("Width in pixels"))
        self.cmyk_profile.setAccessibleName(_("CMYK profile"))

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        # Qt 5 leaves a gap for a hidden row of a form, so each row is a form of its own.
        forms = [self.finish.rows]
        for label, field in (
            (_("Preset"), self.preset),
            (_("Make"), self.kind),
            (_("Format"), self.format),
            (_("Layout"), self.cloth_layout),
            (_("Width"), _side_by_side(self.width_cm, self.width_px)),
            (_("Resolution"), self.dpi),
            (_("Bleed"), self.bleed_mm),
            (_("Thinnest line"), self.min_line_mm),
            (_("CMYK profile"), self._profile_row),
            (_("Paper"), self.paper),
            (_("Drawing"), self.outline),
            (_("Texture"), self.textured),
        ):
            row = QWidget()
            forms.append(QFormLayout(row))
            forms[-1].setContentsMargins(0, 0, 0, 0)
            forms[-1].addRow(label, field)
            column.addWidget(row)
        column.addWidget(self.finish)
        column.addStretch()
        _align_labels(forms)

    def _connect(self) -> None:
        self.preset.activated.connect(self._apply_preset)
        self.width_cm.valueChanged.connect(partial(self._width_typed, Unit.MM))
        self.width_px.valueChanged.connect(partial(self._width_typed, Unit.PX))
        self.min_line_mm.valueChanged.connect(self._min_line_typed)
        for signal in (
            self.kind.currentIndexChanged,
            self.format.currentIndexChanged,
            self.cloth_layout.currentIndexChanged,
            self.paper.currentIndexChanged,
            self.dpi.valueChanged,
            self.bleed_mm.valueChanged,
            self.outline.toggled,
            self.textured.toggled,
            self.cmyk_profile.textChanged,
            self.finish.changed,
        ):
            signal.connect(self._follow)

    def _fill(self, order: Order) -> None:
        self._filling = True
        _select(self.kind, order.kind)
        _select(self.format, order.format)
        _select(self.paper, order.paper)
        self.outline.setChecked(order.outline)
        self.min_line_mm.setValue(order.min_line_mm or 0)
        self.textured.setChecked(not order.finish.flat)
        self.cmyk_profile.setText(order.cmyk_profile or "")
        self._fill_size(order)

    def _fill_size(self, order: Order) -> None:
        self._filling = True
        _select(self.cloth_layout, order.layout)
        self._unit = order.size.unit
        self.width_cm.setValue(order.size.width_mm / 10)
        self.width_px.setValue(order.size.width)
        self.dpi.setValue(order.size.dpi)
        self.bleed_mm.setValue(order.size.bleed_mm)
        self._filling = False
        self._follow()

    def _apply_preset(self) -> None:
        if preset := PRESETS.get(self.preset.currentData()):
            current = Order(preset.size, layout=self.cloth_layout.currentData())
            self._fill_size(preset.applied(current))

    def _width_typed(self, unit: Unit) -> None:
        if not self._filling:
            self._unit = unit
            self._follow()

    def _min_line_typed(self, width_mm: float) -> None:
        if not self._filling:
            self._min_line_mm = width_mm
            self._follow()

    def _follow(self) -> None:
        """Bring the fields that depend on others up to date."""
        if self._filling:
            return
        self._filling = True
        kind, px_per_cm = Kind(self.kind.currentData()), self.dpi.value() * 10 / MM_PER_INCH
        if self._unit is Unit.MM:
            self.width_px.setValue(self.width_cm.value() * px_per_cm)
        elif px_per_cm:
            self.width_cm.setValue(self.width_px.value() / px_per_cm)
        if self._min_line_mm is None:
            in_pixels = self._format().is_raster and self._unit is Unit.PX
            self.min_line_mm.setValue(usual_min_line_mm(kind, in_pixels))
        _select(self.preset, self._matching_preset())
        self._show_what_applies(kind, self._format())
        self._filling = False
        self.changed.emit()

    def _matching_preset(self) -> str:
        try:
            order = self.order()
        except ValueError:
            return ""
        return next((name for name, each in PRESETS.items() if each.applied(order) == order), "")

    def _show_what_applies(self, kind: Kind, format: Format) -> None:
        has_texture = format.is_raster or kind is Kind.SHEET
        for field, applies in (
            (self.format, kind is Kind.CLOTH),
            (self.dpi, format.is_raster),
            (self.bleed_mm, kind in (Kind.CLOTH, Kind.SEPARATIONS)),
            (self._profile_row, format is Format.TIFF),
            (self.paper, kind in (Kind.WAX, Kind.SHEET)),
            (self.outline, kind is Kind.WAX),
            (self.textured, has_texture),
        ):
            field.parentWidget().setVisible(applies)
        self.width_px.setVisible(format.is_raster)
        self.finish.crackle.setEnabled(has_texture and self.textured.isChecked())

    def _browse_for_profile(self) -> None:
        kinds = _("ICC profiles") + " (*.icc *.icm)"
        path, _kind = QFileDialog.getOpenFileName(
            self, _("CMYK profile"), self.cmyk_profile.text(), kinds
        )
        if path:
            self.cmyk_profile.setText(path)


def _choice(titles: Mapping[Name, str]) -> QComboBox:
    box = QComboBox()
    for name, title in titles.items():
        box.addItem(title, str(name))
    return box


def _select(box: QComboBox, name: str) -> None:
    box.setCurrentIndex(max(0, box.findData(str(name))))


def _number(most: float, suffix: str, decimals: int = 0, step: float = 1) -> QDoubleSpinBox:
    box = QDoubleSpinBox()
    box.setDecimals(decimals)
    box.setMaximum(most)
    box.setSingleStep(step)
    box.setSuffix(suffix)
    return box


def _side_by_side(*fields: QWidget) -> QWidget:
    row = QWidget()
    line = QHBoxLayout(row)
    line.setContentsMargins(0, 0, 0, 0)
    for field in fields:
        line.addWidget(field)
    return row


def _align_labels(forms: list[QFormLayout]) -> None:
    labels = [
        item.widget()
        for form in forms
        for row in range(form.rowCount())
        if (item := form.itemAt(row, QFormLayout.LabelRole))
    ]
    widest = max(label.sizeHint().width() for label in labels)
    for label in labels:
        label.setMinimumWidth(widest)

"""The export dialog's fields, which together make an `Order`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from app.gui.widgets.finish_picker import FinishPicker
from app.gui.widgets.quantity import QuantityField
from patterns.errors import InputError
from patterns.export.lines import usual_min_line_mm
from patterns.export.order import PRESETS, Format, Kind, Order, Paper, is_tile
from patterns.export.size import Size, Unit
from patterns.language import _
from patterns.layouts import LAYOUTS
from patterns.typed import MM_PER_INCH

Name = TypeVar("Name", bound=str)


class OrderForm(QWidget):
    changed = pyqtSignal()

    def __init__(self, order: Order) -> None:
        super().__init__()
        self._unit = order.size.unit
        self._min_line_is_own = order.min_line_mm is not None
        self._is_tile = is_tile(order.layout)
        self.hem_mm = order.size.bleed_mm
        """The bleed of a cloth with edges, which is put aside while the layout is a tile."""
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
        self.width_cm = QuantityField("cm", _("Width in centimetres"))
        self.width_px = QuantityField("px", _("Width in pixels"))
        self.dpi = QuantityField("dpi", _("Resolution"))
        self.bleed_mm = QuantityField("mm", _("Bleed"))
        self.min_line_mm = QuantityField("mm", _("Thinnest line"))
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
        # Windows puts quotes round a copied path.
        profile = self.cmyk_profile.text().strip().strip('"') if format is Format.TIFF else ""
        return Order(
            self._size(),
            format,
            self.cloth_layout.currentData(),
            replace(self.finish.finish, flat=not self.textured.isChecked()),
            Kind(self.kind.currentData()),
            profile or None,
            Paper(self.paper.currentData()),
            self.outline.isChecked(),
            self.min_line_mm.value() if self._min_line_is_own else None,
        )

    @property
    def cloth_format(self) -> Format:
        """Papers are always PDF, and leave this as it was."""
        return Format(self.format.currentData())

    def set_format(self, format: Format) -> None:
        if self.kind.currentData() == Kind.CLOTH:
            _select(self.format, format)

    def _size(self) -> Size:
        unit = self._unit if self._format().is_raster else Unit.MM
        width = (self.width_px if unit is Unit.PX else self.width_cm).value()
        return Size(width, unit, round(self.dpi.value()), self.bleed_mm.value())

    def _format(self) -> Format:
        is_cloth = self.kind.currentData() == Kind.CLOTH
        return self.cloth_format if is_cloth else Format.PDF

    def _lay_out(self) -> None:
        browse = QPushButton(_("Choose…"))
        browse.setAutoDefault(False)
        browse.clicked.connect(self._browse_for_profile)
        self._profile_row = _side_by_side(self.cmyk_profile, browse)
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
        self.width_cm.textEdited.connect(partial(self._width_typed, Unit.MM))
        self.width_px.textEdited.connect(partial(self._width_typed, Unit.PX))
        self.min_line_mm.textEdited.connect(self._min_line_typed)
        self.bleed_mm.textEdited.connect(self._bleed_typed)
        self.cloth_layout.currentIndexChanged.connect(self._layout_chosen)
        for signal in (
            self.kind.currentIndexChanged,
            self.format.currentIndexChanged,
            self.paper.currentIndexChanged,
            self.dpi.textEdited,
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
        self.min_line_mm.set_value(order.min_line_mm or 0)
        self.textured.setChecked(not order.finish.flat)
        self.cmyk_profile.setText(order.cmyk_profile or "")
        self._fill_size(order)

    def _fill_size(self, order: Order) -> None:
        self._filling = True
        _select(self.cloth_layout, order.layout)
        self._unit = order.size.unit
        self._is_tile = is_tile(order.layout)
        self.width_cm.set_value(order.size.width_mm)
        self.width_px.set_value(order.size.width)
        self.dpi.set_value(order.size.dpi)
        if order.size.bleed_mm or not self._is_tile:
            self.hem_mm = order.size.bleed_mm
        self.bleed_mm.set_value(0 if self._is_tile else self.hem_mm)
        self._filling = False
        self._follow()

    def _apply_preset(self) -> None:
        if preset := PRESETS.get(self.preset.currentData()):
            current = Order(preset.size, layout=self.cloth_layout.currentData())
            self._fill_size(preset.applied(current))

    def _width_typed(self, unit: Unit) -> None:
        self._unit = unit
        self._follow()

    def _min_line_typed(self) -> None:
        self._min_line_is_own = True
        self._follow()

    def _bleed_typed(self) -> None:
        if not self._is_tile:
            with suppress(InputError):
                self.hem_mm = max(self.bleed_mm.value(), 0)
        self._follow()

    def _layout_chosen(self) -> None:
        was_tile, self._is_tile = self._is_tile, is_tile(self.cloth_layout.currentData())
        if self._is_tile != was_tile:
            self.bleed_mm.set_value(0 if self._is_tile else self.hem_mm)
        self._follow()

    def _follow(self) -> None:
        """Bring the fields that depend on others up to date."""
        if self._filling:
            return
        self._filling = True
        kind = Kind(self.kind.currentData())
        with suppress(InputError):  # The dialog reports it.
            px_per_mm = self.dpi.value() / MM_PER_INCH
            if self._unit is Unit.MM:
                self.width_px.set_value(self.width_cm.value() * px_per_mm)
            elif px_per_mm:
                self.width_cm.set_value(self.width_px.value() / px_per_mm)
        if not self._min_line_is_own:
            in_pixels = self._format().is_raster and self._unit is Unit.PX
            self.min_line_mm.set_value(usual_min_line_mm(kind, in_pixels))
        _select(self.preset, self._matching_preset())
        self._show_what_applies(kind, self._format())
        self._filling = False
        self.changed.emit()

    def _matching_preset(self) -> str:
        try:
            order = self.order()
        except InputError:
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

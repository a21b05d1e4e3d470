"""The export dialog's fields, which together make an `Order`."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from app.gui.dialogs.export.destination import text_of
from app.gui.dialogs.export.inks import InkFields, with_remembered
from app.gui.dialogs.export.size_fields import SizeFields
from app.gui.widgets.controls import dialog_button, flush
from app.gui.widgets.finish_picker import FinishPicker
from app.gui.widgets.forms import choice, select, side_by_side
from app.gui.widgets.quantity import QuantityField
from patterns.errors import InputError
from patterns.export.lines import usual_min_line_mm
from patterns.export.order import Format, Kind, Order, Paper
from patterns.export.presets import PRESETS, Preset, preset_of
from patterns.export.size import PRINT_DPI, Size, Unit
from patterns.layouts import LAYOUTS, Cut, Detail, Layout
from patterns.products import Product
from patterns.system.language import _


class OrderForm(QWidget):
    changed = pyqtSignal()

    def __init__(self, order: Order, kept_layouts: Sequence[Layout]) -> None:
        """Start from `order`. `kept_layouts` are the pieces' own, and the first is previewed."""
        super().__init__()
        self._kept = kept_layouts
        self._product: Product | None = None
        """The product that was picked. It outlasts a change of size, but not one of layout."""
        self._min_line_is_own = order.min_line_mm is not None
        self._wraps = order.layout.wraps_x
        self.hem_mm = order.size.bleed_mm
        """The bleed of a cloth with edges, which is put aside while the layout repeats."""
        self._filling = False

        presets = {name: preset.label for name, preset in PRESETS.items()}
        self.preset = choice({"": _("Custom")} | presets)
        self.kind = choice(
            {
                Kind.CLOTH: _("Print file"),
                Kind.WAX: _("Wax drawing, full size"),
                Kind.SEPARATIONS: _("Separations, one for each dye bath"),
                Kind.SHEET: _("Design sheet"),
            }
        )
        self.format = choice(
            {format: format.name for format in Format} | {Format.TIFF: _("TIFF, which can be CMYK")}
        )
        layouts = {name: each.title.local for name, each in LAYOUTS.items()}
        self.cloth_layout = choice(layouts | {"square": _("Square or rectangle")})
        self.detail = choice(
            {Detail.FULL: _("Full detail"), Detail.SMALL: _("Simpler"), Detail.TINY: _("Simplest")}
        )
        self.detail.setAccessibleName(_("Detail"))
        self.detail.setToolTip(_("A simpler drawing keeps a small product's lines wide enough."))
        self.framed = QCheckBox(_("Framed, not cut from its repeat"))
        self.sides = sides = SizeFields(self)
        self.width_cm, self.width_px, self.dpi = sides.width_cm, sides.width_px, sides.dpi
        self.across = QuantityField("", _("Repeats across"))
        self.down = QuantityField("", _("Repeats down"))
        self.bleed_mm = QuantityField("mm", _("Bleed"))
        self.bleed_mm.setToolTip(_("The allowance for a hem or a seam, added on every side."))
        self.min_line_mm = QuantityField("mm", _("Thinnest line"))
        self.min_line_mm.setToolTip(_("Laran warns you if the fine lines would be thinner."))
        self.paper = choice({paper: paper.title() for paper in Paper})
        self.outline = QCheckBox(_("Outlines only, to save ink"))
        self.textured = QCheckBox(_("Weave, dye clouds and crackle"))
        self.bare_cloth = QCheckBox(_("No ink on undyed cloth, for natural fabric"))
        self.for_cutter = QCheckBox(_("For a cutter: no clones, no overlaps"))
        self.inks = InkFields(with_remembered(order.inks), columns=1)
        self.finish = FinishPicker(order.finish)
        self.cmyk_profile = QLineEdit()
        self.cmyk_profile.setPlaceholderText(_("None: stay in sRGB"))
        self.cmyk_profile.setClearButtonEnabled(True)
        self._lay_out()
        self._fill(order)
        self._connect()

    def order(self) -> Order:
        """Return the order that the fields describe. Raises InputError if they name no size."""
        format = self._format()
        profile = text_of(self.cmyk_profile) if format is Format.TIFF else ""
        return Order(
            self._size(),
            format,
            self._layout(),
            replace(self.finish.finish, flat=not self.textured.isChecked()),
            Kind(self.kind.currentData()),
            profile or None,
            Paper(self.paper.currentData()),
            self.outline.isChecked(),
            self.min_line_mm.value() if self._min_line_is_own else None,
            self.bare_cloth.isChecked() and self.kind.currentData() == Kind.CLOTH,
            self.for_cutter.isChecked() and format is Format.SVG,
            self.inks.inks,
        )

    def order_for(self, kept: Layout) -> Order:
        """Return the order for a piece: in its own layout, unless the person asked for another."""
        order, first = self.order(), self._kept[0]
        if kept == first:
            return order
        if self._product:
            shape = Preset.of(self._product).suited(kept) if self._wraps else self._shape()
            return replace(order, layout=self._cut(shape, kept))
        if order.layout != first:
            return order
        size = replace(order.size, bleed_mm=0 if kept.wraps_x else self.hem_mm, repeats=(1, 1))
        return replace(order, layout=kept, size=size)

    @property
    def cloth_format(self) -> Format:
        """Return the format chosen for print files, even while a workshop PDF is selected."""
        return Format(self.format.currentData())

    def set_format(self, format: Format) -> None:
        if self.kind.currentData() == Kind.CLOTH:
            select(self.format, format)

    def set_resolution(self, format: Format, dpi: int) -> None:
        """Change the format and the dpi, and keep the size in centimetres."""
        order = self.order()
        size = replace(order.size, width=order.size.width_mm, unit=Unit.MM, dpi=dpi)
        self.set_format(format)
        self._fill_size(replace(order, size=size))

    def _size(self) -> Size:
        unit = self.sides.unit if self._format().is_raster else Unit.MM
        layout = self._named_layout()
        across = round(self.across.value()) if layout.wraps_x else 1
        down = round(self.down.value()) if layout.wraps_y else 1
        dpi, bleed_mm = round(self._read(self.dpi, PRINT_DPI)), self._read(self.bleed_mm, 0)
        return Size(self.sides.width(unit), unit, dpi, bleed_mm, (across, down))

    def _read(self, field: QuantityField, usual: float) -> float:
        """Return a field's value, or `usual` if it is hidden and holds a mistake."""
        with nullcontext() if field.isVisibleTo(self) else suppress(InputError):
            return field.value()
        return usual

    def _named_layout(self) -> Layout:
        return LAYOUTS[self.cloth_layout.currentData()]

    def _layout(self) -> Layout:
        shape, kept = self._shape(), self._kept[0]
        return kept if shape == replace(kept, cut=None) else self._cut(shape, kept)

    def _cut(self, shape: Layout, kept: Layout) -> Layout:
        """Return `shape`, cut from the piece's repeat if a product is to be made of that."""
        is_framed = self.framed.isChecked() and not (shape.wraps_x or kept.coordinate)
        return shape if is_framed else replace(shape, cut=self._cut_from(kept))

    def _cut_from(self, kept: Layout) -> Cut | None:
        return self._product.layout_for(kept).cut if self._product and kept.wraps_x else None

    def _shape(self) -> Layout:
        layout = self._named_layout()
        if layout.wraps_x:
            # A coordinate is a repeat, and stays itself for as long as one is asked for.
            kept = self._kept[0]
            return kept if kept.coordinate and layout.name == kept.name else layout
        return Layout(layout.name, self.sides.aspect(), Detail(self.detail.currentData()))

    def _format(self) -> Format:
        is_cloth = self.kind.currentData() == Kind.CLOTH
        return self.cloth_format if is_cloth else Format.PDF

    def _lay_out(self) -> None:
        browse = dialog_button(_("Choose…"))
        browse.clicked.connect(self._browse_for_profile)
        self._profile_row = side_by_side(self.cmyk_profile, browse)
        self._pixels_row = side_by_side(self.width_px, QLabel("×"), self.sides.height_px)
        self._repeats_row = side_by_side(self.across, QLabel("×"), self.down)
        self.cmyk_profile.setAccessibleName(_("CMYK profile"))

        column = flush(QVBoxLayout(self))
        # Qt 5 leaves a gap for a hidden row of a form, so each row is a form of its own.
        forms = [self.finish.rows]
        for label, field in (
            (_("Product"), self.preset),
            (" ", self.framed),
            (_("Make"), self.kind),
            (_("Format"), self.format),
            (_("Layout"), side_by_side(self.cloth_layout, self.detail)),
            (_("Size"), side_by_side(self.width_cm, QLabel("×"), self.sides.height_cm)),
            (_("Pixels"), self._pixels_row),
            (_("Repeats"), self._repeats_row),
            (_("Resolution"), self.dpi),
            (_("Bleed"), self.bleed_mm),
            (_("Thinnest line"), self.min_line_mm),
            (_("CMYK profile"), self._profile_row),
            (_("Paper"), self.paper),
            (_("Drawing"), self.outline),
            (_("Texture"), self.textured),
            (" ", self.bare_cloth),
            (" ", self.for_cutter),
            (_("Ink references"), self.inks),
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
        self.min_line_mm.textEdited.connect(self._min_line_typed)
        self.bleed_mm.textEdited.connect(self._bleed_typed)
        self.cloth_layout.currentIndexChanged.connect(self._layout_chosen)
        for signal in (
            self.kind.currentIndexChanged,
            self.format.currentIndexChanged,
            self.paper.currentIndexChanged,
            self.detail.currentIndexChanged,
            self.sides.edited,
            self.across.textEdited,
            self.down.textEdited,
            self.framed.toggled,
            self.outline.toggled,
            self.textured.toggled,
            self.bare_cloth.toggled,
            self.for_cutter.toggled,
            self.inks.edited,
            self.cmyk_profile.textChanged,
            self.finish.changed,
        ):
            signal.connect(self._follow)

    def _fill(self, order: Order) -> None:
        self._filling = True
        select(self.kind, order.kind)
        select(self.format, order.format)
        select(self.paper, order.paper)
        self.outline.setChecked(order.outline)
        self.min_line_mm.set_value(order.min_line_mm or 0)
        self.textured.setChecked(not order.finish.flat)
        self.cmyk_profile.setText(order.cmyk_profile or "")
        self._fill_size(order)

    def _fill_size(self, order: Order) -> None:
        self._filling = True
        layout, size = order.layout, order.size
        select(self.cloth_layout, layout.name)
        select(self.detail, layout.detail)
        self.sides.fill(size, layout)
        self.across.set_value(size.repeats[0])
        self.down.set_value(size.repeats[1])
        self._wraps = layout.wraps_x
        if not self._wraps:
            self.hem_mm = size.bleed_mm
        self.bleed_mm.set_value(0 if order.is_tile else size.bleed_mm)
        self._filling = False
        self._follow()

    def _apply_preset(self) -> None:
        if preset := PRESETS.get(self.preset.currentData()):
            layout = self._named_layout()
            with suppress(InputError):
                layout = self._shape()
            if preset.layout:
                self._product = preset.product
                layout = layout if layout.wraps_y else self._kept[0]
            self._fill_size(preset.applied(Order(preset.size, layout=layout)))

    def _min_line_typed(self) -> None:
        self._min_line_is_own = True
        self._follow()

    def _bleed_typed(self) -> None:
        if not self._wraps:
            with suppress(InputError):
                self.hem_mm = max(self.bleed_mm.value(), 0)
        self._follow()

    def _layout_chosen(self) -> None:
        layout = self._named_layout()
        wrapped, self._wraps = self._wraps, layout.wraps_x
        if self._wraps or wrapped:
            if not self._filling:
                self._product = None
            self.bleed_mm.set_value(0 if self._wraps else self.hem_mm)
        self.sides.follow_layout(layout)

    def _follow(self) -> None:
        """Bring the fields that depend on others up to date."""
        if self._filling:
            return
        self._filling = True
        kind = Kind(self.kind.currentData())
        if not self._min_line_is_own:
            in_pixels = self._format().is_raster and self.sides.unit is Unit.PX
            self.min_line_mm.set_value(usual_min_line_mm(kind, in_pixels))
        select(self.preset, self._matching_preset())
        self._show_what_applies(kind, self._format())
        self._filling = False
        self.changed.emit()

    def _matching_preset(self) -> str:
        with suppress(InputError):
            return preset_of(self.order())
        return ""

    def _show_what_applies(self, kind: Kind, format: Format) -> None:
        self.inks.show_palettes([self.finish.finish.palette])
        framable = [each for each in self._kept if not each.coordinate]
        has_texture = format.is_raster or kind is Kind.SHEET
        for field, applies in (
            (self.framed, not self._wraps and any(map(self._cut_from, framable))),
            (self.format, kind is Kind.CLOTH),
            (self._pixels_row, format.is_raster),
            (self._repeats_row, self._wraps),
            (self.dpi, format.is_raster),
            (self.bleed_mm, kind in (Kind.CLOTH, Kind.SEPARATIONS)),
            (self._profile_row, format is Format.TIFF),
            (self.paper, kind in (Kind.WAX, Kind.SHEET)),
            (self.outline, kind is Kind.WAX),
            (self.textured, has_texture),
            (self.bare_cloth, kind is Kind.CLOTH),
            (self.for_cutter, format is Format.SVG),
            (self.inks, kind in (Kind.SEPARATIONS, Kind.SHEET)),
        ):
            field.parentWidget().setVisible(applies)
        all_are_cut = all(map(self._cut_from, self._kept)) and not self.framed.isChecked()
        self.detail.setVisible(not (self._wraps or all_are_cut))
        self.down.setEnabled(self._named_layout().wraps_y)
        self.finish.crackle.setEnabled(has_texture and self.textured.isChecked())

    def _browse_for_profile(self) -> None:
        kinds = _("ICC profiles") + " (*.icc *.icm)"
        path, _kind = QFileDialog.getOpenFileName(
            self, _("CMYK profile"), self.cmyk_profile.text(), kinds
        )
        if path:
            self.cmyk_profile.setText(path)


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

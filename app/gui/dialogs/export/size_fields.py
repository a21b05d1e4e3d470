"""A cloth's width and height, in centimetres and in pixels, kept in step with one another."""

from contextlib import suppress
from functools import partial

from PyQt5.QtCore import QObject, pyqtSignal

from app.gui.widgets.quantity import QuantityField
from patterns.errors import InputError
from patterns.export.size import Size, Unit, check_proportions
from patterns.layouts import Layout
from patterns.system.language import _
from patterns.system.typed import MM_PER_INCH


class SizeFields(QObject):
    """The fields for a size. The height keeps its proportion to the width until one is typed."""

    edited = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.unit = Unit.MM
        """The unit last typed in. The other follows from the resolution."""
        self._aspect = 1.0
        """The framed cloth's width over its height."""
        self._fixed_aspect: float | None = None
        """The width over the height of a layout that sets its own."""
        self._height_is_own = False
        self.width_cm = QuantityField("cm", _("Width in centimetres"), takes_sides=True)
        self.height_cm = QuantityField("cm", _("Height in centimetres"))
        self.width_px = QuantityField("px", _("Width in pixels"), takes_sides=True)
        self.height_px = QuantityField("px", _("Height in pixels"))
        self.dpi = QuantityField("dpi", _("Resolution"))
        self._sides = {
            Unit.MM: (self.width_cm, self.height_cm),
            Unit.PX: (self.width_px, self.height_px),
        }
        for unit, (width, height) in self._sides.items():
            width.textEdited.connect(partial(self._typed, unit, False))
            height.textEdited.connect(partial(self._typed, unit, True))
        self.dpi.textEdited.connect(self._follow)

    def width(self, unit: Unit) -> float:
        """Return the width. Raises InputError if it cannot be read, or the layout cannot fit it."""
        width, height = self._sides[unit][0].sides()
        if self._fixed_aspect and height is not None:
            check_proportions(self._fixed_aspect, width, height)
        return width

    def aspect(self) -> float:
        if self._fixed_aspect:
            return self._fixed_aspect
        if not self._height_is_own:
            return self._aspect
        height = self._sides[self.unit][1].value()
        return self.width(self.unit) / height if height else 0

    def fill(self, size: Size, layout: Layout) -> None:
        self.unit, self._height_is_own = size.unit, False
        self._sides[size.unit][0].set_value(size.width)
        self.dpi.set_value(size.dpi)
        if layout.name == "square":
            self._aspect = layout.aspect
        self.follow_layout(layout)

    def follow_layout(self, layout: Layout) -> None:
        with suppress(InputError):
            if not self._fixed_aspect and self._height_is_own:
                self._aspect = Layout(aspect=self.aspect()).aspect
        self._height_is_own = False
        self._fixed_aspect = None if layout.name == "square" else layout.aspect
        for width, height in self._sides.values():
            if self._fixed_aspect:
                width.show_as_read()
            width.takes_sides = self._fixed_aspect is None
            height.setEnabled(self._fixed_aspect is None)
        self._typed(self.unit, is_height=False)

    def _typed(self, unit: Unit, is_height: bool) -> None:
        self.unit = unit
        self._height_is_own |= is_height
        width, height = self._sides[unit]
        with suppress(InputError):
            # Both at once, as in 180 × 70.
            second = None if is_height or self._fixed_aspect else width.sides()[1]
            if second is not None:
                height.set_value(second)
                self._height_is_own = True
        self._follow()

    def _follow(self) -> None:
        with suppress(InputError, ZeroDivisionError):  # The dialog reports what is wrong.
            width = self.width(self.unit)
            height = width / self.aspect()
            if not self._height_is_own:
                self._sides[self.unit][1].set_value(height)
            px_per_mm = self.dpi.value() / MM_PER_INCH
            other, scale = (
                (Unit.PX, px_per_mm) if self.unit is Unit.MM else (Unit.MM, 1 / px_per_mm)
            )
            for field, side in zip(self._sides[other], (width, height), strict=True):
                field.set_value(side * scale)
        self.edited.emit()

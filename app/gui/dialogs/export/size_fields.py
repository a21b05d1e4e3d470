"""A cloth's width and height, in centimetres and in pixels, kept in step with one another."""

from contextlib import suppress
from functools import partial

from PyQt5.QtCore import QObject, pyqtSignal

from app.gui.widgets.quantity import QuantityField
from patterns.errors import InputError
from patterns.export.size import Size, Unit
from patterns.layouts import Layout
from patterns.system.language import _
from patterns.system.typed import MM_PER_INCH


class SizeFields(QObject):
    """The height follows the width, in the same proportions, until the person types one."""

    edited = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.unit = Unit.MM
        """The one last typed in. The other follows from the resolution."""
        self._aspect = 1.0
        """Of the framed cloth."""
        self._fixed_aspect: float | None = None
        """Of any other layout."""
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
        """Like `aspect`, it raises InputError if what was typed cannot be read."""
        return self._sides[unit][0].sides()[0]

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
        for _width, height in self._sides.values():
            height.setEnabled(self._fixed_aspect is None)
        self._follow()

    def _typed(self, unit: Unit, is_height: bool) -> None:
        self.unit = unit
        self._height_is_own |= is_height
        width, height = self._sides[unit]
        with suppress(InputError):
            # Both at once, as in 180 × 70.
            if not is_height and not self._fixed_aspect and (second := width.sides()[1]):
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

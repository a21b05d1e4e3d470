"""A field for a length or a count. A spin box would drop what it does not expect, unseen."""

from contextlib import suppress

from PyQt5.QtWidgets import QLineEdit

from patterns.errors import InputError
from patterns.system.language import _
from patterns.system.typed import (
    MM_PER_UNIT,
    typed_count,
    typed_counts,
    typed_length_mm,
    typed_sides_mm,
)


class QuantityField(QLineEdit):
    """A line edit for a length or a count, which shows how it was read once it is left.

    `unit` is mm, cm, px, dpi, or empty for a plain count. Lengths are set and read in mm.
    """

    def __init__(self, unit: str, name: str, *, takes_sides: bool = False) -> None:
        super().__init__()
        self._unit = unit
        self.takes_sides = takes_sides
        """Whether another field takes over a second side. If not, it stays here, to be seen."""
        self.setAccessibleName(name)
        self.editingFinished.connect(self.show_as_read)

    def value(self) -> float:
        """Return the typed length or count. Raises InputError if the text is not one."""
        if self._unit in MM_PER_UNIT:
            return typed_length_mm(self.text(), self._unit)
        return typed_count(self.text(), self._unit)

    def sides(self) -> tuple[float, float | None]:
        """Return the one or two typed sides, as in 180 × 70. Raises InputError like `value`."""
        if self._unit in MM_PER_UNIT:
            return typed_sides_mm(self.text(), self._unit)
        return typed_counts(self.text(), self._unit)

    def set_value(self, value: float) -> None:
        suffixes = {"mm": _(" mm"), "cm": _(" cm"), "px": _(" px"), "dpi": _(" dpi"), "": ""}
        scale = MM_PER_UNIT.get(self._unit)
        number = f"{value / scale:.3f}".rstrip("0").rstrip(".") if scale else f"{value:.0f}"
        self.setText(number + suffixes[self._unit])

    def show_as_read(self) -> None:
        with suppress(InputError):
            self.set_value(self.sides()[0] if self.takes_sides else self.value())

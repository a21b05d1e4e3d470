"""Which pixels of which grid are being painted."""

from dataclasses import dataclass, replace
from math import ceil, floor
from typing import Self

from PyQt5.QtGui import QTransform

from patterns.geometry.placed import Drawing

RESAMPLING_REACH = 2.5
"""In cells: two for the bicubic filter, and half for a shift."""


def picture_height(drawing: Drawing, width_px: int) -> int:
    return max(1, round(width_px * drawing.height / drawing.width))


@dataclass(frozen=True)
class View:
    """A rectangle of pixels, on a grid that covers the cloth in whole columns and rows.

    Whole numbers are what lets a repeat meet itself. The rectangle may reach past the cloth.
    """

    cloth_width: float
    cloth_height: float
    columns: int
    rows: int
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def whole(cls, drawing: Drawing, width_px: int) -> Self:
        height_px = picture_height(drawing, width_px)
        return cls(drawing.width, drawing.height, width_px, height_px, 0, 0, width_px, height_px)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def pixels_per_unit(self) -> float:
        return self.columns / self.cloth_width

    @property
    def from_cloth(self) -> QTransform:
        """The transform from cloth units to this rectangle's pixels."""
        across, down = self.pixels_per_unit, self.rows / self.cloth_height
        return QTransform(
            across, 0, 0, -down, self.columns / 2 - self.left, self.rows / 2 - self.top
        )

    def part(self, left: int, top: int, width: int, height: int) -> Self:
        return replace(self, left=left, top=top, width=width, height=height)

    def regridded(self, cell_width: float, cell_height: float, margin: float = 0) -> Self:
        """Return this place on a grid of other cells, with enough around it to be `resampled`.

        The cells and the further `margin` are in cloth units.
        """
        columns = max(1, round(self.cloth_width / cell_width))
        rows = max(1, round(self.cloth_height / cell_height))
        left, width = _cover(self.left, self.width, columns / self.columns, margin / cell_width)
        top, height = _cover(self.top, self.height, rows / self.rows, margin / cell_height)
        return replace(self, columns=columns, rows=rows).part(left, top, width, height)


def _cover(start: int, length: int, ratio: float, margin: float) -> tuple[int, int]:
    reach = RESAMPLING_REACH * max(1, ratio) + margin
    first = floor(start * ratio - reach)
    return first, ceil((start + length) * ratio + reach) - first

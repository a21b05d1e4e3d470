"""How large a cloth is made, in millimetres and in pixels."""

from dataclasses import dataclass
from gettext import gettext as _
from typing import Self

from patterns.placed import Drawing
from patterns.render.view import View

MM_PER_INCH = 25.4
PRINT_DPI = 300
MIN_DPI, MAX_DPI = 10, 9600
MIN_SIDE_PX, MAX_SIDE_PX = 16, 32_000


@dataclass(frozen=True)
class Size:
    width_mm: float
    """The height follows from the layout."""
    dpi: float = PRINT_DPI

    def __post_init__(self) -> None:
        if not MIN_DPI <= self.dpi <= MAX_DPI:
            message = _("A resolution of {dpi:g} dpi is out of range. Use {least} to {most}.")
            raise ValueError(message.format(dpi=self.dpi, least=MIN_DPI, most=MAX_DPI))
        if not 0 < self.width_mm < 1e9:
            message = _("A cloth cannot be {width:g} mm wide. Give its width, such as 900 mm.")
            raise ValueError(message.format(width=self.width_mm))

    @classmethod
    def of_pixels(cls, width_px: int, dpi: float = PRINT_DPI) -> Self:
        _check_side(width_px)
        inch = cls(MM_PER_INCH, dpi)
        return cls(width_px / inch.dpi * MM_PER_INCH, dpi)

    def height_mm(self, drawing: Drawing) -> float:
        return self.width_mm * drawing.height / drawing.width

    def view(self, drawing: Drawing) -> View:
        """The pixels of a picture. Raises ValueError if they are too many or too few."""
        view = View.whole(drawing, round(self.width_mm / MM_PER_INCH * self.dpi))
        _check_side(view.columns)
        _check_side(max(view.size))
        return view


def _check_side(side_px: int) -> None:
    if not MIN_SIDE_PX <= side_px <= MAX_SIDE_PX:
        message = _(
            "A picture has {least} to {most:,} pixels a side, and this one would have {side:,}. "
            "Change the size or the dpi."
        )
        raise ValueError(message.format(side=side_px, least=MIN_SIDE_PX, most=MAX_SIDE_PX))

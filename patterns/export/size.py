"""How large a cloth is made, in millimetres and in pixels."""

from dataclasses import dataclass
from enum import StrEnum
from math import isclose, prod

from patterns.errors import InputError
from patterns.geometry.placed import Drawing
from patterns.layouts import Layout
from patterns.render.view import View
from patterns.system.language import _
from patterns.system.typed import MM_PER_INCH

PRINT_DPI = 300
MIN_DPI, MAX_DPI = 10, 9600
MIN_SIDE_PX, MAX_SIDE_PX = 16, 32_000
MIN_SIDE_MM, MAX_SIDE_MM = 10, 5000
"""The limits of a vector file's sides. PDF readers stop at 200 inches."""
MAX_BLEED_MM = 200
MAX_REPEATS = 100


class Unit(StrEnum):
    MM = "mm"
    PX = "px"


@dataclass(frozen=True)
class Size:
    width: float
    """The width of the finished cloth, or of one repeat. The height follows from the layout."""
    unit: Unit = Unit.MM
    dpi: int = PRINT_DPI
    bleed_mm: float = 0
    """The margin that is added on every side."""
    repeats: tuple[int, int] = (1, 1)
    """Whole tiles across and down, for a length of yardage."""

    def __post_init__(self) -> None:
        if not MIN_DPI <= self.dpi <= MAX_DPI:
            message = _("A resolution of {dpi} dpi is out of range. Use {least} to {most}.")
            raise InputError(message.format(dpi=self.dpi, least=MIN_DPI, most=MAX_DPI))
        if not 0 < self.width < 1e15:
            message = _("A cloth cannot be {width} {unit} wide. Try a width such as 900.")
            raise InputError(message.format(width=self.width, unit=self.unit))
        if not 0 <= self.bleed_mm <= min(MAX_BLEED_MM, self.width_mm):
            message = _("A bleed of {bleed:g} mm is out of range at this size. Use 0 to {most:g}.")
            most = min(MAX_BLEED_MM, int(self.width_mm))
            raise InputError(message.format(bleed=self.bleed_mm, most=most))
        if min(self.repeats) < 1 or prod(self.repeats) > MAX_REPEATS:
            message = _("A length has from 1 to {most} repeats in all, such as 3x2.")
            raise InputError(message.format(most=MAX_REPEATS))

    @property
    def width_mm(self) -> float:
        return self.width if self.unit is Unit.MM else self.width / self.dpi * MM_PER_INCH

    def mm_per_unit(self, drawing: Drawing) -> float:
        return self.width_mm / drawing.width

    def cloth_mm(self, layout: Layout) -> tuple[float, float]:
        across, down = self.repeats
        return across * self.width_mm, down * self.width_mm / layout.aspect

    def page_mm(self, layout: Layout) -> tuple[float, float]:
        """Return the width and height of the cloth with its bleed."""
        width, height = self.cloth_mm(layout)
        return width + 2 * self.bleed_mm, height + 2 * self.bleed_mm

    @property
    def bleed_px(self) -> int:
        return self._px(self.bleed_mm)

    def pixels(self, layout: Layout) -> tuple[int, int]:
        """Return the width and height in pixels of the cloth with its bleed."""
        (columns, rows), (across, down) = self._grid(layout), self.repeats
        return across * columns + 2 * self.bleed_px, down * rows + 2 * self.bleed_px

    def view(self, drawing: Drawing, layout: Layout) -> View:
        corner = -self.bleed_px, -self.bleed_px
        return View(
            drawing.width, drawing.height, *self._grid(layout), *corner, *self.pixels(layout)
        )

    def check_pixels(self, layout: Layout) -> None:
        message = _(
            "A picture has {least} to {most:,} pixels a side, and this one would have {side:,}. "
            "Change the size or the dpi."
        )
        for side in (self._px(self.width_mm), *self.pixels(layout)):
            if not MIN_SIDE_PX <= side <= MAX_SIDE_PX:
                raise InputError(message.format(side=side, least=MIN_SIDE_PX, most=MAX_SIDE_PX))

    def check_millimetres(self, layout: Layout) -> None:
        message = _(
            "A drawing is {least} to {most:,} mm a side, and this one would be {side:,.0f}. "
            "Change the size."
        )
        for side in (self.width_mm, max(self.page_mm(layout))):
            if not MIN_SIDE_MM <= side <= MAX_SIDE_MM:
                raise InputError(message.format(side=side, least=MIN_SIDE_MM, most=MAX_SIDE_MM))

    def _grid(self, layout: Layout) -> tuple[int, int]:
        """Return the columns and rows of the finished cloth, or of one repeat."""
        return self._px(self.width_mm), max(1, self._px(self.width_mm / layout.aspect))

    def _px(self, length_mm: float) -> int:
        return round(length_mm / MM_PER_INCH * self.dpi)


def check_proportions(aspect: float, width: float, height: float) -> None:
    """Raise InputError unless the two sides suit a layout that fixes its own `aspect`."""
    if not isclose(width, aspect * height, rel_tol=1e-3):
        raise InputError(_("This layout has its own proportions. Give a width alone."))


def in_file_name(width_mm: float, height_mm: float) -> str:
    return "x".join(f"{round(side / 10, 1):g}" for side in (width_mm, height_mm)) + "cm"


def in_centimetres(width_mm: float, height_mm: float) -> str:
    width, height = (round(side / 10, 1) for side in (width_mm, height_mm))
    return _("{width:g} × {height:g} cm").format(width=width, height=height)

"""How large a cloth is made, in millimetres and in pixels."""

from dataclasses import dataclass
from enum import StrEnum

from patterns.errors import InputError
from patterns.language import _
from patterns.placed import Drawing
from patterns.render.view import View
from patterns.typed import MM_PER_INCH

PRINT_DPI = 300
MIN_DPI, MAX_DPI = 10, 9600
MIN_SIDE_PX, MAX_SIDE_PX = 16, 32_000
MIN_SIDE_MM, MAX_SIDE_MM = 10, 5000
"""For vector files. PDF readers stop at 200 inches."""
MAX_BLEED_MM = 200


class Unit(StrEnum):
    MM = "mm"
    PX = "px"


@dataclass(frozen=True)
class Size:
    width: float
    """Of the finished cloth, or of one repeat. The height follows from the layout."""
    unit: Unit = Unit.MM
    dpi: int = PRINT_DPI
    bleed_mm: float = 0
    """Added on every side."""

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

    @property
    def width_mm(self) -> float:
        return self.width if self.unit is Unit.MM else self.width / self.dpi * MM_PER_INCH

    def mm_per_unit(self, drawing: Drawing) -> float:
        return self.width_mm / drawing.width

    def cloth_mm(self, drawing: Drawing) -> tuple[float, float]:
        return self.width_mm, drawing.height * self.mm_per_unit(drawing)

    def page_mm(self, drawing: Drawing) -> tuple[float, float]:
        """The cloth with its bleed."""
        width, height = self.cloth_mm(drawing)
        return width + 2 * self.bleed_mm, height + 2 * self.bleed_mm

    def view(self, drawing: Drawing) -> View:
        """The pixels of the cloth with its bleed."""
        cloth, bleed = View.whole(drawing, self._px(self.width_mm)), self._px(self.bleed_mm)
        return cloth.part(-bleed, -bleed, cloth.width + 2 * bleed, cloth.height + 2 * bleed)

    def check_pixels(self, drawing: Drawing) -> None:
        view = self.view(drawing)
        message = _(
            "A picture has {least} to {most:,} pixels a side, and this one would have {side:,}. "
            "Change the size or the dpi."
        )
        for side in (view.columns, *view.size):
            if not MIN_SIDE_PX <= side <= MAX_SIDE_PX:
                raise InputError(message.format(side=side, least=MIN_SIDE_PX, most=MAX_SIDE_PX))

    def check_millimetres(self, drawing: Drawing) -> None:
        message = _(
            "A drawing is {least} to {most:,} mm a side, and this one would be {side:,.0f}. "
            "Change the size."
        )
        for side in (self.width_mm, max(self.page_mm(drawing))):
            if not MIN_SIDE_MM <= side <= MAX_SIDE_MM:
                raise InputError(message.format(side=side, least=MIN_SIDE_MM, most=MAX_SIDE_MM))

    def _px(self, length_mm: float) -> int:
        return round(length_mm / MM_PER_INCH * self.dpi)


def in_centimetres(width_mm: float, height_mm: float) -> str:
    width, height = (round(side / 10, 1) for side in (width_mm, height_mm))
    return _("{width:g} × {height:g} cm").format(width=width, height=height)

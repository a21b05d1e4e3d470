"""The shape of a cloth: a framed rectangle, a disc, the tile of a repeat, or a cut of one."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from patterns.coordinates import Coordinate, Kind
from patterns.errors import InputError
from patterns.genes import Composition
from patterns.system.language import Bilingual, _

LONGEST = 4
"""A framed cloth is at most this many times as long as it is wide."""
WAXED_LINE_MM = 0.7
WAXED_GAP_MM = 0.4
"""Hot wax creeps a little to each side of a line, and may bridge a narrower gap."""
GAP_PER_LINE = WAXED_GAP_MM / WAXED_LINE_MM
BOLDEST_LINE = 2
"""In cloth units. Fine lines that were widened any further would run together."""
LEAST_REPEAT_MM, MOST_REPEAT_MM = 30, 10_000
MOST_TILES = 100

_TITLES = {
    "square": Bilingual("Square", "方巾"),
    "round": Bilingual("Round", "圆形"),
    "repeat": Bilingual("Repeat", "四方连续"),
    "half-drop": Bilingual("Half-drop repeat", "跳接四方连续"),
    "runner": Bilingual("Runner", "二方连续"),
}
_TILES = {"repeat": (1005, 1005), "half-drop": (1210, 1210), "runner": (1260, 640)}
_COORDINATE_UNITS = 720
COORDINATE_MM = 450
"""The width that a coordinate's tile is drawn for."""
_ROUND_RELATIVES = {
    Composition.DIAMOND: Composition.MEDALLION,
    Composition.BANNER: Composition.DRUM,
}


class Detail(StrEnum):
    """How much a cloth holds. A small product has less, so that its lines can still be made."""

    FULL = "full"
    """A square is 1000 units across."""
    SMALL = "small"
    """800 units, with fewer bands: a tote. A fan has 620, and fewer figures."""
    TINY = "tiny"
    """280 units, the sun's centre and an edging: a coaster."""


_UNITS = {Detail.FULL: 1000, Detail.SMALL: 800, Detail.TINY: 280}
_FAN = 620
_CUSHION_MM, _RUNNER_MM, _TOTE_MM, _FAN_MM, _COASTER_MM = 450, 320, 380, 240, 100
"""Their shorter sides."""
_HANGING_MM = 865
"""The side of a square with its area, which is a little less than a scarf's."""
_NARROWING = {Detail.FULL: 0.25, Detail.SMALL: 0, Detail.TINY: 0}


@dataclass(frozen=True)
class Cut:
    """The repeat that a cloth is cut from. Raises InputError if there can be no such repeat."""

    tile: "Layout"
    repeat_mm: float
    """The width of one tile."""
    width_mm: float
    """The width of the cloth."""

    def __post_init__(self) -> None:
        if not self.tile.wraps_x or self.tile.cut:
            raise InputError(_("Only a repeat or a runner has repeats. Choose such a layout."))
        if not (LEAST_REPEAT_MM <= self.repeat_mm <= MOST_REPEAT_MM and self.width_mm > 0):
            message = _("A repeat is from {least} to {most} cm wide. Change its size.")
            raise InputError(message.format(least=LEAST_REPEAT_MM // 10, most=MOST_REPEAT_MM // 10))

    @property
    def across(self) -> float:
        """How many tiles span the cloth."""
        return self.width_mm / self.repeat_mm

    @property
    def finest_line(self) -> float:
        """In the tile's units, the line that wax can just make at this size."""
        return min(WAXED_LINE_MM * self.tile.size[0] / self.repeat_mm, BOLDEST_LINE)


@dataclass(frozen=True)
class Layout:
    """A cloth's shape and level of detail. Raises InputError if it is unknown, or too long."""

    name: str = "square"
    """`square` is any framed rectangle."""
    aspect: float = 1
    """Width over height. Only a framed rectangle has a choice, and any other sets its own."""
    detail: Detail = Detail.FULL
    """Repeats and runners have only the one."""
    cut: Cut | None = None
    """If it is given, the cloth has no frame: it is covered with this repeat."""
    coordinate: Coordinate | None = None
    """If it is given, this is a `repeat` that shows a coordinate of the design."""

    def __post_init__(self) -> None:
        if self.name not in _TITLES:
            message = _("There is no layout called “{name}”. Use one of: {names}.")
            raise InputError(message.format(name=self.name[:40], names=", ".join(_TITLES)))
        if self.coordinate and (self.name != "repeat" or self.cut):
            raise InputError(_("A coordinate is a repeat. Leave out the layout."))
        if self.wraps_x:
            object.__setattr__(self, "detail", Detail.FULL)
        if self.name != "square":
            width, height = _TILES.get(self.name, (1, 1))
            object.__setattr__(self, "aspect", width / height)
        elif not 1 / LONGEST <= self.aspect <= LONGEST:
            raise InputError(
                _(
                    "A framed cloth can be up to four times as long as it is wide. "
                    "For a longer one, use a runner or a repeat."
                )
            )
        if cut := self.cut:
            if self.wraps_x and (cut.across < 0.999 or abs(cut.across - round(cut.across)) > 0.01):
                raise InputError(_("A cloth that repeats holds a whole number of repeats."))
            if cut.across**2 * cut.tile.aspect / self.aspect > MOST_TILES:
                message = _("A product holds up to {most} repeats. Make the repeat larger.")
                raise InputError(message.format(most=MOST_TILES))

    @property
    def wraps_x(self) -> bool:
        return self.wraps_y or self.name == "runner"

    @property
    def wraps_y(self) -> bool:
        return self.name in ("repeat", "half-drop")

    @property
    def is_coordinate(self) -> bool:
        """Whether it is a coordinate's tile, or is cut from one."""
        return (self.cut.tile if self.cut else self).coordinate is not None

    @property
    def round(self) -> bool:
        return self.name == "round"

    @property
    def oblong(self) -> bool:
        """Whether it is a framed rectangle that is not square."""
        return self.name == "square" and self.aspect != 1

    @property
    def title(self) -> Bilingual:
        if self.cut:
            return self.cut.tile.title
        if self.coordinate:
            return self.coordinate.title
        return Bilingual("Rectangle", "长方形") if self.oblong else _TITLES[self.name]

    @property
    def text(self) -> str:
        """Its name as `layout_named` reads it, such as `round`, `18x7` or `19x21 small`."""
        if cut := self.cut:
            width, repeat = (f"{mm:.10g}mm" for mm in (cut.width_mm, cut.repeat_mm))
            return f"{replace(self, cut=None).text} {width} from {cut.tile.text} {repeat}"
        if self.coordinate:
            return self.coordinate.text
        ratio = Fraction(self.aspect).limit_denominator()
        shape = f"{ratio.numerator}x{ratio.denominator}" if self.oblong else self.name
        return shape if self.detail is Detail.FULL else f"{shape} {self.detail}"

    @property
    def size(self) -> tuple[float, float]:
        """Its width and height in cloth units. A longer cloth is narrower, but has more area."""
        if self.coordinate:
            return _COORDINATE_UNITS, _COORDINATE_UNITS
        if self.wraps_x:
            return _TILES[self.name]
        if self.round and self.detail is Detail.SMALL:
            return _FAN, _FAN
        longer = max(self.aspect, 1 / self.aspect)
        short = _UNITS[self.detail] / longer ** _NARROWING[self.detail]
        return (short * longer, short) if self.aspect > 1 else (short, short * longer)

    @property
    def finest_line(self) -> float:
        """The finest line that wax can make at the cloth's usual size, in cloth units."""
        width, height = self.size
        if self.coordinate:
            return WAXED_LINE_MM * width / COORDINATE_MM
        if self.name == "runner":
            return WAXED_LINE_MM * height / _RUNNER_MM
        if self.detail is Detail.SMALL:
            return WAXED_LINE_MM * min(width, height) / (_FAN_MM if self.round else _TOTE_MM)
        return WAXED_LINE_MM * float((width * height) ** 0.5) / _HANGING_MM

    @property
    def finest_line_when_small(self) -> float:
        """The same for the smallest product of this shape, such as a cushion for a square."""
        if self.name == "runner" or self.detail is Detail.SMALL:
            return self.finest_line
        side_mm = _COASTER_MM if self.detail is Detail.TINY else _CUSHION_MM
        return WAXED_LINE_MM * min(self.size) / side_mm

    def round_relative(self, composition: Composition) -> Composition | None:
        """Returns the composition that a round cloth shows in place of this one, if any.

        The smallest cloths show neither.
        """
        shown = self.shown(composition)
        return None if shown is composition or self.detail is Detail.TINY else shown

    def shown(self, composition: Composition) -> Composition:
        """Returns the composition that is drawn: on a round cloth, the nearest round one."""
        if self.cut or not self.round:
            return composition
        return _ROUND_RELATIVES.get(composition, composition)


LAYOUTS = {name: Layout(name) for name in _TITLES}


def coordinate_layout(coordinate: Coordinate) -> Layout:
    """Returns the layout of one seamless tile of a coordinate."""
    return Layout("repeat", coordinate=coordinate)


@lru_cache(maxsize=64)
def layout_named(text: str | Layout) -> Layout:
    """Returns one of `LAYOUTS`, a rectangle such as `180x70`, or a coordinate such as `ditsy-2`.

    Raises InputError for anything else.
    """
    if isinstance(text, Layout):
        return text
    mm = r"(\d{1,9}(?:\.\d{1,9})?)mm"
    if cut := re.fullmatch(rf"(\S+(?: \w+)?) {mm} from (\S+) {mm}", text):
        shape, width_mm, tile, repeat_mm = cut.groups()
        return replace(
            layout_named(shape), cut=Cut(layout_named(tile), float(repeat_mm), float(width_mm))
        )
    if text.partition("-")[0] in list(Kind):
        return coordinate_layout(Coordinate.named(text))
    shape, _space, detail = text.rpartition(" ")
    if " " not in shape and shape and detail in list(Detail):
        return replace(layout_named(shape), detail=Detail(detail))
    number = r"\s*(\d{1,9}(?:\.\d{1,9})?)\s*"
    if sides := re.fullmatch(f"{number}[xX×*:]{number}", unicodedata.normalize("NFKC", text)):
        width, height = map(Fraction, sides.groups())
        return Layout(aspect=float(width / height) if height else 0)
    return Layout(text)

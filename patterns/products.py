"""The things that a cloth is made into. They are the export presets too."""

from dataclasses import dataclass, replace
from math import sqrt
from typing import Self

from patterns.errors import InputError
from patterns.layouts import COORDINATE_MM, Cut, Detail, Layout
from patterns.system.language import Bilingual, _

TINY_UNDER_MM, SMALL_UNDER_MM = 160, 400
"""The widths under which a product is drawn more simply, so that its lines can be waxed."""
LEAST_MM, MOST_MM = 30, 4900

FINEST_UNIT_MM = 0.375
"""The smallest that a repeat is made unasked. Its lines, emboldened, can still be waxed."""
BAND_MM = 500
"""About how high each of a stack of bands is."""


def _detail_for(narrowest_mm: float) -> Detail:
    if narrowest_mm < TINY_UNDER_MM:
        return Detail.TINY
    return Detail.SMALL if narrowest_mm < SMALL_UNDER_MM else Detail.FULL


@dataclass(frozen=True)
class Product:
    """A thing made of cloth, at one size. Raises InputError if it cannot be made at that size."""

    name: str
    title: Bilingual
    width_mm: float
    height_mm: float
    """The finished height, without the allowance. For yardage, both sides are one repeat's."""
    allowance_mm: float
    """What its maker turns into a hem or a seam, on every side."""
    layout_name: str = "square"
    shown_as: str = ""
    """The name of the product that it looks like, if not its own."""
    dpi: int | None = None
    """The resolution of its pictures, if its printer allows only one."""

    def __post_init__(self) -> None:
        if not all(LEAST_MM <= side <= MOST_MM for side in (self.width_mm, self.height_mm)):
            message = _("Each side of a product is from {least} to {most} cm. Change the size.")
            raise InputError(message.format(least=LEAST_MM // 10, most=MOST_MM // 10))
        if self.layout.aspect == 1 and self.width_mm != self.height_mm:
            message = _("{product} is as high as it is wide. Give its width alone.")
            raise InputError(message.format(product=self.title.local))

    @property
    def layout(self) -> Layout:
        layout = Layout(self.layout_name, self.width_mm / self.height_mm)
        if layout.wraps_x:
            return layout
        return replace(layout, detail=_detail_for(min(self.width_mm, self.height_mm)))

    def layout_for(self, tile: Layout, repeat_mm: float | None = None) -> Layout:
        """Returns the layout of this product when it is cut from a repeat or a runner's band.

        `repeat_mm` is the width of one tile. A runner and yardage must meet themselves, so they
        take the nearest that fits a whole number of times, and a tile of their own kind as it is.
        Raises InputError if `tile` does not repeat, or `repeat_mm` is out of range.
        """
        own, width_mm = self.layout, round(self.made_width_mm / self.repeats, 3)
        if own.wraps_x and (tile.wraps_x, tile.wraps_y) == (True, own.wraps_y):
            return tile
        if repeat_mm is None:
            repeat_mm = width_mm if own.wraps_x else self._usual_repeat_mm(tile)
        cut = Cut(tile, round(repeat_mm, 3), width_mm)
        if own.wraps_x:
            cut = replace(cut, repeat_mm=round(width_mm / max(1, round(cut.across)), 3))
        return replace(own, cut=cut)

    def _usual_repeat_mm(self, tile: Layout) -> float:
        """Returns a width of tile that shows the pattern well, in lines that wax can make."""
        if tile.coordinate:
            return COORDINATE_MM
        if tile.wraps_y:
            # About one tile's worth of pattern, and more on what is larger than a scarf.
            side = sqrt(self.width_mm * self.height_mm)
            unit_mm = min(side, max(1000, side / 2)) / 1000
            return round(max(unit_mm, FINEST_UNIT_MM) * tile.size[0], -1)
        # An odd number of bands, so that one of them runs through the middle.
        stacked = self.height_mm > max(1.2 * BAND_MM, self.width_mm / 1.5)
        bands = max(3, 2 * int(self.height_mm / BAND_MM / 2) + 1) if stacked else 1
        return max(self.height_mm / bands * tile.aspect, FINEST_UNIT_MM * tile.size[0])

    @property
    def repeats(self) -> int:
        """Return the whole repeats that come nearest to a runner's length, or 1 for any other."""
        return max(1, round(self.width_mm / self.height_mm / self.layout.aspect))

    @property
    def made_width_mm(self) -> float:
        if self.layout.wraps_x:
            return self.repeats * self.height_mm * self.layout.aspect
        return self.width_mm

    @property
    def size_cm(self) -> str:
        """Return the size as text, as it will be made: a runner's is that of whole repeats."""
        width, height = (round(side / 10, 1) for side in (self.made_width_mm, self.height_mm))
        return f"Ø {width:g}" if self.layout.round else f"{width:g} × {height:g}"

    @property
    def label(self) -> str:
        return _("{product}, {size}").format(product=self.title.local, size=self.size_cm + _(" cm"))

    @property
    def thing(self) -> str:
        """The name of the thing that its mock-up shows."""
        return self.shown_as or self.name

    def looking_like(self, other: "Product") -> Self:
        """Return a product of this name that has the other's shape, title and mock-up."""
        return replace(
            self,
            title=other.title,
            width_mm=other.width_mm,
            height_mm=other.height_mm,
            allowance_mm=other.allowance_mm,
            layout_name=other.layout_name,
            shown_as=other.name,
        )

    def resized(self, width_mm: float, height_mm: float | None = None) -> Self:
        """Return the product at another size, in the same proportions if no height is given."""
        if height_mm is None:
            height_mm = width_mm * (self.height_mm / self.width_mm)
        return replace(self, width_mm=width_mm, height_mm=height_mm)


PRODUCTS = {
    product.name: product
    for product in (
        Product("scarf", Bilingual("Scarf", "方巾"), 900, 900, 15),
        Product("stole", Bilingual("Stole", "披肩"), 1800, 700, 15),
        Product("cushion", Bilingual("Cushion", "靠垫"), 450, 450, 15),
        Product("tote", Bilingual("Tote", "手提袋"), 380, 420, 15),
        Product("hanging", Bilingual("Hanging", "壁挂"), 500, 1500, 30),
        Product("quilt", Bilingual("Quilt", "被面"), 1500, 2000, 25),
        Product("fan", Bilingual("Fan", "团扇"), 240, 240, 10, "round"),
        Product("coaster", Bilingual("Coaster", "杯垫"), 100, 100, 6, "round"),
        Product("runner", Bilingual("Runner", "桌旗"), 1890, 320, 15, "runner"),
        # The printer steps this tile along the bolt, so it must meet itself.
        Product("yardage", Bilingual("Yardage", "匹料"), 450, 450, 0, "repeat"),
    )
}
OWN = Product("own", Bilingual("Own size", "自定尺寸"), 600, 400, 15)
"""A hemmed rectangle, for whatever else the person makes."""
# That service reads every upload as 150 ppi, whatever the file says.
SPOONFLOWER = replace(
    PRODUCTS["yardage"].resized(457.2), name="spoonflower", shown_as="yardage", dpi=150
)
EVERY_PRODUCT = PRODUCTS | {each.name: each for each in (OWN, SPOONFLOWER)}


def product_named(name: str) -> Product:
    if product := EVERY_PRODUCT.get(name):
        return product
    message = _("“{name}” is not a product. Use {names}, or a size such as 60x40cm.")
    raise InputError(message.format(name=name[:40], names=", ".join(PRODUCTS)))

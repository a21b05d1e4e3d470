"""The things that a cloth is made into. They are the export presets too."""

from dataclasses import dataclass, replace
from typing import Self

from patterns.errors import InputError
from patterns.layouts import Detail, Layout
from patterns.system.language import Bilingual, _

TINY_UNDER_MM, SMALL_UNDER_MM = 160, 400
"""On a narrower product, the next fuller drawing has lines too fine to wax."""
LEAST_MM, MOST_MM = 30, 4900


def _detail_for(narrowest_mm: float) -> Detail:
    if narrowest_mm < TINY_UNDER_MM:
        return Detail.TINY
    return Detail.SMALL if narrowest_mm < SMALL_UNDER_MM else Detail.FULL


@dataclass(frozen=True)
class Product:
    """Raises InputError if it cannot be made at this size."""

    name: str
    title: Bilingual
    width_mm: float
    height_mm: float
    """Finished, without the allowance. Of yardage, these are the sides of one repeat."""
    allowance_mm: float
    """What its maker turns into a hem or a seam, on every side."""
    layout_name: str = "square"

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

    @property
    def repeats(self) -> int:
        """A runner is as many whole repeats as come nearest to its length."""
        return max(1, round(self.width_mm / self.height_mm / self.layout.aspect))

    @property
    def made_width_mm(self) -> float:
        if self.layout.wraps_x:
            return self.repeats * self.height_mm * self.layout.aspect
        return self.width_mm

    @property
    def size_cm(self) -> str:
        """As it will be made: a runner's length is that of whole repeats."""
        width, height = (round(side / 10, 1) for side in (self.made_width_mm, self.height_mm))
        return f"Ø {width:g}" if self.layout.round else f"{width:g} × {height:g}"

    @property
    def label(self) -> str:
        return _("{product}, {size}").format(product=self.title.local, size=self.size_cm + _(" cm"))

    def resized(self, width_mm: float, height_mm: float | None = None) -> Self:
        """With no height, it keeps its proportions."""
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


def product_named(name: str) -> Product:
    if product := (PRODUCTS | {OWN.name: OWN}).get(name):
        return product
    message = _("“{name}” is not a product. Use {names}, or a size such as 60x40cm.")
    raise InputError(message.format(name=name[:40], names=", ".join(PRODUCTS)))

"""Sizes for common jobs: every product, and two that are no product."""

from dataclasses import replace
from typing import NamedTuple, Self

from patterns.export.order import Order
from patterns.export.size import Size, Unit, in_centimetres
from patterns.language import Bilingual, _
from patterns.layouts import LAYOUTS, Layout
from patterns.products import PRODUCTS, Product


class Preset(NamedTuple):
    title: Bilingual
    size: Size
    layout: Layout | None = None
    """None if any will do."""
    product: Product | None = None

    @classmethod
    def of(cls, product: Product) -> Self:
        layout, repeats = product.layout, product.repeats
        width = product.made_width_mm / repeats
        size = Size(width, bleed_mm=product.allowance_mm, repeats=(repeats, 1))
        return cls(product.title, size, layout, product)

    @property
    def label(self) -> str:
        if self.product is None:
            return self.title.local
        return _("{product}, {size}").format(product=self.title.local, size=size_of(self.product))

    def suited(self, layout: Layout) -> Layout:
        """Its own layout, but yardage is as good in a half-drop as in a straight repeat."""
        return (
            layout
            if self.layout is None or (self.layout.wraps_y and layout.wraps_y)
            else self.layout
        )

    def applied(self, order: Order) -> Order:
        return replace(order, size=self.size, layout=self.suited(order.layout))


def size_of(product: Product) -> str:
    """As it will be made: a runner's length is that of whole repeats."""
    if product.layout.round:
        return f"Ø {product.width_mm / 10:g}" + _(" cm")
    return in_centimetres(product.made_width_mm, product.height_mm)


PRESETS = {name: Preset.of(product) for name, product in PRODUCTS.items()} | {
    # That service reads every upload as 150 ppi, whatever the file says.
    "spoonflower": Preset(
        Bilingual("Spoonflower tile", "Spoonflower 循环单元"),
        Size(457.2, dpi=150),
        LAYOUTS["repeat"],
    ),
    "screen": Preset(Bilingual("Screen", "屏幕"), Size(2000, Unit.PX, dpi=96)),
}

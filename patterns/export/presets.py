"""Sizes for common jobs: every product, and two that are no product."""

from dataclasses import replace
from typing import NamedTuple, Self

from patterns.export.naming import dye_word, layout_word, product_words
from patterns.export.order import Order
from patterns.export.size import Size, Unit, in_file_name
from patterns.finish import INDIGO
from patterns.layouts import LAYOUTS, Layout
from patterns.products import PRODUCTS, SPOONFLOWER, Product
from patterns.system.language import Bilingual


class Preset(NamedTuple):
    title: Bilingual
    size: Size
    layout: Layout | None = None
    """The layout that it needs, or None if any will do."""
    product: Product | None = None

    @classmethod
    def of(cls, product: Product) -> Self:
        layout, repeats = product.layout, product.repeats
        width = product.made_width_mm / repeats
        size = Size(width, bleed_mm=product.allowance_mm, repeats=(repeats, 1))
        size = replace(size, dpi=product.dpi or size.dpi)
        return cls(product.title, size, layout, product)

    @property
    def label(self) -> str:
        return self.product.label if self.product else self.title.local

    def suited(self, layout: Layout) -> Layout:
        """Return the layout to use: its own, or `layout` if that serves, as any repeat does."""
        if layout.coordinate:  # It has no framed form, so a product is cut from it.
            return self.product.layout_for(layout) if self.product else layout
        return (
            layout
            if self.layout is None or (self.layout.wraps_y and layout.wraps_y)
            else self.layout
        )

    def applied(self, order: Order) -> Order:
        return replace(order, size=self.size, layout=self.suited(order.layout))


PRESETS = {name: Preset.of(product) for name, product in PRODUCTS.items()} | {
    "spoonflower": Preset(
        Bilingual("Spoonflower tile", "Spoonflower 循环单元"),
        Preset.of(SPOONFLOWER).size,
        LAYOUTS["repeat"],
    ),
    "screen": Preset(Bilingual("Screen picture", "屏幕图片"), Size(2000, Unit.PX, dpi=96)),
}


def preset_of(order: Order) -> str:
    """Return the name of the preset that gives this size and layout, or an empty string."""
    order = replace(order, layout=replace(order.layout, cut=None))
    for name, preset in PRESETS.items():
        if order.layout.coordinate and not (preset.layout is None or preset.layout.wraps_y):
            continue
        usual = preset.applied(order)
        # A scarf is a scarf at any resolution.
        size = replace(usual.size, dpi=order.size.dpi) if preset.product else usual.size
        if replace(usual, size=size) == order:
            return name
    return ""


def stem_with_look(stem: str, order: Order) -> str:
    """Return `stem` with the product or else the shape, and the dye, unless they are usual."""
    layout, size, palette = replace(order.layout, cut=None), order.size, order.finish.palette
    if (name := preset_of(order)) in PRODUCTS:
        words = [product_words(PRODUCTS[name]).local]
        if layout != PRODUCTS[name].layout:
            words.append(layout_word(layout if layout.coordinate else Layout(layout.name)))
    else:
        shape = in_file_name(*size.cloth_mm(layout)) if layout.oblong else layout_word(layout)
        words = [] if layout.text == "square" else shape.split()
        words += [] if size.repeats == (1, 1) else ["{}x{}".format(*size.repeats)]
    words += [layout_word(order.layout.cut.tile)] if order.layout.cut else []
    return "-".join([stem, *words, *([] if palette == INDIGO else [dye_word(palette)])])

"""What a person should hear about an order that can be made, but may disappoint."""

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.lines import thin_line_warning
from patterns.export.lineup import Lineup
from patterns.export.order import Order
from patterns.export.presets import Preset
from patterns.genes import STYLE_GENES
from patterns.layouts import Layout
from patterns.system.language import _
from patterns.system.progress import Progress, unwatched


def warnings(design: Design, order: Order) -> list[str]:
    found = []
    if relative := round_relative_note(design, order.layout):
        found.append(relative)
    if order.bleeds and order.is_tile:
        found.append(
            _("With bleed, this tile does not repeat edge to edge. For yardage, use none.")
        )
    if thin := thin_line_warning(compose(design, order.layout), order):
        found.append(thin)
    return found


def product_warnings(lineup: Lineup, progress: Progress = unwatched) -> list[str]:
    """Return a warning for each ticked product whose lines are too fine to print at its size."""
    message, articles, found = _("{product}: {cause}"), lineup.ticked, []
    for index, article in enumerate(articles):
        progress(index / len(articles))
        order = Order(Preset.of(article.product).size, layout=article.layout)
        if thin := thin_line_warning(compose(article.design, article.layout), order):
            found.append(message.format(product=article.title.local, cause=thin))
    return found


def round_relative_note(design: Design, layout: Layout) -> str | None:
    shown, titles = layout.round_relative(design.style.composition), STYLE_GENES[0].option_titles
    if shown is None:
        return None
    message = _("“{composition}” has no round form, so its nearest relative is used: “{relative}”.")
    return message.format(
        composition=titles[design.style.composition].local, relative=titles[shown].local
    )

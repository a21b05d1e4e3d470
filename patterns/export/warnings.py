"""What a person should hear about an order that can be made, but may disappoint."""

from patterns.export.lines import thin_line_warning
from patterns.export.order import Order
from patterns.language import _
from patterns.placed import Drawing


def warnings(drawing: Drawing, order: Order) -> list[str]:
    found = []
    if order.bleeds and (drawing.wraps_x or drawing.wraps_y):
        found.append(
            _("With bleed, this tile does not repeat edge to edge. For yardage, use none.")
        )
    if thin := thin_line_warning(drawing, order):
        found.append(thin)
    return found

"""The pages of each kind of PDF."""

from PyQt5.QtCore import QRectF

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.documents.separations import separation_pages
from patterns.export.documents.sheet import sheet_page
from patterns.export.documents.wax import wax_pages
from patterns.export.flatten import flattened
from patterns.export.imprint import Imprint
from patterns.export.order import Kind, Order
from patterns.export.page import PrintedPage
from patterns.export.vector import whole_piece
from patterns.system.progress import Progress

PICTURE_PX = 1500


def pages(
    design: Design, order: Order, progress: Progress, picture_px: int = PICTURE_PX
) -> list[PrintedPage]:
    """Return the pages of an order's PDF. `picture_px` is the width of a design sheet's picture."""
    match order.kind:
        case Kind.CLOTH:
            return [_cloth_page(design, order, progress)]
        case Kind.WAX:
            return wax_pages(design, order)
        case Kind.SEPARATIONS:
            return separation_pages(design, order)
        case Kind.SHEET:
            return [sheet_page(design, order, progress, picture_px)]


def _cloth_page(design: Design, order: Order, progress: Progress) -> PrintedPage:
    cloth = compose(design, order.layout)
    box = QRectF(0, 0, *order.size.page_mm(order.layout))
    drawing, palette = whole_piece(cloth, order.size), order.finish.palette
    if order.bare_cloth:
        drawing, palette = flattened(drawing, palette, True, progress)
    imprint = Imprint(drawing, palette, box, has_ground=not order.bare_cloth)
    return PrintedPage(box.width(), box.height(), [imprint], bleed=order.size.bleed_mm)

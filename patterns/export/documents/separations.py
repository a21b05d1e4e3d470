"""One full-size page for each dye bath, on which black is what takes the dye."""

from functools import partial
from itertools import product

from PyQt5.QtCore import QLineF, QPointF, QRectF
from PyQt5.QtGui import QPainter

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.imprint import Imprint
from patterns.export.order import Order
from patterns.export.page import PrintedPage, inset, paint_cross, pen, write
from patterns.export.vector import BLACK, WHITE, has_pale, whole_piece
from patterns.finish import Palette, reference_of
from patterns.system.language import _

BORDER = 30
"""Bare film around the cloth, for the marks and the caption."""
MARK_DISTANCE = 8


def separation_pages(design: Design, order: Order) -> list[PrintedPage]:
    cloth, palette = compose(design, order.layout), order.finish.palette
    drawing = whole_piece(cloth, order.size)
    box = QRectF(BORDER, BORDER, *order.size.page_mm(order.layout))
    # The first bath colours all but the first wax. Only what is still open goes on to full depth.
    baths = [(palette.pale, BLACK)] if has_pale(cloth) else []
    baths.append((palette.dark, WHITE))

    def paint_marks(number: int, dye: str, painter: QPainter) -> None:
        _paint_registration(painter, box, order.size.bleed_mm)
        caption = _("Bath {number} of {count}: {colour}. Black takes the dye.")
        ink = f"{dye} ({reference})" if (reference := reference_of(dye, order.inks)) else dye
        caption = caption.format(number=number, count=len(baths), colour=ink)
        size = min(4.5, (box.width() + BORDER) / (36 + 0.7 * len(reference)))
        line = QRectF(BORDER / 2, box.bottom() + 15, box.width() + BORDER, 2 * size)
        line.moveTop(write(painter, line, caption, size, bold=True))
        write(painter, line, f"{design.code}   {order.describe_size()}", size)

    def page(number: int, dye: str, pale_shapes: str) -> PrintedPage:
        film = Palette(BLACK, pale_shapes, WHITE, BLACK, palette.white_ground)
        return PrintedPage(
            box.width() + 2 * BORDER,
            box.height() + 2 * BORDER,
            [Imprint(drawing, film, box)],
            partial(paint_marks, number, dye),
            bleed=BORDER + order.size.bleed_mm,
            one_ink=True,
        )

    return [page(number, *bath) for number, bath in enumerate(baths, 1)]


def _paint_registration(painter: QPainter, box: QRectF, bleed_mm: float) -> None:
    """Paint crosses at the corners and mid-sides, and crop marks at the finished size."""
    marks, trim = inset(box, -MARK_DISTANCE), inset(box, bleed_mm)
    across = (marks.left(), marks.center().x(), marks.right())
    down = (marks.top(), marks.center().y(), marks.bottom())
    for x, y in product(across, down):
        if QPointF(x, y) != marks.center():
            paint_cross(painter, QPointF(x, y), radius=3)
    near, far = inset(box, -2), inset(box, -MARK_DISTANCE)
    painter.setPen(pen())
    for x in (trim.left(), trim.right()):
        painter.drawLine(QLineF(x, near.top(), x, far.top()))
        painter.drawLine(QLineF(x, near.bottom(), x, far.bottom()))
    for y in (trim.top(), trim.bottom()):
        painter.drawLine(QLineF(near.left(), y, far.left(), y))
        painter.drawLine(QLineF(near.right(), y, far.right(), y))

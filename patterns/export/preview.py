"""A small picture of what an order will give."""

from itertools import product

from PyQt5.QtCore import QRect, QRectF, Qt
from PyQt5.QtGui import QColor, QImage, QPainter, QTransform

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.documents.pages import pages
from patterns.export.imprint import Imprint
from patterns.export.order import Kind, Order
from patterns.export.page import Page, fitted, inset, pen, restoring
from patterns.export.vector import BLACK, WHITE
from patterns.placed import Drawing
from patterns.progress import Progress
from patterns.render import render_picture, render_region
from patterns.render.paths import painting, placed_path
from patterns.render.view import picture_height

REPEATS = 3


def preview(design: Design, order: Order, side_px: int, progress: Progress) -> QImage:
    """A square that is clear around the cloth or the pages."""
    image = QImage(side_px, side_px, QImage.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    drawing = compose(design, order.layout)
    with painting(image) as painter:
        if order.kind is not Kind.CLOTH:
            _paint_pages(painter, pages(design, order, progress, side_px), side_px)
        elif drawing.wraps_y:
            _paint_repeats(painter, drawing, order, QRectF(image.rect()))
        elif drawing.wraps_x:
            _paint_runner(painter, drawing, order, side_px)
        else:
            _paint_single(painter, drawing, order, side_px)
    return image


def _paint_single(painter: QPainter, drawing: Drawing, order: Order, side_px: int) -> None:
    bleed = round(side_px * order.size.bleed_mm / max(order.size.page_mm(drawing)))
    width = side_px - 2 * bleed
    whole = QRect(-bleed, -bleed, side_px, side_px)
    painter.drawImage(0, 0, render_region(drawing, order.shown_finish, width, whole))
    if bleed:
        _paint_trim_line(painter, QRectF(bleed, bleed, width, picture_height(drawing, width)))


def _paint_runner(painter: QPainter, drawing: Drawing, order: Order, side_px: int) -> None:
    """A row of three is too small to judge, so one length is shown large above it."""
    large = render_picture(drawing, order.shown_finish, side_px)
    painter.drawImage(0, 0, large)
    below = QRectF(0, large.height(), side_px, side_px - large.height())
    _paint_repeats(painter, drawing, order, below)


def _paint_repeats(painter: QPainter, drawing: Drawing, order: Order, area: QRectF) -> None:
    """The tile among its neighbours."""
    columns, rows = REPEATS, REPEATS if drawing.wraps_y else 1
    box = fitted(columns * drawing.width, rows * drawing.height, area)
    tile = render_picture(drawing, order.shown_finish, round(box.width()) // columns)
    first = tile.rect().translated(box.topLeft().toPoint())
    for column, row in product(range(columns), range(rows)):
        painter.drawImage(first.translated(column * tile.width(), row * tile.height()), tile)
    middle = first.translated(columns // 2 * tile.width(), rows // 2 * tile.height())
    _paint_trim_line(painter, QRectF(middle))


def _paint_trim_line(painter: QPainter, box: QRectF) -> None:
    for stroke in (pen(BLACK, 2), pen("#ffb347", 2, dashed=True)):
        painter.setPen(stroke)
        painter.drawRect(box)


def _paint_pages(painter: QPainter, document: list[Page], side_px: int) -> None:
    """The first page, and over its corner one from the middle if there are more."""
    shown = [document[index] for index in sorted({0, len(document) // 2})]
    area = inset(QRectF(0, 0, side_px, side_px), 1)
    for index, page in enumerate(shown):
        box = fitted(page.width, page.height, area)
        if len(shown) > 1:
            box.setSize(box.size() * 0.74)
            box.moveTopLeft(area.topLeft())
        if index:
            box.moveBottomRight(area.bottomRight())
        painter.fillRect(box, QColor(WHITE))
        painter.setPen(pen("#808080", 1))
        painter.drawRect(box)
        with restoring(painter):
            painter.translate(box.topLeft())
            painter.scale(box.width() / page.width, box.height() / page.height)
            for imprint in page.imprints:
                _paint_imprint(painter, imprint)
            page.paint_marks(painter)


def _paint_imprint(painter: QPainter, imprint: Imprint) -> None:
    to_page = QTransform(*imprint.to_page)
    with restoring(painter):
        painter.setClipRect(imprint.area)
        painter.fillRect(imprint.area, QColor(imprint.ground))
        for placements, colour, line_width in imprint.coats():
            for path in (placed_path(each, to_page) for each in placements):
                if line_width:
                    painter.strokePath(path, pen(colour, line_width))
                else:
                    painter.fillPath(path, QColor(colour))

"""A small picture of what an order will give."""

from itertools import product

import numpy as np
from PIL import Image
from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QImage, QPainter

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.bleed import with_bleed
from patterns.export.documents.pages import pages
from patterns.export.order import Kind, Order
from patterns.export.page import PrintedPage, fitted, inset, pen, restoring
from patterns.export.strips import painted_block
from patterns.export.vector import BLACK
from patterns.geometry.placed import Drawing
from patterns.render import cut_out, qt_image
from patterns.render.paths import painting
from patterns.render.view import View
from patterns.system.progress import Progress

REPEATS = 3
CHEQUER_PX = 6


def preview(design: Design, order: Order, side_px: int, progress: Progress) -> QImage:
    """Return a square picture of what the order gives, clear around the cloth or the pages."""
    image = QImage(side_px, side_px, QImage.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    drawing, area = compose(design, order.layout), QRectF(image.rect())
    with painting(image) as painter:
        if order.kind is not Kind.CLOTH:
            _paint_pages(painter, pages(design, order, progress, side_px), side_px)
        elif not order.is_tile:
            _paint_piece(painter, with_bleed(drawing, order.size), order, area)
        elif drawing.wraps_y:
            _paint_repeats(painter, drawing, order, area)
        else:
            _paint_runner(painter, drawing, order, side_px)
    return image


def _picture(drawing: Drawing, order: Order, view: View, bleed_px: int = 0) -> QImage:
    """Paint a view of the cloth. Where it is left bare, a chequer shows."""
    picture = painted_block(drawing, order, view)
    if order.bare_cloth:
        rows, columns = np.indices((view.height, view.width)) // CHEQUER_PX
        chequer = Image.fromarray(np.where((rows + columns) % 2, 215, 255).astype(np.uint8))
        picture = Image.alpha_composite(chequer.convert("RGBA"), picture).convert("RGB")
    return qt_image(cut_out(picture, drawing, view, bleed_px))


def _paint_piece(painter: QPainter, drawing: Drawing, order: Order, area: QRectF) -> None:
    """Paint the file in small, with a line where its bleed begins."""
    size, page_mm = order.size, order.size.page_mm(order.layout)
    px_per_mm = (area.width() - 1) / max(page_mm)
    bleed, tile_px = int(size.bleed_mm * px_per_mm), max(2, int(size.width_mm * px_per_mm))
    tile, (across, down) = View.whole(drawing, tile_px), size.repeats
    view = tile.part(
        -bleed, -bleed, across * tile.width + 2 * bleed, down * tile.height + 2 * bleed
    )
    picture = _picture(drawing, order, view, bleed)
    box = picture.rect()
    box.moveCenter(area.toRect().center())
    painter.drawImage(box, picture)
    if bleed:
        _paint_trim_line(painter, inset(QRectF(box), bleed), drawing.round)


def _paint_runner(painter: QPainter, drawing: Drawing, order: Order, side_px: int) -> None:
    """Paint one repeat of a runner large, above a row of three."""
    large = _picture(drawing, order, View.whole(drawing, side_px))
    painter.drawImage(0, 0, large)
    below = QRectF(0, large.height(), side_px, side_px - large.height())
    _paint_repeats(painter, drawing, order, below)


def _paint_repeats(painter: QPainter, drawing: Drawing, order: Order, area: QRectF) -> None:
    """Paint the tile among its neighbours."""
    columns, rows = REPEATS, REPEATS if drawing.wraps_y else 1
    box = fitted(columns * drawing.width, rows * drawing.height, area)
    tile = _picture(drawing, order, View.whole(drawing, round(box.width()) // columns))
    first = tile.rect().translated(box.topLeft().toPoint())
    for column, row in product(range(columns), range(rows)):
        painter.drawImage(first.translated(column * tile.width(), row * tile.height()), tile)
    middle = first.translated(columns // 2 * tile.width(), rows // 2 * tile.height())
    _paint_trim_line(painter, QRectF(middle))


def _paint_trim_line(painter: QPainter, box: QRectF, is_round: bool = False) -> None:
    for stroke in (pen(BLACK, 2), pen("#ffb347", 2, dashed=True)):
        painter.setPen(stroke)
        (painter.drawEllipse if is_round else painter.drawRect)(box)


def _paint_pages(painter: QPainter, document: list[PrintedPage], side_px: int) -> None:
    """Paint the first page, and over its corner one from the middle if there are more."""
    shown = [document[index] for index in sorted({0, len(document) // 2})]
    area = inset(QRectF(0, 0, side_px, side_px), 1)
    for index, page in enumerate(shown):
        box = fitted(page.width, page.height, area)
        if len(shown) > 1:
            box.setSize(box.size() * 0.74)
            box.moveTopLeft(area.topLeft())
        if index:
            box.moveBottomRight(area.bottomRight())
        with restoring(painter):
            painter.translate(box.topLeft())
            painter.scale(box.width() / page.width, box.height() / page.height)
            page.paint(painter)
        painter.setPen(pen("#808080", 1))
        painter.drawRect(box)

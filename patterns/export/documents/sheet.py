"""The design sheet: one page that tells a client or a workshop what the cloth is."""

from math import ceil

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QColor, QPainter

from patterns.compose.cloth import compose, swatch
from patterns.design import Design
from patterns.export.imprint import Imprint
from patterns.export.order import Order
from patterns.export.page import RIGHT, Page, fitted, inset, pen, write
from patterns.export.vector import GREY, has_pale
from patterns.finish import Palette, palette_title
from patterns.language import _
from patterns.modules import MODULES
from patterns.placed import Drawing
from patterns.progress import Progress
from patterns.render import qt_image, render_view
from patterns.render.view import View

MARGIN = 16
COLUMNS = 3
ROW_HEIGHT = 16
SWATCH = 13.5
QUIET = "#5c5c5c"


def sheet_page(design: Design, order: Order, progress: Progress, picture_px: int) -> Page:
    drawing = compose(design, order.layout)
    view = View.whole(drawing, picture_px)
    picture = qt_image(render_view(drawing, order.finish, view, progress))
    palette, page = order.finish.palette, inset(QRectF(0, 0, *order.paper.size_mm), MARGIN)
    motifs_top = page.bottom() - ROW_HEIGHT * ceil(len(MODULES) / COLUMNS)
    imprints = [
        Imprint(swatch(motif, module), palette, _cell(page, motifs_top, index)[0])
        for index, (module, motif) in enumerate(zip(MODULES, design.motifs, strict=True))
    ]

    def paint_marks(painter: QPainter) -> None:
        area = QRectF(page)
        size = f"{order.layout.title.local}, {order.describe_size()}"
        write(painter, area.adjusted(0, 5, 0, 0), size, 3.8, RIGHT)
        area.setTop(write(painter, area, _("Batik-style design"), colour=QUIET))
        area.setTop(write(painter, area, design.code, 6.5, bold=True) + 3)
        area.setBottom(motifs_top - 25)
        painter.drawImage(fitted(drawing.width, drawing.height, area), picture)
        _paint_colours(painter, drawing, palette, page, motifs_top - 20)
        _name_motifs(painter, design, page, motifs_top)

    return Page(*order.paper.size_mm, imprints, paint_marks)


def _paint_colours(
    painter: QPainter, drawing: Drawing, palette: Palette, area: QRectF, top: float
) -> None:
    colours = [(palette_title(palette), palette.dark), (_("Undyed cloth"), palette.cloth)]
    if has_pale(drawing):
        colours.insert(1, (_("First dip"), palette.pale))
    for index, (name, colour) in enumerate(colours):
        chip, words = _cell(area, top, index)
        painter.fillRect(chip, QColor(colour))
        painter.setPen(pen(GREY))
        painter.drawRect(chip)
        _paint_caption(painter, words, "sRGB", name, colour)


def _name_motifs(painter: QPainter, design: Design, area: QRectF, top: float) -> None:
    for index, (module, motif) in enumerate(zip(MODULES, design.motifs, strict=True)):
        _chip, words = _cell(area, top, index)
        # A workshop and its client may not share a language, so both names are given.
        names = dict.fromkeys((motif.name.local, motif.name.en, motif.name.zh))
        _paint_caption(painter, words, module.title.local, *names)


def _cell(area: QRectF, top: float, index: int) -> tuple[QRectF, QRectF]:
    """A place in the table: its square, and the first line of text beside it."""
    row, column = divmod(index, COLUMNS)
    width = area.width() / COLUMNS
    chip = QRectF(area.left() + column * width, top + row * ROW_HEIGHT, SWATCH, SWATCH)
    return chip, QRectF(chip.right() + 2.5, chip.top() + 0.6, width - SWATCH - 4, 4)


def _paint_caption(painter: QPainter, line: QRectF, heading: str, *names: str) -> None:
    write(painter, line, heading, 2.6, colour=QUIET)
    for index, name in enumerate(names):
        write(painter, line.translated(0, 3.6 + 4.1 * index), name, 3)

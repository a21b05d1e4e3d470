"""The wax drawing: the cloth at full size, on sheets of office paper that overlap."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import ceil
from string import ascii_uppercase

from PyQt5.QtCore import QLineF, QPointF, QRectF
from PyQt5.QtGui import QColor, QPainter

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.imprint import Imprint
from patterns.export.order import Order
from patterns.export.page import (
    CENTRE,
    MARGIN,
    RIGHT,
    RULER,
    PrintedPage,
    fitted,
    inset,
    paint_cross,
    paint_ruler,
    pen,
    restoring,
    write,
)
from patterns.export.vector import BLACK, GREY, WHITE, has_pale, whole_piece
from patterns.finish import Palette
from patterns.geometry.placed import Drawing
from patterns.render.masks import has_panels
from patterns.system.language import _, ngettext, prose

OVERLAP = 12
FOOTER = 12
HEADER = 42
"""Room above the map, for the title and the instructions."""
OUTLINE = 0.25


@dataclass(frozen=True)
class Tiling:
    """How a cloth is split over sheets: in equal tiles, so that none is a sliver. In mm."""

    paper_width: float
    paper_height: float
    cloth_width: float
    cloth_height: float

    @property
    def columns(self) -> int:
        return _tiles_along(self.cloth_width, self.paper_width - 2 * MARGIN)

    @property
    def rows(self) -> int:
        return _tiles_along(self.cloth_height, self.paper_height - 2 * MARGIN - FOOTER)

    @property
    def places(self) -> list[tuple[int, int]]:
        """Return each tile's row and column, in the order of the pages."""
        return list(product(range(self.rows), range(self.columns)))

    def tile(self, row: int, column: int) -> QRectF:
        """Return the part of the cloth that is on one sheet."""
        across = (self.cloth_width - OVERLAP) / self.columns
        down = (self.cloth_height - OVERLAP) / self.rows
        return QRectF(column * across, row * down, across + OVERLAP, down + OVERLAP)


def _tiles_along(length: float, area: float) -> int:
    return max(1, ceil((length - OVERLAP) / (area - OVERLAP)))


def _label(row: int, column: int) -> str:
    return ascii_uppercase[row % 26] * (1 + row // 26) + str(column + 1)


def wax_pages(design: Design, order: Order) -> list[PrintedPage]:
    """Return a map and then the tiles, on paper turned whichever way takes fewer sheets."""
    drawing = whole_piece(compose(design, order.layout), replace(order.size, bleed_mm=0))
    short, long = order.paper.size_mm
    tiling = min(
        (
            Tiling(*paper, *order.size.cloth_mm(order.layout))
            for paper in ((short, long), (long, short))
        ),
        key=lambda tiling: len(tiling.places),
    )
    sheets = _WaxDrawing(design.code, drawing, order, tiling)
    return [sheets.map_page(), *(sheets.tile_page(*place) for place in tiling.places)]


@dataclass(frozen=True)
class _WaxDrawing:
    code: str
    drawing: Drawing
    order: Order
    tiling: Tiling

    @property
    def _printable(self) -> QRectF:
        return inset(QRectF(0, 0, self.tiling.paper_width, self.tiling.paper_height), MARGIN)

    def map_page(self) -> PrintedPage:
        area = self._printable.adjusted(0, HEADER, 0, -FOOTER)
        box = fitted(self.tiling.cloth_width, self.tiling.cloth_height, area)
        return self._page(box, box, OUTLINE / 2, partial(self._paint_map, box))

    def tile_page(self, row: int, column: int) -> PrintedPage:
        tile = self.tiling.tile(row, column)
        frame = QRectF(self._printable.topLeft(), tile.size())
        cloth = QRectF(0, 0, self.tiling.cloth_width, self.tiling.cloth_height)
        cloth.translate(frame.topLeft() - tile.topLeft())
        return self._page(cloth, frame, OUTLINE, partial(self._paint_tile, row, column, frame))

    def _page(
        self, cloth: QRectF, frame: QRectF, outline: float, paint_marks: Callable[[QPainter], None]
    ) -> PrintedPage:
        palette = Palette(WHITE, GREY, BLACK, BLACK, self.order.finish.palette.white_ground)
        imprint = Imprint(self.drawing, palette, cloth, frame, outline if self.order.outline else 0)

        def paint(painter: QPainter) -> None:
            if self.drawing.round:
                with restoring(painter):
                    painter.setClipRect(frame)
                    painter.setPen(pen(dashed=True))
                    painter.drawEllipse(cloth)
            paint_marks(painter)

        paper = self.tiling.paper_width, self.tiling.paper_height
        return PrintedPage(*paper, [imprint], paint, one_ink=True)

    def _paint_map(self, box: QRectF, painter: QPainter) -> None:
        area, tiling = self._printable, self.tiling
        title = _("Wax drawing {code}").format(code=self.code)
        area.setTop(write(painter, area, title, 6, bold=True) + 1.5)
        for paragraph in self._instructions():
            area.setTop(write(painter, area, paragraph) + 1.2)
        paint_ruler(painter, area.left(), area.bottom() - 8)

        scale = box.width() / tiling.cloth_width
        for row, column in tiling.places:
            tile = tiling.tile(row, column)
            shown = QRectF(box.topLeft() + tile.topLeft() * scale, tile.size() * scale)
            for stroke in (pen(WHITE, 1.1), pen(BLACK, 0.35)):
                painter.setPen(stroke)
                painter.drawRect(shown)
            size = min(4.5, shown.width() / 4)
            tag = QRectF(0, 0, 2.7 * size, 1.4 * size)
            tag.moveCenter(shown.center())
            painter.fillRect(tag, QColor(WHITE))
            write(painter, tag, _label(row, column), size, CENTRE, bold=True)

    def _paint_tile(self, row: int, column: int, frame: QRectF, painter: QPainter) -> None:
        area = self._printable
        painter.setPen(pen(GREY))
        painter.drawRect(frame)
        self._paint_joins(painter, row, column, frame)

        paint_ruler(painter, area.left(), area.bottom() - 8)
        corner = area.adjusted(RULER + 5, area.height() - 10, 0, 0)
        corner.setTop(write(painter, corner, _label(row, column), 5, RIGHT, bold=True))
        write(painter, corner, self.code, 2.6, RIGHT)

    def _paint_joins(self, painter: QPainter, row: int, column: int, frame: QRectF) -> None:
        """Paint crosses down the middle of each overlap, and ticks where it begins."""
        middle, inner, outer = inset(frame, OVERLAP / 2), inset(frame, OVERLAP), inset(frame, -3)
        joins_x = [(middle.left(), inner.left())] if column else []
        joins_x += [(middle.right(), inner.right())] if column < self.tiling.columns - 1 else []
        joins_y = [(middle.top(), inner.top())] if row else []
        joins_y += [(middle.bottom(), inner.bottom())] if row < self.tiling.rows - 1 else []
        crosses = set()
        painter.setPen(pen())
        for x, begins in joins_x:
            crosses |= {(x, y) for y in (middle.top(), frame.center().y(), middle.bottom())}
            painter.drawLine(QLineF(begins, outer.top(), begins, frame.top()))
            painter.drawLine(QLineF(begins, outer.bottom(), begins, frame.bottom()))
        for y, begins in joins_y:
            crosses |= {(x, y) for x in (middle.left(), frame.center().x(), middle.right())}
            painter.drawLine(QLineF(outer.left(), begins, frame.left(), begins))
            painter.drawLine(QLineF(outer.right(), begins, frame.right(), begins))
        for x, y in sorted(crosses):
            paint_cross(painter, QPointF(x, y))

    def _instructions(self) -> list[str]:
        count = len(self.tiling.places)
        size = ngettext("{size}, on {count} sheet.", "{size}, on {count} sheets.", count)
        if not self.order.outline:
            waxing = [_("Black is wax, put on before the first bath.")]
        elif has_panels(self.drawing):
            waxing = [_("Before the first bath, wax all that is lightly tinted.")]
        elif self.order.finish.palette.white_ground:
            waxing = [_("Before the first bath, wax the ground and leave the motifs open.")]
        else:
            waxing = [_("Before the first bath, wax the shapes outlined in black.")]
        if has_pale(self.drawing):
            waxing.append(_("Grey is waxed after the first bath, and stays pale."))
        return [
            size.format(size=self.order.describe_size(), count=count),
            _(
                "Print at actual size (100%) and check the ruler. Cut each sheet along its top and "
                "left frame lines, and lay it on its neighbours so that the crosses meet: sheets "
                "overlap by {overlap} mm."
            ).format(overlap=OVERLAP),
            prose(*waxing),
        ]

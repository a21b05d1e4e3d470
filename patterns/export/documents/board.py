"""What a client is shown: the board of a collection."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from math import ceil

from PyQt5.QtCore import QLineF, QRectF
from PyQt5.QtGui import QColor, QImage, QPainter

from patterns.collection import BoardLanguage, Colourway
from patterns.compose.cloth import compose
from patterns.export.documents.blocks import (
    GAP,
    MARGIN,
    QUIET,
    Block,
    Line,
    Typesetter,
    joined,
    lines_height,
    paged,
    stack_height,
    stacked,
    write_lines,
)
from patterns.export.documents.motif_list import motifs_of
from patterns.export.documents.pictures import PHONE_WIDTH_PX, page_picture
from patterns.export.documents.shelves import Shelves, fitted_alike, gathered, shelved
from patterns.export.lineup import Article, Lineup
from patterns.export.order import Paper
from patterns.export.page import CENTRE, RIGHT, PrintedPage, fitted, inset, pen, write
from patterns.export.vector import GREY, has_pale
from patterns.finish import Finish, InkReferences
from patterns.geometry.placed import Drawing
from patterns.layouts import Detail
from patterns.render.mockups import WALL, extent_mm, mock_up
from patterns.render.paths import painting
from patterns.system.language import Bilingual
from patterns.system.names import printable
from patterns.system.progress import Progress, step

PX_PER_MM = 8
LABEL = 32, 8
"""The width and height left under a product, for its name and size."""
PADDING = 5
SCALE_BAR_MM = 500
LOGO = 42, 14
MOST_NOTE_LINES = 6
SMALL_PRINT_ACROSS = 3
LEAST_WALL = 100
MOST_ON_A_WALL = 16
HERO_WALL = "#ece6da"

COLLECTION = Bilingual("Batik-style collection", "蜡染风格系列")
HERO = Bilingual("Lead design", "主花型")
HERO_ENLARGED = Bilingual("Lead design, shown larger", "主花型（放大展示）")
CLIENT = Bilingual("For", "客户")
PRODUCTS = Bilingual("The products, to scale", "产品（按同一比例）")
SIZES = Bilingual("Sizes and codes", "尺寸与编码")
MOTIFS = Bilingual("The motifs, and what they are said to mean", "纹样及其相传的寓意")
ALLOWANCE = Bilingual("{mm:g} mm allowance", "缝份 {mm:g} mm")
REPEAT = Bilingual("Repeat", "循环")
ONE_REPEAT = Bilingual("The size of one repeat", "单个循环的尺寸")


class Board:
    """A client's board: the range in each colourway, then its sizes and its motifs."""

    def __init__(self, lineup: Lineup, progress: Progress) -> None:
        self._lineup, self._paper = lineup, Paper.A4.size_mm
        self._type = Typesetter(self._paper[0] - 2 * MARGIN, lineup.collection.language)
        self.title = printable(lineup.collection.title) or self._type.versions(COLLECTION)[0]
        self._heading = self._title_block()
        first, *others = lineup.collection.ticked_colourways
        steps = [step(progress, each, len(others) + 2) for each in range(len(others) + 2)]
        self._colourways = [
            self._colourway(first, self._notes(), steps[0]),
            *(self._colourway(each, [], steps[at]) for at, each in enumerate(others, 1)),
        ]
        cloths = [(each.design, each.layout) for each in lineup.ticked]
        motifs = self._type.motifs(motifs_of(cloths), first.palette, True)
        below = [*self._headed(SIZES, list(self._small_print())), *self._headed(MOTIFS, motifs)]
        # The wall gives way a little, if all then fits on one page.
        heading = self._subheading(PRODUCTS)
        height = self._left_under([heading, *below]) - 1
        if height < LEAST_WALL + LABEL[1] * ceil(len(cloths) / 5):
            height = self._left_under([heading]) - 1
        walls = self._to_scale(lineup.finish_in(first), height, steps[-1])
        self._details = [*(joined([heading, wall]) for wall in walls), *below]

    def pages(self) -> list[PrintedPage]:
        pages = [[self._heading, *blocks] for blocks in self._colourways]
        pages += paged(self._details, self._left_under([]))
        return [stacked(blocks, *self._paper) for blocks in pages]

    def picture(self, width_px: int = PHONE_WIDTH_PX) -> QImage:
        """Return the whole board as one long picture, to scroll through."""
        space = Block(GAP, lambda _painter: None)
        sections = ([*blocks, space] for blocks in (*self._colourways, self._details))
        page = stacked([self._heading, *chain.from_iterable(sections)][:-1], self._paper[0])
        return page_picture(page, width_px)

    def _left_under(self, blocks: Sequence[Block]) -> float:
        return self._paper[1] - 2 * MARGIN - stack_height(blocks)

    def _title_block(self) -> Block:
        """Return the studio's line, and under it the title, the client and the date."""
        collection, say, width = self._lineup.collection, self._type.say, self._type.width
        lines = [Line(collection.title, 8.5, bold=True), Line(say(COLLECTION), colour=QUIET)]
        if not collection.title.strip():
            lines = [Line(text, 6, bold=True) for text in self._type.versions(COLLECTION)]
        client = [Line(say(CLIENT), 2.6, QUIET), Line(collection.client, 4.2)]
        aside = [*(client if collection.client.strip() else ()), Line(self._date(), 2.8, QUIET)]
        heights = lines_height(lines, 0.62 * width), lines_height(aside, 0.35 * width)

        logo, mark = QImage.fromData(self._lineup.logo), QRectF()
        if not logo.isNull():
            mark = fitted(logo.width(), logo.height(), QRectF(0, 0, *LOGO))
            mark.moveTopLeft(QRectF().topLeft())
        studio = [Line(collection.studio, 4.2, bold=True)] if collection.studio.strip() else []
        left = mark.width() and mark.width() + 3
        name_height = lines_height(studio, width - left)
        band = max(mark.height(), name_height)
        top = band and band + 6

        def paint(painter: QPainter) -> None:
            if band:
                painter.drawImage(mark, logo)
                box = QRectF(left, (band - name_height) / 2, width - left, band)
                write_lines(painter, box, studio)
                painter.setPen(pen(GREY))
                painter.drawLine(QLineF(0, band + 2.5, width, band + 2.5))
            write_lines(painter, QRectF(0, top, 0.62 * width, 0), lines)
            box = QRectF(0.65 * width, top + max(heights) - heights[1], 0.35 * width, 0)
            write_lines(painter, box, aside, align=RIGHT)

        return Block(top + max(heights), paint)

    def _date(self) -> str:
        today, collection = date.today(), self._lineup.collection
        if collection.language is BoardLanguage.CHINESE:
            return collection.date or f"{today.year}年{today.month}月{today.day}日"
        return collection.date or today.isoformat()

    def _notes(self) -> list[Block]:
        """Return the notes, if there are any. Lines past the first few run on in one paragraph."""
        typed = [line for line in self._lineup.collection.notes.splitlines() if line.strip()]
        paragraphs = [*typed[: MOST_NOTE_LINES - 1], " ".join(typed[MOST_NOTE_LINES - 1 :])]
        lines, width = [Line(text, 3.1) for text in paragraphs if text], self._type.width
        block = Block(
            lines_height(lines, width),
            lambda painter: write_lines(painter, QRectF(0, 0, width, 0), lines),
        )
        return [block] if lines else []

    def _subheading(self, text: Bilingual) -> Block:
        return self._type.heading([Line(self._type.say(text), 4.6, bold=True)])

    def _headed(self, text: Bilingual, rows: Sequence[Block]) -> list[Block]:
        """Return the rows, with a heading that stays on the page of the first."""
        space = Block(0, lambda _painter: None)
        return [joined([space, self._subheading(text), rows[0]]), *rows[1:]] if rows else []

    def _colourway(
        self, colourway: Colourway, notes: list[Block], progress: Progress
    ) -> list[Block]:
        drawings = []
        for article in self._lineup.ticked:
            progress(0)  # Composing is long enough to need chances to cancel.
            drawings.append(compose(article.design, article.layout))
        below = [
            *notes,
            colour_chips(self._type, colourway, drawings, self._lineup.collection.inks),
        ]
        height = self._left_under([self._heading, *below])
        return [self._together(self._lineup.finish_in(colourway), height, progress), *below]

    def _together(self, finish: Finish, height: float, progress: Progress) -> Block:
        """Return the range on one wall, with the hero largest, on a panel of its own."""
        fronts = [each for each in self._lineup.ticked if not each.is_back]
        hero = min(fronts, key=self._standing)
        fronts.remove(hero)
        articles, wall = [hero, *fronts], QRectF(0, 0, self._type.width, height)
        sizes, area = [extent_mm(each.product) for each in articles], inset(wall, PADDING)
        places = gathered(sizes[0][0] / sizes[0][1], len(fronts), area.width(), area.height())
        cells = [inset(place.translated(PADDING, PADDING), 1.5) for place in places]
        panel, names = QRectF(), list(map(self._name_lines, articles))
        if fronts:
            panel, cells[0] = cells[0], inset(cells[0], 3)
            role = HERO_ENLARGED if sizes[0] in sizes[1:] else HERO
            names[0].append(Line(self._type.say(role), 2.7, QUIET))
        caption_heights = [sum(1.4 * line.size for line in lines) for lines in names]
        rooms = [
            cell.adjusted(0, 0, 0, -below)
            for cell, below in zip(cells, caption_heights, strict=True)
        ]
        boxes = [fitted(*sizes[0], rooms[0]), *fitted_alike(sizes[1:], rooms[1:])]
        picture = _on_wall(wall, articles, boxes, finish, progress, panel)

        def paint(painter: QPainter) -> None:
            painter.drawImage(wall, picture)
            for lines, cell, box in zip(names, cells, boxes, strict=True):
                _write_caption(painter, QRectF(cell.left(), box.bottom(), cell.width(), 0), lines)

        return Block(height, paint)

    def _standing(self, article: Article) -> tuple[bool, ...]:
        """Return a key that is least for the product that best shows the design in hand."""
        is_other = article.design.motifs != self._lineup.hero.design.motifs
        layout = article.layout
        return layout.is_coordinate, layout.wraps_x, is_other, layout.detail is Detail.TINY

    def _name_lines(self, article: Article) -> list[Line]:
        lines, say = [Line(self._type.say(article.title), 2.7)], self._type.say
        is_coordinate = article.layout.is_coordinate
        return [*lines, Line(say(article.subject), 2.3, QUIET)] if is_coordinate else lines

    def _to_scale(self, finish: Finish, most_height: float, progress: Progress) -> list[Block]:
        """Return as many walls as the products need, all to one scale."""
        articles = self._lineup.ticked
        share = ceil(len(articles) / ceil(len(articles) / MOST_ON_A_WALL))
        groups = [articles[first : first + share] for first in range(0, len(articles), share)]
        sizes = [[extent_mm(article.product) for article in group] for group in groups]
        room = self._type.width - 2 * PADDING, most_height - 3 * PADDING
        scale = min(shelved(each, *room, LABEL).scale for each in sizes)
        return [
            self._wall(
                group,
                shelved(sizes[at], *room, LABEL, scale),
                finish,
                step(progress, at, len(groups)),
            )
            for at, group in enumerate(groups)
        ]

    def _wall(
        self, articles: Sequence[Article], shelves: Shelves, finish: Finish, progress: Progress
    ) -> Block:
        boxes = [box.translated(PADDING, PADDING) for box in shelves.boxes]
        wall = QRectF(0, 0, self._type.width, shelves.height + 3 * PADDING)
        picture = _on_wall(wall, articles, boxes, finish, progress)

        def paint(painter: QPainter) -> None:
            painter.drawImage(wall, picture)
            for article, box in zip(articles, boxes, strict=True):
                product = article.product
                label = QRectF(0, box.bottom() + 0.8, max(LABEL[0], box.width()), LABEL[1])
                label.moveLeft(box.center().x() - label.width() / 2)
                size = f"{product.size_cm} cm"
                if product.layout.wraps_y:
                    size = f"{self._type.say(REPEAT)} {size}"
                lines = [Line(self._type.say(article.title), 2.5), Line(size, 2.2, QUIET)]
                _write_caption(painter, label, lines)
            _paint_scale_bar(painter, inset(wall, PADDING), shelves.scale)

        return Block(wall.height(), paint)

    def _small_print(self) -> Iterator[Block]:
        """Yield rows that give each product's size, allowance and code."""
        captions = list(map(self._caption, self._lineup.ticked))
        for first in range(0, len(captions), SMALL_PRINT_ACROSS):
            yield self._row(captions[first : first + SMALL_PRINT_ACROSS])

    def _row(self, captions: Sequence[Sequence[Line]]) -> Block:
        pitch = (self._type.width + GAP) / SMALL_PRINT_ACROSS

        def paint(painter: QPainter) -> None:
            for index, lines in enumerate(captions):
                write_lines(painter, QRectF(index * pitch, 0, pitch - GAP, 0), lines)

        return Block(max(lines_height(each, pitch - GAP) for each in captions), paint)

    def _caption(self, article: Article) -> list[Line]:
        product, layout, say = article.product, article.layout, self._type.say
        hem = (text.format(mm=product.allowance_mm) for text in (ALLOWANCE.en, ALLOWANCE.zh))
        made = say(ONE_REPEAT if layout.wraps_y else Bilingual(*hem))
        drawn = say(layout.title if layout.wraps_x else article.subject)
        if layout.cut:
            drawn += f", {round(layout.cut.repeat_mm / 10, 1):g} cm"
        code = article.design.code + (f" {article.tile.text}" if layout.is_coordinate else "")
        return [
            Line(f"{say(article.title)}   {product.size_cm} cm", 2.6, bold=True),
            Line(drawn, 2.3),
            Line(made, 2.3),
            Line(code, 2, QUIET),
        ]


def _write_caption(painter: QPainter, box: QRectF, lines: Sequence[Line]) -> None:
    """Write centred lines, each cut short if it is wider than the box."""
    top = box.top()
    for text, size, colour, bold in lines:
        top = write(
            painter, QRectF(box.left(), top, box.width(), size), text, size, CENTRE, bold, colour
        )


def colour_chips(
    typeset: Typesetter, colourway: Colourway, drawings: Sequence[Drawing], inks: InkReferences
) -> Block:
    return typeset.colours(colourway.title, colourway.palette, any(map(has_pale, drawings)), inks)


def _on_wall(
    wall: QRectF,
    articles: Sequence[Article],
    boxes: Sequence[QRectF],
    finish: Finish,
    progress: Progress,
    panel: QRectF | None = None,
) -> QImage:
    picture = QImage((wall.size() * PX_PER_MM).toSize(), QImage.Format_RGB888)
    picture.fill(QColor(WALL))
    with painting(picture) as painter:
        if panel:
            lit = QRectF(panel.topLeft() * PX_PER_MM, panel.size() * PX_PER_MM)
            painter.fillRect(lit, QColor(HERO_WALL))
        for index, ((product, design, layout, *_names), box) in enumerate(
            zip(articles, boxes, strict=True)
        ):
            progress(index / len(articles))
            px_per_mm = PX_PER_MM * box.width() / extent_mm(product)[0]
            thing = mock_up(
                product,
                compose(design, layout),
                finish,
                px_per_mm,
                step(progress, index, len(articles)),
            )
            painter.drawImage((box.topLeft() * PX_PER_MM).toPoint(), thing)
    return picture


def _paint_scale_bar(painter: QPainter, area: QRectF, scale: float) -> None:
    length_mm = next(mm for mm in (SCALE_BAR_MM, 100, 10) if mm * scale < 60 or mm == 10)
    left, right, y = area.left(), area.left() + length_mm * scale, area.bottom()
    painter.setPen(pen(QUIET))
    painter.drawLine(QLineF(left, y, right, y))
    for x in (left, right):
        painter.drawLine(QLineF(x, y - 1, x, y + 1))
    write(painter, QRectF(right + 1.5, y - 1.7, 20, 4), f"{length_mm // 10} cm", 2.4, colour=QUIET)

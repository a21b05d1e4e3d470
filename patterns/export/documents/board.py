"""What a client is shown: the board of a collection."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain

from PyQt5.QtCore import QLineF, QRectF
from PyQt5.QtGui import QColor, QImage, QPainter

from patterns.collection import BoardLanguage, Colourway
from patterns.compose.cloth import compose, motifs_drawn
from patterns.design import Design
from patterns.export.documents.blocks import (
    GAP,
    MARGIN,
    QUIET,
    Block,
    Line,
    Typesetter,
    lines_height,
    stack_height,
    stacked,
    write_lines,
)
from patterns.export.documents.pictures import PHONE_WIDTH_PX, page_picture
from patterns.export.documents.shelves import gathered, shelved
from patterns.export.lineup import Article, Lineup
from patterns.export.order import Paper
from patterns.export.page import CENTRE, RIGHT, PrintedPage, fitted, inset, pen, write
from patterns.export.vector import GREY, has_pale
from patterns.finish import Finish, InkReferences
from patterns.geometry.placed import Drawing
from patterns.layouts import Detail, Layout
from patterns.library import PLAIN, module_of
from patterns.modules import MODULES, Module
from patterns.motif import Motif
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

COLLECTION = Bilingual("Batik-style collection", "蜡染风格系列")
CLIENT = Bilingual("For", "客户")
PRODUCTS = Bilingual("The products, to scale", "产品（按同一比例）")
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
        heading, small_print = self._subheading(PRODUCTS), list(self._small_print())
        height = max(self._left_under([heading, *small_print]) - 1, 170)
        to_scale = self._to_scale(lineup.finish_in(first), height, steps[-1])
        cloths = [(each.design, each.layout) for each in lineup.ticked]
        self._details = [
            [heading, to_scale, *small_print],
            [self._subheading(MOTIFS), *self._type.motifs(motifs_of(cloths), first.palette, True)],
        ]

    def pages(self) -> list[PrintedPage]:
        pages = [[self._heading, *blocks] for blocks in self._colourways]
        for heading, *rows in self._details:
            pages.append([heading])
            for row in rows:
                if len(pages[-1]) > 1 and row.height > self._left_under(pages[-1]):
                    pages.append([heading])
                pages[-1].append(row)
        return [stacked(blocks, *self._paper) for blocks in pages]

    def picture(self, width_px: int = PHONE_WIDTH_PX) -> QImage:
        """Return the whole board as one long picture, to scroll through."""
        space = Block(GAP, lambda _painter: None)
        sections = ([*blocks, space] for blocks in (*self._colourways, *self._details))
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
        """Return the range on one wall, with the hero largest whatever its true size."""
        fronts = [each for each in self._lineup.ticked if not each.is_back]
        hero = min(fronts, key=self._standing)
        fronts.remove(hero)
        articles, wall = [hero, *fronts], QRectF(0, 0, self._type.width, height)
        (across, down), area = extent_mm(hero.product), inset(wall, PADDING)
        cells = gathered(across / down, len(fronts), area.width(), area.height())
        boxes, captions = [], []
        for article, place in zip(articles, cells, strict=True):
            cell = inset(place.translated(PADDING, PADDING), 1.5)
            lines = self._name_lines(article)
            caption_height = sum(1.4 * line.size for line in lines)
            box = fitted(*extent_mm(article.product), cell.adjusted(0, 0, 0, -caption_height))
            boxes.append(box)
            captions.append(QRectF(cell.left(), box.bottom(), cell.width(), caption_height))
        picture = _on_wall(wall, articles, boxes, finish, progress)

        def paint(painter: QPainter) -> None:
            painter.drawImage(wall, picture)
            for article, caption in zip(articles, captions, strict=True):
                _write_caption(painter, caption, self._name_lines(article))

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

    def _to_scale(self, finish: Finish, most_height: float, progress: Progress) -> Block:
        articles, width = self._lineup.ticked, self._type.width
        sizes = [extent_mm(article.product) for article in articles]
        shelves = shelved(sizes, width - 2 * PADDING, most_height - 3 * PADDING, LABEL)
        boxes = [box.translated(PADDING, PADDING) for box in shelves.boxes]
        wall = QRectF(0, 0, width, shelves.height + 3 * PADDING)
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


def motifs_of(cloths: Iterable[tuple[Design, Layout]]) -> list[tuple[Module, Motif]]:
    """Return each motif that is drawn, once, by module. A fish anywhere counts as a fish."""
    found: dict[str, tuple[Module, Motif]] = {}
    for design, layout in cloths:
        drawn = {layer.module for layer in compose(design, layout).layers if layer.placements}
        for module, motif in zip(MODULES, motifs_drawn(design, layout), strict=True):
            if module.name in drawn and motif is not PLAIN:
                found.setdefault(motif.key, (module_of(motif.key) or module, motif))
    return sorted(found.values(), key=lambda pair: MODULES.index(pair[0]))


def _on_wall(
    wall: QRectF,
    articles: Sequence[Article],
    boxes: Sequence[QRectF],
    finish: Finish,
    progress: Progress,
) -> QImage:
    picture = QImage((wall.size() * PX_PER_MM).toSize(), QImage.Format_RGB32)
    picture.fill(QColor(WALL))
    with painting(picture) as painter:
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

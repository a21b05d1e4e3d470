"""What a client is shown: the board of a collection, or the sheet of one design."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import ceil
from typing import BinaryIO

from PIL import Image
from PyQt5.QtCore import QLineF, QRectF
from PyQt5.QtGui import QColor, QImage, QPainter

from patterns.collection import BoardLanguage, Colourway
from patterns.compose.cloth import compose, motifs_drawn
from patterns.design import Design
from patterns.export.colour import srgb_profile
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
from patterns.export.documents.shelves import shelved
from patterns.export.lineup import Article, Lineup
from patterns.export.order import Order, Paper
from patterns.export.page import CENTRE, PrintedPage, fitted, inset, pen, write
from patterns.export.vector import WHITE, has_pale
from patterns.finish import Finish
from patterns.geometry.placed import Drawing
from patterns.layouts import Layout
from patterns.library import PLAIN, module_of
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.render import cut_out, qt_image, render_view
from patterns.render.mockups import WALL, extent_mm, mock_up
from patterns.render.paths import painting
from patterns.render.view import View
from patterns.system.language import Bilingual
from patterns.system.names import printable
from patterns.system.progress import Progress, step

PX_PER_MM = 8
PHONE_WIDTH_PX = 1440
LABEL = 25, 8
"""The width and height left under a product, for its name and size."""
PADDING = 5
SCALE_BAR_MM = 500
CARDS_ACROSS = 3

COLLECTION = Bilingual("Batik-style collection", "蜡染风格系列")
DESIGN = Bilingual("Batik-style design", "蜡染风格纹样")
CLIENT = Bilingual("For", "客户")
PRODUCTS = Bilingual("The products", "产品")
MOTIFS = Bilingual("The motifs, and what they are said to mean", "纹样及其相传的寓意")
ALLOWANCE = Bilingual("{mm:g} mm allowance", "缝份 {mm:g} mm")
REPEAT = Bilingual("Repeat", "循环")
ONE_REPEAT = Bilingual("The size of one repeat", "单个循环的尺寸")


class Board:
    """A client's board: each colourway's products to scale, then each product and motif."""

    def __init__(self, lineup: Lineup, progress: Progress) -> None:
        self._lineup, self._paper = lineup, Paper.A4.size_mm
        self._type = Typesetter(self._paper[0] - 2 * MARGIN, lineup.collection.language)
        self.title = printable(lineup.collection.title) or self._type.versions(COLLECTION)[0]
        self._heading = self._title_block()
        colourways = lineup.collection.ticked_colourways
        steps = [step(progress, each, len(colourways) + 1) for each in range(len(colourways) + 1)]
        self._colourways = list(map(self._colourway, colourways, steps))
        cloths = [(each.design, each.layout) for each in lineup.ticked]
        self._details = [
            [self._subheading(PRODUCTS), *self._product_rows(colourways[0], steps[-1])],
            [
                self._subheading(MOTIFS),
                *self._type.motifs(_motifs(cloths), colourways[0].palette, True),
            ],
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
        # Qt paints no further than 32,767 px.
        scale = min(width_px / page.width, 32_000 / page.height)
        image = QImage(round(page.width * scale), int(page.height * scale), QImage.Format_RGBX8888)
        with painting(image) as painter:
            painter.setRenderHint(QPainter.SmoothPixmapTransform)
            painter.scale(scale, scale)
            page.paint(painter)
        return image

    def write_picture(self, file: BinaryIO) -> None:
        image = self.picture()
        pixels = memoryview(image.constBits().asarray(image.sizeInBytes()))  # type: ignore[arg-type]
        picture = Image.frombuffer("RGBX", (image.width(), image.height()), pixels)  # type: ignore[arg-type]
        picture.save(file, "JPEG", quality=88, icc_profile=srgb_profile().tobytes())

    def _left_under(self, blocks: Sequence[Block]) -> float:
        return self._paper[1] - 2 * MARGIN - stack_height(blocks)

    def _title_block(self) -> Block:
        collection, say = self._lineup.collection, self._type.say
        lines = [Line(say(COLLECTION), colour=QUIET), Line(collection.title, 7, bold=True)]
        if not collection.title.strip():
            lines = [Line(say(COLLECTION), 6, bold=True)]
        client = [Line(say(CLIENT), colour=QUIET), Line(collection.client, 4.2)]
        return self._type.heading(lines, client if collection.client.strip() else ())

    def _subheading(self, text: Bilingual) -> Block:
        return self._type.heading([Line(self._type.say(text), 4.6, bold=True)])

    def _colourway(self, colourway: Colourway, progress: Progress) -> list[Block]:
        drawings = []
        for article in self._lineup.ticked:
            progress(0)  # Composing is long enough to need chances to cancel.
            drawings.append(compose(article.design, article.layout))
        colours = _colours(self._type, colourway, drawings)
        height = self._left_under([self._heading, colours])
        return [colours, self._to_scale(self._lineup.finish_in(colourway), height, progress)]

    def _to_scale(self, finish: Finish, most_height: float, progress: Progress) -> Block:
        articles, width = self._lineup.ticked, self._type.width
        sizes = [extent_mm(article.product) for article in articles]
        shelves = shelved(sizes, width - 2 * PADDING, most_height - 3 * PADDING, LABEL)
        boxes = [box.translated(PADDING, PADDING) for box in shelves.boxes]
        wall = QRectF(0, 0, width, shelves.height + 3 * PADDING)
        picture = _on_wall(wall, articles, boxes, finish, progress)

        def paint(painter: QPainter) -> None:
            painter.drawImage(wall, picture)
            for (product, *_design), box in zip(articles, boxes, strict=True):
                label = QRectF(0, box.bottom() + 0.8, max(LABEL[0], box.width()), LABEL[1])
                label.moveLeft(box.center().x() - label.width() / 2)
                size = f"{product.size_cm} cm"
                if product.layout.wraps_y:
                    size = f"{self._type.say(REPEAT)} {size}"
                lines = [Line(self._type.say(product.title), 2.7), Line(size, 2.4, QUIET)]
                write_lines(painter, label, lines, align=CENTRE)
            _paint_scale_bar(painter, inset(wall, PADDING), shelves.scale)

        return Block(wall.height(), paint)

    def _product_rows(self, colourway: Colourway, progress: Progress) -> Iterator[Block]:
        articles = self._lineup.ticked
        # A few products get half the page's width each.
        across = CARDS_ACROSS if len(articles) > 6 else 2
        count = ceil(len(articles) / across)
        for index in range(count):
            row = articles[index * across : (index + 1) * across]
            yield self._product_row(row, across, colourway, step(progress, index, count))

    def _product_row(
        self, articles: Sequence[Article], across: int, colourway: Colourway, progress: Progress
    ) -> Block:
        """Return a row of captioned cards, each filled by its product whatever its true size."""
        pitch = (self._type.width + GAP) / across
        card, finish = (
            QRectF(0, 0, pitch - GAP, 64 if len(self._lineup.ticked) <= 9 else 43),
            self._lineup.finish_in(colourway),
        )
        pictures = [
            _on_wall(
                card,
                [article],
                [fitted(*extent_mm(article.product), inset(card, 3))],
                finish,
                step(progress, index, len(articles)),
            )
            for index, article in enumerate(articles)
        ]
        captions = list(map(self._caption, articles))

        def paint(painter: QPainter) -> None:
            for index, (picture, lines) in enumerate(zip(pictures, captions, strict=True)):
                painter.drawImage(card.translated(index * pitch, 0), picture)
                write_lines(painter, card.translated(index * pitch, card.height() + 1), lines)

        return Block(
            card.height() + 1 + max(lines_height(each, card.width()) for each in captions), paint
        )

    def _caption(self, article: Article) -> list[Line]:
        product, design, layout = article
        say = self._type.say
        hem = (text.format(mm=product.allowance_mm) for text in (ALLOWANCE.en, ALLOWANCE.zh))
        made = say(ONE_REPEAT if layout.wraps_y else Bilingual(*hem))
        drawn = say(layout.title if layout.wraps_x else article.subject)
        return [
            Line(f"{say(product.title)}   {product.size_cm} cm", 2.9, bold=True),
            Line(made, 2.6),
            Line(f"{design.code} · {drawn}", 2.6, QUIET),
        ]


def sheet_page(design: Design, order: Order, progress: Progress, picture_px: int) -> PrintedPage:
    """Return a design's sheet, in both languages: a workshop and its client may differ."""
    (width, height), palette = order.paper.size_mm, order.finish.palette
    typeset, drawing = (
        Typesetter(width - 2 * MARGIN, BoardLanguage.BOTH),
        compose(design, order.layout),
    )
    heading = typeset.heading(
        [Line(typeset.say(DESIGN), colour=QUIET), Line(design.code, 6.5, bold=True)],
        [Line(typeset.say(order.layout.title), colour=QUIET), Line(order.describe_size(), 3.8)],
    )
    below = [
        _colours(typeset, Colourway(palette), [drawing]),
        *typeset.motifs(_motifs([(design, order.layout)]), palette, with_meanings=False),
    ]
    (across, down), aspect = order.size.repeats, order.layout.aspect
    tile = View.whole(drawing, max(2, round(picture_px / max(across, down / aspect))))
    view = tile.part(0, 0, across * tile.width, down * tile.height)
    picture = Image.new("RGB", view.size, WHITE)
    cloth = cut_out(render_view(drawing, order.finish, view, progress), drawing, view)
    picture.paste(cloth, mask=cloth if drawing.round else None)
    left = height - 2 * MARGIN - stack_height([heading, *below])
    return stacked([heading, typeset.picture(qt_image(picture), left), *below], width, height)


def _colours(typeset: Typesetter, colourway: Colourway, drawings: Sequence[Drawing]) -> Block:
    return typeset.colours(colourway.title, colourway.palette, any(map(has_pale, drawings)))


def _motifs(cloths: Iterable[tuple[Design, Layout]]) -> list[tuple[Module, Motif]]:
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
        for index, ((product, design, layout), box) in enumerate(zip(articles, boxes, strict=True)):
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

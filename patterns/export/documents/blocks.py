"""The parts that a client's board and a design sheet are stacked from. Lengths are in mm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PyQt5.QtCore import QLineF, QRectF, Qt
from PyQt5.QtGui import QColor, QImage, QPainter

from patterns.collection import BoardLanguage
from patterns.compose.cloth import swatch
from patterns.export.imprint import Imprint
from patterns.export.page import (
    LEFT,
    RIGHT,
    PrintedPage,
    fitted,
    pen,
    restoring,
    text_height,
    write,
)
from patterns.export.vector import GREY
from patterns.finish import InkReferences, Palette, reference_of
from patterns.modules import Module, Role
from patterns.motif import Motif
from patterns.system.language import Bilingual
from patterns.tags import Tag, tags_of

MARGIN = 14
GAP = 4
INK, QUIET = "#1c2029", "#625d55"
SWATCH = 13.5
CHIP = 9

DYE, PALE_DIP, CLOTH = (
    Bilingual("Dye", "深染"),
    Bilingual("Pale dip", "浅染"),
    Bilingual("Undyed cloth", "坯布"),
)
ROLE_TITLES = {
    Role.FIGURE: Bilingual("Figure", "主体纹样"),
    Role.FRIEZE: Bilingual("Band", "带纹"),
    Role.ROUNDEL: Bilingual("Ornament", "单独纹样"),
}
"""What a motif is wherever it stands. A module's own title names its place on the medallion."""
NAMED_FOR_THE_SUN = "ring", "halo"


class Block(NamedTuple):
    """One part of a page, as wide as the margins allow, drawn from its own top left corner."""

    height: float
    paint: Callable[[QPainter], None]
    imprints: Sequence[Imprint] = ()


class Line(NamedTuple):
    text: str
    size: float = 3
    colour: str = INK
    bold: bool = False


def stacked(blocks: Sequence[Block], width: float, height: float | None = None) -> PrintedPage:
    """Return a page of the blocks, as long as they need unless `height` is given."""
    whole = joined(blocks, MARGIN)
    height = height or stack_height(blocks) + 2 * MARGIN
    return PrintedPage(width, height, list(whole.imprints), whole.paint)


def joined(blocks: Sequence[Block], margin: float = 0) -> Block:
    """Return the blocks as one, each under the last, which no page break parts."""
    tops = [margin + stack_height(blocks[:index]) for index in range(len(blocks))]
    imprints = [
        replace(imprint, box=imprint.box.translated(margin, top))
        for block, top in zip(blocks, tops, strict=True)
        for imprint in block.imprints
    ]

    def paint(painter: QPainter) -> None:
        for block, top in zip(blocks, tops, strict=True):
            with restoring(painter):
                painter.translate(margin, top)
                block.paint(painter)

    return Block(margin + stack_height(blocks) - GAP, paint, imprints)


def paged(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """Share the blocks among the fewest pages, so that the last is not left nearly empty."""
    pages: list[list[Block]] = []
    for block in blocks:
        if not pages or stack_height(pages[-1]) + block.height > height:
            pages.append([])
        pages[-1].append(block)
    if len(pages) > 1:
        before, last = pages[-2:]
        while stack_height([before[-1], *last]) <= min(height, stack_height(before[:-1])):
            last.insert(0, before.pop())
    return pages


def stack_height(blocks: Sequence[Block]) -> float:
    return sum(block.height + GAP for block in blocks)


def lines_height(lines: Sequence[Line], width: float) -> float:
    return sum(text_height(line.text, width, line.size, line.bold) for line in lines)


def write_lines(
    painter: QPainter, box: QRectF, lines: Sequence[Line], align: Qt.AlignmentFlag = LEFT
) -> None:
    top = box.top()
    for text, size, colour, bold in lines:
        place = QRectF(box.left(), top, box.width(), 10 * size)
        write(painter, place, text, size, align, bold, colour)
        top += text_height(text, box.width(), size, bold)


@dataclass(frozen=True)
class Typesetter:
    width: float
    language: BoardLanguage

    def versions(self, text: Bilingual) -> list[str]:
        """Return the text in each language of the page, once, with the spoken one first."""
        alone = {BoardLanguage.ENGLISH: [text.en], BoardLanguage.CHINESE: [text.zh]}
        versions = alone.get(self.language, [text.local, text.en, text.zh])
        return [each for each in dict.fromkeys(versions) if each]

    def say(self, text: Bilingual) -> str:
        return " · ".join(self.versions(text))

    def heading(self, lines: Sequence[Line], aside: Sequence[Line] = ()) -> Block:
        """Return a heading with a rule under it, and `aside` at its right."""
        left = (0.62 if aside else 1) * self.width
        right = 0.35 * self.width
        heights = lines_height(lines, left), lines_height(aside, right)
        height = max(heights) + 1.5

        def paint(painter: QPainter) -> None:
            write_lines(painter, QRectF(0, 0, left, height), lines)
            box = QRectF(self.width - right, max(heights) - heights[1], right, height)
            write_lines(painter, box, aside, align=RIGHT)
            painter.setPen(pen(GREY))
            painter.drawLine(QLineF(0, height, self.width, height))

        return Block(height, paint)

    def picture(self, image: QImage, height: float) -> Block:
        box = fitted(image.width(), image.height(), QRectF(0, 0, self.width, height))
        return Block(height, lambda painter: painter.drawImage(box, image))

    def colours(
        self, name: Bilingual, palette: Palette, with_pale: bool, inks: InkReferences
    ) -> Block:
        """Return a block with a colourway's name and a chip for each of its colours."""
        colours = [(DYE, palette.dark), (PALE_DIP, palette.pale), (CLOTH, palette.cloth)]
        if not with_pale:
            del colours[1]
        title = [Line(self.say(name), 4.6, bold=True)]
        top, column = lines_height(title, self.width) + 1.5, self.width / 3
        text_width, captions = column - 1.6 * CHIP - 2.5, []
        for role, colour in colours:
            values = "{}   RGB {} {} {}".format(colour, *QColor(colour).getRgb())
            reference = reference_of(colour, inks)
            named = [Line(reference, 2.8, bold=True)] if reference else []
            captions.append([Line(self.say(role), 2.8), *named, Line(values, 2.2, QUIET)])
        height = max(CHIP, *(lines_height(lines, text_width) for lines in captions))

        def paint(painter: QPainter) -> None:
            write_lines(painter, QRectF(0, 0, self.width, top), title)
            for index, ((_role, colour), lines) in enumerate(zip(colours, captions, strict=True)):
                chip = QRectF(index * column, top, 1.6 * CHIP, height)
                painter.fillRect(chip, QColor(colour))
                painter.setPen(pen(GREY))
                painter.drawRect(chip)
                write_lines(painter, QRectF(chip.right() + 2, top, text_width, height), lines)

        return Block(top + height, paint)

    def motifs(
        self, motifs: Sequence[tuple[Module, Motif]], palette: Palette, with_meanings: bool
    ) -> list[Block]:
        """Return a table of motifs, one block to a row so that it can break between pages."""
        columns = 2 if with_meanings else 3
        return [
            self._motif_row(motifs[first : first + columns], palette, columns, with_meanings)
            for first in range(0, len(motifs), columns)
        ]

    def _motif_row(
        self, row: Sequence[tuple[Module, Motif]], palette: Palette, columns: int, meanings: bool
    ) -> Block:
        column, side = self.width / columns, 1.5 * SWATCH if meanings else SWATCH
        text_width = column - side - 5.5
        captions, imprints = [], []
        for index, (module, motif) in enumerate(row):
            # A client would wonder at a dragon that was called a fish, or a star a bird.
            is_star = module.role is Role.FIGURE and Tag.GEOMETRY in tags_of(motif.key)
            by_role = meanings or is_star or module.name in NAMED_FOR_THE_SUN
            part = ROLE_TITLES.get(module.role, module.title) if by_role else module.title
            lines = [Line(self.say(part), 2.4, QUIET)]
            if meanings:
                lines.append(Line(self.say(motif.name), bold=True))
                lines += [Line(note, 2.5) for note in self.versions(motif.note)]
            else:
                lines += [Line(name, 2.9) for name in self.versions(motif.name)]
            captions.append(lines)
            imprints.append(
                Imprint(swatch(motif, module), palette, QRectF(index * column, 0, side, side))
            )
        height = max(side, *(lines_height(lines, text_width) for lines in captions))

        def paint(painter: QPainter) -> None:
            for index, lines in enumerate(captions):
                write_lines(
                    painter, QRectF(index * column + side + 2.5, 0, text_width, height), lines
                )

        return Block(height, paint, imprints)

"""A collection with its designs looked up: what the page shows, the board draws and files hold."""

from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from typing import NamedTuple, Self

from patterns.collection import Collection, Colourway, Item
from patterns.compose.cast import recast
from patterns.design import Design
from patterns.errors import InputError
from patterns.export.order import File, Format, Order
from patterns.export.presets import Preset
from patterns.export.size import in_file_name
from patterns.finish import Finish, palette_name
from patterns.genes import STYLE_GENES
from patterns.layouts import Detail, Layout
from patterns.piece import Piece
from patterns.products import Product
from patterns.system.language import Bilingual, _
from patterns.system.names import file_name_part

LONGEST_PART_BYTES = 72
"""Of a title or a colourway in a file's name. Two of them keep it well inside 255 bytes."""


class Article(NamedTuple):
    """One product, in the design and layout that it is made in."""

    product: Product
    design: Design
    layout: Layout

    @classmethod
    def of(cls, item: Item, hero: Piece) -> Self:
        """Make an item of its own piece, or else of `hero`. A repeat stays a repeat."""
        piece, product = item.piece or hero, item.product
        design = piece.design.styled(composition=item.composition or piece.design.style.composition)
        if piece.layout.wraps_x and not item.framed:
            return cls(product, design, product.layout_for(piece.layout))
        return cls(product, design, Preset.of(product).suited(piece.layout))

    @property
    def subject(self) -> Bilingual:
        """What it shows. The smallest have no composition, only the centre."""
        if self.layout.cut:
            return self.layout.title
        if self.layout.detail is Detail.TINY:
            return recast(self.design, self.layout).motifs[0].name
        return STYLE_GENES[0].option_titles[self.layout.shown(self.design.style.composition)]


@dataclass(frozen=True)
class Lineup:
    collection: Collection
    hero: Piece
    """The design in hand."""
    finish: Finish
    """The texture of every cloth. A colourway gives the palette."""
    articles: tuple[Article, ...]
    """One for each of the collection's items, ticked or not."""

    @classmethod
    def of(cls, collection: Collection, hero: Piece, finish: Finish) -> Self:
        return cls(
            collection, hero, finish, tuple(Article.of(item, hero) for item in collection.items)
        )

    @property
    def ticked(self) -> list[Article]:
        pairs = zip(self.collection.items, self.articles, strict=True)
        return [article for item, article in pairs if item.ticked]

    @property
    def stem(self) -> str:
        """What its files' names begin with."""
        return _safe(self.collection.title) or self.hero.design.file_stem

    def finish_in(self, colourway: Colourway) -> Finish:
        return replace(self.finish, palette=colourway.palette)

    def print_files(self, folder: Path, format: Format | None, dpi: int) -> list[File]:
        """Return a file for each ticked product and colourway. Raises InputError for a bad one."""
        colourways = self.collection.ticked_colourways
        if not (self.ticked and colourways):
            raise InputError(_("Tick at least one product and one colourway."))
        if format is None:
            return []
        files, taken = [], set[str]()
        for article, colourway in product(self.ticked, colourways):
            size = replace(Preset.of(article.product).size, dpi=dpi)
            order = Order(size, format, article.layout, self.finish_in(colourway))
            try:
                order.check()
            except InputError as error:
                message = _("{product}: {cause}")
                raise InputError(
                    message.format(product=article.product.title.local, cause=error)
                ) from error
            dye = _safe(colourway.name) or palette_name(colourway.palette)
            parts = self.stem, article.product.name, dye, in_file_name(*size.cloth_mm(order.layout))
            files.append(
                File(
                    article.design, order, folder / order.file_name(_unique("-".join(parts), taken))
                )
            )
        return files


def _safe(name: str) -> str:
    return file_name_part(name, LONGEST_PART_BYTES)


def _unique(stem: str, taken: set[str]) -> str:
    """Return `stem`, numbered if it is taken. Windows and macOS ignore capitals."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    free = next(name for name in names if name.casefold() not in taken)
    taken.add(free.casefold())
    return free

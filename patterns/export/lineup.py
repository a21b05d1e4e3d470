"""A collection with its designs looked up: what the page shows, the board draws and files hold."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from typing import NamedTuple, Self

from patterns.collection import Collection, Colourway, Item
from patterns.design import Design
from patterns.errors import InputError
from patterns.export.order import File, Format, Order
from patterns.export.presets import Preset
from patterns.export.size import in_file_name
from patterns.finish import Finish, palette_name
from patterns.genes import STYLE_GENES
from patterns.layouts import Detail, Layout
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

    @property
    def subject(self) -> Bilingual:
        """What it shows. The smallest have no composition, only the centre."""
        if self.layout.cut:
            return self.layout.title
        if self.layout.detail is Detail.TINY:
            return self.design.motifs[0].name
        return STYLE_GENES[0].option_titles[self.layout.shown(self.design.composition)]


@dataclass(frozen=True)
class Lineup:
    collection: Collection
    design: Design
    finish: Finish
    """The texture of every cloth. A colourway gives the palette."""
    articles: tuple[Article, ...]
    """One for each of the collection's items, ticked or not."""

    @classmethod
    def of(
        cls,
        collection: Collection,
        design: Design,
        finish: Finish,
        layout: Layout,
        design_of: Callable[[tuple[str, ...]], Design] = Design.from_keys,
    ) -> Self:
        """Yardage is made in `layout` if that is a repeat."""

        def article(item: Item) -> Article:
            its = design if item.design_keys is None else design_of(item.design_keys)
            its = replace(its, composition=item.composition or its.composition)
            return Article(item.product, its, Preset.of(item.product).suited(layout))

        return cls(collection, design, finish, tuple(map(article, collection.items)))

    @property
    def ticked(self) -> list[Article]:
        pairs = zip(self.collection.items, self.articles, strict=True)
        return [article for item, article in pairs if item.ticked]

    @property
    def stem(self) -> str:
        """What its files' names begin with."""
        return _safe(self.collection.title) or self.design.file_stem

    def finish_in(self, colourway: Colourway) -> Finish:
        return replace(self.finish, palette=colourway.palette)

    def print_files(self, folder: Path, format: Format | None, dpi: int) -> list[File]:
        """One for each ticked product and colourway. Raises InputError if any cannot be made."""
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
    """Windows and macOS do not tell capitals from small letters."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    free = next(name for name in names if name.casefold() not in taken)
    taken.add(free.casefold())
    return free

"""A collection with its designs looked up: what the page shows, the board draws and files hold."""

from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from typing import NamedTuple, Self

from patterns.collection import Collection, Colourway, Item
from patterns.compose.cast import recast
from patterns.design import Design
from patterns.edits import UNEDITED
from patterns.errors import InputError
from patterns.export.naming import BACK, dye_word, layout_word, product_words, safe
from patterns.export.order import File, Format, Order
from patterns.export.presets import Preset
from patterns.export.size import in_file_name
from patterns.finish import Finish
from patterns.genes import STYLE_GENES
from patterns.layouts import Detail, Layout
from patterns.piece import Piece
from patterns.products import Product
from patterns.system.language import Bilingual, _


class Article(NamedTuple):
    """One product, in the design and layout that it is made in."""

    product: Product
    design: Design
    layout: Layout
    name: str = ""
    """What the person calls it."""
    is_back: bool = False

    @classmethod
    def of(cls, item: Item, hero: Piece) -> Self:
        """Make an item's front, of its own piece or else of `hero`. Raises InputError."""
        piece, product = item.piece or hero, item.product
        design = piece.design.styled(composition=item.composition or piece.design.style.composition)
        if item.coordinate and not item.piece:
            design = replace(design, edits=UNEDITED)
        if tile := item.tile(hero):
            repeat_mm = None if product.layout.wraps_y else item.repeat_mm
            return cls(product, design, product.layout_for(tile, repeat_mm), item.name)
        return cls(product, design, Preset.of(product).suited(piece.layout), item.name)

    @classmethod
    def faces_of(cls, item: Item, hero: Piece) -> list[Self]:
        front, *backs = (cls.of(face, hero) for face in item.faces)
        return [front, *(back._replace(is_back=True) for back in backs)]

    @classmethod
    def faces_fitting(cls, item: Item, hero: Piece) -> list[Self]:
        """Return an item's faces, at the usual scale if the design has outgrown its own."""
        try:
            return cls.faces_of(item, hero)
        except InputError:
            back = item.back and replace(item.back, repeat_mm=None)
            return cls.faces_of(replace(item, repeat_mm=None, back=back), hero)

    @property
    def title(self) -> Bilingual:
        title = Bilingual(self.name, self.name) if self.name else self.product.title
        return Bilingual(f"{title.en}, back", f"{title.zh}背面") if self.is_back else title

    @property
    def tile(self) -> Layout:
        """The repeat that it is cut from, or else its own layout."""
        return self.layout.cut.tile if self.layout.cut else self.layout

    @property
    def file_words(self) -> list[str]:
        """What tells its files from those of the collection's other products."""
        coordinate = layout_word(self.tile) if self.layout.is_coordinate else ""
        face = BACK.local if self.is_back else ""
        words = product_words(self.product).local, safe(self.name), face, coordinate
        return [word for word in words if word]

    @property
    def subject(self) -> Bilingual:
        """What it shows. The smallest have no composition, only the centre."""
        if self.layout.cut or self.layout.coordinate:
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
    """The front of each of the collection's items, ticked or not."""
    logo: bytes = b""
    """The studio's, as a PNG."""

    @classmethod
    def of(cls, collection: Collection, hero: Piece, finish: Finish, logo: bytes = b"") -> Self:
        articles = tuple(Article.faces_fitting(item, hero)[0] for item in collection.items)
        return cls(collection, hero, finish, articles, logo)

    @property
    def ticked(self) -> list[Article]:
        """Every face that is to be printed."""
        items = (item for item in self.collection.items if item.ticked)
        return [face for item in items for face in Article.faces_fitting(item, self.hero)]

    @property
    def stem(self) -> str:
        """What its files' names begin with."""
        return safe(self.collection.title) or self.hero.design.file_stem

    def finish_in(self, colourway: Colourway) -> Finish:
        return replace(self.finish, palette=colourway.palette)

    def print_files(
        self,
        folder: Path,
        format: Format | None,
        dpi: int,
        *,
        bare_cloth: bool = False,
        for_cutter: bool = False,
    ) -> list[File]:
        """Return a file for each ticked product and colourway. Raises InputError for a bad one."""
        colourways = self.collection.ticked_colourways
        if not (self.ticked and colourways):
            raise InputError(_("Tick at least one product and one colourway."))
        if format is None:
            return []
        files, taken = [], set[str]()
        for article, colourway in product(self.ticked, colourways):
            size = replace(Preset.of(article.product).size, dpi=article.product.dpi or dpi)
            order = Order(size, format, article.layout, self.finish_in(colourway))
            order = replace(order, bare_cloth=bare_cloth, for_cutter=for_cutter)
            try:
                order.check()
            except InputError as error:
                message = _("{product}: {cause}")
                raise InputError(
                    message.format(product=article.title.local, cause=error)
                ) from error
            dye = safe(colourway.name) or dye_word(colourway.palette)
            parts = self.stem, *article.file_words, dye, in_file_name(*size.cloth_mm(order.layout))
            files.append(
                File(
                    article.design, order, folder / order.file_name(_unique("-".join(parts), taken))
                )
            )
        return files


def _unique(stem: str, taken: set[str]) -> str:
    """Return `stem`, numbered if it is taken. Windows and macOS ignore capitals."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    free = next(name for name in names if name.casefold() not in taken)
    taken.add(free.casefold())
    return free

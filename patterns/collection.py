"""A collection: products made of one design, each in several colourways."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from patterns.errors import InputError
from patterns.finish import DYES, OWN_COLOURS, Palette, dye_name
from patterns.genes import Composition
from patterns.piece import Piece
from patterns.products import PRODUCTS, Product, product_named
from patterns.system.language import Bilingual, _

USUAL_PRODUCTS = ("scarf", "stole", "cushion", "tote", "fan", "yardage")
LONGEST_NAME = 80
MOST_ITEMS, MOST_COLOURWAYS = 24, 12


class BoardLanguage(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"
    BOTH = "both"


@dataclass(frozen=True)
class Item:
    """One product of a collection. Raises InputError if it cannot be made."""

    product_name: str
    ticked: bool = True
    size_mm: tuple[float, float] | None = None
    """In place of the product's usual width and height."""
    piece: Piece | None = None
    """What it is made of, if not the design in hand."""
    composition: Composition | None = None
    """In place of the design's own."""
    framed: bool = False
    """Whether a piece that repeats is composed anew for the product, and not cut to its size."""

    def __post_init__(self) -> None:
        _product = self.product

    @property
    def product(self) -> Product:
        usual = product_named(self.product_name)
        return usual if self.size_mm is None else usual.resized(*self.size_mm)


@dataclass(frozen=True)
class Colourway:
    palette: Palette
    name: str = ""
    """With none, it goes by its dye."""
    ticked: bool = True

    def __post_init__(self) -> None:
        _check_name(self.name)

    @property
    def title(self) -> Bilingual:
        if self.name:
            return Bilingual(self.name, self.name)
        dyes = (dye.title for dye in DYES.values() if dye.palette == self.palette)
        return next(dyes, OWN_COLOURS)


@dataclass(frozen=True)
class Collection:
    title: str = ""
    client: str = ""
    items: tuple[Item, ...] = ()
    colourways: tuple[Colourway, ...] = ()
    language: BoardLanguage = BoardLanguage.BOTH

    def __post_init__(self) -> None:
        _check_name(self.title)
        _check_name(self.client)
        if len(self.items) > MOST_ITEMS or len(self.colourways) > MOST_COLOURWAYS:
            message = _("A collection has up to {items} products and {colourways} colourways.")
            raise InputError(message.format(items=MOST_ITEMS, colourways=MOST_COLOURWAYS))

    @property
    def ticked_colourways(self) -> list[Colourway]:
        return [colourway for colourway in self.colourways if colourway.ticked]

    def redyed(self, old: Palette, new: Palette) -> Self:
        """Return it with `new` as its first colourway, in place of `old`.

        The old one stays if the person named it, or had both ticked, and else waits unticked.
        """
        present = next((each for each in self.colourways if each.palette == new), None)
        others = []
        for each in self.colourways:
            if each.palette != old or each.name or (present and present.ticked):
                others += [] if each is present else [each]
            elif present or dye_name(old):
                others.append(replace(each, ticked=False))
        # Past the limit, an unticked one makes room.
        kept = sorted(others, key=lambda each: not each.ticked)[: MOST_COLOURWAYS - 1]
        first = replace(present or Colourway(new), ticked=True)
        return replace(self, colourways=(first, *(each for each in others if each in kept)))


def offered(saved: Collection | None, palette: Palette) -> Collection:
    """Return it with every product to tick. A new one has the usual ones, and two dyes to try."""
    collection = saved or Collection(items=tuple(map(Item, USUAL_PRODUCTS)))
    present = {item.product_name for item in collection.items}
    others = tuple(Item(name, ticked=False) for name in PRODUCTS if name not in present)
    dyes = (DYES[name].palette for name in ("indigo", "madder", "pagoda"))
    to_try = [Colourway(each, ticked=False) for each in dyes if each != palette]
    colourways = collection.colourways or (Colourway(palette), *to_try[:2])
    return replace(
        collection, items=(collection.items + others)[:MOST_ITEMS], colourways=colourways
    )


def _check_name(name: str) -> None:
    if len(name) > LONGEST_NAME:
        message = _("“{start}…” is too long. A name has up to {most} characters.")
        raise InputError(message.format(start=name[:20], most=LONGEST_NAME))

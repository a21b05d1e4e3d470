"""A collection: products made of a design and its coordinates, each in several colourways."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from patterns.coordinates import Coordinate, Kind
from patterns.errors import InputError
from patterns.finish import DYES, OWN_COLOURS, InkReferences, Palette, dye_name
from patterns.genes import Composition
from patterns.layouts import LAYOUTS, Layout, coordinate_layout
from patterns.piece import Piece
from patterns.products import PRODUCTS, Product, product_named
from patterns.system.language import Bilingual, _

USUAL_PRODUCTS = ("scarf", "stole", "cushion", "tote", "fan", "yardage")
TWO_FACED = ("cushion", "tote")
LONGEST_NAME, LONGEST_NOTES = 80, 400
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
    name: str = ""
    """With none, it goes by its product."""
    coordinate: Coordinate | None = None
    """If it is given, the print is this coordinate of the design."""
    repeated: bool = False
    """Whether a design that has a frame is made into a repeat."""
    repeat_mm: float | None = None
    """The width of one repeat, in place of the usual one. Yardage has its own size for that."""
    shown_as: str = ""
    """The name of the product that an own size is."""
    back: "Item | None" = None
    """The other face of a cushion or a tote. Only its print counts."""

    def __post_init__(self) -> None:
        _check_name(self.name)
        if self.back and self.product.thing not in TWO_FACED:
            raise InputError(_("Only a cushion or a tote has a back."))
        _product = self.product

    @property
    def usual_product(self) -> Product:
        usual = product_named(self.product_name)
        return usual.looking_like(product_named(self.shown_as)) if self.shown_as else usual

    @property
    def product(self) -> Product:
        usual = self.usual_product
        return usual if self.size_mm is None else usual.resized(*self.size_mm)

    @property
    def faces(self) -> tuple["Item", ...]:
        """The item, and then any back as an item of the same product."""
        return (self, self.printed_as(self.back)) if self.back else (self,)

    def printed_as(self, other: "Item") -> Self:
        """Return this product with the other's print, and no back."""
        return replace(
            self,
            piece=other.piece,
            composition=other.composition,
            framed=other.framed,
            coordinate=other.coordinate,
            repeated=other.repeated,
            repeat_mm=other.repeat_mm,
            back=None,
        )

    def tile(self, hero: Piece) -> Layout | None:
        """Return the repeat that the product is cut from, or None if it is composed whole."""
        kept = (self.piece or hero).layout
        if self.coordinate:
            return coordinate_layout(self.coordinate)
        if kept.coordinate or (kept.wraps_x and not self.framed):
            return kept
        return LAYOUTS["repeat"] if self.repeated else None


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
        if (name := dye_name(self.palette)) is None:
            return OWN_COLOURS
        title, usual = DYES[name].title, DYES[name].palette
        if usual == self.palette:
            return title
        if usual.white_ground:
            return Bilingual(f"{title.en}, dyed ground", f"{title.zh}（染底）")
        return Bilingual(f"{title.en}, waxed ground", f"{title.zh}（底子封蜡）")


@dataclass(frozen=True)
class Collection:
    title: str = ""
    client: str = ""
    items: tuple[Item, ...] = ()
    colourways: tuple[Colourway, ...] = ()
    language: BoardLanguage = BoardLanguage.BOTH
    studio: str = ""
    date: str = ""
    """As the person wrote it. With none, the board has the day on which it is made."""
    notes: str = ""
    inks: InkReferences = ()

    def __post_init__(self) -> None:
        for name in (self.title, self.client, self.studio, self.date):
            _check_name(name)
        if len(self.notes) > LONGEST_NOTES:
            raise InputError(_("Notes have up to {most} characters.").format(most=LONGEST_NOTES))
        if len(self.items) > MOST_ITEMS or len(self.colourways) > MOST_COLOURWAYS:
            message = _("A collection has up to {items} products and {colourways} colourways.")
            raise InputError(message.format(items=MOST_ITEMS, colourways=MOST_COLOURWAYS))

    @property
    def pieces(self) -> list[Piece]:
        """The pieces that its products have of their own."""
        return [face.piece for item in self.items for face in item.faces if face.piece]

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


def opening_range(hero: Piece | None, studio: str = "") -> Collection:
    """Return a new collection: the hero on the main products, and coordinates on the rest.

    A hero with words or a logo is on the tote too, since a coordinate has neither.
    """
    is_lettered = hero and any(each.kind.stands_once for each in hero.edits.additions)
    ditsy, stripe, lattice, texture = map(Coordinate.usual, Kind)
    items = (
        Item("scarf"),
        Item("cushion"),
        Item("cushion", coordinate=ditsy),
        Item("cushion", coordinate=stripe),
        Item("tote", coordinate=None if is_lettered else lattice),
        Item("yardage", coordinate=ditsy),
        Item("yardage", coordinate=stripe),
        *(Item(name, ticked=False) for name in ("stole", "hanging", "fan", "coaster")),
        Item("quilt", ticked=False, coordinate=lattice),
        Item("runner", ticked=False, coordinate=texture),
    )
    return Collection(items=items, studio=studio)


def offered(saved: Collection | None, palette: Palette) -> Collection:
    """Return it with every product to tick. With none saved, the hero is on the usual ones."""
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

"""The values inside events. These names and fields are the file format; the live classes' are not.

Each is made from its live twin by `of`, and gives it back from `live`, field by field, so that
renaming a live field cannot change a file.
"""

from collections.abc import Callable
from typing import Annotated, Any, Self

import msgspec

from app.session.exclusions import Never
from app.session.stored_edits import Edits
from patterns import collection, finish, genes, kit, piece
from patterns.coordinates import Coordinate
from patterns.design import Design
from patterns.errors import InputError
from patterns.layouts import layout_named
from patterns.modules import MODULES
from patterns.motif import Motif
from surrogate import history

Genome = tuple[int, ...]
Options = dict[str, tuple[str, ...]]
"""Keys, by gene name."""

_Score = Annotated[float, msgspec.Meta(ge=0, le=history.TOP_SCORE)]
_Worth = tuple[
    Annotated[float, msgspec.Meta(ge=-1000, le=1000)], Annotated[float, msgspec.Meta(ge=0, le=1000)]
]
Taste = dict[str, dict[str, _Worth]]
"""By gene and option, what it adds to a score: the mean and the sd."""


class Rating(msgspec.Struct, frozen=True, omit_defaults=True):
    genome: Genome
    score: float
    round: int
    position: int | None
    unsure: bool = False
    confirmed: bool = False
    seconds: float = 0
    preferred: bool | None = None
    bounds: tuple[_Score, _Score] | None = None

    def live(self) -> history.Rating:
        return history.Rating(
            genome=self.genome,
            score=self.score,
            round=self.round,
            position=self.position,
            unsure=self.unsure,
            confirmed=self.confirmed,
            seconds=self.seconds,
            preferred=self.preferred,
            bounds=self.bounds,
        )


class Round(msgspec.Struct, frozen=True):
    genomes: tuple[Genome, ...]
    predictions: tuple[tuple[float, float], ...] | None = None
    evaluated: int = 0
    error: float | None = None
    retrained: bool = False
    memory: dict[str, Any] = {}
    """The method's own notes. A method must do without any that it cannot read."""
    fold_errors: tuple[float, ...] = ()

    @classmethod
    def of(cls, shown: history.Round) -> Self:
        return cls(
            genomes=shown.genomes,
            predictions=shown.predictions,
            evaluated=shown.evaluated,
            error=shown.error,
            retrained=shown.retrained,
            memory=dict(shown.memory),
            fold_errors=shown.fold_errors,
        )

    def live(self) -> history.Round:
        return history.Round(
            genomes=self.genomes,
            predictions=self.predictions,
            evaluated=self.evaluated,
            error=self.error,
            retrained=self.retrained,
            memory=self.memory,
            fold_errors=self.fold_errors,
        )


class Kit(msgspec.Struct, frozen=True):
    choices: Options
    widens: bool = False

    @classmethod
    def of(cls, offered: kit.Kit) -> Self:
        return cls(offered.by_name, offered.widens)

    def live(self) -> kit.Kit:
        if list(self.choices) != list(genes.GENE_NAMED)[: len(self.choices)]:
            raise InputError("a kit of unknown genes")
        return kit.Kit(tuple(self.choices.values()), self.widens)


class Piece(msgspec.Struct, frozen=True, omit_defaults=True):
    design: dict[str, str]
    """Keys, by gene name. A gene of the style is left out where it has its default."""
    layout: str
    edits: Edits | None = None

    def __post_init__(self) -> None:
        modules = {module.name for module in MODULES}
        if not modules <= self.design.keys() <= genes.GENE_NAMED.keys():
            raise InputError("a design of unknown genes")
        layout_named(self.layout)

    @classmethod
    def of(cls, kept: piece.Piece) -> Self:
        pairs = zip(genes.GENES, kept.design.keys, strict=True)
        named = {gene.name: key for gene, key in pairs if gene.module or key != gene.default}
        return cls(named, kept.layout.text, Edits.of(kept.edits) if kept.edits else None)

    def live(self, motif: Callable[[str], Motif]) -> piece.Piece:
        plain = piece.Piece(Design.from_keys(self.keys, motif), layout_named(self.layout))
        return plain.with_edits(self.edits.live(motif)) if self.edits else plain

    @property
    def keys(self) -> genes.Keys:
        return genes.keys_from_names(self.design)

    @property
    def identity(self) -> bytes:
        """The same for equal pieces, which cannot be hashed themselves."""
        return msgspec.json.encode(self, order="sorted")

    def in_layout(self, layout: str) -> Self:
        return msgspec.structs.replace(self, layout=layout)

    def with_edits(self, edits: Edits | None) -> Self:
        return msgspec.structs.replace(self, edits=None if edits == Edits() else edits)

    def is_edit_of(self, other: Self | None) -> bool:
        """Return whether it differs from `other` in its edits by hand at most."""
        return other is not None and (self.design, self.layout) == (other.design, other.layout)

    def looks_like(self, other: Self | None) -> bool:
        """Return whether it differs from `other` in its layout at most."""
        return other is not None and self == other.in_layout(self.layout)


class Exclusion(msgspec.Struct, frozen=True):
    gene: str | None
    key: str
    excluded: bool = True
    """False takes it back."""
    substitutes: Options = {}
    """What the search may use in its place, for as long as it holds."""

    @property
    def never(self) -> Never:
        return Never(self.gene, self.key)


class Palette(msgspec.Struct, frozen=True):
    dark: str
    pale: str
    cloth: str
    crack: str
    white_ground: bool = False

    @classmethod
    def of(cls, palette: finish.Palette) -> Self:
        return cls(palette.dark, palette.pale, palette.cloth, palette.crack, palette.white_ground)

    def live(self) -> finish.Palette:
        return finish.Palette(
            dark=self.dark,
            pale=self.pale,
            cloth=self.cloth,
            crack=self.crack,
            white_ground=self.white_ground,
        )


class Finish(msgspec.Struct, frozen=True):
    palette: Palette
    crackle: float
    flat: bool
    texture_seed: int

    @classmethod
    def of(cls, dyed: finish.Finish) -> Self:
        return cls(Palette.of(dyed.palette), dyed.crackle, dyed.flat, dyed.texture_seed)

    def live(self) -> finish.Finish:
        return finish.Finish(
            palette=self.palette.live(),
            crackle=self.crackle,
            flat=self.flat,
            texture_seed=self.texture_seed,
        )


_PieceOf = Callable[[Piece], piece.Piece | None]


class Item(msgspec.Struct, frozen=True, omit_defaults=True):
    product: str
    ticked: bool
    size_mm: tuple[float, float] | None
    piece: Piece | None
    composition: genes.Composition | None
    """Stored by its name, as in a kit."""
    framed: bool = False
    name: str = ""
    coordinate: str | None = None
    repeated: bool = False
    repeat_mm: float | None = None
    shown_as: str = ""
    back: "Item | None" = None

    @classmethod
    def of(cls, item: collection.Item) -> Self:
        return cls(
            product=item.product_name,
            ticked=item.ticked,
            size_mm=item.size_mm,
            piece=Piece.of(item.piece) if item.piece else None,
            composition=item.composition,
            framed=item.framed,
            name=item.name,
            coordinate=item.coordinate.text if item.coordinate else None,
            repeated=item.repeated,
            repeat_mm=item.repeat_mm,
            shown_as=item.shown_as,
            back=cls.of(item.back) if item.back else None,
        )

    def live(self, piece_of: _PieceOf) -> collection.Item:
        return collection.Item(
            product_name=self.product,
            ticked=self.ticked,
            size_mm=self.size_mm,
            piece=piece_of(self.piece) if self.piece else None,
            composition=self.composition,
            framed=self.framed,
            name=self.name,
            coordinate=Coordinate.named(self.coordinate) if self.coordinate else None,
            repeated=self.repeated,
            repeat_mm=self.repeat_mm,
            shown_as=self.shown_as,
            back=self.back.live(piece_of) if self.back else None,
        )


class Colourway(msgspec.Struct, frozen=True):
    palette: Palette
    name: str
    ticked: bool


class Collection(msgspec.Struct, frozen=True, omit_defaults=True):
    title: str
    client: str
    items: tuple[Item, ...]
    colourways: tuple[Colourway, ...]
    language: collection.BoardLanguage
    studio: str = ""
    date: str = ""
    notes: str = ""
    inks: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, made: collection.Collection) -> Self:
        return cls(
            title=made.title,
            client=made.client,
            items=tuple(map(Item.of, made.items)),
            colourways=tuple(
                Colourway(Palette.of(each.palette), each.name, each.ticked)
                for each in made.colourways
            ),
            language=made.language,
            studio=made.studio,
            date=made.date,
            notes=made.notes,
            inks=made.inks,
        )

    def live(self, piece_of: _PieceOf) -> collection.Collection:
        return collection.Collection(
            title=self.title,
            client=self.client,
            items=tuple(each.live(piece_of) for each in self.items),
            colourways=tuple(
                collection.Colourway(each.palette.live(), each.name, each.ticked)
                for each in self.colourways
            ),
            language=self.language,
            studio=self.studio,
            date=self.date,
            notes=self.notes,
            inks=self.inks,
        )

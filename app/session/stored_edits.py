"""A piece's edits by hand, as the file has them. See `stored`."""

from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import dropwhile
from typing import Self, TypeVar

import msgspec
from msgspec import structs

from patterns import edits
from patterns.motif import Motif


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    sort: str
    home: tuple[float, float]
    centre: tuple[float, float] | None = None
    scale: float = 1.0
    turn: float = 0.0
    mirrored: bool = False
    removed: bool = False
    shared: bool = False
    makes_room: bool = False
    made_on: str = ""

    def __post_init__(self) -> None:
        _live(self)

    @classmethod
    def of(cls, made: edits.Change) -> Self:
        return msgspec.convert(made, cls, from_attributes=True)


@lru_cache(maxsize=2 * edits.MOST_CHANGES)
def _live(change: Change) -> edits.Change:
    return edits.Change(
        id=change.id,
        sort=change.sort,
        home=change.home,
        centre=change.centre,
        scale=change.scale,
        turn=change.turn,
        mirrored=change.mirrored,
        removed=change.removed,
        shared=change.shared,
        makes_room=change.makes_room,
        made_on=change.made_on,
    )


class Addition(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    motif: str
    """Its key among the file's motifs."""
    kind: edits.Kind
    centre: tuple[float, float]
    size: float
    scale: float = 1.0
    turn: float = 0.0
    mirrored: bool = False
    wording: tuple[str, str, str] | None = None
    """Its text, font and form."""
    placed_on: str = ""
    makes_room: bool = False

    @classmethod
    def of(cls, made: edits.Addition) -> Self:
        words = made.wording
        return cls(
            made.id,
            made.motif.key,
            made.kind,
            (float(made.centre[0]), float(made.centre[1])),
            float(made.size),
            float(made.scale),
            float(made.turn),
            made.mirrored,
            (words.text, words.font, words.form) if words else None,
            made.placed_on,
            made.makes_room,
        )

    def live(self, motif: Callable[[str], Motif]) -> edits.Addition:
        return edits.Addition(
            id=self.id,
            motif=motif(self.motif),
            kind=self.kind,
            centre=self.centre,
            size=self.size,
            scale=self.scale,
            turn=self.turn,
            mirrored=self.mirrored,
            wording=edits.Wording(*self.wording) if self.wording else None,
            placed_on=self.placed_on,
            makes_room=self.makes_room,
        )


class Edits(msgspec.Struct, frozen=True, omit_defaults=True):
    changes: tuple[Change, ...] = ()
    additions: tuple[Addition, ...] = ()
    border: float = 1.0
    slide: tuple[float, float] = (0.0, 0.0)
    zoom: float = 1.0
    sparse: bool = False

    def __post_init__(self) -> None:
        edits.Edits(border=self.border, crop=edits.Crop(self.slide, self.zoom))
        edits.check_ids([each.id for each in self.changes], [each.id for each in self.additions])

    @classmethod
    def of(cls, made: edits.Edits) -> Self:
        return cls(
            tuple(map(Change.of, made.changes)),
            tuple(map(Addition.of, made.additions)),
            float(made.border),
            (float(made.crop.slide[0]), float(made.crop.slide[1])),
            float(made.crop.zoom),
            made.sparse,
        )

    def live(self, motif: Callable[[str], Motif]) -> edits.Edits:
        return edits.Edits(
            changes=tuple(map(_live, self.changes)),
            additions=tuple(each.live(motif) for each in self.additions),
            border=self.border,
            crop=edits.Crop(self.slide, self.zoom),
            sparse=self.sparse,
        )

    def since(self, earlier: Self) -> tuple[Self, tuple[str, ...]]:
        """Return what `patched` needs to make these of `earlier`: what is new, and what went."""
        changes, gone = _difference(earlier.changes, self.changes)
        additions, also_gone = _difference(earlier.additions, self.additions)
        return structs.replace(self, changes=changes, additions=additions), gone + also_gone

    def patched(self, new: Self, gone: Collection[str]) -> Self:
        """Return these without the ids that are `gone`, and with `new` in front of them."""
        return type(self)(
            _patched(self.changes, new.changes, gone),
            _patched(self.additions, new.additions, gone),
            new.border,
            new.slide,
            new.zoom,
            new.sparse,
        )


Edit = TypeVar("Edit", bound=Change | Addition)


def _difference(
    old: tuple[Edit, ...], new: tuple[Edit, ...]
) -> tuple[tuple[Edit, ...], tuple[str, ...]]:
    """Return the end of `new` that `old` does not have in that order, and the ids that it lacks."""
    rest, ids = iter(old), {each.id for each in new}
    # Each search goes on from where the last one stopped.
    tail = tuple(dropwhile(lambda each: each in rest, new))
    return tail, tuple(each.id for each in old if each.id not in ids)


def _patched(
    old: tuple[Edit, ...], new: tuple[Edit, ...], gone: Collection[str]
) -> tuple[Edit, ...]:
    replaced = {*gone, *(each.id for each in new)}
    return (*(each for each in old if each.id not in replaced), *new)

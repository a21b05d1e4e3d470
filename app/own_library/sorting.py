"""Drawings on their way into the library, and the parts and casts that they are given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.own_motifs import OwnMotif, add_own_motifs, origin_of, own_motifs, remove_own_motif
from patterns.modules import CREATURES, FLOWER, Module, Role
from patterns.tags import Tag, is_sorted, tagged_key, tags_of, untagged_key

CASTS = Tag.BIRDS, Tag.WATER, Tag.FLOWERS, Tag.GEOMETRY
_ANIMAL_CASTS = Tag.BIRDS | Tag.WATER
_BARE_CASTS = Tag.FLOWERS | Tag.GEOMETRY
"""These never draw an animal."""


@dataclass(frozen=True)
class Entry:
    """One drawing, as it is sorted so far."""

    own: OwnMotif
    stored: OwnMotif | None = None
    """What the library holds of it already."""
    is_guess: bool = False
    """Whether only its outline speaks for its part."""
    is_ticked: bool = False
    """Whether the person has ticked its tags, which then stay in any part."""
    is_left_out: bool = False

    @property
    def tags(self) -> Tag:
        """Its tags. For an unsorted drawing, those that match how the casts treat it."""
        if is_sorted(key := self.own.motif.key):
            return tags_of(key)
        return _ANIMAL_CASTS | (Tag.ANIMAL if self.own.module in CREATURES else _BARE_CASTS)

    def moved_to(self, module: Module) -> "Entry":
        """Return it in another part. A known bird is still a bird in the centre or a band."""
        is_figure = module.role is Role.FIGURE and module != self.own.module
        is_retagged = not self.is_ticked and (self.is_guess or is_figure)
        own = replace(self.own, module=module)
        if is_retagged or module != self.own.module:
            own = tagged(own, usual_tags(module) if is_retagged else self.tags)
        return replace(self, own=own, is_guess=False, is_left_out=False)

    def left_out(self) -> "Entry":
        return replace(self, is_left_out=True)

    def with_tag(self, tag: Tag, is_on: bool) -> "Entry":
        """Return it with or without a tag, and without any that contradict a new one."""
        tags = self.tags | tag if is_on else self.tags & ~tag
        if is_on and tag not in _ANIMAL_CASTS:
            tags &= ~(_BARE_CASTS if tag is Tag.ANIMAL else Tag.ANIMAL)
        return replace(self, own=tagged(self.own, tags), is_ticked=True)


class Batch(NamedTuple):
    entries: list[Entry]
    problems: list[str]
    """One line for each file that could not be read, with its name and the cause."""


def usual_tags(module: Module) -> Tag:
    if module in CREATURES:
        return Tag.ANIMAL | (Tag.WATER if module.name == "fish" else Tag.BIRDS)
    return _ANIMAL_CASTS | (Tag.FLOWERS if module is FLOWER else _BARE_CASTS)


def tagged(own: OwnMotif, tags: Tag) -> OwnMotif:
    return replace(own, motif=replace(own.motif, key=tagged_key(own.motif.key, tags)))


def whole_library() -> Batch:
    return Batch([Entry(own, stored=own) for own in own_motifs()], [])


def reconciled(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries once each. A drawing that the library has is given as it is there."""
    library: dict[str, list[OwnMotif]] = {}
    for own in own_motifs():
        library.setdefault(untagged_key(own.motif.key), []).append(own)
    found: dict[tuple[Module, str], Entry] = {}
    for entry in entries:
        key = untagged_key(entry.own.motif.key)
        for each in [Entry(own, stored=own) for own in library.get(key, ())] or [entry]:
            found.setdefault((each.own.module, key), each)
    return list(found.values())


def store(entries: Sequence[Entry]) -> list[OwnMotif]:
    """Put the entries in the library, all or none, and return those that are not left out.

    A stored drawing that is left out, or not sorted anew, is not touched.
    """
    kept = [entry for entry in entries if not entry.is_left_out]
    changed = [entry for entry in kept if not entry.stored or entry.stored.path != entry.own.path]
    add_own_motifs(
        [
            replace(entry.own, origin=origin_of(entry.stored)) if entry.stored else entry.own
            for entry in changed
        ]
    )
    in_use = {entry.own.path for entry in kept}
    for entry in changed:
        if entry.stored and entry.stored.path not in in_use:
            remove_own_motif(entry.stored)
    return [entry.own for entry in kept]

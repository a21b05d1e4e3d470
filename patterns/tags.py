"""What each motif shows. A built-in one's tags are in one small table beside the artwork.

An own drawing's are letters at the end of its key, as in `own-3d8ca7cb71b8_ab`. So they go wherever
the drawing goes, and a cloth that is stored never changes when the drawing is sorted anew.
"""

import re
from enum import Flag, auto
from functools import cache

import msgspec

from patterns.library import ARTWORK

TABLE = ARTWORK / "tags.json"
"""Written from the recipes by `python -m tools.drawing`."""


class Tag(Flag):
    ANIMAL = auto()
    FUNERARY = auto()
    """It is reported on cloths for the dead."""

    # The casts, or themes of a whole cloth, that a motif suits.
    BIRDS = auto()
    WATER = auto()
    FLOWERS = auto()
    GEOMETRY = auto()


NO_TAGS = Tag(0)
_LETTERS = {Tag.ANIMAL: "a", Tag.BIRDS: "b", Tag.WATER: "w", Tag.FLOWERS: "f", Tag.GEOMETRY: "g"}
_SORTED_KEY = re.compile(r"(own-\w+)_(a?b?w?f?g?)")


def tags_of(key: str) -> Tag:
    """Return a motif's tags, without loading its artwork. Plain and unsorted ones have none."""
    if found := _SORTED_KEY.fullmatch(key):
        return Tag(sum(tag.value for tag, letter in _LETTERS.items() if letter in found[2]))
    return _table().get(key, NO_TAGS)


def is_sorted(key: str) -> bool:
    """Return whether `key` is that of an own drawing which has been given its tags."""
    return _SORTED_KEY.fullmatch(key) is not None


def untagged_key(key: str) -> str:
    """Return the key that an own drawing has before it is sorted."""
    return found[1] if (found := _SORTED_KEY.fullmatch(key)) else key


def tagged_key(key: str, tags: Tag) -> str:
    """Return the key of an own drawing that has these tags and no others."""
    letters = "".join(letter for tag, letter in _LETTERS.items() if tag in tags)
    return f"{untagged_key(key)}_{letters}"


def is_funerary(key: str) -> bool:
    """Return whether a motif is one that a varied session shows only when it is asked for."""
    return Tag.FUNERARY in tags_of(key)


@cache
def _table() -> dict[str, Tag]:
    listed = msgspec.json.decode(TABLE.read_bytes(), type=dict[str, str])
    return {
        key: Tag(sum(Tag[name.upper()].value for name in names.split()))
        for key, names in listed.items()
    }

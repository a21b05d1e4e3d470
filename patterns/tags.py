"""What each built-in motif shows, read from one small table beside the artwork."""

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


def tags_of(key: str) -> Tag:
    """Return a motif's tags, without loading its artwork. Plain and own drawings have none."""
    return _table().get(key, NO_TAGS)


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

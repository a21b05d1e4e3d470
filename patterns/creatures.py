"""Which motifs show an animal, for a cloth that must have none."""

from patterns.library import built_in_keys, is_built_in
from patterns.modules import CREATURES, FLOWER, Module
from patterns.tags import Tag, is_sorted, tags_of


def shows_creature(key: str) -> bool:
    """Return whether `key` is tagged as a motif with an animal in it."""
    return Tag.ANIMAL in tags_of(key)


def may_be_creature(module: Module, key: str) -> bool:
    """Return whether this option of the module may show an animal.

    An unsorted own drawing counts as one in the place of the bird, the fish or the butterfly.
    """
    return shows_creature(key) if is_built_in(key) or is_sorted(key) else module in CREATURES


def without_creatures(module: Module) -> tuple[str, ...]:
    """Return a module's built-in motifs that show no animal: flowers, in a creature's place."""
    keys = built_in_keys(FLOWER if module in CREATURES else module)
    return tuple(key for key in keys if not shows_creature(key))

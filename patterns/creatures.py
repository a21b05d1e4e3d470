"""Which built-in motifs show an animal, for a cloth that must have none."""

from patterns.library import PLAIN, built_in_key, built_in_keys
from patterns.modules import CREATURES, FLOWER, MODULE_NAMED, Module

_IN_ORNAMENTS = {
    "centre": (1, 4, 5),
    "ring": (4,),
    "halo": (7,),
    "border": (5, 6),
    "block": (4, 5, 6),
    "edging": (7,),
}


def shows_creature(key: str) -> bool:
    """Of an own drawing, nothing is known."""
    in_ornaments = (
        built_in_key(MODULE_NAMED[name], index)
        for name, indices in _IN_ORNAMENTS.items()
        for index in indices
    )
    return key in in_ornaments or any(key in built_in_keys(module) for module in CREATURES)


def without_creatures(module: Module) -> tuple[str, ...]:
    """What the library has for a module. Flowers stand in for the bird, fish and butterfly."""
    keys = built_in_keys(FLOWER if module in CREATURES else module)
    return tuple(key for key in keys if not shows_creature(key))


def may_be_creature(module: Module, key: str) -> bool:
    """An own drawing is taken for one if it is in the place of the bird, fish or butterfly."""
    if module in CREATURES:
        return key not in (PLAIN.key, *built_in_keys(FLOWER))
    return shows_creature(key)

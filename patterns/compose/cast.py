"""The cast dial: which motif is drawn for each gene, and whose rooms change hands.

It works on keys. Each module's option is mapped without regard to the others, except that one
sorted own drawing may stand in for another.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from patterns.design import Design
from patterns.genes import Cast, Composition
from patterns.layouts import Layout
from patterns.library import (
    PLAIN,
    built_in_keys,
    built_in_motif,
    geometric_key,
    is_built_in,
    stand_in_key,
)
from patterns.modules import CREATURES, FLOWER, MODULE_NAMED, MODULES, Module
from patterns.tags import Tag, is_sorted, tags_of

LEADS = {Cast.BIRDS: "bird", Cast.WATER: "fish", Cast.FLOWERS: "flower"}
"""The module that a cast is about."""
WITHOUT_ANIMALS = Cast.FLOWERS, Cast.GEOMETRY
WITH_ANIMALS = Cast.BIRDS, Cast.WATER
"""These may draw an animal for an option that is none."""

_BIRD, _FISH, _BUTTERFLY = CREATURES
_SHELLFISH = FLOWER, _BUTTERFLY
"""The modules that are shells and crabs in a medallion of water, where nothing grows on a stem."""
_UNDERSTUDIES = {
    (Cast.BIRDS, _FISH): _BIRD,
    (Cast.WATER, _BIRD): _FISH,
    (Cast.WATER, _BUTTERFLY): FLOWER,
    **{(Cast.FLOWERS, creature): FLOWER for creature in CREATURES},
}
"""Whose motifs play a creature that is out of the cast."""
_OVERGROWN = {
    (Cast.WATER, Composition.TREE): ("bird", "butterfly"),
    (Cast.WATER, Composition.VINE): ("butterfly",),
    (Cast.FLOWERS, Composition.TREE): ("bird", "butterfly"),
    (Cast.FLOWERS, Composition.VINE): ("bird", "fish", "butterfly"),
}
"""The creatures whose rooms a tree or a vine grows into."""


def recast(design: Design, layout: Layout) -> Design:
    """Return the design with the motifs that its cast draws. A second call changes nothing."""
    options, composition = design.motifs, layout.shown(design.style.composition)
    if layout.is_coordinate and composition is Composition.MEDALLION:
        composition = Composition.DRUM  # Its sprigs need a flower, and shells would grow on them.
    keys = cast_keys([motif.key for motif in options], design.style.cast, composition)
    own = {motif.key: motif for motif in options if is_sorted(motif.key)}
    motifs = (
        motif if key == motif.key else own.get(key) or built_in_motif(key)
        for motif, key in zip(options, keys, strict=True)
    )
    return Design(tuple(motifs), design.style)


def cast_keys(options: Sequence[str], cast: Cast, composition: Composition) -> list[str]:
    """Return the key that a cast draws in each module of a design.

    A sorted drawing that is out of the cast gives way to the design's own understudy, if that is a
    sorted drawing too, so that a studio's cloth stays the studio's.
    """
    drawn = []
    for module, option in zip(MODULES, options, strict=True):
        key = cast_key(module, option, cast, composition)
        if key != option and is_sorted(option):
            understudy = options[MODULES.index(_understudy(module, cast, composition))]
            keeps_rooms = module.name not in handed_over(cast, composition)
            if keeps_rooms and is_sorted(understudy) and _suits(understudy, cast):
                key = understudy
        drawn.append(key)
    return drawn


@lru_cache(maxsize=8192)
def cast_key(module: Module, key: str, cast: Cast, composition: Composition) -> str:
    """Return the key of the motif that a cast draws for a module's option."""
    if cast is Cast.ALL or key == PLAIN.key:
        return key
    if is_sorted(key):
        return key if _suits(key, cast) else _company(module, cast, composition)[0]
    if not is_built_in(key):
        # Nothing tells what an unsorted drawing shows, but as a creature it may be an animal.
        is_replaced = module in CREATURES and cast in WITHOUT_ANIMALS
        return _company(module, cast, composition)[0] if is_replaced else key
    company, index = _company(module, cast, composition), int(key.rpartition("-")[2])
    # A flower in a creature's place is the person's own choice.
    is_posy = module in CREATURES and key in built_in_keys(FLOWER) and cast is not Cast.GEOMETRY
    if key in company or is_posy:
        return key
    if stand_in_key(key, cast) in company:
        return stand_in_key(key, cast)
    return company[index % len(company)]


def handed_over(cast: Cast, composition: Composition) -> dict[str, str | None]:
    """Return the creatures that give up their rooms, and to which module: None for the plant."""
    if composition is Composition.EMBLEM and cast in LEADS:
        return {"butterfly": LEADS[cast]}
    if (cast, composition) == (Cast.GEOMETRY, Composition.DIAMOND):
        return {"fish": "bird"}  # Its four corners must match.
    return dict.fromkeys(_OVERGROWN.get((cast, composition), ()))


def rooms_handed_over(
    design: Design, composition: Composition
) -> frozenset[tuple[str, str | None]]:
    """Return `handed_over` for one recast design, in which an own drawing keeps its rooms."""
    return frozenset(
        (name, heir)
        for name, heir in handed_over(design.style.cast, composition).items()
        if is_built_in(design.motifs[MODULES.index(MODULE_NAMED[name])].key)
    )


def _suits(key: str, cast: Cast) -> bool:
    """Return whether a sorted own drawing is drawn under a cast."""
    tags = tags_of(key)
    return Tag[cast.name] in tags and not (Tag.ANIMAL in tags and cast in WITHOUT_ANIMALS)


def _understudy(module: Module, cast: Cast, composition: Composition) -> Module:
    """Return the module whose motifs play this one under a cast."""
    if (cast, module, composition) == (Cast.BIRDS, _FISH, Composition.TREE):
        return FLOWER  # Birds would drown in the tree's pool.
    return _UNDERSTUDIES.get((cast, module), module)


@cache
def _company(module: Module, cast: Cast, composition: Composition) -> tuple[str, ...]:
    """Return the motifs that may stand in a module under a cast."""
    if cast is Cast.GEOMETRY and module in (FLOWER, *CREATURES):
        return tuple(map(geometric_key, built_in_keys(_BIRD if module is _FISH else module)))
    keys = built_in_keys(_understudy(module, cast, composition))
    is_rock_pool = (cast, composition) == (Cast.WATER, Composition.MEDALLION)
    if is_rock_pool and module in _SHELLFISH:
        keys = tuple(stand_in_key(key, cast) for key in built_in_keys(module))
    elif is_rock_pool and module in (_BIRD, _FISH):
        keys = tuple(own if is_built_in(own := stand_in_key(key, cast)) else key for key in keys)
    elif is_rock_pool or cast is not Cast.WATER or module.name == "border":
        # But for its border, the water cast's own motifs are the medallion's.
        keys = tuple(each for key in keys for each in (key, stand_in_key(key, cast)))
    return tuple(key for key in keys if Tag[cast.name] in tags_of(key))

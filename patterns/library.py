"""The built-in motifs, read from the shipped artwork as they are needed."""

from functools import cache, lru_cache
from itertools import count, takewhile
from pathlib import Path

import numpy as np

from patterns.genes import Cast, Gene
from patterns.geometry.shape import Shape
from patterns.modules import CREATURES, FLOWER, MODULES, Module, Role
from patterns.motif import Motif, decode_motif
from patterns.system.language import Bilingual

ARTWORK = Path(__file__).parent / "artwork"
SUFFIX = ".motif"
_OF_CASTS = {cast.value for cast in Cast}
"""The folders in which a cast may have motifs of its own."""
REDRAWN = "redrawn"
"""The variant that is a motif's second edition. A cloth shows it once any dial is turned."""
FIERCE = "fierce"
"""The variant in fire and thorns, which an open emblem shows if its figure is `DRAGON`."""
DRAGON = "fish-2"
BREAKERS = "water/border-5"


_NOTHING = Shape(np.empty((0, 2), np.float32), ())
PLAIN = Motif(
    "plain",
    Role.FIGURE,
    Bilingual("Plain", "留空"),
    Bilingual(
        "Left out. Where the composition needs a figure, another of the cloth’s takes its place.",
        "不用此纹样。构图在此处需要纹样时，由布上的另一个纹样代替。",
    ),
    _NOTHING,
    _NOTHING,
)
"""Stands in a module that is left out. It has no artwork, and is never stored."""


def built_in_key(module: Module, index: int) -> str:
    return f"{module.name}-{index}"


@cache
def built_in_keys(module: Module) -> tuple[str, ...]:
    """Return the keys of a module's motifs, in the order of a design code. Loads no artwork."""
    keys = (built_in_key(module, index) for index in count())
    return tuple(takewhile(lambda key: (ARTWORK / f"{key}{SUFFIX}").exists(), keys))


def built_in_index(module: Module, key: str) -> int | None:
    """Return the index of one of a module's built-in motifs, or None for any other key."""
    name, _, index = _option(key).partition("-")
    return int(index) if name == module.name and index.isdecimal() else None


def module_of(key: str) -> Module | None:
    """Return the module that a built-in motif was drawn for, or None for any other key."""
    return next((each for each in MODULES if built_in_index(each, key) is not None), None)


def stand_in_key(key: str, cast: Cast) -> str:
    """Return the key of a cast's own motif for an option, if it has one. No gene offers it."""
    return f"{cast.value}/{_option(key)}"


def geometric_key(key: str) -> str:
    return stand_in_key(key, Cast.GEOMETRY)


def _option(key: str) -> str:
    folder, _, option = key.partition("/")
    return option if option and folder in _OF_CASTS else key


def usual_keys(gene: Gene) -> tuple[str, ...]:
    """The options that a search may offer unasked."""
    return built_in_keys(gene.module) if gene.module else tuple(map(str, gene.option_titles))


def further_keys(gene: Gene) -> tuple[str, ...]:
    """The options that only a person chooses: plain, and flowers in a creature's place."""
    if gene.module is None:
        return ()
    return (PLAIN.key, *(built_in_keys(FLOWER) if gene.module in CREATURES else ()))


@lru_cache(maxsize=256)
def is_built_in(key: str) -> bool:
    is_option = any(_option(key) in built_in_keys(module) for module in MODULES)
    return key == PLAIN.key or (is_option and (ARTWORK / f"{key}{SUFFIX}").exists())


def built_in_bytes(key: str) -> bytes:
    return (ARTWORK / f"{key}{SUFFIX}").read_bytes()


@cache
def built_in_motif(key: str) -> Motif:
    return PLAIN if key == PLAIN.key else decode_motif(built_in_bytes(key), checked=False)


def variant_file(key: str, variant: str) -> Path:
    return ARTWORK / variant / f"{key}{SUFFIX}"


def variant_of(motif: Motif, variant: str) -> Motif:
    """Return another drawing of a built-in motif, or the motif itself if it has no such variant.

    A variant keeps its motif's key, subject and envelope. Like a motif, it never changes once it
    is released, since sessions do not store it.
    """
    return (_variant(motif.key, variant) if is_built_in(motif.key) else None) or motif


@cache
def _variant(key: str, variant: str) -> Motif | None:
    file = variant_file(key, variant)
    return decode_motif(file.read_bytes(), checked=False) if file.exists() else None

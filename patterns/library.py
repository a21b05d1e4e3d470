"""The built-in motifs, read from the shipped artwork as they are needed."""

from functools import cache
from pathlib import Path

from patterns.modules import MODULES, Module
from patterns.motif import Motif, decode_motif

ARTWORK = Path(__file__).parent / "artwork"
SUFFIX = ".motif"


def built_in_key(module: Module, index: int) -> str:
    return f"{module.name}-{index}"


@cache
def built_in_keys(module: Module) -> tuple[str, ...]:
    """A module's motifs, by their index in a design code. Loads no artwork."""
    count = len(list(ARTWORK.glob(f"{module.name}-*{SUFFIX}")))
    return tuple(built_in_key(module, index) for index in range(count))


def built_in_index(module: Module, key: str) -> int | None:
    """None if `key` is not one of this module's built-in motifs."""
    name, _, index = key.partition("-")
    return int(index) if name == module.name and index.isdecimal() else None


def is_built_in(key: str) -> bool:
    return any(key in built_in_keys(module) for module in MODULES)


def built_in_bytes(key: str) -> bytes:
    return (ARTWORK / f"{key}{SUFFIX}").read_bytes()


@cache
def built_in_motif(key: str) -> Motif:
    return decode_motif(built_in_bytes(key))

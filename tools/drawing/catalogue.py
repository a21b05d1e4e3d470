"""Finds the recipes of the built-in motifs."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from patterns.errors import InputError
from patterns.library import built_in_key
from patterns.modules import MODULES, Module
from tools.drawing.recipe import Recipe


class Listing(NamedTuple):
    key: str
    module: Module
    recipe: Recipe


def module_entries(module: Module) -> list[Listing]:
    recipes = import_module(f"tools.drawing.motifs.{module.name}").MOTIFS
    return [
        Listing(built_in_key(module, index), module, recipe) for index, recipe in enumerate(recipes)
    ]


def entries_named(name: str) -> list[Listing]:
    """All of a module's motifs for a name like `bird`, or one for a key like `bird-2`."""
    found = [
        entry
        for module in MODULES
        if module.name == name.partition("-")[0]
        for entry in module_entries(module)
        if name in (module.name, entry.key)
    ]
    if not found:
        raise InputError(f"“{name}” is neither a module, like bird, nor a motif, like bird-2.")
    return found


def select(names: Sequence[str]) -> list[Listing]:
    """Return the entries with these names, or the whole library if there are none."""
    names = names or [module.name for module in MODULES]
    return [entry for name in names for entry in entries_named(name)]

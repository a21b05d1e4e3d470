"""Other people's methods and raters, which a command or a study's manifest names as `module:Class`.

A session file holds only a method's `name`, so opening one never comes here.
"""

import inspect
import pkgutil
import sys
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path

from patterns.errors import InputError
from surrogate.methods import METHODS, Method
from surrogate.methods.base import BaseMethod


def method_type(name: str, own: Mapping[str, type[Method]] = METHODS) -> type[Method]:
    """Return one of Laran's `own` methods by its name, or another by `module:Class`."""
    if name in own:
        return own[name]
    if ":" not in name:
        known = ", ".join(own)
        raise InputError(f"There is no method “{name}”. Choose from: {known}; or module:Class.")
    found = _imported(name)
    if not issubclass(found, BaseMethod) or inspect.isabstract(found):
        raise InputError(f"“{name}” is not a method. Subclass BaseMethod, and define propose.")
    if not (hasattr(found, "name") and hasattr(found, "settings_type")):
        raise InputError(f"“{name}” needs the class attributes name and settings_type.")
    # Its sessions would otherwise be opened, and reported, as those of the method it inherits.
    if own.get(found.name, found) is not found:
        raise InputError(f"“{name}” is called {found.name}, which is taken. Give it its own name.")
    return found


def rater_type(name: str) -> type:
    """Import a rater's class, which is made from a seed and a kit's sizes, and has `look`."""
    found = _imported(name)
    if not hasattr(found, "look"):
        raise InputError(f"“{name}” is not a rater. Define look(genomes).")
    return found


def settings_by_method(
    typed: list[str], methods: Mapping[str, type[Method]]
) -> dict[str, dict[str, str]]:
    """Give each NAME=VALUE to the methods that have such a setting."""
    if len({method.name for method in methods.values()}) < len(methods):
        raise InputError("Two of the methods have the same name. Give each its own.")
    names = {key: [f.name for f in fields(each.settings_type)] for key, each in methods.items()}
    known = dict.fromkeys(name for own in names.values() for name in own)
    given = dict(pair.partition("=")[::2] for pair in typed)
    for name in given.keys() - known.keys():
        raise InputError(f"No chosen method has a setting “{name}”. Use: {', '.join(known)}.")
    settings = {key: {k: v for k, v in given.items() if k in names[key]} for key in methods}
    for key, own in settings.items():
        methods[key].settings_type.from_mapping(own)
    return settings


def _imported(name: str) -> type:
    # Last, so that no file in this folder can stand in for a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        remedy = "Name a class as module:Class, from a module in this folder or an installed one."
        raise InputError(f"“{name}” cannot be loaded: {error}. {remedy}") from error
    if not isinstance(found, type):
        raise InputError(f"“{name}” is not a class. Name one as module:Class.")
    return found

"""The search methods. Each takes a history and proposes the next round; see docs/method.md."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from surrogate.errors import InputError
from surrogate.methods.base import BaseMethod
from surrogate.methods.baselines import Iif, Random
from surrogate.methods.bpcm import Bpcm, NnIif
from surrogate.methods.bpcm_plus import BpcmPlus

__all__ = ["DEFAULT_METHOD", "METHODS", "BpcmPlus", "Method", "make_method"]

Method: TypeAlias = BaseMethod[Any]

METHODS: dict[str, type[Method]] = {
    method.name: method for method in (BpcmPlus, Bpcm, Iif, NnIif, Random)
}
DEFAULT_METHOD = BpcmPlus.name


def make_method(name: str, settings: Mapping[str, object]) -> Method:
    """Return the named method with these settings. Raises InputError if either is wrong."""
    if name not in METHODS:
        message = "There is no method “{name}”. Choose from: {known}."
        raise InputError(message.format(name=name, known=", ".join(METHODS)))
    method = METHODS[name]
    return method(method.settings_type.from_mapping(settings))

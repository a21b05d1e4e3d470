"""How large the figure being drawn will be shown, which decides how finely it is cut.

A recipe always draws in its envelope's coordinates. In the great manner, each patterned part is
enlarged, ornamented there with the one knife, and brought back, so it gains lines and not weight.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

Ornament = TypeVar("Ornament", bound=Callable[..., Any])


@dataclass(frozen=True)
class Manner:
    scale: float = 1
    richer: Mapping[Any, Any] = field(default_factory=dict)
    """For a band, fill or rim, the one that takes its place."""


_CURRENT: ContextVar[Manner] = ContextVar("manner")


@contextmanager
def drawing_in(manner: Manner) -> Iterator[None]:
    token = _CURRENT.set(manner)
    try:
        yield
    finally:
        _CURRENT.reset(token)


@contextmanager
def at_full_size() -> Iterator[float]:
    """Draw in the cloth's own units within this context, which yields the enlargement."""
    manner = _CURRENT.get(Manner())
    with drawing_in(replace(manner, scale=1)):
        yield manner.scale


def fine(width: float) -> float:
    """The width to draw a line or a gap at. It grows a little with the figure, as outlines do."""
    return float(width / _CURRENT.get(Manner()).scale ** 0.75)


def in_manner(ornament: Ornament) -> Ornament:
    chosen: Ornament = _CURRENT.get(Manner()).richer.get(ornament, ornament)
    return chosen

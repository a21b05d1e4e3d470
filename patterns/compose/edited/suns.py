"""How a sun makes room for a logo: its centre and its rings leave whole, from the inside out."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.compose.edited.movable import Movable
from patterns.compose.parts import Part
from patterns.geometry.placed import Placement
from patterns.geometry.shape import Complexes

_NICKED = 0.04
"""A ring stays if no more than this share of a logo's outline reaches into it."""
_LOST = 0.45
"""A logo whose reach is less than this share of the hollow would be lost in it."""


@lru_cache(maxsize=32)
def hollows(sun: Movable) -> tuple[float, ...]:
    """Return the radius that is bare once the sun's innermost part has left, then the next..."""
    assert sun.disc
    rim = sun.disc.size / 2
    return (*(min(_inner_radius(sun, part), rim) for part in _from_inside(sun)[1:]), rim)


def hollowed(sun: Movable, logo: Complexes) -> Movable | None:
    """Return a sun that holds a logo's outline cleanly, or None if it cannot."""
    reach = float(np.quantile(abs(logo - sun.frame.origin), 1 - _NICKED))
    size = float(abs(logo - logo.mean()).max())
    for count, radius in enumerate(hollows(sun), start=1):
        if reach < radius:
            return _without_inner(sun, count) if size > _LOST * radius else None
    return None


@lru_cache(maxsize=32)
def _without_inner(sun: Movable, count: int) -> Movable:
    return replace(sun, parts=tuple(_from_inside(sun)[count:]))


def _from_inside(sun: Movable) -> list[Part]:
    return sorted(sun.parts, key=lambda part: _inner_radius(sun, part))


def _inner_radius(sun: Movable, part: Part) -> float:
    shapes = [*part.banded, *(Placement(each.form.shape, each.place) for each in part.figures)]
    points = np.concatenate([each.on_cloth.vertices for each in shapes])
    return float(abs(points - sun.frame.origin).min(initial=np.inf))

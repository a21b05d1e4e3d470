"""The ways in which a spray's blossom crowds together, with leaves tucked behind it.

Each posy is cut once, and placed whole wherever it grows.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from patterns.compose.plan import Discs
from patterns.compose.solos.florets import (
    Tint,
    View,
    filled,
    floret,
    floret_cover,
    floret_wash,
    leaf,
    leaf_cover,
    stroke,
)
from patterns.geometry.clipping import Area, shape_of
from patterns.geometry.curves import Curve, polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_Blossoms = Literal[
    "crown", "cluster", "crowd", "trio", "pair", "twins", "single", "nodding", "sprig"
]
Posy = (
    _Blossoms
    | Literal["leaves", "leaf", "bud", "tight bud", "cup", "petal", "pale petal", "fallen"]
)


class Member(NamedTuple):
    """One blossom or leaf of a posy whose origin lies on the wood."""

    view: View | Literal["leaf"]
    size: float
    """A blossom's radius, or a leaf's length."""
    at: complex
    angle: float
    tint: Tint = "white"
    """A leaf is always pale, and with a blush it is dark on one side."""

    def placed(self, area: Area) -> Area:
        a, b, c, d, e, f = Transform.to(self.at, self.angle, self.angle < 0)
        return area.transform(((a, c, e), (b, d, f)))


_POSIES: dict[Posy, tuple[Member, ...]] = {
    "crown": (
        Member("open", 50, 4 + 8j, 10, "blush"),
        Member("tilted", 37, -56 + 42j, 55, "pale"),
        Member("side", 27, 36 + 48j, -34, "blush"),
        Member("leaf", 70, -6 + 40j, -2, "blush"),
        Member("leaf", 52, -16 + 52j, 26),
    ),
    "cluster": (
        Member("tilted", 46, 10j, -12, "blush"),
        Member("open", 27, 56 + 36j, 30, "pale"),
        Member("cup", 11, -32 + 58j, 30),
        Member("leaf", 70, 8 + 38j, -6),
        Member("leaf", 52, -32 + 16j, 60, "blush"),
    ),
    "crowd": (
        Member("open", 37, -14 + 4j, 20, "blush"),
        Member("side", 27, 14 + 24j, -40, "pale"),
        Member("leaf", 52, -30 + 26j, 30, "blush"),
    ),
    "trio": (
        Member("open", 37, 16 + 4j, -25, "blush"),
        Member("open", 27, -36 + 10j, 30, "pale"),
        Member("side", 27, -8 + 32j, 10),
        Member("leaf", 52, 34 + 24j, -44),
    ),
    "pair": (
        Member("tilted", 33, -8 + 4j, 25, "blush"),
        Member("cup", 11, 26 + 30j, -40, "pale"),
        Member("leaf", 52, -12 + 26j, 14, "blush"),
    ),
    "twins": (
        Member("tilted", 37, 14 + 6j, -20, "pale"),
        Member("open", 27, -36 + 2j, 0, "blush"),
        Member("leaf", 52, -12 + 24j, 26, "blush"),
    ),
    "single": (Member("open", 27, 4j, 0, "blush"), Member("leaf", 40, 10 + 20j, -36)),
    "nodding": (Member("side", 27, -3 + 8j, 14, "blush"),),
    "sprig": (Member("side", 22, 4j, 0, "pale"),),
    "leaves": (Member("leaf", 70, 0, 16, "blush"), Member("leaf", 52, 0, -30)),
    "leaf": (Member("leaf", 52, 0, 0),),
    "bud": (Member("bud", 6, 8j, 0, "pale"),),
    "tight bud": (Member("bud", 4.2, 3j, 0, "pale"),),
    "cup": (Member("cup", 11, 11j, 0),),
    "petal": (Member("petal", 10, 0, 0),),
    "pale petal": (Member("petal", 8.5, 0, 0, "pale"),),
    "fallen": (Member("tilted", 24, 0, 0, "blush"),),
}
"""The members of each, from the front to the back."""
_ROOMS: dict[View | Literal["leaf"], tuple[tuple[complex, float], ...]] = {
    "leaf": ((0.42j, 0.16), (0.66j, 0.13), (0.9j, 0.08)),
    "tilted": ((0.06j, 0.96),),
    "side": ((0.55j, 0.8),),
    "cup": ((0.85j, 1.05),),
    "bud": ((1.1j, 1.15),),
}
"""The discs that a view keeps within, in its own size, unless it is round."""
_BEZIER = np.array([((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in np.linspace(0, 1, 6)])
_SPECK = 4


@dataclass(frozen=True, eq=False)
class Drawn:
    """A posy, ready to place."""

    wax: Shape
    outline: Shape
    wash: Shape | None
    cover: tuple[Curve, ...]
    """The rings of what it hides."""


@lru_cache(maxsize=len(_POSIES))
def room_of(posy: Posy) -> Discs:
    """Returns the discs that a posy keeps within."""
    discs = [
        (at + polar(size, angle) * middle, size * radius)
        for view, size, at, angle, _tint in _POSIES[posy]
        for middle, radius in _ROOMS.get(view, ((0, 1),))
    ]
    return Discs(*map(np.array, zip(*discs, strict=True)))


@lru_cache(maxsize=4 * len(_POSIES))
def drawn(posy: Posy, line: float) -> Drawn:
    """Returns a posy in a `line`, with what lies before each member cut from it."""
    fronts, outline, wash, rings = _layers(posy)
    waxes = [filled(_stalks(posy, 0.62 * line)) - fronts[-1]]
    for member, hidden in zip(_POSIES[posy], fronts, strict=False):
        view, size, _at, _angle, tint = member
        wax = leaf(size, line, tint == "blush") if view == "leaf" else floret(view, size, line)
        waxes.append(member.placed(wax) - hidden)
    return Drawn(_swept(Area.compose(waxes)), outline, wash, rings)


@lru_cache(maxsize=len(_POSIES))
def _layers(posy: Posy) -> tuple[list[Area], Shape, Shape | None, tuple[Curve, ...]]:
    """Returns what lies before each member and the stalks, then the outline, wash and cover."""
    fronts, washes = [Area()], []
    for member in _POSIES[posy]:
        view, size, _at, _angle, tint = member
        cover = leaf_cover(size) if view == "leaf" else floret_cover(view, size)
        wash = cover if view == "leaf" else floret_wash(view, size, tint)
        washes.append(member.placed(wash) - fronts[-1])
        fronts.append(fronts[-1] + member.placed(cover))
    cover, pale = fronts[-1].simplify(0.3), _swept(Area.compose(washes))
    outline = (cover + filled(_stalks(posy, 1))).offset(2.4, circular_segments=8).simplify(0.4)
    rings = tuple(ring @ np.array([1, 1j]) for ring in cover.to_polygons())
    return fronts, shape_of(outline), pale if pale.lengths else None, rings


def _stalks(posy: Posy, half: float) -> list[Curve]:
    return [
        stroke(_BEZIER @ np.array([0, at - polar(0.5 * abs(at), angle + 90), at]), half)
        for view, _size, at, angle, _tint in _POSIES[posy]
        if view in ("side", "cup", "bud")
    ]


def _swept(area: Area) -> Shape:
    shape = shape_of(area)
    return shape.with_rings(np.abs(shape.ring_areas) > _SPECK) if shape.lengths else shape

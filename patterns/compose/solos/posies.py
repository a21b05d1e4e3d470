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
    leaf,
    leaf_cover,
    stroke,
)
from patterns.geometry.clipping import Area, JoinType, shape_of
from patterns.geometry.curves import Curve, polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_Blossoms = Literal[
    "crown", "cluster", "crowd", "trio", "pair", "twins", "single", "nodding", "sprig"
]
Posy = _Blossoms | Literal["leaves", "leaf", "bud", "tight bud", "cup", "fallen"]


class Member(NamedTuple):
    """One blossom or leaf of a posy whose origin lies on the wood."""

    view: View | Literal["leaf"]
    size: float
    """A blossom's radius, or a leaf's length."""
    at: complex
    angle: float
    tint: Tint = "blush"

    def placed(self, area: Area, hidden: Area | None = None) -> Area:
        a, b, c, d, e, f = Transform.to(self.at, self.angle, self.angle < 0)
        moved = area.transform(((a, c, e), (b, d, f)))
        return moved if hidden is None or hidden.is_empty() else moved - hidden


_POSIES: dict[Posy, tuple[Member, ...]] = {
    "crown": (
        Member("open", 50, 4 + 8j, 10),
        Member("cupped", 33, -56 + 42j, 55, "pale"),
        Member("side", 27, 36 + 48j, -34),
        Member("leaf", 70, -6 + 40j, -2, "dark"),
        Member("leaf", 52, -16 + 52j, 26, "pale"),
    ),
    "cluster": (
        Member("tilted", 46, 10j, -12),
        Member("cupped", 33, 56 + 40j, -52, "pale"),
        Member("cup", 11, -32 + 58j, 30),
        Member("leaf", 70, 8 + 38j, -6, "pale"),
        Member("leaf", 52, -32 + 16j, 60),
    ),
    "crowd": (
        Member("turned", 37, -14 + 8j, 20),
        Member("side", 27, 18 + 26j, -44, "pale"),
        Member("leaf", 52, -30 + 26j, 30, "pale"),
    ),
    "trio": (
        Member("tilted", 37, 16 + 4j, -25),
        Member("side", 27, -20 + 10j, 72, "pale"),
        Member("cup", 11, -4 + 46j, 10),
        Member("leaf", 52, 34 + 24j, -44, "pale"),
    ),
    "pair": (
        Member("cupped", 33, -7 + 16j, 25),
        Member("cup", 11, 30 + 26j, -50, "pale"),
        Member("leaf", 52, -18 + 20j, 62, "pale"),
    ),
    "twins": (
        Member("tilted", 37, 14 + 6j, -20, "pale"),
        Member("tilted", 27, -38 + 6j, 50),
        Member("leaf", 52, -12 + 24j, 26, "dark"),
    ),
    "single": (Member("tilted", 27, 4j, 0), Member("leaf", 40, 10 + 20j, -36, "pale")),
    "nodding": (Member("side", 27, -3 + 8j, 14),),
    "sprig": (Member("side", 27, 4j, 0, "pale"),),
    "leaves": (Member("leaf", 70, 0, 16, "pale"), Member("leaf", 52, 0, -30)),
    "leaf": (Member("leaf", 52, 0, 0, "pale"),),
    "bud": (Member("bud", 6, 8j, 0, "pale"),),
    "tight bud": (Member("bud", 4.2, 3j, 0, "pale"),),
    "cup": (Member("cup", 11, 11j, 0),),
    "fallen": (Member("tilted", 27, 0, 0),),
}
"""The members of each, from the front to the back."""
_ROOMS: dict[View | Literal["leaf"], tuple[tuple[complex, float], ...]] = {
    "leaf": ((0.42j, 0.16), (0.66j, 0.13), (0.9j, 0.08)),
    "tilted": ((0.06j, 0.96),),
    "turned": ((0.1j, 0.92),),
    "cupped": ((0.16j, 0.9),),
    "side": ((0.55j, 0.8),),
    "cup": ((0.85j, 1.05),),
    "bud": ((1.1j, 1.15),),
}
"""The discs that a view keeps within, in its own size, unless it is round."""
_BEZIER = np.array([((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in np.linspace(0, 1, 6)])
_SPECK = 4
_PARTING = 2.4


@dataclass(frozen=True, eq=False)
class Drawn:
    """A posy, ready to place."""

    wax: Shape
    outline: Shape
    wash: Shape
    accents: Shape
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
    fronts, margins, outline, rings = _layers(posy)
    stalks = filled(_stalks(posy, 0.62 * line)) - fronts[-1]
    waxes, washes, accents = [stalks], [], [stalks]
    for member, hidden, margin in zip(_POSIES[posy], fronts, margins, strict=False):
        view, size, _at, _angle, tint = member
        inks = leaf(size, line, tint) if view == "leaf" else floret(view, size, line, tint)
        waxes.append(member.placed(inks.wax, hidden))
        # Pale would run into pale, but for a line of bare cloth.
        parted = hidden if tint == "blush" else margin
        washes.append(member.placed(inks.wash, parted))
        accents.append(member.placed(inks.accents, hidden))
    wax, wash, dark = (_swept(each) for each in (waxes, washes, accents))
    return Drawn(wax, outline, wash, dark, rings)


@lru_cache(maxsize=len(_POSIES))
def _layers(posy: Posy) -> tuple[list[Area], list[Area], Shape, tuple[Curve, ...]]:
    """Returns what lies before each member, the same with a margin, the outline and the cover."""
    fronts, margins = [Area()], []
    for member in _POSIES[posy]:
        view, size = member.view, member.size
        cover = leaf_cover(size) if view == "leaf" else floret_cover(view, size)
        margins.append(fronts[-1].offset(_PARTING, JoinType.Miter))
        fronts.append((fronts[-1] + member.placed(cover)).simplify(0.2))
    cover = fronts[-1]
    outline = (cover + filled(_stalks(posy, 1))).offset(2.4, circular_segments=8).simplify(0.4)
    rings = tuple(ring @ np.array([1, 1j]) for ring in cover.to_polygons())
    return fronts, margins, shape_of(outline), rings


def _stalks(posy: Posy, half: float) -> list[Curve]:
    return [
        stroke(_BEZIER @ np.array([0, at - polar(0.5 * abs(at), angle + 90), at]), half)
        for view, _size, at, angle, _tint in _POSIES[posy]
        if view in ("side", "cup", "bud")
    ]


def _swept(pieces: list[Area]) -> Shape:
    """Returns some pieces as one shape, without specks."""
    found = [each for each in pieces if not each.is_empty()]
    shape = shape_of(found[0] if len(found) == 1 else Area.compose(found))
    return shape.with_rings(np.abs(shape.ring_areas) > _SPECK) if shape.lengths else shape

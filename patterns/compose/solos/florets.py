"""The small blossom, buds and leaves that a spray bears between its flowers, in several views.

Each grows up from the origin, or is centred on it if it is seen from the front.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from patterns.geometry.clipping import Area
from patterns.geometry.curves import Curve, normals, polar
from patterns.geometry.shape import Numbers

View = Literal["open", "tilted", "turned", "cupped", "side", "cup", "bud"]
Tint = Literal["blush", "pale", "dark"]
"""How a blossom is washed: its edges and heart, or all but those. Only a leaf is dark."""

_TURNS = np.linspace(-np.pi, np.pi, 40, endpoint=False)
_DOT = np.exp(2j * np.pi * np.arange(8) / 8)
_TONGUES = np.array([0.4, 0.46, 0.8, 0.5, 0.96, 0.52, 1.06, 0.52, 0.94, 0.5, 0.78, 0.46, 0.4])
_FEW_TONGUES = np.array([0.4, 0.86, 0.86, 0.5, 1.04, 1.04, 0.5, 0.84, 0.84, 0.4])
_FEW_BEARINGS = np.array([-36, -21, -21, -11, 0, 0, 11, 21, 21, 36])
_FEW_SIDES = np.array([0, -1, 1, 0, -1, 1, 0, -1, 1, 0])
_SMALL = 16
"""In lines: the radius under which a blossom has fewer stamens, and fewer and blunter tongues."""
_BLUNT = 0.05
"""The width of a small blossom's tongues at their tips, in radii."""
_ALONG = np.linspace(0, 1, 20)
_BLADE = slice(3, -1)


class Petal(NamedTuple):
    """One petal as it is seen, in radii of its flower."""

    base: complex
    angle: float
    length: float
    width: float
    bow: float = 0
    taper: float = 0.3
    """How much narrower its base is than its tip."""

    def outline(self, ripple: float = 1) -> Curve:
        """Returns its edge, anticlockwise: an egg, which is waved at the broad end."""
        waves = 0.018 * np.cos(7 * _TURNS + self.angle) - 0.085 * np.exp(-((_TURNS / 0.2) ** 2))
        reach = 1 + ripple * waves * (1 + np.cos(_TURNS)) / 2
        along = (1 + reach * np.cos(_TURNS)) / 2
        across = self.width / 2 * reach * np.sin(_TURNS) * (0.96 + self.taper * np.cos(_TURNS))
        across += self.bow * np.sin(np.pi * along)
        return np.asarray(self.base + polar(1, self.angle) * (self.length * along + 1j * across))


class Pose(NamedTuple):
    """How a blossom is seen, in radii of it."""

    behind: tuple[Petal, ...]
    before: tuple[Petal, ...] = ()
    """The petals that hide part of its stamens."""
    heart: complex = 0
    stamens: tuple[complex, ...] = ()
    """Their tips."""
    sepals: tuple[Petal, ...] = ()


def _fan(middle: complex, across: float, up: float, angles: Iterable[float]) -> tuple[complex, ...]:
    ways = (polar(1 - 0.24 * (step % 2), angle) for step, angle in enumerate(angles))
    return tuple(middle + complex(across * way.real, up * way.imag) for way in ways)


def _calyx(length: float, spread: float) -> tuple[Petal, ...]:
    return tuple(Petal(-0.08j, 90 + spread * side, length, 0.5 * length) for side in (-1, 0, 1))


_FIVE = (
    Petal(0, 88, 1.02, 0.8, 0.03),
    Petal(0, 236, 0.97, 0.8, -0.03),
    Petal(0, 14, 1, 0.84, 0.04),
    Petal(0, 160, 1.03, 0.82),
    Petal(0, 304, 0.94, 0.8, 0.03),
)
POSES: dict[View, Pose] = {
    "open": Pose(_FIVE, stamens=_fan(0, 0.5, 0.5, range(5, 360, 30))),
    "turned": Pose(
        (
            Petal(-0.2j, 92, 1.12, 0.86, 0.03),
            Petal(-0.2j, 152, 1.06, 0.74, 0.06),
            Petal(-0.2j, 30, 1.08, 0.76, -0.06),
        ),
        (
            Petal(0.1 - 0.34j, 192, 1, 0.5, 0.07),
            Petal(-0.14 - 0.34j, -14, 0.98, 0.52, -0.07),
        ),
        -0.14j,
        _fan(-0.06j, 0.54, 0.56, range(10, 180, 20)),
    ),
    "tilted": Pose(
        (
            Petal(-0.16j, 92, 1.12, 0.88, 0.03),
            Petal(-0.16j, 156, 1.06, 0.78, 0.06),
            Petal(-0.16j, 26, 1.08, 0.8, -0.06),
            Petal(-0.16j, 222, 0.8, 0.66, 0.06),
            Petal(-0.16j, 310, 0.76, 0.7, -0.06),
        ),
        heart=-0.16j,
        stamens=_fan(-0.06j, 0.5, 0.46, range(-25, 335, 30)),
    ),
    "cupped": Pose(
        (
            Petal(-0.6j, 90, 1.56, 0.84, 0.03),
            Petal(-0.6j, 120, 1.48, 0.74, 0.06),
            Petal(-0.6j, 60, 1.46, 0.74, -0.06),
        ),
        (
            Petal(0.08 - 0.58j, 156, 1.16, 0.62, 0.1),
            Petal(-0.08 - 0.6j, 30, 1.14, 0.66, -0.12),
        ),
        -0.4j,
        _fan(-0.2j, 0.6, 0.74, range(42, 150, 16)),
    ),
    "side": Pose(
        (Petal(0, 114, 1.2, 0.7), Petal(0, 68, 1.24, 0.7)),
        (
            Petal(0, 152, 1.12, 0.5, 0.1),
            Petal(0, 26, 1.14, 0.5, -0.1),
            Petal(0, 92, 0.6, 0.74),
        ),
        0.1j,
        _fan(0.3j, 0.62, 0.72, range(42, 140, 24)),
        _calyx(0.36, 62),
    ),
    "cup": Pose(
        (Petal(0, 88, 1.7, 1.1),),
        (Petal(0, 120, 1.55, 0.9, 0.12), Petal(0, 64, 1.55, 1.02, -0.14)),
        sepals=_calyx(0.66, 52),
    ),
    "bud": Pose((Petal(0, 90, 2.1, 1.75),), sepals=_calyx(0.85, 48)),
}


class Inks(NamedTuple):
    """A blossom or a leaf, as it is drawn in one dip and in two."""

    wax: Area
    wash: Area
    accents: Area
    """What keeps its full colour over the wash."""


@lru_cache(maxsize=64)
def floret(view: View, radius: float, line: float, tint: Tint) -> Inks:
    """Returns a blossom that is drawn in a `line`."""
    (edges, cells, marks), pose = _drawing(view, radius, line), POSES[view]
    if not pose.stamens:
        wash = edges if tint == "blush" else cells if pose.before else edges + cells
        return Inks(edges + marks, wash, marks)
    blunt = _BLUNT if radius < _SMALL * line else 0
    flames = _flames(view, tint, blunt).scale((radius, radius))
    return Inks(edges + marks, cells - flames if tint == "pale" else edges + flames, marks)


@lru_cache(maxsize=32)
def _flames(view: View, tint: Tint, blunt: float) -> Area:
    """Returns the feathered heart of a blossom of radius 1, whose tint is not its petals' own."""
    pose, reach = POSES[view], 1.36 if tint == "blush" else 1.24
    flames = filled([flame(each, reach, blunt) for each in pose.behind])
    if tint == "blush":
        flames -= filled([np.asarray(pose.heart + 0.2 * _DOT, complex)])
    return flames - filled(_petals(view, 1)[len(pose.behind) :])


@lru_cache(maxsize=64)
def _drawing(view: View, radius: float, line: float) -> tuple[Area, Area, Area]:
    """Returns the edges of a blossom's petals, what they enclose, and its stamens and sepals."""
    pose, petals = POSES[view], _petals(view, radius)
    outers = [grown(each, line / 2) for each in petals]
    inners = [2 * each - outer for each, outer in zip(petals, outers, strict=True)]
    cells = Area.compose(
        [filled([each]) - filled(outers[n + 1 :]) for n, each in enumerate(inners)]
    )
    edges, marks = filled(outers) - cells, _sepals(view).scale((radius, radius))
    if pose.stamens:
        front = filled(outers[len(pose.behind) :])
        heart, tips = radius * pose.heart, radius * np.array(pose.stamens)
        if radius < _SMALL * line:
            tips = tips[::2]  # Any more would clot.
        # The petals' lines stop short of the stamens.
        edges -= filled([np.r_[heart + 1.12 * (tips - heart), heart]]).hull() - front
        starts = heart + (tips - heart) * (0.24 + 1.4 * line / np.abs(tips - heart))
        sides = 0.42j * line * (tips - heart) / np.abs(tips - heart)
        strokes = np.stack([starts - sides, tips - sides, tips + sides, starts + sides], axis=1)
        dots = np.append(tips, heart)[:, None] + 1.02 * line * _DOT
        marks += filled([*strokes, *dots]) - front
    return edges, cells, marks


@lru_cache(maxsize=len(POSES))
def _sepals(view: View) -> Area:
    return filled([sepal.outline(0)[::2] for sepal in POSES[view].sepals])


@lru_cache(maxsize=32)
def floret_cover(view: View, radius: float) -> Area:
    """Returns what a blossom hides, which ends under its outermost line."""
    return (
        filled(_petals(view, 1)) if radius == 1 else floret_cover(view, 1).scale((radius, radius))
    )


@lru_cache(maxsize=32)
def _petals(view: View, radius: float) -> list[Curve]:
    if radius != 1:
        return [radius * each for each in _petals(view, 1)]
    pose, is_shut = POSES[view], view in ("bud", "cup")
    return [each.outline(not is_shut)[:: 1 + is_shut] for each in (*pose.behind, *pose.before)]


@lru_cache(maxsize=32)
def leaf(length: float, line: float, tint: Tint) -> Inks:
    """Returns a slender leaf with a midrib. Unless it is pale, its two halves differ."""
    rib, halves = leaf_blade(length)
    left, open_to = normals(rib)[_BLADE], (halves[_BLADE] - 0.55 * line).clip(line / 2)
    one, other = (
        np.r_[rib[_BLADE] + way * line / 2, (rib[_BLADE] + way * open_to)[::-1]]
        for way in (left, -left)
    )
    whole, half = filled([stroke(rib, halves + line / 2)]), filled([one])
    if tint == "pale":
        midrib = filled([stroke(rib[:15], line * np.linspace(0.6, 0.36, 15))])
        return Inks(whole - filled([one, other[::-1]]), whole, midrib)
    if tint == "blush":
        return Inks(whole - half, whole - half, filled([stroke(rib[:4], 0.55 * line)]))
    shaded = np.r_[rib - normals(rib) * (halves + line / 2), (rib + normals(rib) * line / 2)[::-1]]
    return Inks(whole - half, whole, filled([shaded]))


@lru_cache(maxsize=8)
def leaf_cover(length: float) -> Area:
    """Returns what a leaf hides."""
    rib, halves = leaf_blade(length)
    return filled([stroke(rib, halves.clip(0.2))])


def leaf_blade(length: float) -> tuple[Curve, Numbers]:
    """Returns a leaf's midrib, and half of its width along that."""
    blade = ((_ALONG - 0.1) / 0.9).clip(0)
    rib = np.asarray(1j * _ALONG + 0.055 * np.sin(5.2 * _ALONG) - 0.04 * _ALONG**3, complex)
    return length * rib, 0.15 * length * np.sin(np.pi * blade**0.8).clip(0) ** 1.25


def flame(petal: Petal, reach: float, blunt: float = 0) -> Curve:
    """Returns the feathered patch at a petal's base. If its tips are `blunt`, it has fewer."""
    if blunt:
        tongues = 0.6 * reach * _FEW_TONGUES + 0.5j * blunt * _FEW_SIDES
        tongues *= np.exp(1j * np.radians(_FEW_BEARINGS))
    else:
        bearings = np.linspace(-36, 36, len(_TONGUES))
        tongues = 0.6 * reach * _TONGUES * np.exp(1j * np.radians(bearings))
    along, across = petal.length * tongues.real, petal.width / 0.82 * tongues.imag
    return np.asarray(petal.base + polar(1, petal.angle) * np.r_[-0.05, along + 1j * across])


def grown(ring: Curve, by: float) -> Curve:
    """Returns a smooth anticlockwise ring, moved out."""
    ahead = np.concatenate([ring[1:], ring[:1]]) - np.concatenate([ring[-1:], ring[:-1]])
    return np.asarray(ring - 1j * by * ahead / np.abs(ahead))


def stroke(path: Curve, halves: float | Numbers) -> Curve:
    """Returns the edge of a stroke, anticlockwise."""
    ahead = np.concatenate([path[1:], path[-1:]]) - np.concatenate([path[:1], path[:-1]])
    left = 1j * halves * ahead / np.abs(ahead)
    return np.concatenate([path - left, (path + left)[::-1]])


def filled(rings: Sequence[Curve]) -> Area:
    """Returns all that lies inside any of some anticlockwise rings."""
    points = [np.ascontiguousarray(ring).view(float).reshape(-1, 2) for ring in rings]
    return Area(points) if points else Area()

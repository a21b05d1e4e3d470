"""The small blossom, buds and leaves that a spray bears between its flowers, in several views.

Each grows up from the origin, or is centred on it if it is seen from the front.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from patterns.geometry.clipping import Area, area_of, shape_of
from patterns.geometry.curves import Curve, normals, polar, through
from patterns.geometry.shape import Numbers, Shape

View = Literal["open", "turned", "side", "behind", "cup", "bud", "petal"]

_TURNS = np.linspace(-np.pi, np.pi, 40, endpoint=False)
_DOT = np.exp(2j * np.pi * np.arange(10) / 10)
_VEIN = np.array([0, 0.5, 0.9])
_ALONG = np.linspace(0, 1, 22)


class Petal(NamedTuple):
    """One petal as it is seen, in radii of its flower."""

    base: complex
    angle: float
    length: float
    width: float
    bow: float = 0

    def outline(self, ripple: float = 1) -> Curve:
        """Returns its edge, anticlockwise: an egg, which is waved at the broad end."""
        waves = 0.018 * np.cos(7 * _TURNS + self.angle) - 0.085 * np.exp(-((_TURNS / 0.2) ** 2))
        reach = 1 + ripple * waves * (1 + np.cos(_TURNS)) / 2
        along = (1 + reach * np.cos(_TURNS)) / 2
        across = self.width / 2 * reach * np.sin(_TURNS) * (0.96 + 0.3 * np.cos(_TURNS))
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
    "open": Pose(_FIVE, stamens=_fan(0, 0.56, 0.56, range(5, 360, 30))),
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
        _fan(-0.06j, 0.58, 0.62, range(10, 180, 20)),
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
    "behind": Pose(_FIVE, sepals=tuple(Petal(0, 52 + 72 * n, 0.44, 0.24) for n in range(5))),
    "cup": Pose(
        (Petal(0, 88, 1.7, 1.1),),
        (Petal(0, 120, 1.55, 0.9, 0.12), Petal(0, 64, 1.55, 1.02, -0.14)),
        sepals=_calyx(0.66, 52),
    ),
    "bud": Pose((Petal(0, 90, 2.1, 1.75),), sepals=_calyx(0.85, 48)),
    "petal": Pose((Petal(-1j, 90, 2.4, 1.5, 0.3),), sepals=(Petal(-1j, 104, 1.1, 0.24, 0.06),)),
}


@dataclass(frozen=True, eq=False)
class Floret:
    """A piece of wax that may lie before or behind others."""

    area: Area
    wax: Shape
    outline: Shape
    cover: Curve
    """The edge of what it hides, anticlockwise."""
    middle: complex
    radius: float
    wash: Shape | None
    """What is pale on a washed cloth."""


@lru_cache(maxsize=64)
def floret(
    view: View, radius: float, line: float, solid: bool = False, tinted: bool = False
) -> Floret:
    """Returns a blossom drawn in a `line`, or `solid`, which suits only a bud.

    A `tinted` one has washed petals, and a white heart.
    """
    pose, ripple = POSES[view], float(view not in ("bud", "cup"))
    hidden, cells, front = Area(), [], Area()
    for petal in (*pose.behind, *pose.before)[::-1]:
        whole = filled([radius * petal.outline(ripple)])
        cells.append((whole - hidden).offset(-line / 2))
        hidden += whole
        front = hidden if petal in pose.before else front
    inside, marks = Area.compose(cells), Area()
    if pose.stamens:
        heart, tips = radius * pose.heart, radius * np.array(pose.stamens)
        if radius < 11 * line:
            tips = tips[::2]  # Any more would clot.
        inside += filled([heart + 0.86 * (tips - heart)]).hull() - front.offset(line / 2)
        starts = heart + (tips - heart) * 2.3 * line / np.abs(tips - heart)
        strokes = [stroke(np.array(ends), 0.48 * line) for ends in zip(starts, tips, strict=True)]
        dots = np.append(tips, heart)[:, None] + 0.95 * line * _DOT
        marks = filled([*strokes, *dots]) - front
    calyx = filled([radius * sepal.outline(0) for sepal in pose.sepals])
    if solid:
        return _finished(hidden, hidden)
    # The knife leaves more wax on one side of a stroke.
    edge = hidden.offset(line / 2)
    edge += edge.translate((0.15 * line, -0.2 * line))
    wax = edge - inside + marks + calyx
    wash = hidden if tinted else None
    if pose.stamens and tinted:
        bases = [
            each._replace(length=0.62 * each.length, width=0.5 * each.width) for each in pose.behind
        ]
        wash = hidden - (filled([radius * each.outline(0) for each in bases]) - front)
    return _finished(wax, edge + calyx + marks, wash)


@lru_cache(maxsize=32)
def leaf(length: float, bend: float, line: float, solid: bool = False) -> Floret:
    """Returns a slender leaf that sways by `bend`. One half is veined, unless it is `solid`."""
    knots = length * np.array([0, 0.35j + 0.3 * bend, 0.74j - 0.1 * bend, 1j - 0.55 * bend])
    rib = through(*knots)[np.linspace(0, 72, len(_ALONG)).astype(int)]
    blade = ((_ALONG - 0.1) / 0.9).clip(0)
    halves = 0.135 * length * np.sin(np.pi * blade**0.78).clip(0) ** 1.25 + 0.5 * line
    left = normals(rib)
    whole = filled([stroke(rib, halves)])
    if solid:
        cut = filled([stroke(rib[4:18], 0.42 * line * np.sin(np.linspace(0.9, 2.4, 14)))])
    else:
        half = filled([np.r_[rib + left * line / 2, (rib + left * length / 4)[::-1]]])
        edge, step = left * halves, max(2, round(110 * line / length))
        veins = [
            stroke(rib[[n, n + 2, n + 4]] + edge[[n, n + 2, n + 4]] * _VEIN, 0.48 * line)
            for n in range(4, 14, step)
        ]
        cut = (half ^ whole.offset(-line)) - filled(veins)
    return _finished(whole - cut, whole.offset(0.7 * line), whole.offset(-line / 2))


def stroke(path: Curve, halves: float | Numbers) -> Curve:
    """Returns the edge of a stroke, anticlockwise."""
    ahead = np.concatenate([path[1:], path[-1:]]) - np.concatenate([path[:1], path[:-1]])
    left = 1j * halves * ahead / np.abs(ahead)
    return np.concatenate([path - left, (path + left)[::-1]])


def filled(rings: Sequence[Curve]) -> Area:
    """Returns all that lies inside any of some anticlockwise rings."""
    points = [np.ascontiguousarray(ring).view(float).reshape(-1, 2) for ring in rings]
    return Area(points) if points else Area()


def _finished(wax: Area, cover: Area, wash: Area | None = None) -> Floret:
    shape = shape_of(wax.simplify(0.06))
    shape = shape.with_rings(np.abs(shape.ring_areas) > 5)
    cover = cover.simplify(0.15)
    edge = shape_of(cover)
    edge = edge.with_rings(edge.ring_areas == edge.ring_areas.max())
    return Floret(
        area_of(shape),
        shape,
        shape_of(cover.offset(1.5).simplify(0.3)),
        edge.vertices - 0.4 * edge.outward,
        edge.middle,
        float(np.abs(edge.vertices - edge.middle).max()) + 1.5,
        None if wash is None else shape_of(wash.simplify(0.15)),
    )

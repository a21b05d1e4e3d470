"""Textures: small marks in pale alone, which read as a plain cloth from across a room."""

from collections.abc import Callable

import numpy as np

from patterns.compose.all_over import marks
from patterns.compose.all_over.spread import SOWN_SIZE, Shade, Spread
from patterns.compose.all_over.stamps import LEAF
from patterns.genes import Cast
from patterns.geometry.curves import round_about
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Shape


def _loosely(spread: Spread, shape: Shape, points: Complexes, stray: float, angle: float) -> None:
    """Marks a shape near each point, as unevenly as a hand would."""
    across, up, turns = spread.rng.uniform(-1, 1, (3, len(points)))
    points = spread.torus.wrapped(points + stray * (across + 1j * up))
    spread.mark(shape, map(Transform.to, points.tolist(), (angle + 3 * stray * turns).tolist()))


def _rice(spread: Spread) -> None:
    """Grains that lean left and right by turns, like ears of rice."""
    lattice = spread.torus.lattice(45, 28)
    _loosely(spread, marks.grain(), lattice.at(-0.22), 1.8, 27)
    _loosely(spread, marks.grain(), lattice.at(0.22, 0.5), 1.8, -27)


def _scales(spread: Spread) -> None:
    """Arcs within arcs, each row partly hidden by the one below."""
    lattice = spread.torus.lattice(80, 46)
    outer, below = lattice.cell.real / 2, lattice.cell.conjugate() / 2
    arcs = []
    for radius in outer * np.array([0.97, 0.74, 0.51]):
        arc = round_about(0, radius, 0, 180)
        arcs.append(arc[np.abs(np.abs(arc.real) + 1j * arc.imag - below) > outer + 3])
    scale = Shape.joined([marks.strokes(arcs, 2.8), Shape.disc(3, 0.24j * outer)])
    spread.mark(scale, spread.at(lattice.staggered()))


def _basket(spread: Spread) -> None:
    """Comb marks, upright and level by turns."""
    lattice = spread.torus.lattice(80, 80)
    comb = marks.strokes([marks.line(x - 16j, x + 16j) for x in (-13.5, -4.5, 4.5, 13.5)], 2.8)
    _loosely(spread, comb, lattice.staggered(), 0.9, 0)
    _loosely(spread, comb, lattice.staggered(0.5), 0.9, 90)


def _feathers(spread: Spread) -> None:
    """Columns of barbs, which point up and down by turns."""
    lattice = spread.torus.lattice(103, 17)
    barbs = marks.strokes([marks.line(side * 2.5 - 8j, side * 22 + 8j) for side in (1, -1)], 3)
    _loosely(spread, barbs, lattice.at(), 0.8, 0)
    _loosely(spread, barbs, lattice.at(0.5), 0.8, 180)


def _seeded(spread: Spread) -> None:
    """The design's own ground, tossed, with drops between."""
    points, _kinds = spread.torus.tossed(np.array([0.86 * SOWN_SIZE]), spread.rng)
    places = spread.turned(points, 30 if "ground" in spread.brief.own else 180, mirrors=False)
    if spread.has("ground"):
        spread.sown = places
    elif spread.has("flower"):
        spread.stamp(LEAF, places, Shade.PALE)
    else:
        spread.mark(marks.BLOSSOM, places)


_Texture = Callable[[Spread], None]
_ALL: tuple[_Texture, ...] = _rice, _seeded, _scales, _basket, _feathers
_FIRST = {Cast.WATER: _scales, Cast.GEOMETRY: _basket, Cast.BIRDS: _feathers}


def texture(spread: Spread, take: int) -> None:
    """Draws a take of the texture. The first is the one that suits the cast, or an own ground."""
    first = _seeded if "ground" in spread.brief.own else _FIRST.get(spread.brief.cast, _rice)
    sorted(_ALL, key=lambda each: each is not first)[take - 1](spread)

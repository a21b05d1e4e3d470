"""The field as a coarse grid of cells, the room that figures take in it, and where stems start."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, tau
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from patterns.layouts.plan import Layout
from patterns.motif import MAX_GAP, MAX_SPRIG_REACH, SILHOUETTE_MARGIN
from patterns.placed import Transform
from patterns.shape import Complexes, Numbers, Shape

Indices = NDArray[np.intp]

CELL = 2.5
HEADINGS = 48
"""Sprigs head in this many directions, so the cells that each would cover can be tabled."""
_ROOT_SPACING = 19
_ROOT_LEAN = tau / 9
"""A stem leaves a figure this far from square on, and curves away from it."""
_SCATTER_SPACING = 8


class Sites(NamedTuple):
    """Where sprigs may start."""

    points: Complexes
    poses: Indices
    """A heading, plus `HEADINGS` for a sprig that is mirrored to turn right."""

    @classmethod
    def heading(cls, points: Complexes, directions: Complexes, turn_right: bool) -> Self:
        steps = np.rint(np.angle(directions) / tau * HEADINGS).astype(np.intp)
        return cls(points, steps % HEADINGS + HEADINGS * turn_right)

    @classmethod
    def joined(cls, groups: Sequence["Sites"]) -> Self:
        points = np.concatenate([np.empty(0, complex), *(group.points for group in groups)])
        return cls(points, np.concatenate([np.empty(0, np.intp), *(each.poses for each in groups)]))

    def where(self, chosen: Indices | NDArray[np.bool_]) -> Self:
        return type(self)(self.points[chosen], self.poses[chosen])


class Obstacle(NamedTuple):
    """A module's figures, as the filler meets them."""

    orbits: Indices
    roots: Sites


class Field:
    """Cells that the layout's symmetry or wrapping makes alike share one *orbit*.

    What grows in one of them has therefore grown in all, and nothing else needs to know of seams.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.xs, self.ys = _axis(layout.width), _axis(layout.height)
        # Probes run past the tile's edge by up to a bud's step, a sprig's diagonal and its gap.
        border = ceil((3 * MAX_SPRIG_REACH + MAX_GAP) / CELL)
        xs, ys = _axis(layout.width, border), _axis(layout.height, border)
        self.stride = len(xs)
        self._origin = complex(xs[0], ys[0])
        self._tile = self._orbits(self.xs, self.ys)
        self.orbit_of = self._orbits(xs, ys).ravel()
        """By cell."""
        self.closed = np.zeros(self._tile.max() + 1, bool)
        """By orbit."""
        self.closed[self._tile[~layout.field.covers(self.xs, self.ys)]] = True
        self.closed[self._own_images()] = True
        self.edge_roots = self.once(_edge_roots(layout.field))
        self.loose_sites = self.once(_lattice(layout))

    def cells(self, points: Complexes) -> Indices:
        return self.offsets(points - self._origin)

    def cell(self, point: complex) -> int:
        step = (point - self._origin) / CELL
        return round(step.imag) * self.stride + round(step.real)

    def offsets(self, steps: Complexes) -> Indices:
        """What to add to a cell to move by each step."""
        cells = np.rint(steps.imag / CELL) * self.stride + np.rint(steps.real / CELL)
        return np.asarray(cells, np.intp)

    def in_tile(self, point: complex) -> complex:
        width, height = self.layout.width, self.layout.height
        return point - complex(
            width * round(point.real / width), height * round(point.imag / height)
        )

    def once(self, sites: Sites) -> Sites:
        """Without the sites that are off the tile, or only the image of another."""
        columns = np.floor(sites.points.real / CELL + len(self.xs) / 2).astype(np.intp)
        rows = np.floor(sites.points.imag / CELL + len(self.ys) / 2).astype(np.intp)
        on_tile = (columns >= 0) & (columns < len(self.xs)) & (rows >= 0) & (rows < len(self.ys))
        sites, own = sites.where(on_tile), (rows * len(self.xs) + columns)[on_tile]
        return sites.where(self._tile.ravel()[own] == own)

    def orbits_under(self, shape: Shape) -> Indices:
        left, bottom, right, top = shape.bounds
        columns = slice(*np.searchsorted(self.xs, [left, right]))
        rows = slice(*np.searchsorted(self.ys, [bottom, top]))
        return self._tile[rows, columns][shape.covers(self.xs[columns], self.ys[rows])]

    def _orbits(self, xs: Numbers, ys: Numbers) -> Indices:
        """(len(ys), len(xs)): an orbit is numbered as the first of its cells in the tile."""
        images = [self._tile_cells(xs, ys, move) for move in self.layout.symmetries]
        return np.asarray(np.minimum.reduce(images))

    def _tile_cells(self, xs: Numbers, ys: Numbers, move: Transform) -> Indices:
        # A quarter-turn swaps the axes. Either way each depends on only one, which is far quicker.
        ys = ys[:, None]
        across = move.a * xs if move.a else move.c * ys
        up = move.d * ys if move.d else move.b * xs
        columns = _steps(across + move.e, len(self.xs), self.layout.wraps_x)
        return _steps(up + move.f, len(self.ys), self.layout.wraps_y) * len(self.xs) + columns

    def _own_images(self) -> Indices:
        """Orbits at the centre of a half-turn, where a sprig would cross itself."""
        layout, near = self.layout, 2 * SILHOUETTE_MARGIN
        found = [np.empty(0, np.intp)]
        for move in (move for move in layout.symmetries if move.a < 0):
            across = _apart(move.a * self.xs + move.e, self.xs, layout.width) < near
            up = _apart(move.d * self.ys + move.f, self.ys, layout.height) < near
            found.append(self._tile[np.ix_(up, across)].ravel())
        return np.concatenate(found)


@lru_cache(maxsize=8)
def field_of(layout: Layout) -> Field:
    return Field(layout)


def obstacle(
    layout: Layout, wax: Shape, silhouette: Shape, places: Sequence[Transform]
) -> Obstacle:
    """`places` must include the copies that wrapping adds."""
    field = field_of(layout)
    points, outward = _along(silhouette)
    # A stem starts on the wax itself, so not where the silhouette only bridges a gap.
    vertices = wax.vertices[:: max(1, len(wax.points) // 1500)].astype(np.complex64)
    apart = np.abs(points.astype(np.complex64)[:, None] - vertices)
    nearest = vertices[apart.argmin(axis=1)].astype(complex)
    on_wax = np.abs(nearest - points) < SILHOUETTE_MARGIN + 2
    nearest, outward = nearest[on_wax], outward[on_wax]
    roots = [_roots(place.apply(nearest), place.turn(outward)) for place in places]
    outlines = (silhouette.with_vertices(place.apply(silhouette.vertices)) for place in places)
    orbits = np.concatenate([field.orbits_under(outline) for outline in outlines])
    return Obstacle(np.flatnonzero(np.bincount(orbits)), field.once(Sites.joined(roots)))


def _axis(length: float, border: int = 0) -> Numbers:
    count = round(length / CELL) + 2 * border
    return (np.arange(count) - (count - 1) / 2) * CELL


def _steps(positions: Numbers, count: int, wraps: bool) -> Indices:
    steps = np.rint(positions / CELL + (count - 1) / 2).astype(np.intp)
    return steps % count if wraps else steps.clip(0, count - 1)


def _apart(first: Numbers, second: Numbers, period: float) -> Numbers:
    return np.abs((first - second + period / 2) % period - period / 2)


def _along(outline: Shape) -> tuple[Complexes, Complexes]:
    """Evenly spaced points on an outline that has no holes, and the way out at each."""
    fine = outline.subdivided(_ROOT_SPACING / 6)
    stops = np.diff(np.cumsum(np.abs(fine.edges)) // _ROOT_SPACING, prepend=-1) > 0
    return fine.vertices[stops], fine.normals[stops]


def _roots(points: Complexes, outward: Complexes) -> Sites:
    lean = np.exp(1j * _ROOT_LEAN)
    return Sites.joined(
        [Sites.heading(points, outward / lean, False), Sites.heading(points, outward * lean, True)]
    )


def _edge_roots(field: Shape) -> Sites:
    """On the rail that bounds the field."""
    points, outward = _along(field)
    return _roots(points + SILHOUETTE_MARGIN * outward, -outward)


def _lattice(layout: Layout) -> Sites:
    rng = np.random.default_rng(list(b"scatter"))
    xs = np.arange(-layout.width / 2, layout.width / 2, _SCATTER_SPACING)
    ys = np.arange(-layout.height / 2, layout.height / 2, _SCATTER_SPACING)
    points = (xs + 1j * ys[:, None])[layout.field.covers(xs, ys)]
    points += rng.uniform(0, _SCATTER_SPACING / 2, (len(points), 2)) @ [1, 1j]
    return Sites(points, rng.integers(HEADINGS, size=len(points)).astype(np.intp))

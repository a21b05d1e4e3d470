"""Filled vector shapes, in cloth units with y up. A square cloth is about 1000 units wide."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain, pairwise
from typing import Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from patterns.geometry.spans import Indices, as_mask, counted, disjoint

Points = NDArray[np.float32]
"""(n, 2) coordinates."""
Numbers = NDArray[np.float64]
Complexes = NDArray[np.complex128]
"""Points as x + iy, which turn and move by plain arithmetic."""
Scalar = TypeVar("Scalar", np.complex128, np.intp)

_MANY = 1000


class Shape:
    """Closed rings, filled by the even-odd rule.

    Shapes compare by identity, so that painters and writers can reuse one that is placed often.
    """

    def __init__(self, points: Points, lengths: tuple[int, ...]) -> None:
        self.points = points
        """Every ring's vertices, one ring after another, with no closing vertex."""
        self.lengths = lengths
        """The number of vertices in each ring."""

    @classmethod
    def from_rings(cls, rings: Iterable[ArrayLike]) -> Self:
        arrays = [np.asarray(ring, np.float32) for ring in rings]
        points = np.concatenate([np.empty((0, 2), np.float32), *arrays])
        return cls(points, tuple(len(ring) for ring in arrays))

    @classmethod
    def from_complex(cls, vertices: Complexes, lengths: tuple[int, ...]) -> Self:
        return cls(vertices.astype(np.complex64).ravel().view(np.float32).reshape(-1, 2), lengths)

    @classmethod
    def polygon(cls, corners: ArrayLike) -> Self:
        """Returns the polygon with these corners, given as complex points."""
        vertices = np.asarray(corners, complex)
        return cls.from_complex(vertices, (len(vertices),))

    @classmethod
    def box(cls, left: float, bottom: float, right: float, top: float) -> Self:
        return cls.from_rings([[(left, bottom), (right, bottom), (right, top), (left, top)]])

    @classmethod
    def disc(cls, radius: float, centre: complex = 0) -> Self:
        count = round(11 * radius**0.5)
        return cls.from_complex(centre + radius * _turns(count), (count,))

    @classmethod
    def annulus(cls, inner: float, outer: float) -> Self:
        return cls.joined([cls.disc(inner).hole, cls.disc(outer)])

    @classmethod
    def frame(cls, inner: float, outer: float) -> Self:
        """Returns what lies between two squares about the origin, given half of each one's side."""
        hole, whole = (cls.box(-half, -half, half, half) for half in (inner, outer))
        return cls.joined([hole.hole, whole])

    @classmethod
    def joined(cls, shapes: Sequence["Shape"]) -> Self:
        """Returns one shape of all the rings, so that where two shapes overlap there is a hole."""
        lengths = tuple(chain.from_iterable(shape.lengths for shape in shapes))
        return cls(np.concatenate([shape.points for shape in shapes]), lengths)

    @property
    def vertices(self) -> Complexes:
        """`points`, as complex numbers."""
        return self.points.astype(np.float64, order="C").view(np.complex128).ravel()

    @property
    def nbytes(self) -> int:
        """About how much memory it takes, with the objects that hold its points."""
        return self.points.nbytes + 8 * len(self.lengths) + 400

    @property
    def middle(self) -> complex:
        """The centre of its bounds."""
        left, bottom, right, top = self.bounds
        return complex(left + right, bottom + top) / 2

    @property
    def edges(self) -> Complexes:
        """The step from each vertex to the next one in its ring."""
        return self._edges(self.vertices)

    def _edges(self, vertices: NDArray[Scalar]) -> NDArray[Scalar]:
        edges = np.empty_like(vertices)
        np.subtract(vertices[1:], vertices[:-1], out=edges[:-1])
        firsts, lasts = (
            (0, -1) if len(self.lengths) == 1 and len(edges) else _ring_ends(self.lengths)
        )
        edges[lasts] = vertices[firsts] - vertices[lasts]
        return edges

    @property
    def ring_starts(self) -> NDArray[np.intp]:
        """The index of each ring's first vertex."""
        return _ring_ends(self.lengths)[0]

    @property
    def ring_ends(self) -> NDArray[np.intp]:
        """The index of each ring's last vertex."""
        return _ring_ends(self.lengths)[1]

    @property
    def neighbours(self) -> tuple[Indices, Indices]:
        """The index of the vertex before each one in its ring, and of the one after."""
        firsts, lasts = _ring_ends(self.lengths)
        behind, ahead = np.arange(-1, len(self.points) - 1), np.arange(1, len(self.points) + 1)
        behind[firsts], ahead[lasts] = lasts, firsts
        return behind, ahead

    @property
    def ring_boxes(self) -> tuple[Points, Points]:
        """The low and the high corner of each ring's bounds, as (rings, 2) each."""
        starts = self.ring_starts
        low, high = (each.reduceat(self.points, starts) for each in (np.minimum, np.maximum))
        return low, high

    @property
    def ring_areas(self) -> Numbers:
        """Twice the area of each ring, which is negative if it runs clockwise."""
        vertices = self.vertices
        return np.add.reduceat((vertices.conj() * self._edges(vertices)).imag, self.ring_starts)

    @property
    def normals(self) -> Complexes:
        """At each vertex, the unit step that leads out of its own ring."""
        anticlockwise = self.ring_areas > 0
        return np.asarray(self._along() * np.where(anticlockwise, -1j, 1j).repeat(self.lengths))

    @property
    def hole(self) -> Self:
        """The same rings the other way round, as `area` and `outward` need a hole's to be."""
        return type(self)(self.points[::-1].copy(), self.lengths[::-1])

    @property
    def area(self) -> float:
        return abs(self.signed_area)

    @property
    def outward(self) -> Complexes:
        """At each vertex, the unit step that leads out of what is filled."""
        return self._along() * (-1j if self.signed_area > 0 else 1j)

    @cached_property
    def signed_area(self) -> float:
        """Its area, which is negative if its outer rings run clockwise."""
        vertices = self.vertices
        return float(np.vdot(vertices, self._edges(vertices)).imag / 2)

    def _along(self) -> Complexes:
        """Returns the direction in which its ring runs, at each vertex."""
        ahead = _units(self.edges)
        return _units(ahead + ahead.take(self.neighbours[0]))

    @cached_property
    def outline_length(self) -> float:
        return float(np.abs(self.edges).sum())

    @property
    def rings(self) -> list[Points]:
        return [self.points[a:b] for a, b in pairwise(accumulate(self.lengths, initial=0))]

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its bounding box: left, bottom, right, top."""
        axes = self.points.T.copy()
        return (*np.minimum.reduce(axes, 1).tolist(), *np.maximum.reduce(axes, 1).tolist())

    @property
    def size(self) -> float:
        """The longer side of its bounds."""
        left, bottom, right, top = self.bounds
        return max(right - left, top - bottom)

    def with_vertices(self, vertices: Complexes) -> Self:
        return self.from_complex(vertices, self.lengths)

    def with_rings(self, kept: NDArray[np.bool_]) -> Self:
        lengths = np.array(self.lengths, np.intp)
        return type(self)(self.points[kept.repeat(lengths)], tuple(lengths[kept].tolist()))

    def subdivided(self, longest: float) -> Self:
        """Returns the same outline with no edge over `longest`, so that it can be bent."""
        starts = self.vertices
        edges = self._edges(starts)
        pieces = np.maximum(np.ceil(np.abs(edges) / longest), 1)
        if pieces.max(initial=1) == 1:
            return self
        counts = pieces.astype(np.intp)
        vertices = (edges * (1 / pieces)).repeat(counts)
        vertices *= counted(0, counts)
        vertices += starts.repeat(counts)
        lengths = np.add.reduceat(counts, self.ring_starts)
        return self.from_complex(vertices, tuple(lengths.tolist()))

    def covers(self, xs: ArrayLike, ys: ArrayLike) -> NDArray[np.bool_]:
        """Returns (len(ys), len(xs)): which points of a grid are inside. Both axes must ascend."""
        xs, ys = np.asarray(xs, float), np.asarray(ys, float)
        _edge, cells = self.crossings(xs, ys)
        # Every row is crossed an even number of times, so the runs alternate through them all.
        cells.sort()
        return as_mask(cells.reshape(-1, 2), len(ys), len(xs))

    def crossings(self, xs: Numbers, ys: Numbers) -> tuple[Indices, Indices]:
        """Returns each edge that crosses a row of a grid, in order, and the next cell along it."""
        starts = self.vertices
        edges = self._edges(starts)
        rows = _places_on(ys, starts.imag)
        rise = self._edges(rows)
        crossed = np.abs(rise)
        edge = np.arange(len(edges)).repeat(crossed)
        row = np.arange(len(edge)) - (crossed.cumsum() - rows - np.maximum(rise, 0)).take(edge)
        starts, edges = starts.take(edge), edges.take(edge)
        share = (ys.take(row) - starts.imag) / edges.imag
        return edge, row * len(xs) + _places_on(xs, starts.real + share * edges.real)

    def holds(self, points: Complexes) -> NDArray[np.bool_]:
        """Returns which of a few points are inside."""
        xs, ys = np.sort(points.real), np.sort(points.imag)
        return self.covers(xs, ys)[ys.searchsorted(points.imag), xs.searchsorted(points.real)]

    def mark(self, grid: NDArray[np.bool_], xs: Numbers, ys: Numbers) -> None:
        """Sets the points of a (len(ys), len(xs)) grid that it covers."""
        left, bottom, right, top = self.bounds
        columns = slice(xs.searchsorted(left), xs.searchsorted(right))
        rows = slice(ys.searchsorted(bottom), ys.searchsorted(top))
        if columns.start < columns.stop and rows.start < rows.stop:
            grid[rows, columns] |= self.covers(xs[columns], ys[rows])


def covered_by(shapes: Iterable[Shape], xs: Numbers, ys: Numbers) -> NDArray[np.bool_]:
    """Returns (len(ys), len(xs)): which points of a grid any of the shapes covers."""
    if not (shapes := list(shapes)):
        return np.zeros((len(ys), len(xs)), bool)
    edge, cells = Shape.joined(shapes).crossings(xs, ys)
    # Each shape has a range of numbers to itself, so that one sort pairs the crossings of all.
    ranges = np.arange(len(shapes)) * (len(xs) * len(ys) + 1)
    apart = ranges.repeat([len(shape.points) for shape in shapes]).take(edge)
    spans = (np.sort(cells + apart) - apart).reshape(-1, 2)
    return as_mask(disjoint(spans), len(ys), len(xs))


@lru_cache(maxsize=256)
def _turns(count: int) -> Complexes:
    return np.asarray(np.exp(2j * np.pi * np.arange(count) / count))


def _units(steps: Complexes) -> Complexes:
    """Returns the steps at a length of 1. One that has no length points along x."""
    lengths = np.abs(steps)
    if not lengths.all():
        return _units(np.where(lengths, steps, 1))
    return np.asarray(steps * (1 / lengths))


@lru_cache(maxsize=128)
def _ring_ends(lengths: tuple[int, ...]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Returns the index of each ring's first vertex, and of its last."""
    counts = np.fromiter(lengths, np.intp, len(lengths))
    ends = counts.cumsum()
    firsts, lasts = ends - counts, ends - 1
    firsts.flags.writeable = lasts.flags.writeable = False
    return firsts, lasts


def _places_on(axis: Numbers, values: Numbers) -> NDArray[np.intp]:
    """Returns `axis.searchsorted(values)`, by arithmetic if the axis is even, which is quicker."""
    if len(values) < _MANY or len(axis) < 2:
        return axis.searchsorted(values)
    step = (axis[-1] - axis[0]) / (len(axis) - 1)
    if not np.abs(axis - axis[0] - step * np.arange(len(axis))).max() < step / 4:
        return axis.searchsorted(values)
    nearest = ((values - (axis[0] - step / 2)) * (1 / step)).astype(np.intp)
    np.minimum(np.maximum(nearest, 0, out=nearest), len(axis) - 1, out=nearest)
    nearest += axis.take(nearest) < values
    return np.asarray(nearest)

"""A room: part of the field, with how far each point in it is from anything already there."""

from math import ceil, floor, tau

import numpy as np
from numpy.typing import NDArray

from patterns.compose.draft import Draft
from patterns.compose.plan import Discs
from patterns.geometry.shape import Complexes, Numbers, Shape, covered_by

CELL = 4
BEARINGS = 72


class Room:
    """The free cloth inside an outline. Clearances are known as far as `sight`."""

    def __init__(self, draft: Draft, outline: Shape, sight: float) -> None:
        left, bottom, right, top = outline.bounds
        self._xs = _axis(max(left, -draft.a), min(right, draft.a))
        self._ys = _axis(max(bottom, -draft.b), min(top, draft.b))
        self._sight = sight
        taken = ~(outline.covers(self._xs, self._ys) & draft.field.covers(self._xs, self._ys))
        taken |= covered_by(draft.taken, self._xs, self._ys)
        self._clearance = CELL * (_distances(taken, ceil(sight / CELL) + 1) - 0.5)

    def clearance(self, points: Complexes) -> NDArray[np.float32]:
        """Returns how far each point is from anything. It is negative where the cloth is taken."""
        rows = ((points.imag - self._ys[0]) / CELL + 0.5).astype(np.intp)
        columns = ((points.real - self._xs[0]) / CELL + 0.5).astype(np.intp)
        cells = np.ravel_multi_index((rows, columns), self._clearance.shape, mode="clip")
        return np.asarray(self._clearance.take(cells))

    def widest(self) -> tuple[complex, float]:
        """Returns the point with the most clearance, and how much."""
        row, column = divmod(int(self._clearance.argmax()), len(self._xs))
        return complex(self._xs[column], self._ys[row]), float(self._clearance[row, column])

    def middle(self) -> complex | None:
        """Returns the centroid of the free cloth, or None if there is none."""
        rows, columns = np.nonzero(self._clearance > 0)
        return complex(self._xs[columns].mean(), self._ys[rows].mean()) if len(rows) else None

    def take(self, discs: Discs, sight: float | None = None) -> None:
        """Marks discs as taken. A shorter `sight` is quicker, once only small things are left."""
        centres, reach = discs.centres, discs.radii.max() + (sight or self._sight)
        columns, rows = (
            slice(*axis.searchsorted([along.min() - reach, along.max() + reach]))
            for axis, along in ((self._xs, centres.real), (self._ys, centres.imag))
        )
        across = (self._xs[columns] - centres.real[:, None]).astype(np.float32) ** 2
        up = (self._ys[rows] - centres.imag[:, None]).astype(np.float32) ** 2
        apart = np.sqrt(across[:, None, :] + up[:, :, None])
        apart -= discs.radii.astype(np.float32)[:, None, None]
        window = self._clearance[rows, columns]
        np.minimum(window, apart.min(axis=0), out=window)

    def reach(self, origins: Complexes, air: float) -> Numbers:
        """Returns (origins, bearings): how far one can go from each before coming within `air`."""
        rows, columns = np.nonzero((self._clearance <= air) & (self._clearance > air - 1.2 * CELL))
        walls = self._xs[columns] + 1j * self._ys[rows]
        steps = (walls - origins[:, None]).astype(np.complex64)
        cells = bearings(steps) + BEARINGS * np.arange(len(origins))[:, None]
        reach = np.full(len(origins) * BEARINGS, np.inf, np.float32)
        np.minimum.at(reach, cells.ravel(), np.abs(steps).ravel())
        inside = self.clearance(origins) > air
        return np.where(inside[:, None], reach.reshape(-1, BEARINGS), 0).astype(float)


def bearings(steps: NDArray[np.complexfloating]) -> NDArray[np.intp]:
    """Returns which of the `BEARINGS` directions each step points in."""
    return (np.angle(steps) * (BEARINGS / tau) + BEARINGS).astype(np.intp) % BEARINGS


def _axis(low: float, high: float) -> Numbers:
    """Returns a grid's axis, with a cell to spare at each end so that its rim is always taken."""
    return np.arange(floor(low / CELL) - 1, ceil(high / CELL) + 2, dtype=float) * CELL


def _distances(taken: NDArray[np.bool_], most: int) -> NDArray[np.float32]:
    """Returns how many cells each is from a taken one, up to `most`. The rim must be taken.

    This is the Euclidean distance transform. SciPy's and OpenCV's would slow the launch.
    """
    # As one long row, which is quicker. The rim keeps each row from seeing into the next.
    squares = (~taken.ravel()) * np.int16(most**2)
    for stride in (taken.shape[1], 1):
        before = squares.copy()
        for step in range(1, most):
            further, shift = before + step**2, step * stride
            np.minimum(squares[shift:], further[:-shift], out=squares[shift:])
            np.minimum(squares[:-shift], further[shift:], out=squares[:-shift])
    return np.sqrt(squares, dtype=np.float32).reshape(taken.shape)

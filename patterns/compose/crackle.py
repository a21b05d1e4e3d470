"""Cracks in the wax, after Wyvill, van Overveld and Carpendale, on a cloth whose edges join.

Each crack starts in open wax and runs both ways until it meets an older one, which gives real
crackle its T-junctions. Points are complex numbers in cloth units.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from patterns.geometry.placed import Drawing, Layer, Placement, Transform
from patterns.geometry.shape import Shape

Course = NDArray[np.complex128]

HEAVY_DENSITY = 2600e-6
"""Cracks per square unit at full strength."""
CELL = 3.2
"""The side of a grid cell. Cracks that enter the same cell have met."""
STEP = 2.2
LONGEST_ARM = 110
"""The furthest that a crack runs each way, in steps."""
SIGHT = 9
"""How many cells away a new crack feels an old one."""
OLDEST_WIDTH, YOUNGEST_WIDTH = 0.8, 0.22
AGEING = 130e-6
"""The number of cracks per square unit over which widths fall most of the way."""
BATCH = 64
"""How many cracks are made at once: one call of NumPy costs as much as a short crack."""


@lru_cache(maxsize=16)
def crackle(width: float, height: float, seed: int, strength: float) -> Drawing:
    """Returns a drawing of cracks. Heavier crackle keeps every crack of a lighter."""
    count = round(HEAVY_DENSITY * width * height * strength**1.5)
    placements = _wax(width, height, seed).oldest(count)
    return Drawing((Layer("crackle", placements),), width, height, wraps_x=True, wraps_y=True)


class _Wax:
    """A sheet of wax that remembers, cell by cell, where it has cracked."""

    def __init__(self, width: float, height: float, seed: int) -> None:
        self._width, self._height = width, height
        self._columns, self._rows = max(1, round(width / CELL)), max(1, round(height / CELL))
        self._rng = np.random.default_rng([seed, *b"crackle"])
        self._cracked = np.zeros(self._rows * self._columns, bool)
        self._crack_point = np.zeros(self._rows * self._columns, complex)
        self._cracks: list[list[Placement]] = []
        self._lock = Lock()

        drift = self._rng.normal(0, 0.055, (256, LONGEST_ARM)).cumsum(axis=1)
        jitter = self._rng.normal(0, 0.33, drift.shape)
        self._meanders = (STEP * np.exp(1j * (drift + jitter))).cumsum(axis=1)
        # Nearest first, and sparse further out, where a crack is too long to slip through.
        rays = np.exp(2j * np.pi * np.arange(12) / 12)
        self._lookouts = np.outer(np.arange(0.5, SIGHT, 0.7) * CELL, rays).ravel()

    def oldest(self, count: int) -> tuple[Placement, ...]:
        """Returns the first `count` cracks, and makes more if there are too few."""
        with self._lock:
            while len(self._cracks) < count:
                self._crack_further()
            return tuple(chain.from_iterable(self._cracks[:count]))

    def _crack_further(self) -> None:
        density = (len(self._cracks) + np.arange(BATCH)) / (self._width * self._height)
        widths = YOUNGEST_WIDTH + (OLDEST_WIDTH - YOUNGEST_WIDTH) * np.exp(-density / AGEING)
        shapes = _outlines(list(self._courses()), widths, self._rng)
        self._cracks += [_wrapped(shape, self._width, self._height) for shape in shapes]

    def _courses(self) -> Iterator[Course]:
        shares = self._rng.random((BATCH, 3, 2)) - 0.5
        candidates = shares[..., 0] * self._width + 1j * shares[..., 1] * self._height
        turns = np.exp(1j * self._rng.normal(0, 0.35, BATCH))
        meanders = self._rng.integers(len(self._meanders), size=(BATCH, 2))
        watched = self._cells(candidates[..., None] + self._lookouts)
        paths = self._meanders[meanders] * [[1], [-1]]
        for starts, sights, turn, pair in zip(candidates, watched, turns, paths, strict=True):
            start, heading = self._most_open(starts, sights)
            arms = start + pair * (heading * turn)
            ahead, behind = map(self._until_met, arms, self._cells(arms))
            course = np.concatenate([behind[::-1], [start], ahead])
            cells = self._cells(course)
            self._cracked[cells] = True
            self._crack_point[cells] = course
            yield course

    def _most_open(self, starts: Course, sights: NDArray[np.intp]) -> tuple[complex, complex]:
        """Returns the start furthest from any crack, and the direction of the one nearest to it."""
        seen = self._cracked.take(sights)
        seen[:, -1] = True
        nearest = seen.argmax(axis=1)
        best = nearest.argmax()
        start, towards = complex(starts[best]), complex(self._lookouts[nearest[best]])
        if nearest[best] == len(self._lookouts) - 1:
            return start, np.exp(1j * start.real)  # Nothing in sight, so any direction will do.
        return start, towards / abs(towards)

    def _until_met(self, arm: Course, cells: NDArray[np.intp]) -> Course:
        """Returns an arm, cut short where it first meets an older crack."""
        met = int(self._cracked.take(cells).argmax())
        if not self._cracked[cells[met]]:
            return arm
        gap = complex(self._crack_point[cells[met]] - arm[met])
        # The older crack may have been recorded one repeat away.
        arm[met] += gap - complex(
            round(gap.real / self._width) * self._width,
            round(gap.imag / self._height) * self._height,
        )
        return arm[: met + 1]

    def _cells(self, points: Course) -> NDArray[np.intp]:
        columns = np.floor(points.real * (self._columns / self._width)).astype(np.intp)
        rows = np.floor(points.imag * (self._rows / self._height)).astype(np.intp)
        return np.ravel_multi_index((rows, columns), (self._rows, self._columns), mode="wrap")


_wax = lru_cache(maxsize=3)(_Wax)


def _outlines(
    courses: list[Course], widths: NDArray[np.float64], rng: np.random.Generator
) -> Iterator[Shape]:
    """Yields a shape for each course, of an uneven width that swells at its crumbled ends."""
    lengths = np.array([len(course) for course in courses])
    points, ends = np.concatenate(courses), lengths.cumsum()
    first, last = np.repeat(ends - lengths, lengths), np.repeat(ends - 1, lengths)
    index = np.arange(len(points))
    along = points[np.minimum(index + 1, last)] - points[np.maximum(index - 1, first)]
    swell = 1 + 0.9 * np.exp(-np.minimum(index - first, last - index) / 1.2)
    half_widths = np.repeat(widths, lengths) / 2 * swell * rng.lognormal(-0.05, 0.3, len(points))
    aside = 1j * np.exp(1j * np.angle(along)) * half_widths
    left, right = (
        side.astype(np.complex64).view(np.float32).reshape(-1, 2)
        for side in (points + aside, points - aside)
    )
    for start, end in zip((ends - lengths).tolist(), ends.tolist(), strict=True):
        ring = np.concatenate([left[start:end], right[start:end][::-1]])
        yield Shape(ring, (len(ring),))


def _wrapped(shape: Shape, width: float, height: float) -> list[Placement]:
    left, bottom, right, top = shape.bounds
    shifts = product(_shifts(left, right, width), _shifts(bottom, top, height))
    return [Placement(shape, Transform(e=x, f=y)) for x, y in shifts]


def _shifts(low: float, high: float, period: float) -> list[float]:
    return [-repeat * period for repeat in range(round(low / period), round(high / period) + 1)]

"""Where things go on a cloth whose edges meet: on a lattice, tossed, or in the gaps."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.plan import Discs
from patterns.geometry.shape import Complexes, Numbers

_PACKING = 0.88
"""The share of the cloth that tossed rooms cover. Unequal ones jam here, before they form rows."""
_UNEQUAL = 0.13
_NUDGES = 70
_FEW, _TRIES = 45, 4
"""So few points may line up by chance, so the best of several tosses is taken."""
_PROBE_STEP = 17
_MOST_RISES = 120


class Lattice(NamedTuple):
    """Equal cells that cover a cloth, one of them about its middle."""

    points: Complexes
    cell: complex
    """A cell's width and height."""

    def at(self, across: float = 0, up: float = 0) -> Complexes:
        """Returns the same point in every cell, given in cells from its middle."""
        return self.points + complex(across * self.cell.real, up * self.cell.imag)

    def staggered(self, across: float = 0, up: float = 0) -> Complexes:
        """Returns a point in every cell, and those that lie diagonally between them."""
        return np.concatenate([self.at(across, up), self.at(across + 0.5, up + 0.5)])


class Torus(NamedTuple):
    """A cloth whose opposite edges meet."""

    width: float
    height: float
    dropped: bool = False
    """Whether it holds its pattern twice, as a half-drop does."""

    def wrapped(self, points: Complexes) -> Complexes:
        """Returns points moved onto the cloth, or steps the short way round it."""
        across, up = np.rint(points.real / self.width), np.rint(points.imag / self.height)
        return np.asarray(points - (across * self.width + up * (1j * self.height)))

    def lattice(self, width: float, height: float) -> Lattice:
        """Returns the lattice with cells of about this size that meets itself."""
        multiple = 2 if self.dropped else 1
        columns = multiple * max(1, round(self.width / width / multiple))
        # The rows follow the columns, so that a cell keeps its proportions.
        height *= (self.width / columns / width) ** 0.7
        rows = multiple * max(1, round(self.height / height / multiple))
        cell = complex(self.width / columns, self.height / rows)
        points = np.arange(columns) * cell.real + 1j * cell.imag * np.arange(rows)[:, None]
        return Lattice(self.wrapped(points.ravel()), cell)

    def clear_of_edges(self, lattice: Lattice) -> Lattice:
        """Returns a lattice moved so that none of its points lies on the cloth's edge."""
        counts = self.width / lattice.cell.real, self.height / lattice.cell.imag
        across, up = (0.5 * (round(count) % 2 == 0) for count in counts)
        return lattice._replace(points=self.wrapped(lattice.at(across, up)))

    def slanted(self, pitch: float, kinds: int) -> tuple[Complexes, float]:
        """Returns points about `pitch` apart in slanting rows, and how far apart they really are.

        Every `kinds`-th point is evenly spread too. On a half-drop they are those of one copy.
        """
        copies = 1 + self.dropped
        wanted = self.width * self.height / (0.87 * pitch**2) / (kinds * copies)
        count = kinds * copies * max(1, round(wanted))
        # A rank-1 lattice: point i is i steps across and `rises` times i steps up.
        rises = np.arange(1, min(count, _MOST_RISES) + 1, copies)[:, None]
        turns = np.arange(count) / count
        tries = self.wrapped(self.width * turns + 1j * self.height * (rises * turns % 1))
        apart = np.abs(tries)
        apart[:, 0] = min(self.width, self.height)
        slant = np.minimum(np.abs(tries.real), np.abs(tries.imag)) / apart
        merits = apart * np.minimum(1, 0.8 + slant)
        merits[:, ::kinds] /= kinds**0.5
        points = tries[merits.min(axis=1).argmax()]
        return points[: count // copies], float(np.abs(points[1:]).min(initial=2 * pitch))

    def copied(self, points: Complexes) -> Complexes:
        """Returns the points, followed on a half-drop by their copies."""
        drop = complex(self.width, self.height) / 2
        return self.wrapped(np.concatenate([points, points + drop]) if self.dropped else points)

    def tossed(
        self, radii: Numbers, rng: np.random.Generator, squat: float = 1
    ) -> tuple[Complexes, NDArray[np.intp]]:
        """Returns points that are evenly spread but in no rows, and which radius each has room for.

        The radii are taken in turn. A room is `squat` times as wide as it is high. On a half-drop
        the points are those of one copy.
        """
        tries = [self._toss(radii, rng, squat)]
        if len(tries[0][0]) <= _FEW:
            tries += [self._toss(radii, rng, squat) for _ in range(_TRIES - 1)]
        return min(tries, key=lambda toss: self._in_rows(toss[0][toss[1] == 0]))

    def _in_rows(self, points: Complexes) -> float:
        """Returns how nearly some points lie on one set of parallel lines, from 0 to 1."""
        most = int(1.5 * len(points) ** 0.5) + 2
        across, up = np.mgrid[-most : most + 1, : most + 1].reshape(2, -1, 1)
        points = self.copied(points)
        turns = across * points.real / self.width + up * points.imag / self.height
        strengths = np.abs(np.exp(2j * np.pi * turns).mean(axis=1))
        return float(strengths[(across | up).ravel() != 0].max())

    def _toss(
        self, radii: Numbers, rng: np.random.Generator, squat: float
    ) -> tuple[Complexes, NDArray[np.intp]]:
        round_rooms = self._replace(height=self.height * squat)
        area = self.width * round_rooms.height / (1 + self.dropped)
        count = max(1, int(_PACKING * area / (np.pi * np.mean(radii**2))))
        kinds = np.arange(count) % len(radii)
        rooms = radii[kinds] * (1 + _UNEQUAL * rng.uniform(-1, 1, count))
        apart = rooms[:, None] + np.tile(rooms, 1 + self.dropped)
        # Those of a kind also shun each other from afar, or they would show as streaks.
        alike = kinds[:, None] == np.tile(kinds, 1 + self.dropped)
        afar = alike * (1.15 * (area * len(radii) / count) ** 0.5 if len(radii) > 1 else 0)
        points = round_rooms._strewn(kinds, rng)
        for shunning in np.linspace(0.5, -0.1, _NUDGES).clip(0.02).tolist():
            steps = round_rooms.wrapped(points[:, None] - round_rooms.copied(points))
            nearness = 1 / (np.abs(steps) + 1e-9)
            overlaps = (apart * nearness - 1).clip(0) + shunning * (afar * nearness - 1).clip(0)
            np.fill_diagonal(overlaps, 0)
            points = points + 0.4 * (overlaps * steps).sum(axis=1)
        return self.wrapped(np.asarray(points.real + 1j * points.imag / squat, complex)), kinds

    def _strewn(self, kinds: NDArray[np.intp], rng: np.random.Generator) -> Complexes:
        """Returns a point for each kind, far from earlier ones, so that no kind forms a clump."""
        tries = 12 * len(kinds)
        candidates = self.width * rng.random(tries) + 1j * self.height * rng.random(tries)
        room, points = np.full(tries, self.width + self.height), np.empty(len(kinds), complex)
        from_kind = np.full((kinds.max() + 1, tries), self.width + self.height)
        for index, kind in enumerate(kinds.tolist()):
            points[index] = candidates[(room * from_kind[kind]).argmax()]
            away = self._distances(candidates, points[index : index + 1])
            room, from_kind[kind] = np.minimum(room, away), np.minimum(from_kind[kind], away)
        return points

    def _distances(self, points: Complexes, to: Complexes) -> Numbers:
        return np.asarray(np.abs(self.wrapped(points - self.copied(to)[:, None])).min(axis=0))


class Gaps:
    """The room that is left among some discs. It is handed out widest first."""

    def __init__(self, torus: Torus, taken: Discs, rng: np.random.Generator) -> None:
        self._torus = torus
        probes = torus.lattice(_PROBE_STEP, _PROBE_STEP).points
        self._probes = probes + _PROBE_STEP * (rng.random((len(probes), 2)) - 0.5) @ [1, 1j]
        self._room = np.full(len(probes), float(torus.width))
        self._xs, self._ys = self._probes.real.astype("f4"), self._probes.imag.astype("f4")
        for centre, radius in zip(taken.centres.tolist(), taken.radii.tolist(), strict=True):
            self._room = np.minimum(self._room, self._from(centre) - radius)

    def filled(self, radius: float, clear: float, apart: float = 0) -> Complexes:
        """Takes every place where a disc stands `clear` of all else, and `apart` from its like.

        On a half-drop the places are those of one copy.
        """
        found, room = [], self._room.copy()
        while room[best := room.argmax()] >= radius + clear:
            found.append(self._probes[best])
            for centre in self._torus.copied(self._probes[best : best + 1]).tolist():
                beyond = self._from(centre) - radius
                self._room = np.minimum(self._room, beyond)
                room = np.minimum(room, beyond - apart)
        return self._torus.wrapped(np.array(found, complex))

    def _from(self, centre: complex) -> NDArray[np.float32]:
        width, height, _dropped = self._torus
        across, up = self._xs - centre.real, self._ys - centre.imag
        across -= width * np.rint(across / width)
        up -= height * np.rint(up / height)
        return np.asarray(np.sqrt(across * across + up * up))

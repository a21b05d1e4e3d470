"""A bank of white cloud that winds between the figures of a print, and holds some of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from patterns.compose.all_over.spacing import Torus
from patterns.compose.plan import Discs
from patterns.geometry.curves import Curve, degrees, round_about, spaced, strip
from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

_PROBE_STEP = 18
_SOFTNESS = 16
"""The size of the bumps in a room's outline that the bank's edge ignores."""
_SCALLOP, _PITCH = 30, 48
"""The radius of the puffs along the edge, and the distance between them."""
_CLEAR = 3
"""The least dark between the bank and a room outside it."""
_INTO_A_ROOM = 2


def _stroke(sweep: float, curl: float) -> tuple[Curve, Shape]:
    """Returns the path and shape of a stroke inside a scallop that faces along x."""
    radius = _SCALLOP - 6.5
    path = round_about(0, radius, -sweep, sweep * (0.45 if curl else 1))
    if curl:
        shares, way = np.linspace(0, 1, 40)[1:], path[-1] / radius
        coil = (1 - 0.8 * shares) * np.exp(2.5j * np.pi * shares)
        path = np.r_[path, path[-1] + curl * way * (coil - 1)]
    path = spaced(path, 1.5)
    halves = 0.6 + 1.3 * np.sin(np.linspace(0, (0.8 if curl else 1) * np.pi, len(path))) ** 0.8
    return path, strip(path, -halves, halves)


_STROKES = _stroke(48, 10), _stroke(44, 0)
"""The first of these that has room is drawn."""


@dataclass(frozen=True, eq=False)
class CloudBank:
    """Its edge runs midway between the rooms that are in it and the others."""

    torus: Torus
    inside: Discs
    outside: Discs

    def holds(self, points: Complexes) -> NDArray[np.bool_]:
        """Returns which of the points lie in one of its rooms."""
        apart = self._apart(points[:, None], self.inside.centres)
        return np.asarray((apart < self.inside.radii).any(axis=1))

    def crosses(self, points: Complexes, radii: Numbers) -> NDArray[np.bool_]:
        """Returns which of some discs its engraved edge runs through."""
        return np.asarray(
            np.abs(self._depths(points) - 0.4 * _SCALLOP) < 0.9 * radii + _SCALLOP / 2
        )

    @cached_property
    def puffs(self) -> Discs:
        """The discs that together make it up: great ones within, and a row along its edge."""
        probes, depths = self._probed
        puffs = [(centre, float(_SCALLOP)) for centre in self._scallops]
        puffs += zip(self.inside.centres, self.inside.radii, strict=True)
        probes, radii = probes[depths > _SCALLOP], depths[depths > _SCALLOP] - _PITCH / 4
        while len(probes):
            centre, radius = probes[radii.argmax()], radii.max()
            puffs.append((centre, radius))
            is_left = self._apart(probes, centre) > max(1, radius - 0.8 * _PROBE_STEP)
            probes, radii = probes[is_left], radii[is_left]
        return Discs(*map(np.array, zip(*puffs, strict=True)))

    @cached_property
    def engraving(self) -> list[Placement]:
        """A stroke inside each scallop, which winds up into a curl where no figure is near."""
        middles = np.array(self._scallops, complex)
        outward = -self._slopes(middles)[1]
        found: list[Placement] = []
        is_open = np.ones(len(middles), bool)
        for path, shape in _STROKES:
            points = middles[:, None] + outward[:, None] * path[::4]
            spare = self._apart(points[..., None], self.inside.centres) - self.inside.radii
            fits = is_open & (spare.min(axis=(1, 2)) > -_INTO_A_ROOM)
            is_open &= ~fits
            found += [
                Placement(shape, Transform.to(middle, degrees(way)), Ink.PALE)
                for middle, way in zip(middles[fits].tolist(), outward[fits].tolist(), strict=True)
            ]
        return found

    @cached_property
    def _probed(self) -> tuple[Complexes, Numbers]:
        probes = self.torus.lattice(_PROBE_STEP, _PROBE_STEP).points
        return probes, self._depths(probes)

    @cached_property
    def _scallops(self) -> list[complex]:
        """The middles of the scallops, each a step along the edge from the last."""
        probes, depths = self._probed
        points = probes[np.abs(depths - _SCALLOP) < 0.6 * _PROBE_STEP]
        for _ in range(2):
            here, slopes = self._slopes(points)
            points = points + (_SCALLOP - here) * slopes
        # Probes are too far apart to space the scallops evenly.
        points = np.ravel(points + 1j * slopes * _PROBE_STEP * np.array([[-0.3], [0], [0.3]]))
        found = [complex(points[0])] if len(points) else []
        while len(points):
            apart = self._apart(points, found[-1])
            is_left = apart > 0.9 * _PITCH
            points, apart = points[is_left], apart[is_left]
            found += points[np.argsort(apart)[:1]].tolist()
        return found

    def _slopes(self, points: Complexes) -> tuple[Numbers, Complexes]:
        """Returns how far within the bank some points are, and the way further in."""
        here, right, above = (self._depths(points + step) for step in (0, 1, 1j))
        slopes = right - here + 1j * (above - here)
        return here, slopes / np.abs(slopes).clip(0.5)

    def _depths(self, points: Complexes) -> Numbers:
        """Returns how far within the bank each point is, at the least."""
        ins, outs = (
            self._apart(points[:, None], rooms.centres) - rooms.radii.astype("f4")
            for rooms in (self.inside, self.outside)
        )
        soft_in, soft_out = (np.exp(-each / _SOFTNESS).sum(axis=1) + 1e-30 for each in (ins, outs))
        midway = _SOFTNESS * np.log(soft_in / soft_out) / 2 + _SCALLOP / 5
        return np.asarray(np.minimum(midway, outs.min(axis=1) - _CLEAR))

    def _apart(self, points: Complexes, others: Complexes | complex) -> Numbers:
        """Returns distances the short way round. Single precision is twice as quick."""
        across = np.subtract(points.real, others.real, dtype="f4")
        up = np.subtract(points.imag, others.imag, dtype="f4")
        across -= self.torus.width * np.rint(across / self.torus.width)
        up -= self.torus.height * np.rint(up / self.torus.height)
        return np.asarray(np.sqrt(across * across + up * up))

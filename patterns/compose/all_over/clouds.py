"""A bank of white cloud that winds between the figures of a print, and holds some of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from patterns.compose.all_over.spacing import Torus
from patterns.compose.plan import Discs
from patterns.geometry.shape import Complexes, Numbers

_PROBE_STEP = 18
_SOFTNESS = 16
"""The size of the bumps in a room's outline that the bank's edge ignores."""
_SCALLOP, _PITCH = 23, 35
"""The radius of the puffs along the edge, and the distance between them."""
_CLEAR = 3
"""The least dark between the bank and a room outside it."""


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
        """Returns which of some discs its edge runs through."""
        return np.asarray(np.abs(self._depths(points) - _SCALLOP / 6) < 0.8 * radii + _SCALLOP / 5)

    @cached_property
    def puffs(self) -> Discs:
        """The discs that together make it up: great ones within, and a row along its edge."""
        probes = self.torus.lattice(_PROBE_STEP, _PROBE_STEP).points
        depths = self._depths(probes)
        puffs = [(centre, float(_SCALLOP)) for centre in self._edge(probes, depths)]
        puffs += zip(self.inside.centres, self.inside.radii, strict=True)
        probes, radii = probes[depths > _SCALLOP], depths[depths > _SCALLOP] - _PITCH / 4
        while len(probes):
            centre, radius = probes[radii.argmax()], radii.max()
            puffs.append((centre, radius))
            is_left = self._apart(probes, centre) > max(1, radius - 0.8 * _PROBE_STEP)
            probes, radii = probes[is_left], radii[is_left]
        return Discs(*map(np.array, zip(*puffs, strict=True)))

    def _edge(self, probes: Complexes, depths: Numbers) -> list[complex]:
        """Returns the middles of the scallops, each a step along the edge from the last."""
        points = probes[np.abs(depths - _SCALLOP) < 0.6 * _PROBE_STEP]
        for _ in range(2):
            here, right, above = (self._depths(points + step) for step in (0, 1, 1j))
            slopes = right - here + 1j * (above - here)
            slopes /= np.abs(slopes).clip(0.5)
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

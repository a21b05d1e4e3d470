"""Evens out the gaps between rooms of any shape, on a cloth whose edges meet."""

from collections.abc import Sequence

import numpy as np

from patterns.compose.all_over.spacing import Torus
from patterns.compose.plan import Discs
from patterns.geometry.shape import Complexes

_NUDGES = 24


def jostled(
    torus: Torus, points: Complexes, rooms: Sequence[Discs], air: float, least: float
) -> tuple[Complexes, float]:
    """Moves rooms from these points until each has about `air` round it.

    Also returns the scale, at most 1, at which no two are nearer than `least`. On a half-drop the
    points are those of one copy.
    """
    owners = np.repeat(np.arange(len(rooms)), [len(room.radii) for room in rooms])
    centres, radii = map(np.concatenate, zip(*rooms, strict=True))
    first, second = np.nonzero(owners[:, None] < owners)
    drops = np.zeros(len(first), complex)
    if torus.dropped:
        first, second = np.tile(first, 2), np.tile(second, 2)
        drops = np.append(drops, drops + complex(torus.width, torus.height) / 2)
    pushed, pushing = owners[first], owners[second]
    offsets, touching = centres[first] - centres[second], radii[first] + radii[second]

    def steps(points: Complexes, pairs: np.ndarray | slice, scale: float = 1) -> Complexes:
        between = points[pushed[pairs]] - points[pushing[pairs]] + drops[pairs]
        return torus.wrapped(between + scale * offsets[pairs])

    for nudge in range(_NUDGES):
        if nudge % 8 == 0:
            near = np.flatnonzero(np.abs(steps(points, slice(None))) < touching + 2 * air + 30)
        apart = steps(points, near)
        lengths = np.abs(apart) + 1e-9
        # Squared, so that the narrowest gap gives way first.
        lacks = (1 - (lengths - touching[near]) / air).clip(0) ** 2
        moves = np.zeros(len(points), complex)
        np.add.at(moves, pushed[near], lacks * apart / lengths)
        np.add.at(moves, pushing[near], -lacks * apart / lengths)
        points = points + 15 * (1 - nudge / _NUDGES) * moves / (0.3 + np.abs(moves))
    scale = 1.0
    while (
        scale > 0.3 and (np.abs(steps(points, near, scale)) < scale * touching[near] + least).any()
    ):
        scale -= 0.02
    return torus.wrapped(points), scale

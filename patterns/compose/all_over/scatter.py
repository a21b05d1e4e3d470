"""Scatters hundreds of small figures evenly, in no rows and in no repeating groups."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from patterns.compose.all_over.spacing import Torus
from patterns.compose.plan import Discs
from patterns.geometry.shape import Complexes, Numbers

_NUDGES = 24
_NEAR = 2.0
"""In pitches: figures that start further apart never meet."""
_GOLDEN_ANGLE = 137.508


def scattered(
    torus: Torus, groups: Sequence[Sequence[Discs]], air: float, rng: np.random.Generator
) -> list[tuple[Complexes, Numbers]]:
    """Returns the points and the angles for each room, with about `air` round every figure.

    A room is two discs. Each group has an equal share of the points, evenly spread among the
    others. On a half-drop the points are those of one copy.
    """
    centres, radii = map(np.array, zip(*chain(*groups), strict=True))
    sizes = np.array([len(group) for group in groups])
    widths = 2 * radii.mean(axis=1) + air
    areas = widths * (widths + 1.15 * np.abs(centres[:, 0] - centres[:, 1]))
    pitch = float(np.average(areas, weights=1 / sizes.repeat(sizes))) ** 0.5
    points, _least = torus.slanted(pitch, len(groups))
    points = points + 0.14 * pitch * np.exp(2j * np.pi * rng.random(len(points)))
    steps = torus.wrapped((points[:, None] - torus.copied(points)).astype(np.complex64))
    apart = np.abs(steps)
    nearest = apart.reshape(len(points), -1, len(points)).min(axis=1)
    kinds = np.empty(len(points), np.intp)
    for index, size in enumerate(sizes.tolist()):
        own = slice(index, None, len(groups))
        kinds[own] = sizes[:index].sum() + _dealt(nearest[own, own], size)
    angles = _GOLDEN_ANGLE * rng.permutation(len(points))
    first, second = np.nonzero(apart < _NEAR * pitch)
    once = first < second % len(points)
    first, second = first[once], second[once]
    ends = centres[kinds] * np.exp(1j * np.radians(angles))[:, None]
    rooms = Discs(ends, radii[kinds])
    moves = _eased(rooms, first, second % len(points), steps[first, second], air)
    points = torus.wrapped(points + moves)
    return [(points[kinds == kind], angles[kinds == kind]) for kind in range(len(radii))]


def _dealt(apart: Numbers, kinds: int) -> NDArray[np.intp]:
    """Returns a kind for each point. They choose in turn, each far from its like."""
    crowding, crowded = 1 / (1 + apart) ** 4, np.zeros((kinds, len(apart)))
    dealt = np.empty(len(apart), np.intp)
    for turn in range(len(apart)):
        kind = turn % kinds
        chosen = crowded[kind].argmin()
        dealt[chosen] = kind
        crowded[kind] += crowding[chosen]
        crowded[:, chosen] = np.inf
    return dealt


def _eased(
    rooms: Discs, first: NDArray[np.intp], second: NDArray[np.intp], steps: Complexes, air: float
) -> Complexes:
    """Returns the move of each room that evens out the gaps between some pairs.

    None is turned, or neighbours would line up and give the cloth a grain.
    """
    count = len(rooms.radii)
    ones = 2 * first[:, None] + (0, 0, 1, 1)
    others = 2 * second[:, None] + (0, 1, 0, 1)
    radii = rooms.radii.ravel()
    touching, reach = radii[ones] + radii[others], 1.25 * air + 8
    moves = np.zeros(count, complex)
    arms = rooms.centres.ravel()[ones] - rooms.centres.ravel()[others]
    for pace in np.linspace(0.4, 0.2, _NUDGES).tolist():
        between = steps + moves[first] - moves[second]
        gaps = (np.abs(between[:, None] + arms) - touching).min(axis=1)
        # From middle to middle, so that no room lodges in another's waist. Squared, so that the
        # narrowest gap gives way first.
        pushes = between * ((1 - gaps / reach).clip(0) ** 2 / (np.abs(between) + 1e-9))
        forces = np.zeros(count, complex)
        np.add.at(forces, first, pushes)
        np.subtract.at(forces, second, pushes)
        moves += pace * reach * forces / (1 + np.abs(forces))
    return moves

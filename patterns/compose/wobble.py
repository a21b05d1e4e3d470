"""The unsteadiness of a hand: smooth, seeded noise that moves a shape's vertices a little."""

from functools import lru_cache
from math import tau

import numpy as np
from numpy.typing import NDArray

from patterns.geometry.shape import Complexes, Shape

LONGEST_EDGE = 4
"""The longest edge that still follows a wobble or a ring, since only vertices move."""

# Wavelengths from and to, and how far each wave moves a point: the arm, the wrist, the fingers.
_TREMORS = ((220, 480, 0.5), (55, 110, 0.2), (20, 36, 0.085))
_WAVES_PER_TREMOR = 6


def wobble(points: Complexes, seed: int) -> Complexes:
    """Returns how far each point strays, about one unit. Shapes with one seed stray together."""
    frequencies, phases, moves = _waves(seed)
    # A row for each wave, since NumPy is quick along long rows.
    angles = frequencies.T @ points.astype(np.complex64).view(np.float32).reshape(-1, 2).T
    angles += phases[:, None]
    strayed = np.sin(angles, out=angles).T @ moves
    return np.asarray(strayed.view(np.complex64).ravel(), complex)


def by_hand(shape: Shape, seed: int, strength: float = 1) -> Shape:
    """Returns a shape as a hand would draw it. Each seed gives another variant."""
    shape = shape.subdivided(LONGEST_EDGE)
    vertices = shape.vertices
    return shape.with_vertices(vertices + strength * wobble(vertices, seed))


@lru_cache(maxsize=64)
def _waves(seed: int) -> tuple[NDArray[np.float32], ...]:
    """Returns a seed's frequencies (2, waves), phases (waves,) and moves (waves, 2)."""
    shortest, longest, reach = np.repeat(_TREMORS, _WAVES_PER_TREMOR, axis=0).T
    rng = np.random.default_rng([seed, *b"hand"])
    travel, phases, move = rng.uniform(0, tau, (3, len(reach)))
    frequencies = np.array([np.cos(travel), np.sin(travel)]) * tau / rng.uniform(shortest, longest)
    moves = (reach * [np.cos(move), np.sin(move)]).T
    return tuple(np.asarray(array, np.float32) for array in (frequencies, phases, moves))

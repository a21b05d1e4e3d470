"""Petals that a breeze carries off a spray, in one winding stream."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.geometry.curves import Curve, normals, spaced
from patterns.geometry.shape import Complexes, Numbers

_TURNS = np.linspace(-np.pi, np.pi, 32, endpoint=False)


def _petal(width: float, curl: float, notch: float) -> Curve:
    """Returns a petal of length 2, pointed at its base and notched at its tip."""
    along = np.cos(_TURNS)
    across = width * np.sin(_TURNS) * (0.5 + 0.17 * along) + curl * (0.5 - along**2)
    return np.asarray(along - notch * np.exp(-((_TURNS / 0.3) ** 2)) + 1j * across)


_VIEWS = _petal(1.24, 0.14, 0.12), _petal(0.7, 0.3, 0), _petal(1.1, -0.2, 0.14)
"""A petal that is flat, one seen on edge, and one that curls."""
_APART = 24


class Petals(NamedTuple):
    middles: Complexes
    radii: Numbers
    edges: Complexes
    """A row for each."""
    outlined: NDArray[np.bool_]
    """Which are drawn as a line, and not as a mass."""


def petals_along(path: Curve, size: float) -> Petals:
    """Returns petals that tumble on either side of a path, and dwindle towards its end."""
    line = spaced(path, _APART * size)
    order, left = np.arange(len(line)), normals(line)
    gone = order / len(line)
    spread = size * (13 + 12 * np.sin(np.pi * gone))
    middles = line + left * (spread * np.sin(2.4 * order) + 3j * size * np.sin(1.7 * order))
    radii = size * (13.5 - 4.5 * gone) * (1 + 0.2 * np.sin(1.9 * order + 1))
    turns = radii * -1j * left * np.exp(0.85j * np.sin(1.3 * order))
    edges = middles[:, None] + turns[:, None] * np.array(_VIEWS)[order % len(_VIEWS)]
    outlined = (order % len(_VIEWS) == 0) & (gone < 0.85)
    meets = np.abs(middles[:, None] - middles) < radii[:, None] + radii + 3
    kept = ~np.tril(meets, -1).any(axis=1)
    return Petals(middles[kept], radii[kept], edges[kept], outlined[kept])

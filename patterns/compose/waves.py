"""Draws a shore as water: crests that curl over it, and ripples that follow it below."""

import numpy as np

from patterns.geometry.curves import Curve, distances, normals, spaced, strip, through
from patterns.geometry.shape import Shape

CREST, RIPPLES = 44, 32
"""How far the crests rise over their line, and how far the ripples go below theirs."""
_PITCH = 58
_CURL = through(-8, 8 + 2j, 20 + 14j, 29 + 30j, 43 + 37j, 56 + 29j, 54 + 16j, 44 + 14j, 42 + 22j)
_HALVES = np.interp(distances(_CURL), (0, 45, 105, 130), (1.4, 5.2, 2.2, 3.2))
_CREST = strip(_CURL, -_HALVES, _HALVES)


def crests(shore: Curve, size: float = 1) -> Shape:
    """Returns a whole number of curling crests along the left of a line."""
    along = distances(shore)
    count = max(1, round(along[-1] / (_PITCH * size)))
    left = normals(shore)
    steps = np.arange(count)[:, None] * along[-1] / count + size * _CREST.vertices.real
    beyond = (steps - along[-1]).clip(0) * left[-1] / 1j
    points = np.interp(steps, along, shore) + beyond
    points += size * _CREST.vertices.imag * np.interp(steps, along, left)
    return Shape.from_complex(points, _CREST.lengths * count)


def ripples(shore: Curve, size: float = 1) -> Shape:
    """Returns four lines along the right of a line, each finer than the last."""
    path = spaced(shore, 6)
    lines = ((2, 3), (13, 2.2), (22, 1.7), (30, 1.3))
    return Shape.joined(
        [strip(path, -size * (level + half), -size * (level - half)) for level, half in lines]
    )

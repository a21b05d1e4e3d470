"""The wood of a flowering tree: limbs that turn and swell at their joints, and taper."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from patterns.compose.solos.florets import stroke
from patterns.geometry.curves import Curve, distances, normals, spaced
from patterns.geometry.shape import Numbers

_STEP = 6
_BOW = 0.055
_SHARES = np.linspace(0, 1, 8, endpoint=False)
_EASING = np.array([1, 2, 3, 2, 1]) / 9


class Limb(NamedTuple):
    path: Curve
    halves: Numbers

    def heading(self, index: int) -> complex:
        step = complex(self.path[min(index + 2, len(self.path) - 1)] - self.path[max(index - 2, 0)])
        return step / abs(step)

    def edge(self, margin: float = 0) -> Curve:
        return stroke(self.path, self.halves + margin)


def limb(knots: Sequence[complex], root: float, tip: float) -> Limb:
    """Returns a limb that is bowed from knot to knot, and narrows from the width `root`."""
    spans = [
        start + (stop - start) * (_SHARES + 1j * _BOW * (-1) ** n * np.sin(np.pi * _SHARES))
        for n, (start, stop) in enumerate(pairwise(knots))
    ]
    path = spaced(np.append(spans, knots[-1]), _STEP, fewest=6)
    path[2:-2] = np.convolve(path, _EASING, "valid")
    along = distances(path)
    joints = [int(np.abs(path - knot).argmin()) for knot in knots[1:-1]]
    halves = (tip + (root - tip) * (1 - along / along[-1]) ** 1.25) / 2
    knuckles = np.exp(-(((along[:, None] - along[joints]) / (5 + halves[:, None])) ** 2))
    grain = 0.05 * np.sin(along / 7.3) * np.sin(along / 17)
    return Limb(path, halves * (1 + 0.24 * knuckles.sum(axis=1) + grain))


def bark(wood: Limb, line: float) -> list[Curve]:
    """Returns the streaks that are cut in a limb, where it is stout enough."""
    stout, streaks = int((wood.halves > 2.4 * line).sum()), []
    left = normals(wood.path) if stout else wood.path
    for count, start in enumerate(range(4, stout - 6, 9)):
        run = slice(start, start + (12, 8, 14, 7)[count % 4])
        halves = wood.halves[run]
        swell = np.sin(np.linspace(0.1, np.pi - 0.1, len(halves)))
        middle = wood.path[run] + left[run] * halves * (0.34, -0.3)[count % 2]
        streaks.append(stroke(middle, (0.3 * line + 0.08 * halves) * swell))
    return streaks

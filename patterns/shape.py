"""Filled vector shapes, in cloth units with y up. The square cloth is 1000 units wide."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.float32]
"""(n, 2) coordinates."""


class Shape:
    """Closed rings, filled by the even-odd rule.

    Shapes compare by identity, so that painters and writers can reuse one that is placed often.
    """

    def __init__(self, points: Points, lengths: tuple[int, ...]) -> None:
        self.points = points
        """Every ring's vertices, one ring after another, with no closing vertex."""
        self.lengths = lengths
        """The number of vertices in each ring."""

    @classmethod
    def from_rings(cls, rings: Iterable[ArrayLike]) -> Self:
        arrays = [np.asarray(ring, np.float32) for ring in rings]
        points = np.concatenate([np.empty((0, 2), np.float32), *arrays])
        return cls(points, tuple(len(ring) for ring in arrays))

    @property
    def rings(self) -> list[Points]:
        return np.split(self.points, np.cumsum(self.lengths))[:-1]

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right, top."""
        left, bottom = self.points.min(axis=0).tolist()
        right, top = self.points.max(axis=0).tolist()
        return left, bottom, right, top

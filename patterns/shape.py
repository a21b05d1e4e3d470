"""Filled vector shapes, in cloth units with y up. The square cloth is 1000 units wide."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.float32]
"""(n, 2) coordinates."""
Complexes = NDArray[np.complexfloating[Any, Any]]
"""Points as x + iy, which turn and move by plain arithmetic."""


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

    @classmethod
    def from_complex(cls, vertices: Complexes, lengths: tuple[int, ...]) -> Self:
        return cls(vertices.astype(np.complex64).ravel().view(np.float32).reshape(-1, 2), lengths)

    @property
    def vertices(self) -> Complexes:
        """`points`, as complex numbers."""
        return np.ascontiguousarray(self.points, np.float32).view(np.complex64).ravel()

    @property
    def edges(self) -> Complexes:
        """The step from each vertex to the next one in its ring."""
        vertices = self.vertices
        ends = np.cumsum(self.lengths, dtype=np.intp)
        following = np.roll(vertices, -1)
        following[ends - 1] = vertices[ends - np.array(self.lengths, np.intp)]
        return following - vertices

    @cached_property
    def outline_length(self) -> float:
        return float(np.abs(self.edges).sum())

    @property
    def rings(self) -> list[Points]:
        return np.split(self.points, np.cumsum(self.lengths))[:-1]

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right, top."""
        left, bottom = self.points.min(axis=0).tolist()
        right, top = self.points.max(axis=0).tolist()
        return left, bottom, right, top

"""The boughs behind a spray, which are only their shadows in the pale dip."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from patterns.compose.solos.florets import Petal, leaf_blade, stroke
from patterns.compose.solos.wood import Limb
from patterns.geometry.curves import Curve, normals, polar
from patterns.geometry.shape import Complexes, Numbers, Shape


def _shadow(*rings: Curve) -> Shape:
    return Shape.joined([Shape.polygon(each) for each in rings])


def _petal(base: complex, angle: float, length: float, width: float) -> Curve:
    return Petal(base + polar(0.17, angle), angle, length, width).outline()[::2]


_BLOSSOM = _shadow(*(_petal(0, turn, 0.83, 0.66) for turn in range(54, 414, 72)))
"""Five petals, of radius 1 about the origin."""
_HALF_OPEN = _shadow(
    _petal(-0.75j, 90, 1.4, 0.74), _petal(-0.8j, 146, 1.1, 0.56), _petal(-0.8j, 34, 1.1, 0.56)
)
_BUD = _shadow(Petal(-1.1j, 90, 2.2, 1.6).outline(0)[::3])
_RIB, _HALVES = leaf_blade(2.2)
_LEAF = _shadow(stroke(_RIB - 1.15j, _HALVES + 0.02))
_SHADOWS = _BLOSSOM, _HALF_OPEN, _BUD, _LEAF
_IS_BUD, _IS_LEAF = _SHADOWS.index(_BUD), _SHADOWS.index(_LEAF)
_ROW = np.array(
    [
        (2, 4),
        (2, 5),
        (1, 13),
        (3, 18),
        (0, 18),
        (0, 13),
        (3, 20),
        (0, 22),
        (1, 15),
        (0, 17),
        (3, 18),
    ]
)
"""What a twig bears, back from its tip: each one's index in `_SHADOWS`, and its radius."""
_APART = 3
"""In steps of the wood."""


def shadows(
    twigs: Sequence[Limb], size: float, free: Callable[[Complexes, Numbers], NDArray[np.bool_]]
) -> list[Shape]:
    """Returns the blossom, buds and leaves that stand beside some twigs, wherever it is `free`."""
    found = []
    for count, twig in enumerate(twigs):
        steps = np.arange(len(twig.path) - 1, 3, -_APART)
        order = np.arange(len(steps))
        kinds, radii = _ROW[np.where(order < 2, order, 2 + (order + 2 * count) % 9)].T
        radii, left = size * radii, normals(twig.path)[steps]
        lean = (order > 0) * (-1.0) ** (order + count) * np.array([86, 66, 55, 50])[kinds]
        ways = -1j * left * np.exp(1j * np.radians(lean))
        middles = twig.path[steps] + ways * (radii + twig.halves[steps])
        found.append((kinds, radii, middles, ways))
    kinds, radii, middles, ways = map(np.concatenate, zip(*found, strict=True))
    first = np.argsort(kinds, kind="stable")  # Where two meet, the blossom stays.
    kinds, radii, middles, ways = (each[first] for each in (kinds, radii, middles, ways))
    reach = radii * np.where(kinds == _IS_LEAF, 0.7, 1)
    wood = np.concatenate([twig.path[::2] for twig in twigs])
    kept = free(middles, reach)
    kept &= (np.abs(middles[:, None] - wood).min(axis=1) > 0.9 * reach) | (kinds == _IS_BUD)
    meets = np.abs(middles[:, None] - middles) < reach[:, None] + reach
    kept &= ~(np.tril(meets, -1) & kept).any(axis=1)
    turns = radii * ways / 1j
    return [
        copies(shape, middles[chosen], turns[chosen])
        for kind, shape in enumerate(_SHADOWS)
        if (chosen := kept & (kinds == kind)).any()
    ]


def copies(shape: Shape, middles: Complexes, turns: Complexes) -> Shape:
    """Returns one shape of many copies, each multiplied by its turn and moved to its middle."""
    vertices = middles[:, None] + turns[:, None] * shape.vertices
    return Shape.from_complex(vertices, shape.lengths * len(middles))

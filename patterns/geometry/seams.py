"""Patches over the joins of a band that is laid end to end.

Two shapes that only meet each cover part of the pixels on their join, which then shows as a
hairline, in Laran's pictures and in any viewer of its vector files.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from patterns.geometry.clipping import area_of, shape_of
from patterns.geometry.placed import Placement, Transform, extents
from patterns.geometry.shape import Shape

_EITHER_SIDE = 2.5
_SAME_LENGTH = 0.05


def patches(placements: Sequence[Placement], step: complex) -> list[Placement]:
    """Return a patch for each shape that meets its own copy, a level or upright `step` on."""
    low, high = extents(placements)
    spans = (high - low)[:, int(bool(step.imag))]
    long = compress(placements, abs(spans - abs(step)) < _SAME_LENGTH)
    found = (
        Placement(_patch(shape, place.inverse.at(place.origin + step), place.scale), place, ink)
        for shape, place, ink in long
    )
    return [each for each in found if each.shape.lengths]


@lru_cache(maxsize=64)
def _patch(shape: Shape, step: complex, scale: float) -> Shape:
    """Return what a shape and its copy cover near their join, in the shape's own units."""
    way, half = step / abs(step), _EITHER_SIDE / scale
    along = shape.vertices / way
    end = along.real.max()
    strip = Shape.box(end - half, along.imag.min() - 1, end + half, along.imag.max() + 1)
    near = area_of(strip.with_vertices(strip.vertices * way))
    copy = Placement(shape, Transform.to(step * (1 - _SAME_LENGTH / abs(step)))).on_cloth
    return shape_of((area_of(shape) ^ near) + (area_of(copy) ^ near))

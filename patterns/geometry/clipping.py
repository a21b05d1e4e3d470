"""Shapes as areas that can be joined, cut and grown: `a + b`, `a - b`, `a ^ b` and `offset`."""

from collections.abc import Iterable

import numpy as np
from manifold3d import CrossSection as Area
from manifold3d import FillRule, JoinType

from patterns.geometry.placed import Placement
from patterns.geometry.shape import Shape

__all__ = ["Area", "FillRule", "JoinType", "area_of", "shape_of", "union_of"]


def area_of(shape: Shape) -> Area:
    """Return what a shape fills, by the even-odd rule, as it is painted."""
    rings = [ring.astype(float) for ring in shape.rings] if shape.lengths else []
    return Area(rings, FillRule.EvenOdd)


def union_of(placements: Iterable[Placement]) -> Area:
    """Return what any of the placed shapes fills."""
    simple: dict[Shape, Shape] = {}
    rings = []
    for shape, transform, _ink in placements:
        if shape not in simple:
            simple[shape] = shape_of(area_of(shape))
        if simple[shape].lengths:
            placed = Placement(simple[shape], transform).on_cloth
            rings += [
                ring.astype(float) for ring in (placed.hole if transform.flips else placed).rings
            ]
    return Area(rings) if rings else Area()


def shape_of(area: Area) -> Shape:
    """Return an area's outline, with its holes wound against it."""
    return Shape.from_rings(np.asarray(ring) for ring in area.to_polygons())

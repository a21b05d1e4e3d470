"""Turns the pen's exact geometry into the shapes that are shipped."""

import shapely

from patterns.geometry.shape import Shape
from tools.drawing.toolkit.pen import Wax, union

FINEST = 1.0
"""Hot wax pools in a gap narrower than this, and a line narrower than this breaks up."""
SMALLEST_AREA = 3.0
"""Of a speck of wax, or of a hole in it."""


def as_waxed(wax: Wax) -> Wax:
    """Round the crotches, and remove slivers, specks and pinholes, as real wax would."""
    for distance in (FINEST / 2, -FINEST, FINEST / 2):
        wax = wax.buffer(distance, quad_segs=3)
    return union(
        shapely.Polygon(piece.exterior, [hole for hole in piece.interiors if _shows(hole)])
        for piece in pieces(wax)
        if _shows(piece.exterior)
    )


def as_shape(wax: Wax, tolerance: float = 0.05) -> Shape:
    """Convert the pen's geometry to a Shape.

    Long edges stay long: a layout splits them before it bends or wobbles them.
    """
    # Normal form fixes the order of rings and vertices, so equal drawings give equal files.
    simplified = shapely.MultiPolygon(pieces(wax)).normalize().simplify(tolerance)
    rings = shapely.get_rings(shapely.get_parts(simplified))
    return Shape.from_rings(shapely.get_coordinates(ring)[:-1] for ring in rings)


def pieces(wax: Wax) -> list[shapely.Polygon]:
    return [piece for piece in shapely.get_parts(wax) if piece.area > 0]


def _shows(ring: shapely.LinearRing) -> bool:
    return bool(shapely.Polygon(ring).area >= SMALLEST_AREA)

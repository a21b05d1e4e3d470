"""Turns what a recipe draws into artwork that wax could have made."""

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from patterns.drawing.catalogue import Entry
from patterns.modules import Role
from patterns.motif import Motif
from patterns.shape import Shape

CROTCH_RADIUS = 0.4
"""Hot wax pools where two strokes meet."""
SLIVER_RADIUS = 0.25
"""Wax less than twice this wide would not hold against the dye."""
SMALLEST_AREA = 1.2
"""Of a speck of wax, or of a hole in it."""
TOLERANCE = 0.04
LONGEST_EDGE = 3.0
"""Wobble and bending move only vertices. Round a ring, an edge this long still looks curved."""
CELL_OVERLAP = 0.5
"""Frieze cells that only abutted would show a hairline between them."""
SLOT_TOLERANCE = 0.5


def build_motif(entry: Entry) -> Motif:
    """Raises ValueError if the drawing does not suit its module."""
    module, recipe = entry.module, entry.recipe
    if (module.role is Role.FRIEZE) != (recipe.pitch > 0):
        raise ValueError(f"{entry.key}: a frieze needs a pitch, and nothing else has one.")
    drawn = recipe.draw()
    wax, outline = (
        (drawn, drawn) if isinstance(drawn, BaseGeometry) else (drawn.wax, drawn.silhouette)
    )
    if module.role is Role.FRIEZE:
        wax = outline = _one_cell(wax, recipe.pitch, module.height)
    else:
        wax = _as_waxed(wax)
    if wax.is_empty:
        raise ValueError(f"{entry.key} draws nothing.")
    if module.slot:
        _check_inside(entry.key, wax, shapely.Polygon(module.slot))
    silhouette = _without_holes(outline | wax)
    return Motif(
        entry.key,
        module.role,
        recipe.name,
        recipe.note,
        _as_shape(wax),
        _as_shape(silhouette),
        recipe.pitch,
    )


def _one_cell(wax: BaseGeometry, pitch: float, height: float) -> BaseGeometry:
    """One period of the endless band, so that strokes run on unbroken from cell to cell."""
    band = shapely.union_all([translate(wax, step * pitch) for step in range(-2, 3)])
    # Cutting last keeps the cut edges square.
    near = band & shapely.box(-5, -5, pitch + 5, height + 5)
    return _as_waxed(near) & shapely.box(-CELL_OVERLAP, 0, pitch + CELL_OVERLAP, height)


def _as_waxed(wax: BaseGeometry) -> BaseGeometry:
    for distance in (CROTCH_RADIUS, -CROTCH_RADIUS - SLIVER_RADIUS, SLIVER_RADIUS):
        wax = wax.buffer(distance, quad_segs=3)
    return shapely.union_all(
        [
            shapely.Polygon(part.exterior, [hole for hole in part.interiors if _shows(hole)])
            for part in _polygons(wax)
            if _shows(part.exterior)
        ]
    )


def _shows(ring: shapely.LinearRing) -> bool:
    return bool(shapely.Polygon(ring).area >= SMALLEST_AREA)


def _check_inside(key: str, wax: BaseGeometry, slot: shapely.Polygon) -> None:
    outside = wax - slot.buffer(SLOT_TOLERANCE)
    if not outside.is_empty:
        worst = max(_polygons(outside), key=lambda part: part.area).centroid
        raise ValueError(
            f"{key} leaves its slot near ({worst.x:.0f}, {worst.y:.0f}). Draw that part smaller."
        )


def _without_holes(outline: BaseGeometry) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(part.exterior) for part in _polygons(outline)])


def _polygons(geometry: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(geometry) if part.area > 0]


def _as_shape(geometry: BaseGeometry) -> Shape:
    # Normal form fixes the order of rings and vertices, so equal drawings give equal files.
    polygons = shapely.MultiPolygon(_polygons(geometry)).normalize()
    spaced = polygons.simplify(TOLERANCE).segmentize(LONGEST_EDGE)
    rings = shapely.get_rings(shapely.get_parts(spaced))
    return Shape.from_rings(shapely.get_coordinates(ring)[:-1] for ring in rings)

"""From a map of ink to a motif. Quick enough to run again at each adjustment."""

import hashlib

import numpy as np
import shapely
from shapely import affinity

from patterns.importing.outline import InkMap, line_width, outline
from patterns.language import Bilingual
from patterns.modules import Role
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.shape import Shape

SIZE = 300
"""The longer side of an imported motif, in cloth units. Layouts fit it to its module."""
MAX_VERTICES = 8000
TOLERANCE = 0.08
THINNEST_LINE = 1.4
"""Finer lines break up on cloth."""
SILHOUETTE_MARGIN = 6
SILHOUETTE_GAP = 12
NEGATIVE_MARGIN = 0.06
UNWORDED = Bilingual("", "")


def trace(
    ink: InkMap, *, invert: bool = False, threshold: float = 0.5, rotation: float = 0
) -> Motif:
    """Raises NoDrawingError if `threshold` leaves nothing.

    A lower `threshold` takes in fainter marks. `rotation` is in degrees, clockwise.
    """
    figure = outline(ink, threshold)
    if invert:
        figure = outline(_inverted(ink, figure), 1 - threshold)
    upright = affinity.scale(affinity.rotate(figure, rotation), 1, -1)
    wax = _fitted(upright)
    if (missing := THINNEST_LINE - line_width(wax)) > 0:
        wax = _fitted(wax.simplify(TOLERANCE).buffer(missing / 2, quad_segs=2))
    shape = _shape(wax, MAX_VERTICES)
    key = f"own-{hashlib.sha256(shape.points.tobytes()).hexdigest()[:12]}"
    motif = Motif(key, Role.FIGURE, UNWORDED, UNWORDED, shape, _silhouette(wax))
    # Storing rounds the coordinates, and what is previewed should be what is kept.
    return decode_motif(encode_motif(motif))


def _inverted(ink: InkMap, figure: shapely.MultiPolygon) -> InkMap:
    """The negative, on a card a little larger than the figure."""
    left, top, right, bottom = figure.bounds
    margin = NEGATIVE_MARGIN * max(right - left, bottom - top)
    rows = slice(max(round(top - margin), 0), round(bottom + margin))
    columns = slice(max(round(left - margin), 0), round(right + margin))
    return InkMap(255 - ink.strength[rows, columns], ink.is_vector)


def _fitted(figure: shapely.Geometry) -> shapely.Geometry:
    left, bottom, right, top = figure.bounds
    middle = np.array([left + right, bottom + top]) / 2
    scale = SIZE / max(right - left, top - bottom)
    return shapely.transform(figure, lambda points: (points - middle) * scale)


def _shape(figure: shapely.Geometry, max_vertices: int) -> Shape:
    """As fine as `max_vertices` allows. The smallest rings are the first to go."""
    rings = shapely.polygons(shapely.get_rings(shapely.get_parts(figure)))
    areas = shapely.area(rings)
    tolerance = TOLERANCE
    while True:
        kept = rings[areas >= min(20 * tolerance**2, areas.max())]
        simple = shapely.get_exterior_ring(shapely.simplify(kept, tolerance))
        if shapely.get_num_coordinates(simple).sum() - len(simple) <= max_vertices:
            return Shape.from_rings(shapely.get_coordinates(ring)[:-1] for ring in simple)
        tolerance *= 1.5


def _silhouette(wax: shapely.Geometry) -> Shape:
    solids = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(wax)))
    reach = SILHOUETTE_MARGIN + SILHOUETTE_GAP / 2
    joined = shapely.union_all(shapely.buffer(shapely.simplify(solids, 0.5), reach, quad_segs=3))
    filled = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(joined)))
    return _shape(shapely.union_all(filled).buffer(-SILHOUETTE_GAP / 2).simplify(0.3), 400)

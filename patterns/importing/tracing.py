"""From a map of ink to a motif. Quick enough to run again at each adjustment."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec
import numpy as np
import shapely

from patterns.errors import InputError
from patterns.geometry.shape import Shape
from patterns.importing.adjustments import UNADJUSTED, Adjustments, Pick, Point
from patterns.importing.filling import filled
from patterns.importing.outline import (
    Choice,
    InkMap,
    Readings,
    is_clutter,
    Matrix,
    Pieces,
    extent_of,
    line_width,
    outline,
    projected,
)
from patterns.modules import Role
from patterns.motif import KNIFE, Motif, decode_motif, encode_motif
from patterns.system.language import Bilingual, _

SIZE = 300
"""The longer side of an imported motif, in cloth units. Layouts fit it to its module."""
MAX_VERTICES = 8000
TOLERANCE = 0.08
THINNEST_LINE = 1.4
"""Finer lines would be lost when the outline is simplified."""
SILHOUETTE_MARGIN = 6
SILHOUETTE_GAP = 12
NEGATIVE_MARGIN = 0.06
PICK_REACH = 0.03
"""How far beside a piece it may be picked, as a share of the drawing's size."""
UNWORDED = Bilingual("", "")


@dataclass(frozen=True, eq=False)
class Tracing:
    motif: Motif
    pieces: Pieces
    """All that was found, where it lies beside the motif."""
    is_kept: Choice
    to_picture: Matrix
    missed: tuple[Pick, ...]
    """The picks that met no piece."""

    @cached_property
    def left_out(self) -> Shape | None:
        left_out = self.pieces[~self.is_kept]
        return _shape(shapely.multipolygons(left_out), MAX_VERTICES) if len(left_out) else None

    def spot_on(self, piece: int) -> Point:
        spot = self.pieces[piece].point_on_surface()
        return spot.x, spot.y

    def pick(self, at: Point) -> Pick | None:
        """What a click there means. The last piece of a drawing cannot be left out."""
        index = _piece_at(self.pieces, shapely.Point(at))
        if index is None or (self.is_kept[index] and self.is_kept.sum() == 1):
            return None
        spot = projected(shapely.Point(self.spot_on(index)), self.to_picture)
        return Pick((spot.x, spot.y), keep=not self.is_kept[index])


def trace(readings: Readings, adjustments: Adjustments = UNADJUSTED) -> Tracing:
    """Raises NoDrawingError if the threshold leaves nothing. The framing has been done."""
    ink = readings.numbered(adjustments.reading)
    pieces = outline(ink, adjustments.threshold)
    is_kept = ~is_clutter(pieces, ink)
    if adjustments.invert:
        pieces = outline(_inverted(ink, pieces[is_kept]), 1 - adjustments.threshold)
        is_kept = np.ones(len(pieces), bool)
    missed = []
    for pick in adjustments.picks:
        spot = projected(shapely.Point(pick.at), np.linalg.inv(ink.to_picture))
        if (index := _piece_at(pieces, spot)) is None:
            missed.append(pick)
        else:
            is_kept[index] = pick.keep
    if not is_kept.any():
        raise InputError(_("Every piece of the drawing is removed. Keep one at least."))

    place = _placing(shapely.multipolygons(pieces[is_kept]), adjustments)
    pieces = projected(pieces, place)
    wax = shapely.multipolygons(pieces[is_kept])
    if (missing := THINNEST_LINE - line_width(wax)) > 0:
        wax = wax.simplify(TOLERANCE).buffer(missing / 2, quad_segs=2)
    shape = _weighted(filled(wax) if adjustments.fill else wax, line_width(wax), adjustments)
    # The key names all that shows on a cloth, since a session never changes a motif that it holds.
    digest = hashlib.sha256(shape.points.tobytes() + msgspec.json.encode(adjustments.setting))
    motif = Motif(
        f"own-{digest.hexdigest()[:12]}",
        Role.FIGURE,
        UNWORDED,
        UNWORDED,
        shape,
        _silhouette(shape),
        setting=adjustments.setting,
    )
    # Storing rounds the coordinates, and what is previewed should be what is kept.
    motif = decode_motif(encode_motif(motif))
    return Tracing(motif, pieces, is_kept, ink.to_picture @ np.linalg.inv(place), tuple(missed))


def as_drawn(ink: InkMap) -> Shape:
    """Return every piece of a drawing, with its lines as they are."""
    figure = shapely.multipolygons(outline(ink, UNADJUSTED.threshold))
    return _shape(projected(figure, _placing(figure, UNADJUSTED)), MAX_VERTICES)


def _inverted(ink: InkMap, figure: Pieces) -> InkMap:
    """The negative, on a card a little larger than the figure."""
    card = shapely.box(*shapely.total_bounds(figure))
    card = card.buffer(NEGATIVE_MARGIN * extent_of(figure), join_style="mitre") & ink.seen
    height, width = ink.strength.shape
    on_card = Shape.from_rings([card.exterior.coords]).covers(
        np.arange(width) + 0.5, np.arange(height) + 0.5
    )
    return replace(ink, strength=(255 - ink.strength) * on_card)


def _piece_at(pieces: Pieces, spot: shapely.Point) -> int | None:
    """The nearest, or else the smallest that goes round the spot."""
    distances = shapely.distance(pieces, spot)
    if distances.min() <= PICK_REACH * extent_of(pieces):
        return int(np.argmin(distances))
    solids = shapely.polygons(shapely.get_exterior_ring(pieces))
    around = np.flatnonzero(shapely.contains(solids, spot))
    return int(around[np.argmin(shapely.area(solids[around]))]) if len(around) else None


def _placing(figure: shapely.Geometry, adjustments: Adjustments) -> Matrix:
    """From pixels to cloth units: mirrored, turned, centred and `SIZE` long."""
    angle = np.radians(adjustments.rotation)
    cos, sin = np.cos(angle).round(12), np.sin(angle).round(12)
    turn = np.array([[cos, -sin, 0], [-sin, -cos, 0], [0, 0, 1]])
    turn[:, 0] *= -1 if adjustments.mirror else 1
    left, bottom, right, top = projected(figure, turn).bounds
    scale = SIZE / max(right - left, top - bottom)
    centring = np.array([[1, 0, -(left + right) / 2], [0, 1, -(bottom + top) / 2], [0, 0, 1]])
    return np.asarray(np.diag([scale, scale, 1]) @ centring @ turn)


def _weighted(wax: shapely.Geometry, line: float, adjustments: Adjustments) -> Shape:
    shape = _shape(wax, MAX_VERTICES)
    if (weight := adjustments.setting.line_weight) == 1:
        return shape
    from patterns.geometry.weighting import (
        weighted,  # Most drawings do not need OpenCV in this process.
    )

    growth = (weight - 1) * np.clip(line, KNIFE, 2 * KNIFE) / 2
    # The lines of a filled drawing are of dye.
    rings = weighted(shape, THINNEST_LINE, -growth / 2 if adjustments.fill else growth).rings
    return _shape(np.array([shapely.Polygon(ring) for ring in rings]), MAX_VERTICES)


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


def _silhouette(wax: Shape) -> Shape:
    solids = np.array([shapely.Polygon(ring) for ring in wax.rings])
    reach = SILHOUETTE_MARGIN + SILHOUETTE_GAP / 2
    joined = shapely.union_all(shapely.buffer(shapely.simplify(solids, 0.5), reach, quad_segs=3))
    filled = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(joined)))
    return _shape(shapely.union_all(filled).buffer(-SILHOUETTE_GAP / 2).simplify(0.3), 400)

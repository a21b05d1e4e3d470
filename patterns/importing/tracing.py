"""From a map of ink to a motif. Quick enough to run again at each adjustment."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec
import numpy as np
import shapely

from patterns.errors import InputError
from patterns.geometry.shape import Shape
from patterns.importing.adjustments import UNADJUSTED, Adjustments, Box, Pick, Point
from patterns.importing.filling import filled
from patterns.importing.outline import (
    Choice,
    InkMap,
    Matrix,
    Pieces,
    Readings,
    extent_of,
    is_clutter,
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

    def sweep(self, box: Box) -> tuple[Pick, ...]:
        """Return picks that drop the pieces in a box, or restore them if all are out. One stays."""
        swept = shapely.within(self.pieces, shapely.box(*box))
        if not (self.is_kept & ~swept).any():
            return self.picks_of(swept & ~self.is_kept)
        going = swept & self.is_kept
        return self.picks_of(going if going.any() else swept)

    def picks_of(self, changed: Choice) -> tuple[Pick, ...]:
        """Returns the picks that leave these pieces out, or bring them back."""
        spots = projected(shapely.point_on_surface(self.pieces[changed]), self.to_picture)
        places = shapely.get_coordinates(spots).tolist()
        return tuple(
            Pick((x, y), keep=not is_kept)
            for (x, y), is_kept in zip(places, self.is_kept[changed], strict=True)
        )

    def pick(self, at: Point) -> Pick | None:
        """Return the pick for a click there. The last piece of a drawing cannot be left out."""
        index = _piece_at(self.pieces, shapely.Point(at), shapely.STRtree(self.pieces))
        if index is None or (self.is_kept[index] and self.is_kept.sum() == 1):
            return None
        return self.picks_of(np.arange(len(self.pieces)) == index)[0]


def trace(readings: Readings, adjustments: Adjustments = UNADJUSTED) -> Tracing:
    """Trace a reading that is already framed. Raises NoDrawingError if nothing is left of it."""
    ink = readings.numbered(adjustments.reading)
    pieces = outline(ink, adjustments.threshold)
    is_kept = ~is_clutter(pieces, ink)
    if adjustments.invert:
        pieces = outline(_inverted(ink, pieces[is_kept]), 1 - adjustments.threshold)
        is_kept = np.ones(len(pieces), bool)
    missed, tree = [], shapely.STRtree(pieces)
    for pick in adjustments.picks:
        spot = projected(shapely.Point(pick.at), np.linalg.inv(ink.to_picture))
        if (index := _piece_at(pieces, spot, tree)) is None:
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
    setting = replace(adjustments.setting, spares_gaps=True)
    digest = hashlib.sha256(shape.points.tobytes() + msgspec.json.encode(setting))
    motif = Motif(
        f"own-{digest.hexdigest()[:12]}",
        Role.FIGURE,
        UNWORDED,
        UNWORDED,
        shape,
        _silhouette(shape),
        setting=setting,
    )
    # Storing rounds the coordinates, and what is previewed should be what is kept.
    motif = decode_motif(encode_motif(motif))
    return Tracing(motif, pieces, is_kept, ink.to_picture @ np.linalg.inv(place), tuple(missed))


def as_drawn(readings: Readings) -> Shape:
    """Return every piece of a drawing, with its lines as they are."""
    figure = shapely.multipolygons(outline(readings.inks[0], UNADJUSTED.threshold))
    return _shape(projected(figure, _placing(figure, UNADJUSTED)), MAX_VERTICES)


def reading_behind(motif: Motif, readings: Readings, adjustments: Adjustments) -> int:
    """Returns the reading that a stored motif came from, or else the most like it.

    A motif may have been traced by a version of Laran that read its picture differently.
    """
    grid = np.linspace(-SIZE / 2, SIZE / 2, 120)
    stored, likeness = motif.shape.covers(grid, grid), {}
    numbers = range(1, len(readings.inks) + 1)
    for number in sorted(numbers, key=lambda number: number != adjustments.reading):
        with suppress(InputError):
            traced = trace(readings, replace(adjustments, reading=number)).motif
            if traced.key == motif.key:
                return number
            wax = traced.shape.covers(grid, grid)
            likeness[number] = (wax & stored).sum() / max((wax | stored).sum(), 1)
    return max(likeness, key=likeness.__getitem__, default=1)


def _inverted(ink: InkMap, figure: Pieces) -> InkMap:
    """The negative, on a card a little larger than the figure."""
    card = shapely.box(*shapely.total_bounds(figure))
    card = card.buffer(NEGATIVE_MARGIN * extent_of(figure), join_style="mitre") & ink.seen
    height, width = ink.strength.shape
    on_card = Shape.from_rings([card.exterior.coords]).covers(
        np.arange(width) + 0.5, np.arange(height) + 0.5
    )
    return replace(ink, strength=(255 - ink.strength) * on_card)


def _piece_at(pieces: Pieces, spot: shapely.Point, tree: shapely.STRtree) -> int | None:
    """Return the index of the nearest piece, or else the smallest that goes round the spot."""
    if len(nearest := tree.query_nearest(spot, PICK_REACH * extent_of(pieces))):
        return int(nearest.min())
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
    growth *= -0.5 if adjustments.fill else 1
    rings = weighted(shape, THINNEST_LINE, growth, spared=THINNEST_LINE).rings
    return _shape(np.array([shapely.Polygon(ring) for ring in rings]), MAX_VERTICES)


def _shape(figure: shapely.Geometry, max_vertices: int) -> Shape:
    """Return the outline, as fine as `max_vertices` allows. The smallest rings go first."""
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

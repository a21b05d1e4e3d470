"""Redraws an engraved shape as flat masses with a few cuts, and as a wash inside a line.

An engraving has two kinds of hole. A cut stands by itself, as an eye or the slit in a feather does.
Lace is what shows between thin lines, such as scales and hatching. Cuts stay and lace closes, but
for a few of its strokes. A flower or a curl that stood in the lace is cut out of the mass instead.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry as Area

from patterns.geometry.shape import Shape

# Lengths are in knives: one is the width of the engraving's usual line.
_BROAD = 1.6
"""Wax that is wider than this is a mass, and no line."""
_IN_BROAD_WAX = 0.72
"""The share of a hole's edge that must lie on masses, for it to be a cut."""
_IF_ALONE = 0.4
"""The same for a hole with none like it beside it, such as an eye under a thin brow."""
_LARGEST_EYE = 8
_LARGEST_EMBLEM = 20
"""A hole that is much taken up by anything larger is the ground between two parts of the figure."""
_WINDING = 3.3
"""A hole with this much edge for its length winds round an ornament."""
_PETALS, _HEART = (6, 12), 2.5
"""How many holes a rosette has, and how near to its middle they all come."""
_SEEDS = 20
_MOST_OF_IT, _PLAIN = 0.75, 0.88
"""A blot's share of the whole figure, and of its own convex hull."""
_SHORTEST_CURL = 17
"""The edge of the least ornament. A shorter piece would look like a crumb."""
_SHORTEST_STROKE = 5.5
_WIDEST_STROKE = 3.2
_BETWEEN_STROKES = 2.6
_LINE = 0.76
_NARROWEST_WASH = 0.8
_SPECK = 0.6
"""The area of the least hole or piece."""


class Redrawn(NamedTuple):
    solid: Shape
    wash: Shape
    line: Shape
    """What stays wax round the wash and on it: the edge of the masses, and the lace."""


def redrawn(
    shape: Shape, knife: float, pitch: float = 0, roughness: float = 0, accent: float = 0
) -> Redrawn:
    """Returns a shape in both manners. `knife` is its usual line, and `pitch` a frieze cell's.

    A mass that is smaller than the share `accent` of the largest is not washed.
    """
    wax, period = _area(shape, 1 / knife, roughness), pitch / knife
    cell = shapely.box(0, -1e4, period, 1e4) if pitch else wax.envelope
    if pitch:
        row = _union(translate(wax, step * period) for step in (-1, 0, 1))
        wax = _closed(row, 0.02)
    cuts, lace = _cuts_and_lace(wax)
    masses = _union([wax, *cuts])
    solid = _solid(wax, lace, cell)
    if _is_blot(solid & cell):
        solid = wax
    hollows = _pieces(_opened(_grown(masses, -_LINE), _NARROWEST_WASH / 2))
    bodies = _pieces(masses)
    least = accent * max((each.area for each in bodies), default=0)
    accents = _union(each for each in bodies if each.area < least)
    line = wax - _union(each for each in hollows if each.area > 4 and not each.intersects(accents))
    line |= _union(_islands(wax, cuts))
    # The wash ends under the line, so that no pale fringe shows outside it.
    wash = _grown(_union([masses, *lace]), -_LINE / 3) - _union(cuts)
    return Redrawn(*(_shape(each & cell, knife) or shape for each in (solid, wash, line)))


def _solid(wax: Area, lace: list[Polygon], cell: Area) -> Area:
    """Returns the wax with its lace closed, and with the lace's ornament and strokes cut out."""
    lace = [hole for hole in lace if not _is_seeded(hole, wax)]
    fields = _closed(_union(filter(_is_winding, lace)), 1.3)
    ornament = _pieces(_opened(wax & _grown(fields, -0.5), 0.3))
    curls = [each for each in ornament if each.length > _SHORTEST_CURL]
    emblems = _union([*curls, *_islands(wax, lace)])
    bare = [hole for hole in lace if not hole.dwithin(emblems, 0.8)]
    # A stroke across the end of a frieze cell might be kept on one side only.
    strokes = _strokes([hole for hole in bare if cell.contains(hole)])
    # With nothing to cut out in its place, a large field that closed would be a blot.
    spared = _union([*strokes, *filter(_is_winding, bare)])
    return _opened(_union([wax, *lace]) - emblems - spared, 0.25)


def _is_blot(solid: Area) -> bool:
    """Whether it is mostly one mass, with too plain an outline and too few cuts to be read."""
    return any(
        each.area > max(_MOST_OF_IT * solid.area, _PLAIN * each.convex_hull.area, _LARGEST_EYE**2)
        for each in _pieces(solid)
    )


def _cuts_and_lace(wax: Area) -> tuple[list[Polygon], list[Polygon]]:
    """Sorts the holes. Those that are only the ground, seen through the figure, are in neither."""
    holes: list[Polygon] = []
    islands: list[int] = []
    nests: list[Polygon] = []
    broad = _grown(_opened(wax, _BROAD / 2), 0.2)
    shapely.prepare(broad)
    pieces = shapely.STRtree(_pieces(wax))
    rings = (Polygon(ring) for piece in _pieces(wax) for ring in piece.interiors)
    for hole in sorted(rings, key=lambda hole: -hole.area):
        held = pieces.geometries[pieces.query(hole, "contains")]
        if not _is_ground(hole, held, broad) and not any(nest.contains(hole) for nest in nests):
            holes.append(hole)
            islands.append(len(held))
            nests += [hole] if len(held) else []
    if not holes:
        return [], []
    areas, tree = shapely.area(holes), shapely.STRtree(holes)
    first, second = tree.query(holes, "dwithin", _BROAD + 0.2)
    # A row of like holes is judged as one, so that no hatching is half kept.
    alike = np.eye(len(holes))
    alike[first, second] = np.abs(np.log(areas[first] / areas[second])) < 0.8
    shares = np.array([0 if _is_winding(hole) else _share_on(hole, broad) for hole in holes])
    likes = alike.sum(axis=1)
    rows = np.linalg.matrix_power(alike / likes[:, None], 256)
    shares = rows @ shares
    neighbours = np.bincount(first) - 1
    beside_a_row = np.bincount(first, likes[second] > 2) > 0
    cuts: list[Polygon] = []
    lace: list[Polygon] = []
    for index, hole in enumerate(holes):
        is_small, is_alone = _length(hole) < _LARGEST_EYE, likes[index] == 1
        if islands[index]:
            is_cut = is_small and is_alone and islands[index] == 1
            is_cut &= hole.area > 0.9 * hole.convex_hull.area
        else:
            is_cut = shares[index] > (_IF_ALONE if is_alone else _IN_BROAD_WAX)
            is_cut &= not _is_winding(hole)
            is_cut |= _is_rosette(tree.geometries[rows[index] > 0])
            is_cut |= is_small and neighbours[index] <= 1 and not beside_a_row[index]
        (cuts if is_cut else lace).append(hole)
    return cuts, lace


def _is_ground(hole: Polygon, held: Sequence[Polygon], broad: Area) -> bool:
    """Whether a hole parts two pieces of a figure, or is itself a figure cut out of a mass."""
    large = _union(each for each in held if _length(each) > _LARGEST_EMBLEM and each.interiors)
    if large.convex_hull.area > 0.3 * hole.area:
        return True
    is_figure = len(held) > 0 and _length(hole) > _LARGEST_EMBLEM and _is_winding(hole)
    return is_figure and _share_on(hole, broad) > _IN_BROAD_WAX


def _islands(wax: Area, holes: list[Polygon]) -> list[Polygon]:
    """Returns the pieces of wax that stand free in the holes."""
    pieces = shapely.STRtree(_pieces(wax))
    return [each for hole in holes for each in pieces.geometries[pieces.query(hole, "contains")]]


def _is_seeded(hole: Polygon, wax: Area) -> bool:
    """Whether it is a round field of seeds. A fruit that closed over it would look like a bomb."""
    is_round = hole.area > 0.7 * shapely.minimum_bounding_circle(hole).area > _LARGEST_EYE**2
    return bool(is_round and len(_islands(wax, [hole])) > _SEEDS)


def _is_rosette(holes: Sequence[Polygon]) -> bool:
    """Whether like holes all point at one middle, as the petals of a star do."""
    if not _PETALS[0] <= len(holes) <= _PETALS[1]:
        return False
    return bool(shapely.dwithin(holes, _union(holes).centroid, _HEART).all())


def _is_winding(hole: Polygon) -> bool:
    return bool(hole.length > _WINDING * _length(hole) > _WINDING * _LARGEST_EYE)


def _share_on(hole: Polygon, broad: Area) -> float:
    probes = shapely.line_interpolate_point(hole.exterior, np.arange(48) / 48, normalized=True)
    return float(shapely.intersects(broad, probes).mean())


def _strokes(hatching: list[Polygon]) -> list[Polygon]:
    """Returns the long holes that stay open: the longest first, and none beside another."""
    slim = [
        hole
        for hole in hatching
        if (length := _length(hole)) > _SHORTEST_STROKE
        and hole.length < 2.7 * length
        and hole.area / length < min(_WIDEST_STROKE, length / 4.5)
    ]
    kept: list[Polygon] = []
    for hole in sorted(slim, key=lambda hole: -hole.length):
        # Strokes may meet at their ends, as rays do.
        beside = _union(other for other in kept if other.dwithin(hole, _BETWEEN_STROKES))
        if (hole.exterior & _grown(beside, _BETWEEN_STROKES)).length < 0.22 * hole.length:
            kept.append(hole)
    return kept


def _length(area: Area) -> float:
    return float(2 * shapely.minimum_bounding_radius(area))


def _union(areas: Iterable[Area]) -> Area:
    return shapely.union_all(list(areas))


def _grown(area: Area, by: float) -> Area:
    return area.buffer(by, quad_segs=4)


def _opened(area: Area, radius: float) -> Area:
    return _grown(_grown(area, -radius), radius)


def _closed(area: Area, radius: float) -> Area:
    return _opened(area, -radius)


def _pieces(area: Area) -> list[Polygon]:
    return [each for each in shapely.get_parts(shapely.get_parts(area)) if each.area > 0]


def _area(shape: Shape, scale: float, roughness: float) -> Area:
    rings = [Polygon(ring.astype(float) * scale) for ring in shape.rings]
    if roughness:
        rings = _pieces(shapely.simplify(rings, roughness, preserve_topology=False))
    return shapely.MultiPolygon(_pieces(shapely.make_valid(shapely.MultiPolygon(rings))))


def _shape(area: Area, scale: float) -> Shape | None:
    """Returns an area without its specks, with holes wound as `Shape.outward` needs them."""
    pieces = [
        Polygon(piece.exterior, [ring for ring in piece.interiors if Polygon(ring).area > _SPECK])
        for piece in _pieces(area)
        if piece.area > _SPECK
    ]
    if not pieces:
        return None
    rings = shapely.get_rings(_pieces(shapely.MultiPolygon(pieces).simplify(0.03).normalize()))
    return Shape.from_rings(scale * shapely.get_coordinates(ring)[:-1] for ring in rings)

"""Outlines a map of ink, leaving out dust and pinholes."""

from dataclasses import dataclass

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray

from patterns.importing.limits import NoDrawingError

Pieces = NDArray[np.object_]
"""Polygons."""

MOST_PIECES = 2000
NEAR = 0.03
"""Pieces within twice this share of the drawing's size belong together."""
EDGE_PX = 8
LARGEST_SPECK = 0.015
LARGEST_PINHOLE = 0.007


@dataclass(frozen=True, eq=False)
class Ink:
    strength: NDArray[np.uint8]
    """(height, width), from 0 on bare ground to 255 in full ink. Halfway is the best outline."""
    is_vector: bool
    """Drawn in an editor, so that even a small mark is meant."""


def outline(ink: Ink, threshold: float = 0.5) -> shapely.MultiPolygon:
    """In pixels, with y down. Raises NoDrawingError if there is nothing but dust."""
    pieces = _contours(ink.strength, 255 * threshold)
    if not len(pieces):
        raise NoDrawingError
    pieces = pieces[np.argsort(-shapely.area(pieces), kind="stable")[:MOST_PIECES]]
    if ink.is_vector:
        return shapely.multipolygons(pieces)
    pieces = _without_specks(pieces, ink.strength.shape)
    pinhole = min(LARGEST_PINHOLE * _extent(pieces), 0.7 * line_width(pieces))
    return shapely.multipolygons([_without_holes(piece, pinhole**2) for piece in pieces])


def line_width(shapes: Pieces | shapely.MultiPolygon) -> float:
    """On average, taking the shapes for long strokes."""
    return float(2 * np.sum(shapely.area(shapes)) / np.sum(shapely.length(shapes)))


def _contours(strength: NDArray[np.uint8], level: float) -> Pieces:
    generator = contourpy.contour_generator(
        z=np.pad(strength, 1), fill_type=contourpy.FillType.ChunkCombinedOffsetOffset
    )
    points, rings, polygons = (chunks[0] for chunks in generator.filled(level, 256))
    if points is None:
        return np.empty(0, object)
    offsets = (np.asarray(rings, np.int64), np.asarray(polygons, np.int64))
    return np.asarray(
        shapely.from_ragged_array(shapely.GeometryType.POLYGON, points - 0.5, offsets)
    )


def _extent(pieces: Pieces) -> float:
    left, top, right, bottom = shapely.total_bounds(pieces)
    return float(max(right - left, bottom - top))


def _without_specks(pieces: Pieces, shape: tuple[int, ...]) -> Pieces:
    """A speck is finer than the drawing's lines, or small and far from everything else.

    `pieces` come largest first.
    """
    areas = shapely.area(pieces)
    sizes = 2 * shapely.minimum_bounding_radius(pieces)
    main = pieces[areas >= areas[0] / 10]
    extent = _extent(main)
    is_inside = shapely.within(pieces, shapely.box(0, 0, shape[1], shape[0]).buffer(-EDGE_PX))
    is_dust = sizes.max() < 0.03 * extent or not is_inside[: len(main)].any()
    if is_dust and areas.sum() < 0.01 * extent**2 and sizes.max() < 0.3 * max(shape):
        raise NoDrawingError
    is_kept = sizes > min(LARGEST_SPECK * extent, 0.8 * line_width(main))

    surroundings = shapely.buffer(shapely.convex_hull(pieces[is_kept]), NEAR * extent, quad_segs=2)
    groups = shapely.get_parts(shapely.union_all(surroundings))
    group_of, member = shapely.STRtree(shapely.centroid(pieces)).query(groups, "contains")
    group_areas = np.bincount(group_of, areas[member])
    share = np.zeros(len(pieces))
    share[member] = group_areas[group_of] / group_areas.max()
    is_stray = (share < 0.01) & (sizes < 0.05 * extent)
    # The tip of a pen or the corner of another page, reaching into the picture.
    is_kept &= (share > 0.1) | is_inside
    # Many strays show how large this page's dust is, and it also lies close to the drawing.
    if is_stray.sum() >= 10:
        is_kept &= sizes > 1.3 * np.quantile(sizes[is_stray], 0.9)
    is_kept &= ~is_stray
    is_kept[0] = True
    return np.asarray(pieces[is_kept])


def _without_holes(piece: shapely.Polygon, area: float) -> shapely.Polygon:
    holes = shapely.get_rings(piece)[1:]
    return shapely.Polygon(
        piece.exterior, list(holes[shapely.area(shapely.polygons(holes)) > area])
    )

"""Outlines a map of ink, leaving out dust and pinholes."""

from dataclasses import dataclass, field

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray

from patterns.importing.adjustments import FRAME
from patterns.importing.limits import NoDrawingError

Pieces = NDArray[np.object_]
"""Polygons."""
Matrix = NDArray[np.floating]
"""(3, 3): a projective map of the plane."""

MOST_PIECES = 2000
NEAR = 0.03
"""Pieces within twice this share of the drawing's size belong together."""
EDGE_PX = 8
SMALLEST_LINK_PX = 60
"""An area."""
LARGEST_SPECK = 0.015
LARGEST_PINHOLE = 0.007


@dataclass(frozen=True, eq=False)
class InkMap:
    strength: NDArray[np.uint8]
    """(height, width), from 0 on bare ground to 255 in full ink. Halfway is the best outline."""
    is_vector: bool
    """Drawn in an editor, so that a small mark near the rest is meant."""
    edge: NDArray[np.float64]
    """(n, 2): the outline of the sheet, in pixels. It may reach past the map."""
    to_picture: Matrix
    """From pixels to shares of the picture."""
    picture: NDArray[np.uint8] = field(default_factory=lambda: np.empty((0, 0, 3), np.uint8))
    """(height, width, 3): a small copy of the whole file, to show."""
    corners: NDArray[np.float64] = field(default_factory=lambda: np.array(FRAME))
    """(4, 2): those of the page that was laid flat, or else of the picture."""

    @property
    def seen(self) -> shapely.Polygon:
        """As much of the sheet as the map shows."""
        return shapely.Polygon(self.edge) & shapely.box(0, 0, *self.strength.shape[::-1])


def projected(shapes: shapely.Geometry, matrix: Matrix) -> shapely.Geometry:
    def project(points: NDArray[np.float64]) -> NDArray[np.float64]:
        rays = points @ matrix[:, :2].T + matrix[:, 2]
        return np.asarray(rays[:, :2] / rays[:, 2:])

    return shapely.transform(shapes, project)


def outline(ink: InkMap, threshold: float = 0.5) -> Pieces:
    """Largest first, in pixels, with y down. Raises NoDrawingError if there is nothing but dust."""
    pieces = contours(ink.strength, 255 * threshold)
    if not len(pieces):
        raise NoDrawingError
    pieces = pieces[np.argsort(-shapely.area(pieces), kind="stable")[:MOST_PIECES]]
    pieces = _without_specks(pieces, ink)
    if ink.is_vector:
        return pieces
    pinhole = min(LARGEST_PINHOLE * extent_of(pieces), 0.7 * line_width(pieces))
    return np.array([_without_holes(piece, pinhole**2) for piece in pieces])


def line_width(shapes: Pieces | shapely.MultiPolygon) -> float:
    """On average, taking the shapes for long strokes."""
    return float(2 * np.sum(shapely.area(shapes)) / np.sum(shapely.length(shapes)))


def contours(strength: NDArray[np.uint8], level: float) -> Pieces:
    padded = np.pad(strength, 1)
    rows, columns = (np.flatnonzero(padded.max(axis) >= level) for axis in (1, 0))
    if not len(rows):
        return np.empty(0, object)
    # Only round the ink, since the generator keeps several numbers for every pixel.
    ys, xs = (
        np.arange(max(inked[0] - 1, 0), min(inked[-1] + 2, side))
        for inked, side in zip((rows, columns), padded.shape, strict=True)
    )
    generator = contourpy.contour_generator(
        xs, ys, padded[ys][:, xs], fill_type=contourpy.FillType.ChunkCombinedOffsetOffset
    )
    points, rings, polygons = (chunks[0] for chunks in generator.filled(level, 256))
    if points is None:
        return np.empty(0, object)
    offsets = (np.asarray(rings, np.int64), np.asarray(polygons, np.int64))
    return np.asarray(
        shapely.from_ragged_array(shapely.GeometryType.POLYGON, points - 0.5, offsets)
    )


def extent_of(pieces: Pieces) -> float:
    left, top, right, bottom = shapely.total_bounds(pieces)
    return float(max(right - left, bottom - top))


def _without_specks(pieces: Pieces, ink: InkMap) -> Pieces:
    """A speck is finer than the drawing's lines, or small and apart from everything else.

    `pieces` come largest first.
    """
    areas = shapely.area(pieces)
    sizes = 2 * shapely.minimum_bounding_radius(pieces)
    main = pieces[areas >= areas[0] / 10]
    extent = extent_of(main)
    shares = _group_shares(pieces, NEAR * extent)
    if ink.is_vector:
        return np.asarray(pieces[(shares > 0.01) | (sizes > LARGEST_SPECK / 2 * extent)])

    height, width = ink.strength.shape
    is_inside = shapely.within(pieces, ink.seen.buffer(-EDGE_PX))
    is_dust = sizes.max() < 0.03 * extent or not is_inside[: len(main)].any()
    if is_dust and areas.sum() < 0.01 * extent**2 and sizes.max() < 0.3 * max(height, width):
        raise NoDrawingError

    is_kept = sizes > min(LARGEST_SPECK * extent, 0.8 * line_width(main))
    # The further a mark lies from the drawing, the larger it must be to belong to it.
    distances = shapely.distance(shapely.multipolygons(main).convex_hull, pieces) / extent
    is_near = shares > 0.01
    is_kept &= is_near | (sizes / extent > LARGEST_SPECK + 0.1 * distances**2)
    # Many specks far out show how large this page's dust is, and it also lies on the drawing.
    far_specks = sizes[~is_kept & (distances > 0.1)]
    if len(far_specks) >= 10:
        dust = min(np.quantile(far_specks, 0.9), LARGEST_SPECK * extent)
        is_kept &= sizes > np.where(is_near, 1.5, 3) * dust
    is_kept[0] = True
    return np.asarray(pieces[is_kept])


def _group_shares(pieces: Pieces, reach: float) -> NDArray[np.float64]:
    """For each piece, the ink in its group of neighbours, as a share of the largest group's."""
    areas = shapely.area(pieces)
    # Dust is too slight to link one group to another.
    linking = pieces[areas >= min(SMALLEST_LINK_PX, areas.max())]
    surroundings = shapely.buffer(shapely.convex_hull(linking), reach, quad_segs=2)
    groups = shapely.get_parts(shapely.union_all(surroundings))
    group_of, member = shapely.STRtree(shapely.centroid(pieces)).query(groups, "contains")
    group_areas = np.bincount(group_of, areas[member])
    shares = np.zeros(len(pieces))
    shares[member] = group_areas[group_of] / group_areas.max()
    return shares


def _without_holes(piece: shapely.Polygon, area: float) -> shapely.Polygon:
    holes = shapely.get_rings(piece)[1:]
    return shapely.Polygon(
        piece.exterior, list(holes[shapely.area(shapely.polygons(holes)) > area])
    )

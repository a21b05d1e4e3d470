"""Fill: closed outlines become wax, and the lines inside them are left as dye."""

import numpy as np
import shapely
from numpy.typing import NDArray

from patterns.importing.outline import Pieces, line_width

WIDEST_GAPS = (0.01, 0.025, 0.05)
"""A hand leaves outlines open. Gaps are bridged up to these shares of the drawing's size."""
WIDEST_MOUTH = 0.05
"""As a share of the way round what it would enclose."""
LARGEST_EYE = 0.35
"""An empty loop stays open if it is under this share of the area round it."""


def filled(lines: shapely.Geometry) -> shapely.Geometry:
    left, bottom, right, top = lines.bounds
    size = max(right - left, top - bottom)
    lines = shapely.make_valid(
        lines.simplify(size / 4000), method="structure", keep_collapsed=False
    )
    width = min(line_width(lines), 0.03 * size)
    cells = _cells(lines)
    for gap in WIDEST_GAPS:
        cells = np.append(cells, _leaking_cells(lines | shapely.union_all(cells), gap * size / 2))
    if not len(cells):
        return lines
    wax = shapely.union_all(cells[~_are_eyes(cells, lines)])
    inside = _solid(shapely.union_all(cells).buffer(1.5 * width, quad_segs=3)).buffer(
        -1.5 * width, quad_segs=3
    )
    whole = wax | (lines - inside)
    # Where the two meet, rounding leaves slivers.
    sliver = 0.15 * width
    return whole.buffer(sliver, quad_segs=2).buffer(-sliver, quad_segs=2)


def _solid(shapes: shapely.Geometry) -> shapely.Geometry:
    return shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(shapes))))


def _cells(lines: shapely.Geometry) -> Pieces:
    """The areas of paper that the lines enclose."""
    cells = shapely.get_parts(_solid(lines) - lines)
    return np.asarray(cells[shapely.area(cells) > 0])


def _leaking_cells(lines: shapely.Geometry, reach: float) -> Pieces:
    cores = _cells(lines.buffer(reach, quad_segs=3))
    # Mitred, so that they reach into the sharp ends of petals and fins.
    cells = shapely.difference(shapely.buffer(cores, 1.1 * reach, join_style="mitre"), lines)
    cells = np.array([max(shapely.get_parts(cell), key=shapely.area) for cell in cells], object)
    mouths = shapely.length(shapely.difference(shapely.boundary(cells), lines.buffer(0.1 * reach)))
    is_closed = (mouths < WIDEST_MOUTH * shapely.length(cells)) & (
        shapely.area(cores) > 40 * reach**2
    )
    return np.asarray(cells[is_closed])


def _are_eyes(cells: Pieces, lines: shapely.Geometry) -> NDArray[np.bool_]:
    """Those that are alone in a small loop, which floats in another cell."""
    solids = shapely.polygons(shapely.get_exterior_ring(cells))
    loops = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(lines)))
    loop, cell = shapely.STRtree(shapely.point_on_surface(cells)).query(loops, "contains")
    is_alone = np.isin(
        np.arange(len(cells)), cell[np.bincount(loop, minlength=len(loops))[loop] == 1]
    )
    outer, inner = shapely.STRtree(solids).query(solids, "contains_properly")
    is_small = shapely.area(solids[inner]) < LARGEST_EYE * shapely.area(solids[outer])
    is_eye = np.isin(np.arange(len(cells)), inner) & ~np.isin(
        np.arange(len(cells)), inner[~is_small]
    )
    return np.asarray(is_eye & is_alone & (shapely.get_num_interior_rings(cells) == 0))

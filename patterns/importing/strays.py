"""Tells the drawing from what else is on the sheet: its neighbours, clutter, punched holes."""

import numpy as np
import shapely
from numpy.typing import NDArray

from patterns.importing.outline import EDGE_PX, InkMap, Pieces, extent_of

Choice = NDArray[np.bool_]
"""One value for each piece."""

DEEP_CUT = 0.25
"""A piece that meets the edge along this share of its size is cut, and does not just touch it."""
CLOSE_CROP = 0.05
"""A drawing that is cropped close meets less than this share of the edge."""
CLOSE, APART, FAR = 0.025, 0.04, 0.2
"""Gaps, as shares of the drawing's size: between its own pieces, and before what touches the edge
or lies in the margin is taken for something else."""
MARGIN = 0.14
"""Holes, bindings and page numbers lie within this share of the sheet from a side."""


def strays(pieces: Pieces, ink: InkMap) -> Choice:
    """In an editor nothing is drawn by chance, so a vector drawing has none."""
    none = np.zeros(len(pieces), bool)
    if ink.is_vector or len(pieces) == 1:
        return none
    seen, hulls, areas = ink.seen, shapely.convex_hull(pieces), shapely.area(pieces)
    sizes = 2 * shapely.minimum_bounding_radius(hulls)
    brink = seen.buffer(-EDGE_PX / 2).boundary
    touches = ~shapely.within(hulls, seen.buffer(-EDGE_PX))
    is_marginal, is_hole = _in_margin(hulls, sizes, ink)
    if not (touches | is_marginal).any() or _is_cropped_to_fit(pieces[touches], seen):
        return none
    contacts = shapely.intersection(np.where(touches, pieces, shapely.Polygon()), brink)
    is_cut = 2 * shapely.minimum_bounding_radius(contacts) > DEEP_CUT * sizes

    off_centre = shapely.distance(shapely.centroid(hulls), seen.centroid) / np.sqrt(seen.area)
    merits = np.sqrt(shapely.area(hulls) * areas) * np.exp(-((off_centre / 0.35) ** 2))
    main = int(np.argmax(merits * np.where(is_cut, 0.15, 1)))
    is_main = np.arange(len(pieces)) == main
    simple = shapely.simplify(pieces, 1.5, preserve_topology=False)
    simple = np.where(shapely.is_empty(simple), hulls, simple)

    # What frames the whole picture, or lies within the main piece, is no neighbour.
    is_own = shapely.contains(hulls, hulls[main]) & (shapely.area(hulls) > 0.9 * seen.area)
    is_own |= is_main | shapely.within(hulls, hulls[main])
    close = _joined(simple, is_main, CLOSE, ~none, least=0.7 * np.sqrt(seen.area))
    if shapely.length(contacts[close]).sum() < CLOSE_CROP * brink.length:
        is_own |= close
    drawing = _joined(simple, is_own, APART, (~is_cut | is_cut[main]) & ~is_hole)
    is_own |= drawing & (is_cut[main] | (off_centre < 0.35) & (sizes > sizes[main] / 3))
    is_far = ~_joined(simple, drawing, FAR, ~touches & ~is_hole)
    is_stray = (is_cut | is_hole | touches & ~drawing | is_marginal & is_far) & ~is_own
    if is_stray.any():
        # The rest of a neighbour lies nearer to its cut pieces than to the drawing.
        is_stray = _nearer(simple, is_stray, is_own, 1.5 * APART * np.sqrt(seen.area))

    # An all-over pattern has no one drawing in it.
    is_dense = areas.sum() > 0.4 * seen.area
    is_dense &= is_cut[main] or areas[is_stray].sum() > 0.4 * areas.sum()
    is_strewn = areas[~is_stray & ~touches].sum() < 0.4 * areas[~is_marginal & ~touches].sum()
    return none if is_dense or is_strewn else np.asarray(is_stray)


def _is_cropped_to_fit(touching: Pieces, seen: shapely.Polygon) -> bool:
    """The drawing then reaches all four sides, and barely meets them."""
    if not len(touching):
        return False
    reaches = np.abs(shapely.total_bounds(touching) - seen.bounds).max() < 2
    outer, inner = (
        shapely.length(shapely.intersection(touching, seen.buffer(-px).boundary)).sum()
        for px in (1, EDGE_PX)
    )
    # What is cut is as wide at the edge as just inside it.
    return bool(reaches and outer < 0.7 * inner)


def _in_margin(hulls: Pieces, sizes: NDArray[np.float64], ink: InkMap) -> tuple[Choice, Choice]:
    """Those along one side of the sheet, and of these, any row of equal, round holes.

    Ornaments would have their like along the opposite side.
    """
    low, high = ink.edge.min(axis=0), ink.edge.max(axis=0)
    bounds = (shapely.bounds(hulls).reshape(-1, 2, 2) - low) / (high - low)
    areas = shapely.area(hulls)
    is_round = (areas > 0.45 * sizes**2) & (sizes > 0.01 * (high - low).min())
    marginal, holes = np.zeros((2, len(hulls)), bool)
    for starts, ends in bounds.transpose(2, 1, 0):
        sides = ends < MARGIN, starts > 1 - MARGIN
        less, more = sorted(areas[side].sum() for side in sides)
        marginal |= (sides[0] | sides[1]) & (less < 0.7 * more)
        fewer, row = sorted((np.flatnonzero(side & is_round) for side in sides), key=len)
        if len(fewer) <= len(row) / 3:
            is_like = np.abs(np.log(sizes[row] / sizes[row, None])) < 0.15
            is_like &= np.abs(starts[row] - starts[row, None]) < 0.02
            holes[row[is_like.sum(axis=1) > 1]] = True
    return marginal | holes, holes


def _joined(pieces: Pieces, start: Choice, gap: float, allowed: Choice, least: float = 0) -> Choice:
    """`start`, and all that can be reached from it across gaps that are small for its size.

    Its size is taken to be `least` at least.
    """
    tree, joined, new = shapely.STRtree(pieces), start.copy(), start
    while new.any():
        near = tree.query(pieces[new], "dwithin", gap * max(extent_of(pieces[joined]), least))[1]
        new = np.isin(np.arange(len(pieces)), near) & allowed & ~joined
        joined |= new
    return joined


def _nearer(pieces: Pieces, first: Choice, second: Choice, reach: float) -> Choice:
    """Those that are linked to `first` sooner than to `second`, as ever wider gaps are crossed."""
    tree, first, second = shapely.STRtree(pieces), first.copy(), second.copy()
    for gap in reach * np.geomspace(0.05, 1, 10):
        free = np.flatnonzero(~first & ~second)
        near, other = tree.query(pieces[free], "dwithin", gap)
        near = free[near]
        while (is_open := ~(first | second)[near] & (first | second)[other]).any():
            second[near[is_open & second[other]]] = True
            first[near[is_open & ~second[near]]] = True
    return first

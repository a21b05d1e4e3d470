"""The margin of bare cloth that a figure in front cuts from what lies behind it."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from patterns.geometry.clipping import Area, area_of, shape_of
from patterns.geometry.placed import Placement, Transform, extents
from patterns.geometry.shape import Complexes, Numbers, Points, Shape
from patterns.system.cache import Megabytes, cached_by_bytes

_Corners = Numbers | Points

_WIDTH_STEP = 0.5
_CRUMB = 22
"""A piece that is cut to less than this size, in its shape's own units, goes altogether."""
_EDGE_STEP = 6
_ROUNDNESS = 24
"""The sides of a whole circle, at a grown corner."""
_WAYS = np.exp(2j * np.pi * np.arange(24) / 24)
_NOTHING = Shape.from_rings([])


def margin_round(outlines: Iterable[Placement], width: float) -> list[Placement]:
    """Return silhouettes, each grown by `width` where it stands."""
    return [
        Placement(_grown(shape, _WIDTH_STEP * round(width / place.scale / _WIDTH_STEP)), place)
        for shape, place, _ink in outlines
    ]


@cached_by_bytes(Megabytes.MARGINS, lambda shape: shape.nbytes + 200)
def _grown(outline: Shape, by: float) -> Shape:
    return shape_of(area_of(outline).offset(by, circular_segments=_ROUNDNESS))


def less(shape: Shape, holes: Iterable[Shape]) -> Shape:
    """Return what is left of a shape outside some others, which may overlap."""
    return shape_of(area_of(shape) - _covered_by(holes))


def parted(placement: Placement, areas: Sequence[Placement]) -> tuple[Placement, Placement]:
    """Return the part of a placement that lies outside all of the areas, and the rest."""
    near = compress(areas, _overlapping(*extents([placement]), *extents(areas))[0])
    seen = _covered_by(_seen_from(placement.transform, each).on_cloth for each in near)
    whole = area_of(placement.shape)
    outside, inside = (
        placement._replace(shape=shape_of(each)) for each in (whole - seen, whole ^ seen)
    )
    return outside, inside


def _covered_by(outlines: Iterable[Shape]) -> Area:
    """Return the union of outlines that do not cross themselves, which is quick to find."""
    wound = (each.hole if _is_clockwise(each) else each for each in outlines if each.lengths)
    rings = [ring.astype(float) for each in wound for ring in each.rings]
    return Area(rings) if rings else Area()


def cut_back(
    placements: Sequence[Placement],
    margins: Sequence[Placement],
    brittle: Collection[Shape] = (),
    *,
    crowded: bool = False,
) -> list[Placement]:
    """Return the placements without what the margins cover. A `brittle` shape goes whole.

    If `crowded`, margins that only come near a shape are sifted out, so its cut stays in the cache.
    """
    kept = list(placements)
    if not (kept and margins):
        return kept
    near = _overlapping(*extents(kept), *extents(margins))
    for index in np.flatnonzero(near.any(axis=1)).tolist():
        shape, place, ink = kept[index]
        met = tuple(_seen_from(place, each) for each in compress(margins, near[index]))
        if crowded and shape.lengths:
            met = tuple(each for each in met if _may_meet(shape, each))
        left = _without(shape, met) if shape.lengths and met else shape
        kept[index] = Placement(
            _NOTHING if left != shape and shape in brittle else left, place, ink
        )
    return [each for each in kept if each.shape.lengths]


def _overlapping(
    low: _Corners, high: _Corners, start: _Corners, stop: _Corners
) -> NDArray[np.bool_]:
    """Return which boxes from `low` to `high` meet which from `start` to `stop`."""
    across, up = (
        (low[:, axis, None] < stop[:, axis]) & (high[:, axis, None] > start[:, axis])
        for axis in (0, 1)
    )
    return np.asarray(across & up)


def _may_meet(shape: Shape, margin: Placement) -> bool:
    """Return False if a straight line parts the two, in one of a dozen directions."""
    reach = (margin.transform.apply(_corners(margin.shape))[:, None] * _WAYS.conj()).real
    return bool((reach.min(axis=0) <= _reaches(shape)).all())


@lru_cache(maxsize=512)
def _reaches(shape: Shape) -> Numbers:
    """Return how far a shape reaches in each of `_WAYS`."""
    return np.asarray((shape.vertices[:, None] * _WAYS.conj()).real.max(axis=0))


@lru_cache(maxsize=512)
def _corners(shape: Shape) -> Complexes:
    """Return the corners of the polygon round a shape whose sides face `_WAYS`."""
    reach, step = _reaches(shape), _WAYS[1]
    return np.asarray(_WAYS * (reach + 1j * (np.roll(reach, -1) - reach * step.real) / step.imag))


def _seen_from(place: Transform, margin: Placement) -> Placement:
    """Return a margin in the units of what it cuts, rounded so that copies share one cut shape."""
    relative = margin.transform.then(place.inverse)
    return Placement(margin.shape, Transform(*(round(each, 5) for each in relative)))


@cached_by_bytes(Megabytes.CUT_SHAPES, lambda shape: shape.nbytes + 500)
def _without(shape: Shape, margins: tuple[Placement, ...]) -> Shape:
    """Return a shape less the margins, which are in its own units. It is itself if they miss it."""
    hidden = _covered_by(each.on_cloth for each in margins)
    outline = shape_of(hidden)
    edge = outline.subdivided(_EDGE_STEP).points
    # Clipping is slow, and most rings lie wholly to one side of the edge. Those next to a cut ring
    # are clipped with it, since the cells of a band abut, and a piece of one may not be a crumb.
    close = _rings_near(shape, edge, _CRUMB)
    buried = ~close & outline.holds(shape.vertices[shape.ring_starts])
    if not (close.any() or buried.any()):
        return shape
    met = shape.with_rings(close)
    left = shape_of(area_of(met) - hidden)
    if not buried.any() and left.lengths and abs(left.area - met.area) < 0.5:
        return shape
    others = shape.with_rings(~close & ~buried)
    return Shape.joined([_swept(left, met, edge), others.hole if _is_clockwise(shape) else others])


def _rings_near(shape: Shape, points: Points, reach: float) -> NDArray[np.bool_]:
    """Return which of a shape's rings have a box that is within `reach` of any of the points."""
    low, high = shape.ring_boxes
    return np.asarray(_overlapping(low - reach, high + reach, points, points).any(axis=1))


def _swept(left: Shape, whole: Shape, edge: Points) -> Shape:
    """Return what a cut along `edge` left of a shape, without the crumbs that it made."""
    if not left.lengths:
        return left
    boxes, uncut = np.hstack(left.ring_boxes), np.hstack(whole.ring_boxes)
    is_hole = left.ring_areas < 0
    is_crumb = ((boxes[:, 2:] - boxes[:, :2]).max(axis=1) < _CRUMB) & ~is_hole
    is_crumb[is_crumb] = np.abs(boxes[is_crumb, None] - uncut).max(axis=2).min(axis=1) > 0.1
    if is_crumb.any():
        is_crumb &= _rings_near(left, edge, _EDGE_STEP / 2)
    if not is_crumb.any():
        return left
    in_a_crumb = is_hole & left.with_rings(is_crumb).holds(left.vertices[left.ring_starts])
    return left.with_rings(~is_crumb & ~in_a_crumb)


def _is_clockwise(shape: Shape) -> bool:
    return bool((shape.vertices.conj() * shape.edges).imag.sum() < 0)


def share_covered(points: Complexes, margins: Sequence[Placement]) -> float:
    """Return the share of the points that lie in any of the margins."""
    inside = np.zeros(len(points), bool)
    for shape, place, _ink in margins:
        inside |= shape.holds(place.inverse.apply(points))
    return float(inside.mean())

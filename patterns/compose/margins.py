"""The margin of bare cloth that a figure in front cuts from what lies behind it."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from patterns.geometry.clipping import Area, area_of, shape_of
from patterns.geometry.placed import Placement, Transform, extents
from patterns.geometry.shape import Complexes, Numbers, Shape
from patterns.system.cache import Megabytes, cached_by_bytes

_WIDTH_STEP = 0.5
_CRUMB = 22
"""A piece that is cut to less than this size, in its shape's own units, goes altogether."""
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


def _overlapping(low: Numbers, high: Numbers, start: Numbers, stop: Numbers) -> NDArray[np.bool_]:
    """Return which boxes from `low` to `high` meet which from `start` to `stop`."""
    return np.asarray(((low[:, None] < stop) & (high[:, None] > start)).all(axis=2))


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
    outlines = [each.on_cloth for each in margins]
    starts = np.cumsum([0, *shape.lengths[:-1]])
    low, high = (each.reduceat(shape.points, starts) for each in (np.minimum, np.maximum))
    boxes = np.array([each.bounds for each in outlines])
    # Only the rings that reach a margin are clipped, which is few of a long band's.
    near = np.asarray(_overlapping(low, high, boxes[:, :2], boxes[:, 2:]).any(axis=1))
    if not near.any():
        return shape
    met = Shape.from_rings(compress(shape.rings, near))
    left = less(met, outlines)
    if left.lengths and abs(left.area - met.area) < 0.5:
        return shape
    left = _swept(left, met)
    if near.all():
        return left
    others = Shape.from_rings(compress(shape.rings, ~near))
    return Shape.joined([left, others.hole if _is_clockwise(shape) else others])


def _swept(left: Shape, whole: Shape) -> Shape:
    """Return what a cut left of a shape, without the crumbs that it made."""
    rings = [Shape.from_rings([ring]) for ring in left.rings]
    uncut = np.array([[*ring.min(axis=0), *ring.max(axis=0)] for ring in whole.rings])
    crumbs = [
        each
        for each in rings
        if each.size < _CRUMB
        and not _is_clockwise(each)
        and np.abs(uncut - each.bounds).max(axis=1).min() > 0.1
    ]
    if not crumbs:
        return left

    def is_in_a_crumb(ring: Shape) -> bool:
        x, y = ring.points[0]
        return _is_clockwise(ring) and any(each.covers([x], [y])[0, 0] for each in crumbs)

    kept = (each for each in rings if each not in crumbs and not is_in_a_crumb(each))
    return Shape.from_rings(each.points for each in kept)


def _is_clockwise(shape: Shape) -> bool:
    return bool((shape.vertices.conj() * shape.edges).imag.sum() < 0)


def share_covered(points: Complexes, margins: Sequence[Placement]) -> float:
    """Return the share of the points that lie in any of the margins."""
    inside = np.zeros(len(points), bool)
    for shape, place, _ink in margins:
        local = place.inverse.apply(points)
        xs, ys = np.sort(local.real), np.sort(local.imag)
        inside |= shape.covers(xs, ys)[ys.searchsorted(local.imag), xs.searchsorted(local.real)]
    return float(inside.mean())

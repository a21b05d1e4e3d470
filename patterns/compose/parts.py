"""What one motif adds to a plan, whatever its neighbours are and however the cloth is dyed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import cycle
from typing import NamedTuple

from patterns.compose import frieze
from patterns.compose.boldness import FINEST, FINEST_WHEN_GREAT, swelling, swollen, swollen_cell
from patterns.compose.filler import Obstacle, obstacle
from patterns.compose.fitting import is_drawn_for, knifed, suited
from patterns.compose.forms import GREAT, by_hand_form, fitted, in_slot, may_mirror, plant_part
from patterns.compose.plan import (
    RAIL,
    Berth,
    Growth,
    Joints,
    Lines,
    Places,
    Plan,
    Ring,
    Run,
    Spots,
    Stand,
    Winding,
)
from patterns.geometry.placed import Placement, Transform, bytes_held
from patterns.geometry.shape import Shape
from patterns.library import PLAIN, is_built_in
from patterns.modules import Module
from patterns.motif import Form, Motif
from patterns.system.cache import cached_by_bytes

_SHARE_OF_PLAN = 40_000
"""Bytes, for a part's obstacle and for the plan that it keeps alive."""


class Standing(NamedTuple):
    """Something in the open field, whose ink depends on what it stands on."""

    form: Form
    place: Transform
    met: Form | None = None
    """As the filler meets it, before any wobble. None if the plan keeps the filler off it."""


class _Banded(NamedTuple):
    """Wax that is set among bands."""

    shapes: Sequence[Shape]
    places: Places
    region: Shape | None = None


@dataclass(frozen=True, eq=False)
class Part:
    module: str
    banded: tuple[Placement, ...]
    standing: tuple[Standing, ...]
    region: tuple[Shape, ...]
    obstacle: Obstacle
    once: tuple[Placement, ...]
    """All its shapes, without the copies that a tile's edges add."""

    @cached_property
    def wax(self) -> float:
        return sum(shape.area * place.scale**2 for shape, place, _ink in self.once)

    @property
    def outline(self) -> float:
        return sum(shape.outline_length * place.scale for shape, place, _ink in self.once)

    @cached_property
    def nbytes(self) -> int:
        standing = [Placement(each.form.shape, each.place) for each in self.standing]
        outlines = sum(outline.nbytes for outline in self.region)
        return bytes_held([*self.banded, *standing]) + outlines + _SHARE_OF_PLAN


@cached_by_bytes(48, lambda part: part.nbytes)
def part_of(motif: Motif, module: Module, plan: Plan, bolder: float) -> Part:
    """`bolder` is added to each side of its strokes."""
    banded: list[Placement] = []
    standing: list[Standing] = []
    region: list[Placement] = []
    once: list[Placement] = []
    for stand in plan.stands.get(module.name, ()):
        for piece in _weighted_pieces(motif, module, stand, plan, bolder):
            if isinstance(piece, Standing):
                standing += _wrapped(piece, plan)
                once.append(Placement(piece.form.shape, piece.place))
                continue
            banded += [Placement(shape, place) for shape in piece.shapes for place in piece.places]
            region += [Placement(piece.region, place) for place in piece.places if piece.region]
    outlines = list(plan.wrapped(region))
    if not module.height:
        outlines += [Placement(each.form.silhouette, each.place) for each in standing]
    return Part(
        module.name,
        plan.wrapped(banded),
        tuple(standing),
        tuple(each.on_cloth for each in plan.zoomed(outlines)),
        obstacle(plan, [(each.met, each.place) for each in standing if each.met]),
        (*banded, *once),
    )


def _weighted_pieces(
    motif: Motif, module: Module, stand: Stand, plan: Plan, bolder: float
) -> Iterable[Standing | _Banded]:
    """With lines as bold as they must be."""
    if motif.setting and _shows_figure(stand):
        return [_knifed(piece, motif) for piece in _pieces(motif, module, stand)]
    if isinstance(stand, Lines) or not stand.places or not is_built_in(motif.key):
        return _pieces(motif, module, stand)
    if not module.height:
        return [_swollen(piece, plan, bolder) for piece in _pieces(motif, module, stand)]
    if is_drawn_for(motif, module):
        scale = stand.places[0].scale
        if isinstance(stand, Ring):
            stand = replace(stand, rail=RAIL + 2 * swelling(scale, 0.95 * RAIL, plan, 0))
        if isinstance(stand, Ring | Run | Winding):
            scale *= frieze.narrowing(motif, module.height, stand)
        if by := swelling(scale, FINEST, plan, bolder):
            motif = swollen_cell(motif, by, module.height)
    return _pieces(motif, module, stand)


def _swollen(piece: Standing | _Banded, plan: Plan, bolder: float) -> Standing | _Banded:
    if isinstance(piece, _Banded):
        by = swelling(piece.places[0].scale, FINEST, plan, bolder)
        return piece._replace(shapes=[swollen(each, by) for each in piece.shapes]) if by else piece
    form, scale = piece.form, piece.place.scale
    by = swelling(scale, FINEST_WHEN_GREAT if scale > GREAT - 0.01 else FINEST, plan, bolder)
    return piece._replace(form=Form(swollen(form.shape, by), form.silhouette)) if by else piece


def _shows_figure(stand: Stand) -> bool:
    return isinstance(stand, Spots | Berth) or (isinstance(stand, Growth) and stand.part == "head")


def _knifed(piece: Standing | _Banded, motif: Motif) -> Standing | _Banded:
    if isinstance(piece, Standing):
        shape = knifed(piece.form.shape, motif, piece.place.scale)
        return piece._replace(form=Form(shape, piece.form.silhouette))
    scale = min(place.scale for place in piece.places)
    return piece._replace(shapes=[knifed(shape, motif, scale) for shape in piece.shapes])


def _wrapped(standing: Standing, plan: Plan) -> list[Standing]:
    form, place, met = standing
    return [
        Standing(form, place.then(Transform.to(shift)), met) if shift else standing
        for shift in plan.shifts(Placement(form.silhouette, place))
    ]


def _pieces(motif: Motif, module: Module, stand: Stand) -> Iterable[Standing | _Banded]:
    match stand:
        case Lines(silhouette=None):
            return [_Banded([_in_frame(stand.wax)], stand.places)]
        case Lines(silhouette=Shape() as silhouette):
            stem = Form(stand.wax, silhouette)
            return [Standing(stem, place) for place in stand.places]
        case Growth():
            form = by_hand_form(plant_part(motif, stand.part), motif.key)
            own = stand.part == "head" and motif is not PLAIN and not may_mirror(motif, module)
            places = _unmirrored(stand.places) if own else stand.places
            return [Standing(form, place) for place in places]
        case Spots(setting=None):
            return _in_slots(motif, module, stand.places)
        case Spots():
            shapes = [_in_frame(form.shape) for form in in_slot(motif, module)]
            return [_Banded(shapes, stand.places, stand.setting)]
        case Berth():
            return _in_berth(motif, module, stand)
        case Ring() | Run() | Winding() | Joints():
            return _in_band(suited(motif, module), module.height, stand)
    raise AssertionError(stand)


def _in_slots(motif: Motif, module: Module, places: Places) -> Iterator[Standing]:
    # Neighbours differ, and yet each variant is used more than once.
    variants = cycle(range(1 if len(places) < 4 else 2))
    for place in places if may_mirror(motif, module) else _unmirrored(places):
        variant = next(variants)
        for form in in_slot(motif, module):
            yield Standing(by_hand_form(form, motif.key, variant), place, form)


def _unmirrored(places: Places) -> Places:
    return tuple(Transform(a=-1).then(place) if place.flips else place for place in places)


def _in_berth(motif: Motif, module: Module, berth: Berth) -> Iterator[Standing]:
    mirrors = may_mirror(motif, module)
    flips = [berth.flip if mirrors else move.flips for move in berth.places]
    poses = {flip: fitted(motif, module, berth, flip) for flip in set(flips)}
    for move, flip in zip(berth.places, flips, strict=True):
        figure, place = poses[flip]
        for form in figure:
            yield Standing(by_hand_form(form, motif.key), place.then(move), form)


def _in_band(
    motif: Motif, height: float, stand: Ring | Run | Winding | Joints
) -> Iterator[Standing | _Banded]:
    places = stand.places
    match stand:
        case Ring(in_field=True):
            cells, rails, met = _last_ring(motif, height, replace(stand, places=()))
            yield _Banded([], places, frieze.bent_region(stand))
            yield from (Standing(cells, place, met) for place in places)
            yield from (Standing(rails, place) for place in places)
        case Ring():
            shapes = _bent(motif, height, replace(stand, places=()))
            yield _Banded(shapes, places, frieze.bent_region(stand))
        case Run():
            shapes = _straight(motif, height, replace(stand, places=()))
            yield _Banded(shapes, places, frieze.straight_region(height, stand))
            if stand.cornered:
                corner = Transform.to(complex(stand.length + height, 2 * stand.inner + height) / 2)
                yield _Banded([_corner(motif, height)], tuple(map(corner.then, places)))
        case Winding():
            shapes = frieze.winding_band(motif, height, stand.path)
            region = frieze.winding_region(height, stand.path)
            if stand.rim:
                *shapes, region = map(stand.rim.cut, (*shapes, region))
            yield _Banded(shapes, places, region)
        case Joints():
            half = height / 2
            yield _Banded([_corner(motif, height)], places, Shape.box(-half, -half, half, half))


# Plans share these shapes, and so painters convert each of them once.
_in_frame = lru_cache(maxsize=256)(frieze.in_frame)
_corner = lru_cache(maxsize=64)(frieze.corner_piece)


def _bytes_of(shapes: Iterable[Shape]) -> int:
    return sum(shape.nbytes for shape in shapes)


_straight = cached_by_bytes(6, _bytes_of)(frieze.straight_band)


@cached_by_bytes(4, _bytes_of)
def _bent(motif: Motif, height: float, ring: Ring) -> list[Shape]:
    return [frieze.in_frame(shape) for shape in frieze.bent_band(motif, height, ring)]


@cached_by_bytes(3, lambda forms: _bytes_of(form.shape for form in forms))
def _last_ring(motif: Motif, height: float, ring: Ring) -> tuple[Form, Form, Form]:
    """Its cells, its rail, and what the filler meets."""
    cells, rail = frieze.bent_band(motif, height, ring)
    silhouette = frieze.bent_silhouette(motif, height, ring)
    edge = frieze.in_frame(silhouette)
    return (
        Form(frieze.in_frame(cells), edge),
        Form(frieze.in_frame(rail), edge),
        Form(cells, silhouette),
    )

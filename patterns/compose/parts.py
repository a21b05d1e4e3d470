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
from patterns.compose.forms import GREAT, by_hand_form, fitted, in_envelope, may_mirror, plant_part
from patterns.compose.plan import (
    RAIL,
    FitArea,
    Growth,
    Joints,
    Lines,
    Places,
    Plan,
    Ring,
    Run,
    Slot,
    Spots,
    Winding,
)
from patterns.geometry.placed import Placement, Transform, bytes_held
from patterns.geometry.shape import Shape
from patterns.library import PLAIN, is_built_in
from patterns.modules import Module
from patterns.motif import Form, Motif
from patterns.system.cache import Megabytes, cached_by_bytes

_SHARE_OF_PLAN = 40_000
"""Bytes, for a part's obstacle and for the plan that it keeps alive."""


class PlacedFigure(NamedTuple):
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
    figures: tuple[PlacedFigure, ...]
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
        figures = [Placement(each.form.shape, each.place) for each in self.figures]
        outlines = sum(outline.nbytes for outline in self.region)
        return bytes_held([*self.banded, *figures]) + outlines + _SHARE_OF_PLAN


@cached_by_bytes(Megabytes.PARTS, lambda part: part.nbytes)
def part_of(motif: Motif, module: Module, plan: Plan, bolder: float) -> Part:
    """`bolder` is added to each side of its strokes."""
    banded: list[Placement] = []
    figures: list[PlacedFigure] = []
    region: list[Placement] = []
    once: list[Placement] = []
    for slot in plan.slots.get(module.name, ()):
        for piece in _weighted_pieces(motif, module, slot, plan, bolder):
            if isinstance(piece, PlacedFigure):
                figures += _wrapped(piece, plan)
                once.append(Placement(piece.form.shape, piece.place))
                continue
            banded += [Placement(shape, place) for shape in piece.shapes for place in piece.places]
            region += [Placement(piece.region, place) for place in piece.places if piece.region]
    outlines = list(plan.wrapped(region))
    if not module.height:
        outlines += [Placement(each.form.silhouette, each.place) for each in figures]
    return Part(
        module.name,
        plan.wrapped(banded),
        tuple(figures),
        tuple(each.on_cloth for each in plan.zoomed(outlines)),
        obstacle(plan, [(each.met, each.place) for each in figures if each.met]),
        (*banded, *once),
    )


def _weighted_pieces(
    motif: Motif, module: Module, slot: Slot, plan: Plan, bolder: float
) -> Iterable[PlacedFigure | _Banded]:
    """With lines as bold as they must be."""
    if motif.setting and _shows_figure(slot):
        return [_knifed(piece, motif) for piece in _pieces(motif, module, slot)]
    if isinstance(slot, Lines) or not slot.places or not is_built_in(motif.key):
        return _pieces(motif, module, slot)
    if not module.height:
        return [_swollen(piece, plan, bolder) for piece in _pieces(motif, module, slot)]
    if is_drawn_for(motif, module):
        scale = slot.places[0].scale
        if isinstance(slot, Ring):
            slot = replace(slot, rail=RAIL + 2 * swelling(scale, 0.95 * RAIL, plan, 0))
        if isinstance(slot, Ring | Run | Winding):
            scale *= frieze.narrowing(motif, module.height, slot)
        if by := swelling(scale, FINEST, plan, bolder):
            motif = swollen_cell(motif, by, module.height)
    return _pieces(motif, module, slot)


def _swollen(piece: PlacedFigure | _Banded, plan: Plan, bolder: float) -> PlacedFigure | _Banded:
    if isinstance(piece, _Banded):
        by = swelling(piece.places[0].scale, FINEST, plan, bolder)
        return piece._replace(shapes=[swollen(each, by) for each in piece.shapes]) if by else piece
    form, scale = piece.form, piece.place.scale
    by = swelling(scale, FINEST_WHEN_GREAT if scale > GREAT - 0.01 else FINEST, plan, bolder)
    return piece._replace(form=Form(swollen(form.shape, by), form.silhouette)) if by else piece


def _shows_figure(slot: Slot) -> bool:
    return isinstance(slot, Spots | FitArea) or (isinstance(slot, Growth) and slot.part == "head")


def _knifed(piece: PlacedFigure | _Banded, motif: Motif) -> PlacedFigure | _Banded:
    if isinstance(piece, PlacedFigure):
        shape = knifed(piece.form.shape, motif, piece.place.scale)
        return piece._replace(form=Form(shape, piece.form.silhouette))
    scale = min(place.scale for place in piece.places)
    return piece._replace(shapes=[knifed(shape, motif, scale) for shape in piece.shapes])


def _wrapped(figure: PlacedFigure, plan: Plan) -> list[PlacedFigure]:
    form, place, met = figure
    return [
        PlacedFigure(form, place.then(Transform.to(shift)), met) if shift else figure
        for shift in plan.shifts(Placement(form.silhouette, place))
    ]


def _pieces(motif: Motif, module: Module, slot: Slot) -> Iterable[PlacedFigure | _Banded]:
    match slot:
        case Lines(silhouette=None):
            return [_Banded([_in_frame(slot.wax)], slot.places)]
        case Lines(silhouette=Shape() as silhouette):
            stem = Form(slot.wax, silhouette)
            return [PlacedFigure(stem, place) for place in slot.places]
        case Growth():
            form = by_hand_form(plant_part(motif, slot.part), motif.key)
            own = slot.part == "head" and motif is not PLAIN and not may_mirror(motif, module)
            places = _unmirrored(slot.places) if own else slot.places
            return [PlacedFigure(form, place) for place in places]
        case Spots(setting=None):
            return _at_spots(motif, module, slot.places)
        case Spots():
            shapes = [_in_frame(form.shape) for form in in_envelope(motif, module)]
            return [_Banded(shapes, slot.places, slot.setting)]
        case FitArea():
            return _in_area(motif, module, slot)
        case Ring() | Run() | Winding() | Joints():
            return _in_band(suited(motif, module), module.height, slot)
    raise AssertionError(slot)


def _at_spots(motif: Motif, module: Module, places: Places) -> Iterator[PlacedFigure]:
    # Neighbours differ, and yet each variant is used more than once.
    variants = cycle(range(1 if len(places) < 4 else 2))
    for place in places if may_mirror(motif, module) else _unmirrored(places):
        variant = next(variants)
        for form in in_envelope(motif, module):
            yield PlacedFigure(by_hand_form(form, motif.key, variant), place, form)


def _unmirrored(places: Places) -> Places:
    return tuple(Transform(a=-1).then(place) if place.flips else place for place in places)


def _in_area(motif: Motif, module: Module, area: FitArea) -> Iterator[PlacedFigure]:
    mirrors = may_mirror(motif, module)
    flips = [area.flip if mirrors else move.flips for move in area.places]
    poses = {flip: fitted(motif, module, area, flip) for flip in set(flips)}
    for move, flip in zip(area.places, flips, strict=True):
        figure, place = poses[flip]
        for form in figure:
            yield PlacedFigure(by_hand_form(form, motif.key), place.then(move), form)


def _in_band(
    motif: Motif, height: float, slot: Ring | Run | Winding | Joints
) -> Iterator[PlacedFigure | _Banded]:
    places = slot.places
    match slot:
        case Ring(in_field=True):
            cells, rails, met = _last_ring(motif, height, replace(slot, places=()))
            yield _Banded([], places, frieze.bent_region(slot))
            yield from (PlacedFigure(cells, place, met) for place in places)
            yield from (PlacedFigure(rails, place) for place in places)
        case Ring():
            shapes = _bent(motif, height, replace(slot, places=()))
            yield _Banded(shapes, places, frieze.bent_region(slot))
        case Run():
            shapes = _straight(motif, height, replace(slot, places=()))
            yield _Banded(shapes, places, frieze.straight_region(height, slot))
            if slot.cornered:
                corner = Transform.to(complex(slot.length + height, 2 * slot.inner + height) / 2)
                yield _Banded([_corner(motif, height)], tuple(map(corner.then, places)))
        case Winding():
            shapes = frieze.winding_band(motif, height, slot.path)
            region = frieze.winding_region(height, slot.path)
            if slot.rim:
                *shapes, region = map(slot.rim.cut, (*shapes, region))
            yield _Banded(shapes, places, region)
        case Joints():
            half = height / 2
            yield _Banded([_corner(motif, height)], places, Shape.box(-half, -half, half, half))


# Plans share these shapes, and so painters convert each of them once.
_in_frame = lru_cache(maxsize=256)(frieze.in_frame)
_corner = lru_cache(maxsize=64)(frieze.corner_piece)


def _bytes_of(shapes: Iterable[Shape]) -> int:
    return sum(shape.nbytes for shape in shapes)


_straight = cached_by_bytes(Megabytes.STRAIGHT_BANDS, _bytes_of)(frieze.straight_band)


@cached_by_bytes(Megabytes.BENT_BANDS, _bytes_of)
def _bent(motif: Motif, height: float, ring: Ring) -> list[Shape]:
    return [frieze.in_frame(shape) for shape in frieze.bent_band(motif, height, ring)]


@cached_by_bytes(Megabytes.LAST_RINGS, lambda forms: _bytes_of(form.shape for form in forms))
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

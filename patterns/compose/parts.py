"""Places one motif in its slots on a plan, whatever its neighbours and the tone are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from patterns.compose import frieze
from patterns.compose.boldness import (
    FINEST,
    FINEST_WHEN_GREAT,
    swelling,
    waxable,
    waxable_cell,
    waxable_wash,
)
from patterns.compose.filler import Obstacle, obstacle
from patterns.compose.fitting import is_drawn_for, knifed, suited
from patterns.compose.footing import standing
from patterns.compose.forms import GREAT, by_hand_form, fitted, in_envelope, may_mirror, plant_part
from patterns.compose.manners import in_manner, own_in_manner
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
from patterns.genes import Wax
from patterns.geometry.placed import Ink, Placement, Transform, bytes_held
from patterns.geometry.shape import Shape
from patterns.library import PLAIN, geometric_key, is_built_in
from patterns.modules import MODULE_NAMED, Module
from patterns.motif import Form, Motif
from patterns.system.cache import Megabytes, cached_by_bytes

_GREAT_REACH = 190
"""The radius of the least room that holds a great figure."""
_WASHED_RING = 2.3
"""The widest line that any washed ring has room for."""
_SHARE_OF_PLAN = 40_000
"""The bytes counted for a part's obstacle, and for the plan that it keeps alive."""


class FigureId(NamedTuple):
    """Names one figure on a plan. It is the same whatever the motifs, the tone and the dye are."""

    module: str
    slot: int
    """An index into the plan's slots for that module."""
    copy: int
    """An index into that slot's places."""


class PlacedFigure(NamedTuple):
    """A form in the open field, whose ink depends on what lies under it.

    The forms of one figure, such as the stems and flowers of a posy, share an id.
    """

    id: FigureId
    form: Form
    place: Transform
    obstacle: Form | None = None
    """The form that the filler meets, before any wobble. None if the plan keeps the filler off."""


class _Loose(NamedTuple):
    """A `PlacedFigure` that knows only which of its slot's places it is at."""

    copy: int
    form: Form
    place: Transform
    obstacle: Form | None = None


class _Banded(NamedTuple):
    """Wax that is set among bands."""

    shapes: Sequence[Shape]
    places: Places
    region: Shape | None = None
    wash: Shape | None = None


_Wax = _Loose | _Banded


@dataclass(frozen=True, eq=False)
class Part:
    """One motif's shapes on one plan, in plan units, without the copies that a tile's edges add.

    All else is derived from the fields, so `replace(part, figures=...)` gives a consistent part.
    """

    module: Module
    plan: Plan
    banded: tuple[Placement, ...]
    """The wax that is set among bands, and its wash."""
    band_outlines: tuple[Placement, ...]
    figures: tuple[PlacedFigure, ...]
    """What stands in the open field."""

    @cached_property
    def wrapped_figures(self) -> tuple[PlacedFigure, ...]:
        """Each figure, once for every side of a tile on which it shows."""
        return tuple(
            each._replace(place=each.place.then(Transform.to(shift))) if shift else each
            for each in self.figures
            for shift in self.plan.shifts(Placement(each.form.silhouette, each.place))
        )

    @cached_property
    def region(self) -> tuple[Shape, ...]:
        """The outlines within which a pointer is on this part, in cloth units."""
        outlines = list(self.plan.wrapped(self.band_outlines))
        if not self.module.height:
            outlines += [
                Placement(each.form.silhouette, each.place) for each in self.wrapped_figures
            ]
        return tuple(each.on_cloth for each in self.plan.zoomed(outlines))

    @cached_property
    def obstacle(self) -> Obstacle:
        """The room that its figures take from the filler."""
        met = [(each.obstacle, each.place) for each in self.wrapped_figures if each.obstacle]
        return obstacle(self.plan, met)

    @cached_property
    def wax_area(self) -> float:
        return sum(shape.area * place.scale**2 for shape, place, _ink in self._placements)

    @property
    def outline_length(self) -> float:
        return sum(shape.outline_length * place.scale for shape, place, _ink in self._placements)

    @cached_property
    def nbytes(self) -> int:
        """About how much memory it takes, once its region and its obstacle are worked out."""
        outlines = [each.shape for each in self.band_outlines]
        outlines += [each.form.silhouette for each in self.figures]
        region = sum(outline.nbytes for outline in outlines)
        return bytes_held(self._placements) + region + _SHARE_OF_PLAN

    @property
    def _placements(self) -> list[Placement]:
        return [*self.banded, *(Placement(each.form.shape, each.place) for each in self.figures)]


@cached_by_bytes(48, lambda part: part.nbytes)
def part_of(
    motif: Motif, module: Module, plan: Plan, bolder: float, manner: Wax = Wax.ENGRAVED
) -> Part:
    """Places a motif in its module's slots. `bolder` is added to each side of its strokes."""
    banded: list[Placement] = []
    outlines: list[Placement] = []
    figures: list[PlacedFigure] = []
    drawn, mannered = motif, in_manner(motif, manner)
    for index, slot in enumerate(plan.slots.get(module.name, ())):
        if (
            isinstance(slot, Lines)
            and slot.wash
            and not (manner is Wax.WASHED or slot.always_washed)
        ):
            slot = replace(slot, wash=None, accents=None)
        motif = drawn if _stays_engraved(slot, module, plan, manner) else mannered
        waxes = _weighted_wax_in(motif, module, slot, plan, bolder)
        if plan.finest_gap and not is_built_in(motif.key) and _shows_figure(slot):
            waxes = [_swollen(_own_in_manner(wax, manner), plan, 0, own=True) for wax in waxes]
        for wax in waxes:
            if isinstance(wax, _Loose):
                copy, form, place, met = wax
                figures.append(PlacedFigure(FigureId(module.name, index, copy), form, place, met))
                continue
            banded += [Placement(shape, place) for shape in wax.shapes for place in wax.places]
            banded += [Placement(wax.wash, place, Ink.WASH) for place in wax.places if wax.wash]
            outlines += [Placement(wax.region, place) for place in wax.places if wax.region]
    return Part(module, plan, tuple(banded), tuple(outlines), tuple(figures))


def _stays_engraved(slot: Slot, module: Module, plan: Plan, manner: Wax) -> bool:
    """Whether a built-in motif would be spoilt by a manner, in this slot."""
    match slot:
        case Ring() if manner is Wax.WASHED:
            # Its outlines would run together.
            return slot.places[0].scale * _WASHED_RING < plan.finest_line
        case Run(cornered=True) if module.name == "border":
            # Its corner piece has no other manner.
            return True
        case Run():
            # As a stripe in a print, the ring is one of the narrow bands.
            return module.name == "ring" and plan.wraps_x
        case FitArea(pose="curled") if manner is Wax.SOLID and "halo" in plan.slots:
            # A great figure in rays would be a slab, and the rays show the manner.
            return bool(slot.reach[0].min() > _GREAT_REACH)
    return False


def _weighted_wax_in(
    motif: Motif, module: Module, slot: Slot, plan: Plan, bolder: float
) -> Iterable[_Wax]:
    """Returns a motif's wax in one slot, with its lines as bold as they must be."""
    if motif.setting and _shows_figure(slot):
        return [_knifed(wax, motif) for wax in _wax_in(motif, module, slot)]
    if isinstance(slot, Lines) or not slot.places or not is_built_in(motif.key):
        return _wax_in(motif, module, slot)
    if not module.height:
        waxes = _wax_in(motif, module, slot)
        return [_alighted(_swollen(wax, plan, bolder), slot) for wax in waxes]
    if is_drawn_for(motif, module):
        scale = slot.places[0].scale
        if isinstance(slot, Ring):
            slot = replace(slot, rail=RAIL + 2 * swelling(scale, 0.95 * RAIL, plan, 0))
        if isinstance(slot, Ring | Run | Winding):
            scale *= frieze.narrowing(motif, module.height, slot)
        motif = waxable_cell(motif, scale, plan, bolder, module.height)
    return _wax_in(motif, module, slot)


def _alighted(wax: _Wax, slot: Slot) -> _Wax:
    """Returns a perched figure with its toes on the stem, and any other as it is."""
    if not isinstance(wax, _Loose) or not isinstance(slot, FitArea) or slot.perch is None:
        return wax
    form, place = standing(wax.form, wax.place, slot.places[wax.copy].at(slot.perch))
    return wax._replace(form=form, place=place)


def _swollen(wax: _Wax, plan: Plan, bolder: float, own: bool = False) -> _Wax:
    if isinstance(wax, _Banded):
        scale = wax.places[0].scale
        shapes = [waxable(each, scale, plan, bolder, own=own) for each in wax.shapes]
        wash = wax.wash and waxable_wash(wax.wash, wax.shapes[0], scale, plan)
        return wax._replace(shapes=shapes, wash=wash)
    form, scale = wax.form, wax.place.scale
    finest = FINEST_WHEN_GREAT if scale > GREAT - 0.01 else FINEST
    shape = waxable(form.shape, scale, plan, bolder, finest, own)
    wash = form.wash and waxable_wash(form.wash, form.shape, scale, plan)
    if shape is form.shape and wash is form.wash:
        return wax
    return wax._replace(form=replace(form, shape=shape, wash=wash))


def _shows_figure(slot: Slot) -> bool:
    return isinstance(slot, Spots | FitArea) or (isinstance(slot, Growth) and slot.part == "head")


def _knifed(wax: _Wax, motif: Motif) -> _Wax:
    if isinstance(wax, _Loose):
        shape = knifed(wax.form.shape, motif, wax.place.scale)
        return wax._replace(form=Form(shape, wax.form.silhouette))
    scale = min(place.scale for place in wax.places)
    return wax._replace(shapes=[knifed(shape, motif, scale) for shape in wax.shapes])


def _own_in_manner(wax: _Wax, manner: Wax) -> _Wax:
    if isinstance(wax, _Loose):
        return wax._replace(form=own_in_manner(wax.form, manner, wax.place.scale))
    [shape] = wax.shapes
    form = own_in_manner(Form(shape, shape), manner, min(place.scale for place in wax.places))
    return wax._replace(shapes=[form.shape], wash=form.wash)


def _wax_in(motif: Motif, module: Module, slot: Slot) -> Iterable[_Wax]:
    """Returns a motif's wax in one slot, with its lines as they were drawn."""
    match slot:
        case Lines(silhouette=None):
            return [_Banded([slot.wax if slot.ruled else _in_frame(slot.wax)], slot.places)]
        case Lines(silhouette=Shape() as silhouette):
            stem = Form(slot.wax, silhouette, slot.wash, slot.accents)
            return [_Loose(copy, stem, place) for copy, place in enumerate(slot.places)]
        case Growth():
            form = by_hand_form(plant_part(motif, slot.part), motif.key)
            own = slot.part == "head" and motif is not PLAIN and not may_mirror(motif, module)
            places = _unmirrored(slot.places) if own else slot.places
            return [_Loose(copy, form, place) for copy, place in enumerate(places)]
        case Spots(setting=None):
            return _at_spots(motif, module, slot.places)
        case Spots():
            is_ruled = motif.key == geometric_key(motif.key)
            drawn = (lambda shape: shape) if is_ruled else _in_frame
            first, *others = (
                _Banded([drawn(form.shape)], slot.places, wash=form.wash and drawn(form.wash))
                for form in (
                    (motif.great,) if _is_great(motif, slot) else in_envelope(motif, module)
                )
                if form
            )
            return [first._replace(region=slot.setting), *others]
        case FitArea():
            return _in_area(motif, module, slot)
        case Ring() | Run() | Winding() | Joints():
            return _in_band(suited(motif, module), module.height, slot)
    raise AssertionError(slot)


def _is_great(motif: Motif, slot: Spots) -> bool:
    return slot.great and motif.great is not None and is_drawn_for(motif, MODULE_NAMED["centre"])


def _at_spots(motif: Motif, module: Module, places: Places) -> Iterator[_Loose]:
    # Neighbours differ, and yet each variant is used more than once.
    figure, variants = in_envelope(motif, module), 1 if len(places) < 4 else 2
    for copy, place in enumerate(places if may_mirror(motif, module) else _unmirrored(places)):
        for form in figure:
            yield _Loose(copy, by_hand_form(form, motif.key, copy % variants), place, form)


def _unmirrored(places: Places) -> Places:
    return tuple(Transform(a=-1).then(place) if place.flips else place for place in places)


def _in_area(motif: Motif, module: Module, area: FitArea) -> Iterator[_Loose]:
    mirrors = may_mirror(motif, module)
    flips = [area.flip if mirrors else move.flips for move in area.places]
    poses = {flip: fitted(motif, module, area, flip) for flip in set(flips)}
    for copy, (move, flip) in enumerate(zip(area.places, flips, strict=True)):
        figure, place = poses[flip]
        for form in figure:
            yield _Loose(copy, by_hand_form(form, motif.key), place.then(move), form)


def _in_band(motif: Motif, height: float, slot: Ring | Run | Winding | Joints) -> Iterator[_Wax]:
    places, wash = slot.places, _wash_of(motif)
    match slot:
        case Ring(in_field=True):
            cells, rails, met = _last_ring(motif, height, replace(slot, places=()))
            yield _Banded([], places, frieze.bent_region(slot))
            yield from (_Loose(copy, cells, place, met) for copy, place in enumerate(places))
            yield from (_Loose(copy, rails, place) for copy, place in enumerate(places))
        case Ring():
            ring = replace(slot, places=())
            pale = _bent(wash, height, ring)[0] if wash else None
            yield _Banded(_bent(motif, height, ring), places, frieze.bent_region(slot), pale)
        case Run():
            run = replace(slot, places=())
            shapes = _straight(motif, height, run)
            pale = _straight(wash, height, run)[0] if wash else None
            yield _Banded(shapes, places, frieze.straight_region(height, slot), pale)
            if slot.cornered:
                corner = Transform.to(complex(slot.length + height, 2 * slot.inner + height) / 2)
                yield _Banded([_corner(motif, height)], tuple(map(corner.then, places)))
        case Winding():
            shapes = frieze.winding_band(motif, height, slot.path)
            region = frieze.winding_region(height, slot.path)
            pale = frieze.winding_band(wash, height, slot.path)[0] if wash else None
            if slot.rim:
                pale = pale and slot.rim.cut(pale)
                *shapes, region = map(slot.rim.cut, (*shapes, region))
            yield _Banded(shapes, places, region, pale)
        case Joints():
            half = height / 2
            yield _Banded([_corner(motif, height)], places, Shape.box(-half, -half, half, half))


@lru_cache(maxsize=32)
def _wash_of(motif: Motif) -> Motif | None:
    """Returns a frieze whose cell is this one's wash, so that it is laid along a band alike."""
    return replace(motif, shape=motif.wash, wash=None) if motif.wash else None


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
    """Returns the cells and the rail of a sun's outermost ring, and what the filler meets."""
    cells, rail = frieze.bent_band(motif, height, ring)
    silhouette = frieze.bent_silhouette(motif, height, ring)
    edge = frieze.in_frame(silhouette)
    wash = _wash_of(motif)
    return (
        Form(frieze.in_frame(cells), edge, _bent(wash, height, ring)[0] if wash else None),
        Form(frieze.in_frame(rail), edge),
        Form(cells, silhouette),
    )

"""The things on a composed cloth that a person can take hold of: figures, suns, bits of plants."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial, wraps
from typing import Any, TypeVar, cast

import numpy as np

from patterns.compose.cropping import cropped
from patterns.compose.cutting import cut_from
from patterns.compose.parts import FigureId, Part, PlacedFigure
from patterns.compose.plan import FitArea, Growth, Lines, Plan, Ring
from patterns.edits import Kind, Point
from patterns.genes import Style
from patterns.geometry.placed import Drawing, Placement, Transform, Window
from patterns.geometry.shape import Complexes, Shape
from patterns.layouts import Layout
from patterns.modules import MODULE_NAMED, Module, Role
from patterns.motif import Ground

Key = TypeVar("Key")
Result = TypeVar("Result")

_RESULTS_KEPT = 512
_LARGEST_ON_A_TILE = 1.4
_CENTRE = MODULE_NAMED["centre"]
_SAME_PLACE = 0.5
_LARGEST_SUN = 6
"""A sun's disc is at most this many times as wide as its centre."""


@dataclass(frozen=True, eq=False)
class Movable:
    """One figure or sun as it was composed, in plan units."""

    id: str
    module: str
    kind: Kind
    sort: str
    """What it can stand for on a cloth of another shape, such as `bird`, `sun` or `flower leaf`."""
    parts: tuple[Part, ...]
    """Its own share of each part."""
    frame: Transform
    """Its own axes, without any scale, about its middle."""
    size: float
    """The longer side of its wax, along its own axes."""
    seat: Transform
    """Where the composition put it, whatever its motif. Copies' seats give their symmetry."""
    family: object
    """The same for the copies that keep a symmetry."""
    disc: Shape | None = None
    """A sun's, which is among the plan's bands."""

    @cached_property
    def outlines(self) -> tuple[Placement, ...]:
        """Its silhouettes, which may overlap."""
        found = (
            Placement(each.form.silhouette, each.place)
            for part in self.parts
            for each in part.figures
        )
        disc = [Placement(self.disc, Transform())] if self.disc else []
        return tuple(dict.fromkeys((*found, *disc)))

    @cached_property
    def probes(self) -> Complexes:
        """A few points along its outline."""
        points = np.concatenate([each.on_cloth.vertices for each in self.outlines])
        return points[:: len(points) // 40 + 1]

    @property
    def is_stem(self) -> bool:
        return self.sort.endswith(" stem")

    @property
    def is_upside_down(self) -> bool:
        return self.kind is Kind.FIGURE and self.frame.d < -0.7

    @property
    def pivot(self) -> complex:
        """What it grows and turns about, until it is moved. A flower stays on its stem."""
        return self.seat.origin if self.kind is Kind.PLANT else self.frame.origin


@dataclass(frozen=True, eq=False)
class Worked:
    """A composed cloth, or the sheet that it is cut or cropped from, with what it was made of."""

    drawing: Drawing
    plan: Plan
    parts: Mapping[Module, Part]
    ground: Ground | None
    style: Style
    layout: Layout = Layout()  # noqa: RUF009 - it is frozen
    window: Window | None = None
    """What a close crop shows of it."""
    dye: Callable[[Drawing], Drawing] | None = None
    """Gives an all-over print its tone and its marks, which `drawing` lacks."""
    composed_field: Shape | None = None
    """The field before the border's width was changed."""
    sparse: bool = False
    """Whether its filler is to be thinned, which in `drawing` it is not."""

    @cached_property
    def caches(self) -> dict[object, Callable[..., Any]]:
        return {}

    @property
    def sheet(self) -> Layout:
        """The layout of `drawing`. An edit's place is in shares of this."""
        sheet = self.layout.cut.tile if self.layout.cut else self.layout
        return sheet if sheet.wraps_y == self.drawing.wraps_y else Layout("repeat")

    @property
    def takes_words_last(self) -> bool:
        """Whether words and logos go on after `finished`, which would repeat or redye them."""
        return bool(self.layout.cut or self.dye)

    @cached_property
    def view(self) -> Transform:
        """The map from `drawing` to the finished cloth, or to the middle tile of a cut."""
        if cut := self.layout.cut:
            across = round(cut.across) if self.layout.wraps_x else cut.across
            return Transform.to(scale=self.layout.size[0] / across / self.drawing.width)
        return self.window.onto_cloth if self.window else Transform()

    @cached_property
    def onto_cloth(self) -> Transform:
        """The map from the plan to the finished cloth."""
        return Transform.to(scale=self.plan.zoom).then(self.view)

    def finished(self, whole: Drawing) -> Drawing:
        """Return the cloth that is cut or cropped from a drawing of its sheet."""
        if self.dye:
            whole = self.dye(whole)
        if self.layout.cut or whole.wraps_y != self.layout.wraps_y:
            return cut_from(whole, self.layout)
        return cropped(whole, self.window) if self.window else whole

    @cached_property
    def movables(self) -> dict[str, Movable]:
        """By id: the figures, largest first, then the suns, then the bits of plants."""
        found = [*_figures(self.parts, self.plan), *_suns(self.parts, self.plan)]
        found.sort(key=lambda each: (list(Kind).index(each.kind), -round(each.size)))
        return {each.id: each for each in found}

    def shares(self, point: complex) -> Point:
        """Return a point of the plan as shares of the sheet's width and height."""
        return shares_of(point * self.plan.zoom, self.sheet)

    def point(self, shares: Point) -> complex:
        return point_on(self.sheet, shares) / self.plan.zoom

    def on_tile(self, point: complex) -> complex:
        """Return where a point comes round to in a repeat, or the shortest form of a step."""
        plan, x, y = self.plan, point.real, point.imag
        across = plan.width * round(x / plan.width) * plan.wraps_x
        return complex(x - across, y - plan.height * round(y / plan.height) * plan.wraps_y)

    @property
    def largest(self) -> float:
        """The size of the largest figure, in plan units. In a repeat it must meet only itself."""
        return _LARGEST_ON_A_TILE * self.plan.width if self.plan.wraps_x else np.inf

    def home(self, movable: Movable) -> Point:
        """Return where a figure was composed, much the same whatever the border's width."""
        at, now = movable.seat.origin, self.plan.field
        if was := self.composed_field:
            across, up = np.divide(was.bounds[2:], now.bounds[2:]).tolist()
            at = complex(at.real * across, at.imag * up)
        x, y = self.shares(at)
        return round(x, 4), round(y, 4)


def kept_with_cloth(
    function: Callable[[Worked, Key], Result],
) -> Callable[[Worked, Key], Result]:
    """Cache a function's latest results on the cloth, so that they go when the cloth does."""

    @wraps(function)
    def cached(cloth: Worked, key: Key) -> Result:
        if function not in cloth.caches:
            cloth.caches[function] = lru_cache(_RESULTS_KEPT)(partial(function, cloth))
        return cast(Result, cloth.caches[function](key))

    return cached


def shares_of(point: complex, layout: Layout) -> Point:
    """Return a point in cloth units as shares of the width and height, from the top left."""
    return point.real / layout.size[0] + 0.5, 0.5 - point.imag / layout.size[1]


def point_on(layout: Layout, shares: Point) -> complex:
    return complex((shares[0] - 0.5) * layout.size[0], (0.5 - shares[1]) * layout.size[1])


def _figures(parts: Mapping[Module, Part], plan: Plan) -> Iterator[Movable]:
    for module, part in parts.items():
        forms: dict[FigureId, list[PlacedFigure]] = defaultdict(list)
        for each in part.figures if module.role is not Role.FRIEZE else ():
            forms[each.id] += [each] if each.form.shape.lengths else []
        for id, figures in forms.items():
            if figures:
                yield _figure(id, replace(part, banded=(), band_outlines=(), figures=(*figures,)))


def _figure(id: FigureId, part: Part) -> Movable:
    slot, place = part.plan.slots[id.module][id.slot], part.figures[0].place
    seat, kind, sort = slot.places[id.copy], Kind.FIGURE, id.module
    axes = _unscaled(place)
    shapes = [each.form.shape for each in part.figures]
    bounds = Shape.joined(shapes) if shapes[1:] else shapes[0]
    frame = axes._replace(e=place.at(bounds.middle).real, f=place.at(bounds.middle).imag)
    family: object = id[:2]
    if isinstance(slot, FitArea):
        seat = Transform.to(complex(slot.origins[0])).then(seat)
    elif isinstance(slot, Growth):
        kind, sort = Kind.PLANT, f"{id.module} {slot.part}"
        # One slot holds all of a plant's leaves. Copies are the same size, and as far out.
        family = id[:2], round(abs(seat.origin), 1), round(seat.scale, 3)
    elif isinstance(slot, Lines):
        kind, sort, seat = Kind.PLANT, f"{id.module} stem", frame
    name = "-".join(map(str, id))
    size = bounds.size * place.scale
    return Movable(name, id.module, kind, sort, (part,), frame, size, _unscaled(seat), family)


def _suns(parts: Mapping[Module, Part], plan: Plan) -> Iterator[Movable]:
    """Yield a sun for each centre that stands in the middle of a dark disc."""
    if _CENTRE not in parts:
        return
    seats = [place for slot in plan.slots.get("centre", ()) for place in slot.places]
    rings = [slot for slots in plan.slots.values() for slot in slots if isinstance(slot, Ring)]
    turned = [place for ring in rings for place in ring.places]
    for number, seat in enumerate(seats):
        at, largest = seat.origin, _LARGEST_SUN * 190 * seat.scale
        discs = [each for each in plan.bands if is_disc_at(each, at) and each.size < largest]
        if not discs:
            continue
        disc = min(discs, key=lambda each: each.size)
        shares = tuple(filter(None, (_in_sun(part, at, disc.size / 2) for part in parts.values())))
        rays = [each.form.shape.size * each.place.scale for part in shares for each in part.figures]
        # A centre is never mirrored. Its rings tell how one sun is the image of another.
        seat = _unscaled(next((each for each in turned if _is_at(each, at)), seat))
        size, family = max([disc.size, *rays]), ("sun", round(disc.size))
        frame = Transform.to(at)
        yield Movable(
            f"sun-{number}", "centre", Kind.SUN, "sun", shares, frame, size, seat, family, disc
        )


def _in_sun(part: Part, at: complex, radius: float) -> Part | None:
    """Return a part's share of the sun whose disc is at `at`."""

    def within(placements: Sequence[Placement]) -> tuple[Placement, ...]:
        return tuple(
            each
            for each in placements
            if _is_at(each.transform, at)
            and each.shape.lengths
            and np.abs(each.shape.vertices).min() * each.transform.scale < radius + 2
        )

    rays = part.figures if part.module.name == "halo" else ()
    figures = tuple(each for each in rays if _is_at(each.place, at))
    banded, outlines = within(part.banded), within(part.band_outlines)
    if figures:
        outlines = tuple(each for each in part.band_outlines if _is_at(each.transform, at))
    if not (banded or figures):
        return None
    return replace(part, banded=banded, band_outlines=outlines, figures=figures)


def _is_at(place: Transform, point: complex) -> bool:
    return abs(place.origin - point) < _SAME_PLACE


def is_disc_at(outline: Shape, point: complex) -> bool:
    reach = np.abs(outline.vertices - point)
    return len(reach) > 8 and float(reach.max() - reach.min()) < _SAME_PLACE


def _unscaled(place: Transform) -> Transform:
    return Transform.to(scale=1 / place.scale).then(place)

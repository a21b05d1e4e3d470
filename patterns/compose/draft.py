"""A plan in the making. A composition is a function that rules bands on one and fills its rooms."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from patterns.compose.as_drawn import spacing_as_drawn
from patterns.compose.density import DensityRules, calmed, density_rules
from patterns.compose.plan import (
    ALONE,
    Discs,
    Lines,
    Places,
    Plan,
    Rim,
    Ripples,
    Run,
    Slot,
    enlarged,
)
from patterns.compose.prominence import prominences
from patterns.genes import Cast, Composition, Density, Frame, Scale
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.layouts import GAP_PER_LINE, Detail, Layout
from patterns.modules import MODULE_NAMED

HEM = 9
"""The width of bare cloth outside the outermost band."""
BETWEEN = 5
"""The gap from one band to the next."""

OVERRUN = 150
"""How far past its field the bands, stems and panels of a frameless cloth go, for any bleed."""
_FILLER_OVERRUN = 30
"""How far past the edge its filler is sown, which is slower to make."""

_TO_SPARE = 1.15
"""A dialled cloth shows motifs at many sizes, so its lines aim this far above the least."""

LONG = 1.7
"""The least length over width at which a cloth counts as long."""


class Brief(NamedTuple):
    """All that a plan depends on. Designs with equal briefs share one plan."""

    composition: Composition
    layout: Layout
    density: Density
    plain: frozenset[str] = frozenset()
    """The modules that are left out."""
    mirrors: bool = True
    """Whether the filler may be mirrored. A person's own drawing may hold writing."""
    finest_line: float = 0
    """In cloth units, for a tile that is made smaller than its layout is drawn for."""
    frame: Frame = Frame.FULL
    cast: Cast = Cast.ALL
    scale: Scale = Scale.WHOLE
    dialled: bool = False
    """Whether any dial is turned, so that the cloth need not be the one that was released."""
    heirs: frozenset[tuple[str, str | None]] = frozenset()
    """The creatures that the cast leaves out, and who takes their rooms: None for the plant."""
    own: frozenset[str] = frozenset()
    """On an all-over print or a solo, the modules that hold own drawings, which it puts first."""
    widths: frozenset[tuple[str, float]] = frozenset()
    """The bands that a person made wider or narrower, and by what factor."""
    fierce: bool = False
    """Whether it is an open emblem of the dragon, whose bands and corners match it."""
    unbroken: bool = False
    """Whether it is a medallion in a border of waves, which turn its corners and have no blocks."""

    @property
    def small(self) -> bool:
        """Whether the cloth is a small product, which is drawn more simply."""
        return self.layout.detail is not Detail.FULL

    @property
    def stitched(self) -> bool:
        """Whether it is a geometric tree, pair or vine, which is ruled instead."""
        is_free = self.composition in (Composition.TREE, Composition.PAIR, Composition.VINE)
        return is_free and self.cast is Cast.GEOMETRY and self.layout.detail is not Detail.TINY

    @property
    def rules(self) -> DensityRules:
        rules = density_rules(self.density, self.small)
        is_banded = self.composition in (Composition.PATCHWORK, Composition.DIAMOND)
        return calmed(rules) if self.dialled and is_banded else rules


class Bays(NamedTuple):
    """A field as a row of like parts, each `a` by `b` either side of its place."""

    places: Places
    a: float
    b: float

    @property
    def outline(self) -> Shape:
        return Shape.box(-self.a, -self.b, self.a, self.b)

    def inside(self, room: Shape) -> Shape:
        """Returns a room without what would reach into the next bay."""
        return Rim(self.a, self.b, False).cut(room)


class Draft:
    """A plan in the making. Its field is `a` by `b` either side of the origin, once framed."""

    def __init__(self, brief: Brief, width: float, height: float, zoom: float = 1) -> None:
        """Makes a blank cloth `width` by `height`. With a `zoom` under 1, more motifs fit on it."""
        self.brief, self.zoom = brief, zoom
        self.width, self.height = width, height = width / zoom, height / zoom
        self.round = brief.layout.round
        self.small = brief.small
        self.narrow = self.small or max(width / height, height / width) > LONG
        """Whether a border inside the field would leave too little room for the figures."""
        self.rules = brief.rules
        self.prominences = prominences(brief.composition)
        # The field of a repeat goes on past the tile.
        self.a = width if brief.layout.wraps_x else width / 2 - HEM
        self.b = height if brief.layout.wraps_y else height / 2 - HEM
        self.standoff = self.rules.standoff
        self.overrun: float = 0
        """How far past the field things go: `OVERRUN`, if there is no frame for them to end on."""
        self.absent: set[str] = {"block"} if brief.unbroken else set()
        """The modules that this composition goes without, although they have motifs."""
        self.symmetries = ALONE
        self.may_tint = True
        self.gauges: dict[str, float] = {}
        """How much larger than it was drawn a narrow band is worked, so that its motif shows."""
        self.panels: list[Shape] = []
        self.bands: list[Shape] = []
        self.anchors: list[Shape] = []
        self.stripes: list[Shape] = []
        self.clearings: list[Discs] = []
        self.ripples: list[Ripples] = []
        self.taken: list[Shape] = []
        """The outlines of all that later figures and plants must keep clear of."""
        self._slots: dict[str, list[Slot]] = defaultdict(list)

    @property
    def field(self) -> Shape:
        """The outline of the open cloth inside the frame."""
        return Shape.disc(self.a) if self.round else Shape.box(-self.a, -self.b, self.a, self.b)

    @property
    def short(self) -> float:
        return min(self.a, self.b)

    @property
    def wide(self) -> bool:
        """Whether the field's length runs across. A square stands upright."""
        return self.a > self.b + 1

    def has(self, name: str) -> bool:
        """Whether a module has a motif, and is not left plain."""
        return name not in self.brief.plain and name not in self.absent

    @property
    def seams(self) -> str:
        """The band that owns pieced lines. They show no motif, so a plain guard hands them on."""
        return next(filter(self.has, ("guard", "border", "edging")), "guard")

    def is_bare(self, name: str) -> bool:
        """Whether a module is plain on a dialled cloth, where nothing is drawn in its stead."""
        return self.brief.dialled and name in self.brief.plain

    def heir(self, name: str) -> str | None:
        """Returns the module that the cast gives a figure's rooms to, mostly its own, or None."""
        return dict(self.brief.heirs).get(name, name)

    def shows(self, name: str) -> bool:
        """Whether a module has been given a place yet."""
        return name in self._slots

    def depth(self, name: str) -> float:
        """Returns the depth of a module's band, which is 0 if the module is plain."""
        return MODULE_NAMED[name].height * self.gauge(name) if self.has(name) else 0

    def gauge(self, name: str) -> float:
        """Returns how much larger than it was drawn a band is worked."""
        return self.gauges.get(name, 1) * dict(self.brief.widths).get(name, 1)

    def embolden(self, name: str, times: float = 1.35) -> None:
        """Enlarges a band's motif from now on, for a cloth that has little of that band."""
        if not self.small:
            self.gauges[name] = times * self.gauges.get(name, 1)

    def bays(self, aspect: float = 1) -> Bays:
        """Divides the field along its length into parts of about this width over height."""
        if self.a > aspect * self.b:
            count = _nearest_count(self.a / self.b / aspect)
            return Bays(row(count, 2 * self.a / count), self.a / count, self.b)
        count = _nearest_count(aspect * self.b / self.a)
        return Bays(row(count, 2j * self.b / count), self.a, self.b / count)

    def rim(self, beyond: float = 0) -> Rim:
        """Returns the field's edge, moved out by `beyond`, and off the cloth if it has no frame."""
        beyond += self.overrun
        return Rim(self.a + beyond, self.b + beyond, self.round)

    def add(self, name: str, slot: Slot) -> None:
        """Gives a module one more slot."""
        gauge = self.gauge(name)
        if self.brief.cast is Cast.GEOMETRY and isinstance(slot, Lines | Run):
            slot = replace(slot, ruled=True)
        if not self.is_bare(name):
            self._slots[name].append(slot if gauge == 1 else enlarged(slot, gauge))

    def rule(self, wax: Shape, places: Places = ALONE) -> None:
        """Draws a frame's plain lines, which need no motif."""
        self._slots["edging"].append(Lines(places, wax, ruled=self.brief.cast is Cast.GEOMETRY))

    def panel(self, outline: Shape, places: Places = ALONE) -> None:
        """Marks an outline as what the tone dyes pale or leaves white."""
        self.panels += _at_each(outline, places)

    def flush_panel(self, outline: Shape, places: Places = ALONE) -> None:
        """Marks a panel whose sides run off a frameless cloth, where they lie on the field's."""
        self.panels += map(self._run_off, _at_each(outline, places))

    def _run_off(self, outline: Shape) -> Shape:
        if not self.overrun:
            return outline
        points = outline.vertices
        if self.round:
            outward = (abs(points) > self.a - BETWEEN) * points / self.a
        else:
            outward = np.sign(points.real) * (abs(points.real) > self.a - BETWEEN)
            outward = outward + 1j * np.sign(points.imag) * (abs(points.imag) > self.b - BETWEEN)
        return outline.with_vertices(points + self.overrun * outward)

    def band(self, outline: Shape, places: Places) -> None:
        """Keeps an outline dark, and clear of everything else."""
        outlines = _at_each(outline, places)
        self.bands += outlines
        self.taken += outlines

    def run_on(self, length: float, repeat: float, depth: float, places: Places) -> None:
        """Note a straight band as a stripe, at each place where it goes from edge to edge."""
        layout, half = self.brief.layout, depth / 2 + BETWEEN
        for place in () if self.round or layout.wraps_y or self.overrun else places:
            start, stop = place.at(-length / 2), place.at(length / 2)
            across = abs((stop - start).real) if not layout.wraps_x else 0
            short_by = min(self.width - across, self.height - abs((stop - start).imag)) / 2
            if short_by <= HEM - BETWEEN + 0.01 and place.a * place.b == 0:
                self.stripes += _at_each(Shape.box(-repeat / 2, -half, repeat / 2, half), (place,))

    def anchor(self, outline: Shape, places: Places) -> None:
        """Keeps an outline dark even on a white cloth."""
        self.anchors += _at_each(outline, places)

    def reserve(self, outline: Shape, places: Places) -> None:
        """Keeps later figures and plants out of an outline. Filler still takes what is not used."""
        self.taken += _at_each(outline, places)

    def plan(self) -> Plan:
        """Returns the finished plan."""
        as_drawn = spacing_as_drawn(self.brief.layout, self.zoom)
        finest_line = max(self.brief.finest_line, 0 if as_drawn else self.brief.layout.finest_line)
        if self.brief.dialled:
            layout = self.brief.layout
            least = _TO_SPARE * layout.finest_line, layout.finest_line_when_small
            finest_line = max(finest_line, *least)
        past = 2 * _FILLER_OVERRUN * bool(self.overrun)
        return Plan(
            self.width + past * (not self.brief.layout.wraps_x),
            self.height + past,
            {name: tuple(slots) for name, slots in self._slots.items()},
            self._run_off(self.field),
            tuple(move for move in self.symmetries if self.brief.mirrors or not move.flips),
            tuple(self.panels),
            tuple(self.bands),
            tuple(self.anchors),
            tuple(self.clearings),
            self.brief.layout.wraps_x,
            self.brief.layout.wraps_y,
            self.zoom,
            0 if as_drawn else self.standoff,
            self.round,
            finest_line / self.zoom,
            tuple(self.stripes),
            finest_gap=self.brief.dialled * GAP_PER_LINE * finest_line / self.zoom,
            frameless=bool(self.overrun),
            splits_ink=self.brief.density is Density.SOLO,
            may_tint=self.may_tint,
            least_line=self.brief.dialled * self.brief.layout.finest_line / self.zoom,
            ripples=tuple(self.ripples),
        )


def row(count: int, step: complex, middle: complex = 0) -> Places:
    """Returns `count` places in a line about `middle`, a step apart."""
    return tuple(Transform.to(middle + step * (index - (count - 1) / 2)) for index in range(count))


def _nearest_count(ratio: float) -> int:
    """Rounds a number of bays, leaning to fewer: one large bay is better than two cramped."""
    fewer = max(1, int(ratio))
    return fewer + (ratio**2 > 1.25 * fewer * (fewer + 1))


def _at_each(outline: Shape, places: Places) -> list[Shape]:
    return [Placement(outline, place).on_cloth for place in places]

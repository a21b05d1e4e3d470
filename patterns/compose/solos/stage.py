"""The field on which a solo is drawn, and the strokes that all solos share."""

from dataclasses import dataclass, replace

import numpy as np

from patterns.compose.bands import surf
from patterns.compose.draft import BETWEEN, OVERRUN, Draft
from patterns.compose.plan import ALONE, FitArea, Lines, Places, Pose, Rim, Ring, Spots, within
from patterns.compose.prominence import Prominence
from patterns.compose.room import BEARINGS
from patterns.genes import Cast, Composition, Frame, Scale
from patterns.geometry.curves import Curve, polar, spaced
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

CREATURES = ("bird", "fish")
"""The figures that are long, and face one way."""
_FIGURES = ("bird", "fish", "butterfly", "flower")
_LEADS = {Cast.BIRDS: "bird", Cast.WATER: "fish", Cast.FLOWERS: "flower", Cast.GEOMETRY: "centre"}
_OF_ROUNDELS = Composition.MEDALLION, Composition.DRUM, Composition.BANNER
_LONG = 1.45
_SPARE = 330
"""Half of the field's shorter side, below which a solo has fewer parts."""
_LEAST_TONE = {
    Frame.FULL: 0.1,
    Frame.SINGLE: 0.14,
    Frame.RULE: 0.155,
    Frame.MAT: 0.155,
    Frame.NONE: 0.175,
}
"""The share of the cloth that the tone must have. A frame's wax makes up the rest."""
_CENTRE = 95
_TURNS = np.exp(2j * np.pi * (np.arange(BEARINGS) + 0.5) / BEARINGS)


@dataclass(frozen=True)
class Stage:
    """A field `a` by `b` either side of each place. All that is drawn goes to every place."""

    draft: Draft
    a: float
    b: float
    places: Places = ALONE
    afloat: bool = False
    """Whether the solo is one of many, so that no stem or panel may end on the field's edge."""

    @property
    def m(self) -> float:
        """Half of the shorter side, by which a solo is measured."""
        return min(self.a, self.b)

    @property
    def reach(self) -> float:
        """Half of the longer side."""
        return max(self.a, self.b)

    @property
    def long(self) -> bool:
        return self.reach > _LONG * self.m

    @property
    def wide(self) -> bool:
        return self.long and self.a > self.b

    @property
    def tall(self) -> bool:
        return self.long and self.b > self.a

    @property
    def along(self) -> complex:
        """The direction of the longer side."""
        return 1 if self.a >= self.b else 1j

    @property
    def round(self) -> bool:
        """Whether the solo must keep out of the corners."""
        return not self.long and (self.draft.round or self.afloat)

    @property
    def spare(self) -> bool:
        """Whether there is room for only a few parts, at a size that wax can make."""
        return self.m < _SPARE

    @property
    def close(self) -> bool:
        """Whether only the middle will be seen, so that lesser figures would be cut."""
        return self.draft.brief.scale is Scale.CLOSE

    @property
    def cast(self) -> Cast:
        return self.draft.brief.cast

    @property
    def rim(self) -> Rim:
        """Where stems and panels end: on the frame, or out in the bleed if there is none."""
        draft = self.draft
        if self.afloat:
            return Rim(self.a, self.b, self.round)
        return draft.rim(BETWEEN)

    def at(self, share: complex) -> complex:
        """Returns the point at these shares of `a` across and `b` up."""
        return complex(self.a * share.real, self.b * share.imag)

    def part(self, middle: complex, a: float, b: float, flip: bool = False) -> "Stage":
        """Returns a smaller stage, afloat on this one."""
        places = within(self.places, (Transform.to(middle, flip=flip),))
        return replace(self, a=a, b=b, places=places, afloat=True)

    def subject(self, usual: str) -> str:
        """Returns the module that leads: an own drawing's, the cast's, `usual`, or any not plain.

        With no figure at all it is the centre, which stands for a roundel.
        """
        brief = self.draft.brief
        # Two roundels would make a pair of cogs, so geometry mostly leads with its lozenge.
        lozenge = brief.cast is Cast.GEOMETRY and brief.composition not in _OF_ROUNDELS
        wanted = ("butterfly" if lozenge else _LEADS.get(brief.cast, usual), usual, *_FIGURES)
        own = [name for name in (*wanted, "centre") if name in brief.own]
        return next(filter(self.draft.has, (*own, *wanted)), "centre")

    def figure(
        self,
        name: str,
        middle: complex,
        length: float,
        depth: float = 0,
        angle: float = 0,
        *,
        flip: bool = False,
        bend: float = 0,
        pose: Pose | None = "straight",
        prominence: Prominence = Prominence.LEAD,
    ) -> None:
        """Places a figure as large as fits an oval, which is a circle if it has no `depth`.

        `angle` lifts its head, whichever way it faces. A plain module's place stays bare.
        """
        if name == "centre":
            self.roundel(middle, min(length, depth or length) / 2)
        elif self.draft.has(name):
            angle = 0 if self.cast is Cast.GEOMETRY else -angle if flip else angle
            steps, power = _TURNS / polar(1, angle), 3 if depth else 2
            across, up = np.abs(steps.real) / length, np.abs(steps.imag) / (depth or length)
            reach = 0.5 / (across**power + up**power) ** (1 / power)
            origins = np.array([middle], complex)
            area = FitArea(
                self.places, origins, reach[None], angle, flip, 0, np.inf, bend, prominence, pose
            )
            self.draft.add(name, area)

    def in_disc(self, name: str, middle: complex, radius: float, flip: bool = False) -> None:
        """Places a figure in its roundest form."""
        self.figure(name, middle, 2 * radius, flip=flip, pose="curled")

    def rings(self, middle: complex, radius: float, *names: str, gauge: float = 1) -> float:
        """Rules those of the bands that are not plain, from `radius` in. Returns what is left."""
        draft = self.draft
        places = within(self.places, (Transform.to(middle, scale=gauge),))
        outer = round(radius / gauge)
        for name in filter(draft.has, names):
            inner, rayed = outer - round(draft.depth(name)), name == "halo"
            draft.add(name, Ring(places, inner, outer, not rayed, in_field=rayed))
            if not rayed:
                draft.band(Shape.annulus(inner - 4, outer + 5), places)
                draft.anchor(Shape.annulus(inner - 4, outer + 5), places)
            outer = inner - BETWEEN
        return outer * gauge

    def roundel(self, middle: complex, radius: float) -> None:
        """Places the centre's motif, in as many rings as leave it bold."""
        names = ["halo"] * (radius > 125) + ["guard"] * (radius > 340) + ["ring"] * (radius > 175)
        gauge = float(np.clip(radius / 230, 0.9, 1.6))
        self.centre(middle, self.rings(middle, radius, *names, gauge=gauge))

    def centre(self, middle: complex, radius: float) -> None:
        """Places the centre's motif alone, on its dark disc."""
        if self.draft.has("centre"):
            places = within(self.places, (Transform.to(middle, scale=radius / _CENTRE),))
            self.draft.add(
                "centre", Spots(places, Shape.disc(_CENTRE), great=radius > 1.6 * _CENTRE)
            )
            self.draft.band(Shape.disc(_CENTRE + 4), places)
            self.draft.anchor(Shape.disc(_CENTRE + 4), places)

    def lines(self, name: str, wax: Shape, outline: Shape | None = None) -> None:
        """Adds wax of the solo's own to a module, unless that is plain."""
        if self.draft.has(name):
            self.draft.add(name, Lines(self.places, wax, outline or wax))

    def tone(self, outline: Shape) -> None:
        """Sets the large shape that the tone dyes pale or leaves white."""
        self.draft.panel(outline if self.afloat else self.rim.cut(outline), self.places)

    def moon(self, middle: complex, radius: float) -> None:
        self.tone(Shape.disc(radius, middle))

    def half(self, towards: complex, through: complex = 0, swell: float = 0) -> None:
        """Makes the tone one side of a line, which winds by `swell`. Afloat, it is a moon."""
        if self.afloat:
            self.moon(0, 0.9 * self.m)
            return
        edge, beyond = self._edge(towards, through, swell), 2 * (self.reach + OVERRUN)
        self.tone(Shape.polygon([*edge, *(edge[[-1, 0]] + towards / abs(towards) * beyond)]))

    def sea(self, level: float, swell: float) -> None:
        """Makes the tone the water under a line of waves. Afloat, it is a moon."""
        self.half(-1j, 1j * level, swell)
        if not self.afloat:
            edge = self._edge(-1j, 1j * level, swell)
            surf(self.draft, spaced(edge[np.abs(edge.real) < self.rim.a + 60], 4), self.places)

    def _edge(self, towards: complex, through: complex, swell: float) -> Curve:
        far, across = 2 * self.reach + 2 * OVERRUN, 1j * towards / abs(towards)
        span = abs(self.a * across.real) + abs(self.b * across.imag)
        waves = max(1, round(span / self.m / 1.6))
        steps = np.linspace(-far, far, 400)
        rises = swell * np.sin(0.9 * np.pi * waves * steps / span)
        return np.asarray(through + across * (steps + 1j * rises))

    def broaden_tone(self, is_ruled: bool) -> None:
        """Adds to a tone that is too small to colour the cloth: a long panel, or a horizon."""
        draft = self.draft
        share = sum(each.area for each in draft.panels) / (draft.width * draft.height)
        is_crowded = is_ruled and (self.reach > 1.2 * self.m or draft.small) and not draft.round
        if draft.brief.layout.wraps_x or is_crowded:
            share *= 0.55  # These figures cover much of their own moons.
        if share / (np.pi / 4 if draft.round else 1) > _LEAST_TONE[draft.brief.frame]:
            return
        if draft.brief.layout.wraps_x:
            low, high = (-0.94, 0.94) if is_ruled else (-0.9, -0.42)
            far = draft.width / 2 + 8
            draft.panel(Shape.box(-far, low * self.b, far, high * self.b), self.places)
        elif is_ruled:
            # On a narrower one, roundels would look like watches on a strap.
            draft.panels.clear()
            margin = (0.2 if self.close else 0.07) * self.m
            across, up = self.a - margin, self.b - margin
            self.tone(
                Shape.disc(2 * self.a) if draft.round else Shape.box(-across, -up, across, up)
            )
        else:
            self.half(-1j, -0.54j * self.b, 0.06 * self.m)

    def beads(self, first: float, shrink: float, least: float) -> list[tuple[complex, float]]:
        """Returns discs that dwindle from a middle one of radius `first` to both ends."""
        radii, room, gap = [first], 0.94 * self.reach - first, 0.1 * self.m
        while self.long and room > 2 * least + gap:
            radii.append(min(max(shrink * radii[-1], least), (room - gap) / 2))
            room -= 2 * radii[-1] + gap
        gap += room / len(radii)
        fars = np.cumsum(np.add(radii[1:], radii[:-1]) + gap).tolist()
        pairs = zip(fars, radii[1:], strict=True)
        return [(side * far * self.along, radius) for far, radius in pairs for side in (1, -1)]

"""Boughs in full bloom: the flower's own heads and leaves on jointed wood, among small blossom."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, product
from math import floor, log
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.plan import PART_ROOMS, Growth, Lines, PlantPart, within
from patterns.compose.prominence import Prominence
from patterns.compose.solos.florets import Floret, View, filled, floret, leaf, stroke
from patterns.compose.solos.posies import POSIES, Posy
from patterns.compose.solos.stage import Stage
from patterns.compose.solos.wood import Limb, limb, timber
from patterns.geometry.clipping import area_of, shape_of
from patterns.geometry.curves import Curve, degrees, polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

Shoot = Literal["head", "leaves", "leaflet"] | Posy
"""What grows from one point of the wood."""

_LINE = 1.85
_RADII: dict[View, float] = {
    "open": 34,
    "turned": 34,
    "side": 29,
    "behind": 25,
    "cup": 12.5,
    "bud": 6.5,
    "petal": 10,
}
_LEAF, _SLENDER = 78, 0.8
_SIZE_STEP = 1.2
"""Blossoms this near in size are one drawing, so that few need be made."""
_SWAYS = np.exp(1j * np.radians([0, 14, -14, 26, -26]))
_BEZIER = np.array([((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in np.linspace(0, 1, 6)])
_FALLING: tuple[View | Literal["leaflet"], ...] = (
    *("petal", "leaflet", "open", "petal", "petal"),
    *("leaflet", "petal", "turned", "petal"),
)
_ON_A_TWIG: tuple[tuple[View, float, bool], ...] = (
    ("bud", 2, True),
    ("bud", 9, False),
    ("cup", 12, False),
    ("bud", 4, True),
)
"""Each bud, back from the tip: its view, the length of its stalk, and whether it is solid."""


class _Discs:
    """Discs that are taken."""

    def __init__(self) -> None:
        self._centres, self._radii = np.empty(0, complex), np.empty(0)

    def add(self, centres: complex | Complexes, radii: float | Numbers) -> None:
        added = np.array(centres, ndmin=1)
        self._centres = np.concatenate([self._centres, added])
        self._radii = np.concatenate([self._radii, np.full(len(added), radii)])

    def clear(self, centres: Complexes, radii: float | Numbers) -> NDArray[np.bool_]:
        """Returns which of some other discs touch none of these."""
        apart = np.abs(centres[..., None] - self._centres) - self._radii
        return np.asarray(apart.min(axis=-1, initial=np.inf) > radii)

    def misses(self, centre: complex, radius: float) -> bool:
        return bool((np.abs(centre - self._centres) - self._radii > radius).all())


class _Borne(NamedTuple):
    floret: Floret
    place: Transform

    @property
    def middle(self) -> complex:
        return self.place.at(self.floret.middle)

    @property
    def radius(self) -> float:
        return self.floret.radius * self.place.scale

    @property
    def cover(self) -> Curve:
        """The edge of what it hides, anticlockwise."""
        return self.place.apply(self.floret.cover)[:: -1 if self.place.flips else 1]


class Spray:
    """Limbs and all that they bear. Blossom overlaps, but the flower's own parts stand clear."""

    def __init__(self, stage: Stage, size: float) -> None:
        draft = stage.draft
        self._stage = stage
        self._line = round(max(_LINE, draft.brief.layout.finest_line_when_small / draft.zoom), 2)
        self.size = size
        self._limbs: list[Limb] = []
        self._stalks: list[Limb] = []
        self._parts: dict[PlantPart, list[Transform]] = defaultdict(list)
        self._blossom: list[_Borne] = []
        self._leaves: list[_Borne] = []
        self._apart, self._wood, self._bloom = _Discs(), _Discs(), _Discs()
        self._sides = cycle((-1, 1, 1, -1, 1))

    def avoid(self, centres: Complexes, radius: float) -> None:
        """Keeps all that is borne out of these discs."""
        self._apart.add(centres, radius)

    def limb(self, knots: Sequence[complex], width: float) -> None:
        """Draws wood through some knots, from a root of this width."""
        wood = limb(knots, max(3, width * self.size), 1.15 * self._line)
        self._limbs.append(wood)
        self._wood.add(wood.path[::2], wood.halves[::2])

    def bear(self, shoot: Shoot, near: complex, bearing: float, scale: float = 1) -> None:
        """Grows as much of a shoot as fits, from the nearest wood. A negative scale mirrors it."""
        nearest = np.abs(
            (points := np.concatenate([each.path for each in self._limbs])) - near
        ).argmin()
        half = np.concatenate([each.halves for each in self._limbs])[nearest]
        root = complex(points[nearest]) + polar(0.6 * half, bearing)
        flip, scale = scale < 0, abs(scale) * self.size
        if shoot == "leaves":
            self._part("leaf", root, bearing, scale, flip)
            self._part("leaflet", root, bearing + (-62 if flip else 62), 1.05 * scale, flip)
        elif shoot in ("head", "leaflet"):
            self._part(shoot, root, bearing, scale, flip)
        else:
            self._posy(shoot, Transform.to(root, bearing - 90, flip, scale))

    def open_to_wood(self, knots: Complexes) -> NDArray[np.bool_]:
        """Returns which knots are well clear of the frame and of what must be avoided."""
        return self._inside(knots, 40) & self._apart.clear(knots, 30)

    def free(self, middles: Complexes, radius: float) -> NDArray[np.bool_]:
        """Returns which of some discs touch nothing that has been drawn."""
        taken = self._apart, self._wood, self._bloom
        return np.asarray(np.all([each.clear(middles, radius) for each in taken], axis=0))

    def drift(self, middles: Complexes) -> None:
        """Lets petals, blossoms and leaves fall, at each of some points that has room round it."""
        kept = middles[self.free(middles, 30)].tolist()
        for index, (middle, kind) in enumerate(zip(kept, cycle(_FALLING))):
            angle, flip = 200 + 67 * index % 110, index % 2 == 0
            if kind == "leaflet":
                self._part(kind, middle - polar(24, angle + 90), angle + 90, 0.9 * self.size, flip)
            else:
                place = Transform.to(middle, angle, flip)
                self._blossom.append(
                    self._floret(kind, 1 if kind == "petal" else 0.72, place, tinted=index % 4 != 2)
                )

    def finish(self, field: Shape | None = None) -> None:
        """Buds the twigs, cuts from each thing what lies before it, and adds all to the draft.

        The wood ends at the edge of `field`, or else on the stage's rim.
        """
        for wood in self._limbs:
            self._buds(wood)
        stage, borne = self._stage, [*self._blossom, *self._leaves]
        middles = np.array([each.middle for each in borne])
        radii = np.array([each.radius for each in borne])
        meet = np.abs(middles[:, None] - middles) < 0.92 * (radii[:, None] + radii)
        covers = [each.cover for each in borne]
        whole: dict[Floret, list[Transform]] = defaultdict(list)
        for index, (shape, place) in enumerate(borne):
            if fronts := [covers[n] for n in np.flatnonzero(meet[index, :index])]:
                way = -1 if place.flips else 1
                hidden = filled([place.inverse.apply(ring)[::way] for ring in fronts])
                wash = shape.wash and shape_of(area_of(shape.wash) - hidden)
                self._add(shape_of(shape.area - hidden), shape.outline, [place], wash)
            else:
                whole[shape].append(place)
        for shape, places in whole.items():
            self._add(shape.wax, shape.outline, places, shape.wash)
        limbs, (a, b, is_round) = [*self._limbs, *self._stalks], stage.rim
        kept = area_of(field or (Shape.disc(a) if is_round else Shape.box(-a, -b, a, b)))
        wax = timber(limbs, self._line) - filled(covers[: len(self._blossom)])
        outline = filled([stroke(each.path, each.halves + 2) for each in limbs])
        self._add(shape_of(wax ^ kept), shape_of(outline ^ kept), [Transform()])
        for part, places in self._parts.items():
            growth = Growth(within(stage.places, tuple(places)), part, Prominence.LEAD)
            stage.draft.add("flower", growth)

    def _add(
        self, wax: Shape, outline: Shape, places: Sequence[Transform], wash: Shape | None = None
    ) -> None:
        if wax.lengths:
            everywhere = within(self._stage.places, tuple(places))
            self._stage.draft.add(
                "flower",
                Lines(everywhere, wax, outline, wash=wash if wash and wash.lengths else None),
            )

    def _part(
        self, part: PlantPart, root: complex, bearing: float, scale: float, flip: bool
    ) -> None:
        """Places a part of the flower, turned a little or made smaller if it must be."""
        centres, radii = PART_ROOMS[part]
        width = _SLENDER if part in ("leaf", "leaflet") else 1
        for smaller, stalk in product((1, 0.86, 0.74), (0, 14)):
            size, headings = round(smaller * scale, 1), polar(1, bearing) * _SWAYS
            steps = size * Transform(a=-width if flip else width).turn(centres) / 1j
            middles, reach = root + headings[:, None] * (stalk + steps), width * size * radii
            fits = self._inside(middles, reach) & self._apart.clear(middles, 0.94 * reach)
            fits &= self._bloom.clear(middles, 0.9 * reach)
            if size < 0.65 or not fits.all(axis=1).any():
                continue
            # A disc is wider than the flower in it, and the wood that bears it runs close by.
            fits &= self._wood.clear(middles, 0.82 * reach)
            if ways := np.flatnonzero(fits.all(axis=1)).tolist():
                heading = complex(headings[ways[0]])
                seat = Transform.to(root + stalk * heading, degrees(heading) - 90, flip, size)
                self._parts[part].append(Transform(a=width).then(seat))
                self._apart.add(middles[ways[0]], 0.94 * reach)
                if stalk:
                    self._stalk(root, seat.origin + heading, heading, 1.2 * size)
                return

    def _posy(self, posy: Posy, seat: Transform) -> None:
        for view, at, angle, share, tinted in POSIES[posy]:
            scale = share * seat.scale / self.size
            place = Transform.to(seat.scale * at, angle, angle < 0).then(_unscaled(seat))
            if view == "leaf":
                if not self._bloom.misses(place.origin, -4):
                    self._leaf(place, scale)
                continue
            borne = self._floret(view, scale, place, tinted=tinted)
            middle, radius = borne.middle, 0.88 * borne.radius
            if self._apart.misses(middle, radius) and self._inside(middle, radius):
                self._blossom.append(borne)
                self._bloom.add(middle, radius)
                if abs(at) > 0.8 * radius:
                    self._stalk(seat.origin, place.origin, place.at(1j) - place.origin)

    def _leaf(self, place: Transform, scale: float) -> None:
        length = 12 * round(_LEAF * scale * self.size / 12)
        rib = place.apply(length * np.array([0.45j, 0.7j, 0.92j - 0.1]))
        if self._apart.clear(rib, 0.13 * length).all() and self._inside(complex(rib[-1]), 8):
            self._leaves.append(_Borne(leaf(length, 0.26, self._line, length < 60), place))
            self._bloom.add(rib, 0.12 * length)

    def _stalk(self, root: complex, tip: complex, heading: complex, half: float = 0) -> None:
        """Draws a stalk that curves round to arrive on a heading."""
        bend = tip - (0.45 + 0.14j) * abs(tip - root) * heading
        path = _BEZIER @ np.array([root, bend, tip])
        self._stalks.append(Limb(path, np.full(len(path), max(half, 0.52 * self._line))))

    def _buds(self, wood: Limb) -> None:
        """Sets buds on the fine end of a limb, on alternate sides."""
        last, side = len(wood.path) - 1, next(self._sides)
        self._bud(complex(wood.path[last]), wood.heading(last), "bud", 0, side > 0)
        for index, (view, stalk, solid) in zip(range(last - 3, 3, -4), cycle(_ON_A_TWIG)):
            if wood.halves[index] > 3.2:
                return
            heading, side = wood.heading(index) * polar(1, 46 * side), -side
            self._bud(complex(wood.path[index]), heading, view, stalk + wood.halves[index], solid)

    def _bud(self, root: complex, heading: complex, view: View, stalk: float, solid: bool) -> None:
        place = Transform.to(root + stalk * heading, degrees(heading) - 90)
        borne = self._floret(view, 0.62 if solid else 1, place, solid, tinted=stalk < 12)
        middle, radius = borne.middle, 0.85 * borne.radius
        if (
            self._apart.misses(middle, radius)
            and self._bloom.misses(middle, radius)
            and self._wood.misses(middle, 0.4 * radius)
            and self._inside(middle, radius)
        ):
            self._blossom.append(borne)
            self._bloom.add(middle, radius)
            self._stalk(root - heading, place.origin + heading, heading)

    def _floret(
        self, view: View, scale: float, place: Transform, solid: bool = False, tinted: bool = False
    ) -> _Borne:
        radius = _RADII[view] * scale * self.size
        drawn = _SIZE_STEP ** floor(log(radius, _SIZE_STEP) + 0.25)
        shape = floret(view, drawn, self._line, solid, tinted)
        return _Borne(shape, Transform.to(scale=min(1.08, radius / drawn)).then(place))

    def _inside(self, middles: complex | Complexes, radii: float | Numbers) -> NDArray[np.bool_]:
        """Returns which of some discs lie in the field, or on the cloth if it has no frame."""
        stage = self._stage
        if stage.round:
            spare = stage.m - np.abs(middles)
        else:
            spare = np.minimum(stage.a - np.abs(middles.real), stage.b - np.abs(middles.imag))
        return np.asarray(spare > radii + (-26 if stage.draft.overrun else 4))


def _unscaled(place: Transform) -> Transform:
    return Transform.to(scale=1 / place.scale).then(place)

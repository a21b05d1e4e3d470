"""Boughs in full bloom: the flower's own heads on jointed wood, among posies of blossom."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from math import ceil, log
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from patterns.compose.plan import PART_ROOMS, Discs, Growth, Lines, within
from patterns.compose.prominence import Prominence
from patterns.compose.solos.breeze import petals_along
from patterns.compose.solos.far_boughs import shadows
from patterns.compose.solos.florets import filled, grown
from patterns.compose.solos.posies import Drawn, Posy, drawn, room_of
from patterns.compose.solos.stage import Stage
from patterns.compose.solos.wood import Limb, bark, limb
from patterns.geometry.clipping import Area, shape_of
from patterns.geometry.curves import Curve, degrees, polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

Shoot = Literal["head", "spur"] | Posy
"""What grows from one point of the wood. A spur holds a head clear of a stout bough."""

_LINE, _LINE_STEP = 1.75, 1.34
"""Posies are drawn in only a few weights of line, so that cloths share them."""
_SWAYS = np.exp(1j * np.radians([0, 14, -14, 28, -28, 45, -45]))
_LESSER: dict[Posy, Posy] = {
    "crown": "cluster",
    "cluster": "crowd",
    "crowd": "pair",
    "trio": "pair",
    "twins": "pair",
    "pair": "single",
    "single": "sprig",
    "leaves": "leaf",
}
"""What grows instead of a posy that has no room."""
_FALLEN: tuple[tuple[Posy, float, float], ...] = ("fallen", 0.3, 230), ("nodding", 0.68, 35)
"""The whole flowers in a drift: how far along it each is, as a share, and its angle."""
_ON_A_TWIG: tuple[Posy, ...] = "tight bud", "bud", "cup", "tight bud", "bud"
"""The buds, back from the tip."""
_WIDEST_TWIG = 6
_STOUT = 7
"""Half of the width of wood that is as broad as a leaf."""
_SPUR = 11
"""How far a spur stands out from its bough."""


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


class Spray:
    """Limbs and all that they bear. Blossom hides the wood, but the flower's heads stand clear."""

    def __init__(self, stage: Stage, size: float) -> None:
        draft = stage.draft
        self._stage = stage
        self._line = max(_LINE, draft.brief.layout.finest_line_when_small / draft.zoom)
        self.size = size
        steps = ceil(log(self._line / size / _LINE, _LINE_STEP) - 0.02)
        self._posy_line = round(_LINE * _LINE_STEP ** max(0, steps), 2)
        self._limbs: list[Limb] = []
        self._far: list[Limb] = []
        self._petals: list[Curve] = []
        self._hollows: list[Curve] = []
        self._heads: list[Transform] = []
        self._posies: dict[Drawn, list[Transform]] = defaultdict(list)
        self._covers: list[Curve] = []
        self._apart, self._wood, self._figures = _Discs(), _Discs(), _Discs()
        self._joints, self._halves = np.empty(0, complex), np.empty(0)

    def avoid(self, centres: Complexes, radius: float) -> None:
        """Keeps all that is borne out of these discs."""
        self._apart.add(centres, radius)
        self._figures.add(centres, radius)

    def limb(self, knots: Sequence[complex], width: float) -> None:
        """Draws wood through some knots, from a root of this width."""
        wood = limb(knots, max(3, width * self.size), 1.1 * self._line)
        self._limbs.append(wood)
        self._wood.add(wood.path[::2], wood.halves[::2])
        self._joints = np.concatenate([self._joints, wood.path])
        self._halves = np.concatenate([self._halves, wood.halves])

    def far_limb(self, knots: Sequence[complex], width: float) -> None:
        """Forks a flowering limb off the nearest wood, behind it. Only a washed cloth shows it."""
        root = complex(self._joints[np.abs(self._joints - knots[0]).argmin()])
        self._far.append(limb([root, *knots[1:]], width * self.size, 1.1 * self._line))

    def bear(self, shoot: Shoot, near: complex, bearing: float, scale: float = 1) -> None:
        """Grows a shoot from the nearest wood, or a lesser one. A negative scale mirrors it."""
        nearest = np.abs(self._joints - near).argmin()
        joint, half = complex(self._joints[nearest]), float(self._halves[nearest])
        # At a fork, the nearest wood may be a twig's root inside the bough.
        bough = float(self._halves[np.abs(self._joints - joint) < self._halves].max())
        flip, scale = scale < 0, abs(scale) * self.size
        root = joint + polar(bough + _SPUR if shoot == "spur" else 0.6 * half, bearing)
        if shoot == "head":
            # A disc is wider than the flower in it, and the wood that bears it runs close by.
            self._head(root, bearing, scale, flip, off_wood=0.76)
            return
        if shoot == "spur":
            if seat := self._head(root, bearing, scale, flip, off_wood=0.86):
                self._limbs.append(limb([joint, seat.at(2j)], min(2 * bough, 9), _WIDEST_TWIG))
            return
        posy: Posy | None = shoot
        while posy:
            # A leaf that lay along stout wood would look like a hole in it.
            off_wood = 0.1 * (posy in ("leaf", "leaves") and bough > _STOUT)
            if place := self._seat(room_of(posy), root, bearing, scale, flip, off_wood):
                self._place(posy, place)
                return
            posy = _LESSER.get(posy)

    def open_to_wood(self, knots: Complexes) -> NDArray[np.bool_]:
        """Returns which knots are well clear of the frame and of what must be avoided."""
        return self._inside(knots, 40) & self._apart.clear(knots, 30)

    def drift(self, path: Curve) -> None:
        """Lets petals fall along a path where they have room, with a whole blossom or two."""
        middles, radii, edges, outlined = petals_along(path, self.size)
        kept = self._free(middles, radii + 6)
        for posy, share, angle in _FALLEN:
            at = complex(middles[round(share * len(middles))])
            if self._free(np.array([at]), 30).all():
                self._place(posy, Transform.to(at, angle, scale=self.size))
                room = room_of(posy)
                self._apart.add(at + polar(self.size, angle) * room.centres, self.size * room.radii)
        kept &= self._apart.clear(middles, radii)
        self._petals += list(edges[kept])
        self._hollows += [grown(each, -self._line) for each in edges[kept & outlined]]
        self._apart.add(middles[kept], radii[kept])

    def finish(self) -> None:
        """Buds the twigs and adds all to the draft."""
        self._buds()
        stage, hidden = self._stage, filled(self._covers)
        for posy, places in self._posies.items():
            everywhere = within(stage.places, tuple(places))
            lines = Lines(everywhere, posy.wax, posy.outline, wash=posy.wash, accents=posy.accents)
            stage.draft.add("flower", lines)
        pressed, inner = stage.rim.pressed, stage.draft.rim(2).pressed
        streaks = [streak for each in self._limbs for streak in bark(each, self._line)]
        edges = filled([pressed(each.edge()) for each in self._limbs])
        outline = shape_of(filled([*(inner(each.edge(2)) for each in self._limbs), *self._petals]))
        wood = shape_of(edges - (hidden + filled(streaks)))
        petals = [shape_of(filled(self._petals) - filled(self._hollows))] if self._petals else []
        pale = [*self._shadows(hidden), *petals]
        wax, wash = Shape.joined([wood, *petals]), Shape.joined(pale) if pale else None
        stage.draft.add("flower", Lines(stage.places, wax, outline, wash=wash, accents=wood))
        if heads := within(stage.places, tuple(self._heads)):
            stage.draft.add("flower", Growth(heads, "head", Prominence.LEAD))

    def _shadows(self, hidden: Area) -> list[Shape]:
        # Nothing can be cut to fit a figure, whose outline the plan does not know.
        far = [each for each in self._far if self._figures.clear(each.path[::2], 0).all()]
        if not far:
            return []
        twigs = filled([self._stage.rim.pressed(each.edge()) for each in far])
        return [shape_of(twigs - hidden), *shadows(far, self.size, self._free)]

    def _free(self, middles: Complexes, radii: float | Numbers) -> NDArray[np.bool_]:
        inside = self._inside(middles, radii)
        return inside & self._apart.clear(middles, radii) & self._wood.clear(middles, 0.6 * radii)

    def _head(
        self, root: complex, bearing: float, scale: float, flip: bool, off_wood: float
    ) -> Transform | None:
        """Seats a head, made smaller if it must be, and returns its place."""
        room = PART_ROOMS["head"]
        for smaller in (1, 0.86, 0.74):
            size = round(smaller * scale, 1)
            if size > 0.65 and (place := self._seat(room, root, bearing, size, flip, off_wood)):
                self._heads.append(place)
                self._figures.add(place.apply(room.centres), 0.9 * size * room.radii)
                return place
        return None

    def _seat(
        self,
        room: Discs,
        root: complex,
        bearing: float,
        scale: float,
        flip: bool,
        off_wood: float = 0,
    ) -> Transform | None:
        """Takes room on the bearing, or the nearest that is free, and returns the place there.

        `off_wood` is the share of the room's radii that no wood may enter.
        """
        headings = polar(1, bearing) * _SWAYS
        steps = scale * (-room.centres.conj() if flip else room.centres) / 1j
        middles, radii = root + headings[:, None] * steps, scale * room.radii
        fits = self._inside(middles, radii) & self._apart.clear(middles, 0.96 * radii)
        if off_wood:
            fits &= self._wood.clear(middles, off_wood * radii)
        if not (ways := fits.all(axis=1)).any():
            return None
        self._apart.add(middles[ways.argmax()], radii)
        return Transform.to(root, degrees(complex(headings[ways.argmax()])) - 90, flip, scale)

    def _place(self, posy: Posy, place: Transform, hides: bool = True) -> None:
        shape = drawn(posy, self._posy_line)
        self._posies[shape].append(place)
        if hides:
            self._covers += [place.apply(ring)[:: -1 if place.flips else 1] for ring in shape.cover]

    def _buds(self) -> None:
        """Sets buds on the fine end of each limb, on alternate sides."""
        sites = []
        for count, wood in enumerate(self._limbs):
            last = len(wood.path) - 1
            for step, (index, bud) in enumerate(zip(range(last, 3, -4), cycle(_ON_A_TWIG))):
                if 2 * wood.halves[index] < _WIDEST_TWIG:
                    heading = wood.heading(index) * polar(
                        1, 50 * (-1) ** (count + step) * (step > 0)
                    )
                    sites.append((bud, complex(wood.path[index]), heading))
        buds, roots, headings = zip(*sites, strict=True)
        steps, radii = (
            self.size * np.concatenate(each) for each in zip(*map(room_of, buds), strict=True)
        )
        middles = np.array(roots) + np.array(headings) * steps / 1j
        kept = self._inside(middles, radii) & self._apart.clear(middles, radii)
        kept &= self._wood.clear(middles, 0.5 * radii)
        meets = np.abs(middles[:, None] - middles) < radii[:, None] + radii
        kept &= ~(np.tril(meets, -1) & kept).any(axis=1)
        for index in np.flatnonzero(kept).tolist():
            place = Transform.to(roots[index], degrees(headings[index]) - 90, scale=self.size)
            self._place(buds[index], place, hides=buds[index] == "cup")
        self._apart.add(middles[kept], radii[kept])

    def _inside(self, middles: complex | Complexes, radii: float | Numbers) -> NDArray[np.bool_]:
        """Returns which of some discs lie in the field, or on the cloth if it has no frame."""
        stage = self._stage
        if stage.round:
            spare = stage.m - np.abs(middles)
        else:
            spare = np.minimum(stage.a - np.abs(middles.real), stage.b - np.abs(middles.imag))
        return np.asarray(spare > radii + (-26 if stage.draft.overrun else 4))

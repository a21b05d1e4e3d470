"""The tree of life on a dialled cloth: a trunk that rises from a mound, and parts into limbs.

Birds perch on its boughs, fish swim by its foot, and the sun crowns it. Only its right half is
drawn. Lengths are those of a tree `_HALF` either side of its trunk, and `_Site` fits them to a bay.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from patterns.compose.bands import sun, winding
from patterns.compose.density import TreeHabit
from patterns.compose.draft import BETWEEN, Draft, row
from patterns.compose.figures import fit, stand_in
from patterns.compose.plan import MIRROR, Discs, FitArea, Lines, Places, within
from patterns.compose.plants import Stem
from patterns.compose.room import BEARINGS, bearings
from patterns.compose.scrolls import (
    Engraving,
    beads,
    leading_to,
    limb_wax,
    rope,
    scaled_foot,
    tapered,
)
from patterns.compose.scrollwork import TWIG, Scrollwork
from patterns.genes import Scale
from patterns.geometry.curves import normals, polar, spaced, strip, through
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

_HALF, _HALF_OF_A_DISC = 492, 560
_TRUNK = 60
"""Half of the trunk's width, which a wide bay does not stretch."""
_POOL, _MOUND, _LOWEST_TIER, _BIRDS_TIER = 128, 36, 206, 214
"""The heights of a square tree's parts under its crown. The mound is for a cloth with no flower."""
_SHALLOWEST = 118
"""The least depth of a pool that holds fish, in plan units."""
_TIER = 300
"""The usual height of the tiers that a tall tree gains."""
_RINGED_SUN = 113
_BIRD, _BIRD_IF_CLOSE = 1.21, 1.02
"""A bird's scale. The close window would cut off too much of a large one's tail."""
_SOLES = 85.9
"""How far below its middle any bird's feet end, as it was drawn."""
_TIPTOE = 0.7
"""What bolder wax may add under them. A small product's bird stands higher already."""
_BELLY = (-173 - 26j, -150 - 30j, -134 - 50j, -118 - 90j, 98 - 90j, 124 - 56j, 150 - 44j, 173 - 28j)
_BIRDS_ROOM = Shape.polygon([-173 + 90j, *_BELLY, 173 + 90j])
"""What any bird keeps within, as it stands on a bough and faces the trunk on its left."""
_BOUGH = 19
"""The width of a bough where it is broadest."""

_FLARE = 22 + 1j, 26 + 0.66j, 44 + 0.36j, 84 + 0.1j
"""The edge of the trunk's heart above the ground, at shares of the lowest tier's height."""
_FOOT = 136 + 0.22j, 180 + 0.6j, 198 + 1j
"""The same below the ground, at shares of the pool's depth."""
_ROPE, _BEADS = 10.5, 30.5
"""How far the middle of each strand is from the heart."""
_BANK = 235 + 6j, 170 + 24j
_RISE = (118, 0.27), (87, 0.47), (84, 0.68)
"""The knots of the lowest bough: along the ground, and then at shares of its tier's height."""
_SHORE = 4
"""The dye that parts the pool from the tree."""
_HEDGE = 46.0
"""How far the filler keeps from the field's edge."""


class _Foliage(NamedTuple):
    """What grows on the limbs: the radii of scrolls, and the lengths of leaves."""

    gap: float
    flowers: tuple[float, ...]
    tendrils: tuple[float, ...]
    leaves: tuple[float, ...]
    last_tendrils: tuple[float, ...] = ()
    last_leaves: tuple[float, ...] = ()


_FOLIAGE: dict[TreeHabit, _Foliage] = {
    "level": _Foliage(
        4.5, (88, 74, 66, 60, 52, 42, 34), (30, 25, 20), (52, 42, 33), (16, 13), (25,)
    ),
    "spreading": _Foliage(7, (88, 72, 60, 44, 36), (26,), (54, 42), (17,), (32,)),
    "fan": _Foliage(12, (88, 70, 58), (), (58, 46), (20,)),
}


class _Site(NamedTuple):
    """Where a tree stands, and the levels of its parts."""

    places: Places
    a: float
    b: float
    k: float
    """Plan units for each of the tree's."""
    wide: float
    """The same across the crown, which spreads to fill a wide bay."""
    earth: float
    """The level of the ground, beside the mound."""
    levels: list[float]
    """The top of each tier of boughs or birds, from the lowest. The last is the crown's foot."""
    perches: set[int]
    """The tiers on whose boughs birds stand, in the tier above."""
    sky: float
    """The height that the crown has to spare, in the tree's units."""
    lift: float
    """How far its topmost scrolls rise into that, or stoop under a disc's rim."""
    bird: float
    """The scale of its birds, in the tree's units."""

    @property
    def sun(self) -> float:
        """The sun's radius. A small tree has a larger one, if that lets it keep its ring."""
        return max(self.k * (130 + 0.22 * self.sky), min(_RINGED_SUN, 144 * self.k))

    @property
    def perch(self) -> float:
        """How far a bird's middle is from the middle of the trunk."""
        return self.at(_TRUNK + 182 * self.bird, 0).real

    @property
    def halves(self) -> Places:
        return within(self.places, MIRROR)

    def at(self, point: complex, level: float) -> complex:
        """Returns a point of the tree, whose height is given from `level`."""
        x = self.k * point.real + (self.wide - self.k) * max(0, point.real - _TRUNK)
        return complex(x, level + self.k * point.imag)

    def ground(self, xs: Numbers) -> Numbers:
        """Returns the level of the ground, which rises to a mound under each tree."""
        away = np.abs(xs[:, None] - [place.e for place in self.places]).min(axis=1)
        return np.asarray(self.earth + self.k * _MOUND * np.exp(-((away / self.k / 210) ** 2)))


def great_tree(draft: Draft) -> None:
    """Fills the field with the tree, or a wide one with a row of them."""
    draft.symmetries = MIRROR
    site = _site(draft)
    if not draft.has("flower"):
        _ground(draft, site)
    sun(draft, site.sun, within(site.places, (Transform.to(1j * (site.b - site.sun - 6)),)))
    perches = site.perches if stand_in(draft, "bird") else set()
    for tier in sorted(perches):
        _perch(draft, site, site.levels[tier])
    foliage = _FOLIAGE[draft.rules.tree]
    outline = Shape.box(0, site.earth, site.a - 2 * (len(site.places) > 1), site.b)
    work = Scrollwork(draft, outline, site.halves, foliage.gap)
    if draft.has("flower"):
        _Tree(draft, work, site).draw(perches)
    _fish(draft, site)
    _butterfly(draft, site)
    if draft.has("flower"):
        _grow(work, foliage, min(max(site.k, 0.8), 1.05))
        _weed_out(draft, site)


def _site(draft: Draft) -> _Site:
    count = max(1, int(draft.a / draft.b + 0.4))
    a, b = draft.a / count, draft.b
    half = _HALF_OF_A_DISC if draft.round else _HALF
    k = min(a / half, b / half, (2 * b - _SHALLOWEST) / (2 * half - _POOL))
    wide = k if draft.round else (a - k * _TRUNK) / (_HALF - _TRUNK)
    pool = max(_POOL, _SHALLOWEST / k)
    spare = max(0, 2 * (b / k - _HALF) + _POOL - pool)
    sky = 0.28 * spare if draft.round else min(0.45 * spare, 330)
    # A tall tree has a deep pool, or its tone would hardly show.
    deeper = 0.72 * spare if draft.round else min(0.2 * spare, 90 + 0.06 * spare)
    spare -= sky + deeper
    # From the top down come birds, their bough, a rising bough, and birds again.
    heights, birds = [_BIRDS_TIER, _LOWEST_TIER], [0]
    while spare > 0.45 * _TIER:
        if len(heights) % 3 == 0 and spare > _BIRDS_TIER + 0.8 * _TIER:
            birds.append(len(heights))
            heights.append(_BIRDS_TIER)
            spare -= _BIRDS_TIER
        heights.append(_TIER)
        spare -= _TIER
    boughs = (sum(heights) + spare - len(birds) * _BIRDS_TIER) / (len(heights) - len(birds))
    tiers = [_BIRDS_TIER if index in birds else boughs for index in range(len(heights))][::-1]
    earth = k * (pool + deeper) - b
    levels = (earth + k * np.cumsum(tiers)).tolist()
    perches = {len(heights) - 2 - index for index in birds}
    lift = -32 if draft.round else 0.3 * sky
    bird = _BIRD_IF_CLOSE if draft.brief.scale is Scale.CLOSE else _BIRD
    return _Site(row(count, 2 * a), a, b, k, wide, earth, levels, perches, sky, lift, bird)


def _ground(draft: Draft, site: _Site) -> None:
    """Rules a band along the ground, where no tree stands, over a pool that is the panel."""
    reach, bed = draft.a + draft.overrun + 30, -1j * (draft.b + draft.overrun + 30)
    xs = np.linspace(0, reach, int(reach / 4))
    ridge = xs + 1j * site.ground(xs)
    winding(draft, "guard", ridge, MIRROR)
    pool = Shape.polygon([*-ridge[:0:-1].conj(), *ridge, bed + reach, bed - reach])
    draft.panel(draft.rim().cut(pool))


def _fish(draft: Draft, site: _Site) -> None:
    """Places a fish in the pool, beside the foot of the tree."""
    water = Shape.box(226 * site.k, -site.b, site.a, site.earth)
    fit(draft, "fish", water, site.halves, 20 * draft.round, flip=True, sway=10)


def _weed_out(draft: Draft, site: _Site) -> None:
    """Keeps the filler from where only scraps of it would grow.

    That is the field's edge, the sun's surround, and a pool too shallow for a pattern.
    """
    edge = draft.field.subdivided(_HEDGE).vertices
    draft.clearings.append(Discs(edge, np.full(len(edge), _HEDGE)))
    centres: list[complex] = [1j * (site.b - site.sun)]
    radii = [site.sun + _HEDGE]
    if site.earth + site.b < 4 * _HEDGE:
        centres += (np.linspace(200 * site.k, site.a, 6) + 1j * (site.earth - _HEDGE)).tolist()
        radii += [1.3 * _HEDGE] * 6
    draft.clearings += [
        Discs(half.apply(np.array(centres)), np.array(radii)) for half in site.halves
    ]


def _butterfly(draft: Draft, site: _Site) -> None:
    """Places a butterfly in the shoulder of the crown, flying towards the sun."""
    if draft.round:
        room = Shape.disc(78 * site.k, site.k * (386 + 306j))
    else:
        side = site.k * (176 + 0.3 * site.sky)
        room = Shape.box(site.a - side, site.b - side, site.a, site.b)
    fit(draft, "butterfly", room, site.halves, 45, sway=5)


def _perch(draft: Draft, site: _Site, level: float) -> None:
    """Stands a bird on this level, facing the trunk.

    Its room holds any bird at this scale, so that all are one size and reach the bough.
    """
    scale, first = site.k * site.bird, site.halves[0]
    middle = complex(site.perch, level + scale * _SOLES + draft.small)
    steps, reach = scale * _BIRDS_ROOM.subdivided(1).vertices, np.zeros(BEARINGS)
    np.maximum.at(reach, bearings(steps), np.abs(steps))
    moves = tuple(first.inverse.then(place) for place in site.halves)
    origins = np.array([first.at(middle + 1j * _TIPTOE * (not draft.small))])
    prominence = draft.prominences["bird"]
    area = FitArea(moves, origins, reach[None], 0, True, 0, scale, 0, prominence, "straight")
    draft.add("bird", replace(area, perched=True))
    draft.reserve(Shape.polygon(middle + 0.97 * scale * _BIRDS_ROOM.vertices), site.halves)
    # A sprig of filler would seem to drip from its beak, or to have fallen from its tail.
    spots = np.array([middle + scale * x for x in (-110, -37, 37, 110)])
    draft.clearings += [Discs(half.apply(spots), np.full(4, 95 * scale)) for half in site.halves]


class _Tree:
    """Draws the limbs that every tree has, before anything grows on them."""

    def __init__(self, draft: Draft, work: Scrollwork, site: _Site) -> None:
        self._draft, self._work, self._site = draft, work, site
        self._rim = draft.rim(BETWEEN)
        if len(site.places) > 1:
            self._rim = self._rim._replace(a=site.a + BETWEEN)
        k, depth = site.k, site.earth + site.b
        self._flare = min(site.levels[0] - site.earth, 1.3 * k * _LOWEST_TIER)
        knots = [complex(k * at.real, site.earth + self._flare * at.imag) for at in _FLARE]
        knots += [complex(k * at.real, site.earth - depth * at.imag) for at in _FOOT]
        knots.append(knots[-1] + 4 * k - 1j * (draft.overrun + 40))
        self._edge = spaced(through(*knots[::-1]), 6)
        """The edge of the heart, from beyond the cloth up to where it runs straight."""

    def draw(self, perches: set[int]) -> None:
        """Draws every limb. A bough takes each tier in which no bird stands."""
        self._heart()
        self._pool(self._crown(), self._lowest_bough())
        for tier, (low, high) in enumerate(pairwise(self._site.levels), start=1):
            if tier - 1 not in perches:
                self._bough(low, high, arching=tier in self._site.perches)

    def _beside_heart(self, away: float) -> Complexes:
        return np.asarray(self._edge - self._site.k * away * normals(self._edge))

    def _heart(self) -> None:
        """Draws the heart of the trunk, which spreads into a mound of scales."""
        site, k = self._site, self._site.k
        # It ends in a flower under the sun.
        top = min(site.levels[-1] + k * (70 + 0.5 * site.sky), site.b - 2 * site.sun - 106 * k)
        heart = spaced(1j * np.array([-self._rim.b, top]), 3)
        halves = np.interp(heart.imag, self._edge.imag, self._edge.real)
        tip = k * (2.5 + 19.5 * ((top - heart.imag).clip(0) / k / 95) ** 0.6)
        halves = np.where(heart.imag > self._edge[-1].imag, np.minimum(halves, tip), halves)
        if self._rim.round:
            halves = np.minimum(halves, np.sqrt((self._rim.a**2 - heart.imag**2).clip(4)))
        engraving = scaled_foot(site.earth + 0.52 * self._flare, 2 - site.b, max(28 * k, 26))
        self._work.axis(Stem(heart, halves), engraving, 0.8 * k)

    def _crown(self) -> Complexes:
        """Draws the strands that climb beside the heart, and returns the outer one's path."""
        site, k = self._site, self._site.k
        foot, lift = site.levels[-1], site.lift

        def strand(away: float) -> list[complex]:
            root = self._beside_heart(away)[::-6][::-1]
            ups = np.arange(root[-1].imag + 50 * k, foot - 110 * k, 70 * k)
            return [*root, *(k * (_FLARE[0].real + away) + 1j * ups)]

        out = 0.08 * site.sky
        inner = (
            32 - 70j,
            40 + 10j,
            74 + 88j,
            128 + out + 1j * (160 + lift / 2),
            165 + out + 1j * (245 + lift),
        )
        knots = [*strand(_ROPE), *(site.at(each, foot) for each in inner)]
        self._limb(
            knots, site.at(250 + out + 1j * (336 + lift), foot), polar(76 * k, 172), -1, 16, rope
        )
        outer = (53 - 70j, 72 - 8j, 124 + 42j, 200 + 54j, 290 + 30j)
        knots = [*strand(_BEADS), *(site.at(each, foot) for each in outer)]
        centre = site.at(_HALF + 100j, foot) - 102 * k
        self._limb(knots, centre, polar(78 * k, -88), 1, 18, beads)
        return self._beside_heart(_BEADS + 9 + _SHORE / k)

    def _lowest_bough(self) -> Complexes:
        """Draws the outermost strand, whose root is the pool's bank, and returns that root."""
        site, k = self._site, self._site.k
        xs = np.linspace(self._rim.a + 12, 300 * k, 5)
        bank = [*(xs + 1j * site.earth), *(k * at + 1j * site.earth for at in _BANK)]
        height = site.levels[0] - site.earth
        rise = [complex(k * x, site.earth + share * height) for x, share in _RISE]
        self._arch([*bank, *rise], site.earth, site.levels[0])
        if self._draft.overrun and len(site.places) > 1:
            self._run_on()
        return through(*bank, *rise)

    def _run_on(self) -> None:
        """Carries the bank of a row of trees on past each end of a frameless cloth."""
        draft, half = self._draft, self._site.k * _BOUGH / 2
        path = draft.a + np.array([BETWEEN - 1, draft.overrun]) + 1j * self._site.earth
        wax = limb_wax(tapered(path, (0, 2 * half), (1, 2 * half)), beads)
        draft.add("flower", Lines(MIRROR, wax, strip(path, -half - 3, half + 3)))

    def _pool(self, shore: Complexes, bank: Complexes) -> None:
        """Makes a panel of the water that lies under the bank and beside the mound."""
        site = self._site
        bank = bank + normals(bank) * (site.k * _BOUGH / 2 + _SHORE)
        is_clear = bank.real > np.interp(bank.imag, shore.imag, shore.real)
        bank = bank[np.logical_and.accumulate(is_clear)]
        shore = shore[shore.imag < bank[-1].imag]
        for half in site.halves:
            is_last = abs(half.at(site.a)) > self._draft.a - 1
            far = site.a + 2 + is_last * (self._draft.overrun + 30)
            corners = complex(far, shore[0].imag), complex(far, bank[0].imag)
            pool = Placement(Shape.polygon([*shore[::-1], *corners, *bank]), half)
            self._draft.panel(self._draft.rim().cut(pool.on_cloth))

    def _bough(self, low: float, high: float, arching: bool) -> None:
        """Draws a bough between two levels: along the top if `arching`, or else the bottom."""
        site, k = self._site, self._site.k
        if arching:
            start = high - k * min(190, 0.8 * (high - low) / k)
            self._arch([site.at(62, start), site.at(74, (start + high) / 2)], low, high)
            return
        radius = min((high - low) / 2 - 24 * k, 125 * k)
        centre = complex(site.at(_HALF, 0).real - radius - 26 * k, (low + high) / 2)
        floor = centre.imag - radius
        knots = [site.at(each, floor) for each in (62 - 60j, 84 + 4j, 150 + 36j, 230 + 24j)]
        self._limb(knots, centre, polar(radius, -92), 1, _BOUGH, beads)

    def _arch(self, knots: list[complex], low: float, high: float) -> None:
        """Carries a bough on along the level `high`, to a scroll that hangs from its end."""
        site, k = self._site, self._site.k
        radius = min((high - low) / 2 - 29 * k, 125 * k)
        # A bird's feet meet it where it is level.
        top = high - k * _BOUGH / 2
        feet = complex(site.perch, top) - k * site.bird * np.array(
            [140.5 + 12.4j, 102.5 + 0.4j, 82.6 + 0.17j, 58 + 0.17j, 25 + 0.66j]
        )
        centre = complex(site.at(_HALF, 0).real - radius - 24 * k, top - radius - 12 * k)
        self._limb([*knots, *feet], centre, polar(radius, 80), -1, _BOUGH, beads)

    def _limb(
        self,
        knots: Sequence[complex],
        centre: complex,
        start: complex,
        sense: int,
        width: float,
        engraving: Engraving,
    ) -> None:
        """Draws a limb through its knots, to coil round `centre` from the step `start` off it."""
        end = self._work.scroll(centre, centre + start, sense)
        path = leading_to(knots, end)
        coiling = float(np.abs(np.diff(end)).sum() / np.abs(np.diff(path)).sum())
        width *= self._site.k
        rooted = knots[0].imag <= self._site.earth
        widths = [(0, width if rooted else 0.3 * width), (0.06, width), (1 - coiling - 0.12, width)]
        widths += [(1 - 0.7 * coiling, max(0.48 * width, TWIG)), (1, TWIG + 0.6)]
        stem = tapered(path, *widths)
        if rooted:
            # Its root is cut off at the field's edge.
            start = int((self._rim.pressed(stem.path) == stem.path).argmax())
            start = max(0, start - 2 - 3 * self._rim.round)
            stem = Stem(stem.path[start:], stem.halves[start:])
        self._work.limb(stem, engraving, self._cut_off, 1.3 * _TRUNK * self._site.k)

    def _cut_off(self, points: Complexes) -> Complexes:
        """Returns points on the cloth, with those outside the first tree's rim moved onto it."""
        middle = self._site.places[0].origin
        pressed = self._rim.pressed(points - middle)
        return np.where(pressed == points - middle, points, pressed + middle)


def _grow(work: Scrollwork, foliage: _Foliage, size: float) -> None:
    work.branch([size * radius for radius in foliage.flowers], flowering=True)
    work.bear("leaf", [0.95 * size], 70)
    work.branch(foliage.tendrils, flowering=False)
    work.leaf([round(size * length) for length in foliage.leaves])
    work.branch(foliage.last_tendrils, flowering=False)
    work.leaf(foliage.last_leaves)
    work.finish()

"""The tree of life on a dialled cloth: a rooted trunk whose strands part into scrolling limbs.

Birds perch on its boughs, fish swim by its roots, and the sun crowns it. Only its right half is
drawn. Lengths are those of a tree `_HALF` either side of its trunk, and `_Site` fits them to a bay.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from patterns.compose.bands import sun, winding
from patterns.compose.density import TreeHabit
from patterns.compose.draft import Draft, row
from patterns.compose.figures import fit, stand_in
from patterns.compose.plan import MIRROR, Discs, FitArea, Places, within
from patterns.compose.plants import Stem
from patterns.compose.room import BEARINGS, bearings
from patterns.compose.scrolls import Engraving, beads, curl, leading_to, lozenges, rope, tapered
from patterns.compose.scrollwork import TWIG, Scrollwork
from patterns.genes import Scale
from patterns.geometry.curves import normals, polar, spaced, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

_HALF, _HALF_OF_A_DISC = 492, 560
_TRUNK = 60
"""Half of the trunk's width, which a wide bay does not stretch."""
_POOL, _MOUND, _LOWEST_TIER, _BIRDS_TIER = 128, 36, 206, 214
"""The heights of a square tree's parts under its crown. The mound rises into the lowest tier."""
_SHALLOWEST = 118
"""The least depth of a pool that holds fish, in plan units."""
_TIER = 300
"""The usual height of the tiers that a tall tree gains."""
_ROOT_DEPTH = 190
_RINGED_SUN = 113
_BIRD, _BIRD_IF_CLOSE = 1.21, 1.02
"""A bird's scale. The close window would cut off too much of a large one's tail."""
_SOLES = 85.9
"""How far below its middle any bird's feet end, as it was drawn."""
_BELLY = (-173 - 26j, -150 - 30j, -134 - 50j, -118 - 90j, 98 - 90j, 124 - 56j, 150 - 44j, 173 - 28j)
_BIRDS_ROOM = Shape.polygon([-173 + 90j, *_BELLY, 173 + 90j])
"""What any bird keeps within, as it stands on a bough and faces the trunk on its left."""
_BOUGH = 19
"""The width of a bough where it is broadest."""

_ROOTS = (
    (28, (15 + 0.06j, 16 - 0.25j, 27 - 0.55j, 27 - 0.76j, 48 - 0.93j), 20, 1),
    (7, (13 - 0.22j, 11 - 0.5j, 11 - 0.72j, 5 - 0.93j), 0, 0),
    (28, (44 + 0.06j, 60 - 0.22j, 92 - 0.44j, 112 - 0.74j, 146 - 0.92j), 21, 1),
    (10, (56 - 0.18j, 66 - 0.42j, 86 - 0.68j, 92 - 0.84j, 106 - 0.95j), 0, 0),
    (22, (74 + 0.06j, 104 - 0.16j, 150 - 0.26j, 190 - 0.3j), 19, -1),
    (8, (98 - 0.14j, 118 - 0.33j, 146 - 0.46j, 176 - 0.62j, 196 - 0.88j), 0, 0),
)
"""Each root's width, its knots as shares of the pool's depth, and its curl's radius and sense."""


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
    _ground(draft, site)
    sun(draft, site.sun, within(site.places, (Transform.to(1j * (site.b - site.sun - 6)),)))
    perches = site.perches if stand_in(draft, "bird") else set()
    for tier in sorted(perches):
        _perch(draft, site, site.levels[tier])
    foliage = _FOLIAGE[draft.rules.tree]
    outline = Shape.box(0, -site.b, site.a - 2 * (len(site.places) > 1), site.b)
    work = Scrollwork(draft, outline, site.halves, foliage.gap)
    if draft.has("flower"):
        _Tree(work, site, draft.depth("guard") / 2).draw(perches)
    _fish(draft, site)
    _butterfly(draft, site)
    if draft.has("flower"):
        _grow(work, foliage, min(max(site.k, 0.8), 1.05))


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
    """Rules a band along the ground, and makes the pool under it the panel."""
    reach, bed = draft.a + draft.overrun + 30, -1j * (draft.b + draft.overrun + 30)
    xs = np.linspace(0, reach, int(reach / 4))
    ridge = xs + 1j * site.ground(xs)
    winding(draft, "guard", ridge, MIRROR)
    pool = Shape.polygon([*-ridge[:0:-1].conj(), *ridge, bed + reach, bed - reach])
    draft.panel(draft.rim().cut(pool))


def _fish(draft: Draft, site: _Site) -> None:
    """Places a fish beside the roots, or under them in a deep pool."""
    under_roots = site.earth - _ROOT_DEPTH * site.k
    if under_roots + site.b > 130 * site.k and not draft.round:
        water = Shape.box(4, -site.b, site.a, under_roots)
    else:
        water = Shape.box(214 * site.k, -site.b, site.a, site.earth)
    fit(draft, "fish", water, site.halves, 20 * draft.round, flip=True, sway=10)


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
    origins, prominence = np.array([first.at(middle)]), draft.prominences["bird"]
    area = FitArea(moves, origins, reach[None], 0, True, 0, scale, 0, prominence, "straight")
    draft.add("bird", area)
    draft.reserve(Shape.polygon(middle + 0.97 * scale * _BIRDS_ROOM.vertices), site.halves)
    # A sprig of filler would seem to drip from its beak, or to have fallen from its tail.
    spots = middle + scale * np.array(
        [-150 - 20j, -150 + 20j, 165 - 40j, 165, 165 + 40j, 160 + 75j]
    )
    draft.clearings += [Discs(half.apply(spots), np.full(6, 20 * scale)) for half in site.halves]


class _Tree:
    """Draws the limbs that every tree has, before anything grows on them."""

    def __init__(self, work: Scrollwork, site: _Site, bank: float) -> None:
        """`bank` is half the depth of the band along the ground."""
        self._work, self._site, self._bank = work, site, bank

    def draw(self, perches: set[int]) -> None:
        """Draws every limb. A bough takes each tier in which no bird stands."""
        self._roots()
        self._trunk_and_crown()
        self._lowest_bough()
        for tier, (low, high) in enumerate(pairwise(self._site.levels), start=1):
            if tier - 1 not in perches:
                self._bough(low, high, arching=tier in self._site.perches)

    def _roots(self) -> None:
        site, k = self._site, self._site.k
        top = site.earth + k * _MOUND - self._bank
        depth = min(top + site.b, _ROOT_DEPTH * k)
        for width, knots, radius, sense in _ROOTS:
            path = through(*(k * np.real(knots) + 1j * (top + depth * np.imag(knots))))
            if radius:
                centre = path[-1] + sense * k * radius * normals(path)[-1]
                path = np.r_[path[:-1], curl(centre, path[-1], sense)]
            wide = max(k * width, TWIG)
            widths = (0, wide), (0.25, max(0.45 * wide, 3.4)), (0.6, 3.6), (1, 3 + 1.5 * abs(sense))
            self._work.limb(tapered(path, *widths), trim=self._buried)

    def _trunk_and_crown(self) -> None:
        """Draws the heart of the trunk, and the strands beside it that part to make the crown."""
        site, k = self._site, self._site.k
        foot, lift = site.levels[-1], site.lift
        # It ends in a flower under the sun.
        top = 1j * min(foot + k * (70 + 0.5 * site.sky), site.b - 2 * site.sun - 106 * k)
        heart = spaced(np.array([self._on_ground(0), top]), 3)
        rise, fall = (heart - heart[0]).imag / k, (top - heart).imag / k
        widths = np.minimum(44 + 34 * np.exp(-rise / 42), 5 + 39 * (fall / 95) ** 0.6)
        self._work.axis(Stem(heart, k * widths / 2), lozenges, 0.8 * k)

        def strand(x: float, flare: float, until: float) -> list[complex]:
            base = self._on_ground(0).imag
            ups = [36, 80, 140, *np.arange(220, (foot - base) / k + until - 40, 70).tolist()]
            knots = [complex(k * (x + flare * np.exp(-up / 42)), base + k * up) for up in ups]
            return [self._on_ground(x + 1.2 * flare) - 4j * k, *knots]

        out = 0.08 * site.sky
        inner = (
            32 - 70j,
            40 + 10j,
            74 + 88j,
            128 + out + 1j * (160 + lift / 2),
            165 + out + 1j * (245 + lift),
        )
        knots = [*strand(32.5, 22, -70), *(site.at(each, foot) for each in inner)]
        self._limb(
            knots, site.at(250 + out + 1j * (336 + lift), foot), polar(76 * k, 172), -1, 16, rope
        )
        outer = (53 - 70j, 72 - 8j, 124 + 42j, 200 + 54j, 290 + 30j)
        knots = [*strand(52.5, 40, -70), *(site.at(each, foot) for each in outer)]
        centre = site.at(_HALF + 100j, foot) - 102 * k
        self._limb(knots, centre, polar(78 * k, -88), 1, 18, beads)

    def _lowest_bough(self) -> None:
        """Draws the outermost strand, which leaves the trunk first."""
        site, k = self._site, self._site.k
        height = (site.levels[0] - site.earth) / k
        waist = site.at(82, site.earth + k * (0.5 * height + 14))
        knots = [self._on_ground(190) - 9j * k, self._on_ground(122) + 18j * k, waist]
        self._arch(knots, site.earth, site.levels[0])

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
        rooted = knots[0].imag < self._on_ground(0).imag
        widths = [(0, width if rooted else 0.3 * width), (0.06, width), (1 - coiling - 0.12, width)]
        widths += [(1 - 0.7 * coiling, max(0.48 * width, TWIG)), (1, TWIG + 0.6)]
        beyond = 1.3 * _TRUNK * self._site.k
        self._work.limb(tapered(path, *widths), engraving, self._standing, beyond)

    def _standing(self, points: Complexes) -> Complexes:
        """Returns the points, with those below the top of the ground's band raised onto it."""
        least = self._site.ground(points.real) + self._bank
        return np.asarray(points.real + 1j * np.maximum(points.imag, least))

    def _buried(self, points: Complexes) -> Complexes:
        """Returns the points, with those above the bottom of that band lowered onto it."""
        most = self._site.ground(points.real) - self._bank
        return np.asarray(points.real + 1j * np.minimum(points.imag, most))

    def _on_ground(self, x: float) -> complex:
        site = self._site
        level = site.ground(np.array([site.k * x + site.places[0].e]))[0]
        return complex(site.k * x, level + self._bank)


def _grow(work: Scrollwork, foliage: _Foliage, size: float) -> None:
    work.branch([size * radius for radius in foliage.flowers], flowering=True)
    work.bear("leaf", [0.95 * size], 70)
    work.branch(foliage.tendrils, flowering=False)
    work.leaf([round(size * length) for length in foliage.leaves])
    work.branch(foliage.last_tendrils, flowering=False)
    work.leaf(foliage.last_leaves)
    work.finish()

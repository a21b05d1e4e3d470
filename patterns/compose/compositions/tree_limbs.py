"""The great tree's trunk and limbs, and the pool between its roots. Lengths are `tree_site`'s."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from patterns.compose.compositions.tree_site import HALF, LOWEST_TIER, TRUNK, Site
from patterns.compose.draft import BETWEEN, Draft
from patterns.compose.plan import MIRROR, Lines
from patterns.compose.plants import Stem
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
from patterns.geometry.curves import normals, polar, spaced, strip, through
from patterns.geometry.placed import Placement
from patterns.geometry.shape import Complexes, Shape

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


class Limbs:
    """Draws the limbs that every tree has, before anything grows on them."""

    def __init__(self, draft: Draft, work: Scrollwork, site: Site) -> None:
        self._draft, self._work, self._site = draft, work, site
        self._rim = draft.rim(BETWEEN)
        if len(site.places) > 1:
            self._rim = self._rim._replace(a=site.a + BETWEEN)
        k, depth = site.k, site.earth + site.b
        self._flare = min(site.levels[0] - site.earth, 1.3 * k * LOWEST_TIER)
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
        centre = site.at(HALF + 100j, foot) - 102 * k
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
        centre = complex(site.at(HALF, 0).real - radius - 26 * k, (low + high) / 2)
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
            [140.5 + 12.4j, 102.5 + 0.3j, 82.6 + 0.05j, 58, 25 + 0.1j]
        )
        centre = complex(site.at(HALF, 0).real - radius - 24 * k, top - radius - 12 * k)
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
        self._work.limb(stem, engraving, self._cut_off, 1.3 * TRUNK * self._site.k)

    def _cut_off(self, points: Complexes) -> Complexes:
        """Returns points on the cloth, with those outside the first tree's rim moved onto it."""
        middle = self._site.places[0].origin
        pressed = self._rim.pressed(points - middle)
        return np.where(pressed == points - middle, points, pressed + middle)

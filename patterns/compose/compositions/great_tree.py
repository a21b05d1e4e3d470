"""The tree of life on a dialled cloth: a trunk that rises from a mound, and parts into limbs.

Birds perch on its boughs, fish swim by its foot, and the sun crowns it. Only its right half is
drawn: `tree_site` measures its bay, and `tree_limbs` draws its wood.
"""

from typing import NamedTuple

import numpy as np

from patterns.compose.bands import sun, winding
from patterns.compose.compositions.tree_limbs import Limbs
from patterns.compose.compositions.tree_site import Site, tree_site
from patterns.compose.density import TreeHabit
from patterns.compose.draft import Draft
from patterns.compose.figures import fit, stand_in
from patterns.compose.perches import perch
from patterns.compose.plan import MIRROR, Discs, within
from patterns.compose.scrollwork import Scrollwork
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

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


def great_tree(draft: Draft) -> None:
    """Fills the field with the tree, or a wide one with a row of them."""
    draft.symmetries = MIRROR
    site = tree_site(draft)
    if not draft.has("flower"):
        _ground(draft, site)
    sun(draft, site.sun, within(site.places, (Transform.to(1j * (site.b - site.sun - 6)),)))
    perches = site.perches if stand_in(draft, "bird") else set()
    for tier in sorted(perches):
        perch(draft, complex(site.perch, site.levels[tier]), site.k * site.bird, site.halves)
    foliage = _FOLIAGE[draft.rules.tree]
    outline = Shape.box(0, site.earth, site.a - 2 * (len(site.places) > 1), site.b)
    work = Scrollwork(draft, outline, site.halves, foliage.gap)
    if draft.has("flower"):
        Limbs(draft, work, site).draw(perches)
    _fish(draft, site)
    _butterfly(draft, site)
    if draft.has("flower"):
        _grow(work, foliage, min(max(site.k, 0.8), 1.05))
        _weed_out(draft, site)


def _ground(draft: Draft, site: Site) -> None:
    """Rules a band along the ground, where no tree stands, over a pool that is the panel."""
    reach, bed = draft.a + draft.overrun + 30, -1j * (draft.b + draft.overrun + 30)
    xs = np.linspace(0, reach, int(reach / 4))
    ridge = xs + 1j * site.ground(xs)
    winding(draft, "guard", ridge, MIRROR)
    pool = Shape.polygon([*-ridge[:0:-1].conj(), *ridge, bed + reach, bed - reach])
    draft.panel(draft.rim().cut(pool))


def _fish(draft: Draft, site: Site) -> None:
    """Places a fish in the pool, beside the foot of the tree."""
    water = Shape.box(226 * site.k, -site.b, site.a, site.earth)
    fit(draft, "fish", water, site.halves, 20 * draft.round, flip=True, sway=10)


def _weed_out(draft: Draft, site: Site) -> None:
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


def _butterfly(draft: Draft, site: Site) -> None:
    """Places a butterfly in the shoulder of the crown, flying towards the sun."""
    if draft.round:
        room = Shape.disc(78 * site.k, site.k * (386 + 306j))
    else:
        side = site.k * (176 + 0.3 * site.sky)
        room = Shape.box(site.a - side, site.b - side, site.a, site.b)
    fit(draft, "butterfly", room, site.halves, 45, sway=5)


def _grow(work: Scrollwork, foliage: _Foliage, size: float) -> None:
    work.branch([size * radius for radius in foliage.flowers], flowering=True)
    work.bear("leaf", [0.95 * size], 70)
    work.branch(foliage.tendrils, flowering=False)
    work.leaf([round(size * length) for length in foliage.leaves])
    work.branch(foliage.last_tendrils, flowering=False)
    work.leaf(foliage.last_leaves)
    work.finish()

"""The open emblem: one great figure in a ring of rays, with a pearl or a spray in each corner."""

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, MIRROR, Growth, Lines, Places, PlantPart, Ring, within
from patterns.genes import Density
from patterns.geometry.curves import strip, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape
from patterns.library import DRAGON, FIERCE, built_in_motif, variant_of

_LONGEST = 1.25
"""The proportions beyond which a ring would leave the cloth's ends bare."""
_CURLED_RADIUS = 120
_DEPTH = 172
"""How far a corner's ornament reaches along the diagonal, which is its y axis."""
_STALK = 14j, 30j, 50j
_RUNNER = 16j, 12 + 36j, 40 + 51j, 66 + 78j, 86 + 110j, 112 + 127j, 134 + 152j
_SPRAY: dict[PlantPart, Places] = {
    "head": (Transform.to(48j, scale=0.98),),
    "leaf": within(MIRROR, (Transform.to(66 + 79j, -8, True, 0.92),)),
    "bud": within(MIRROR, (Transform.to(133 + 151j, -45, scale=0.8),)),
}
"""Where each part of the flower grows, on the stalk and on a runner along each side."""


def is_a_kerchief(draft: Draft) -> bool:
    """Whether the cloth is open, and nearly square or round."""
    is_compact = max(draft.a, draft.b) < _LONGEST * draft.short
    return draft.brief.density is Density.OPEN and is_compact and not draft.small


def kerchief(draft: Draft) -> None:
    radius = draft.short - 6
    inner = _rays(draft, radius)
    # The dragon's outline is all thin tips, which need less air than a wing or a petal.
    room = Shape.disc(inner + (24 if draft.brief.fierce else 8))
    # At this size it fits in the middle, and does not slide towards the ring to grow.
    largest = 0.965 * inner / _CURLED_RADIUS if draft.brief.fierce else 5
    fit(draft, "butterfly", room, axis=0, largest=largest, pose="curled")
    if not draft.round:
        draft.may_tint = False  # Pale corners suit it better than a valance that the ring cuts.
        (_pearls if draft.brief.fierce else _sprays)(draft, _corners(draft, radius + 6))


def _rays(draft: Draft, radius: float) -> float:
    """Rules the sun's rays, from `radius` in. Returns the radius that is left."""
    if not draft.has("halo"):
        return radius
    # Flames need more depth than rays do.
    gauge = max(1, radius / (310 if draft.brief.fierce else 440))
    outer = round(radius / gauge)
    inner = outer - round(draft.depth("halo"))
    draft.add("halo", Ring((Transform.to(scale=gauge),), inner, outer, False, in_field=True))
    return gauge * inner


def _corners(draft: Draft, clear: float) -> Places:
    """Returns a place in each corner, for an ornament that stops at a circle of radius `clear`."""
    corner = complex(draft.a, draft.b) - 2 * (1 + 1j)
    scale = min(abs(corner) - clear, 0.42 * draft.short) / _DEPTH
    return within(within(HALF_TURN, MIRROR), (Transform.to(corner, 135, scale=scale),))


def _pearls(draft: Draft, corners: Places) -> None:
    """Draws the dragon's pearl in each corner, with its fire sweeping along both sides."""
    pearl = variant_of(built_in_motif(DRAGON), FIERCE).head
    if pearl and draft.has("halo"):
        blaze = Lines(corners, pearl.shape, pearl.silhouette, wash=pearl.wash, always_washed=True)
        draft.add("halo", blaze)


def _sprays(draft: Draft, corners: Places) -> None:
    """Grows a flower from each corner, with a leaf and a bud along each side."""
    for knots, places in ((_STALK, corners), (_RUNNER, within(corners, MIRROR))):
        path = through(*knots)
        halves = np.linspace(3, 2, len(path))
        wax, outline = (strip(path, -halves - air, halves + air) for air in (0, 4))
        draft.add("flower", Lines(places, wax, outline))
    for part, places in _SPRAY.items():
        draft.add("flower", Growth(within(corners, places), part, draft.prominences["flower"]))

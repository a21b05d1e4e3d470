"""The open emblem: one great figure in a ring of rays, with a pearl or a spray in each corner."""

from collections.abc import Callable
from typing import NamedTuple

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


class _Setting(NamedTuple):
    """What stands round the figure, and how closely."""

    ring: float
    """The radius from which the rays are enlarged."""
    into_ring: float
    """How far the figure's room goes past the ring's inner edge."""
    fills: float
    """The most that a curled figure takes of the ring's radius."""
    in_corners: Callable[[Draft, Places], None]


def is_a_kerchief(draft: Draft) -> bool:
    """Whether the cloth is open, and nearly square or round."""
    is_compact = max(draft.a, draft.b) < _LONGEST * draft.short
    return draft.brief.density is Density.OPEN and is_compact and not draft.small


def kerchief(draft: Draft) -> None:
    setting, radius = _FIERCE if draft.brief.fierce else _FLOWERY, draft.short - 6
    inner = _rays(draft, radius, setting.ring)
    room, largest = Shape.disc(inner + setting.into_ring), setting.fills * inner / _CURLED_RADIUS
    fit(draft, "butterfly", room, axis=0, largest=largest, pose="curled")
    if not draft.round:
        draft.may_tint = False  # Pale corners suit it better than a valance that the ring cuts.
        setting.in_corners(draft, _corners(draft, radius + 6))


def _rays(draft: Draft, radius: float, drawn_for: float) -> float:
    """Rules the sun's rays, from `radius` in. Returns the radius that is left."""
    if not draft.has("halo"):
        return radius
    gauge = max(1, radius / drawn_for)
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
    pearl = variant_of(built_in_motif(DRAGON), FIERCE).attribute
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


_FLOWERY = _Setting(440, 8, np.inf, _sprays)
_FIERCE = _Setting(310, 24, 0.965, _pearls)
"""Flames are deeper than rays, and the dragon's thin tips need less air than a wing or a petal.

At this size it fits in the middle, and does not slide towards the ring to grow.
"""

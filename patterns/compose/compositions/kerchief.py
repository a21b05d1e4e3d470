"""The open emblem: one great figure in a ring of rays, and flames in each corner."""

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, MIRROR, Lines, Ring, within
from patterns.genes import Density
from patterns.geometry.curves import strip, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_LONGEST = 1.25
"""The proportions beyond which a ring would leave the cloth's ends bare."""
_TONGUES = (
    (124 + 124j, 112 + 96j, 104 + 76j, 80 + 54j),
    (80 + 54j, 116 + 66j, 150 + 56j, 184 + 68j),
    (184 + 68j, 168 + 44j, 146 + 36j, 126 + 24j),
    (126 + 24j, 172 + 32j, 216 + 20j, 262 + 27j),
    (262 + 27j, 232 + 7j, 180 + 4j, 120 + 0j),
)
"""The edge of one half of a corner's flame, from its tip on the diagonal round to the frame."""
_STREAKS = (
    (30 + 18j, 66 + 30j, 110 + 48j, 156 + 47j),
    (44 + 9j, 100 + 13j, 160 + 17j, 214 + 13j),
    (40 + 33j, 64 + 52j, 84 + 73j, 102 + 95j),
)
_DEPTH = 176
"""How far along the diagonal that flame reaches."""


def is_a_kerchief(draft: Draft) -> bool:
    """Whether the cloth is open, and nearly square or round."""
    is_compact = max(draft.a, draft.b) < _LONGEST * draft.short
    return draft.brief.density is Density.OPEN and is_compact and not draft.small


def kerchief(draft: Draft) -> None:
    radius = draft.short - 6
    inner = _rays(draft, radius)
    fit(draft, "butterfly", Shape.disc(inner + 8), axis=0, largest=4.5, pose="curled")
    if not draft.round:
        _corners(draft, radius + 14)


def _rays(draft: Draft, radius: float) -> float:
    """Rules the sun's rays, from `radius` in. Returns the radius that is left."""
    if not draft.has("halo"):
        return radius
    gauge = max(1, radius / 440)
    outer = round(radius / gauge)
    inner = outer - round(draft.depth("halo"))
    draft.add("halo", Ring((Transform.to(scale=gauge),), inner, outer, False, in_field=True))
    return gauge * inner


def _corners(draft: Draft, clear: float) -> None:
    """Draws a flame that licks from each corner as far as a circle of radius `clear`."""
    corner = complex(draft.a, draft.b) - 8 * (1 + 1j)
    scale = min(abs(corner) - clear, 0.42 * draft.short) / _DEPTH
    half = np.concatenate([through(*knots)[:-1] for knots in _TONGUES])
    outline = Shape.polygon([*half, 0, *(1j * half.conj())[:0:-1]])
    cuts = []
    for knots in _STREAKS:
        path = through(*knots)
        widths = 0.5 + 3.6 * np.sin(np.linspace(0, np.pi, len(path)))
        cuts += [strip(each, -widths, widths).hole for each in (path, 1j * path.conj())]
    if draft.has("halo"):
        places = within(within(HALF_TURN, MIRROR), (Transform.to(corner, 180, scale=scale),))
        draft.add("halo", Lines(places, Shape.joined([outline, *cuts]), outline))

"""The open emblem: one great figure in a ring of rays, and flames in each corner."""

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, MIRROR, Lines, Ring, within
from patterns.genes import Density
from patterns.geometry.curves import polar, round_about, sector, strip
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_LONGEST = 1.25
"""The proportions beyond which a ring would leave the cloth's ends bare."""
_FLAMES = 3
"""How many there are on each side of a corner's middle one."""
_SHARES = np.linspace(0, 1, 48)
_WAVER = np.sin(3.4 * np.pi * _SHARES**1.4) * _SHARES**0.5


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
    """Draws flames that spread from each corner as far as a circle of radius `clear`."""
    corner = complex(draft.a, draft.b) - 8 * (1 + 1j)
    heart = 0.36 * (abs(corner) - clear)
    outlines = [Shape.polygon([0, *round_about(0, 0.3 * heart, 0, 90)])]
    outlines += [sector(share * heart, share * heart + 4, 0, 90) for share in (0.46, 0.72)]
    slits = []
    for rank in range(-_FLAMES, _FLAMES + 1):
        way = polar(1, 45 + 90 * rank / (2 * _FLAMES + 1))
        ahead = (corner * way.conjugate()).real
        # Where its course would enter the circle, if it does.
        reach = ahead - max(0, ahead**2 - abs(corner) ** 2 + clear**2) ** 0.5
        start = 0.9 * heart
        far = start + (min(reach, 0.76 * draft.short) - start) * _SHARES
        path = way * (far + 0.1j * heart * np.sign(rank) * _WAVER)
        halves = 1 + 0.094 * (far - 22) * (1 - _SHARES**1.7) ** 1.9
        outlines.append(strip(path, -halves, halves))
        slit = 0.25 * halves.max() * np.sin(np.linspace(0.2, np.pi - 0.2, 24))
        slits.append(strip(path[4:28], -slit, slit).hole)
    if draft.has("halo"):
        places = within(within(HALF_TURN, MIRROR), (Transform.to(corner, 180),))
        draft.add("halo", Lines(places, Shape.joined(outlines + slits), Shape.joined(outlines)))

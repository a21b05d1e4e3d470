"""The open emblem: one great figure in a ring of rays, and a quarter of a sun in each corner."""

import numpy as np

from patterns.compose.draft import BETWEEN, Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, MIRROR, Lines, Ring, within
from patterns.genes import Density
from patterns.geometry.curves import polar, round_about, sector, strip
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_LONGEST = 1.25
"""The proportions beyond which a ring would leave the cloth's ends bare."""
_RAYS = 9
_SHARES = np.linspace(0, 1, 40)


def is_a_kerchief(draft: Draft) -> bool:
    """Whether the cloth is open, and nearly square or round."""
    is_compact = max(draft.a, draft.b) < _LONGEST * draft.short
    return draft.brief.density is Density.OPEN and is_compact and not draft.small


def kerchief(draft: Draft) -> None:
    radius = draft.short - 6
    inner = _rings(draft, radius)
    fit(draft, "butterfly", Shape.disc(inner + 15), axis=0, largest=4.5, pose="curled")
    if not draft.round:
        _corners(draft, radius + 14)


def _rings(draft: Draft, radius: float) -> float:
    """Rules the sun's rays and its band, from `radius` in. Returns the radius that is left."""
    gauge = max(1, radius / 420)
    places, outer = (Transform.to(scale=gauge),), round(radius / gauge)
    for name in filter(draft.has, ("halo", "ring")):
        inner, rayed = outer - round(draft.depth(name)), name == "halo"
        draft.add(name, Ring(places, inner, outer, not rayed, in_field=rayed))
        if not rayed:
            draft.band(Shape.annulus(inner - 4, outer + 5), places)
        outer = inner - BETWEEN
    return gauge * outer


def _corners(draft: Draft, clear: float) -> None:
    """Draws flames that spread from each corner as far as a circle of radius `clear`."""
    corner = complex(draft.a, draft.b) - 6 * (1 + 1j)
    heart = 0.42 * (abs(corner) - clear)
    shapes = [
        Shape.polygon([0, *round_about(0, 0.46 * heart, 0, 90)]),
        sector(0.82 * heart, 0.82 * heart + 4.5, 0, 90),
        *(Shape.disc(0.085 * heart, polar(0.64 * heart, turn)) for turn in np.linspace(11, 79, 5)),
    ]
    for index in range(_RAYS):
        way = polar(1, 90 * (index + 0.5) / _RAYS)
        ahead = (corner * way.conjugate()).real
        # Where its course would enter the circle, if it does.
        reach = ahead - max(0, ahead**2 - abs(corner) ** 2 + clear**2) ** 0.5
        shapes.append(_flame(way, heart, min(reach, 0.7 * draft.short), index - _RAYS // 2))
    wax = Shape.joined(shapes)
    outline = Shape.joined([shapes[1], *shapes[-_RAYS:]])
    quarter = Transform.to(corner, 180)
    if draft.has("halo"):
        draft.add("halo", Lines(within(within(HALF_TURN, MIRROR), (quarter,)), wax, outline))


def _flame(way: complex, start: float, stop: float, rank: int) -> Shape:
    """Returns a ray that tapers to a point. Those of odd `rank` waver, away from the middle one."""
    sway = 0.075 * start * np.sign(rank) * (rank % 2) * np.sin(3 * np.pi * _SHARES) * _SHARES**0.5
    path = way * (start + (stop - start) * _SHARES + 1j * sway)
    swell = (1 + 3.4 * _SHARES) * (1 - _SHARES) ** 1.15
    halves = 1 + (0.5 * np.pi * start / _RAYS / 2 - 2.6) * swell
    return strip(path, -halves, halves)

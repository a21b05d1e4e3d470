"""The open emblem: one great figure in a ring of rays, and flames in each corner."""

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, MIRROR, Lines, Ring, within
from patterns.genes import Density
from patterns.geometry.curves import through
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape

_LONGEST = 1.25
"""The proportions beyond which a ring would leave the cloth's ends bare."""
_TONGUES = (
    (0j, 2 + 6j, 9 + 11j, 16 + 15j, 20 + 23j),
    (20 + 23j, 21 + 15j, 18 + 8j),
    (18 + 8j, 27 + 11j, 37 + 11j, 47 + 18j),
    (47 + 18j, 43 + 9j, 36 + 4j),
    (36 + 4j, 46 + 4j, 57 + 8j, 69 + 8j, 75 + 10j),
    (75 + 10j, 68 + 4.5j, 59 + 2.5j, 53 - 0.5j),
    (53 - 0.5j, 66 - 1j, 78 + 1.5j, 90 - 2j, 103 - 1j),
    (103 - 1j, 90 - 4.5j, 78 - 3j, 64 - 6j, 50 - 5j, 41 - 3.5j),
    (41 - 3.5j, 46 - 7j, 54 - 9j),
    (54 - 9j, 42 - 9.5j, 29 - 6j, 15 - 8.5j, 4 - 6j, 0j),
)
"""The edge of a flame that is 100 long, from each tip or notch to the next."""
_HEART = (
    (4.5 + 0j, 7 + 4.5j, 12 + 7j, 16 + 11j),
    (16 + 11j, 14.5 + 6j, 13 + 3j),
    (13 + 3j, 24 + 5.5j, 31 + 6.5j, 38 + 8j),
    (38 + 8j, 31 + 3.5j, 25 + 1j),
    (25 + 1j, 36 + 0.8j, 46 + 0.4j, 54 - 2.8j),
    (54 - 2.8j, 42 - 1j, 29 - 2.6j, 15 - 4.8j, 7 - 3.6j, 4.5 + 0j),
)
"""The same for the dark flame inside it."""
_BLAZE = (
    Transform.to(56 + 23j, 0, scale=2.3),
    Transform.to(23 + 56j, -90, True, 2.3),
)
"""The flames of a corner, one along each side."""
_PEARL = 26 + 26j
_DEPTH = 176
"""How far along the diagonal they reach."""


def is_a_kerchief(draft: Draft) -> bool:
    """Whether the cloth is open, and nearly square or round."""
    is_compact = max(draft.a, draft.b) < _LONGEST * draft.short
    return draft.brief.density is Density.OPEN and is_compact and not draft.small


def kerchief(draft: Draft) -> None:
    radius = draft.short - 6
    inner = _rays(draft, radius)
    fit(draft, "butterfly", Shape.disc(inner + 8), axis=0, largest=5, pose="curled")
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
    """Draws flames that lick from each corner as far as a circle of radius `clear`."""
    corner = complex(draft.a, draft.b) - 8 * (1 + 1j)
    scale = min(abs(corner) - clear, 0.42 * draft.short) / _DEPTH
    edge, heart = (
        Shape.polygon(np.concatenate([through(*knots)[:-1] for knots in tongues]))
        for tongues in (_TONGUES, _HEART)
    )
    flame = Shape.joined([edge, heart.hole])
    pearl = Shape.joined(
        [Shape.disc(22, _PEARL), Shape.disc(17, _PEARL).hole, Shape.disc(9, _PEARL)]
    )
    wax, outline = (
        Shape.joined([Placement(shape, place).on_cloth for place in _BLAZE] + [root])
        for shape, root in ((flame, pearl), (edge, Shape.disc(22, _PEARL)))
    )
    if draft.has("halo"):
        places = within(within(HALF_TURN, MIRROR), (Transform.to(corner, 180, scale=scale),))
        draft.add("halo", Lines(places, wax, outline))

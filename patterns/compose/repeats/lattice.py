"""Yardage: suns and roundels in a lattice, with the creatures wheeling between them.

The figures' places come from packing their slots as evenly as the tile allows, which leaves
over 5 units between any two.
"""

from collections.abc import Sequence
from math import tau

import numpy as np

from patterns.compose.bands import SUN, sun
from patterns.compose.draft import Draft
from patterns.compose.figures import on_diagonals, put
from patterns.compose.plan import RAIL, Lines, Places, Ring, Spots, around, within
from patterns.placed import Transform
from patterns.shape import Shape

_SHIFT = -195 + 195j
"""Moves the pattern so that the tile's edges pass between the medallions, where a printer's join
shows least."""


def lattice(draft: Draft) -> None:
    _wheeling(
        draft,
        suns=[0],
        roundel=502.5 + 502.5j,
        sun_angle=39,
        butterfly=Transform.to(-21.7 - 404.7j, -15.5),
        # Birds circle the sun, and fish the roundel.
        birds=around(4, Transform.to(-176.3 + 220.3j, 36.5)),
        fish=around(4, Transform.to(471.1 + 216.8j, -12)),
    )


def half_drop(draft: Draft) -> None:
    _wheeling(
        draft,
        suns=[0, 605 + 605j],
        roundel=605,
        sun_angle=20.9,
        butterfly=Transform.to(-303 - 14j, -36.4),
        # Pairs tumble back to back, birds along the weft and fish along the warp.
        birds=around(2, Transform.to(342 + 214j, 3.1)),
        fish=around(2, Transform.to(-214 + 342j, 93.1)),
    )


def _wheeling(
    draft: Draft,
    suns: Sequence[complex],
    roundel: complex,
    *,
    sun_angle: float,
    butterfly: Transform,
    birds: Places,
    fish: Places,
) -> None:
    """`roundel` and the figures are given for a sun at the origin."""
    middles = tuple(Transform.to(at + _SHIFT) for at in suns)
    turned = within(middles, (Transform.to(angle=sun_angle),))
    # The pattern has as many turns of symmetry as it has birds round a sun.
    draft.symmetries = within(middles, around(len(birds), Transform.to(-_SHIFT)))
    draft.panel(draft.field)
    sun(draft, SUN, turned)
    _roundel(draft, within(middles, (Transform.to(roundel),)))
    put(draft, "flower", within(turned, on_diagonals(182)))
    put(draft, "bird", within(middles, birds))
    put(draft, "fish", within(middles, fish))
    put(draft, "butterfly", within(middles, around(4, butterfly)))


def _roundel(draft: Draft, places: Places) -> None:
    """The scarf's borders, bent round its corner block: a square in a circle, like a coin."""
    on_point = within(places, (Transform.to(angle=45),))
    if draft.has("block"):
        draft.add("block", Spots(on_point, setting=Shape.disc(48)))
    draft.add("block", Lines(on_point, _coin()))
    reached = 50
    for name, gap, combed in (("guard", 11, True), ("border", 5, False), ("edging", 12, True)):
        if not draft.has(name):
            continue
        inner, last = reached + gap, name == "edging"
        draft.add(name, Ring(places, inner, inner + draft.depth(name), not last, in_field=last))
        if combed:
            draft.add(name, Lines(places, _comb(reached, inner)))
        reached = inner if last else inner + round(draft.depth(name))
    draft.band(Shape.disc(reached + 4 * (not draft.has("edging"))), places)


def _coin() -> Shape:
    sides = np.exp(1j * tau * np.arange(4) / 4)
    beads = [
        (3.6, 41.5),
        (2.7, 40.5 + 10j),
        (2.7, 40.5 - 10j),
        (1.8, 39.5 + 18j),
        (1.8, 39.5 - 18j),
    ]
    holes = [Shape.disc(radius, centre * side) for radius, centre in beads for side in sides]
    half = 34 - RAIL / 2
    return Shape.joined([Shape.disc(51), Shape.box(-half, -half, half, half), *holes])


def _comb(inner: float, outer: float) -> Shape:
    """Fine rungs between two rails, as on a bronze drum."""
    count = 4 * round(tau * inner / 4.6 / 4)
    rung = np.array([inner - 1.4j, outer - 1.4j, outer + 1.4j, inner + 1.4j])
    turns = np.exp(1j * tau * np.arange(count) / count)
    return Shape.from_complex(turns[:, None] * rung, (len(rung),) * count)

"""Yardage: suns and roundels in a lattice, with the creatures wheeling between them.

The figures' places come from packing their slots as evenly as the tile allows, which leaves
over 5 units between any two.
"""

from collections.abc import Sequence
from math import tau

import numpy as np

from patterns.language import Bilingual
from patterns.layouts.plan import RAIL, Layout, Ring, Spots, Stand, around, medallion, on_diagonals
from patterns.placed import Transform
from patterns.shape import Shape

_SHIFT = -195 + 195j
"""Moves the pattern so that the tile's edges pass between the medallions, where a printer's join
shows least."""


def _lattice(
    title: Bilingual,
    side: float,
    suns: Sequence[complex],
    roundel: complex,
    *,
    sun_angle: float,
    butterfly: Transform,
    birds: Sequence[Transform],
    fish: Sequence[Transform],
) -> Layout:
    """`roundel` and the figures are given for a sun at the origin."""

    def by_each_sun(*places: Transform) -> tuple[Transform, ...]:
        return tuple(place.then(Transform.to(at + _SHIFT)) for at in suns for place in places)

    sun = Transform.to(angle=sun_angle)
    return Layout(
        title,
        width=side,
        height=side,
        stands={
            **medallion(by_each_sun(sun)),
            **_roundel(by_each_sun(Transform.to(roundel))),
            "flower": Spots(by_each_sun(*(place.then(sun) for place in on_diagonals(182)))),
            "bird": Spots(by_each_sun(*birds)),
            "fish": Spots(by_each_sun(*fish)),
            "butterfly": Spots(by_each_sun(*around(4, butterfly))),
        },
        field=Shape.box(-side, -side, side, side),
        # The pattern has as many turns of symmetry as it has birds round a sun.
        symmetries=by_each_sun(*around(len(birds), Transform.to(-_SHIFT))),
        wraps_x=True,
        wraps_y=True,
    )


def _roundel(places: tuple[Transform, ...]) -> dict[str, Stand]:
    """The scarf's borders, bent round its corner block: a square in a circle, like a coin."""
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
    coin = Shape.joined([Shape.disc(51), Shape.box(-half, -half, half, half), *holes])
    on_point = tuple(Transform.to(angle=45).then(place) for place in places)
    return {
        "block": Spots(on_point, setting=Shape.disc(48), trim=coin),
        "guard": Ring(places, 61, 85, trim=_comb(50, 61)),
        "border": Ring(places, 90, 158),
        "edging": Ring(places, 170, 195, trim=_comb(158, 170), in_field=True),
    }


def _comb(inner: float, outer: float) -> Shape:
    """Fine rungs between two rails, as on a bronze drum."""
    count = 4 * round(tau * inner / 4.6 / 4)
    rung = np.array([inner - 1.4j, outer - 1.4j, outer + 1.4j, inner + 1.4j])
    turns = np.exp(1j * tau * np.arange(count) / count)
    return Shape.from_complex(turns[:, None] * rung, (len(rung),) * count)


REPEAT = _lattice(
    Bilingual("Repeat", "四方连续"),
    side=1005,
    suns=[0],
    roundel=502.5 + 502.5j,
    sun_angle=39,
    butterfly=Transform.to(-21.7 - 404.7j, -15.5),
    # Birds circle the sun, and fish the roundel.
    birds=around(4, Transform.to(-176.3 + 220.3j, 36.5)),
    fish=around(4, Transform.to(471.1 + 216.8j, -12)),
)

HALF_DROP = _lattice(
    Bilingual("Half-drop repeat", "跳接四方连续"),
    side=1210,
    suns=[0, 605 + 605j],
    roundel=605,
    sun_angle=20.9,
    butterfly=Transform.to(-303 - 14j, -36.4),
    # Pairs tumble back to back, birds along the weft and fish along the warp.
    birds=around(2, Transform.to(342 + 214j, 3.1)),
    fish=around(2, Transform.to(-214 + 342j, 93.1)),
)

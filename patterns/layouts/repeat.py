"""Yardage: suns and roundels in a lattice, with the creatures wheeling between them.

The figures' places come from packing their slots as evenly as the tile allows, which leaves about
15 units between any two.
"""

from collections.abc import Sequence
from math import tau

import numpy as np

from patterns.layouts.plan import RAIL, Layout, Ring, Spots, Stand, around, medallion, on_diagonals
from patterns.modules import Wording
from patterns.placed import Transform
from patterns.shape import Shape


def _lattice(
    title: Wording,
    side: float,
    suns: Sequence[complex],
    roundel: complex,
    *,
    sun_angle: float,
    butterfly: Transform,
    bird: Transform,
) -> Layout:
    """`roundel` and the figures are given once, about a sun at the origin."""

    def by_each_sun(*places: Transform) -> tuple[Transform, ...]:
        return tuple(place.then(Transform.to(at)) for at in suns for place in places)

    sun = Transform.to(angle=sun_angle)
    fish = bird.then(Transform.to(angle=90))
    return Layout(
        title,
        width=side,
        height=side,
        stands={
            **medallion(by_each_sun(sun)),
            **_roundel(by_each_sun(Transform.to(roundel))),
            "flower": Spots(by_each_sun(*(place.then(sun) for place in on_diagonals(182)))),
            "bird": Spots(by_each_sun(*around(2, bird))),
            "fish": Spots(by_each_sun(*around(2, fish))),
            "butterfly": Spots(by_each_sun(*around(4, butterfly))),
        },
        field=Shape.box(-side, -side, side, side),
        symmetries=by_each_sun(*around(2, Transform())),
        wraps_x=True,
        wraps_y=True,
    )


def _roundel(places: tuple[Transform, ...]) -> dict[str, Stand]:
    """The scarf's borders, bent round its corner block: a square in a circle, like a coin."""
    inside, outside = 34 - RAIL / 2, 34 + RAIL / 2
    box = [Shape.box(-half, -half, half, half) for half in (inside, outside)]
    sides = np.exp(1j * tau * np.arange(4) / 4)
    beads = [(2.9, 42), (2.2, 41 + 9j), (2.2, 41 - 9j), (1.7, 40 + 16.5j), (1.7, 40 - 16.5j)]
    dots = [Shape.disc(radius, centre * side) for radius, centre in beads for side in sides]
    on_point = tuple(Transform.to(angle=45).then(place) for place in places)
    trim = Shape.joined([*box, *dots, Shape.disc(50 - RAIL / 2), Shape.disc(50 + RAIL / 2)])
    return {
        "block": Spots(on_point, panel=Shape.disc(48), trim=trim),
        "guard": Ring(places, 61, 85, trim=_comb(50, 61)),
        "border": Ring(places, 90, 158),
        "edging": Ring(places, 170, 195, trim=_comb(158, 170), in_field=True),
    }


def _comb(inner: float, outer: float) -> Shape:
    """Fine rungs between two rails, as on a bronze drum."""
    count = 4 * round(tau * inner / 4.3 / 4)
    rung = np.array([inner - 0.9j, outer - 0.9j, outer + 0.9j, inner + 0.9j])
    turns = np.exp(1j * tau * np.arange(count) / count)
    return Shape.from_complex(turns[:, None] * rung, (len(rung),) * count)


REPEAT = _lattice(
    Wording("Repeat", "四方连续"),
    side=880,
    suns=[0],
    roundel=440 + 440j,
    sun_angle=25.3,
    butterfly=Transform.to(-132 - 377j, -18.2),
    bird=Transform.to(-131 + 276j, 29.2),
)

HALF_DROP = _lattice(
    Wording("Half-drop repeat", "跳接四方连续"),
    side=1240,
    suns=[0, 620 + 620j],
    roundel=620,
    sun_angle=20.4,
    butterfly=Transform.to(-313 - 15j, -38.9),
    bird=Transform.to(352 + 219j, 4.5),
)

"""Yardage: suns and roundels in a lattice, with the creatures wheeling between them.

The figures' places come from packing their slots as evenly as the tile allows, which leaves about
11 units between any two.
"""

from collections.abc import Sequence
from math import tau

import numpy as np

from patterns.layouts.plan import RAIL, Layout, Ring, Spots, Stand, around, medallion
from patterns.modules import Wording
from patterns.placed import Transform
from patterns.shape import Shape


def _lattice(
    title: Wording,
    side: float,
    suns: Sequence[complex],
    roundel: complex,
    *,
    flower_angle: float,
    butterfly: Transform,
    bird: Transform,
) -> Layout:
    """`roundel` and the figures are given once, about a sun at the origin."""

    def by_each_sun(*places: Transform) -> tuple[Transform, ...]:
        return tuple(place.then(Transform.to(sun)) for sun in suns for place in places)

    flower = Transform.to(182j).then(Transform.to(angle=flower_angle))
    fish = bird.then(Transform.to(angle=90))
    return Layout(
        title,
        width=side,
        height=side,
        stands={
            **medallion(by_each_sun(Transform.to(angle=flower_angle + 45))),
            **_roundel(by_each_sun(Transform.to(roundel))),
            "flower": Spots(by_each_sun(*around(4, flower))),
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
    return {
        "block": Spots(on_point, panel=Shape.disc(48), trim=Shape.joined(box + dots)),
        "guard": Ring(places, 50, 74),
        "border": Ring(places, 79, 147),
        "edging": Ring(places, 152, 177, in_field=True),
    }


REPEAT = _lattice(
    Wording("Repeat", "四方连续"),
    side=850,
    suns=[0],
    roundel=425 + 425j,
    flower_angle=-20.6,
    butterfly=Transform.to(-137 - 368j, -19.7),
    bird=Transform.to(-123 + 271j, 26.5),
)

HALF_DROP = _lattice(
    Wording("Half-drop repeat", "跳接四方连续"),
    side=1200,
    suns=[0, 600 + 600j],
    roundel=600,
    flower_angle=-23,
    butterfly=Transform.to(-317 - 13j, -42.3),
    bird=Transform.to(340 + 208j, 1.6),
)

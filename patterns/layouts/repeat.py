"""Yardage: suns and roundels in a lattice, with the creatures wheeling between them.

The figures' places come from packing their slots as evenly as the tile allows, which leaves 8 to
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
    birds: Sequence[Transform],
    fish: Sequence[Transform],
) -> Layout:
    """`roundel` and the figures are given for a sun at the origin."""

    def by_each_sun(*places: Transform) -> tuple[Transform, ...]:
        return tuple(place.then(Transform.to(at)) for at in suns for place in places)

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
        symmetries=by_each_sun(*around(len(birds), Transform())),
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
    side=1030,
    suns=[0],
    roundel=515 + 515j,
    sun_angle=39.0,
    butterfly=Transform.to(-24 - 413j, -18.3),
    # Birds circle the sun, and fish the roundel.
    birds=around(4, Transform.to(-184 + 227j, 36.0)),
    fish=around(4, Transform.to(482 + 224j, -12.4)),
)

HALF_DROP = _lattice(
    Wording("Half-drop repeat", "跳接四方连续"),
    side=1240,
    suns=[0, 620 + 620j],
    roundel=620,
    sun_angle=20.4,
    butterfly=Transform.to(-313 - 15j, -38.9),
    # Pairs tumble back to back, birds along the weft and fish along the warp.
    birds=around(2, Transform.to(352 + 219j, 4.5)),
    fish=around(2, Transform.to(-219 + 352j, 94.5)),
)

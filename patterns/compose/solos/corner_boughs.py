"""Boughs that reach in from a cloth's corners, and leave its middle to falling petals."""

from typing import NamedTuple

import numpy as np

from patterns.compose.solos.picot import picot, rounded_field
from patterns.compose.solos.spray import Shoot, Spray
from patterns.compose.solos.stage import Stage
from patterns.genes import Frame
from patterns.geometry.curves import degrees, polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape


class _CornerBough(NamedTuple):
    """A bough, drawn for the lower left corner of a field that is 200 across."""

    limbs: tuple[tuple[float, tuple[complex, ...]], ...]
    """The width of each at its root, and its knots."""
    shoots: tuple[tuple[Shoot, complex, float, float], ...]
    """What grows near each point, on which bearing and at what scale, in order of precedence."""


_RISING = _CornerBough(
    (
        (
            40,
            (
                -35 - 30j,
                1 + 3j,
                17 + 17j,
                30 + 35j,
                25 + 57j,
                31 + 79j,
                22 + 99j,
                23 + 119j,
                31 + 142j,
            ),
        ),
        (18, (24 + 27j, 44 + 26j, 64 + 33j, 84 + 24j, 104 + 24j, 122 + 16j, 146 + 16j)),
        (7, (64 + 33j, 71 + 45j, 83 + 51j, 92 + 65j)),
        (6, (31 + 79j, 41 + 88j, 48 + 108j)),
        (4, (104 + 24j, 114 + 32j, 129 + 35j)),
        (4, (22 + 99j, 13 + 111j, 9 + 129j)),
        (4, (25 + 57j, 17 + 62j, 9 + 62j)),
        (3, (71 + 45j, 68 + 55j, 71 + 66j)),
    ),
    (
        ("head", 28 + 43j, 26, 1.65),
        ("head", 27 + 85j, 200, -1.15),
        ("crowd", 66 + 32j, -92, 1.1),
        ("crowd", 23 + 113j, 6, -0.9),
        ("cluster", 27 + 33j, 146, 1),
        ("trio", 36 + 26j, -80, -1),
        ("nodding", 82 + 25j, 70, -1),
        ("single", 71 + 45j, 130, 1),
        ("sprig", 42 + 91j, -10, 1),
        ("single", 17 + 62j, 230, 1),
        ("sprig", 14 + 110j, 170, 1),
        ("pair", 108 + 22j, -70, 0.9),
        ("leaves", 27 + 66j, 20, 0.9),
        ("leaves", 15 + 15j, 100, 0.85),
        ("leaves", 24 + 96j, 20, -0.8),
        ("leaves", 18 + 18j, -44, -1),
        ("leaves", 54 + 29j, 64, 0.9),
        ("leaflet", 81 + 50j, -10, 1),
        ("leaflet", 112 + 30j, 90, 1),
        ("leaves", 93 + 24j, -76, -0.9),
        ("leaflet", 25 + 128j, 130, 1),
        ("leaflet", 128 + 16j, -40, 1),
    ),
)
_WEEPING = _CornerBough(
    (
        (
            32,
            (
                -30 - 35j,
                3 + 0j,
                17 + 15j,
                37 + 26j,
                57 + 22j,
                77 + 28j,
                97 + 19j,
                115 + 19j,
                134 + 13j,
            ),
        ),
        (13, (18 + 16j, 18 + 38j, 25 + 57j, 18 + 77j, 20 + 97j, 13 + 122j)),
        (5, (77 + 28j, 86 + 38j, 104 + 43j)),
        (3, (97 + 19j, 104 + 11j, 114 + 7j)),
        (5, (25 + 57j, 38 + 64j, 49 + 80j)),
    ),
    (
        ("head", 38 + 26j, 72, -1.55),
        ("tinted", 80 + 27j, -90, 1),
        ("head", 19 + 82j, 34, 1.1),
        ("cluster", 18 + 33j, 104, 0.95),
        ("trio", 40 + 26j, -76, 1),
        ("pair", 67 + 25j, 80, 1),
        ("single", 107 + 19j, 70, -1),
        ("sprig", 36 + 63j, -30, 1),
        ("nodding", 22 + 64j, 170, 0.9),
        ("single", 20 + 97j, 160, 1),
        ("leaves", 21 + 18j, -34, -0.9),
        ("leaves", 24 + 55j, 150, 0.85),
        ("leaves", 88 + 23j, 30, 0.8),
        ("leaves", 58 + 22j, -56, -0.85),
        ("leaflet", 92 + 40j, 80, 1),
        ("leaflet", 117 + 18j, -56, 1),
        ("leaflet", 43 + 71j, 0, 1),
        ("leaflet", 18 + 104j, 56, 1),
    ),
)
_LEANING = _CornerBough(
    ((24, (-35 - 25j, 1 + 3j, 15 + 15j, 36 + 14j, 58 + 23j)), (4, (12 + 12j, 8 + 27j, 10 + 44j))),
    (
        ("head", 22 + 15j, 80, -1.2),
        ("single", 42 + 16j, 20, -1.2),
        ("leaves", 20 + 15j, -16, -0.85),
    ),
)
_UPRIGHT = _CornerBough(
    ((24, (-25 - 35j, 3 + 1j, 15 + 15j, 15 + 35j, 21 + 61j)),),
    (
        ("head", 15 + 16j, 14, 1.2),
        ("trio", 16 + 36j, 60, 0.9),
        ("leaves", 15 + 21j, 112, 0.85),
    ),
)
_BOUGHS = {-1 - 1j: _RISING, 1 + 1j: _WEEPING, -1 + 1j: _LEANING, 1 - 1j: _UPRIGHT}
_ADRIFT = (
    *(-0.52 + 0.52j, -0.36 + 0.36j, -0.14 + 0.33j, -0.04 + 0.37j, -0.24 + 0.1j, 0.02 + 0.12j),
    *(0.26 + 0.16j, 0.16 - 0.12j, 0.06 - 0.14j, 0.42 - 0.14j, 0.32 - 0.38j, 0.55 - 0.4j),
)
"""A breeze from one of the lesser boughs to the other."""


def from_the_corners(stage: Stage) -> None:
    """Draws two large boughs and two small ones, with petals adrift between them."""
    # With no frame, they start from the cloth's own corners, or too little would be bare.
    unit, reach = (stage.m / 108, 1.075) if stage.draft.overrun else (stage.m / 100, 1)
    spray = Spray(stage, unit / 5.2)
    for corner, (limbs, shoots) in _BOUGHS.items():
        origin = reach * stage.at(corner)
        place = Transform(-unit * corner.real, 0, 0, -unit * corner.imag, origin.real, origin.imag)
        for width, knots in limbs:
            spray.limb([place.at(each) for each in knots], width)
        for shoot, near, bearing, scale in shoots:
            heading = place.at(polar(1, bearing)) - origin
            spray.bear(shoot, place.at(near), degrees(heading), -scale if place.flips else scale)
    spray.drift(np.array([stage.at(each) for each in _ADRIFT]))
    if stage.draft.brief.frame in (Frame.RULE, Frame.MAT):
        spray.finish(rounded_field(stage))
        picot(stage, spray)
        a, b, _is_round = stage.rim
        stage.tone(Shape.box(-a, -b, a, b))
    else:
        spray.finish()
        stage.moon(stage.at(0.3 + 0.32j), 0.56 * stage.m)

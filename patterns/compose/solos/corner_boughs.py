"""Boughs that reach in from a cloth's corners, and leave its middle to falling petals."""

from typing import NamedTuple

import numpy as np

from patterns.compose.solos.hem import has_hem, hem
from patterns.compose.solos.spray import Shoot, Spray
from patterns.compose.solos.stage import Stage
from patterns.geometry.curves import degrees, polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape


class _CornerBough(NamedTuple):
    """A bough, drawn for the lower left corner of a field that is 200 across."""

    limbs: tuple[tuple[float, tuple[complex, ...]], ...]
    """The width of each at its root, and its knots."""
    shoots: tuple[tuple[Shoot, complex, float, float], ...]
    """What grows near each point, on which bearing and at what scale, in order of precedence."""
    far: tuple[tuple[float, tuple[complex, ...]], ...]
    """The limbs behind it."""


_RISING = _CornerBough(
    (
        (20, (-20 - 19j, 1 + 2j, 14 + 15j, 22 + 35j, 18 + 57j, 25 + 79j, 17 + 101j, 21 + 128j)),
        (12, (14 + 15j, 40 + 19j, 62 + 25j, 84 + 17j, 104 + 19j, 122 + 12j, 142 + 7j)),
        (6, (62 + 25j, 71 + 39j, 83 + 44j, 91 + 53j)),
        (6, (25 + 79j, 35 + 89j, 40 + 110j)),
        (4, (104 + 19j, 114 + 28j, 131 + 32j)),
        (6, (21 + 41j, 38 + 49j, 50 + 54j, 60 + 66j)),
    ),
    (
        ("head", 52 + 22j, 96, 1.0),
        ("crown", 20 + 27j, 40, 1.08),
        ("pair", 19 + 62j, 170, -1),
        ("cluster", 68 + 23j, -100, 1),
        ("pair", 46 + 52j, -40, 1),
        ("trio", 22 + 85j, 176, 1),
        ("crowd", 102 + 18j, -84, -1),
        ("single", 37 + 94j, 10, -1),
        ("pair", 76 + 42j, 100, -1),
        ("single", 17 + 108j, 10, 1),
        ("sprig", 116 + 29j, 90, 1),
        ("nodding", 123 + 12j, -100, -1),
        ("nodding", 19 + 51j, 170, 1),
        ("nodding", 35 + 18j, -80, 1),
        ("leaves", 9 + 10j, -6, -1),
        ("leaf", 6 + 7j, 100, 1),
        ("leaves", 84 + 17j, 60, -1),
        ("leaf", 19 + 64j, 140, 1),
        ("leaf", 45 + 20j, -40, 1),
    ),
    (
        (5, (27 + 45j, 33 + 60j, 43 + 72j, 48 + 90j)),
        (5, (90 + 17j, 97 + 31j, 106 + 39j, 118 + 44j)),
        (5, (18 + 112j, 29 + 122j, 31 + 136j, 39 + 146j)),
        (5, (19 + 96j, 9 + 112j, 11 + 130j, 9 + 150j)),
        (5, (112 + 16j, 128 + 21j, 140 + 24j, 151 + 34j)),
        (5, (42 + 19j, 50 + 9j, 62 + 5j)),
    ),
)
_WEEPING = _CornerBough(
    (
        (
            18,
            (
                -19 - 20j,
                2 + 1j,
                15 + 13j,
                36 + 20j,
                57 + 16j,
                77 + 23j,
                97 + 14j,
                115 + 14j,
                132 + 8j,
            ),
        ),
        (10, (14 + 12j, 15 + 36j, 22 + 57j, 15 + 77j, 18 + 97j, 12 + 126j)),
        (5, (77 + 23j, 87 + 34j, 106 + 39j)),
        (5, (22 + 57j, 34 + 66j, 42 + 85j)),
        (5, (34 + 20j, 42 + 39j, 52 + 46j, 59 + 57j)),
    ),
    (
        ("head", 56 + 16j, 80, -0.95),
        ("head", 16 + 88j, 4, 0.8),
        ("cluster", 21 + 16j, -24, 1.08),
        ("crown", 19 + 50j, 14, -1),
        ("trio", 80 + 22j, -80, -1),
        ("twins", 17 + 73j, 180, 1),
        ("pair", 91 + 36j, 100, -1),
        ("single", 106 + 13j, -70, -1),
        ("single", 37 + 71j, -30, 1),
        ("nodding", 16 + 104j, 170, 1),
        ("single", 48 + 43j, 10, 1),
        ("leaves", 13 + 22j, 130, 1),
        ("leaves", 52 + 17j, -50, -1),
        ("nodding", 14 + 34j, 170, 1),
        ("leaf", 94 + 15j, 36, 1),
        ("leaf", 16 + 108j, 56, 1),
    ),
    (
        (5, (72 + 22j, 73 + 37j, 78 + 47j, 89 + 54j)),
        (5, (34 + 66j, 45 + 68j, 51 + 80j)),
        (5, (17 + 97j, 27 + 105j, 29 + 120j, 37 + 133j)),
        (5, (100 + 14j, 112 + 25j, 126 + 28j, 136 + 39j)),
        (5, (14 + 114j, 17 + 129j, 12 + 144j)),
    ),
)
_LEANING = _CornerBough(
    (
        (12, (-20 - 19j, 1 + 2j, 13 + 13j, 33 + 11j, 47 + 17j, 53 + 29j)),
        (5, (11 + 11j, 11 + 27j, 18 + 43j)),
    ),
    (
        ("head", 30 + 11j, 80, -0.8),
        ("crowd", 12 + 12j, 140, 1),
        ("nodding", 45 + 16j, -40, 1),
        ("leaf", 11 + 30j, 130, 1),
        ("leaf", 26 + 12j, -36, 1),
    ),
    ((5, (12 + 28j, 24 + 36j, 33 + 45j)),),
)
_UPRIGHT = _CornerBough(
    (
        (12, (-19 - 20j, 2 + 1j, 13 + 13j, 12 + 30j, 8 + 47j)),
        (5, (11 + 11j, 28 + 9j, 38 + 16j, 46 + 19j)),
    ),
    (
        ("head", 12 + 31j, 10, 0.8),
        ("crowd", 14 + 12j, 190, -1),
        ("single", 34 + 13j, 110, 1),
        ("leaf", 31 + 9j, -30, 1),
        ("leaf", 13 + 22j, 140, 1),
    ),
    ((5, (10 + 41j, 20 + 47j, 31 + 50j)),),
)
_BOUGHS = {-1 - 1j: _RISING, 1 + 1j: _WEEPING, -1 + 1j: _LEANING, 1 - 1j: _UPRIGHT}
_ADRIFT = -0.46 + 0.44j, -0.28 + 0.34j, -0.2 + 0.2j, 0.17 - 0.12j, 0.3 - 0.27j, 0.48 - 0.42j
_FAR_ADRIFT = (
    *(-0.54 + 0.5j, -0.42 + 0.34j, -0.36 + 0.44j, -0.18 + 0.29j, -0.12 + 0.15j),
    *(0.1 - 0.1j, 0.18 - 0.22j, 0.39 - 0.27j, 0.38 - 0.39j, 0.55 - 0.5j),
)
"""A breeze from one of the lesser boughs to the other."""


def from_the_corners(stage: Stage) -> None:
    """Draws two large boughs and two small ones, with petals adrift between them."""
    # With no frame, they start from the cloth's own corners, or too little would be bare.
    unit, reach = (stage.m / 106, 1.12) if stage.draft.overrun else (stage.m / 100, 1)
    spray = Spray(stage, unit / 5)
    for corner, (limbs, shoots, far) in _BOUGHS.items():
        origin = reach * stage.at(corner)
        place = Transform(-unit * corner.real, 0, 0, -unit * corner.imag, origin.real, origin.imag)
        for width, knots in limbs:
            spray.limb([place.at(each) for each in knots], width)
        for width, knots in far:
            spray.far_limb([place.at(each) for each in knots], width)
        for shoot, near, bearing, scale in shoots:
            heading = place.at(polar(1, bearing)) - origin
            spray.bear(shoot, place.at(near), degrees(heading), -scale if place.flips else scale)
    spray.drift(*(np.array(list(map(stage.at, each))) for each in (_ADRIFT, _FAR_ADRIFT)))
    spray.finish()
    if has_hem(stage):
        hem(stage)
        a, b, _is_round = stage.rim
        stage.tone(Shape.box(-a, -b, a, b))
    else:
        stage.moon(stage.at(0.3 + 0.32j), 0.56 * stage.m)

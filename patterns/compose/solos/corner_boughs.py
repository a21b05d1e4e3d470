"""Boughs that arch round a cloth's corners, and leave its middle to falling petals."""

from typing import NamedTuple

from patterns.compose.solos.hem import has_hem, hem
from patterns.compose.solos.spray import Shoot, Spray
from patterns.compose.solos.stage import Stage
from patterns.geometry.curves import degrees, polar, through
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
        (13, (14 - 20j, 23 + 0j, 26 + 13j, 21 + 35j, 18 + 57j, 25 + 79j, 17 + 101j, 21 + 128j)),
        (8, (25 + 7j, 41 + 19j, 62 + 25j, 84 + 17j, 104 + 19j, 122 + 12j, 142 + 7j)),
        (4, (25 + 10j, 15 + 12j, 7 + 8j)),
        (6, (62 + 25j, 71 + 39j, 83 + 44j, 91 + 53j)),
        (6, (25 + 79j, 35 + 89j, 40 + 110j)),
        (4, (104 + 19j, 114 + 28j, 131 + 32j)),
        (6, (21 + 41j, 38 + 49j, 50 + 54j, 60 + 66j)),
    ),
    (
        ("head", 52 + 22j, 96, 1.0),
        ("crown", 22 + 30j, 40, 1.08),
        ("pair", 19 + 62j, 170, -1),
        ("cluster", 68 + 23j, -100, 1),
        ("pair", 46 + 52j, -40, 1),
        ("trio", 22 + 85j, 176, 1),
        ("crowd", 102 + 18j, -84, -1),
        ("nodding", 37 + 94j, -20, -1),
        ("pair", 76 + 42j, 100, -1),
        ("single", 17 + 108j, 10, 1),
        ("sprig", 116 + 29j, 90, 1),
        ("nodding", 123 + 12j, -100, -1),
        ("nodding", 19 + 51j, 170, 1),
        ("nodding", 35 + 18j, -80, 1),
        ("leaf", 17 + 12j, 230, 1),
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
        (12, (-20 + 36j, 0 + 27j, 17 + 19j, 36 + 20j, 57 + 16j, 77 + 23j, 97 + 14j, 128 + 9j)),
        (8, (4 + 25j, 15 + 37j, 22 + 57j, 15 + 77j, 18 + 97j, 12 + 126j)),
        (5, (77 + 23j, 87 + 34j, 106 + 39j)),
        (5, (22 + 57j, 34 + 66j, 42 + 85j)),
        (5, (34 + 20j, 42 + 39j, 52 + 46j, 59 + 57j)),
    ),
    (
        ("head", 56 + 16j, 80, -0.95),
        ("head", 16 + 88j, 4, 0.8),
        ("cluster", 24 + 19j, -100, -1.08),
        ("crown", 20 + 52j, 14, -1),
        ("trio", 80 + 22j, -80, -1),
        ("twins", 17 + 73j, 180, 1),
        ("pair", 91 + 36j, 100, -1),
        ("single", 106 + 13j, -70, -1),
        ("single", 37 + 71j, -30, 1),
        ("nodding", 16 + 104j, 170, 1),
        ("single", 48 + 43j, 10, 1),
        ("leaves", 8 + 23j, -70, 1),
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
        (8, (-20 + 46j, 0 + 36j, 12 + 26j, 22 + 15j, 38 + 11j, 50 + 16j, 58 + 25j)),
        (4, (7 + 31j, 17 + 36j, 23 + 46j)),
    ),
    (
        ("head", 35 + 11j, 80, -0.8),
        ("crowd", 17 + 19j, 215, 1),
        ("nodding", 50 + 16j, -40, 1),
        ("leaf", 42 + 12j, -36, 1),
        ("leaf", 11 + 33j, 90, 1),
    ),
    ((5, (22 + 13j, 28 + 7j, 36 + 4j)),),
)
_UPRIGHT = _CornerBough(
    (
        (8, (48 - 20j, 37 + 0j, 28 + 11j, 16 + 20j, 11 + 35j, 8 + 50j)),
        (4, (33 + 5j, 38 + 14j, 47 + 19j)),
    ),
    (
        ("head", 12 + 33j, 10, 0.8),
        ("crowd", 20 + 16j, 230, -1),
        ("sprig", 39 + 15j, 100, 1),
        ("leaf", 37 + 12j, -10, 1),
        ("leaf", 13 + 27j, 150, 1),
    ),
    ((5, (10 + 43j, 19 + 49j, 29 + 51j)),),
)
_BOUGHS = {-1 - 1j: _RISING, 1 + 1j: _WEEPING, -1 + 1j: _LEANING, 1 - 1j: _UPRIGHT}
_BREEZE = -0.5 + 0.64j, -0.44 + 0.36j, -0.22 + 0.14j, 0.1 + 0.03j, 0.32 - 0.2j, 0.5 - 0.56j
"""It winds from one of the lesser boughs to the other."""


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
    spray.drift(through(*map(stage.at, _BREEZE)))
    spray.finish()
    if has_hem(stage):
        hem(stage)
        a, b, _is_round = stage.rim
        stage.tone(Shape.box(-a, -b, a, b))
    else:
        stage.moon(stage.at(0.3 + 0.32j), 0.56 * stage.m)

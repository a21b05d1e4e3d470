"""The young of the eight swimmers. Each faces right, and is about 150 long."""

from collections.abc import Iterable

import numpy as np

from patterns.geometry.curves import polar
from tools.drawing.redrawn.kindly_dragon import smiling_head
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, point_at, spline
from tools.drawing.toolkit.figure import Figure, Part
from tools.drawing.toolkit.pen import Wax, disc, dots, filleted, hook, line, ring, stroke, union
from tools.drawing.young.features import bow, bright_eye, cut, daisy, egg, feather, laid


def _fish(markings: Iterable[Wax], *behind: Part, girth: float = 39) -> Figure:
    """Draw a round, smiling fish, with markings between its gill and its tail."""
    mass = filleted(union(egg(18, 52, girth), paisley(arc(-46, 0), 0.7 * girth)), 20)
    gill = bow(34 + 0.86j * girth, 34 - 0.86j * girth, -0.16)
    smile = bow(45 - 9j, 66 - 8j, -0.34, 4.4)
    return laid(*behind, cut(mass, gill, smile, bright_eye(47 + 11j, 8.6), union(markings)))


def _tail(*tips: complex, width: float = 21) -> Figure:
    return laid(feather(-36, (tip - 36) / 2 - 0.14j * tip.imag, tip, width=width) for tip in tips)


def _fins(girth: float = 39) -> Figure:
    back = (
        feather(x + 18 + 18j, x + 10 + 1j * girth, x + 1j * (girth + rise), width=13)
        for x, rise in ((-16, 1), (-2, 9), (14, 12))
    )
    return laid(*back, feather(22 - 20j, 14 - 1j * girth, 2 - 1j * (girth + 9), width=15))


def _bubbles() -> Wax:
    return ring(80 + 26j, 4.6, 1.2) | ring(72 + 46j, 7, 1.2)


def _scales() -> list[Wax]:
    rows = ((17, (-21, -7, 7, 21)), (3, (-14, 0, 14)), (-11, (-7, 7)), (-24, (0,)))
    return [bow(complex(x, y + 6), complex(x, y - 6), -0.5, 3.2) for x, ys in rows for y in ys]


def _stripes() -> list[Wax]:
    return [
        bow(complex(x, y), complex(x, -y), -0.15, 6.5) for x, y in ((16, 32), (-1, 28), (-17, 19))
    ]


def _spots() -> list[Wax]:
    return [dots([12 + 20j, 10, 12 - 20j, -6 + 11j, -6 - 11j, -22], 5)]


def carp() -> Figure:
    return _fish(_scales(), _tail(-68 - 22j, -68 + 24j), _fins())


def striped_fish() -> Figure:
    return _fish(_stripes(), _tail(-66 - 22j, -66 + 22j, -72), _fins(), _bubbles())


def dragon() -> Figure:
    course = spline(30 + 8j, 14 - 24j, -16 - 32j, -42 - 16j, -54 + 10j)
    body = stroke(course, np.interp(np.linspace(0, 1, len(course)), [0, 0.35, 1], [30, 40, 10]))
    spots = dots([point_at(course, share) for share in (0.3, 0.46, 0.62, 0.76)], 4.2)
    plates = dots([-12 - 10j, -28 - 4j, -40 + 6j], 7)
    paws = union(line([x - 40j, x + 4 - 58j, x + 11 - 58j], 4) for x in (-24, 8))
    tail = laid(feather(-52 + 6j, -54 + 20j, tip, width=15) for tip in (-72 + 28j, -46 + 38j))
    return laid(plates, paws, tail, cut(body, spots), smiling_head().placed(30 + 16j))


def flying_fish() -> Figure:
    wing = laid(
        feather(16 + 14j, tip / 2 + 6 + 12j, tip, width=19)
        for tip in (-30 + 44j, -14 + 58j, 10 + 62j)
    )
    return _fish(_spots(), _tail(-68 - 20j, -70 + 16j), wing, girth=35)


def goldfish() -> Figure:
    tail = _tail(-58 - 38j, -58 + 38j, -76 - 14j, -76 + 14j, width=23)
    return _fish(_scales(), tail, _fins(43), _bubbles(), girth=43)


def shrimp() -> Figure:
    back = spline(34 + 12j, -8 + 20j, -42 + 0j, -44 - 30j, -22 - 44j)
    plates = [
        cut(disc(at, radius), disc(at + polar(0.45 * radius, turn), 3.2))
        for share, radius, turn in (
            (1, 10, 270),
            (0.86, 14, 230),
            (0.7, 18, 190),
            (0.52, 22, 160),
            (0.32, 25, 130),
        )
        for at in [point_at(back, share)]
    ]
    tail = laid(feather(-22 - 44j, -10 - 44j, tip, width=14) for tip in (4 - 32j, 4 - 56j))
    legs = union(line(arc(x + 0j, x + 5 - 26j, -0.2), 1.6) for x in (-4, 8, 20, 32))
    feelers = (
        line(spline(60 + 28j, 56 + 54j, 10 + 64j, -40 + 50j), 1.3),
        line(spline(62 + 26j, 76 + 50j, 56 + 70j, 30 + 74j), 1.3),
    )
    face = cut(
        paisley(arc(86 + 22j, 26 + 14j), 28), bright_eye(40 + 22j), bow(34 + 4j, 58 + 10j, -0.3)
    )
    return laid(union(legs, feelers), tail, plates, face)


def catfish() -> Figure:
    whiskers = (
        hook(spline(62 + 8j, 76 + 18j, 80 + 34j), 7, LEFT, 4.6, 1),
        hook(spline(60 - 14j, 74 - 24j, 74 - 38j), 6, RIGHT, 4.6, 1),
    )
    flowers = daisy(4, 19), disc(-23, 3.6)
    return _fish(flowers, _tail(-68 - 16j, -66 + 22j), _fins(37), union(whiskers), girth=37)


def lotus_fish() -> Figure:
    return _fish(_spots(), _tail(-62 - 26j, -62 + 26j, -74, width=24), _fins(), _bubbles())


FRY = carp, striped_fish, dragon, flying_fish, goldfish, shrimp, catfish, lotus_fish

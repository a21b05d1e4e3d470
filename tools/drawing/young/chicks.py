"""The young of the eight birds. Each faces right, and is about 150 long."""

from patterns.geometry.curves import polar
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, spline
from tools.drawing.toolkit.figure import Figure, Part, joined
from tools.drawing.toolkit.pen import (
    NOTHING,
    Wax,
    disc,
    dots,
    filleted,
    hook,
    line,
    polygon,
    rounded,
    teardrop,
    union,
)
from tools.drawing.young.features import CUT, bright_eye, cut, daisy, egg, feather, laid

_HEAD = 28 + 26j


def _body(beak: float = 17) -> Figure:
    """Draw a round head on a round body, with a collar of beads and an open beak."""
    rump = (disc(-43 + 2j, 10) | disc(-12 - 16j, 28)).convex_hull
    mass = filleted(
        union(disc(_HEAD, 27), egg(2 - 12j, 45, 33), paisley(arc(-52 + 8j, -12 - 14j), 26), rump),
        14,
    )
    bill = union(
        rounded(polygon([46 + 40j, 60 + beak + 30j, 50 + 24j]), 1),
        rounded(polygon([50 + 22j, 56 + beak + 16j, 46 + 11j]), 1),
    )
    collar = dots([_HEAD + polar(27, turn) for turn in range(226, 290, 20)], 2.7)
    return cut(mass | bill, bright_eye(35 + 31j), collar)


def _folded_wing() -> Figure:
    return cut(
        paisley(arc(-32 - 4j, 2 - 18j, -0.14), 16.5), daisy(1 - 18j, 12.5), disc(-17 - 12j, 2.4)
    )


def _raised_wing() -> Figure:
    tips = -48 + 22j, -38 + 42j, -18 + 52j
    return laid(feather(-8 - 14j, tip / 2 - 10 - 8j, tip, width=19) for tip in tips)


def _legs(length: float = 18, stride: float = 7) -> Wax:
    legs = []
    for hip, swing in ((-6 - 42j, -stride), (14 - 42j, stride)):
        ankle = hip + swing - 1j * length
        toes = (
            line([ankle, ankle + polar(10, turn + 3 * swing)], 1.5) for turn in (-10, -70, -170)
        )
        legs += [line([hip, ankle], 1.6), *toes]
    return union(legs)


def _tuft(*turns: float, length: float = 42, width: float = 9) -> Wax:
    quills = (arc(_HEAD + polar(24, 100), _HEAD + polar(length, turn), 0.1) for turn in turns)
    return union(teardrop(quill, width, tip=3) for quill in quills)


def _chick(
    *behind: Part, legs: Wax = NOTHING, wing: Figure | None = None, beak: float = 17
) -> Figure:
    return laid(*behind, joined(_body(beak), legs), wing or _folded_wing())


def pheasant() -> Figure:
    tail = laid(
        feather(-40 - 2j, -62 - 2j, -80 + 8j, width=15),
        feather(-40 + 0j, -62 + 14j, -74 + 36j, width=18),
        feather(-42 + 2j, -50 + 26j, -46 + 50j, width=16),
    )
    return _chick(tail, _tuft(88, 110, 132), legs=_legs())


def phoenix() -> Figure:
    tail = union(
        hook(spline(-42 + 0j, -62 + 16j, -68 + 42j), 14, RIGHT, 10, 1.1),
        hook(spline(-40 - 6j, -60 - 4j, -78 - 8j), 12, LEFT, 9, 1.1),
    )
    return _chick(tail, hook(spline(30 + 50j, 28 + 62j, 18 + 72j), 8, LEFT, 6, 1), legs=_legs())


def swallow() -> Figure:
    tail = laid(
        feather(-40 + 0j, -58 - 6j, -76 - 20j, width=15),
        feather(-40 + 0j, -60 + 6j, -80 + 10j, width=15),
    )
    return _chick(tail, wing=_raised_wing())


def songbird() -> Figure:
    tail = laid(
        cut(teardrop(arc(-26 - 8j, tip), 20, tip=12), disc(tip, 3.6))
        for tip in (-76 + 0j, -54 + 36j, -72 + 22j)
    )
    return _chick(tail, _tuft(84, 112, length=40), legs=_legs())


def peacock() -> Figure:
    plumes = (
        cut(teardrop(arc(-24, tip), 25), disc(tip, 7.6) - disc(tip, 7.6 - CUT))
        for tip in (polar(54, turn) - 22 for turn in (204, 92, 176, 120, 148))
    )
    return _chick(laid(plumes), _tuft(72, 92, 112, length=44, width=7), legs=_legs())


def crane() -> Figure:
    tail = laid(
        feather(-42 + 2j, -58 - 2j, -68 - 14j, width=14),
        feather(-42 + 4j, -58 + 10j, -72 + 10j, width=14),
    )
    return _chick(tail, _tuft(124, length=44), wing=_raised_wing(), beak=34, legs=_legs(34, 13))


def rooster() -> Figure:
    tail = laid(
        feather(-42 + 0j, -62 + 2j, -72 - 16j, width=14),
        feather(-42 + 2j, -60 + 24j, -80 + 16j, width=16),
        feather(-40 + 2j, -44 + 38j, -66 + 48j, width=18),
    )
    comb = dots([_HEAD + polar(33, turn) for turn in (66, 92, 118)], 9)
    return _chick(tail, comb, teardrop(arc(50 + 12j, 56 + 0j), 11), legs=_legs())


def hatchling() -> Figure:
    """Draw the Jiyu's chick, still in half of its shell."""
    crack = [complex(x, 8 * (index % 2) - 14) for index, x in enumerate(range(-52, 66, 13))]
    shell = egg(6 - 12j, 52, 48) & polygon([*crack, 70 - 70j, -60 - 70j])
    marks = daisy(6 - 37j, 14), dots([-22 - 31j, 34 - 31j], 3.6)
    return laid(_tuft(84, 106, 128), _body(), _raised_wing(), cut(shell, *marks))


CHICKS = pheasant, phoenix, swallow, songbird, peacock, crane, rooster, hatchling

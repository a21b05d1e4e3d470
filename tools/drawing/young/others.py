"""The young of the butterflies and their kin, head up, and of the centres."""

from collections.abc import Callable
from functools import partial

from patterns.geometry.curves import polar
from tools.drawing.geometry.lines import star
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import RIGHT, arc, spiral, spline
from tools.drawing.toolkit.figure import Figure, Part, around, mirrored, placed
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    disc,
    dots,
    filleted,
    hook,
    line,
    polygon,
    ring,
    rounded,
    union,
)
from tools.drawing.young.features import bow, bright_eye, cut, daisy, egg, laid

Marking = Callable[[complex, float], Wax]
"""Draws the cuts in a wing, about a point and within a radius."""


def _face(centre: complex, apart: float = 7) -> Wax:
    eyes = mirrored(bow(centre + apart - 3.6 + 2j, centre + apart + 3.6 + 2j, 0.45, 3))
    return eyes | bow(centre - 6.5 - 6j, centre + 6.5 - 6j, -0.34, 3.2)


def _insect(wings: Part, length: float = 30) -> Figure:
    bands = (bow(-10 + 1j * y, 10 + 1j * y, -0.16, 3) for y in range(2, int(18 - 2 * length), -11))
    feelers = mirrored(hook(spline(5 + 44j, 10 + 58j, 20 + 66j), 6, RIGHT, 4.2, 0.9))
    body = cut(egg(1j * (18 - length), 10.5, length), bands)
    return laid(wings, feelers, body, cut(disc(30j, 18), _face(30j)))


def _butterfly(marking: Marking) -> Figure:
    fore, hind = 47 + 20j, 33 - 30j
    wings = laid(
        cut(paisley(arc(2 - 2j, hind), 21), marking(hind, 15)),
        cut(paisley(arc(2 - 4j, fore), 27), marking(fore, 20.5)),
    )
    return _insect(wings.mirrored())


def _beaded(centre: complex, radius: float) -> Wax:
    beads = [centre + polar(radius - 3, turn) for turn in range(0, 360, 360 // round(radius / 2))]
    return dots(beads, 2.6) | disc(centre, 0.4 * radius)


def _eyed(centre: complex, radius: float) -> Wax:
    return ring(centre, radius - 2, 1.4) | disc(centre, 0.42 * radius)


def _wound(centre: complex, radius: float) -> Wax:
    return line(spiral(centre, radius - 1.5, 200, 7.4), 1.3)


def _spotted(centre: complex, radius: float) -> Wax:
    return dots([centre + polar(0.55 * radius, turn) for turn in (30, 150, 270)], 0.32 * radius)


def _starred(centre: complex, radius: float) -> Wax:
    return placed(star(8, radius, 0.55 * radius), centre)


def bat() -> Figure:
    wing = contour(
        (8 + 10j, 34 + 34j, 62 + 32j),
        (78 + 4j, 64 + 4j),
        (56 - 14j, 42 - 8j),
        (30 - 24j, 18 - 18j),
        (6 - 22j,),
    )
    ribs = bow(34 + 24j, 54 - 4j, 0.1), bow(28 + 20j, 30 - 12j, 0.1)
    ears = mirrored(rounded(contour((4 + 40j,), (22 + 60j,), (22 + 28j,)), 2))
    head = cut(filleted(egg(24j, 24, 21) | ears, 3), _face(24j, 9))
    body = cut(egg(-14j, 17, 24), daisy(-16j, 12))
    return laid(cut(rounded(wing, 1.5), ribs).mirrored(), body, head)


def dragonfly() -> Figure:
    wings = laid(
        cut(paisley(arc(4j, tip), 15), _eyed(tip, 10), disc(0.62 * tip + 1.5j, 3))
        for tip in (50 - 20j, 58 + 18j)
    )
    return _insect(wings.mirrored(), length=42)


def froglet() -> Figure:
    """Draw a frog that sits facing us, with a flower on its belly."""
    toes = union(dots([50 - 52j, 57 - 45j, 41 - 53j], 5), line([34 - 44j, 50 - 46j], 4.6))
    haunch = cut(filleted(egg(39 - 22j, 16, 24, -28) | toes, 2), dots([46 - 14j, 42 - 27j], 3.2))
    paw = dots([8 - 51j, 16 - 54j, 24 - 51j], 4.8) | disc(16 - 45j, 8)
    belly = cut(filleted(egg(-18j, 30, 31) | mirrored(paw), 2), daisy(-25j, 16))
    return laid(haunch.mirrored(), belly, frog_face(bow(-24 + 19j, 24 + 19j, -0.24, 5)))


def frog_face(mouth: Wax) -> Figure:
    skull = filleted(egg(20j, 42, 25) | mirrored(disc(22 + 42j, 15)), 4)
    eyes = bright_eye(22 + 43j, 8.6), bright_eye(-22 + 43j, 8.6)
    return cut(skull, eyes, mouth, mirrored(disc(5 + 27j, 1.8)))


def _beaming(behind: Part, radius: float) -> Figure:
    cheeks = mirrored(disc(radius * (0.62 - 0.2j), 3.4))
    eyes = mirrored(bow(radius * (0.2 + 0.2j), radius * (0.56 + 0.2j), 0.45, 4))
    smile = bow(radius * (-0.36 - 0.26j), radius * (0.36 - 0.26j), -0.34, 4.6)
    return laid(behind, cut(disc(0, radius), cheeks, eyes, smile))


def sun() -> Figure:
    ray = rounded(polygon([30 - 12j, 69, 30 + 12j]), 3.2)
    return _beaming(around(ray, 10), 35)


def flower() -> Figure:
    petal = cut(paisley(arc(10, 44), 14.5), disc(46, 4))
    return _beaming(petal.around(8, 22.5), 28)


def whirlpools() -> Figure:
    return _beaming(cut(disc(40, 23), _wound(42, 17)).around(6), 25)


MARKINGS: dict[int, Marking] = {0: _beaded, 1: _eyed, 2: _wound, 3: _spotted, 6: _starred, 7: daisy}
"""Those of the true butterflies, by their index."""
FLIERS: dict[int, Callable[[], Figure]] = {
    4: bat,
    5: dragonfly,
    **{index: partial(_butterfly, marking) for index, marking in MARKINGS.items()},
}

"""The young of the butterflies and their kin: head up with wings spread, or from the side."""

from collections.abc import Callable

import numpy as np

from patterns.geometry.curves import polar, spaced
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import RIGHT, arc, circle, spiral, spline
from tools.drawing.toolkit.figure import Figure, Part, around, joined, mirrored, placed
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    disc,
    dots,
    filleted,
    hook,
    line,
    polygon,
    rounded,
    union,
)
from tools.drawing.young.features import beads, bow, bright_eye, cut, daisy, egg, laid, lined

Marking = Callable[[complex, float], Wax]
"""Draws the cuts in a wing, about a point and within a radius."""


def _face(centre: complex, apart: float = 6) -> Wax:
    eyes = dots([centre - apart + 2.5j, centre + apart + 2.5j], 2.3)
    return eyes | bow(centre - 5 - 4.5j, centre + 5 - 4.5j, -0.36, 2.8)


def _insect(wings: Part, length: float = 28) -> Figure:
    bands = (
        bow(-10 + 1j * y, 10 + 1j * y, -0.16, 2.8) for y in range(3, int(22 - 2 * length), -10)
    )
    feelers = mirrored(hook(spline(4 + 42j, 8 + 55j, 16 + 65j), 5.4, RIGHT, 3.4, 0.9))
    body = cut(egg(1j * (18 - length), 9, length), bands)
    return laid(wings, body, joined(feelers, lined(disc(28j, 16), _face(28j))))


def _wing(root: complex, centre: complex, radius: float, marking: Marking) -> Figure:
    """Draw a wing with a frill of beaded scallops round its end."""
    heading = float(np.angle(centre - root, deg=True))
    lobes = spaced(circle(centre, radius + 3, heading - 78, heading + 78), 12)
    frill = dots(lobes, 7.6)
    blade = paisley(arc(root, centre), radius)
    spot = disc(centre + polar(-radius - 2, heading), 2.6)
    return laid(frill, cut(blade, marking(centre, radius - 5.5), [spot] * (radius > 22)))


def butterfly(marking: Marking) -> Figure:
    wings = laid(_wing(2 - 2j, 29 - 31j, 19, marking), _wing(2 - 6j, 48 + 19j, 25, marking))
    return _insect(wings.mirrored())


def fluttering(marking: Marking) -> Figure:
    """Draw a butterfly from the side, and the loop that it has flown."""
    wings = laid(_wing(8 - 22j, -30 + 0j, 19, marking), _wing(12 - 22j, 2 + 32j, 25, marking))
    bands = (bow(x - 16j, x + 4 - 44j, -0.12, 2.8) for x in (-14, -3, 8))
    body = cut(egg(2 - 28j, 29, 9, 18), bands)
    head = lined(disc(41 - 12j, 16), disc(46 - 8j, 2.4), bow(40 - 18j, 50 - 16.5j, -0.34, 2.8))
    feelers = union(
        hook(spline(42 + 3j, 45 + 16j, 52 + 30j), 5, RIGHT, 3.4, 0.9),
        hook(spline(49 + 1j, 58 + 9j, 70 + 13j), 5, RIGHT, 3.4, 0.9),
    )
    trail = spline(
        -36 - 42j, -60 - 50j, -86 - 44j, -96 - 24j, -82 - 12j, -69 - 28j, -78 - 56j, -104 - 70j
    )
    return joined(laid(wings, body, joined(feelers, head)), beads(trail, 9.4, 2.3))


def _beaded(centre: complex, radius: float) -> Wax:
    beads = [centre + polar(radius - 3, turn) for turn in range(0, 360, 360 // round(radius / 2))]
    return dots(beads, 2.6) | disc(centre, 0.4 * radius)


def _eyed(centre: complex, radius: float) -> Wax:
    return (
        bright_eye(centre, 8) | beads(circle(centre, radius, 0, 360), 9, 1.9)
        if radius > 12
        else bright_eye(centre)
    )


def _wound(centre: complex, radius: float) -> Wax:
    return line(spiral(centre, radius - 1.5, 200, 7.4), 1.3)


def _spotted(centre: complex, radius: float) -> Wax:
    return dots([centre + polar(0.55 * radius, turn) for turn in (30, 150, 270)], 0.32 * radius)


def _starred(centre: complex, radius: float) -> Wax:
    return placed(
        around(polygon([3.4, polar(0.62 * radius, 15), radius + 1, polar(0.62 * radius, -15)]), 8),
        centre,
    )


def _flowered(centre: complex, radius: float) -> Wax:
    return daisy(centre, radius, 6)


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


MARKINGS: dict[int, Marking] = {
    0: _beaded,
    1: _eyed,
    2: _wound,
    3: _spotted,
    6: _starred,
    7: _flowered,
}
"""Those of the true butterflies, by their index."""

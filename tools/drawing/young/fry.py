"""A mother fish with her fry, and a fish that leaps a wave. Both face right."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import shapely

from patterns.geometry.curves import polar
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, spiral, spline
from tools.drawing.toolkit.figure import Figure, Part, joined
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    disc,
    dots,
    hook,
    line,
    ring,
    rounded,
    teardrop,
    union,
)
from tools.drawing.young.feathers import Feather, beaded, fan, pale, plain
from tools.drawing.young.features import beads, bow, bright_eye, collared, cut, daisy, egg, lined


class Kind(NamedTuple):
    """What tells one fish from another."""

    markings: Callable[[], Wax]
    """The cuts between its collar and its tail."""
    rays: tuple[float, ...]
    """The angle of each ray of its tail, front to back."""
    fin: float = 14
    """The height of the fin on its back."""
    whiskered: bool = False


def _scales() -> Wax:
    rows = ((8, (-27, -9, 9, 27)), (-7, (-18, 0, 18)), (-22, (-9, 9)), (-37, (0,)))
    return union(
        bow(complex(x, y + 7), complex(x, y - 7), -0.52, 3.8) | disc(complex(x + 0.5, y), 1.9)
        for x, ys in rows
        for y in ys
    )


def _stripes() -> Wax:
    bars = (bow(complex(x, y), complex(x, -y), -0.14, 6) for x, y in ((9, 35), (-18, 27)))
    return union(bars, beads(arc(-5 + 30j, -5 - 30j, -0.14)), dots([-37 + 8j, -39, -37 - 8j], 2.2))


def _spots() -> Wax:
    large = dots([2 + 24j, -2, 2 - 24j, -20 + 13j, -20 - 13j, -38], 6)
    return large | dots([3 + 12j, 3 - 12j, -21, -13 + 27j, -13 - 27j], 2)


def _flowers() -> Wax:
    return union(daisy(-12, 22, 8), disc(-42, 3.4), dots([5 + 28j, 5 - 28j], 3.4))


def _coils() -> Wax:
    coils = ((-3 + 16j, 12), (-3 - 16j, 12), (-30, 11))
    return union(line(spiral(centre, radius, 0, 6.4), 1.1) for centre, radius in coils)


def _body(girth: float) -> Wax:
    back = [
        complex(x, girth * y) for x, y in ((66, 0.56), (40, 0.93), (8, 1), (-26, 0.73), (-48, 0.34))
    ]
    belly = (point.conjugate() for point in back[::-1])
    return rounded(contour((-62 - 7j, *belly, 76, *back), (-62 + 7j,)), 4)


def _fins(kind: Kind, girth: float) -> Figure:
    body = _body(girth)
    tail = (
        Feather(
            pale if 10 < abs(turn) < 30 else beaded,
            arc(-50, polar(50 + abs(turn) / 8, 180 + turn) - 54, turn / 330),
            19,
        )
        for turn in kind.rays
    )
    back = (
        Feather(
            plain, arc(x + 20 + 0.5j * girth, x + 1j * (y * girth + kind.fin * rise), -0.16), 12
        )
        for x, y, rise in ((14, 1, 0.8), (-2, 0.98, 0.9), (-17, 0.87, 0.85), (-31, 0.7, 0.7))
    )
    under = (
        Feather(plain, arc(x + 20 - 0.6j * girth, x - 1j * (girth + y), 0.16), 12)
        for x, y in ((4, 11), (-11, 6))
    )
    return joined(fan(each, body) for each in (tail, back, under))


def _collared(girth: float, *cuts: Wax | Iterable[Wax]) -> Figure:
    return collared(_body(girth), arc(35 + 50j, 35 - 50j, -0.13), *cuts)


def _mother(kind: Kind) -> Figure:
    """Draw a round fish about 190 long, with a beaded collar and a smile."""
    face = bright_eye(55 + 11j, 8), bow(54 - 12j, 70 - 7j, -0.36, 4), disc(45 - 7j, 4)
    whiskers = union(
        hook(spline(80 - 2j, 90 + 0j, 101 + 2j), 5.4, LEFT, 3, 0.8),
        hook(spline(75 - 18j, 78 - 26j, 75 - 38j), 5.4, RIGHT, 3, 0.8),
    )
    body = _collared(46, face, kind.markings())
    return joined(_fins(kind, 46), body, [whiskers] * kind.whiskered)


def _arched(figure: Figure, radius: float) -> Figure:
    """Bend a figure's back to a radius, or hollow it if that is negative. Eyes stay round."""

    def moved(points: np.ndarray) -> np.ndarray:
        bent = 1j * radius * (np.exp(-1j * (points @ [1, 1j]) / radius) - 1)
        return np.column_stack([bent.real, bent.imag])

    wax, silhouette = (
        shapely.make_valid(shapely.transform(shapely.segmentize(each, 2), moved))
        for each in (figure.wax, figure.silhouette)
    )
    return Figure(wax, silhouette)


def _tiddler(pale: bool) -> Figure:
    body = egg(4, 18, 13) | paisley(arc(-19, 0), 10)
    tail = union(teardrop(arc(-16, -27 + 7j * side, 0.12 * side), 9, 3) for side in (1, -1))
    fin = teardrop(arc(7 + 12j, -3 + 15.5j, -0.2), 6, 2.4)
    marks = disc(12.5 + 2.5j, 2.4), bow(5 + 7j, 5 - 7j, -0.2, 2.6), bow(-3 + 6j, -3 - 6j, -0.2, 2.6)
    return joined((tail | fin) - body.buffer(-1), (lined if pale else cut)(body, marks))


def school(mother: Part) -> Figure:
    """Draw a swimmer with fry at her side, and one that has turned to meet her."""
    return joined(
        mother,
        _tiddler(True).placed(107 - 38j, -26, True),
        _tiddler(False).placed(52 - 74j, 18),
        _tiddler(True).placed(-12 - 88j, -2),
        _tiddler(False).placed(-76 - 62j, -22),
        ring(94 + 36j, 4.6),
        ring(86 + 20j, 3),
        ring(85 + 55j, 6.4),
    )


def family(kind: Kind) -> Figure:
    return school(_arched(_mother(kind), -330).placed(4j, -8))


def leaping(kind: Kind) -> Figure:
    """Draw a slim, spotted fish as it clears a wave."""
    face = bright_eye(53 + 7j, 8.2), bow(52 - 13j, 69 - 8j, -0.34, 4.6)
    spots = dots([8 + 20j, 4, 8 - 20j, -13 + 11j, -13 - 11j], 5.4) | dots([-30, -43], 3.6)
    fish = joined(_fins(kind._replace(rays=kind.rays[:3]), 38), _collared(38, face, spots))
    return joined(_arched(fish, 140).scaled(0.84).placed(20j, 20), _waves().placed(8 - 48j, 6))


def _waves() -> Figure:
    crests = (
        hook(spline(x - 30 - 11j, x - 16 - 8j, x - 7 + 5j), 9, RIGHT, 6, 1.15)
        for x in (-16, 16, 48)
    )
    swell = (bow(x - 20j, x + 22 - 20j, -0.2, 3) for x in (-28, -6, 16))
    return joined(crests, swell)


KINDS = {
    0: Kind(_scales, (0, 24, -24)),
    1: Kind(_stripes, (0, 32, -32)),
    3: Kind(_coils, (32, -32, 0), fin=22),
    4: Kind(_scales, (0, 24, -24, 48, -48)),
    6: Kind(_flowers, (0, 26, -26), fin=10, whiskered=True),
    7: Kind(_spots, (0, 24, -24, 48, -48)),
}
"""The true fish, by their index."""

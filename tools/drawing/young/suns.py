"""The smiling faces that stand for the centres: suns and flowers, alone or behind a cloud."""

from collections.abc import Callable

from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, spiral, spline
from tools.drawing.toolkit.figure import Figure, Part, around, as_figure, joined, mirrored
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    disc,
    dots,
    filleted,
    hook,
    line,
    teardrop,
    union,
)
from tools.drawing.toolkit.waxing import pieces
from tools.drawing.young.features import bow, cut, laid, lined

Rays = Callable[[], Part]
"""Draws what stands round a face of radius 34, out to about 68."""


def sunbeams() -> Figure:
    drop = lined(paisley(arc(40, 58), 8.6))
    return joined(drop.around(10, 18), around(dots([44, 53], 2.3) | disc(63, 3.2), 10))


def sunburst() -> Wax:
    return around(teardrop(arc(40, 63), 9, 2.6), 10) | around(teardrop(arc(40, 53), 6, 2.4), 10, 18)


def petals() -> Figure:
    return lined(paisley(arc(30, 55), 13.5) - disc(0, 37), disc(56, 3.4)).around(10, 18)


def whirlpools() -> Figure:
    return cut(disc(53, 15.5), line(spiral(53, 10, 200, 6), 1)).around(9, 10)


def _face() -> Figure:
    eyes = mirrored(bow(7 + 6j, 19 + 6j, 0.45, 3.6))
    return cut(disc(0, 34), eyes, mirrored(disc(20 - 6j, 4.6)), bow(-9 - 9j, 9 - 9j, -0.42, 4.2))


def beaming(rays: Rays) -> Figure:
    return laid(rays(), _face())


def _cloud() -> Figure:
    """Draw a cloud asleep. Its outline is open, and ends in curls, so that no wash fills it."""
    puffs = union(disc(-44, 19), disc(-18 + 16j, 24), disc(18 + 14j, 26), disc(46 - 1j, 18))
    area = filleted(puffs | box(-44, -19, 46, 0), 1)
    edge = (area - area.buffer(-3)) - box(-44, -22, 46, -10)
    ends = (
        hook(spline(-45 - 17.5j, -40 - 17.5j, -36 - 17j), 6, LEFT, 3.4, 0.9),
        hook(spline(47 - 17.5j, 42 - 17.5j, 38 - 17j), 6, RIGHT, 3.4, 0.9),
    )
    hem = (bow(x - 17j, x + 17 - 17j, -0.28, 3.2) for x in (-25, -8, 9))
    face = mirrored(bow(7 + 11j, 18 + 11j, -0.42, 3.2)), bow(-5 - 1j, 5 - 1j, -0.42, 3)
    return Figure(union(edge, ends, hem, face), area)


def peeping(rays: Rays) -> Figure:
    """Draw the face as it looks out over a cloud, from which a little rain falls."""
    rain = (
        teardrop(arc(complex(x, y), complex(x - 1.5, y - 8)), 7)
        for x, y in ((-56, -66), (-34, -74), (-12, -67), (10, -73))
    )
    cloud = _cloud().placed(-20 - 33j)
    shining = as_figure(rays()).placed(24 + 32j, 10)
    shown = union(ray for ray in pieces(shining.silhouette) if ray.distance(cloud.silhouette) > 2)
    return joined(laid(cut(shining.wax & shown), _face().placed(24 + 32j, 10), cloud), rain)

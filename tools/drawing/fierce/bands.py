"""Bands of fire and thorns. Each function draws one cell, which reaches into its neighbours."""

import numpy as np

from patterns.geometry.curves import normals, polar
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, section, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import around, placed
from tools.drawing.toolkit.fire import barb, spike
from tools.drawing.toolkit.pen import Wax, contour, crescent, disc, stroke, union
from tools.drawing.toolkit.ribbon import along

BLAZE_PITCH, WILDFIRE_PITCH, BRIAR_PITCH = 50, 50, 68
_CUT = 1.6
_TONGUE = (0.8, 1, 0.86, 0.54, 0.24, 0)


def _endless(cell: Wax, pitch: float) -> Wax:
    return union(placed(cell, step * pitch) for step in (-1, 0, 1))


def blaze() -> Dipped:
    """Draw pale flames with dark hearts, and a hooked white thorn in the heart of each."""
    fire = contour(
        (5 + 0j, 1 + 8j, 3 + 17j, 8 + 24j), (9 + 33j, 13.5 + 26j),
        (13.5 + 18j, 19 + 27j, 29 + 33j, 36 + 37.5j), (39 + 44j, 40 + 36j, 35 + 28j),
        (32 + 20j, 39 + 23j, 45 + 26j), (48 + 33j, 48 + 24j, 42 + 16j, 38 + 8j), (40 + 0j,),
    )  # fmt: skip
    heart = contour(
        (11 - 1j, 7.5 + 7j), (9.5 + 19j, 10.5 + 13j), (13 + 9.5j, 18 + 19j, 27 + 27j),
        (34 + 34j, 31 + 26j), (27.5 + 14j, 34 + 16.5j), (42 + 21j, 35.5 + 13j, 33 + 7j),
        (34.5 - 1j,),
    )  # fmt: skip
    thorn = contour((15 + 0j, 17 + 7j, 20.5 + 15j), (26 + 22j, 23.5 + 13j, 24.5 + 6j), (30 + 0j,))
    flames = _endless(fire, BLAZE_PITCH)
    return Dipped(_endless(thorn, BLAZE_PITCH), flames - _endless(heart, BLAZE_PITCH), flames)


def wildfire() -> Dipped:
    """Draw tongues of fire that the wind lays over: long pale ones, and short white ones."""

    def tongue(half: float, *knots: complex) -> Dipped:
        course = spline(*knots)
        streak = crescent(section(course, 0.12, 0.66), 0.42 * half, tip=1)
        return white(along(course, half, _TONGUE).silhouette, [streak] * (half > 4))

    tongues = (
        tongue(6.6, 0 - 3j, 6 + 14j, 22 + 26j, 40 + 32j, 50 + 44j).dimmed,
        tongue(5.6, 18 - 3j, 24 + 10j, 38 + 18j, 52 + 23j, 60 + 34j).dimmed,
        tongue(3.6, 33 - 3j, 38 + 5j, 47 + 10j, 54 + 19j),
    )
    steps = range(-2 * WILDFIRE_PITCH, 2 * WILDFIRE_PITCH, WILDFIRE_PITCH)
    return overlaid(_CUT, (each.placed(step) for step in steps for each in tongues))


def briar() -> Dipped:
    """Draw a white stem with hooked thorns, which zigzags over a pale one."""
    xs = np.linspace(-BRIAR_PITCH, 2 * BRIAR_PITCH, 601)
    path = xs + 1j * (12 + 4.6 * np.arcsin(0.9 * np.sin(2 * np.pi * xs / BRIAR_PITCH)))
    aheads = normals(path) / 1j
    thorns = (
        barb(path[at], 3.1 * aheads[at], path[at] + aheads[at] * polar(reach, 66 * side))
        for start in range(0, 600, 100)
        for way in [RIGHT if start % 200 else LEFT]
        for at, side, reach in (
            (start + 20, way, 8.4),
            (start + 44, -way, 10),
            (start + 76, way, 8.6),
        )
    )
    stem = stroke(path, np.full(len(path), 2.2))
    return overlaid(1.1, pale(placed(stem, BRIAR_PITCH / 2)), white(union(stem, thorns)))


def caltrop() -> Wax:
    """Draw a star of four long spikes and four short, for where two briars meet."""
    star = around(spike(arc(0, 14), 7), 4, 45) | around(spike(arc(0, 9), 5), 4)
    return star - disc(0, 1.7)

"""Bands of fire and thorns. Each function draws one cell, which reaches into its neighbours."""

import numpy as np

from patterns.geometry.curves import normals, polar
from tools.drawing.redrawn.dragon_fire import edged
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, section, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import around, placed
from tools.drawing.toolkit.fire import barb, spike
from tools.drawing.toolkit.pen import Wax, contour, crescent, disc, stroke, union
from tools.drawing.toolkit.ribbon import along

BLAZE_PITCH, WILDFIRE_PITCH, BRIAR_PITCH = 132, 88, 68
_CUT = 1.6
_TONGUE = (0.8, 1, 0.86, 0.54, 0.24, 0)


def _endless(cell: Wax, pitch: float) -> Wax:
    return union(placed(cell, step * pitch) for step in (-1, 0, 1))


def blaze() -> Dipped:
    """Draw one great flame that the wind lays over, forked like those in the corners."""
    fire = contour(
        (-7 - 4j, 2 + 10j, 9 + 22j, 21 + 30j, 33 + 34j),
        (42 + 43j, 38 + 32j), (32 + 22j, 45 + 29j, 61 + 37j, 78 + 38j, 92 + 38j),
        (108 + 43.5j, 96 + 34j, 82 + 30j), (71 + 22j, 87 + 23j, 104 + 28j, 122 + 27j),
        (139 + 34j, 125 + 22j, 108 + 18j), (90 + 9j, 103 + 9j, 113 + 12j),
        (126 + 13j, 115 + 6j, 106 + 1j), (101 - 4j,),
    )  # fmt: skip
    hearts = union(
        crescent(spline(*knots), width, 0.35, tip=0.9)
        for width, knots in (
            (5.5, (5 + 2j, 11 + 14j, 20 + 23j, 31 + 29j)),
            (8, (17 + 2j, 33 + 13j, 50 + 23j, 66 + 31j, 85 + 34j)),
            (7, (40 + 3j, 61 + 12j, 84 + 15.5j, 103 + 22j, 117 + 24j)),
            (4, (70 + 3j, 87 + 3.6j, 104 + 5j)),
        )
    )
    return edged(_endless(fire, BLAZE_PITCH), _endless(hearts, BLAZE_PITCH), 1.6)


def wildfire() -> Dipped:
    """Draw tongues of fire that the wind lays over: long pale ones, and short white ones."""

    def tongue(half: float, *knots: complex) -> Dipped:
        course = spline(*knots)
        streak = crescent(section(course, 0.12, 0.66), 0.42 * half, tip=1)
        return white(along(course, half, _TONGUE).silhouette, [streak] * (half > 4))

    tongues = (
        tongue(8.4, 0 - 3j, 11 + 14j, 39 + 26j, 70 + 32j, 88 + 44j).dimmed,
        tongue(7, 32 - 3j, 42 + 10j, 67 + 18j, 92 + 23j, 106 + 34j).dimmed,
        tongue(3.9, 58 - 3j, 67 + 5j, 83 + 10j, 95 + 19j),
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

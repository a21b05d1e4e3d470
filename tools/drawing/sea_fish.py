"""The great fish that circle the water cast's medallion. Each is a mass with flowing cuts.

A body runs from the snout to the tail, with its belly on the left.
"""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import make_interp_spline

from patterns.geometry.curves import Curve, spaced
from tools.drawing.toolkit.curves import arc, section, spline
from tools.drawing.toolkit.figure import Figure, layered
from tools.drawing.toolkit.locks import flow_lines
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    line,
    polygon,
    ring,
    rounded,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import Ribbon, along

_GAP = 2.3
_CARP = 0.17, 0.64, 0.9, 1, 0.97, 0.84, 0.63, 0.42, 0.3
_MACKEREL = 0.1, 0.62, 0.9, 1, 0.98, 0.86, 0.66, 0.42, 0.22


def _fin(rays: int, *ribs: Sequence[complex]) -> Figure:
    """Draw a fin on ribs that run from its root, given from one edge to the other."""
    blend = make_interp_spline(np.linspace(0, 1, len(ribs)), ribs, k=min(2, len(ribs) - 1))

    def ray(share: float) -> Curve:
        return spline(*blend(share))

    margin = [ray(share)[-1] for share in np.linspace(0, 1, 40)]
    web = rounded(polygon([*ray(0), *margin, *ray(1)[::-1]]), 1.4)
    cuts = flow_lines(lambda share: section(ray(share), 0.04, 0.94), rays, 3.2, 0.65)
    return Figure(web - (cuts & web.buffer(-2.4)), web)


def _across(body: Ribbon, share: float, start: float = -1, end: float = 1) -> Curve:
    return body.at(share * body.length, np.linspace(start, end, 40))


def _face(body: Ribbon, radius: float) -> Wax:
    """Return the cuts of a head: its eye, its mouth, and a collar of pearls between two gills."""
    centre = complex(body.at(0.092 * body.length, -0.16))
    eye = ring(centre, radius) | disc(centre + 0.5, 0.5 * radius)
    snout = complex(body.spine[0])
    mouth = crescent(arc(snout + 2 + 0.5j, snout - 17 - 3j, 0.14), 3.2, 0.3)
    gills = (crescent(_across(body, share, -0.88, 0.88), 3.8, 0.5) for share in (0.2, 0.265))
    pearls = dots(spaced(_across(body, 0.2325, -0.8, 0.8), 7.6), 2.2)
    cheek = crescent(_across(body, 0.16, 0.0, 0.74), 3.2, 0.5)
    return union(eye, mouth, gills, pearls, cheek)


def _scales(body: Ribbon, start: float, end: float, rows: int) -> Wax:
    """Return the cuts of scales that shrink with the body, each a crescent round a dot."""
    turns = np.exp(1j * np.linspace(-1.25, 1.25, 20))
    cuts, distance, is_offset, half = [], start * body.length, False, 0.94 / rows
    while distance < end * body.length:
        radius = half * float(body.half_width(distance))
        depth = max(1.1 * radius, 7.4)
        for side in half * np.arange(1 - rows + is_offset, rows, 2):
            edge = body.at(distance + depth * turns.real, side + half * turns.imag)
            cuts.append(crescent(edge, 0.3 * radius + 1.2, 0.5, tip=1.5))
            if radius > 7:
                cuts.append(disc(complex(body.at(distance + 0.26 * depth, side)), 0.2 * radius))
        distance, is_offset = distance + depth, not is_offset
    return union(cuts)


def _cut(body: Ribbon, *cuts: Wax) -> Figure:
    outline = rounded(body.silhouette, 5)
    return Figure(outline - without_crumbs(union(cuts), 5), outline)


def carp() -> Figure:
    """Draw a carp that flicks its long tail."""
    body = along(spline(165 + 0j, 106 + 6j, 44 - 2j, -16 - 12j, -72 - 2j), 45, _CARP, bow=0.3)
    wrist = union(line(_across(body, share, -0.62, 0.62)) for share in (0.9, 0.93, 0.96))
    scales = _scales(body, 0.285, 0.86, 4) & body.silhouette.buffer(-2.8)
    trunk = _cut(body, _face(body, 9.2), scales, wrist)
    dorsal = _fin(
        10,
        (94 + 40j, 74 + 62j, 44 + 77j, 6 + 80j),
        (36 + 32j, 22 + 44j, 6 + 51j, -12 + 54j),
        (-22 + 14j, -32 + 23j, -43 + 30j, -56 + 34j),
    )
    tail = _fin(
        12,
        (-64 + 8j, -84 + 32j, -98 + 62j, -124 + 81j, -158 + 82j),
        (-65 + 2j, -88 + 18j, -108 + 38j, -124 + 49j, -143 + 54j),
        (-66 - 3j, -84 + 3j, -98 + 9j, -110 + 13j, -123 + 16j),
        (-67 - 8j, -90 - 9j, -112 - 10j, -132 - 9j, -149 - 3j),
        (-68 - 14j, -92 - 23j, -116 - 34j, -144 - 34j, -168 - 19j),
    )
    pelvic = _fin(
        4, (46 - 42j, 34 - 64j, 12 - 79j, -16 - 84j), (20 - 42j, 12 - 50j, 4 - 55j, -4 - 57j)
    )
    anal = _fin(
        4,
        (-14 - 36j, -30 - 56j, -52 - 66j, -80 - 64j),
        (-42 - 22j, -49 - 30j, -56 - 35j, -63 - 37j),
    )
    paddle = _fin(
        4, (104 - 30j, 97 - 54j, 78 - 75j, 48 - 85j), (90 - 32j, 80 - 42j, 68 - 50j, 54 - 55j)
    )
    return layered(dorsal, tail, pelvic, anal, paddle, trunk, gap=_GAP)


def mackerel() -> Figure:
    """Draw a slender fish with a barred back, a beaded side and a forked tail."""
    body = along(spline(166 + 2j, 100 + 6j, 30 + 0j, -36 - 6j, -98 + 2j), 38, _MACKEREL, bow=0.3)
    sides, length = np.linspace(-0.84, -0.14, 20), body.length
    bars = union(
        crescent(body.at(share * length + 2.6 * np.sin(9 * sides) - 9 * sides, sides), 4.2)
        for share in np.arange(0.285, 0.76, 0.037)
    )
    beads = dots(spaced(body.at(length * np.linspace(0.3, 0.9, 40), 0.04), 8.6), 2.4)
    belly = union(
        crescent(body.at(length * np.linspace(0.3, end, 60), side), 4.2, 0.3)
        for side, end in ((0.29, 0.74), (0.52, 0.82), (0.75, 0.66))
    )
    trunk = _cut(body, _face(body, 8.4), bars, beads, belly)
    tail = _fin(
        12,
        (-90 + 9j, -108 + 34j, -132 + 58j, -164 + 68j),
        (-91 + 5j, -110 + 18j, -128 + 30j, -144 + 37j),
        (-92 + 1j, -104 + 4j, -116 + 7j, -128 + 10j),
        (-92 - 3j, -110 - 6j, -128 - 9j, -146 - 10j),
        (-92 - 7j, -112 - 21j, -138 - 32j, -167 - 30j),
    )
    fins = (
        _fin(6, (88 + 36j, 70 + 58j, 42 + 71j, 2 + 73j), (30 + 30j, 24 + 36j, 18 + 39j, 10 + 40j)),
        _fin(
            4,
            (-10 + 22j, -24 + 38j, -42 + 47j, -76 + 45j),
            (-44 + 12j, -49 + 17j, -54 + 19j, -60 + 20j),
        ),
        _fin(
            4,
            (-6 - 30j, -20 - 48j, -40 - 58j, -76 - 58j),
            (-40 - 22j, -45 - 27j, -50 - 30j, -56 - 31j),
        ),
        _fin(4, (96 - 26j, 86 - 48j, 66 - 66j, 26 - 74j), (78 - 28j, 68 - 37j, 56 - 43j, 42 - 46j)),
    )
    return layered(fins, tail, trunk, gap=_GAP)

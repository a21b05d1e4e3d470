"""Straight-line borders and halos. Each draws one cell, from x = 0 to its pitch."""

from tools.drawing.geometry.lines import (
    LINE,
    SPACE,
    edged,
    inset,
    lozenge,
    nested,
    ruled,
    square,
)
from tools.drawing.geometry.ornaments import petals
from tools.drawing.toolkit.figure import placed
from tools.drawing.toolkit.pen import Wax, box, polygon, union

_MIDDLE, _HALF = 34j, 30
"""Of the border, clear of its rails."""
LOZENGES_PITCH, STARS_PITCH, ZIGZAG_PITCH, STAIRS_PITCH, STITCHES_PITCH = 64, 84, 60, 72, 66
POINTS_PITCH = 49


def _in_border(wax: Wax, pitch: float) -> Wax:
    return wax & box(-pitch, _MIDDLE.imag - _HALF, 2 * pitch, _MIDDLE.imag + _HALF)


def lozenges() -> Wax:
    half = LOZENGES_PITCH / 2
    whole = nested(lozenge(half - 2, half + _MIDDLE), (2 * LINE, LINE))
    halves = (nested(lozenge(half - 4, _MIDDLE + side * half), (LINE, half)) for side in (1j, -1j))
    return _in_border(union(whole, halves), LOZENGES_PITCH)


def stars() -> Wax:
    middle = STARS_PITCH / 2 + _MIDDLE
    notches = (lozenge(6, middle + 24 * way) for way in (1, 1j, -1, -1j))
    corners = (square(4.6, middle + complex(x, y)) for x in (-22, 22) for y in (-22, 22))
    bars = (box(x - LINE / 2, 4, x + LINE / 2, 64) for x in (-7.6, 7.6))
    studs = (lozenge(4.4, _MIDDLE + 10.4j * step) for step in range(-2, 3))
    return union(placed(petals(29), middle), notches, corners, bars, studs)


def zigzag() -> Wax:
    half = ZIGZAG_PITCH / 2
    path = [complex(half * step, 19 + half * (step % 2)) for step in range(-2, 5)]
    lines = (ruled([at + rise for at in path], LINE) for rise in (11.5j, -11.5j))
    fillings = (lozenge(17, at) for at in (71j, half - 3j))
    return _in_border(union(ruled(path, 7.5), lines, fillings), ZIGZAG_PITCH)


def stairs() -> Wax:
    half, tread = STAIRS_PITCH / 2, 8.4
    steps = union(
        box(-(3.5 - row) * tread, -(row + 0.5) * tread, (3.5 - row) * tread, (row + 0.5) * tread)
        for row in range(4)
    )
    figure = placed(steps - lozenge(16) | nested(lozenge(11.8)), half + _MIDDLE)
    halves = (nested(lozenge(24, _MIDDLE + side * 31), (LINE, 24)) for side in (1j, -1j))
    return _in_border(union(figure, halves), STAIRS_PITCH)


def stitches() -> Wax:
    step = STITCHES_PITCH / 10
    chart = ((x, y) for x in range(-5, 5) for y in range(-4, 5))
    return union(
        square(step / 2 - 0.85, _MIDDLE + step * complex(x + 5, y))
        for x, y in chart
        if abs(x) + abs(y) in (0, 1, 3, 4, 6, 8, 9)
    )


def lozenge_points() -> Wax:
    half = POINTS_PITCH / 2
    point = nested(lozenge(21, half + 22.5j), (1.5 * LINE, LINE))
    return union(point, polygon([-18, 18, 18j]), lozenge(4.5, 36j))


def chevron_points() -> Wax:
    point = polygon([0, POINTS_PITCH, POINTS_PITCH / 2 + 43j])
    heart = inset(point, 1.5 * LINE + SPACE)
    return union(edged(point, 1.5 * LINE), heart, lozenge(5.5, 29j, 1.75))


def stepped_points() -> Wax:
    half = POINTS_PITCH / 2
    steps = union(box(-22 + 5 * row, 0, 22 - 5 * row, 8 * row + 8) for row in range(4))
    point = steps - lozenge(10.5, 13j) | lozenge(6, 13j) | lozenge(6, 37j)
    return placed(point, half)

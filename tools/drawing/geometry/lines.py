"""Ruled marks with sharp corners, for ornament that follows the weave."""

from collections.abc import Iterable
from itertools import cycle

import shapely

from patterns.geometry.curves import polar
from tools.drawing.toolkit.figure import around, mirrored
from tools.drawing.toolkit.pen import Path, Wax, box, polygon, union

LINE = 2.8
SPACE = 3.0
"""The dye between two marks."""
ROOT_2 = 2**0.5


def inset(area: Wax, by: float) -> Wax:
    return area.buffer(-by, join_style="mitre", mitre_limit=8)


def ruled(path: Path, width: float = LINE) -> Wax:
    points = [(point.real, point.imag) for point in path]
    return shapely.LineString(points).buffer(width / 2, cap_style="square", join_style="mitre")


def edged(area: Wax, width: float = LINE) -> Wax:
    """A line just inside the area's edge."""
    return area - inset(area, width)


def nested(area: Wax, widths: Iterable[float] = (LINE,)) -> Wax:
    """The area's outline again and again, in these widths by turns, down to a solid heart."""
    lines = []
    for width in cycle(widths):
        if inset(area, width + SPACE + 1.4).is_empty:
            break
        lines.append(edged(area, width))
        area = inset(area, width + SPACE)
    return union(lines, area)


def lozenge(radius: float, centre: complex = 0, tall: float = 1) -> Wax:
    return polygon([centre + radius * way for way in (1, 1j * tall, -1, -1j * tall)])


def square(half: float, centre: complex = 0) -> Wax:
    return box(centre.real - half, centre.imag - half, centre.real + half, centre.imag + half)


def octagon(radius: float) -> Wax:
    return polygon([polar(radius, 22.5 + 45 * corner) for corner in range(8)])


def star(points: int, tips: float, notches: float) -> Wax:
    radii = cycle((tips, notches))
    return polygon([polar(next(radii), 90 + 180 * step / points) for step in range(2 * points)])


def eightfold(wax: Wax) -> Wax:
    """The wax with all the symmetries of a square. What has them cannot seem to turn."""
    return around(mirrored(wax), 4)


def key(half: float, turns: int) -> Wax:
    """A square spiral that fills a square about the origin."""
    width = 2 * half / (2 * turns + 1)
    path = [complex(width / 2 - half, half - width / 2)]
    lengths = (turns, turns, turns, *(n for n in range(turns - 1, 0, -1) for _ in "ab"))
    for length, way in zip(lengths, cycle((1, -1j, -1, 1j))):
        path.append(path[-1] + 2 * width * length * way)
    return ruled(path, width)

"""Ornament for the inside of any area. Each fill takes the area and gives its wax."""

from collections.abc import Callable, Iterable

import numpy as np
import shapely

from patterns.drawing.curves import SIDES, arc, polar, spiral
from patterns.drawing.figure import around, placed
from patterns.drawing.pen import KNIFE, Wax, crescent, disc, line, ring, teardrop, union

Fill = Callable[[Wax], Wax]


def largest_circle(area: Wax) -> tuple[complex, float]:
    """Its centre and radius."""
    centre, touch = shapely.get_coordinates(shapely.maximum_inscribed_circle(area, 0.05)) @ [1, 1j]
    return complex(centre), float(abs(touch - centre))


def whole(marks: Iterable[Wax], area: Wax, margin: float = 0.7) -> Wax:
    """Only the marks that stand clear inside the area, since a clipped one is a crumb."""
    room = area.buffer(-margin)
    return union(mark for mark in marks if room.contains(mark))


def white(area: Wax) -> Wax:
    return area


def target(area: Wax) -> Wax:
    """Rings round a dot, in white."""
    centre, radius = largest_circle(area)
    window = area - disc(centre, radius)
    if radius < 3.6:
        return window
    if radius < 8.5:
        return window | disc(centre, radius - 2.2)
    return window | (disc(centre, radius - 2.2) - ring(centre, 0.47 * radius, 0.9))


def whorl(area: Wax) -> Wax:
    """A spiral cut into white."""
    centre, radius = largest_circle(area)
    coil = spiral(centre, radius - 1.4, 90, 2.15 * KNIFE)
    return area - line(coil, 0.9)


def daisy(area: Wax) -> Wax:
    """A round-petalled flower in a dark window."""
    centre, radius = largest_circle(area)
    count = int(np.clip(radius * 0.55, 5, 12))
    heart = 0.2 * radius
    width = min(0.48 * radius, 2 * np.pi * 0.68 * radius / count - 1.9)
    one = teardrop(arc(heart + 2.8, radius - 1.7 - width / 2), width)
    flower = around(one, count, 90) | disc(0, heart)
    return (area - disc(centre, radius)) | placed(flower, centre)


def pinwheel(area: Wax) -> Wax:
    """A whirling flower cut into white."""
    centre, radius = largest_circle(area)
    blade = crescent(arc(0.3 * radius, polar(radius - 1, 38), -0.2), 0.24 * radius, peak=0.62)
    count = int(np.clip(radius * 0.55, 5, 11))
    return area - placed(around(blade, count) | disc(0, 0.13 * radius), centre)


def seeds(area: Wax) -> Wax:
    """Close-packed dots."""
    pitch = 6.2
    centre = complex(*area.centroid.coords[0])
    reach = range(-int(area.length / pitch / 3), int(area.length / pitch / 3) + 1)
    spots = (centre + pitch * (column + row * polar(1, 60)) for column in reach for row in reach)
    return whole((disc(spot, 2.15) for spot in spots), area)


def lattice(area: Wax) -> Wax:
    """Lines crossed on the slant."""
    centre = complex(*area.centroid.coords[0])
    reach = area.length / 3
    offsets = np.arange(-int(reach / 6), int(reach / 6) + 1) * 6
    bars = union(line([offset - 1j * reach, offset + 1j * reach], 0.8) for offset in offsets)
    return area & union(placed(bars, centre, 45 * side) for side in SIDES)

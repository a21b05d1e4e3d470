"""Ornament for the inside of any area. Each fill takes the area and gives its wax."""

from collections.abc import Callable, Iterable

import numpy as np
import shapely

from patterns.geometry.curves import polar, spaced
from tools.drawing.toolkit.curves import SIDES, arc, circle, spiral
from tools.drawing.toolkit.figure import Figure, around, layered, placed
from tools.drawing.toolkit.manner import at_full_size, in_manner
from tools.drawing.toolkit.pen import (
    GAP,
    KNIFE,
    Wax,
    crescent,
    disc,
    dots,
    line,
    ring,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import petal

Fill = Callable[[Wax], Wax]


def cut(fill: Fill) -> Fill:
    """The fill's pattern cut out of white."""
    return lambda area: area - in_manner(fill)(area)


def target(area: Wax) -> Wax:
    """Rings round a dot, in white."""
    centre, radius = largest_circle(area)
    window = area - disc(centre, radius)
    if radius < 3.6:
        return window
    if radius < 8.5:
        return window | disc(centre, radius - 2.2)
    return window | (disc(centre, radius - 2.2) - ring(centre, 0.47 * radius, 0.9))


def ocellus(area: Wax) -> Wax:
    """The eye of a peacock's feather."""
    centre, radius = largest_circle(area)
    spots = dots(spaced(circle(centre, radius - 3), 5.4)[:-1], 1.6)
    return (area - disc(centre, radius)) | spots | (disc(centre, radius - 6.4) - disc(centre, 3.2))


def whorl(area: Wax) -> Wax:
    """A spiral cut into white."""
    return area - _coil(*largest_circle(area))


def whorls(area: Wax) -> Wax:
    """Spirals cut into white, as many as there is room for, and holes between them."""
    wax = room = area
    while (gap := largest_circle(room))[1] > 3.4:
        centre, radius = gap
        wax -= _coil(centre, radius) if radius > 7.5 else disc(centre, min(radius - 1.8, 3))
        room -= disc(centre, radius)
    return wax


def daisy(area: Wax) -> Wax:
    """A round-petalled flower in a dark window."""
    centre, radius = largest_circle(area)
    count = int(np.clip(radius * 0.55, 5, 12))
    heart = 0.2 * radius
    width = min(0.48 * radius, 2 * np.pi * 0.68 * radius / count - 1.9)
    one = teardrop(arc(heart + 2.8, radius - 1.7 - width / 2), width)
    flower = around(one, count, 90) | disc(0, heart)
    return (area - disc(centre, radius)) | placed(flower, centre)


def seeds(area: Wax) -> Wax:
    """Close-packed dots."""
    pitch = 6.2
    centre = complex(*area.centroid.coords[0])
    reach = range(-int(area.length / pitch / 3), int(area.length / pitch / 3) + 1)
    spots = (centre + pitch * (column + row * polar(1, 60)) for column in reach for row in reach)
    return fitted_dots(spots, 2.15, area)


def curls(area: Wax, largest: float = 17) -> Wax:
    """Volutes in the widest gaps, each springing from what it touches, and dots in the rest."""
    marks: list[Wax] = []
    room = area
    while True:
        centre, touch = _widest_gap(room)
        radius = abs(touch - centre)
        if radius < 3.2:
            return union(marks)
        if radius < 7.2:
            marks.append(disc(centre, min(radius - 1.6, 3.6)))
        else:
            centre = touch + (centre - touch) * min(1, largest / radius)
            marks.append(_volute(centre, touch, SIDES[len(marks) % 2]))
        room -= marks[-1].convex_hull


def garden(area: Wax) -> Wax:
    """A flower in the widest part, among curls."""
    centre, radius = largest_circle(area)
    radius = min(radius, 27)
    flower = corolla(centre, radius - 1.8, int(np.clip(radius / 3, 5, 8)))
    return layered(curls(area - flower.silhouette.buffer(1)), flower).wax


def corolla(centre: complex, radius: float, count: int = 5, angle: float = 90) -> Figure:
    """Plump white petals, each with a cut from the heart if there is room."""
    with at_full_size() as scale:
        return _corolla(scale * radius, count).scaled(1 / scale).placed(centre, angle)


def _corolla(radius: float, count: int) -> Figure:
    half_width = 0.66 * radius * np.sin(np.pi / count)
    one = petal(0, radius, half_width).silhouette
    cuts = line([0, polar(radius, 180 / count)], 0.7)
    if radius > 32:
        for turn, reach in ((-0.42, 0.66), (0, 0.76), (0.42, 0.66)):
            heading = polar(radius, turn * 180 / count)
            cuts |= line([0.36 * heading, reach * heading], 0.7) | disc(reach * heading, 2.1)
    elif radius > 14:
        cuts |= teardrop(arc(0.3 * radius, 0.6 * radius), 0.17 * radius)
    heart = max(1.8, 0.17 * radius)
    whole_flower = around(one, count) | disc(0, 0.6 * radius)
    wax = (whole_flower - around(cuts, count) - disc(0, heart + GAP)) | disc(0, heart)
    return Figure(wax, whole_flower)


def largest_circle(area: Wax) -> tuple[complex, float]:
    """Return the centre and radius of the largest circle inside the area."""
    centre, touch = _widest_gap(area)
    return centre, abs(touch - centre)


def whole(marks: Iterable[Wax], area: Wax, margin: float = 0.7) -> Wax:
    """Keep only the marks that stand clear inside the area, since a clipped one is a crumb."""
    room = area.buffer(-margin)
    return union(mark for mark in marks if room.contains(mark))


def fitted_dots(centres: Iterable[complex], radius: float, area: Wax) -> Wax:
    """Dots that shrink to stand clear inside the area, and are left out if they cannot."""
    marks = []
    for centre in centres:
        point = shapely.Point(centre.real, centre.imag)
        fitting = min(radius, area.boundary.distance(point) - 1.2)
        if area.contains(point) and fitting >= 1.3:
            marks.append(disc(centre, fitting))
    return union(marks)


def _coil(centre: complex, radius: float) -> Wax:
    return line(spiral(centre, radius - 1.4, 90, 2.15 * KNIFE), 0.9)


def _volute(centre: complex, start: complex, turn: int) -> Wax:
    radius = abs(start - centre)
    share = np.linspace(0, 1, 90)
    winding = (1 - share) ** 1.05 * np.exp(2j * np.pi * turn * share * (0.55 + radius / 9.5))
    path = spaced(centre + (start - centre) * winding, 0.6)
    return crescent(path, 1.6 + 0.17 * radius, peak=0.35, tip=2) | disc(centre, 1.6 + 0.08 * radius)


def _widest_gap(area: Wax) -> tuple[complex, complex]:
    """The centre of the largest circle in the area, and a point where it touches the edge."""
    centre, touch = shapely.get_coordinates(shapely.maximum_inscribed_circle(area, 0.05)) @ [1, 1j]
    return complex(centre), complex(touch)

"""The parts that the young share: eyes, smiles, feathers and markings.

Washed, a figure has three values. Its large masses and all that is `lined` are pale, its small
masses keep their full colour, and its cuts show the ground.
"""

from collections.abc import Iterable

import numpy as np

from patterns.geometry.curves import Curve, polar, spaced
from tools.drawing.toolkit.curves import arc, section, spline
from tools.drawing.toolkit.figure import Figure, Part, joined, layered
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    line,
    outline,
    polygon,
    rounded,
    teardrop,
    union,
)

CUT = 2.5
"""The width of a line of dye."""


def egg(middle: complex, half_width: float, half_height: float, angle: float = 0) -> Wax:
    turns = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    edge = half_width * np.cos(turns) + 1j * half_height * np.sin(turns)
    return polygon(middle + polar(1, angle) * edge)


def cut(mass: Wax, *cuts: Wax | Iterable[Wax]) -> Figure:
    return Figure(mass - union(*cuts), mass)


def lined(area: Wax, *marks: Wax | Iterable[Wax]) -> Figure:
    """Return an area in outline. Marks must stand free in it, or solid wax would lose them."""
    return Figure(union(outline(area, 0.9), *marks), area)


def laid(*parts: Part | Iterable[Part]) -> Figure:
    """Lay parts back to front, with a bold line of dye between them."""
    return layered(*parts, gap=CUT)


def bright_eye(centre: complex, radius: float = 7.4) -> Wax:
    """Return an eye whose spot is a glint in wax, and a pupil when the inks change places."""
    return disc(centre, radius) - disc(centre + radius * (0.12 + 0.03j), radius - 3.1)


def bow(start: complex, stop: complex, bend: float, width: float = 1.3 * CUT) -> Wax:
    """Return one curved stroke, such as a smile or a scale."""
    return crescent(arc(start, stop, bend), width, 0.5, tip=0.75 * CUT)


def beads(course: Curve, step: float = 8, radius: float = 2.2) -> Wax:
    return dots(spaced(course, step), radius)


def collared(body: Wax, collar: Curve, *cuts: Wax | Iterable[Wax]) -> Figure:
    """Part a head from its body by a band of beads."""
    band = line(collar, 4.7)
    spots = filter(body.buffer(-2).contains, (disc(at, 2.4) for at in spaced(collar, 8.6)))
    return joined(cut(body, band.buffer(CUT), *cuts), cut(rounded(band & body, 1), spots))


def daisy(centre: complex, radius: float, petals: int = 6) -> Wax:
    """Return drops of wax round a dot."""
    width = min(0.54, 3.1 / petals) * radius
    ways = (polar(1, 90 + 360 * step / petals) for step in range(petals))
    drops = (
        teardrop(
            arc(centre + (0.16 * radius + 3) * way, centre + (radius - width / 2) * way), width
        )
        for way in ways
    )
    return union(drops, disc(centre, max(1.5, 0.15 * radius)))


def feather(*points: complex, width: float) -> Figure:
    """Return a plump feather or fin from its root, with a cut along it if there is room."""
    course = spline(*points)
    slit = teardrop(section(course, 0.55, 1), 0.32 * width, tip=1.6)
    return cut(teardrop(course, width, tip=5), [slit] * (width > 11))

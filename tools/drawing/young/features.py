"""The eyes, smiles and markings that the young share. All are cuts, to be taken out of a mass."""

from collections.abc import Iterable

import numpy as np

from patterns.geometry.curves import polar
from tools.drawing.toolkit.curves import arc, spline
from tools.drawing.toolkit.figure import Figure, Part, layered
from tools.drawing.toolkit.pen import Wax, crescent, disc, dots, polygon, teardrop, union

CUT = 2.8
"""The width of a line of dye."""


def egg(middle: complex, half_width: float, half_height: float, angle: float = 0) -> Wax:
    turns = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    edge = half_width * np.cos(turns) + 1j * half_height * np.sin(turns)
    return polygon(middle + polar(1, angle) * edge)


def cut(mass: Wax, *cuts: Wax | Iterable[Wax]) -> Figure:
    return Figure(mass - union(*cuts), mass)


def laid(*parts: Part | Iterable[Part]) -> Figure:
    """Lay parts back to front, with a bold line of dye between them."""
    return layered(*parts, gap=CUT)


def bright_eye(centre: complex, radius: float = 8) -> Wax:
    """Return an eye whose spot is a glint in wax, and a pupil when the inks change places."""
    return disc(centre, radius) - disc(centre + radius * (0.2 + 0.2j), 0.43 * radius)


def bow(start: complex, stop: complex, bend: float, width: float = 1.3 * CUT) -> Wax:
    """Return one curved stroke, such as a smile or a scale."""
    return crescent(arc(start, stop, bend), width, 0.5, tip=0.75 * CUT)


def daisy(centre: complex, radius: float) -> Wax:
    petals = (centre + polar(0.64 * radius, 90 + 72 * step) for step in range(5))
    return dots(list(petals), 0.38 * radius - 1.1) | disc(centre, max(1.6, 0.14 * radius))


def feather(*points: complex, width: float) -> Figure:
    """Return a plump feather or fin from its root, with a cut along it if there is room."""
    course = spline(*points)
    drop = teardrop(course, width, tip=5)
    slit = teardrop(course[int(0.5 * len(course)) :], 0.3 * width, tip=1.6)
    return cut(drop, [slit] * (width > 13))

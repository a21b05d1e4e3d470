"""Fans of plump feathers or fins. Each is trimmed by those before it, and only then marked."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from patterns.geometry.curves import Curve, distances, spaced
from tools.drawing.toolkit.curves import section
from tools.drawing.toolkit.figure import Figure, joined
from tools.drawing.toolkit.pen import NOTHING, Wax, disc, ring, rounded, stroke, teardrop, union
from tools.drawing.young.features import CUT, cut, lined

Finish = Callable[[Wax, Curve, float], Figure]
"""Marks what shows of a feather, given its course and its width."""


class Feather(NamedTuple):
    finish: Finish
    course: Curve
    """From its root to the middle of its round end."""
    width: float


def plain(area: Wax, _course: Curve, _width: float) -> Figure:
    return cut(area)


def slit(area: Wax, course: Curve, width: float) -> Figure:
    drop = teardrop(section(course, 0.58, 1), 0.3 * width, tip=1.8)
    return cut(area, rounded(drop & area.buffer(-2.4), 0.9))


def beaded(area: Wax, course: Curve, width: float) -> Figure:
    spots = spaced(section(course, 0.5, 1), 0.56 * width)
    row = map(disc, spots, np.linspace(1.5, 0.21 * width, len(spots)))
    return cut(area, filter(area.buffer(-2).contains, row))


def eyed(area: Wax, course: Curve, width: float) -> Figure:
    return cut(area, ring(course[-1], 0.22 * width, 1))


def pale(area: Wax, _course: Curve, _width: float) -> Figure:
    return lined(rounded(area, 2.8))  # A sharp root would be all wax.


def fan(feathers: Iterable[Feather], under: Wax = NOTHING) -> Figure:
    """Lay feathers front to back, from under a body."""
    drawn = []
    for finish, course, width in feathers:
        along = distances(course)
        whole = stroke(course, 5 + (width - 5) * (along / along[-1]) ** 1.1)
        shown = rounded(whole - under.buffer(CUT), 1.1)
        drawn.append(finish(shown, course, width))
        under = union(under, whole)
    return joined(drawn)

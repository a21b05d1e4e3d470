"""Tongues of fire, and the locks, horns and fangs that are drawn like them."""

import numpy as np

from patterns.geometry.curves import Curve, distances
from tools.drawing.toolkit.curves import arc, spline
from tools.drawing.toolkit.dipped import Dipped, white
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import Wax, crescent, polygon, stroke
from tools.drawing.toolkit.ribbon import along

_LOCK = (0.45, 1, 0.9, 0.56, 0.24, 0)


def flicker(root: complex, tip: complex, sway: float) -> Curve:
    """Return a course that bows one way and then the other, and flicks out at its tip."""
    knots = spline(0, 30 + 100j * sway, 62 - 10j * sway, 84 - 40j * sway, 100) / 100
    return np.asarray(root + (tip - root) * knots)


def spike(course: Curve, width: float) -> Wax:
    """A stroke that narrows steadily from `width` to a needle."""
    shares = distances(course) / distances(course)[-1]
    return stroke(course, 1 + (width - 1) * (1 - shares**1.15))


def lock(knife: Knife, course: Curve, half: float) -> Dipped:
    """Draw a lock of hair, with cuts that follow its flow."""
    hair = along(course, half, _LOCK)
    lanes = (-0.34, 0.34) if knife.is_fine and half > 11 else (0,) * int(half > 2.2 * knife.cut)
    steps = np.linspace(0.06, 0.64, 40) * hair.length
    cuts = (crescent(hair.at(steps, lane), 1.25 * knife.cut, tip=1) for lane in lanes)
    return white(hair.silhouette, cuts)


def barb(root: complex, ahead: complex, tip: complex) -> Wax:
    """A thorn with hollow sides, whose base reaches `ahead` either side of its root."""
    side = np.sign(((tip - root) / ahead).imag)
    rise, fall = arc(root - ahead, tip, 0.03 * side), arc(tip, root + ahead, -0.14 * side)
    return polygon(np.r_[rise, fall]).buffer(0.35)

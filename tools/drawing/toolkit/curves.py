"""The paths that the wax knife follows.

A point is a complex number, `x + yj`, in cloth units with y up. Angles are in degrees. A positive
`bend` or `turn` is to the left of the way the curve runs.
"""

import numpy as np
from scipy.interpolate import CubicSpline

from patterns.geometry.curves import Curve, distances, normals, spaced

LEFT, RIGHT = 1, -1
SIDES = (LEFT, RIGHT)
_STEP = 1.2
"""The distance between a smooth curve's points."""


def point_at(curve: Curve, share: float) -> complex:
    along = distances(curve)
    return complex(np.interp(share * along[-1], along, curve))


def heading_at(curve: Curve, share: float) -> float:
    along = distances(curve)
    return float(np.angle(np.interp(share * along[-1], along, normals(curve)) / 1j, deg=True))


def section(curve: Curve, start: float, end: float) -> Curve:
    """The part between two shares of the curve's length."""
    along = distances(curve)
    wanted = np.linspace(start, end, len(curve)) * along[-1]
    return _even(np.asarray(np.interp(wanted, along, curve), complex))


def spline(*points: complex) -> Curve:
    """A smooth curve through the points. It closes smoothly if the last is the first."""
    knots = np.array(points, complex)
    # A power below one keeps the curve from swinging wide between distant points.
    times = np.concatenate([[0], np.cumsum(np.abs(np.diff(knots)) ** 0.7)])
    ends = "periodic" if points[0] == points[-1] else "not-a-knot"
    return _even(CubicSpline(times, knots, bc_type=ends)(np.linspace(0, times[-1], 400)))


def arc(start: complex, end: complex, bend: float = 0) -> Curve:
    """A bow whose middle stands `bend` of its length off the straight line."""
    return spline(start, (start + end) / 2 + 1j * bend * (end - start), end)


def circle(centre: complex, radius: float, start: float = 0, end: float = 360) -> Curve:
    angles = np.radians(np.linspace(start, end, 360))
    return _even(np.asarray(centre + radius * np.exp(1j * angles), complex))


def spiral(centre: complex, radius: float, start: float, pitch: float, turn: int = LEFT) -> Curve:
    """Return a spiral that winds inwards from the angle `start`, by `pitch` with each turn."""
    innermost = 0.8
    turns = max(0.8, (radius - innermost) / pitch)
    share = np.linspace(0, 1, int(48 * turns))
    angles = np.radians(start + turn * 360 * turns * share)
    return np.asarray(centre + (radius + (innermost - radius) * share) * np.exp(1j * angles))


def curl(curve: Curve, radius: float, turn: int = LEFT, turns: float = 1.3) -> Curve:
    """The curve, carried on into a volute."""
    heading = (curve[-1] - curve[-2]) / abs(curve[-1] - curve[-2])
    centre = curve[-1] + 1j * turn * heading * radius
    share = np.linspace(0, 1, int(60 * turns))[1:]
    winding = (1 - 0.84 * share**1.25) * np.exp(2j * np.pi * turn * turns * share)
    return _even(np.concatenate([curve, centre + (curve[-1] - centre) * winding]), _STEP / 2)


def _even(curve: Curve, step: float = _STEP) -> Curve:
    return spaced(curve, step, fewest=16)

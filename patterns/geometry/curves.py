"""Paths as complex points, `x + yj`, in cloth units with y up. Angles are in degrees."""

import numpy as np

from patterns.geometry.shape import Complexes, Numbers, Shape

Curve = Complexes
"""(n,) points along a path."""


def polar(radius: float, angle: float) -> complex:
    return complex(radius * np.exp(1j * np.radians(angle)))


def degrees(direction: complex) -> float:
    return float(np.angle(direction, deg=True))


def distances(curve: Curve) -> Numbers:
    """Returns how far along the curve each of its points is."""
    return np.concatenate([[0], np.cumsum(np.abs(curve[1:] - curve[:-1]))])


def normals(curve: Curve) -> Curve:
    """Returns the unit vector that points left at each point."""
    ends_twice = np.concatenate([curve[:1], curve, curve[-1:]])
    tangents: Curve = ends_twice[2:] - ends_twice[:-2]
    return 1j * tangents / np.abs(tangents)


def spaced(curve: Curve, step: float, fewest: int = 2) -> Curve:
    """Returns points about `step` apart, from one end of the curve to the other."""
    along = distances(curve)
    count = max(fewest, round(along[-1] / step) + 1)
    return np.asarray(np.interp(np.linspace(0, along[-1], count), along, curve), complex)


def through(*points: complex) -> Curve:
    """Returns the natural cubic spline through the points. SciPy's would slow the launch."""
    knots = np.array(points, complex)
    spans = np.abs(np.diff(knots)) ** 0.7
    system = np.diag(2 * (spans[:-1] + spans[1:]))
    system += np.diag(spans[1:-1], 1) + np.diag(spans[1:-1], -1)
    bends = np.pad(np.linalg.solve(system, np.diff(np.diff(knots) / spans)), 1)[:, None]
    ahead = np.linspace(0, 1, 24, endpoint=False)
    behind = 1 - ahead
    bows = (behind**3 - behind) * bends[:-1] + (ahead**3 - ahead) * bends[1:]
    curve = behind * knots[:-1, None] + ahead * knots[1:, None] + spans[:, None] ** 2 * bows
    return np.append(curve, knots[-1])


def relaxed(curve: Curve, reach: float) -> Curve:
    """Returns the curve with any bend tighter than `reach` eased, and its ends where they were."""
    weights = np.hanning(25)
    padded = np.pad(spaced(curve, reach / 5), len(weights) // 2, "reflect", reflect_type="odd")
    return np.asarray(np.convolve(padded, weights / weights.sum(), "valid"), complex)


def round_about(centre: complex, radius: float, start: float, end: float) -> Curve:
    """Returns an arc of a circle, from one angle to the other."""
    angles = np.radians(np.linspace(start, end, 2 + int(abs(end - start) / 2)))
    return np.asarray(centre + radius * np.exp(1j * angles), complex)


def strip(curve: Curve, low: float | Numbers, high: float | Numbers) -> Shape:
    """Returns the shape that lies from `low` to `high` on the curve's left."""
    left = normals(curve)
    return Shape.polygon(np.concatenate([curve + low * left, (curve + high * left)[::-1]]))


def oval(centre: complex, width: float, height: float, angle: float = 0) -> Shape:
    """Returns a superellipse: between an ellipse and a box, as most creatures are."""
    turns = np.exp(2j * np.pi * np.arange(32) / 32)
    turns /= (np.abs(turns.real) ** 3 + np.abs(turns.imag) ** 3) ** (1 / 3)
    return Shape.polygon(
        centre + polar(0.5, angle) * (width * turns.real + 1j * height * turns.imag)
    )


def stretched(a: float, b: float, *shares: complex) -> Shape:
    """Returns a polygon whose corners are given as shares of `a` across and `b` up."""
    return Shape.polygon([complex(a * share.real, b * share.imag) for share in shares])


def sector(inner: float, outer: float, start: float, end: float) -> Shape:
    """Returns part of a ring about the origin."""
    return Shape.polygon(
        np.append(round_about(0, inner, start, end), round_about(0, outer, end, start))
    )

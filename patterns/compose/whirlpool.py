"""The water of a rock pool and the garland of weed round it, in a field `HALF` from its middle.

They turn clockwise, and a bearing is in degrees clockwise from the top.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from patterns.compose.plan import ALONE, Lines, Ripples, around
from patterns.compose.sea_life import kelp, tendril
from patterns.geometry.curves import Curve, spaced, strip, through
from patterns.geometry.shape import Numbers

HALF = 389
_SUN, SHORE = 110, 371
"""The radius of the sun, and of the water."""
FISH = 6
"""How many great fish circle the sun. The garland repeats with each."""
SHELL = 20, 326
"""The bearing and the radius of the hinge of a shell that hangs from the garland."""

Knots = Sequence[tuple[float, float]]
"""Bearings and radii."""

_STEM = 338, 10
"""The radius of the garland's stem, and how far it winds to either side."""
_BLADES: tuple[tuple[Knots, float, float], ...] = (
    (((-26, 348), (-19, 351), (-11, 349), (-4, 353), (1.5, 358)), 11, 0),
    (((4, 348), (11, 351), (19, 349), (26, 353), (31.5, 358)), 11, 0),
)
"""The knots, the width and the phase of each blade of kelp."""
_CURL = 25, (29, 317)
"""The bearing at which a tendril leaves the stem, and the point that it winds round."""
_CURRENTS: tuple[Knots, ...] = (
    ((52, 112), (30, 116), (10, 127), (-6, 148), (-20, 183), (-32, 225), (-42, 256), (-52, 275),
     (-61, 280), (-70, 276), (-77, 281)),
    ((30, 129), (12, 139), (-3, 158), (-16, 190), (-27, 222), (-35, 250)),
    ((12, 113), (-4, 130), (-15, 154), (-24, 180)),
    ((-45, 280), (-53, 290), (-61, 293), (-69, 290), (-76, 295), (-81, 309)),
    ((-47, 299), (-54, 305), (-61, 306), (-68, 304), (-74, 309), (-78, 320)),
    ((-49, 317), (-55, 320), (-61, 319), (-67, 318)),
    ((27, 170), (17, 186), (5, 198), (-6, 212), (-16, 234)),
    ((28, 188), (18, 202), (6, 212), (-4, 224), (-13, 241), (-21, 272), (-24, 304)),
    ((24, 210), (16, 220), (6, 227), (-3, 238)),
)  # fmt: skip
"""The knots of each line of water beside a fish. The last three lie under it."""
_PITCH = 17
"""The distance from one ring to the next, outside the pool."""
_BOLDEST = 2.1
"""Half of the width of a current in its middle."""
LEAST_FOR_DETAIL = 0.8
"""The scale below which tendrils and sprats would be too fine to wax."""


def at(bearing: ArrayLike, radius: ArrayLike) -> Curve:
    """Returns the points at these bearings and radii."""
    return np.asarray(1j * np.asarray(radius) * np.exp(-1j * np.radians(bearing)))


def course(knots: Knots) -> Curve:
    """Returns a smooth curve through some bearings and radii."""
    return through(*at(*np.transpose(knots)))


def _stem(bearings: ArrayLike) -> Numbers:
    """Returns the radius of the garland's stem."""
    radius, swing = _STEM
    return np.asarray(radius + swing * np.cos(np.radians(2 * FISH * (np.asarray(bearings) - 5))))


@lru_cache(maxsize=8)
def garland(k: float) -> list[Lines]:
    """Returns the weed beside one fish, at scale `k` and with no places yet."""
    bearings = np.linspace(-1, 1, 60) * (180 / FISH + 0.3)
    stem = k * at(bearings, _stem(bearings))
    weeds = [Lines(ALONE, strip(stem, -1.8, 1.8), strip(stem, -4, 4))]
    weeds += [kelp(k * course(knots), k * width, phase) for knots, width, phase in _BLADES]
    if k < LEAST_FOR_DETAIL:
        return weeds
    bearing, eye, shares = _CURL[0], at(*_CURL[1]), np.linspace(0, 1, 50)
    winding = (1 - 0.88 * shares**0.62) * np.exp(-2.5j * np.pi * shares**1.35)
    curl = eye + (at(bearing, _stem(bearing)) - eye) * winding
    return [*weeds, tendril(k * curl)]


@lru_cache(maxsize=8)
def whirl(k: float) -> Ripples:
    """Returns the currents that wind out from the sun, between the fish and over their backs."""
    paths = [spaced(course(knots), 3) for knots in _CURRENTS]
    # They sway by their distance from the sun, so that neighbours keep in step.
    paths = [k * path * np.exp(3.4j * np.sin(abs(path) / 17 + 2) / abs(path)) for path in paths]
    halves = [_BOLDEST * np.sin(np.linspace(0, np.pi, len(path))).clip(0) ** 0.6 for path in paths]
    return Ripples(around(FISH), np.concatenate(paths), np.concatenate(halves))


@lru_cache(maxsize=8)
def spreading(k: float, a: float, b: float) -> Ripples:
    """Returns the rings that spread from the pool over a field `a` by `b` either side of it."""
    radii = np.arange(k * SHORE + 18, abs(complex(a, b)), _PITCH)[:, None]
    bearings = np.linspace(0, 180, 320)
    phases = np.radians(32 * bearings) + radii / 30
    path = at(bearings, radii + 3 * np.sin(phases))
    room = np.minimum(a - abs(path.real), b - abs(path.imag)) - 3
    halves = (1.7 + 0.5 * np.sin(phases + 1)) * (room / 10).clip(0, 1)
    halves[:, [0, -1]] = 0
    return Ripples(around(2), path.ravel(), halves.ravel())

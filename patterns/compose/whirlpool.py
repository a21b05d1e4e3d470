"""The water of a rock pool and the wreath of kelp round it, in a field `HALF` from its middle.

They turn clockwise, and a bearing is in degrees clockwise from the top.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle

import numpy as np
from numpy.typing import ArrayLike

from patterns.compose.plan import ALONE, Lines, Ripples, around
from patterns.compose.sea_life import kelp
from patterns.geometry.curves import Curve, polar, spaced, strip, through
from patterns.geometry.shape import Shape

HALF = 389
STEM, SHORE = 311, 371
"""The radius of the ring that the kelp grows from, and of the water."""
FISH = 6
"""How many great fish circle the sun. The wreath repeats with each."""
SHELL = 22
"""The bearing of a shell in the wreath."""

Knots = Sequence[tuple[float, float]]
"""Bearings and radii."""

_BLADE = (0, 311), (3, 319.5), (6, 332), (8.6, 344), (11.8, 355), (16.2, 362)
"""The knots of a blade of kelp that is rooted at the top."""
_ROOTS = 3.6 + 8.7 * np.arange(5)
"""How far past a shell each blade is rooted."""
_ROOTS_ALL_ROUND = np.linspace(0, 360 / FISH, 6, endpoint=False)
"""The same where the shells have left, and the kelp closes up."""
_BLADE_WIDTH = 27
_BUBBLES = (7.8, 355, 6), (11, 361, 3.4), (52.8, 326, 6.5), (49, 322, 4), (52.4, 342, 3.4)
"""How far past a shell each bubble is, its distance from the sun, and its radius."""
_EDDY, _EDDY_RADIUS = (14, 272), 26
"""The eye of the eddy over a fish's back, and its size."""
_INFLOW = (-19.5, 297), (-14, 286), (-8, 276), (-2.5, 276), (2.5, 284)
"""The knots of the current that runs into it."""
_UNDERTOW = (-18, 279), (-13, 268), (-7, 259), (-1, 259), (3.5, 267), (7, 277)
"""Those of the lesser current beneath."""
_COVERED = (-15, 213), (-5, 198), (6, 180), (18, 159), (29, 140)
"""Those of a current under the fish, which shows if the fish is removed."""
_PITCH = 30
"""The distance from one ring to the next, outside the pool."""
_BOLDEST = 4.8, 3.4, 5.4
"""Half of the width of each current in its middle."""
LEAST_FOR_DETAIL = 0.8
"""The scale below which sprats would be too fine to wax."""


def at(bearing: ArrayLike, radius: ArrayLike) -> Curve:
    """Returns the points at these bearings and radii."""
    return np.asarray(1j * np.asarray(radius) * np.exp(-1j * np.radians(bearing)))


def course(knots: Knots) -> Curve:
    """Returns a smooth curve through some bearings and radii."""
    return through(*at(*np.transpose(knots)))


@lru_cache(maxsize=8)
def wreath(k: float, *, has_shells: bool) -> tuple[Lines, Lines]:
    """Returns the stem and the kelp from one shell to the next, at scale `k` and with no places."""
    stem = strip(k * at(SHELL + np.linspace(-0.3, 360 / FISH + 0.3, 40), STEM), -2, 2)
    blades = [kelp(k * course(_BLADE), k * _BLADE_WIDTH, pale=pale) for pale in (False, True)]
    roots, beads = (_ROOTS, _BUBBLES) if has_shells else (_ROOTS_ALL_ROUND, ())
    waxes, outlines = [], []
    for past, (wax, outline) in zip(roots, cycle(blades), strict=False):
        waxes.append(wax.with_vertices(wax.vertices * polar(1, -SHELL - past)))
        outlines.append(outline.with_vertices(outline.vertices * polar(1, -SHELL - past)))
    bubbles = [Shape.disc(k * size, k * complex(at(SHELL + by, far))) for by, far, size in beads]
    whole = Shape.joined([*outlines, *bubbles])
    silhouette = whole.with_vertices(whole.vertices + 1.5 * whole.outward)
    wax, wash = Shape.joined([*waxes, *bubbles]), Shape.joined(outlines[1::2])
    return Lines(ALONE, stem, stem), Lines(ALONE, wax, silhouette, wash=wash, always_washed=True)


@lru_cache(maxsize=8)
def whirl(k: float) -> Ripples:
    """Returns the currents that run over the backs of the fish, and curl ahead of them."""
    turns = np.linspace(0, 1, 12)
    coil = _EDDY_RADIUS * (1 - 0.8 * turns) * np.exp(-2.5j * np.pi * turns)
    eddy = at(*_EDDY) + coil * at(_EDDY[0] - 28, 1)
    currents = through(*at(*np.transpose(_INFLOW)), *eddy), course(_UNDERTOW), course(_COVERED)
    paths = [k * spaced(current, 2.5) for current in currents]
    halves = [
        k * boldest * np.sin(np.linspace(0, np.pi, len(path))).clip(0) ** 0.6
        for path, boldest in zip(paths, _BOLDEST, strict=True)
    ]
    return Ripples(around(FISH), np.concatenate(paths), np.concatenate(halves))


@lru_cache(maxsize=8)
def spreading(k: float, a: float, b: float) -> Ripples:
    """Returns the rings that spread from the pool over a field `a` by `b` either side of it."""
    radii = np.arange(k * SHORE + 16, abs(complex(a, b)), _PITCH)[:, None]
    if abs(a - b) < _PITCH:
        radii = radii[:1]  # The crabs would break the others into dashes.
    path = at(np.linspace(0, 180, 320), radii)
    room = np.minimum(a - abs(path.real), b - abs(path.imag)) - 3
    halves = 3.2 * (room / 24).clip(0, 1)
    halves[:, [0, -1]] = 0
    return Ripples(around(2), path.ravel(), halves.ravel())

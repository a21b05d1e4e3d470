"""The small life of a rock pool, which no motif chooses: sprats, kelp and bubbles.

Each is drawn at its size, since its lines must keep their width.
"""

from functools import lru_cache

import numpy as np

from patterns.compose.plan import ALONE, Lines
from patterns.geometry.curves import Curve, distances, normals, spaced, strip, through
from patterns.geometry.shape import Shape

_LINE = 2.9
_BACK = through(0.5, 0.42 + 0.075j, 0.2 + 0.145j, -0.06 + 0.118j, -0.3 + 0.035j)
_TAIL = np.r_[through(-0.33 + 0.04j, -0.41 + 0.11j, -0.52 + 0.15j), -0.47 + 0.06j, -0.44]
_SPOTS = (0.11, 0.044), (-0.02, 0.036), (-0.135, 0.027)
_RUFFLE = 21
"""The length of one wave in the edge of a blade of kelp."""


@lru_cache(maxsize=32)
def sprat(length: float, radius: float, pale: bool) -> Lines:
    """Returns a small fish that swims clockwise round the origin, `radius` above it."""
    side = length * np.r_[spaced(_BACK, 0.04), spaced(_TAIL, 0.025)]
    body = Shape.polygon(np.r_[side, side[-2:0:-1].conj()])
    cuts = [Shape.disc(max(1.7, 0.032 * length), length * (0.365 + 0.015j))]
    shares = np.linspace(-1, 1, 7)
    gill = length * (0.22 + 0.05 * shares**2) + 1j * (0.14 * length - 2.4) * shares
    swell = 1 + 0.014 * length * (1 - shares**2)
    cuts.append(strip(gill, -swell, swell))
    cuts += [Shape.disc(max(1.5, size * length), x * length) for x, size in _SPOTS]
    holes = [cut.hole if cut.signed_area * body.signed_area > 0 else cut for cut in cuts]

    def arched(shape: Shape) -> Shape:
        return shape.with_vertices(1j * radius * np.exp(-1j * shape.vertices / radius))

    silhouette = body.with_vertices(body.vertices + 2 * body.outward)
    if pale:
        marks = arched(Shape.joined([hole.hole for hole in holes]))
        return Lines(ALONE, marks, arched(silhouette), wash=arched(body), always_washed=True)
    return Lines(ALONE, arched(Shape.joined([body, *holes])), arched(silhouette))


def kelp(path: Curve, width: float) -> Lines:
    """Returns a pale blade with a ruffled edge and a midrib, which grows along a path."""
    path = spaced(path, 2)
    along, left = distances(path), normals(path)
    shares = along / along[-1]
    blade = width / 2 * np.sin(np.pi * ((shares - 0.14) / 0.86).clip(0) ** 1.15).clip(0) ** 0.8
    ruffles = (np.sin(2 * np.pi * along / _RUFFLE + lag) for lag in (0, 2))
    upper, lower = (blade * (1 + 0.3 * each) + _LINE / 2 for each in ruffles)
    outline = Shape.polygon(np.r_[path - left * lower, (path + left * upper)[::-1]])
    rib = slice(*np.flatnonzero(shares < 0.86)[[0, -1]])
    halves = np.linspace(0.75, 0.4, len(path[rib])) * _LINE
    marks = [strip(path[rib], -halves, halves)]
    for side, edge in ((1, upper), (-1, lower)):
        # A spore lies in each wave of the edge that has room for one.
        crests = (edge > np.roll(edge, 1)) & (edge > np.roll(edge, -1)) & (edge > 10)
        spores = (path + side * left * (0.5 * edge + 0.8))[crests]
        marks += [Shape.disc(2.2, spore) for spore in spores]
    marks = [mark if mark.signed_area > 0 else mark.hole for mark in marks]
    return Lines(ALONE, Shape.joined(marks), outline, wash=outline, always_washed=True)


def bubble(centre: complex, radius: float) -> Lines:
    """Returns a ring, or a dot if it is too small to be one."""
    rings = [Shape.disc(radius, centre)]
    if radius > _LINE + 1.5:
        rings.append(Shape.disc(radius - _LINE, centre).hole)
    return Lines(ALONE, Shape.joined(rings), Shape.disc(radius + 2, centre))

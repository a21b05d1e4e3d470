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
_VEINS, _LEAN = 6.4, 1
"""The distance from one vein of kelp to the next, and how far each runs on as it runs out."""
_RUFFLE = 28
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
    """Returns a pale blade that grows along a path, engraved with an edge, a midrib and veins."""
    path = spaced(path, 1.5)
    along, left = distances(path), normals(path)
    shares = ((along / along[-1] - 0.16) / 0.84).clip(0)
    blade = width / 2 * np.sin(np.pi * shares**0.9).clip(0) ** 0.9
    stalk = _LINE / 2 * ((1 - shares) / 0.06).clip(0.4, 1)
    edges, cells = [], []
    for side, lag in ((-1, 0), (1, 2)):
        edge = blade * (1 + 0.09 * np.sin(2 * np.pi * along / _RUFFLE + lag)) + stalk
        edges.append((path + side * left * edge)[::-side])
        for start in np.arange(0, along[-1], _VEINS).tolist():
            foot = start + np.linspace(0, _VEINS - _LINE, 4)
            # A vein leans towards the tip, so it meets the edge further along.
            head = foot + _LEAN * np.interp(foot, along, blade - _LINE).clip(0)
            reach = np.interp(head, along, edge) - 0.75 * _LINE
            if reach.min() > _LINE / 2 + 0.8:
                far, out = np.r_[foot, head[::-1]], np.r_[np.full(4, 0.4 * _LINE), reach[::-1]]
                ring = np.interp(far, along, path) + side * out * np.interp(far, along, left)
                cells.append(Shape.polygon(ring))
    outline = Shape.polygon(np.concatenate(edges))
    holes = [cell.hole if cell.signed_area > 0 else cell for cell in cells]
    return Lines(ALONE, Shape.joined([outline, *holes]), outline, wash=outline, always_washed=True)


def tendril(path: Curve) -> Lines:
    """Returns a thread of weed that follows a path, and swells to a bead at its end."""
    path = spaced(path, 1)
    along = distances(path)
    bead = np.sqrt((_LINE**2 - (along[-1] - _LINE - along) ** 2).clip(0))
    halves = np.maximum(bead, _LINE / 2 * (along < along[-1] - _LINE) + 0.2)
    thread = strip(path, -halves, halves)
    return Lines(ALONE, thread, thread)


def bubble(centre: complex, radius: float) -> Lines:
    """Returns a ring, or a dot if it is too small to be one."""
    rings = [Shape.disc(radius, centre)]
    if radius > _LINE + 1.5:
        rings.append(Shape.disc(radius - _LINE, centre).hole)
    return Lines(ALONE, Shape.joined(rings), Shape.disc(radius + 2, centre))

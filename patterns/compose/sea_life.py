"""The small life of a rock pool, which no motif chooses: sprats and kelp.

Each is drawn at its size, since its lines must keep their width.
"""

from functools import lru_cache

import numpy as np

from patterns.compose.plan import ALONE, Lines
from patterns.geometry.curves import Curve, distances, normals, spaced, strip, through
from patterns.geometry.shape import Shape

_BACK = through(0.5, 0.42 + 0.075j, 0.2 + 0.145j, -0.06 + 0.118j, -0.3 + 0.035j)
_TAIL = np.r_[through(-0.33 + 0.04j, -0.41 + 0.11j, -0.52 + 0.15j), -0.47 + 0.06j, -0.44]
_SPOTS = (0.11, 0.044), (-0.02, 0.036), (-0.135, 0.027)
_STALK = 1.9
"""Half of the width of a blade of kelp at its root."""
_VEINS = 7.6
"""The distance from one of its veins to the next."""
_RIB, _VEIN_ROOT = 1.4, 4
"""Half of the width of a midrib of wax, and how far from the middle a vein begins."""
_MARGIN = 2.6
"""The wax that is left between its veins and its edge."""


@lru_cache(maxsize=32)
def sprat(length: float, radius: float) -> Lines:
    """Returns a small fish that swims clockwise round the origin, `radius` above it."""
    side = length * np.r_[spaced(_BACK, 0.04), spaced(_TAIL, 0.025)]
    body = Shape.polygon(np.r_[side, side[-2:0:-1].conj()])
    cuts = [Shape.disc(max(1.7, 0.032 * length), length * (0.365 + 0.015j))]
    shares = np.linspace(-1, 1, 7)
    gill = length * (0.22 + 0.05 * shares**2) + 1j * (0.14 * length - 2.4) * shares
    swell = 1 + 0.014 * length * (1 - shares**2)
    cuts.append(strip(gill, -swell, swell))
    cuts += [Shape.disc(max(1.5, size * length), x * length) for x, size in _SPOTS]

    def arched(shape: Shape) -> Shape:
        return shape.with_vertices(1j * radius * np.exp(-1j * shape.vertices / radius))

    silhouette = body.with_vertices(body.vertices + 2 * body.outward)
    return Lines(ALONE, arched(_pierced(body, cuts)), arched(silhouette))


def kelp(path: Curve, width: float, *, pale: bool) -> tuple[Shape, Shape]:
    """Returns the wax and the outline of a blade with a midrib: veined, or left open."""
    path = spaced(path, 2.6)
    along, left = distances(path), normals(path)
    shares = along / along[-1]
    swell = np.sin(np.pi * ((shares - 0.05) / 0.95).clip(0)).clip(0) ** 0.95
    half = np.hypot(width / 2 * swell, _STALK * (1 - 0.4 * shares))
    outline = strip(path, -half, half)
    cuts = [] if pale else [_stroke(path[half > _MARGIN + 1.8], 1.4)]
    steps, room = np.linspace(0, 1, 5), half - _MARGIN
    for side in (1, -1):
        if pale and (is_open := room > _RIB + 0.8).sum() > 3:
            cuts.append(strip(path[is_open], side * _RIB, side * room[is_open]))
        for end in () if pale else np.arange(_VEINS, along[-1], _VEINS):
            if (reach := np.interp(end, along, room) - _VEIN_ROOT) > 2:
                stops = end - 1.5 * reach * (1 - steps)
                across = side * (_VEIN_ROOT + reach * steps**1.15)
                vein = np.interp(stops, along, path) + across * np.interp(stops, along, left)
                cuts.append(_stroke(vein, 1.2))
    return _pierced(outline, cuts), outline


def _pierced(body: Shape, cuts: list[Shape]) -> Shape:
    holes = [cut.hole if cut.signed_area * body.signed_area > 0 else cut for cut in cuts]
    return Shape.joined([body, *holes])


def _stroke(path: Curve, half: float) -> Shape:
    """Returns a line that narrows to both ends."""
    halves = 0.6 + (half - 0.6) * np.sin(np.linspace(0, np.pi, len(path))).clip(0) ** 0.6
    return strip(path, -halves, halves)

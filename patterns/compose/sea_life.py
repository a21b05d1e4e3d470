"""The small life of a rock pool, which no motif chooses: sprats, kelp and tendrils.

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
_STALK = 0.12
"""The share of a blade of kelp that is bare stalk."""
_WAVE, _SWAY = 57, 1
"""The length of one wave in it, and how far it sways for the root of its width."""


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
    holes = [cut.hole if cut.signed_area * body.signed_area > 0 else cut for cut in cuts]

    def arched(shape: Shape) -> Shape:
        return shape.with_vertices(1j * radius * np.exp(-1j * shape.vertices / radius))

    silhouette = body.with_vertices(body.vertices + 2 * body.outward)
    return Lines(ALONE, arched(Shape.joined([body, *holes])), arched(silhouette))


def kelp(path: Curve, width: float, phase: float) -> Lines:
    """Returns a pale blade that waves along a path, with a line round it and a midrib."""
    path = spaced(path, 3.6)
    along = distances(path)
    sway = _SWAY * width**0.5 * (along / 45).clip(0, 1) ** 2
    path = path + normals(path) * sway * np.sin(2 * np.pi * along / _WAVE + phase)
    shares = ((along / along[-1] - _STALK) / (1 - _STALK)).clip(0)
    half = width / 2 * np.sin(np.pi * shares).clip(0)
    half += _LINE / 2 * ((1 - shares) / 0.06).clip(0.5, 1)
    outline = strip(path, -half, half)
    # A narrow blade has no room for a midrib.
    rib = _LINE / 2 * (half.max() > 2.5 * _LINE)
    is_open = half > _LINE + rib + 0.3
    inside, spine = half[is_open] - _LINE, path[is_open]
    sides = ((rib, inside), (-inside, -rib)) if rib else ((-inside, inside),)
    cells = [strip(spine, *side).hole for side in sides if len(spine) > 3]
    silhouette = strip(path, -half - 1.5, half + 1.5)
    wax = Shape.joined([outline, *cells])
    return Lines(ALONE, wax, silhouette, wash=outline, always_washed=True)


def tendril(path: Curve) -> Lines:
    """Returns a thread of weed that follows a path, and swells to a bead at its end."""
    path = spaced(path, 1)
    along = distances(path)
    bead = np.sqrt((_LINE**2 - (along[-1] - _LINE - along) ** 2).clip(0))
    halves = np.maximum(bead, _LINE / 2 * (along < along[-1] - _LINE) + 0.2)
    thread = strip(path, -halves, halves)
    return Lines(ALONE, thread, strip(path, -halves - 1.5, halves + 1.5))

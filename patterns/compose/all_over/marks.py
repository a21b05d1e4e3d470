"""The plain marks of the wax knife from which trellises, stripes and textures are made."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from patterns.compose.wobble import by_hand
from patterns.geometry.curves import Curve, polar, round_about, spaced, strip
from patterns.geometry.shape import Shape

DOT = Shape.disc(3)
BUBBLE = Shape.annulus(4.6, 7.2)
SEEDS = Shape.joined([Shape.disc(2.6, polar(5.2, 90 + 120 * step)) for step in range(3)])
BLOSSOM = Shape.joined([Shape.disc(2.9, polar(6.4, 90 + 72 * step)) for step in range(5)])
LOZENGE = Shape.polygon([7, 7j, -7, -7j])


def line(start: complex, stop: complex) -> Curve:
    return np.asarray(np.linspace(start, stop, 12), complex)


def stroke(curve: Curve, width: float = 2.6) -> Shape:
    """Returns one stroke, which is a little finer where the knife lands and lifts."""
    curve = spaced(curve, 4, 8)
    halves = width / 2 * (0.7 + 0.3 * np.sin(np.linspace(0, np.pi, len(curve))) ** 0.5)
    return strip(curve, -halves, halves)


def strokes(curves: Iterable[Curve], width: float = 2.6, seed: int = 0) -> Shape:
    """Returns strokes that do not cross, as a hand would draw them."""
    return by_hand(Shape.joined([stroke(curve, width) for curve in curves]), seed, 0.8)


def beads(curve: Curve, step: float = 10, radius: float = 2.6) -> Shape:
    """Returns drops of wax along a curve, from end to end."""
    drop, centres = Shape.disc(radius), spaced(curve, step)
    row = Shape.from_complex(centres[:, None] + drop.vertices, drop.lengths * len(centres))
    return by_hand(row, 1, 0.8)


@lru_cache(maxsize=32)
def endless(length: float, width: float, sway: float = 0.5, waves: int = 3) -> Shape:
    """Returns an upright line that meets its own start, swaying as a hand's does."""
    ys = np.linspace(-length / 2 - 1, length / 2 + 1, int(length / 6))
    turns = 2 * np.pi * ys / length
    halves = width / 2 + 0.15 * np.sin((2 * waves + 5) * turns)
    return strip(sway * np.sin(waves * turns) + 1j * ys, -halves, halves)


@cache
def grain(length: float = 22, width: float = 5.5) -> Shape:
    """Returns an upright grain of rice."""
    shares = np.linspace(-1, 1, 11)
    halves = 0.4 + (width / 2 - 0.4) * (1 - shares**2)
    return strip(0.5j * length * shares + 0.8 * shares**2, -halves, halves)


@cache
def ripple() -> Shape:
    """Returns two short waves, one under the other."""
    xs = np.linspace(-1, 1, 20)
    wave = 24 * xs + 3.2j * np.sin(1.5 * np.pi * xs)
    return strokes([wave + 4j, wave[3:-3] + 3 - 4j])


def beaded_ring(radius: float) -> Shape:
    count = round(radius * 0.66)
    return beads(round_about(0, radius, 0, 360 - 360 / count), 2 * np.pi * radius / count, 2.4)

"""The plain marks of the wax knife from which trellises, stripes and textures are made."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

import numpy as np

from patterns.compose.wobble import by_hand
from patterns.geometry.curves import Curve, polar, round_about, spaced, strip, through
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


def _drop(root: complex, tip: complex, width: float) -> Shape:
    """Returns a drop of wax that swells from a point to a round end."""
    way = (tip - root) / abs(tip - root)
    turns = np.linspace(-0.62 * np.pi, 0.62 * np.pi, 15)
    end = tip + way * width / 2 * (np.exp(1j * turns) - 1)
    return Shape.polygon([root - 0.9j * way, *end, root + 0.9j * way, root - 0.7 * way])


@cache
def daisy() -> Shape:
    """Returns six petals round a dot, 26 across."""
    petals = (_drop(polar(4.6, turn), polar(13, turn), 7.4) for turn in range(0, 360, 60))
    return by_hand(Shape.joined([Shape.disc(2.3), *petals]), 2, 0.8)


@cache
def twig() -> Shape:
    """Returns a curving stem with five round leaves, 56 long."""
    stem = spaced(through(6 - 28j, -1 - 10j, -1 + 9j), 1)
    leaves = [_drop(stem[-1] + 2.6j, stem[-1] + 3 + 20j, 10.5)]
    for (index, length), side in product(((12, 21), (30, 19)), (1, -1)):
        way = (stem[index + 1] - stem[index]) / abs(stem[index + 1] - stem[index])
        root = stem[index] + 3j * side * way
        leaves.append(_drop(root, root + way * polar(length, 58 * side), 10))
    return by_hand(Shape.joined([stroke(stem, 3), *leaves]), 3, 0.8)


@cache
def whirl() -> Shape:
    """Returns a spiral of two turns, 27 across."""
    shares = np.linspace(0, 1, 70)
    coil = (1.6 + 12.4 * shares) * np.exp(4.2j * np.pi * shares)
    halves = 1.65 * np.sin(np.pi * (0.2 + 0.72 * shares)) ** 0.5
    return by_hand(strip(coil, -halves, halves), 4, 0.8)


def beaded_ring(radius: float) -> Shape:
    count = round(radius * 0.66)
    return beads(round_about(0, radius, 0, 360 - 360 / count), 2 * np.pi * radius / count, 2.4)

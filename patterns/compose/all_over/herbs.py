"""The wayside herbs of a ditsy print, each about the origin: solid, since they are so small."""

from functools import cache
from typing import NamedTuple

import numpy as np

from patterns.compose.all_over.stamps import Piece, Stamp, grown_part
from patterns.compose.plan import ALONE, Discs, Lines
from patterns.geometry.curves import Curve, degrees, polar, round_about, spaced, strip, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_STEM = 1.05
"""Half of a stem's width."""
_STEP = 1.0
"""The distance between the points of an outline, which a graft must be wider than."""
_BUD_SCALE = 0.56


class Herb(NamedTuple):
    stamp: Stamp
    room: Discs
    """Two discs that cover it, on the y axis, so that they cover it mirrored too."""


@cache
def in_flower() -> Herb:
    """Returns the chosen flower's bud, nodding over two leaves."""
    stem = _path(3.5 - 24j, 0.4 - 17.5j, -1 - 8j)
    leaves = _leaf(stem, 0.2, -74, 15, 6.2, 0.16), _leaf(stem, 0.4, 50, 13.5, 5.6, -0.16)
    bud = grown_part("bud", Transform.to(stem[-1] - 2j, -5, scale=_BUD_SCALE))
    return _herb((_in_one_dip(stem, *leaves), bud), (-13, 13), (11, 13))


@cache
def in_blossom() -> Herb:
    """Returns a forked spray, with a blossom and a bud."""
    stem = _path(-4 - 20j, 0.6 - 10j, 0.6 - 1j, -1.2 + 4.6j)
    fork = _path(_at(stem, 0.42), 5.4 - 4.6j, 9.4 - 1.6j)
    green = _grafted(_stem(stem), _stem(fork), _leaf(stem, 0.26, 70, 15, 6.4, -0.16))
    drops = _blossom(-3.4 + 11.2j, 8.6, 108), Shape.disc(2.7, 11.6 - 0.2j)
    return _herb((_in_two_dips(green, *drops),), (-8, 12), (9, 11))


@cache
def in_berry() -> Herb:
    """Returns an arching stalk with berries down it, smallest at the tip."""
    stem = _path(3 - 21j, -1.5 - 9j, -1.5 + 4j, 2.5 + 14j)
    stalks, berries = [], [Shape.disc(2.4, 3.6 + 16j)]
    for share, turn, radius in (
        (0.34, -52, 3.1),
        (0.52, 48, 3),
        (0.68, -54, 2.7),
        (0.8, 50, 2.5),
    ):
        root, way = _at(stem, share), _way(stem, share) * polar(1, turn)
        stalks.append(_stem(_path(root, root + 3 * way, root + 6.5 * way)))
        berries.append(Shape.disc(radius, root + (5.9 + radius) * way))
    green = _grafted(_stem(stem), *stalks, _leaf(stem, 0.12, 48, 14, 5.8, -0.1))
    return _herb((_in_two_dips(green, *berries),), (-10, 12), (8, 11))


@cache
def in_bell() -> Herb:
    """Returns a flower of three petals, seen from the side, over two leaves."""
    stem = _path(-3 - 19j, 1 - 9j, 1 + 0j, -0.6 + 6j)
    leaves = _leaf(stem, 0.2, -46, 15, 6.2, 0.14), _leaf(stem, 0.36, 58, 13.5, 5.8, -0.14)
    petals = [
        _petal(stem[-1] + polar(start, 108 + turn), polar(length, 108 + turn), 2.85)
        for turn, start, length in ((0, 2.4, 11.2), (56, 2, 9.2), (-56, 2, 9.2))
    ]
    return _herb((_in_two_dips(_grafted(_stem(stem), *leaves), *petals),), (-7, 12), (9, 11))


@cache
def frond() -> Herb:
    """Returns a bending twig with seven leaves."""
    stem = _path(4 - 22j, -1 - 9j, -1.5 + 3j, 0.5 + 11j)
    leaves = [
        _leaf(stem, share + 0.05 * side, side * turn, length, 0.42 * length, -0.1 * side)
        for share, turn, length in ((0.26, 56, 14), (0.55, 52, 13), (0.82, 48, 11.5))
        for side in (1, -1)
    ]
    tip = _leaf(stem, 0.96, 0, 12.5, 5, -0.08)
    return _herb((_in_one_dip(stem, *leaves, tip),), (-9, 12), (10, 12))


@cache
def fiddlehead() -> Herb:
    """Returns a fern shoot that ends in a coil."""
    shares = np.linspace(0, 1, 12)
    coil = 9j - (8.4 - 6.3 * shares) * np.exp(-2.7j * np.pi * shares)
    stem = _path(3 - 19j, -1 - 9j, -6 + 0j, *coil)
    leaves = _leaf(stem, 0.08, -62, 13.5, 5.8, 0.14), _leaf(stem, 0.12, 52, 11.5, 5, -0.14)
    return _herb((_in_one_dip(stem, *leaves),), (-9, 11), (8, 10))


def _herb(pieces: tuple[Piece, ...], *discs: tuple[float, float]) -> Herb:
    levels, radii = np.array(discs, float).T
    half = complex(radii.max(), (np.abs(levels) + radii).max())
    return Herb(Stamp(pieces, half), Discs(1j * levels, radii))


def _in_one_dip(stem: Curve, *leaves: Shape) -> Piece:
    whole = _grafted(_stem(stem), *leaves)
    return "flower", Lines(ALONE, whole, whole)


def _in_two_dips(green: Shape, *drops: Shape) -> Piece:
    """Returns pale stems and leaves, and the drops of wax that they bear."""
    wax, whole = Shape.joined(drops), Shape.joined([green, *drops])
    return "flower", Lines(ALONE, wax, whole, wash=green, always_washed=True)


def _path(*points: complex) -> Curve:
    return spaced(through(*points), _STEP)


def _at(path: Curve, share: float) -> complex:
    return complex(path[round(share * (len(path) - 2))])


def _way(path: Curve, share: float) -> complex:
    step = _at(path[1:], share) - _at(path[:-1], share)
    return step / abs(step)


def _stem(path: Curve) -> Shape:
    return strip(path, -_STEM, _STEM)


def _leaf(
    stem: Curve, share: float, turn: float, length: float, width: float, bend: float
) -> Shape:
    """Returns a pointed leaf on a short stalk, `turn` degrees off a stem."""
    along = np.linspace(0, 1, round(length / _STEP) + 2)
    blade = np.sin(np.pi * ((along - 0.14) / 0.86).clip(0) ** 0.95) * width / 2
    halves = np.maximum(blade, 0.9 - 0.6 * along)
    place = Transform.to(_at(stem, share), degrees(_way(stem, share)) + turn)
    midrib = np.asarray(length * (along + 1j * bend * along**2), complex)
    return strip(place.apply(midrib), -halves, halves)


def _petal(root: complex, reach: complex, radius: float) -> Shape:
    """Returns a drop of wax that swells from a blunt root to a round end."""
    way = reach / abs(reach)
    end = round_about(abs(reach) - radius, radius, -112, 112)[::8]
    foot = round_about(0.7, 0.7, 112, 248)[::22]
    return Shape.polygon(root + way * np.append(end, foot))


def _blossom(middle: complex, radius: float, turn: float) -> Shape:
    """Returns five petals round a dark eye."""
    ways = (polar(1, turn + 72 * step) for step in range(5))
    return Shape.joined([_petal(middle + 1.5 * way, (radius - 1.5) * way, 2.8) for way in ways])


def _grafted(stock: Shape, *shoots: Shape) -> Shape:
    """Returns one outline round a stem and what springs from it, since overlaps would be holes."""
    ring = stock.vertices
    for shoot in shoots:
        outside = shoot.vertices[~stock.holds(shoot.vertices)]
        leaves_at, returns_at = (int(np.abs(ring - end).argmin()) for end in outside[[0, -1]])
        kept = (leaves_at - returns_at) % len(ring) or len(ring)
        ring = np.append(np.roll(ring, -returns_at)[1:kept], outside)
    return Shape.polygon(ring)

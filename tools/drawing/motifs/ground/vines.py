"""Grounds that wind: curls, a leafy vine and sprays of blossom."""

from collections.abc import Sequence

import numpy as np

from patterns.geometry.curves import Curve, distances
from patterns.motif import Ground, Sprig
from tools.drawing.motifs.ground.stems import (
    beyond,
    branching,
    buds_on,
    outer_buds,
    scroll,
    sprig,
    sweep,
    tip_buds,
)
from tools.drawing.toolkit.curves import LEFT, RIGHT
from tools.drawing.toolkit.pen import KNIFE, NOTHING, Wax, crescent, disc, line, stroke, union
from tools.drawing.toolkit.sprigs import blade, blossom

Shoot = tuple[float, int, float]
"""How far along a stem, on which side, and how long."""


def curls() -> Ground:
    stems = (
        scroll(29, 22, 2.3, tightest=0.12),
        scroll(23, 24, 2.1, tightest=0.13),
        scroll(18.5, 20, 1.85, tightest=0.15),
        scroll(14.5, 34, 1.6, tightest=0.18),
        scroll(14.5, 16, 1.6, tightest=0.18),
        scroll(11, 30, 1.35, tightest=0.22),
        scroll(11, 15, 1.35, tightest=0.22),
        scroll(8, 20, 1.15, tightest=0.28),
    )
    return Ground(
        growing=(
            *(sprig(pale=_volute(stem), wax=_eye(stem), buds=outer_buds(stem)) for stem in stems),
            sprig(pale=_volute(scroll(7, 13, 1.05, tightest=0.3))),
            sprig(pale=blade(sweep(30, 60), 6.5, peak=0.68)),
            sprig(pale=blade(sweep(21, 65), 5.5, peak=0.68)),
        ),
        scattered=(sprig(wax=disc(0, 2.9)),),
        gap=3,
        spacing=9,
    )


def _volute(stem: Curve) -> Wax:
    """Draw a curl that is fine where it leaves its parent, and fullest on the first turn."""
    length = distances(stem)[-1]
    swollen = crescent(stem, 3.3 + length / 75, peak=0.4, tip=0.8 * KNIFE)
    return swollen | disc(stem[-1], 2.2 + length / 130)


def _eye(stem: Curve) -> Wax:
    """A white dot at the heart of a large curl."""
    length = distances(stem)[-1]
    return disc(stem[-1], 2.4 + length / 130) if length > 50 else NOTHING


def leafy_vine() -> Ground:
    return Ground(
        growing=(
            _bough(sweep(84, 80, 1), [(16, RIGHT, 29), (38, LEFT, 27), (54, RIGHT, 26)]),
            _bough(sweep(62, 45, 1), [(15, RIGHT, 24), (36, LEFT, 23)]),
            _bough(sweep(54, 100, 1), [(14, RIGHT, 23), (33, RIGHT, 21)]),
            _bough(sweep(44, 25, 1), [(13, RIGHT, 19), (28, LEFT, 18)]),
            _bough(sweep(32, 55, 1), [(12, RIGHT, 19)]),
            sprig(dark=_tendril(scroll(10.5, 18, 1.45, tightest=0.18))),
            sprig(dark=_leaf(sweep(28, 35))),
            sprig(dark=_tendril(scroll(7, 14, 1.2, tightest=0.25))),
            sprig(dark=_leaf(sweep(20, 35))),
        ),
        scattered=(sprig(wax=disc(0, 2.9)),),
        gap=4,
        spacing=13,
        pale_field=True,
    )


def _bough(stem: Curve, shoots: Sequence[Shoot]) -> Sprig:
    """Return a leafy sprig with a white berry opposite its first leaf."""
    leaves = [_leaf(branching(stem, at, side, 30, sweep(size, 22))) for at, side, size in shoots]
    (first, first_side, _size), *later = shoots
    stalk = branching(stem, first + 1, -first_side, 32, sweep(11, 45))
    bare = [bud for at, side, _size in later for bud in buds_on(stem, [at + 2], -side, 26)]
    tapering = stroke(stem, np.linspace(2.5, 1.9, len(stem)))
    return sprig(
        dark=union(tapering, leaves, line(stalk, 0.7), disc(stalk[-1], 4.5)),
        wax=disc(stalk[-1], 3.1),
        buds=tip_buds(stem) + bare,
    )


def _leaf(spine: Curve) -> Wax:
    """Draw a leaf on a short stalk, with a midrib if it is large enough to take one."""
    length = distances(spine)[-1]
    body = spine[len(spine) // 5 :]
    leaf = blade(body, 0.37 * length, peak=0.45) | line(spine[: len(spine) // 2], 0.8)
    if length < 21:
        return leaf
    return leaf - crescent(body[len(body) // 5 : -len(body) // 4], 1.9, tip=1)


def _tendril(stem: Curve) -> Wax:
    return line(stem, 0.85) | disc(stem[-1], 1.8)


def pear_sprays() -> Ground:
    return Ground(
        growing=(
            _pear_spray(scroll(25, 24, 0.7, tightest=0.45), 12, [(14, RIGHT, 20), (56, RIGHT, 19)]),
            _pear_spray(sweep(54, 70), 10.5, [(12, LEFT, 19), (26, RIGHT, 19)]),
            _pear_spray(scroll(15, 18, 0.5, tightest=0.6), 9.5, [(14, RIGHT, 17)]),
            _pear_twig(sweep(40, 35, 1), [(9, RIGHT, 17), (21, LEFT, 16)]),
            _pear_spray(sweep(26, 55), 9, [(8, RIGHT, 15)]),
            _pear_spray(sweep(15, 45), 8, []),
            sprig(pale=_leaf(sweep(19, 40))),
            sprig(pale=line(sweep(12, 50), 0.8), wax=disc(sweep(14, 58)[-1], 2.7)),
        ),
        scattered=(sprig(wax=blossom(0, 7)),),
        gap=6,
        spacing=20,
    )


def _pear_spray(stem: Curve, radius: float, shoots: Sequence[Shoot]) -> Sprig:
    length = distances(stem)[-1]
    buds = buds_on(stem, np.arange(min(length - 7, 80), 5, -12), RIGHT, 24)
    buds += buds_on(stem, np.arange(16, min(length - 12, 45), 18), LEFT, 36)
    return sprig(pale=_twig(stem, shoots), wax=_blossom_on(stem, radius), buds=buds)


def _pear_twig(stem: Curve, shoots: Sequence[Shoot]) -> Sprig:
    bare = [bud for at, side, _size in shoots for bud in buds_on(stem, [at + 4], -side, 32)]
    return sprig(pale=_twig(stem, shoots), buds=tip_buds(stem) + bare)


def _twig(stem: Curve, shoots: Sequence[Shoot]) -> Wax:
    leaves = [_leaf(branching(stem, at, side, 28, sweep(size, 25))) for at, side, size in shoots]
    return union(stroke(stem, np.linspace(2.5, 2, len(stem))), leaves)


def _blossom_on(stem: Curve, radius: float) -> Wax:
    """Draw a blossom at a stem's tip, with the stem coming in between two petals."""
    heart = beyond(stem, 0.6 * radius)[-1]
    return blossom(heart, radius, angle=float(np.angle(heart - stem[-1], deg=True)))

"""Grounds whose stems wind into scrolls."""

import numpy as np

from patterns.drawing.curves import LEFT, RIGHT, Curve, distances
from patterns.drawing.ground.stems import (
    beyond,
    buds_on,
    outer_buds,
    scroll,
    sprig,
    sweep,
)
from patterns.drawing.pen import KNIFE, Wax, crescent, disc, line, stroke, teardrop
from patterns.drawing.sprigs import blade, blossom, slit_leaf, veined_leaf
from patterns.motif import Ground, Sprig


def curls() -> Ground:
    sizes = ((27, 30, 2.1), (22, 16, 1.95), (17, 34, 1.7), (17, 12, 1.7), (13, 22, 1.5))
    sizes += ((12.5, 9, 1.45), (9.5, 14, 1.2))
    stems = [scroll(*size, tightest=0.14) for size in sizes]
    return Ground(
        growing=(
            *(sprig(pale=_volute(stem), buds=outer_buds(stem)) for stem in stems),
            sprig(pale=_volute(scroll(7, 11, 1.0, tightest=0.3))),
            sprig(pale=teardrop(sweep(21, 75), 6.5)),
            sprig(pale=teardrop(sweep(14, 70), 5.2)),
        ),
        scattered=(sprig(pale=disc(0, 2.8)),),
        gap=3.5,
    )


def _volute(stem: Curve) -> Wax:
    length = distances(stem)[-1]
    swollen = crescent(stem, 3 + length / 52, peak=0.3, tip=0.9 * KNIFE)
    return swollen | disc(stem[-1], 2.2 + length / 160)


def leafy_vine() -> Ground:
    return Ground(
        growing=(
            _leafy_bough(74, 150, 31),
            _leafy_bough(58, 60, 27),
            _leafy_bough(44, 130, 24),
            _leafy_bough(30, 60, 22),
            sprig(dark=_stalked_leaf(9, 27)),
            sprig(dark=_stalked_leaf(7, 20)),
            sprig(dark=_tendril(scroll(6.5, 11, 1.15, tightest=0.25))),
            sprig(dark=blade(sweep(18, 60), 6, peak=0.62)),
        ),
        scattered=(sprig(dark=disc(0, 2.3)),),
        gap=3,
        pale_field=True,
    )


def _leafy_bough(length: float, turning: float, leaf: float) -> Sprig:
    stem = sweep(length, turning)
    outer = buds_on(stem, np.arange(0.72 * length, 6, -10), RIGHT, 22)
    inner = buds_on(stem, np.arange(0.8 * length, 6, -13), LEFT, 38)
    return sprig(dark=_tapering(stem) | _leaf(beyond(stem, leaf, -0.1)), buds=outer + inner)


def _stalked_leaf(stalk: float, length: float) -> Wax:
    stem = sweep(stalk, 24)
    return line(stem, 0.9) | _leaf(beyond(stem, length, -0.09))


def _leaf(spine: Curve) -> Wax:
    length = distances(spine)[-1]
    return (veined_leaf if length > 25 else slit_leaf)(spine, 0.52 * length).wax


def _tapering(stem: Curve, root: float = 2.9) -> Wax:
    return stroke(stem, np.linspace(root, 0.9 * KNIFE, len(stem)))


def _tendril(stem: Curve) -> Wax:
    return line(stem, 0.85) | disc(stem[-1], 1.8)


def pear_sprays() -> Ground:
    return Ground(
        growing=(
            _pear_spray(scroll(24, 26, 0.72, tightest=0.45), 11.5),
            _pear_spray(sweep(62, 75), 10),
            _pear_spray(scroll(15, 16, 0.55, tightest=0.6), 9.5),
            _pear_spray(sweep(28, 70), 9),
            _pear_spray(sweep(14, 50), 7.5, fertile=False),
            sprig(pale=blade(sweep(22, 55), 7, peak=0.62)),
            sprig(pale=line(sweep(13, 60), 0.8), wax=disc(sweep(15, 66)[-1], 2.6)),
        ),
        scattered=(sprig(wax=blossom(0, 7.5)),),
        gap=4,
    )


def _pear_spray(stem: Curve, radius: float, fertile: bool = True) -> Sprig:
    length = distances(stem)[-1]
    heart = beyond(stem, 0.75 * radius)[-1]
    flower = blossom(heart, radius, angle=np.angle(heart - stem[-1], deg=True))
    buds = buds_on(stem, np.arange(8, min(length - 8, 85), 10)[::-1], RIGHT, 22)
    buds += buds_on(stem, np.arange(14, min(length - 12, 45), 14), LEFT, 38)
    return sprig(pale=_tapering(stem, 2.6), wax=flower, buds=buds if fertile else ())

"""Tosses figures over a spread, and fills the gaps between them."""

from collections.abc import Sequence

import numpy as np

from patterns.compose.all_over import marks
from patterns.compose.all_over.spread import SOWN_SIZE, Shade, Spread
from patterns.compose.all_over.stamps import BIRD, FISH, LEAF, Stamp, is_plant
from patterns.compose.plan import Places
from patterns.genes import Cast
from patterns.geometry.shape import Complexes

LEAST_ROOM = 1.2
"""In a figure's radii. With less, the smallest of the unequal rooms would not hold it."""
_EMPTY_ROOM = 0.55
_SQUAT = 1.45
"""How much wider than high the room of a swimmer or a flier is."""


def toss(spread: Spread, stamps: Sequence[Stamp], air: float) -> list[Places]:
    """Returns places for each stamp, in equal numbers, with about `air` round every figure."""
    in_school = stamps[0] is BIRD or stamps[0] is FISH
    squat = _SQUAT if in_school else 1
    reaches = [
        max(each.half.real, squat * each.half.imag) if each.tilt < 45 else squat * each.radius
        for each in stamps
    ]
    radii = np.array([max(LEAST_ROOM * reach, reach + air) for reach in reaches])
    if np.ptp(radii) < 0.2 * radii.max():
        # Equal rooms would pack in rows. Small, empty ones among them break the rows up.
        radii = np.append(radii, _EMPTY_ROOM * radii.max())
    points, kinds = spread.torus.tossed(radii, spread.rng, squat)
    return [
        _with_the_current(spread, points[kinds == kind], stamp.tilt)
        if in_school and stamp.tilt < 45
        else spread.turned(points[kinds == kind], stamp.tilt, stamp.tilt > 0)
        for kind, stamp in enumerate(stamps)
    ]


def _with_the_current(spread: Spread, points: Complexes, tilt: float) -> Places:
    """Returns places that all head one way, rising and falling together as a shoal does."""
    waves = [max(1, round(side / 900)) for side in (spread.width, spread.height)]
    waves[0] += spread.torus.dropped and sum(waves) % 2
    phases = waves[0] * points.real / spread.width + waves[1] * points.imag / spread.height
    angles = tilt * (0.6 * np.sin(2 * np.pi * phases) + spread.rng.uniform(-0.2, 0.3, len(points)))
    return spread.posed(points, angles.tolist(), mirrors=False)


def strew(spread: Spread, lead: Stamp, apart: float = 40) -> None:
    """Fills the gaps with what goes with the lead, in pale: leaves, water or the ground's motif."""
    gaps = spread.gaps
    if lead is FISH:
        spread.mark(marks.ripple(), spread.turned(gaps.filled(22, 8, apart), 8, mirrors=False))
        spread.mark(marks.BUBBLE, spread.turned(gaps.filled(7, 13, apart)))
    elif (is_plant(lead) or lead is BIRD) and spread.has("flower"):
        spread.stamp(LEAF, spread.turned(gaps.filled(19, 9, apart)), Shade.PALE)
    else:
        spread.sown = spread.turned(gaps.filled(SOWN_SIZE / 2, 12, apart), mirrors=False)
    drop = marks.LOZENGE if spread.brief.cast is Cast.GEOMETRY else marks.SEEDS
    tilt = 0 if spread.brief.cast is Cast.GEOMETRY else 180
    spread.mark(drop, spread.turned(gaps.filled(7, 17, apart / 2), tilt))

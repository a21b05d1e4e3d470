"""The vine's small prints: a fine sprinkling of florets, and young creatures among flowers."""

from dataclasses import replace

import numpy as np

from patterns.compose.all_over import marks
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import (
    BUD,
    CHICK,
    FLORET,
    FRY,
    MASCOT,
    MOTH,
    at_play,
    first_of,
)
from patterns.compose.plan import Places, within
from patterns.genes import Cast
from patterns.geometry.placed import Transform

_SIZES = 1.1, 1.12, 0.94, 1.0
_ROOM = 174
"""The distance between two of the young at which they just clear each other."""
_LEAST_RADIUS = 68
"""The smaller kinds are enlarged to this, or they would be lost among the others."""


def florets(spread: Spread, air: float, filled: bool) -> None:
    """Sets florets that face every way, with a bud and a few seeds in the gaps."""
    kinds = 2 + filled
    points, pitch = spread.torus.slanted((55 if filled else 65) + 0.7 * air, kinds)
    points = points + 0.06 * pitch * np.exp(2j * np.pi * spread.rng.random(len(points)))
    # In the lattice's own order, neighbours would turn alike and show as streaks.
    florets, buds, *seeds = (
        spread.turned(spread.rng.permutation(points[kind::kinds])) for kind in range(kinds)
    )
    size = min(1, pitch / 58)
    spread.stamp(FLORET, _scaled(florets, 0.84 * size))
    spread.stamp(BUD, _scaled(buds, 0.72 * size), Shade.SECOND_DIP)
    spread.moon(24 * size, buds)
    for places in seeds:
        spread.mark(marks.SEEDS, places)


def young(spread: Spread, air: float, filled: bool) -> None:
    """Tosses the young of each of the cast's creatures, with flowers in the gaps."""
    brief = spread.brief
    # Under birds and water, the other module holds a second kind of the same creature.
    stamps = {
        Cast.BIRDS: (CHICK, MOTH, replace(CHICK, pieces=FRY.pieces)),
        Cast.WATER: (FRY, MASCOT, replace(FRY, pieces=CHICK.pieces)),
    }.get(brief.cast, (FRY, MOTH, CHICK, MASCOT))
    points, pitch = spread.torus.slanted((1 if brief.small else 1.18) * _ROOM + air, len(stamps))
    scale = min(1.5, (pitch - 0.4 * air) / _ROOM)
    for kind, stamp in enumerate(stamps):
        middles = points[kind :: len(stamps)]
        places, grown = spread.turned(middles, stamp.tilt), max(1, _LEAST_RADIUS / stamp.radius)
        for turn, size in enumerate(_SIZES):
            pose = at_play(stamp) if turn in (1, 2) else stamp
            some = tuple(
                each for n, each in enumerate(places) if n % len(middles) % len(_SIZES) == turn
            )
            spread.stamp(first_of(brief, pose), _scaled(some, size * scale * grown))
        if kind == 1:
            spread.moon(0.49 * pitch, places)
    for stamp, apart in ((FLORET, 130), (BUD, 70)):
        holes = spread.gaps.filled(stamp.radius - 2, 0.2 * air + 4, apart)
        spread.stamp(stamp, _scaled(spread.turned(holes), 0.9), Shade.SECOND_DIP)
    if filled:
        spread.mark(marks.BLOSSOM, spread.turned(spread.gaps.filled(9, 5, 40)))
        spread.mark(marks.DOT, spread.turned(spread.gaps.filled(3, 9, 16)))


def _scaled(places: Places, scale: float) -> Places:
    return within(places, (Transform.to(scale=round(scale, 2)),))

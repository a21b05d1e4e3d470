"""The vine's small print with no creature: a fine sprinkling of florets."""

import numpy as np

from patterns.compose.all_over import marks
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import BUD, FLORET
from patterns.compose.plan import Places, within
from patterns.geometry.placed import Transform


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


def _scaled(places: Places, scale: float) -> Places:
    return within(places, (Transform.to(scale=round(scale, 2)),))

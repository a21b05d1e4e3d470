"""The vine's small print with no creature: a fine sprinkling of herbs."""

from itertools import chain

import numpy as np

from patterns.compose.all_over import herbs, marks
from patterns.compose.all_over.herbs import Herb
from patterns.compose.all_over.scatter import scattered
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import NOTHING, Stamp, grown_part
from patterns.compose.plan import Discs
from patterns.geometry.placed import Transform

_SPARSE = 6
"""With more air than this, white petals alone would leave a cloth dim."""


def florets(spread: Spread, air: float, filled: bool) -> None:
    """Scatters the flower among smaller herbs that face every way, with seeds in the gaps."""
    moon = 19.5 + 0.3 * air
    scale = round(moon / 37.5, 2)
    bud = grown_part("bud", Transform.to(-30j * scale, scale=scale))
    fallen = Herb(Stamp((bud,), scale * (21 + 30j)), _disc(moon - 6))
    seeds = Herb(NOTHING, _disc(marks.SEEDS.size / 2))
    flower, white = herbs.in_flower(), [herbs.in_blossom(), herbs.in_berry(), herbs.in_bell()]
    others = [herbs.fiddlehead(), *[seeds] * filled]
    if air > _SPARSE:
        thirds = [flower], [fallen], [*white[:2], herbs.frond(), *others]
        white.append(flower)
    else:
        thirds = white, [fallen, herbs.frond()], [flower, *others]
    rooms = [[herb.room for herb in third] for third in thirds]
    poses = scattered(spread.torus, rooms, 14.5 + 0.4 * air, spread.rng)
    for herb, (points, angles) in zip(chain(*thirds), poses, strict=True):
        places = spread.posed(points, angles.tolist(), mirrors=True)
        spread.stamp(herb.stamp, places, Shade.NEVER if herb in white else Shade.SECOND_DIP)
        if herb is fallen:
            spread.moon(moon, places)
        elif herb is seeds:
            spread.mark(marks.SEEDS, places)


def _disc(radius: float) -> Discs:
    return Discs(np.zeros(2, complex), np.full(2, radius))

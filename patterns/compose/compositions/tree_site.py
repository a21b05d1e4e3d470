"""Where the great tree stands in its bay, and the levels of its pool, tiers and crown.

Lengths are those of a tree `HALF` either side of its trunk, and `Site` fits them to a bay.
"""

from typing import NamedTuple

import numpy as np

from patterns.compose.draft import Draft, row
from patterns.compose.plan import MIRROR, Places, within
from patterns.genes import Scale
from patterns.geometry.shape import Numbers

HALF, _HALF_OF_A_DISC = 492, 560
TRUNK = 60
"""Half of the trunk's width, which a wide bay does not stretch."""
_POOL, _MOUND, LOWEST_TIER, _BIRDS_TIER = 128, 36, 206, 214
"""The heights of a square tree's parts under its crown. The mound is for a cloth with no flower."""
_SHALLOWEST = 118
"""The least depth of a pool that holds fish, in plan units."""
_TIER = 300
"""The usual height of the tiers that a tall tree gains."""
_RINGED_SUN = 113
_BIRD, _BIRD_IF_CLOSE = 1.21, 1.02
"""A bird's scale. The close window would cut off too much of a large one's tail."""


class Site(NamedTuple):
    """Where a tree stands, and the levels of its parts."""

    places: Places
    a: float
    b: float
    k: float
    """Plan units for each of the tree's."""
    wide: float
    """The same across the crown, which spreads to fill a wide bay."""
    earth: float
    """The level of the ground, beside the mound."""
    levels: list[float]
    """The top of each tier of boughs or birds, from the lowest. The last is the crown's foot."""
    perches: set[int]
    """The tiers on whose boughs birds stand, in the tier above."""
    sky: float
    """The height that the crown has to spare, in the tree's units."""
    lift: float
    """How far its topmost scrolls rise into that, or stoop under a disc's rim."""
    bird: float
    """The scale of its birds, in the tree's units."""

    @property
    def sun(self) -> float:
        """The sun's radius. A small tree has a larger one, if that lets it keep its ring."""
        return max(self.k * (130 + 0.22 * self.sky), min(_RINGED_SUN, 144 * self.k))

    @property
    def perch(self) -> float:
        """How far a bird's middle is from the middle of the trunk."""
        return self.at(TRUNK + 182 * self.bird, 0).real

    @property
    def halves(self) -> Places:
        return within(self.places, MIRROR)

    def at(self, point: complex, level: float) -> complex:
        """Returns a point of the tree, whose height is given from `level`."""
        x = self.k * point.real + (self.wide - self.k) * max(0, point.real - TRUNK)
        return complex(x, level + self.k * point.imag)

    def ground(self, xs: Numbers) -> Numbers:
        """Returns the level of the ground, which rises to a mound under each tree."""
        away = np.abs(xs[:, None] - [place.e for place in self.places]).min(axis=1)
        return np.asarray(self.earth + self.k * _MOUND * np.exp(-((away / self.k / 210) ** 2)))


def tree_site(draft: Draft) -> Site:
    """Divides the field into bays, and a bay's height into a pool, tiers and a crown."""
    count = max(1, int(draft.a / draft.b + 0.4))
    a, b = draft.a / count, draft.b
    half = _HALF_OF_A_DISC if draft.round else HALF
    k = min(a / half, b / half, (2 * b - _SHALLOWEST) / (2 * half - _POOL))
    wide = k if draft.round else (a - k * TRUNK) / (HALF - TRUNK)
    pool = max(_POOL, _SHALLOWEST / k)
    spare = max(0, 2 * (b / k - HALF) + _POOL - pool)
    sky = 0.28 * spare if draft.round else min(0.45 * spare, 330)
    # A tall tree has a deep pool, or its tone would hardly show.
    deeper = 0.72 * spare if draft.round else min(0.2 * spare, 90 + 0.06 * spare)
    spare -= sky + deeper
    # From the top down come birds, their bough, a rising bough, and birds again.
    heights, birds = [_BIRDS_TIER, LOWEST_TIER], [0]
    while spare > 0.45 * _TIER:
        if len(heights) % 3 == 0 and spare > _BIRDS_TIER + 0.8 * _TIER:
            birds.append(len(heights))
            heights.append(_BIRDS_TIER)
            spare -= _BIRDS_TIER
        heights.append(_TIER)
        spare -= _TIER
    boughs = (sum(heights) + spare - len(birds) * _BIRDS_TIER) / (len(heights) - len(birds))
    tiers = [_BIRDS_TIER if index in birds else boughs for index in range(len(heights))][::-1]
    earth = k * (pool + deeper) - b
    levels = (earth + k * np.cumsum(tiers)).tolist()
    perches = {len(heights) - 2 - index for index in birds}
    lift = -32 if draft.round else 0.3 * sky
    bird = _BIRD_IF_CLOSE if draft.brief.scale is Scale.CLOSE else _BIRD
    return Site(row(count, 2 * a), a, b, k, wide, earth, levels, perches, sky, lift, bird)

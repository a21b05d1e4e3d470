"""The fierce dragon's scales."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from patterns.geometry.curves import Curve
from tools.drawing.toolkit.curves import arc
from tools.drawing.toolkit.dipped import Dipped
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import Wax, polygon, thorn, union, without_crumbs

HALF_SCALE = 12.5
"""Half the width of the largest."""
ROW = 1.2
"""The distance between rows, in half-widths."""
_TURNS = np.linspace(-1, 1, 15)
SHIELD: Curve = np.r_[1.8 * (1 - np.abs(_TURNS) ** 1.9) + 1j * _TURNS, -1 + 1j, -1 - 1j]
"""A scale's outline in half-widths, pointing along x."""


class Scale(NamedTuple):
    outline: Curve
    """Where the points of `SHIELD` lie."""
    light: float
    """The share of it that is white, from its tip."""

    @property
    def root(self) -> complex:
        return complex(self.outline[-2:].mean())

    @property
    def tip(self) -> complex:
        return complex(self.outline[len(_TURNS) // 2])


def coat(knife: Knife, scales: Iterable[tuple[Scale, Wax]]) -> Dipped:
    """Lay scales so that each overlaps those after it, and keeps to its own area."""
    tiles: list[Wax] = []
    glints, faces = [], []
    for scale, area in scales:
        tile, ahead = polygon(scale.outline), scale.tip - scale.root
        over = filter(tile.intersects, tiles)
        face = (tile - union(over)).buffer(-knife.cut / 2) & area
        if scale.light:
            shade = polygon(scale.outline - ahead * (scale.light / 2 + knife.cut / abs(ahead)))
            glints.append(face - shade)
        keel = thorn(arc(scale.root + 0.18 * ahead, scale.root + 0.7 * ahead), 0.22 * abs(ahead))
        faces.append(face - keel if abs(ahead) > 11 * knife.cut else face)
        tiles.append(tile if area.contains(tile) else tile & area.buffer(knife.cut))
    whole = without_crumbs(union(faces), 4 * knife.cut)
    return Dipped(without_crumbs(union(glints) & whole, 3 * knife.cut), whole, union(tiles))

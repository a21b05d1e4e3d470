"""Cuts a product out of a repeat: lays the tile over its cloth, with one in the middle."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

import numpy as np

from patterns.geometry.placed import Drawing, Layer, Placement, Transform, extents
from patterns.geometry.seams import patches
from patterns.layouts import Layout

SAME_PLACE = 1e-5
"""As a share of the tile: two shapes that are nearer than this are one."""
SLIVER = 0.01
"""As a share of a band: a product that is only this much higher gets no further one."""

_ODD = 2**0.5 - 1


def cut_from(tile: Drawing, layout: Layout) -> Drawing:
    """Returns the cloth of `layout` covered with `tile`, whose shapes it shares.

    If the layout names no repeat, the tile is as large as the cloth, and goes on only in a bleed.
    """
    grid = _Grid(tile, layout)
    width, height = layout.size
    cloth = -width / 2, -height / 2, width / 2, height / 2

    steps = [tile.width, 1j * tile.height][: 1 + tile.wraps_y]

    def covering(layer: Layer) -> Layer:
        joins = [each for step in steps for each in patches(layer.placements, step)]
        repeated = _Repeated([*layer.placements, *joins], grid)
        return Layer(layer.module, tuple(repeated.within(*cloth)), repeated.within)

    outlines = ([Placement(each, Transform()) for each in region] for region in tile.regions)
    return replace(
        tile,
        layers=tuple(map(covering, tile.layers)),
        width=width,
        height=height,
        wraps_x=layout.wraps_x,
        wraps_y=layout.wraps_y,
        regions=tuple(
            tuple(each.on_cloth for each in _Repeated(region, grid).within(*cloth))
            for region in outlines
        ),
        round=layout.round,
        stripes=(),
        overhangs=True,
    )


def tile_middles(tile: Drawing, layout: Layout, *box: float) -> list[complex]:
    """Returns where the copies of a tile lie that have their middles in a box on the cloth."""
    return _Grid(tile, layout).middles(*box)


class _Grid:
    """Where the copies of a tile lie on a cloth. Its steps are in the cloth's units."""

    def __init__(self, tile: Drawing, layout: Layout) -> None:
        width, height = layout.size
        across = layout.cut.across if layout.cut else 1
        self.tile = tile
        self.step_x = width / (round(across) if layout.wraps_x else across)
        self.scale = self.step_x / tile.width
        self.step_y = self.scale * tile.height
        self.bands: int | None = None
        """How many rows there are, unless they go on for ever."""
        if layout.wraps_y:
            # Bands close up a little, into their bare hems, so that a whole number of them fit.
            self.step_y = height / round(height / self.step_y)
        elif not tile.wraps_y:
            self.bands = max(1, ceil(height / self.step_y - SLIVER))

    def middles(self, left: float, bottom: float, right: float, top: float) -> list[complex]:
        """Returns the middles of the copies that touch a box."""
        columns = _steps(left, right, self.step_x)
        if self.bands is None:
            rows = _steps(bottom, top, self.step_y)
        else:
            rows = [self.step_y * (row - (self.bands - 1) / 2) for row in range(self.bands)]
        return [complex(x, y) for y in rows for x in columns]


def _steps(low: float, high: float, step: float) -> list[float]:
    return [step * count for count in range(ceil(low / step), floor(high / step) + 1)]


class _Repeated:
    """Some of a tile's shapes, at every copy of the tile."""

    def __init__(self, placements: Sequence[Placement], grid: _Grid) -> None:
        self._grid = grid
        to_cloth = Transform.to(scale=grid.scale)
        self._placements = [
            each._replace(transform=each.transform.then(to_cloth))
            for each in _once_each(placements, grid.tile)
        ]
        self._lowest, self._highest = extents(self._placements)

    def within(self, left: float, bottom: float, right: float, top: float) -> list[Placement]:
        """Returns those that may touch a box, on the cloth or past its edges."""
        if not self._placements:
            return []
        low, high = np.array([left, bottom]), np.array([right, top])
        found = []
        reach = *(low - self._highest.max(axis=0)), *(high - self._lowest.min(axis=0))
        for middle in self._grid.middles(*reach):
            x, y = shift = middle.real, middle.imag
            touching = ((self._lowest + shift <= high) & (self._highest + shift >= low)).all(axis=1)
            for index in np.flatnonzero(touching).tolist():
                shape, (a, b, c, d, e, f), ink = self._placements[index]
                found.append(Placement(shape, Transform(a, b, c, d, e + x, f + y), ink))
        return found


def _once_each(placements: Sequence[Placement], tile: Drawing) -> list[Placement]:
    """Drops the second copy that a tile holds of each shape that crosses its edge."""
    steps = round(1 / SAME_PLACE)
    unique: dict[object, Placement] = {}
    for each in placements:
        *turn, x, y = each.transform
        # Places are often round numbers, and two copies must not fall either side of a half.
        column, row = (floor(steps * share + _ODD) for share in (x / tile.width, y / tile.height))
        place = column % steps, row % steps if tile.wraps_y else row
        unique.setdefault((each.shape, each.ink, *turn, place), each)
    return list(unique.values())

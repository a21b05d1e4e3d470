"""A draft whose edges meet, and the bands that run right round it."""

from itertools import product

import numpy as np

from patterns.compose.bands import block, half_block, stripe
from patterns.compose.draft import Bays, Brief, Draft, row
from patterns.compose.plan import ALONE, Discs, Places, Plan, Run, within
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Shape

_GRAIN = 5
"""The step of a tile's width, which lets the filler's grid meet itself too."""


class Tile(Draft):
    """The draft of a repeat or a runner. What crosses one edge comes in again at the other."""

    def __init__(self, brief: Brief, zoom: float) -> None:
        """Makes a blank tile, at the nearest zoom that gives it a whole number of grains."""
        width, height = brief.layout.size
        across = _GRAIN * round(width / zoom / _GRAIN)
        super().__init__(brief, width, height, width / across)
        self.runner = not brief.layout.wraps_y
        self.dropped = brief.layout.name == "half-drop"
        drop = Transform.to(complex(self.width, self.height) / 2)
        self.copies: Places = (*ALONE, drop) if self.dropped else ALONE
        """Where the tile holds its pattern: once, or twice on a half-drop."""
        self.symmetries = self.copies
        self.lane = Bays(self.copies, self.width / 2, self.height / len(self.copies) / 2)
        """The open strip between a runner's hems, or between one stripe of yardage and the next."""
        self._wrapped = 0

    def lane_in_bays(self, length: float) -> Bays:
        """Divides the lane into bays of about this length over height."""
        places, a, b = self.lane
        count = max(1, round(a / b / length))
        return Bays(within(places, row(count, 2 * a / count)), a / count, b)

    def wrap_taken(self) -> None:
        """Lets the rooms that come next see what the neighbouring tiles have taken."""
        across, up = (-self.width, 0, self.width), (-self.height, 0, self.height)
        shifts = [complex(x, y) for x, y in product(across, [0] if self.runner else up) if x or y]
        self.taken += [
            outline.with_vertices(outline.vertices + shift)
            for outline in self.taken[self._wrapped :]
            for shift in shifts
            if self._reaches(outline, shift)
        ]
        self._wrapped = len(self.taken)

    def plan(self) -> Plan:
        # The filler's grid ends a little past the tile, and a copy may lie further off than that.
        self.clearings = [Discs(self._on_tile(each.centres), each.radii) for each in self.clearings]
        return super().plan()

    def _on_tile(self, points: Complexes) -> Complexes:
        across, up = np.rint(points.real / self.width), np.rint(points.imag / self.height)
        return np.asarray(points - across * self.width - 1j * up * self.height)

    def _reaches(self, outline: Shape, shift: complex) -> bool:
        left, bottom, right, top = outline.bounds
        return (
            max(left + shift.real, -right - shift.real) < 0.8 * self.width
            and max(bottom + shift.imag, -top - shift.imag) < 0.8 * self.height
        )


def across(tile: Tile, name: str, level: float, angle: float = 0) -> None:
    """Rules a stripe right across the tile, about this level in each of its copies."""
    # Each starts at the tile's edge, where the join of its two ends cannot show.
    places = tuple(Transform.to(1j * (level + copy.f), angle) for copy in tile.copies)
    half = tile.depth(name) / 2
    if half:
        endless(tile, name, -half, places)
    else:
        stripe(tile, name, -tile.width / 2, tile.width / 2, places)
    tile.band(Shape.box(-tile.width / 2 - 8, -half - 4, tile.width / 2 + 8, half + 4), places)


def endless(tile: Tile, name: str, inner: float, places: Places) -> None:
    """Rules a band one tile long, which meets its own start."""
    period = tile.width
    if name == "border" and tile.has("block"):
        runs, side = within(places, row(2, period / 2)), half_block(tile)
        tile.add(name, Run(runs, inner, period / 2 - 2 * side, overhang=side))
        block(tile, within(places, row(2, period / 2, complex(period / 4, inner + side))))
    else:
        tile.add(name, Run(places, inner, period, outer_rail=name != "edging"))

"""Grows a ground: vines first, then leaves on their spare buds, then loose stamps."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from patterns.compose.filler.field import HEADINGS, Field, Obstacle, Sites, field_of
from patterns.compose.filler.stock import TURNS, Cutting, Stock
from patterns.layouts.plan import Layout
from patterns.motif import Ground, Sprig
from patterns.placed import Ink, Placement, Transform

MAX_PLANTS = 1200
"""Several times what any built-in ground plants."""


class _Plant(NamedTuple):
    cutting: Cutting
    point: complex
    pose: int


class _Nursery(NamedTuple):
    stems: Stock
    leaves: Stock
    loose: Stock
    lift: float
    """How far from the wax a vine starts."""


def fill(ground: Ground, layout: Layout, obstacles: Sequence[Obstacle]) -> list[Placement]:
    field = field_of(layout)
    nursery = _nursery(ground, field)
    bed = _Bed(field, obstacles)
    for roots in (Sites.joined([each.roots for each in obstacles]), field.edge_roots):
        lifted = roots.points + nursery.lift * TURNS[roots.poses]
        bed.grow_vines(nursery.stems, Sites(lifted, roots.poses))
    bed.plant_all(nursery.leaves, bed.spare_buds())
    bed.plant_all(nursery.loose, field.loose_sites)
    return _placements(bed.plants, layout)


@lru_cache(maxsize=24)
def _nursery(ground: Ground, field: Field) -> _Nursery:
    def stock(sprigs: Iterable[Sprig], gap: float, rooted: bool) -> Stock:
        return Stock([Cutting(sprig, field, gap, rooted) for sprig in sprigs], field)

    all_white = all(ink is Ink.WAX for sprig in ground.growing for ink, _shape in sprig.inked)
    return _Nursery(
        stock((sprig for sprig in ground.growing if sprig.buds), ground.gap, rooted=True),
        stock((sprig for sprig in ground.growing if not sprig.buds), ground.gap, rooted=True),
        stock(ground.scattered, ground.spacing, rooted=False),
        # A white stem that touched a figure would seem to be one of its limbs.
        lift=5 if all_white else 0,
    )


class _Bed:
    """One design's field, as it fills."""

    def __init__(self, field: Field, obstacles: Sequence[Obstacle]) -> None:
        self.plants: list[_Plant] = []
        self._field = field
        self._taken = field.closed.copy()
        self._spare: list[tuple[complex, int]] = []
        for obstacle in obstacles:
            self._taken[obstacle.orbits] = True

    def grow_vines(self, stems: Stock, roots: Sites) -> None:
        """From the root with the most room, as far as the vine will go; then from the next."""
        for plant, _cell in self._best_first(stems, roots):
            self._grow_vine(stems, plant.point, plant.pose)

    def spare_buds(self) -> Sites:
        points = np.array([point for point, _pose in self._spare], complex)
        return Sites(points, np.array([pose for _point, pose in self._spare], np.intp))

    def plant_all(self, stock: Stock, sites: Sites) -> None:
        for plant, cell in self._best_first(stock, sites):
            self._plant(plant, cell)

    def _grow_vine(self, stems: Stock, root: complex, root_pose: int) -> None:
        buds = deque([(root, root_pose)])
        while buds:
            point, pose = buds.popleft()
            cell = self._field.cell(point)
            if (rank := self._rank(stems, cell, pose)) < 0:
                self._spare.append((point, pose))
                continue
            stem, point = stems.cuttings[rank], self._field.in_tile(point)
            self._plant(_Plant(stem, point, pose), cell)
            buds.extend([(point + step, bud_pose) for step, bud_pose in stem.buds[pose]])

    def _best_first(self, stock: Stock, sites: Sites) -> Iterator[tuple[_Plant, int]]:
        """What fits best anywhere, and its cell, again and again as the caller fills the bed."""
        if not stock.cuttings:
            return
        orbit_of, cells, poses = self._field.orbit_of, self._field.cells(sites.points), sites.poses
        indices = np.flatnonzero(~self._taken[orbit_of[cells + stock.throats[poses]]])
        ranks = stock.ranks_at(cells[indices], poses[indices], orbit_of, self._taken)
        indices = indices[ranks >= 0]
        columns = (ranks[ranks >= 0], indices, cells[indices], poses[indices])
        waiting = sorted(zip(*(column.tolist() for column in columns), strict=True))
        # Room only shrinks, so a site's rank need not be brought up to date until its turn.
        while waiting:
            hoped, index, cell, pose = heappop(waiting)
            rank = self._rank(stock, cell, pose)
            if rank > hoped:
                heappush(waiting, (rank, index, cell, pose))
            elif rank >= 0:
                yield _Plant(stock.cuttings[rank], complex(sites.points[index]), pose), cell

    def _rank(self, stock: Stock, cell: int, pose: int) -> int:
        orbit_of = self._field.orbit_of
        throat = orbit_of.item(cell + stock.throats.item(pose))
        if self._taken.item(throat) or len(self.plants) >= MAX_PLANTS:
            return -1
        return stock.rank_at(cell, pose, orbit_of, self._taken)

    def _plant(self, plant: _Plant, cell: int) -> None:
        self._taken[self._field.orbit_of.take(plant.cutting.takes(plant.pose) + cell)] = True
        self.plants.append(plant)


def _placements(plants: Sequence[_Plant], layout: Layout) -> list[Placement]:
    """Every image of every plant, on each side of the tile where it may show."""
    points = np.array([plant.point for plant in plants], complex)
    poses = np.array([plant.pose for plant in plants], np.intp)
    reach = np.array([plant.cutting.reach for plant in plants])
    axes = TURNS[poses] * [np.ones(len(poses)), np.where(poses < HEADINGS, 1j, -1j)]
    x_axes, y_axes = np.stack([move.turn(axes) for move in layout.symmetries], axis=1)
    images = np.array([move.apply(points) for move in layout.symmetries])
    roots = images + np.array(layout.neighbours)[:, None, None]
    tile, image, plant = np.nonzero(
        (np.abs(roots.real) - reach < layout.width / 2)
        & (np.abs(roots.imag) - reach < layout.height / 2)
    )
    rows = np.column_stack([x_axes[image, plant], y_axes[image, plant], roots[tile, image, plant]])
    transforms = map(Transform._make, rows.view(float).tolist())
    return [
        Placement(shape, transform, ink)
        for index, transform in zip(plant.tolist(), transforms, strict=True)
        for ink, shape in plants[index].cutting.inked
    ]

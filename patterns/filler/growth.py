"""Grows a ground: vines first, then leaves on their spare buds, then loose stamps."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from patterns.filler.field import HEADINGS, Field, Obstacle, Sites, field_of
from patterns.filler.stock import TURNS, Cutting, Stock
from patterns.layouts.plan import Layout
from patterns.motif import Ground
from patterns.placed import Placement, Transform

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


def fill(ground: Ground, layout: Layout, obstacles: Sequence[Obstacle]) -> list[Placement]:
    field = field_of(layout)
    nursery = _nursery(ground, field)
    bed = _Bed(field, obstacles)
    if nursery.stems.cuttings:
        for roots in (Sites.joined([each.roots for each in obstacles]), field.edge_roots):
            bed.grow_vines(nursery.stems, roots)
    if nursery.leaves.cuttings:
        bed.add_leaves(nursery.leaves)
    if nursery.loose.cuttings:
        bed.scatter(nursery.loose)
    return list(_placements(bed.plants, layout))


@lru_cache(maxsize=16)
def _nursery(ground: Ground, field: Field) -> _Nursery:
    return _Nursery(
        Stock([Cutting(sprig, field, ground.gap, True) for sprig in ground.growing if sprig.buds]),
        Stock([Cutting(each, field, ground.gap, True) for each in ground.growing if not each.buds]),
        Stock([Cutting(sprig, field, ground.gap, False) for sprig in ground.scattered]),
    )


class _Bed:
    """One design's field, as it fills."""

    def __init__(self, field: Field, obstacles: Sequence[Obstacle]) -> None:
        self.plants: list[_Plant] = []
        self._field = field
        self._taken = field.closed.copy()
        self._spare_buds: list[tuple[complex, int]] = []
        for obstacle in obstacles:
            self._taken[obstacle.rooms] = True

    def grow_vines(self, stems: Stock, roots: Sites) -> None:
        """From the root with the most room, as far as the vine will go; then from the next."""
        while len(self.plants) < MAX_PLANTS:
            roots = stems.promising(roots, self._field, self._taken)
            if not len(roots.points):
                break
            self._grow_vine(stems, complex(roots.points[0]), int(roots.poses[0]))
            roots = Sites(roots.points[1:], roots.poses[1:])

    def add_leaves(self, leaves: Stock) -> None:
        points = np.array([point for point, _pose in self._spare_buds], complex)
        poses = np.array([pose for _point, pose in self._spare_buds], np.intp)
        sites = leaves.promising(Sites(points, poses), self._field, self._taken)
        for point, pose in zip(sites.points.tolist(), sites.poses.tolist(), strict=True):
            self._plant(leaves, point, pose)

    def scatter(self, loose: Stock) -> None:
        field, taken = self._field, self._taken
        sites = field.loose_sites
        sites = sites.where(~taken[field.room_of[field.cells(sites.points)]])
        sites = loose.promising(sites, field, taken)
        rooms = field.room_of[field.cells(sites.points)].tolist()
        for room, point, pose in zip(rooms, *(each.tolist() for each in sites), strict=True):
            if not taken[room]:
                self._plant(loose, point, pose)

    def _grow_vine(self, stems: Stock, root: complex, root_pose: int) -> None:
        buds = deque([(root, root_pose)])
        while buds:
            point, pose = buds.popleft()
            point = self._field.in_tile(point)
            if stem := self._plant(stems, point, pose):
                buds.extend((point + step, bud_pose) for step, bud_pose in stem.buds[pose])
            else:
                self._spare_buds.append((point, pose))

    def _plant(self, stock: Stock, point: complex, pose: int) -> Cutting | None:
        cell, room_of = self._field.cell(point), self._field.room_of
        cutting = stock.largest_at(cell, pose, room_of, self._taken)
        if cutting is None or len(self.plants) >= MAX_PLANTS:
            return None
        self._taken[room_of.take(cutting.takes(pose) + cell)] = True
        self.plants.append(_Plant(cutting, point, pose))
        return cutting


def _placements(plants: Sequence[_Plant], layout: Layout) -> Iterator[Placement]:
    """Every image of every plant, on each side of the tile where it may show."""
    points = np.array([plant.point for plant in plants], complex)
    poses = np.array([plant.pose for plant in plants], np.intp)
    reach = np.array([plant.cutting.reach for plant in plants])
    x_axes = TURNS[poses]
    y_axes = x_axes * np.where(poses < HEADINGS, 1j, -1j)
    across = (0, -layout.width, layout.width) if layout.wraps_x else (0,)
    up = (0, -layout.height, layout.height) if layout.wraps_y else (0,)
    for move, x, y in product(layout.symmetries, across, up):
        roots = move.apply(points) + complex(x, y)
        shows = np.flatnonzero(
            (np.abs(roots.real) - reach < layout.width / 2)
            & (np.abs(roots.imag) - reach < layout.height / 2)
        )
        rows = np.column_stack([move.turn(x_axes), move.turn(y_axes), roots])[shows].view(float)
        for index, transform in zip(
            shows.tolist(), map(Transform._make, rows.tolist()), strict=True
        ):
            for ink, shape in plants[index].cutting.inked:
                yield Placement(shape, transform, ink)

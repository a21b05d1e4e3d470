"""Grows a ground: vines first, then leaves on their spare buds, then loose stamps."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.filler.field import (
    HEADINGS,
    Field,
    Grid,
    Obstacle,
    Sites,
    field_of,
    grid_of,
)
from patterns.compose.filler.stock import TURNS, Cutting, Stock, emboldened
from patterns.compose.plan import Discs, Plan
from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.spans import Indices
from patterns.motif import Ground, Sprig
from patterns.system.cache import Megabytes, cached_by_bytes

MAX_PLANTS = 1200
"""For each 1000 units square: several times what any built-in ground plants."""
_SPRAY_REACH = 75
_SITES_AT_ONCE = 400
"""Each plant closes many sites near it, and NumPy finds those far sooner in batches."""
_BETWEEN_STAMPS = 58
_ROOTED_IN = 12
"""A sprig is on a panel if this far along it is, since its root may be on the band beside it."""

Inks = Mapping[Ink, Ink]
"""The ink that a sprig is shown in, by the ink that it was drawn in."""
AS_DRAWN: Inks = {ink: ink for ink in Ink}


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


class Sowing(NamedTuple):
    """How a ground is sown. The default is as it was drawn, rooted on figures and the frame."""

    inks: Inks = AS_DRAWN
    panel_inks: Inks = AS_DRAWN
    self_sown: bool = False
    """Whether vines also start in the open, and so reach the rooms that have no figure."""
    sprays: float = 0
    """How far apart they are, if it is a few sprays on open cloth in place of a carpet."""
    wider: float = 0
    """What is added to the ground's own gaps."""
    bolder: float = 0
    """What is added to each side of its strokes."""


def fill(
    ground: Ground, plan: Plan, obstacles: Sequence[Obstacle], sowing: Sowing
) -> list[Placement]:
    """Grow a ground round the obstacles, and return its sprigs, placed in the cloth's units."""
    grid, field = grid_of(plan), field_of(plan)
    nursery = _nursery(ground, grid.stride, sowing.wider, sowing.bolder)
    bed = _Bed(grid, field, obstacles, sowing.sprays)
    rooted = [Sites.joined([each.roots for each in obstacles]), field.edge_roots]
    if sowing.self_sown:
        rooted.append(field.loose_sites.where(slice(None, None, 2)))
    for roots in rooted:
        lifted = roots.points + nursery.lift * TURNS[roots.poses]
        bed.grow_vines(nursery.stems, Sites(lifted, roots.poses))
    if not sowing.sprays:
        bed.plant_all(nursery.leaves, bed.spare_buds())
    bed.plant_all(nursery.loose, bed.by_sprays(field.loose_sites))
    return _placements(bed.plants, plan, sowing)


@cached_by_bytes(
    Megabytes.FILLER_SPRIGS, lambda each: each.stems.nbytes + each.leaves.nbytes + each.loose.nbytes
)
def _nursery(ground: Ground, stride: int, wider: float, bolder: float) -> _Nursery:
    def stock(sprigs: Iterable[Sprig], gap: float, rooted: bool) -> Stock:
        worked = [emboldened(sprig, bolder, rooted) if bolder else sprig for sprig in sprigs]
        return Stock([Cutting(sprig, stride, gap + wider, rooted) for sprig in worked], stride)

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

    def __init__(
        self, grid: Grid, field: Field, obstacles: Sequence[Obstacle], sprays: float
    ) -> None:
        self.plants: list[_Plant] = []
        self._grid = grid
        self._most = round(MAX_PLANTS * max(1, grid.tile.width * grid.tile.height / 1e6))
        self._taken = field.closed.copy()
        self._spare: list[tuple[complex, int]] = []
        self._between_sprays = sprays
        self._spray_reach = _SPRAY_REACH if sprays else np.inf
        self._by_a_spray = np.zeros(len(self._taken), bool) if sprays else None
        if packed := [each.taken for each in obstacles if each.taken is not None]:
            cells = np.unpackbits(np.bitwise_or.reduce(packed), count=grid.orbits.size)
            self._taken |= grid.by_orbit(cells.view(bool).reshape(grid.orbits.shape))

    def grow_vines(self, stems: Stock, roots: Sites) -> None:
        """Grow a vine as far as it will go from the root with the most room, then from the next."""
        for plant, cell in self._best_first(stems, roots, self._by_a_spray):
            self._grow_vine(stems, plant, cell)
            if self._by_a_spray is not None:
                middle = np.array([plant.point + _SPRAY_REACH / 2 * TURNS[plant.pose]])
                near = self._grid.orbits_in(Discs(middle, np.array([self._between_sprays])))
                self._by_a_spray[near] = True

    def by_sprays(self, sites: Sites) -> Sites:
        """Return the sites for loose stamps: by the sprays, or far apart if no spray grew."""
        if self._by_a_spray is None:
            return sites
        if not self.plants:
            return _far_apart(sites)
        points = np.array([plant.point for plant in self.plants])
        near = np.zeros(len(self._taken), bool)
        near[self._grid.orbits_in(Discs(points, np.full(len(points), _SPRAY_REACH / 3)))] = True
        return sites.where(near[self._grid.orbit_of[self._grid.cells(sites.points)]])

    def spare_buds(self) -> Sites:
        points = np.array([point for point, _pose in self._spare], complex)
        return Sites(points, np.array([pose for _point, pose in self._spare], np.intp))

    def plant_all(self, stock: Stock, sites: Sites) -> None:
        for plant, cell in self._best_first(stock, sites):
            self._plant(plant, cell)

    def _grow_vine(self, stems: Stock, first: _Plant, first_cell: int) -> None:
        """Plant `first`, then a stem on each of its buds that has room, and so on from those."""
        buds = deque(self._plant_stem(first, first_cell))
        while buds:
            point, pose = buds.popleft()
            cell, too_far = self._grid.cell(point), abs(point - first.point) > self._spray_reach
            if too_far or (rank := self._rank(stems, cell, pose)) < 0:
                self._spare.append((point, pose))
                continue
            if self._between_sprays:
                # A spray trails one way. With a shoot from every bud, it would be a spider.
                buds.clear()
            buds.extend(self._plant_stem(_Plant(stems.cuttings[rank], point, pose), cell))

    def _plant_stem(self, stem: _Plant, cell: int) -> Iterator[tuple[complex, int]]:
        """Plant `stem` on the tile, and return its buds."""
        point = self._grid.in_tile(stem.point)
        self._plant(_Plant(stem.cutting, point, stem.pose), cell)
        return stem.cutting.buds(point, stem.pose)

    def _best_first(
        self, stock: Stock, sites: Sites, shunned: NDArray[np.bool_] | None = None
    ) -> Iterator[tuple[_Plant, int]]:
        """Yield the best plant that fits anywhere, and its cell, as the caller fills the bed."""
        orbit_of, cells, poses = self._grid.orbit_of, self._grid.cells(sites.points), sites.poses
        throats, roots = orbit_of.take(cells + stock.throats.take(poses)), orbit_of.take(cells)
        waiting = np.ones(len(cells), bool)

        def still_open(indices: Indices) -> Indices:
            closed = self._taken.take(throats.take(indices))
            if shunned is not None:
                closed |= shunned.take(roots.take(indices))
            return indices.compress(~closed)

        # Room only shrinks, so a sprig that was passed over at a site never fits there again.
        for rank, cutting in enumerate(stock.cuttings):
            hopeful = still_open(waiting.nonzero()[0])
            for start in range(0, len(hopeful), _SITES_AT_ONCE):
                batch = still_open(hopeful[start : start + _SITES_AT_ONCE])
                fitting = cutting.fitting(cells[batch], poses[batch], orbit_of, self._taken)
                for index in batch[fitting].tolist():
                    cell, pose = cells.item(index), poses.item(index)
                    if shunned is not None and shunned.item(roots.item(index)):
                        continue
                    if self._rank(stock, cell, pose) == rank:
                        waiting[index] = False
                        yield _Plant(cutting, sites.points.item(index), pose), cell

    def _rank(self, stock: Stock, cell: int, pose: int) -> int:
        orbit_of = self._grid.orbit_of
        throat = orbit_of.item(cell + stock.throats.item(pose))
        if self._taken.item(throat) or len(self.plants) >= self._most:
            return -1
        return stock.rank_at(cell, pose, orbit_of, self._taken)

    def _plant(self, plant: _Plant, cell: int) -> None:
        orbits = self._grid.orbit_of.take(plant.cutting.takes(plant.pose) + cell)
        self._taken[orbits.astype(np.intp)] = True  # NumPy indexes far sooner by its own integers.
        self.plants.append(plant)


def _far_apart(sites: Sites) -> Sites:
    """Return the sites near the points of a wide, staggered lattice."""
    rows = sites.points.imag / _BETWEEN_STAMPS
    columns = sites.points.real / _BETWEEN_STAMPS + rows // 1 / 2
    return sites.where(np.hypot(columns % 1 - 0.5, rows % 1 - 0.5) < 0.1)


def _placements(plants: Sequence[_Plant], plan: Plan, sowing: Sowing) -> list[Placement]:
    """Place every image of every plant, on each side of the tile where it may show."""
    points = np.array([plant.point for plant in plants], complex)
    poses = np.array([plant.pose for plant in plants], np.intp)
    reach = np.array([plant.cutting.reach for plant in plants])
    axes = TURNS[poses] * [np.ones(len(poses)), np.where(poses < HEADINGS, 1j, -1j)]
    x_axes, y_axes = np.stack([move.turn(axes) for move in plan.symmetries], axis=1)
    images = np.array([move.apply(points) for move in plan.symmetries])
    roots = images + np.array(plan.neighbours)[:, None, None]
    tile, image, plant = np.nonzero(
        (np.abs(roots.real) - reach < plan.width / 2)
        & (np.abs(roots.imag) - reach < plan.height / 2)
    )
    rows = np.column_stack([x_axes[image, plant], y_axes[image, plant], roots[tile, image, plant]])
    transforms = map(Transform._make, (plan.zoom * rows).view(float).tolist())
    on_panel = plan.on_panel(rows[:, 2] + _ROOTED_IN * rows[:, 0]).tolist()
    return [
        Placement(shape, transform, (sowing.panel_inks if on else sowing.inks)[ink])
        for index, transform, on in zip(plant.tolist(), transforms, on_panel, strict=True)
        for ink, shape in plants[index].cutting.inked
    ]

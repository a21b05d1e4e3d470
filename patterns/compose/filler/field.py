"""The field as a coarse grid of cells, the room that figures take in it, and where stems start."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from math import ceil, tau
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from patterns.compose.plan import Discs, Places, Plan
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape, covered_by
from patterns.geometry.spans import Indices, counted, disjoint
from patterns.motif import MAX_GAP, MAX_SPRIG_REACH, SILHOUETTE_MARGIN, Form
from patterns.system.cache import Megabytes, cached_by_bytes

Orbits = NDArray[np.int32]
"""Narrow, since a grid has half a million cells or more."""

CELL = 2.5
HEADINGS = 48
"""Sprigs head in this many directions, so the cells that each would cover can be tabled."""
_ROOT_SPACING = 19
_ROOT_LEAN = tau / 9
"""A stem leaves a figure this far from square on, and curves away from it."""
_SCATTER_SPACING = 8
_CLEAR_OF_PLANTS = 4
_CLEAR_OF_BANDS = 2
"""In cells. Filler that touched a band in the field would swallow it."""
_BORDER = ceil((3 * MAX_SPRIG_REACH + MAX_GAP) / CELL)
"""Probes run past the tile's edge by up to a bud's step, a sprig's diagonal and its gap."""


class Sites(NamedTuple):
    """Points where sprigs may start, each with a pose."""

    points: Complexes
    poses: Indices
    """A heading, plus `HEADINGS` for a sprig that is mirrored to turn right."""

    @classmethod
    def heading(cls, points: Complexes, directions: Complexes, turn_right: bool) -> Self:
        steps = np.rint(np.angle(directions) / tau * HEADINGS).astype(np.intp)
        return cls(points, steps % HEADINGS + HEADINGS * turn_right)

    @classmethod
    def joined(cls, groups: Sequence["Sites"]) -> Self:
        points = np.concatenate([np.empty(0, complex), *(group.points for group in groups)])
        return cls(points, np.concatenate([np.empty(0, np.intp), *(each.poses for each in groups)]))

    @property
    def nbytes(self) -> int:
        return self.points.nbytes + self.poses.nbytes

    def where(self, chosen: Indices | NDArray[np.bool_] | slice) -> Self:
        if isinstance(chosen, np.ndarray) and chosen.dtype == bool:
            chosen = chosen.nonzero()[0]
        return type(self)(self.points[chosen], self.poses[chosen])


_NO_SITES = Sites.joined([])


class Obstacle(NamedTuple):
    """The cells that a module's figures take, and the sites on them where stems may start."""

    taken: NDArray[np.uint8] | None
    """By cell of the tile, packed eight to a byte, as there is one for each motif in each plan."""
    roots: Sites


class Tile(NamedTuple):
    """The size and symmetries of a plan, which are all that its grid depends on."""

    width: float
    height: float
    symmetries: Places
    wraps_x: bool
    wraps_y: bool


class Grid:
    """Square cells over a tile. Cells that symmetry or wrapping makes alike share one *orbit*.

    What grows in one of them has therefore grown in all, and nothing else needs to know of seams.
    """

    def __init__(self, tile: Tile) -> None:
        self.tile = tile
        self.xs, self.ys = _axis(tile.width), _axis(tile.height)
        xs, ys = _axis(tile.width, _BORDER), _axis(tile.height, _BORDER)
        self.stride = len(xs)
        self._origin = complex(xs[0], ys[0])
        orbits = reduce(np.minimum, (self._tile_cells(xs, ys, move) for move in tile.symmetries))
        self.orbits: Orbits = orbits[_BORDER:-_BORDER, _BORDER:-_BORDER]
        """(len(ys), len(xs)): an orbit is numbered as the first of its cells in the tile."""
        self.orbit_of: Orbits = orbits.ravel()
        """By cell, on the tile and round it."""

    def cells(self, points: Complexes) -> Indices:
        return offsets(points - self._origin, self.stride)

    def cell(self, point: complex) -> int:
        step = (point - self._origin) / CELL
        return round(step.imag) * self.stride + round(step.real)

    def in_tile(self, point: complex) -> complex:
        """Return a point, brought back in across whichever edges wrap."""
        width, height, _symmetries, wraps_x, wraps_y = self.tile
        across, up = wraps_x * round(point.real / width), wraps_y * round(point.imag / height)
        return point - complex(width * across, height * up)

    def once(self, sites: Sites) -> Sites:
        """Return the sites without those that are off the tile, or only the image of another."""
        columns = np.floor(sites.points.real / CELL + len(self.xs) / 2).astype(np.intp)
        rows = np.floor(sites.points.imag / CELL + len(self.ys) / 2).astype(np.intp)
        cells = rows * len(self.xs) + columns
        on_tile = (columns >= 0) & (columns < len(self.xs)) & (rows >= 0) & (rows < len(self.ys))
        bordered = (rows + _BORDER) * self.stride + columns + _BORDER
        return sites.where(on_tile & (self.orbit_of.take(bordered, mode="clip") == cells))

    def covered(self, outlines: Iterable[Shape]) -> NDArray[np.bool_]:
        """Return a mask of the tile's cells that the outlines cover."""
        return covered_by(outlines, self.xs, self.ys)

    def by_orbit(self, cells: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Return which orbits have any of their cells in a mask of the tile."""
        found = np.zeros(self.orbits.size, bool)
        found[self.orbits[cells].astype(np.intp)] = True
        return found

    def orbits_in(self, discs: Discs) -> Orbits:
        cells, radii = self.cells(discs.centres), np.ceil(discs.radii / CELL).astype(np.intp)
        # Row by row, since a plant's discs overlap many times over.
        heights = 2 * radii + 1
        up = counted(-radii, heights)
        half = np.sqrt(radii.repeat(heights) ** 2 - up**2).astype(np.intp)
        middles = cells.repeat(heights) + up * self.stride
        firsts, ends = disjoint(np.array([middles - half, middles + half + 1]).T).T
        return self.orbit_of.take(counted(firsts, ends - firsts), mode="clip")

    def own_images(self) -> Orbits:
        """Return the orbits on a mirror or a half-turn's centre, where sprigs cross themselves."""
        tile, near = self.tile, 2 * SILHOUETTE_MARGIN
        found = [np.empty(0, np.int32)]
        for move in (move for move in tile.symmetries if move.a < 0 or move.d < 0):
            across = _apart(move.a * self.xs + move.e, self.xs, tile.width) < near
            up = _apart(move.d * self.ys + move.f, self.ys, tile.height) < near
            found.append(self.orbits[up].compress(across, axis=1).ravel())
        return np.concatenate(found)

    def _tile_cells(self, xs: Numbers, ys: Numbers, move: Transform) -> Orbits:
        # A quarter-turn swaps the axes. Either way each depends on only one, which is far quicker.
        ys = ys[:, None]
        across = move.a * xs if move.a else move.c * ys
        up = move.d * ys if move.d else move.b * xs
        columns = _steps(across + move.e, len(self.xs), self.tile.wraps_x)
        return _steps(up + move.f, len(self.ys), self.tile.wraps_y) * len(self.xs) + columns


class Field:
    """The cells and sites that one plan leaves open, before any figure stands in it."""

    def __init__(self, plan: Plan) -> None:
        grid = grid_of(plan)
        closed = dilated(grid.covered(plan.on_tile(plan.bands)), _CLEAR_OF_BANDS)
        closed |= ~plan.field.covers(grid.xs, grid.ys)
        self.closed = grid.by_orbit(closed)
        """By orbit."""
        self.closed[grid.own_images()] = True
        if plan.clearings:
            centres, radii = map(np.concatenate, zip(*plan.clearings, strict=True))
            self.closed[grid.orbits_in(Discs(centres, radii + _CLEAR_OF_PLANTS))] = True
        self.edge_roots = grid.once(_edge_roots(plan.field))
        sites = grid.once(_lattice(plan))
        self.loose_sites = sites.where(~self.closed[grid.orbit_of[grid.cells(sites.points)]])


@cached_by_bytes(Megabytes.FILLER_GRIDS, lambda grid: grid.orbit_of.nbytes)
def _grid(tile: Tile) -> Grid:
    return Grid(tile)


@cached_by_bytes(
    Megabytes.FILLER_FIELDS, lambda field: field.closed.nbytes + field.loose_sites.nbytes
)
def field_of(plan: Plan) -> Field:
    return Field(plan)


def grid_of(plan: Plan) -> Grid:
    return _grid(Tile(plan.width, plan.height, plan.symmetries, plan.wraps_x, plan.wraps_y))


def offsets(steps: Complexes, stride: int) -> Indices:
    """Return what to add to a cell's index to move by each step."""
    cells = steps.view(float) / CELL
    np.rint(cells, out=cells)
    return np.asarray(cells.reshape(-1, 2).dot((1.0, stride)), np.intp).reshape(steps.shape)


def dilated(mask: NDArray[np.bool_], radius: int) -> NDArray[np.bool_]:
    """Return a mask dilated by an octagon of `radius` cells."""
    # As one long row, which is several times quicker, with a margin where the rows meet.
    height, width = mask.shape
    stride = width + radius
    grown = np.zeros((height, stride), bool)
    grown[:, :width] = mask
    cells = grown.ravel()
    for step in range(radius):
        before = cells.copy()
        cells[stride:] |= before[:-stride]
        cells[:-stride] |= before[stride:]
        if step % 2:
            before = cells.copy()
        cells[1:] |= before[:-1]
        cells[:-1] |= before[1:]
    return grown[:, :width]


def obstacle(plan: Plan, figures: Sequence[tuple[Form, Transform]]) -> Obstacle:
    """Return the obstacle that `figures` make. They must include the copies that wrapping adds."""
    if not figures:
        return Obstacle(None, _NO_SITES)
    grid, roots = grid_of(plan), []
    covered = grid.covered(Placement(form.silhouette, place).on_cloth for form, place in figures)
    if not plan.standoff:
        for form, place in figures:
            points, outward = _footholds(form)
            roots.append(_roots(place.apply(points), place.turn(outward)))
    else:
        covered = dilated(covered, round(plan.standoff / CELL))
    return Obstacle(np.packbits(covered), grid.once(Sites.joined(roots)) if roots else _NO_SITES)


@lru_cache(maxsize=512)
def _footholds(form: Form) -> tuple[Complexes, Complexes]:
    """Return the points on a figure where stems may start, and the way out at each."""
    points, outward = _along(form.silhouette)
    # A stem starts on the wax itself, so not where the silhouette only bridges a gap.
    vertices = form.shape.vertices[:: max(1, len(form.shape.points) // 1500)].astype(np.complex64)
    apart = np.abs(points.astype(np.complex64)[:, None] - vertices)
    nearest = vertices[apart.argmin(axis=1)].astype(complex)
    on_wax = np.abs(nearest - points) < SILHOUETTE_MARGIN + 2
    return nearest[on_wax], outward[on_wax]


def _axis(length: float, border: int = 0) -> Numbers:
    count = round(length / CELL) + 2 * border
    return (np.arange(count) - (count - 1) / 2) * CELL


def _steps(positions: Numbers, count: int, wraps: bool) -> Orbits:
    steps = np.rint(positions / CELL + (count - 1) / 2).astype(np.int32)
    return steps % count if wraps else steps.clip(0, count - 1)


def _apart(first: Numbers, second: Numbers, period: float) -> Numbers:
    return np.abs((first - second + period / 2) % period - period / 2)


def _along(outline: Shape) -> tuple[Complexes, Complexes]:
    """Return evenly spaced points on an outline that has no holes, and the way out at each."""
    fine = outline.subdivided(_ROOT_SPACING / 6)
    stops = np.diff(np.cumsum(np.abs(fine.edges)) // _ROOT_SPACING, prepend=-1) > 0
    return fine.vertices[stops], fine.normals[stops]


def _roots(points: Complexes, outward: Complexes) -> Sites:
    lean = np.exp(1j * _ROOT_LEAN)
    return Sites.joined(
        [Sites.heading(points, outward / lean, False), Sites.heading(points, outward * lean, True)]
    )


def _edge_roots(field: Shape) -> Sites:
    """Return the sites on the rail that bounds the field, heading inwards."""
    points, outward = _along(field)
    return _roots(points + SILHOUETTE_MARGIN * outward, -outward)


def _lattice(plan: Plan) -> Sites:
    rng = np.random.default_rng(list(b"scatter"))
    xs = np.arange(-plan.width / 2, plan.width / 2, _SCATTER_SPACING)
    ys = np.arange(-plan.height / 2, plan.height / 2, _SCATTER_SPACING)
    points = (xs + 1j * ys[:, None])[plan.field.covers(xs, ys)]
    points += rng.uniform(0, _SCATTER_SPACING / 2, 2 * len(points)).view(complex)
    return Sites(points, rng.integers(HEADINGS, size=len(points)).astype(np.intp))

"""Regrows the filler round what was changed, and leaves every other sprig where it is."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.density import density_rules
from patterns.compose.edited.movable import Movable, Worked
from patterns.compose.edited.poses import Posed
from patterns.compose.filler import Obstacle, Sowing, fill, obstacle
from patterns.compose.filler.field import CELL, Grid, Sites, dilated, grid_of
from patterns.compose.ground import sowing_for, sprigs_round
from patterns.compose.plan import ALONE, Discs, Plan
from patterns.edits import Kind
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Complexes, Shape
from patterns.motif import MAX_SPRIG_REACH, Form

Cells = NDArray[np.bool_]

_LEAST_STANDOFF = 5
_ROUND_WORDS = 12
_SPARSE = 130
"""How far apart the sprays of a thinned filler are."""
_REGROWN = 30
"""How far round a change new sprigs may grow."""
_SAME = 1.5


class _Change(NamedTuple):
    """A figure that came to a place, or that left the one where it was composed."""

    figure: Posed
    came: bool


def regrown(cloth: Worked, came: Sequence[Posed], left: Sequence[Movable]) -> list[Placement]:
    """Return the filler of a cloth on which some figures came to new places, and some left."""
    sprigs = list(_sprigs(cloth))
    if not (sprigs and (came or left)):
        return sprigs
    changes = [_Change(each, True) for each in came]
    changes += [_Change(Posed(each.id, each, Transform()), False) for each in left]
    even = _keep_symmetry(changes, cloth.plan)
    # What keeps the cloth's symmetry is regrown first, so that its filler keeps it too.
    if first := list(compress(changes, even)):
        sprigs = _regrown(sprigs, cloth, first, first, alone=False)
    if not even.all():
        sprigs = _regrown(sprigs, cloth, list(compress(changes, ~even)), changes, alone=True)
    return sprigs


def filler_area(cloth: Worked) -> float:
    """Return how much the filler covers before any figure is edited."""
    return sum(each.shape.area for each in _sprigs(cloth))


@lru_cache(maxsize=4)
def _sprigs(cloth: Worked) -> list[Placement]:
    if cloth.sparse and cloth.ground and density_rules(cloth.style.density).filled:
        obstacles = [part.obstacle for part in cloth.parts.values()]
        return fill(cloth.ground, cloth.plan, obstacles, _sowing(cloth))
    return sprigs_round(cloth.parts.values(), cloth.ground, cloth.plan, cloth.style)


def _sowing(cloth: Worked) -> Sowing:
    assert cloth.ground
    sowing = sowing_for(cloth.ground, cloth.plan, cloth.style)
    if not cloth.sparse:
        return sowing
    apart = max(_SPARSE, 1.6 * sowing.sprays)
    return sowing._replace(self_sown=True, sprays=apart, wider=0)


def _keep_symmetry(changes: Sequence[_Change], plan: Plan) -> NDArray[np.bool_]:
    """Return which changes have their like at every image of their place."""
    centres = np.array([each.figure.centre for each in changes], complex)
    sizes = np.array([each.size if came else -each.size for each, came in changes])
    alike = np.abs(sizes[:, None] - sizes) < _SAME
    even = np.array([not each.figure.movable.kind.stands_once for each in changes], bool)
    for move in plan.symmetries:
        steps = move.apply(centres)[:, None] - centres
        apart = np.abs(steps[..., None] - np.array(plan.neighbours)).min(axis=2)
        even &= (alike & (apart < _SAME)).any(axis=1)
    return even


def _regrown(
    sprigs: list[Placement],
    cloth: Worked,
    new: Sequence[_Change],
    so_far: Sequence[_Change],
    alone: bool,
) -> list[Placement]:
    """Take out the sprigs that the `new` changes disturb, and grow others in their room."""
    assert cloth.ground
    gone = frozenset(each.figure.movable for each in so_far if not each.came)
    plan = _opened(cloth.plan, frozenset(each for each in gone if each.kind in _PLANNED), alone)
    grid, sowing = grid_of(plan), _sowing(cloth)
    standoff = max(plan.standoff, _LEAST_STANDOFF)
    taken = _room_taken([each.figure for each in new if each.came], plan, standoff)
    vacated = _covered([each.figure for each in new if not each.came], plan, standoff)
    near = dilated(taken | vacated, round((MAX_SPRIG_REACH + 2 * _REGROWN) / CELL))

    roots = np.array([each.transform.origin for each in sprigs], complex) / plan.zoom
    close = np.flatnonzero(grid.by_orbit(near)[_orbits(roots, grid)])
    owners, orbits = _cells_of(sprigs, close, plan)
    hit = {sprigs[index].transform for index in set(owners[grid.by_orbit(taken)[orbits]].tolist())}
    if not plan.standoff:
        # On the paper's cloth they spring from the figure, and would be left hanging.
        rooted = grid.by_orbit(vacated)[_orbits(roots, grid)]
        hit |= {each.transform for each in compress(sprigs, rooted)}
    stays = np.array([each.transform not in hit for each in sprigs], bool)

    # A few sprays are meant to stand far apart, so new ones grow only where a figure left.
    freed = vacated if sowing.sprays else vacated | taken | _plotted(orbits[~stays[owners]], grid)
    gap = (cloth.ground.gap if cloth.ground.growing else cloth.ground.spacing) + sowing.wider
    closed = ~dilated(freed, round(_REGROWN / CELL))
    closed |= dilated(_plotted(orbits[stays[owners]], grid), round(gap / CELL))
    figures = [each.figure for each in so_far if each.came]
    closed |= _room_taken([each for each in figures if not _roots_filler(each)], plan, standoff)
    room = Obstacle(np.packbits(closed), Sites.joined([]))
    obstacles = [room, _standing(cloth, gone, figures, plan)]
    return [*compress(sprigs, stays), *fill(cloth.ground, plan, obstacles, sowing)]


_PLANNED = Kind.SUN, Kind.PLANT
"""The filler is kept off these by the plan itself."""


@lru_cache(maxsize=8)
def _opened(plan: Plan, gone: frozenset[Movable], alone: bool) -> Plan:
    """Return a plan that no longer keeps the filler off some suns and bits of plants."""
    if not (gone or alone):
        return plan
    discs, clearings = {each.disc for each in gone}, []
    bits = [each for each in gone if each.kind is Kind.PLANT]
    middles = np.array([each.frame.origin for each in bits], complex)
    reaches = np.array([each.size / 2 for each in bits])
    for centres, radii in plan.clearings:
        if (kept := (np.abs(centres[:, None] - middles) > reaches).all(axis=1)).any():
            clearings.append(Discs(centres[kept], radii[kept]))
    return replace(
        plan,
        symmetries=ALONE if alone else plan.symmetries,
        bands=tuple(each for each in plan.bands if each not in discs),
        clearings=tuple(clearings),
    )


def _roots_filler(figure: Posed) -> bool:
    return figure.movable.kind is Kind.FIGURE


def _standing(
    cloth: Worked, gone: frozenset[Movable], came: Sequence[Posed], plan: Plan
) -> Obstacle:
    """Return the room that figures take. That of plants too, since clearings were opened."""
    figures = [
        Posed(id, each, Transform()) for id, each in cloth.movables.items() if each not in gone
    ]
    met: list[tuple[Form, Transform]] = []
    for figure in (*figures, *filter(_roots_filler, came)):
        for each in (each for part in figure.movable.parts for each in part.figures):
            if form := each.obstacle or (plan.standoff and each.form):
                placed = Placement(form.silhouette, each.place.then(figure.move))
                met += [(form, one.transform) for one in plan.wrapped([placed])]
    return obstacle(plan, met)


def _room_taken(figures: Sequence[Posed], plan: Plan, standoff: float) -> Cells:
    words = [each for each in figures if each.movable.kind.stands_once]
    taken = _covered(figures, plan, standoff)
    return taken | _covered(words, plan, max(standoff, _ROUND_WORDS)) if words else taken


def _covered(figures: Iterable[Posed], plan: Plan, beyond: float) -> Cells:
    outlines = plan.wrapped(each for figure in figures for each in figure.outlines)
    covered = grid_of(plan).covered(each.on_cloth for each in outlines)
    return dilated(covered, round(beyond / CELL)) if outlines else covered


def _cells_of(
    sprigs: Sequence[Placement], indices: NDArray[np.intp], plan: Plan
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the orbits that some sprigs' outlines pass through, and whose each is."""
    by_shape: dict[Shape, list[int]] = defaultdict(list)
    for index in indices.tolist():
        by_shape[sprigs[index].shape].append(index)
    owners, points = [np.empty(0, np.intp)], [np.empty(0, complex)]
    for shape, its in by_shape.items():
        across, up, origins = (
            np.array([sprigs[each].transform for each in its], float).view(complex).T
        )
        probes = _probes(shape)
        placed = across[:, None] * probes.real + up[:, None] * probes.imag + origins[:, None]
        points.append(placed.ravel() / plan.zoom)
        owners.append(np.repeat(its, len(probes)))
    return np.concatenate(owners), _orbits(np.concatenate(points), grid_of(plan))


@lru_cache(maxsize=256)
def _probes(shape: Shape) -> Complexes:
    """Return about one point of a shape's outline for each cell that it passes through."""
    points = shape.subdivided(CELL).vertices
    return points[np.unique(np.round(points / CELL), return_index=True)[1]]


def _orbits(points: Complexes, grid: Grid) -> NDArray[np.intp]:
    return grid.orbit_of.take(grid.cells(points), mode="clip").astype(np.intp)


def _plotted(orbits: NDArray[np.intp], grid: Grid) -> Cells:
    found = np.zeros(grid.orbits.size, bool)
    found[orbits] = True
    return np.asarray(found[grid.orbits])

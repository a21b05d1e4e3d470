"""How figures give way to one that was moved, enlarged or added, so that none is bitten.

One that is touched steps aside, a little smaller if need be, or else leaves whole. Only a much
larger one, or a sun in the middle, stays where it is, as the ground of a figure that was put on it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.nudging import nudged
from patterns.compose.edited.poses import Posed, changed_pose, posed
from patterns.compose.edited.survey import Cells, cells_under, footprint, moved, rim_of, survey
from patterns.compose.margins import margin_round
from patterns.edits import SCALES, Change, Edits, Kind
from patterns.geometry.placed import Transform

LARGE = 0.34
"""As a share of the cloth's shorter side. A larger figure would be missed if it left."""
BURIED = 0.4
"""Even a large figure or a sun leaves once this share of it is covered."""
_BEYOND_ESCAPE = 0.7
_SCALES = np.array([1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52])
_LEAST, _LEAST_IF_MISSED, _LEAST_UPSIDE_DOWN = 0.66, 0.5, 0.83
"""How far a figure may shrink. Stunted and with its feet in the air, a bird would look dead."""
_WAYS = np.exp(2j * np.pi * np.arange(16) / 16)
_STEPS = np.append(0, np.outer([0.03, 0.06, 0.1, 0.14, 0.19, 0.25], _WAYS))
"""How far a figure may step, as shares of its size."""
_ELBOW_ROOM = 4
_GROUND = 1.5
"""A figure this many times as large as another can be its ground."""


def jostled(cloth: Worked, figures: Sequence[Posed]) -> tuple[Posed, ...]:
    """Return figures, from back to front, once those behind have given way to those in front."""
    if cloth.takes_words_last or not any(each.jostles for each in figures):
        return tuple(figures)
    taken = np.zeros_like(survey(cloth).bands)
    ahead: list[Posed] = []
    found: list[Posed] = []
    for figure in reversed(figures):
        it: Posed | None = figure
        if figure.jostles and isinstance(figure.edit, Change):
            it = figure = nudged(cloth, figure.edit)
        if may_yield(cloth, figure) and taken[cells_under(cloth, figure)].any():
            # An added figure is always in front, so one that is being dragged must not flee it.
            near = (
                x for x in ahead if is_near(cloth, figure, x) and not (x.addition and figure.edit)
            )
            it = _reaction(cloth, (figure, tuple(near)))
        if it and (it.jostles or it.stepped_aside):
            ahead.append(it)
            taken[_room_gained(cloth, it)] = True
        found += [it] if it else []
    # One that outlasts most of its copies would only spoil the symmetry.
    had, left = (Counter(each.movable.family for each in them) for them in (figures, found))
    stray = {family for family, count in had.items() if 2 * left[family] < count}
    kept = (x for x in found if x.movable.family not in stray or (x.edit and not x.stepped_aside))
    return tuple(kept)[::-1]


def may_yield(cloth: Worked, figure: Posed) -> bool:
    """Return whether it is a composed figure or sun, and neither a stem nor holding a logo."""
    movable = figure.movable
    return not (figure.addition or movable.is_stem) and movable is cloth.movables[movable.id]


def is_near(cloth: Worked, figure: Posed, other: Posed) -> bool:
    return abs(cloth.on_tile(figure.centre - other.centre)) < 0.75 * (figure.size + other.size) + 40


@kept_with_cloth
def _room_gained(cloth: Worked, figure: Posed) -> NDArray[np.intp]:
    """Return the cells that a figure needs, and did not already need where it was composed."""

    def room(pose: Posed) -> NDArray[np.intp]:
        outlines = margin_round(moved(pose.outlines, cloth.onto_cloth), _ELBOW_ROOM)
        return lattice.index(lattice.within(outlines))

    lattice = survey(cloth).lattice
    cells = room(figure)
    if figure.movable.kind is Kind.PLANT or figure.stepped_aside:
        had = room(Posed(figure.id, figure.movable, Transform()))
        cells = cells[~np.isin(cells, had, kind="table")]
    return cells[cells < len(lattice.points)]


@kept_with_cloth
def _reaction(cloth: Worked, meeting: tuple[Posed, tuple[Posed, ...]]) -> Posed | None:
    figure, ahead = meeting
    room, own = np.zeros_like(survey(cloth).bands), cells_under(cloth, figure)
    for each in ahead:
        room[_room_gained(cloth, each)] = True
    if not (share := room[own].mean()):
        return figure
    if stepped := stepped_aside(cloth, figure, room):
        return stepped
    touching = [x for x in ahead if np.isin(_room_gained(cloth, x), own, kind="table").any()]
    if all("+" in x.id and x.movable.family == figure.movable.family for x in touching):
        return figure  # A duplicate is meant to make one more, and not to drive out its original.
    is_ground = _is_hub(cloth, figure) or figure.size > _GROUND * max(x.size for x in touching)
    return figure if is_ground and share < BURIED else None


def _is_hub(cloth: Worked, figure: Posed) -> bool:
    """Return whether it is a sun halfway up the cloth, round which all else is laid out."""
    height = cloth.onto_cloth.at(figure.centre).imag
    return figure.movable.kind is Kind.SUN and abs(height) < survey(cloth).lattice.step


def is_large(cloth: Worked, figure: Posed) -> bool:
    return figure.size * cloth.onto_cloth.scale > LARGE * min(cloth.layout.size)


def stepped_aside(cloth: Worked, figure: Posed, room: Cells) -> Posed | None:
    """Return a figure after the least change that leaves a room clear, and takes nobody else's."""
    lattice, onto, movable = survey(cloth).lattice, cloth.onto_cloth, figure.movable
    own = cells_under(cloth, figure)
    if room[own].mean() > _BEYOND_ESCAPE:
        return None
    pivot, size = onto.at(figure.move.at(movable.pivot)), figure.size * onto.scale
    # A flower stays on its stem, and a sun in the middle. Other suns shrink before they step.
    is_sun = movable.kind is Kind.SUN
    is_rooted = movable.kind is Kind.PLANT or _is_hub(cloth, figure)
    edge, steps = rim_of(cloth, figure) - pivot, _STEPS[: 1 if is_rooted else None] * size
    pressed = footprint(cloth, figure)[room[own]].mean() if room[own].any() else pivot
    if abs(pivot.real) < 2 * lattice.step and abs(pressed.real) < size / 4:
        steps = steps[abs(steps.real) < 0.01]  # It stays on the centre line.
    was = figure.move.scale
    least = _LEAST_IF_MISSED if is_rooted or is_sun or is_large(cloth, figure) else _LEAST
    least = _LEAST_UPSIDE_DOWN if movable.is_upside_down else least
    scales = _SCALES[_SCALES * (was if figure.stepped_aside else max(was, 1)) >= least]
    taken = room
    if not is_rooted:
        others = _taken(cloth, None).copy()
        others[own] = others[cells_under(cloth, Posed(movable.id, movable, Transform()))] = False
        taken = room | others
    steps, scales = (each.ravel() for each in np.meshgrid(steps, scales))
    # Of equal steps it takes the one away from what presses it, so that mirror images stay so.
    away = (steps * np.conj(np.sign(pivot - pressed))).real
    effort = (abs(steps) + 0.3 * abs(steps.real) - 0.01 * away) / size + is_sun * (steps != 0)
    ways = np.argsort((1 - scales + effort).round(6), kind="stable")
    for probes in edge[::13], edge:
        tried = lattice.index(pivot + steps[ways, None] + scales[ways, None] * probes)
        is_clear = ~taken[tried].any(axis=1)
        ways, tried = ways[is_clear], tried[is_clear]
    # One that runs off a close crop may, but no further.
    ways = ways[lattice.hem[tried].sum(axis=1) <= lattice.hem[lattice.index(pivot + edge)].sum()]
    edit = figure.edit
    change = (
        edit if isinstance(edit, Change) else Change(figure.id, movable.sort, cloth.home(movable))
    )
    for way in ways[:2].tolist():
        if (scale := round(was * float(scales[way]), 6)) >= SCALES[0]:
            centre = cloth.shares(figure.centre + complex(steps[way]) / onto.scale)
            stays = movable.kind is not Kind.FIGURE and not steps[way]
            made = replace(change, centre=change.centre if stays else centre, scale=scale)
            stepped = replace(changed_pose(cloth, made), stepped_aside=True)
            if room[cells_under(cloth, stepped)].mean() < 0.01:
                return stepped
    return None


@kept_with_cloth
def _taken(cloth: Worked, _key: None) -> Cells:
    """Return where the composed cloth has anything but filler, and its frame."""
    found, figures = survey(cloth), posed(cloth, Edits())
    taken = found.fixed | found.frame
    for each in figures:
        taken[cells_under(cloth, each)] = True
    taken[-1] = False
    return taken

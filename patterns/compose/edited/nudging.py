"""Finds room for a figure that has grown, or was carried to a cloth with other neighbours."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

import numpy as np

from patterns.compose.edited.carrying import carried
from patterns.compose.edited.making_room import rim_of
from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.poses import Posed, changed_pose, in_reach, posed
from patterns.compose.edited.survey import cells_under, survey
from patterns.edits import Change, Edits, Kind
from patterns.geometry.shape import Numbers

_STEPS = np.append(0, np.outer(np.arange(1, 9) / 50, np.exp(2j * np.pi * np.arange(16) / 16)))
"""As shares of a figure's size."""
_EFFORT = 0.12
"""What a step as long as the figure is worth, as a share of its outline that is set free."""
_ON_A_LEAF = 0.4
"""A leaf gives way, so it counts for less than a band or another figure."""
_GRAZED = 0.012
_AT_HOME = 0.012
"""A figure that is composed this near to where it was edited has the same neighbours."""
_KEPT_OF_GROWTH = 1, 0.75, 0.5


def nudge(cloth: Worked, grown: Posed, was: Posed, others: Sequence[Posed]) -> complex:
    """Return the step, in plan units, that best takes a grown figure off what is round it."""
    taken = _taken(cloth, others)
    taken[cells_under(cloth, was)] = 0
    return _best_step(cloth, grown, taken)[0]


@kept_with_cloth
def fitted(cloth: Worked, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """Return changes as they apply to a cloth. One from another keeps off its new neighbours."""
    found = carried(changes, cloth).changes
    if found == changes or cloth.takes_words_last:
        return found
    gone = {each.id for each in found if each.removed}
    standing = [each for each in posed(cloth, Edits()) if each.id not in gone]
    homes = {each.id: each.home for each in changes}
    return tuple(
        each
        if dist(each.home, homes.get(each.id, (9, 9))) < _AT_HOME
        else _fitted(cloth, each, standing)
        for each in found
    )


def _fitted(cloth: Worked, change: Change, standing: Sequence[Posed]) -> Change:
    movable = cloth.movables[change.original]
    if change.removed or movable.kind is Kind.PLANT or not (change.centre or change.scale > 1):
        return change
    taken = _taken(cloth, [each for each in standing if each.id != change.id])
    for kept in _KEPT_OF_GROWTH:
        tried = replace(change, scale=min(change.scale, round(1 + kept * (change.scale - 1), 6)))
        pose = changed_pose(cloth, tried)
        step, overlap = _best_step(cloth, pose, taken)
        if overlap < _GRAZED or change.scale <= 1:
            break
    centre = in_reach(cloth.shares(pose.centre + step), cloth.sheet)
    return replace(tried, centre=centre) if step else tried


def _taken(cloth: Worked, figures: Sequence[Posed]) -> Numbers:
    found = survey(cloth)
    taken = (found.fixed | found.frame).astype(float)
    for each in figures:
        under = cells_under(cloth, each)
        taken[under] = np.maximum(taken[under], _ON_A_LEAF if "leaf" in each.movable.sort else 1)
    taken[-1] = 0
    return taken


def _best_step(cloth: Worked, figure: Posed, taken: Numbers) -> tuple[complex, float]:
    """Return a step in plan units, and the share of the outline that is then on what is taken."""
    lattice, onto = survey(cloth).lattice, cloth.onto_cloth
    steps, at = _STEPS * figure.size * onto.scale, onto.at(figure.centre)
    # What stands on a centre line stays on it.
    for offset, aside in (at.real, steps.real), (at.imag, steps.imag):
        steps = np.where((abs(offset) < 2 * lattice.step) & (abs(aside) > 0.01), 0, steps)
    overlaps = taken[lattice.index(steps[:, None] + rim_of(cloth, figure))].mean(axis=1)
    # Of equal steps it takes the one inwards, so that mirror images stay so.
    outwards = (steps * np.conj(np.sign(at))).real
    effort = (abs(steps) + 0.01 * outwards) / (figure.size * onto.scale)
    best = (overlaps + _EFFORT * effort).round(6).argmin()
    if overlaps[best] > overlaps[0] / 2:
        best = np.intp(0)  # It has no room anywhere, so it is best where it was meant to be.
    return complex(steps[best]) / onto.scale, float(overlaps[best])

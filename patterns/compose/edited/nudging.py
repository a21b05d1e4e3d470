"""Finds room for a figure that has grown or turned, or for another of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from patterns.compose.edited.movable import Movable, Worked, kept_with_cloth
from patterns.compose.edited.poses import Posed, changed_pose, in_reach, posed, turn_of
from patterns.compose.edited.survey import cells_under, footprint, rim_of, survey
from patterns.edits import Change, Edits, Kind
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Numbers

_STEPS = np.append(0, np.outer(np.arange(1, 9) / 50, np.exp(2j * np.pi * np.arange(16) / 16)))
"""As shares of a figure's size."""
_BESIDE = np.outer([0.6, 0.85, 1.1, 1.4], np.exp(2j * np.pi * np.arange(16) / 16)).ravel()
_EFFORT = 0.06
"""What a step as long as the figure is worth, as a share of its outline that is set free."""
_ON_A_FIGURE, ON_A_LEAF = 0.4, 0.2
"""These can step aside, so they count for less than a band, a stem or a copy."""
SAMPLED, _IN_A_BODY = 4, 250
"""How many of a figure's copies are tried, and how many points inside each."""


@kept_with_cloth
def nudged(cloth: Worked, change: Change) -> Posed:
    """Return how a changed figure stands. One that grew or turned keeps off what is round it."""
    pose = changed_pose(cloth, change)
    has_grown = change.scale > 1 or change.turn
    if change.centre or not has_grown or pose.movable.kind is Kind.PLANT:
        return pose
    copies = _copies(cloth, change)
    if not (step := _way_out(cloth, copies)):
        return pose
    step = _image(cloth.movables[copies[0].id], pose.movable).at(step)
    centre = in_reach(cloth.shares(pose.centre + step), cloth.sheet)
    return replace(changed_pose(cloth, replace(change, centre=centre)), edit=change)


@kept_with_cloth
def _way_out(cloth: Worked, copies: tuple[Change, ...]) -> complex:
    """Return the first copy's step, in plan units. The others take its image, and all count."""
    poses, lattice = [changed_pose(cloth, each) for each in copies], survey(cloth).lattice
    overlaps, is_barred = np.zeros(len(_STEPS)), np.zeros(len(_STEPS), bool)
    for pose in poses[:SAMPLED]:
        steps = _image(poses[0].movable, pose.movable).apply(_STEPS * poses[0].size)
        steps, at = steps * cloth.onto_cloth.scale, cloth.onto_cloth.at(pose.centre)
        # What stands on a centre line stays on it.
        for offset, aside in (at.real, steps.real), (at.imag, steps.imag):
            is_barred |= (abs(offset) < 0.02 * min(cloth.layout.size)) & (abs(aside) > 0.01)
        taken = obstacles(cloth, pose, [each for each in poses if each is not pose])
        # Its body counts as well as its outline, or it would clear a branch by burying it.
        body = footprint(cloth, pose)
        for probes in rim_of(cloth, pose)[::2], body[:: len(body) // _IN_A_BODY + 1]:
            met = taken[lattice.index(steps[:, None] + probes)]
            overlaps += met.mean(axis=1) / len(poses[:SAMPLED])
    best = np.where(is_barred, np.inf, overlaps + _EFFORT * abs(_STEPS)).round(6).argmin()
    # With no room anywhere, it is best where it was meant to be.
    return complex(_STEPS[best]) * poses[0].size if overlaps[best] < 0.7 * overlaps[0] else 0


def _image(figure: Movable, copy: Movable) -> Transform:
    """Return the map from a figure's steps to those of a copy."""
    return figure.seat.inverse.then(copy.seat)._replace(e=0, f=0)


def beside(cloth: Worked, figure: Posed, standing: Sequence[Posed]) -> complex:
    """Return the step, in plan units, to the clearest place next to a figure for another of it."""
    found = survey(cloth)
    taken = (found.fixed | found.frame | found.lattice.hem).astype(float)
    for each in standing:
        is_kin = each.movable.family == figure.movable.family
        taken[cells_under(cloth, each)] = 3 if is_kin else 1 if each.movable.disc else _ON_A_FIGURE
    steps = _BESIDE * figure.size * cloth.onto_cloth.scale
    tried = found.lattice.index(steps[:, None] + footprint(cloth, figure)[::5])
    best = (taken[tried].mean(axis=1) + _EFFORT * abs(_BESIDE)).round(6).argmin()
    return complex(steps[best]) / cloth.onto_cloth.scale


def _copies(cloth: Worked, change: Change) -> tuple[Change, ...]:
    """Return a figure's growth and turn, and their images for all of its copies if they share it.

    Each of the copies gives the same.
    """
    own, move = cloth.movables[change.original], changed_pose(cloth, change).move
    found = []
    for each in cloth.movables.values():
        if each is own or (change.shared and each.family == own.family):
            its = _image(each, own).then(move).then(_image(own, each))
            grown = Change(each.id, each.sort, cloth.home(each), scale=change.scale)
            found.append(replace(grown, turn=turn_of(its), mirrored=its.flips))
    return tuple(found)


def obstacles(
    cloth: Worked, figure: Posed, changed: Sequence[Posed], gone: Collection[str] = ()
) -> Numbers:
    """Return how much it matters if a figure covers each point, given where some others are."""
    found, absent = survey(cloth), {*gone, *(each.id for each in changed)}
    taken = (found.fixed | found.frame).astype(float)
    composed = {each.id: each for each in posed(cloth, Edits())}
    for each in (x for id, x in composed.items() if id not in absent):
        weight = ON_A_LEAF if "leaf" in each.movable.sort else _ON_A_FIGURE
        taken[cells_under(cloth, each)] = 1 if each.movable.is_stem else weight
    own = cells_under(cloth, composed[figure.movable.id])
    # One that was composed whole stays on the cloth. One that ran off a close crop still may.
    is_whole = not cloth.layout.wraps_x and own.max() < len(found.lattice.points)
    taken[found.lattice.hem & is_whole] = 1
    taken[own] = 0
    for each in changed:
        taken[cells_under(cloth, each)] = 1
    taken[-1] = is_whole
    return taken

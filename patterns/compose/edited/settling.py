"""How much of its growth and its place a figure keeps on a cloth with other neighbours."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from patterns.compose.edited.carrying import carried
from patterns.compose.edited.jostling import jostled
from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.nudging import ON_A_LEAF, SAMPLED, nudged, obstacles
from patterns.compose.edited.poses import Posed, changed_pose, posed
from patterns.compose.edited.survey import cells_under, rim_of, survey
from patterns.compose.margins import margin_round, share_covered
from patterns.edits import Change, Edits

_GRAZED, _PRESSING = 0.002, 0.07
"""The share of a carried figure that may be on what stays, and of its outline on what yields."""
_KEPT_OF_GROWTH = 1, 0.75, 0.5, 0.25
_GAP = 5
"""What is kept between the figures of a print."""


@kept_with_cloth
def fitted(cloth: Worked, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """Return changes as they apply to a cloth. One from another keeps what it has room for."""
    found = carried(changes, cloth).changes
    families: dict[object, list[Change]] = {}
    for each in found:
        if each.made_on not in ("", cloth.layout.text) and not (each.removed or each.is_duplicate):
            families.setdefault(cloth.movables[each.id].family, []).append(each)
    gone = {each.id for each in found if each.removed}
    done: dict[str, Change] = {}
    for family in families.values():
        done |= {each.id: each for each in _fitted(cloth, family, list(done.values()), gone)}
    kept = (done.get(each.id, each) for each in found)
    return tuple(each for each in kept if not each.is_idle)


def _fitted(
    cloth: Worked, copies: Sequence[Change], earlier: Sequence[Change], gone: set[str]
) -> list[Change]:
    """Return changes with their places if those are clear, and as much growth as has room."""
    others = [nudged(cloth, each) for each in earlier]

    def made(kept: float, is_placed: bool) -> list[Change]:
        return [
            replace(
                each,
                scale=min(each.scale, round(1 + kept * (each.scale - 1), 6)),
                centre=each.centre if is_placed else None,
                made_on=cloth.layout.text,
            )
            for each in copies
        ]

    def has_room(changes: list[Change]) -> bool:
        if cloth.takes_words_last:
            return _has_room_on_a_print(cloth, changes, others, gone)
        poses, lattice = [nudged(cloth, each) for each in changes], survey(cloth).lattice
        presses = False
        for pose in poses:
            taken = obstacles(cloth, pose, [x for x in (*poses, *others) if x is not pose], gone)
            met, under = taken[lattice.index(rim_of(cloth, pose))], taken[cells_under(cloth, pose)]
            if (under == 1).mean() > _GRAZED:
                return False
            presses |= bool((met > ON_A_LEAF).mean() > _PRESSING)
        return not (presses or earlier) or _all_step_aside(cloth, [*earlier, *changes])

    tries = (made(kept, is_placed) for is_placed in (True, False) for kept in _KEPT_OF_GROWTH)
    return next(filter(has_room, tries), made(0, False))


def _all_step_aside(cloth: Worked, changes: Sequence[Change]) -> bool:
    """Return whether all that some changed figures press on can get clear without leaving."""
    before = posed(cloth, Edits(changes=tuple(changes)))
    after, ids = jostled(cloth, before), {each.id for each in changes}
    covered = np.concatenate([cells_under(cloth, each) for each in after if each.id in ids])
    others = (cells_under(cloth, each) for each in after if each.id not in ids)
    shares = (np.isin(cells, covered, kind="table").mean() for cells in others)
    return len(after) == len(before) and max(shares, default=0) <= _GRAZED


def _has_room_on_a_print(
    cloth: Worked, changes: Sequence[Change], others: Sequence[Posed], gone: set[str]
) -> bool:
    """Return whether copies touch no figure of their tile, or of the tiles round it."""
    poses = [changed_pose(cloth, each) for each in changes]
    standing = {each.id: each for each in (*posed(cloth, Edits()), *others, *poses)}
    for pose, other, shift in product(poses[:SAMPLED], standing.values(), cloth.plan.neighbours):
        is_near = abs(other.centre - pose.centre - shift) < 0.75 * (other.size + pose.size)
        if (
            is_near
            and (shift or other is not pose)
            and not (other.id in gone or other.movable.is_stem)
        ):
            rim = pose.move.apply(pose.movable.probes) + shift
            if share_covered(rim, margin_round(other.outlines, _GAP)):
                return False
    return True

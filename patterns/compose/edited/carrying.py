"""Finds the figures that edits belong to, on a cloth of any shape.

On the cloth that a change was made on, that is the figure with its id. On another, its size or its
deletion goes to the nearest figure of its sort. Its place holds if that figure stands about where
the first one did.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from typing import NamedTuple

from patterns.compose.edited.movable import Movable, Worked
from patterns.edits import Change

_SAME_HOME = 0.002
_NEAR_HOME = 0.07
"""In shares of the cloth."""


class Carried(NamedTuple):
    changes: tuple[Change, ...]
    """Under the ids and homes of this cloth."""
    dropped: tuple[Change, ...]
    """Those of which nothing shows on it."""
    unplaced: tuple[Change, ...]
    """Those whose size shows on it, but not their place or their turn."""


def carried(changes: Sequence[Change], cloth: Worked) -> Carried:
    """Return changes as they apply to `cloth`, and those that do not."""
    homes = {id: cloth.home(each) for id, each in cloth.movables.items()}

    def apart(change: Change, id: str) -> float:
        is_alike = id in homes and cloth.movables[id].sort == change.sort
        return dist(change.home, homes[id]) if is_alike else 1

    if all(apart(each, each.original) < _SAME_HOME for each in changes):
        return Carried(tuple(changes), (), ())
    sorts: dict[str, list[Movable]] = {}
    for movable in cloth.movables.values():
        sorts.setdefault(movable.sort, []).append(movable)
    found: dict[str, Change] = {}
    dropped, unplaced, shared = [], [], []
    for change in changes:
        heirs = sorted(sorts.get(change.sort, ()), key=lambda each: apart(change, each.id))
        suffix = change.id.removeprefix(change.original)
        heir = next((each for each in heirs if each.id + suffix not in found), None)
        is_near = heir is not None and apart(change, heir.id) < _NEAR_HOME
        if change.shared and heirs and not change.is_duplicate:
            shared.append((_size_alone(change), heirs[0]))
            heir = heir if is_near else None
        kept = change if is_near else _size_alone(change)
        if kept.is_idle or not (heir or (change.shared and heirs)):
            dropped.append(change)
            continue
        if kept != change:
            unplaced.append(change)
        if heir:
            found[heir.id + suffix] = replace(kept, id=heir.id + suffix, home=homes[heir.id])
    for sized, nearest in shared:
        for each in sorts[sized.sort]:
            if each.family == nearest.family and each.id not in found and not sized.is_idle:
                found[each.id] = replace(sized, id=each.id, home=homes[each.id])
    return Carried(tuple(found.values()), tuple(dropped), tuple(unplaced))


def _size_alone(change: Change) -> Change:
    """Return a change without its place and its turn. Nothing is left of a duplicate."""
    removed = change.removed or change.is_duplicate
    return replace(change, centre=None, turn=0, mirrored=False, removed=removed)

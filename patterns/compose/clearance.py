"""Keeps the figures that a composition places by eye off its stems, its bands and its frame.

A figure that was fitted to a `Room` has seen them already.
"""

from dataclasses import replace

import numpy as np

from patterns.compose.plan import FitArea, Lines, Plan, Slot
from patterns.compose.room import bearings
from patterns.geometry.placed import Placement
from patterns.geometry.shape import Complexes, Shape

_STEP = 4
_INTO_MARGIN = 2
"""How far a silhouette may go into an outline. Both stand further than this off their wax."""
_LEAST_LEFT = 0.3
"""A figure is left out if something lies within this share of its room's least reach."""


def kept_clear(plan: Plan) -> Plan:
    """Returns the plan with each such figure's room cut back to what is free."""
    slots = [slot for each in plan.slots.values() for slot in each]
    if not any(map(_is_by_eye, slots)):
        return plan
    stems = [
        Placement(slot.silhouette, place).on_cloth
        for slot in plan.slots.get("flower", ())
        if isinstance(slot, Lines) and slot.silhouette
        for place in slot.places
    ]
    walls = Shape.joined([plan.field, *plan.bands, *stems]).subdivided(_STEP).vertices
    cleared = {
        name: tuple(_cut_back(slot, walls) for slot in each) for name, each in plan.slots.items()
    }
    return replace(plan, slots=cleared)


def _is_by_eye(slot: Slot) -> bool:
    return isinstance(slot, FitArea) and len(slot.origins) == 1


def _cut_back(slot: Slot, walls: Complexes) -> Slot:
    if not (isinstance(slot, FitArea) and _is_by_eye(slot)):
        return slot
    [origin], [room] = slot.origins, slot.reach
    reach = room.copy()
    for place in slot.places:
        near = walls[np.abs(walls - place.at(origin)) < room.max() * place.scale]
        steps = place.inverse.apply(near) - origin
        np.minimum.at(reach, bearings(steps), np.abs(steps) + _INTO_MARGIN)
    is_crossed = reach.min() < _LEAST_LEFT * room.min()
    return replace(slot, places=() if is_crossed else slot.places, reach=reach[None])

"""Keeps every fitted figure off the stems, and one placed by eye off the bands and the frame too.

A `Room` has seen those, but not a stem that was drawn or lengthened after it was measured.
"""

from dataclasses import replace

import numpy as np

from patterns.compose.plan import FitArea, Lines, Plan, Slot
from patterns.compose.room import BEARINGS, bearings
from patterns.geometry.placed import Placement
from patterns.geometry.shape import Complexes, Shape

_STEP = 4
_INTO_MARGIN = 2
"""How far a silhouette may go into an outline. Both stand further than this off their wax."""
_LEAST_LEFT = 0.3
"""A figure is left out if it keeps less than this share of its room's width."""


def kept_clear(plan: Plan) -> Plan:
    """Returns the plan with each figure's room cut back to what is free, and strictly kept."""
    stems = [
        Placement(slot.silhouette, place).on_cloth
        for slot in plan.slots.get("flower", ())
        if isinstance(slot, Lines) and slot.silhouette
        for place in slot.places
    ]
    has_any_by_eye = any(_is_by_eye(slot) for each in plan.slots.values() for slot in each)
    on_stems = _along(stems)
    on_all = np.r_[on_stems, _along([plan.field, *plan.bands] * has_any_by_eye)]

    def cleared(slot: Slot) -> Slot:
        if not isinstance(slot, FitArea) or slot.perch is not None:
            return slot
        walls = on_all if _is_by_eye(slot) else on_stems
        return replace(_cut_back(slot, walls) if len(walls) else slot, holds_great=True)

    slots = {name: tuple(map(cleared, each)) for name, each in plan.slots.items()}
    return replace(plan, slots=slots)


def _along(outlines: list[Shape]) -> Complexes:
    return Shape.joined(outlines).subdivided(_STEP).vertices if outlines else np.zeros(0, complex)


def _is_by_eye(slot: Slot) -> bool:
    return isinstance(slot, FitArea) and len(slot.origins) == 1 and slot.perch is None


def _cut_back(area: FitArea, walls: Complexes) -> FitArea:
    origins, reach = area.origins, area.reach.copy()
    sight = reach[np.isfinite(reach)].max() + np.abs(origins - origins[0]).max()
    rows = BEARINGS * np.arange(len(origins))[:, None]
    # The copies of a measured room are its like.
    for place in area.places if _is_by_eye(area) else area.places[:1]:
        near = walls[np.abs(walls - place.at(origins[0])) < sight * place.scale]
        steps = (place.inverse.apply(near) - origins[:, None]).astype(np.complex64)
        far = np.abs(steps).astype(float) + _INTO_MARGIN
        np.minimum.at(reach.reshape(-1), (bearings(steps) + rows).ravel(), far.ravel())
    is_crossed = reach.min(axis=1).max() < _LEAST_LEFT * area.reach.min(axis=1).max()
    return replace(area, places=() if is_crossed else area.places, reach=reach)

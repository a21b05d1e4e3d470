"""Sets a flower in each hole that slim figures leave, on a cloth that has no filler to take it."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from patterns.compose.draft import Brief
from patterns.compose.figures import FLOWER_MIDDLE, FLOWER_RADIUS
from patterns.compose.parts import Part
from patterns.compose.plan import Places, Plan, Spots
from patterns.compose.prominence import Prominence
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Numbers, covered_by

_ALIKE = 0.92
"""What is this nearly as wide as a hole is filled with it, so that a mirrored pair both are."""
_TAKEN = 0.72
"""The share of a hole's width that its flower takes."""
_LARGEST = 1.25
_CELLS = 100
"""Along the shorter side."""


def without_holes(plan: Plan, parts: Collection[Part], brief: Brief) -> Plan:
    """Returns the plan with a flower in each hole among its parts. Mostly it is the same plan."""
    size = brief.layout.size
    xs, ys = (_axis(side, min(size) / _CELLS) for side in size)
    free = Placement(plan.field, Transform.to(scale=plan.zoom)).on_cloth.covers(xs, ys)
    if plan.round:
        free &= np.hypot(xs, ys[:, None]) < size[0] / 2
    bands = plan.zoomed(Placement(each, Transform()) for each in plan.on_tile(plan.bands))
    regions = [outline for part in parts for outline in part.region]
    taken = ~free | covered_by([*(each.on_cloth for each in bands), *regions], xs, ys)
    room = _clearances(taken, plan) * np.diff(xs[:2])
    least = brief.rules.widest_hole * min(size) / 2
    if room.max() < least:
        return plan
    places, points = [], xs + 1j * ys[:, None]
    while (radius := float(room.max())) > _ALIKE * least:
        middle = complex(points.flat[room.argmax()])
        scale = min(_LARGEST, _TAKEN * radius / plan.zoom / FLOWER_RADIUS)
        place = Transform.to(middle / plan.zoom, scale=round(scale, 1))
        places.append(Transform.to(-FLOWER_MIDDLE).then(place))
        for shift in plan.neighbours:
            apart = np.abs(points - middle - shift * plan.zoom)
            room = np.minimum(room, apart - scale * FLOWER_RADIUS * plan.zoom)
    return _with_flowers(plan, tuple(places))


def _axis(side: float, step: float) -> Numbers:
    count = round(side / step)
    return ((np.arange(count) + 0.5) / count - 0.5) * side


def _clearances(taken: NDArray[np.bool_], plan: Plan) -> Numbers:
    """Returns how many cells each is from a taken one, or from an edge that does not wrap."""
    up, across = (_CELLS // 3 * wraps for wraps in (plan.wraps_y, plan.wraps_x))
    free = np.pad(np.pad(~taken, ((up, up), (across, across)), "wrap"), 1)
    cells = cv2.distanceTransform(free.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5)
    return np.asarray(cells[up + 1 : -up - 1, across + 1 : -across - 1] - 0.5, float)


@lru_cache(maxsize=32)
def _with_flowers(plan: Plan, places: Places) -> Plan:
    flowers = (*plan.slots["flower"], Spots(places, prominence=Prominence.LEAST))
    return replace(plan, slots={**plan.slots, "flower": flowers})

"""Draws a plan's ripples: pale lines that taper away wherever they pass behind a figure."""

from collections.abc import Iterable

import numpy as np

from patterns.compose.parts import Part
from patterns.compose.plan import Plan, Ripples
from patterns.geometry.curves import distances, normals
from patterns.geometry.placed import Ink, Placement
from patterns.geometry.shape import Numbers, Shape

_CELL = 3
_SUBPIXEL_BITS = 3
_TAPER = 8
"""How far from a figure's silhouette a ripple begins to narrow."""
_TIP = 0.7
"""Half of the width at which a ripple ends."""
_SHORTEST = 22
"""Less of a ripple than this would be a crumb."""


def ripples_round(parts: Iterable[Part], plan: Plan) -> list[Placement]:
    """Returns the ripples that show between the figures."""
    if not plan.ripples:
        return []
    import cv2  # Slow to import, and not needed at launch.

    corner = -complex(plan.width, plan.height) / 2
    free = np.ones((int(plan.height / _CELL), int(plan.width / _CELL)), np.uint8)
    for _id, form, place, _obstacle in (each for part in parts for each in part.figures):
        cells = (place.apply(form.silhouette.vertices) - corner) * (2**_SUBPIXEL_BITS / _CELL)
        corners = cells.view(float).reshape(-1, 2).astype(np.int32)
        rings = np.split(corners, form.silhouette.ring_starts[1:])
        cv2.fillPoly(free, rings, (0,), shift=_SUBPIXEL_BITS)
    apart = cv2.blur(cv2.distanceTransform(free, cv2.DIST_L2, cv2.DIST_MASK_3), (3, 3))
    placed = []
    for ripples, place in ((each, place) for each in plan.ripples for place in each.places):
        probes = ((place.apply(ripples.path)[None] - corner) / _CELL).astype(np.complex64)
        [room] = cv2.remap(apart, probes.real.copy(), probes.imag.copy(), cv2.INTER_LINEAR)
        placed.append(Placement(_shown(ripples, _CELL * room), place, Ink.PALE))
    return list(plan.zoomed(each for each in placed if each.shape.lengths))


def _shown(ripples: Ripples, room: Numbers) -> Shape:
    """Returns what shows of the ripples, with this much room at each of their points."""
    path = ripples.path
    halves = ripples.halves * np.sin(np.pi / 2 * ((room - 0.5) / _TAPER).clip(0, 1))
    starts, stops = np.flatnonzero(np.diff(halves > _TIP)).reshape(-1, 2).T + 1
    along = distances(path)
    kept = along[stops - 1] - along[starts] > _SHORTEST
    starts, counts = starts[kept], (stops - starts)[kept]
    # Each ring goes out along the left of its ripple, and back along the right.
    run = np.arange(len(counts)).repeat(2 * counts)
    step = np.arange(len(run)) - (2 * (counts.cumsum() - counts))[run]
    is_back = step >= counts[run]
    index = starts[run] + np.where(is_back, 2 * counts[run] - 1 - step, step)
    vertices = path[index] + np.where(is_back, -1, 1) * (halves * normals(path))[index]
    return Shape.from_complex(vertices, tuple((2 * counts).tolist()))

"""Draws a plan's ripples: pale lines that taper away wherever they pass behind a figure."""

from collections.abc import Iterable, Iterator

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
_SHORTEST = 36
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
    for ripples in plan.ripples:
        points = np.array([place.apply(ripples.path) for place in ripples.places])
        probes = ((points - corner) / _CELL).astype(np.complex64)
        rooms = cv2.remap(apart, probes.real.copy(), probes.imag.copy(), cv2.INTER_LINEAR)
        shapes = _shown(ripples, _CELL * np.asarray(rooms, float))
        placed += [Placement(*each, Ink.PALE) for each in zip(shapes, ripples.places, strict=True)]
    return list(plan.zoomed(each for each in placed if each.shape.lengths))


def _shown(ripples: Ripples, rooms: Numbers) -> Iterator[Shape]:
    """Yields what shows of the ripples at each place. `rooms` is (places, points)."""
    path = ripples.path
    along, left = distances(path), normals(path)
    for halves in ripples.halves * np.sin(np.pi / 2 * ((rooms - 0.5) / _TAPER).clip(0, 1)):
        starts, stops = np.flatnonzero(np.diff(halves > _TIP)).reshape(-1, 2).T + 1
        kept = along[stops - 1] - along[starts] > _SHORTEST
        starts, counts = starts[kept], (stops - starts)[kept]
        # Each ring goes out along the left of its ripple, and back along the right.
        run = np.arange(len(counts)).repeat(2 * counts)
        step = np.arange(len(run)) - (2 * (counts.cumsum() - counts))[run]
        is_back = step >= counts[run]
        index = starts[run] + np.where(is_back, 2 * counts[run] - 1 - step, step)
        vertices = path[index] + np.where(is_back, -1, 1) * halves[index] * left[index]
        yield Shape.from_complex(vertices, tuple((2 * counts).tolist()))

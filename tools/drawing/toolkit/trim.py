"""Edgings for any part: lace and fringes outside it, and rims that run round inside it."""

from collections.abc import Callable

import numpy as np
import shapely

from patterns.geometry.curves import Curve, distances, normals, spaced
from tools.drawing.toolkit.curves import arc
from tools.drawing.toolkit.figure import Figure, Part, as_figure, scaled
from tools.drawing.toolkit.fills import Fill
from tools.drawing.toolkit.manner import at_full_size, fine, in_manner
from tools.drawing.toolkit.pen import (
    GAP,
    KNIFE,
    Wax,
    crescent,
    disc,
    dots,
    edge_of,
    line,
    outline,
    ring,
    rounded,
    union,
    without_crumbs,
)

Rim = Callable[[Wax, float], Wax]
"""Gives the wax in the outermost `depth` of an area."""


def eye(centre: complex, radius: float) -> Figure:
    """Concentric rings. The outermost, at `radius`, is white."""
    if radius < 10:
        pupil = disc(centre, max(1.6, radius - 3.4))
    else:
        pupil = disc(centre, radius - 3.4) - ring(centre, 0.42 * radius, 0.9)
    return Figure(ring(centre, radius) | pupil, disc(centre, radius + KNIFE / 2))


def scalloped(part: Part, radius: float = 3.6) -> Figure:
    """Add a lace of half-discs that stand just off the part's edge."""
    figure = as_figure(part)
    margin = figure.silhouette.buffer(fine(GAP))
    lace = dots(stops_round(margin.buffer(0.6), 2.05 * radius), radius) | margin.buffer(1.4)
    return Figure(figure.wax | (lace - margin), lace)


def dotted(part: Part, radius: float = 1.9) -> Figure:
    """Add a row of dots round the part."""
    figure = as_figure(part)
    radius = (radius + fine(radius)) / 2
    track = figure.silhouette.buffer(fine(GAP) + radius)
    spots = dots(stops_round(track, 2 * radius + fine(2)), radius)
    return Figure(figure.wax | spots, track | spots)


def fringe(
    edge: Curve, height: float, side: int, lean: float = 0.5, pitch: float = 5, width: float = 2.9
) -> Wax:
    """Lashes on one side of an edge, tallest in the middle and leaning the way it runs."""
    pitch, width = (pitch + fine(pitch)) / 2, (width + fine(width)) / 2
    roots = footholds(edge, 0.4 * height * side, pitch)
    heights = height * (0.4 + 0.6 * np.sin(np.linspace(0.1, np.pi - 0.1, len(roots))) ** 0.6)
    lashes = (
        arc(root - side * normal, root + tall * normal * (side - 1j * lean), 0.2 * side * lean)
        for root, normal, tall in zip(roots, normals(roots), heights, strict=True)
    )
    return union(crescent(lash, width, peak=0.25) for lash in lashes)


def rimmed(area: Wax, *rims: tuple[Rim, float], fill: Fill) -> Figure:
    """Rims of the given depths, from the edge inwards, round a fill."""
    marks = []
    with at_full_size() as scale:
        room = full = scaled(area, scale)
        for rim, depth in rims:
            inner = room.buffer(-scale * depth)
            marks.append(in_manner(rim)(room, scale * depth) & (room - inner.buffer(-0.1)))
            room = inner
        wax = full - without_crumbs(full - union(marks, in_manner(fill)(room.buffer(0.05))))
    return Figure(scaled(wax, 1 / scale), area)


def plain_rim(area: Wax, _depth: float) -> Wax:
    return area


def open_rim(area: Wax, _depth: float) -> Wax:
    """Draw a rim of one line, with dye for the rest of the depth."""
    return outline(area)


def pierced_rim(area: Wax, depth: float) -> Wax:
    """Draw a white rim with a row of holes."""
    radius = depth / 2 - 1.9
    return area - dots(stops_round(rounded(area.buffer(-depth / 2), 2.6), 2 * radius + 2.3), radius)


def combed_rim(area: Wax, depth: float) -> Wax:
    """Rungs between two lines."""
    inner = area.buffer(KNIFE - depth)
    feet = stops_round(rounded(area, depth).buffer(-depth / 2), 4.5)
    rungs = (line([foot - reach, foot + reach], 0.85) for foot, reach in _reaches(feet, depth / 2))
    return union(outline(area), inner, rungs)


def stops_round(area: Wax, pitch: float) -> Curve:
    """Points about `pitch` apart round an area, from its top, so that symmetry is kept."""
    edge = edge_of(shapely.segmentize(area, 0.5))[:-1]
    edge = np.roll(edge, -int(np.argmax(edge.imag)))
    return spaced(np.append(edge, edge[0]), pitch, fewest=4)[:-1]


def _reaches(loop: Curve, length: float) -> list[tuple[complex, complex]]:
    """Each point of an anticlockwise loop, with a step of `length` inwards from it."""
    inwards = 1j * (np.roll(loop, -1) - np.roll(loop, 1))
    return list(zip(loop, length * inwards / np.abs(inwards), strict=True))


def footholds(edge: Curve, reach: float, pitch: float) -> Curve:
    """Points on an edge, spaced so that what grows `reach` to its left is `pitch` apart."""
    along_tips = distances(edge + reach * normals(edge))
    wanted = np.linspace(0, along_tips[-1], max(3, round(along_tips[-1] / pitch) + 1))
    return np.asarray(np.interp(wanted, along_tips, edge), complex)

"""The marks of a wax knife, as shapely geometry: join with `|`, cut with `-`, clip with `&`.

There is one knife. A `weight` is a width in knives; every other size is in cloth units.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from patterns.geometry.curves import Curve, distances, normals, polar
from patterns.geometry.shape import Numbers
from tools.drawing.toolkit.curves import LEFT, curl, spline
from tools.drawing.toolkit.manner import fine

Wax: TypeAlias = BaseGeometry
Path = Curve | Sequence[complex]

KNIFE = 2.35
"""The width of a line."""
GAP = 1.7
"""The dye left between a part and what lies behind it."""
NOTHING: Wax = shapely.Polygon()


def union(*marks: Wax | Iterable[Wax]) -> Wax:
    """Return the union of marks and of lists of marks."""
    groups = ([mark] if isinstance(mark, BaseGeometry) else mark for mark in marks)
    return shapely.union_all([NOTHING, *(mark for group in groups for mark in group)])


def polygon(path: Path) -> Wax:
    # Two curves that meet end to end differ there by a rounding error, which voids the polygon.
    area = shapely.Polygon(_coordinates(path).round(6))
    return shapely.make_valid(area, method="structure", keep_collapsed=False)


def contour(*runs: Sequence[complex]) -> Wax:
    """The area inside smooth runs of points. Each ends in a corner, where the next begins."""
    following = (*runs[1:], runs[0])
    sides = [spline(*run, after[0]) for run, after in zip(runs, following, strict=True)]
    return polygon(np.concatenate(sides))


def box(left: float, bottom: float, right: float, top: float) -> Wax:
    return shapely.box(left, bottom, right, top)


def disc(centre: complex, radius: float) -> Wax:
    segments = int(np.clip(radius, 5, 48))
    return shapely.Point(centre.real, centre.imag).buffer(radius, quad_segs=segments)


def ring(centre: complex, radius: float, weight: float = 1) -> Wax:
    half = fine(KNIFE) * weight / 2
    return disc(centre, radius + half) - disc(centre, radius - half)


def line(path: Path, weight: float = 1) -> Wax:
    return shapely.LineString(_coordinates(path)).buffer(fine(KNIFE) * weight / 2, quad_segs=4)


def outline(area: Wax, weight: float = 1) -> Wax:
    """A line just inside the area's edge."""
    return area - area.buffer(-fine(KNIFE) * weight)


def rounded(area: Wax, radius: float) -> Wax:
    """The area without its corners, or any part too narrow for a disc of `radius`."""
    return area.buffer(-radius, quad_segs=6).buffer(radius, quad_segs=6)


def filleted(area: Wax, radius: float) -> Wax:
    """The area with its crotches filled to a curve of `radius`."""
    return area.buffer(radius).buffer(-radius)


def without_crumbs(area: Wax, smallest: float = 4) -> Wax:
    """The area without its slivers, or any piece that covers less than `smallest`."""
    parts = shapely.get_parts(rounded(area, fine(0.55)))
    return union(piece for piece in parts if piece.area > fine(fine(smallest)))


def stroke(curve: Curve, widths: Numbers) -> Wax:
    """A line with round ends that has its own width at each point."""
    across = normals(curve) * widths / 2
    body = polygon(np.concatenate([curve + across, (curve - across)[::-1]]))
    return union(body, disc(curve[0], widths[0] / 2), disc(curve[-1], widths[-1] / 2))


def crescent(curve: Curve, width: float, peak: float = 0.45, tip: float = 0.65 * KNIFE) -> Wax:
    """A stroke that swells to `width` at the share `peak` of its length."""
    along = distances(curve)
    swell = np.sin(np.pi * (along / along[-1]) ** (np.log(0.5) / np.log(peak))).clip(0) ** 1.3
    return stroke(curve, tip + max(0, width - tip) * swell)


def teardrop(curve: Curve, width: float, tip: float = 0.6 * KNIFE) -> Wax:
    """A stroke that grows from a point to a round end."""
    along = distances(curve)
    return stroke(curve, tip + (width - tip) * (along / along[-1]) ** 1.3)


def thorn(curve: Curve, width: float) -> Wax:
    """A stroke that narrows from `width` to a sharp point."""
    along = distances(curve)
    return stroke(curve, 0.8 + (width - 0.8) * (1 - (along / along[-1]) ** 1.4))


def hook(
    curve: Curve, radius: float, turn: int = LEFT, width: float = 4.2, turns: float = 1.3
) -> Wax:
    """A crescent that winds up into a volute and ends in a dot."""
    path = curl(curve, radius, turn, turns)
    dot = disc(path[-1], max(0.75 * KNIFE, 0.17 * radius))
    return crescent(path, (width + fine(width)) / 2, peak=0.42, tip=0.8 * fine(KNIFE)) | dot


def pin(path: Path, head: float = 2.7) -> Wax:
    """A fine line that ends in a dot of radius `head`."""
    return line(path, 0.8) | disc(path[-1], head)


def dots(centres: Path, radius: float = KNIFE) -> Wax:
    return union(disc(centre, radius) for centre in centres)


def pear_blossom(centre: complex, radius: float, petals: int = 6, angle: float = 90) -> Wax:
    """Dots round a dot."""
    centres = [centre + polar(0.7 * radius, angle + 360 * step / petals) for step in range(petals)]
    return dots(centres, 1.65 * radius / max(petals, 6)) | disc(centre, 0.24 * radius)


def edge_of(area: Wax) -> Curve:
    """The anticlockwise outer edge of the area's largest piece."""
    largest = max(shapely.get_parts(area), key=lambda piece: piece.area)
    corners = shapely.get_coordinates(shapely.orient_polygons(largest).exterior)
    return np.asarray(corners @ [1, 1j], complex)


def _coordinates(path: Path) -> Numbers:
    points = np.asarray(path, complex)
    return np.column_stack([points.real, points.imag])

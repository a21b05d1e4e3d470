"""The kindly dragon of the centre, and the parts that it shares with its young."""

import numpy as np
import shapely

from patterns.geometry.curves import Curve, normals, polar, spaced
from tools.drawing.toolkit.curves import (
    LEFT,
    RIGHT,
    arc,
    heading_at,
    point_at,
    section,
    spiral,
    spline,
)
from tools.drawing.toolkit.figure import Figure, joined, layered, placed
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    crescent,
    disc,
    filleted,
    hook,
    line,
    polygon,
    rounded,
    stroke,
    union,
)
from tools.drawing.toolkit.ribbon import Ribbon, along

_RADIUS = 92
_MANE = (
    (-6 + 8j, -22 + 16j, -32 + 15j, -42 + 21j),
    (-6 + 0j, -22 + 3j, -32 + 0j, -43 + 3j),
    (-4 - 8j, -18 - 9j, -26 - 14j, -37 - 14j),
)


def _flame(*points: complex, width: float) -> Wax:
    return crescent(spline(*points), width, 0.4, tip=2)


def _antler(*points: complex) -> Wax:
    beam = spline(*points)
    forks = ((point_at(beam, at), heading_at(beam, at)) for at in (0.36, 0.64))
    tines = (line(arc(root, root + polar(11, way - 62), -0.14), 1.6) for root, way in forks)
    return filleted(union(stroke(beam, np.linspace(6.4, 3.6, len(beam))), tines), 1)


def smiling_head() -> Figure:
    """Draw a head about the origin, facing right, with antlers, a mane, whiskers and a beard."""
    face = contour(
        (-15 - 8j, -16 + 8j, -7 + 20j, 9 + 22j),
        (19 + 11j, 28 + 9j, 35 + 13j, 42 + 17j, 49 + 12j, 48 + 3j, 40 - 2j, 26 - 4j, 15 - 4j),
        (5 - 4j, 13 - 11j, 24 - 14j),
        (40 - 12j, 35 - 19j, 20 - 22j, 2 - 20j),
    )
    face = rounded(face | polygon([30 - 1j, 38, 33 - 9.5j]), 1)
    eye = disc(6 + 8j, 5.2) - disc(8.6 + 10.6j, 2.3)
    brow = crescent(arc(-5 + 7j, 7 + 16.6j, 0.26), 2.6, tip=1.7)
    cuts = union(eye, brow, disc(42 + 9.5j, 2.4), crescent(arc(9 - 6j, -1 + 0j, 0.16), 3.2, tip=2))
    antlers = (
        _antler(-8 + 14j, -15 + 27j, -26 + 35j, -39 + 39j),
        _antler(6 + 18j, 5 + 31j, -1 + 43j, -10 + 52j),
    )
    mane = layered((_flame(*lock, width=11) for lock in _MANE), gap=2)
    beard = (_flame(x - 17j, x - 1 - 26j, x - 9 - 33j, width=6.4) for x in (18, 28))
    whiskers = (
        hook(spline(42 + 15j, 39 + 25j, 44 + 35j, 54 + 37j), 6, RIGHT, 3.2, 0.9),
        hook(spline(46 + 4j, 55 + 1j, 58 - 9j, 62 - 16j), 6, LEFT, 3.2, 0.9),
    )
    # Nothing shows through the open mouth.
    skull = Figure(face - cuts, face | polygon([4 - 2j, 40, 38 - 14j, 10 - 14j]))
    return layered(mane, joined(skull, antlers, beard, whiskers), gap=2)


def crest(back: Curve, pitch: float, height: float) -> Wax:
    """Return flames that stand on the right of a curve and lean to its end."""
    roots = spaced(back, pitch)
    half = 0.5 * pitch
    flame = contour((-3 - half * 1j, 0.6 * height - 0.4j * half), (height + half * 1j,),
                    (0.3 * height + 0.7j * half,), (-3 + half * 1j,))  # fmt: skip
    return union(
        placed(flame.buffer(0.5), root, float(np.angle(-out, deg=True)))
        for root, out in zip(roots, normals(roots), strict=True)
    )


def leg(*points: complex) -> Wax:
    """Return a leg from its hip, with three claws."""
    course = spline(*points)
    foot, way = course[-1], heading_at(course, 1)
    claws = (
        crescent(arc(foot, foot + polar(11, way + turn), 0.16), 4.6, 0.3, tip=2)
        for turn in (-62, 0, 62)
    )
    return union(stroke(course, np.linspace(12, 6.4, len(course))), claws)


def tuft(course: Curve) -> Wax:
    """Return the three flames on the end of a tail."""
    flames = union(
        _flame(-4j, 2 + 10j, -2 + 22j, 2 + 33j, width=10),
        _flame(-4j, 9 + 5j, 13 + 15j, 19 + 21j, width=7.4),
        _flame(-4j, -8 + 5j, -13 + 14j, -14 + 24j, width=7.4),
    )
    return placed(flames, course[-1], heading_at(course, 1) - 90)


def trunk(ribbon: Ribbon) -> Figure:
    """Draw a body from neck to tail, with a scaled back and a beaded belly on its left."""
    cut, cuts = fine(2.2), []
    for distance in np.arange(8, 0.84 * ribbon.length, 9.6):
        bow = 0.2 * ribbon.half_width(distance)
        for lane, ahead in ((-0.5, 0), (0.06, 4.8)):
            scale = ribbon.at(
                distance + ahead + np.array([0, bow, 0]), lane + np.array([-0.24, 0, 0.24])
            )
            cuts.append(crescent(spline(*scale), 1.25 * cut, 0.5, tip=0.75 * cut))
    spots = ribbon.at(np.arange(8, 0.76 * ribbon.length, 6.2), 0.62)
    cuts += [disc(spot, 0.66 * cut) for spot in spots]
    return Figure(ribbon.silhouette - union(cuts), ribbon.silhouette)


def kindly_dragon() -> Figure:
    course = spline(
        6 + 50j, -8 + 28j, 0 + 8j, 26 - 2j, 45 - 26j, 34 - 56j, 0 - 64j, -32 - 50j, -48 - 26j,
        -66 - 12j, -72 + 6j,
    )  # fmt: skip
    ribbon = along(course, 13.4, (0.8, 0.95, 1, 1, 0.92, 0.66, 0.24), bow=0)
    legs = (
        leg(26 - 4j, 48 + 2j, 62 + 10j),
        leg(46 - 28j, 66 - 40j, 76 - 30j),
        leg(4 - 64j, -2 - 84j, 14 - 88j),
        leg(-30 - 52j, -50 - 60j, -48 - 73j),
    )
    # Inside the tightest bend there is no room for flames.
    flames = (crest(section(ribbon.right, *run), 11, 10) for run in ((0.15, 0.4), (0.58, 0.9)))
    body = layered(union(flames), legs, trunk(ribbon), gap=2)
    pearl = disc(84 + 10j, 9)
    dragon = layered(
        joined(
            body, tuft(course), Figure(pearl - line(spiral(84 + 10j, 5.6, 200, 4.6), 0.8), pearl)
        ),
        smiling_head().scaled(0.9).placed(8 + 54j),
        gap=2.4,
    )
    hull = dragon.silhouette.convex_hull
    middle = complex(*shapely.minimum_bounding_circle(hull).centroid.coords[0])
    return dragon.placed(-middle).scaled(_RADIUS / shapely.minimum_bounding_radius(hull))

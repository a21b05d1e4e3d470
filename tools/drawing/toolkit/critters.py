"""Creatures small enough for a frieze or a block: white shapes with a few cuts."""

from itertools import pairwise

import numpy as np

from patterns.geometry.curves import Curve, distances, polar
from tools.drawing.toolkit.curves import (
    LEFT,
    RIGHT,
    SIDES,
    arc,
    heading_at,
    point_at,
    section,
    spline,
)
from tools.drawing.toolkit.figure import Figure, layered, mirrored
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    pear_blossom,
    polygon,
    rounded,
    union,
)
from tools.drawing.toolkit.sprigs import blade, slit_leaf


def small_eye(centre: complex, radius: float) -> Wax:
    """The dye of an eye in a white head."""
    return disc(centre, radius) - disc(centre, radius - 1.9)


def small_fish(spine: Curve, width: float) -> Figure:
    """Draw a small fish along a spine that runs from the nose to the root of the tail."""
    length = distances(spine)[-1]

    def at(share: float, across: float = 0) -> complex:
        return point_at(spine, share) + polar(across * width / 2, heading_at(spine, share) + 90)

    body = blade(spine, width, 0.38) | line(section(spine, 0.7, 1), 1.7)
    gill = line(spline(at(0.27, 1.1), at(0.33), at(0.27, -1.1)), 0.7)
    rows = ((-0.48, 0, 0.48), (-0.25, 0.25), (0,), (0,))
    scales = union(
        disc(at(0.44 + 5.6 * row / length, across), 1.45)
        for row, lanes in enumerate(rows)
        for across in lanes
    )
    heading = heading_at(spine, 1)
    tail = union(
        blade(arc(at(0.94), at(1) + polar(0.85 * width, heading + 34 * side), 0.14 * side), 6)
        for side in SIDES
    )
    fins = union(
        blade(arc(at(0.45, 0.7 * side), at(0.84, 0.95 * side), 0.14 * side), 4.6) for side in SIDES
    )
    cuts = union(gill, scales, disc(at(0.18), 2.1))
    return layered(fins, Figure((body | tail) - cuts, body | tail), gap=1.4)


def egret() -> Wax:
    """Draw an egret flying right above the origin, 104 long and 42 high, broad enough to show."""
    body = blade(spline(-36 + 11j, -12 + 9j, 8 + 10j, 22 + 16j), 16, 0.58)
    neck = crescent(spline(10 + 11j, 22 + 15j, 23 + 25j, 30 + 30j), 6.4, tip=5)
    head = union(disc(31 + 30j, 6), crescent(arc(34 + 30j, 56 + 24j, 0.04), 5, 0.2))
    wing = union(
        blade(arc(6 * step - 7 + 13j, tip, -0.14), 7.4, 0.55)
        for step, tip in enumerate((-40 + 24j, -32 + 37j, -14 + 43j))
    )
    legs = union(crescent(arc(-14 + 6j, tip, 0.05), 3) for tip in (-52 + 7j, -46 + 1j))
    cuts = crescent(arc(-18 + 10j, 10 + 11j, -0.1), 3, tip=1) | disc(31.6 + 30.4j, 1.9)
    return union(filleted(union(body, neck, head), 5), wing, legs) - cuts


def chick() -> Wax:
    """Draw a chick standing on the origin and facing right, 42 long and 24 high."""
    body = blade(spline(-12 + 14j, -2 + 10j, 8 + 11j, 13 + 18j), 11.5, 0.58)
    head = disc(12 + 18.6j, 4.6) | polygon([15 + 20.6j, 22 + 18j, 15 + 16.4j])
    tail = union(blade(arc(-7 + 12j, tip, 0.16), 3.6) for tip in (-16 + 23j, -21 + 17j, -20 + 10j))
    legs = union(line([x + 6j, x - 1], 0.8) for x in (0.5, 5.5))
    wing = crescent(arc(-4 + 11.5j, 7.5 + 12j, -0.22), 2.4, tip=1)
    return union(body, head, tail, legs) - wing - disc(12.4 + 19j, 1.6)


def songbird() -> Figure:
    """Draw a songbird facing right, 108 long and 60 high, with its feet at the origin."""
    body = blade(spline(-30 + 25j, -8 + 18j, 14 + 21j, 26 + 36j, 28 + 50j), 23, 0.5)
    neck = line(spline(18 + 25j, 26 + 36j, 28 + 46j), 4.4)
    collar = union(line(arc(17 + y, 35 + y - 4j, -0.16), 0.72) for y in (40j, 35.4j))
    belly = body.buffer(-2.3) & polygon(
        [*arc(-15.7 + 5j, -15.7 + 28j, 0.14), *arc(14.4 + 28j, 14.4 + 5j, -0.14)]
    )
    barring = union(line(arc(x + 5j, x + 28j, 0.14), 0.8) for x in np.arange(-11.4, 12, 4.3))
    breast = union(belly - barring, dots([18 + 20.4j, 22.6 + 24.6j, 19.6 + 29j, 25 + 29.6j], 1.5))
    head = union(
        disc(29 + 47j, 7.8),
        crescent(arc(34 + 49j, 46 + 47j, 0.1), 4, 0.2),
        crescent(arc(34 + 45j, 43 + 42.6j), 2.6, 0.2),
        (crescent(arc(26 + 52j, tip, -0.2), 3.4) for tip in (11 + 59j, 9 + 52j)),
    )
    plumes = union(
        slit_leaf(spline(-22 + 22j, -36 + 34j, -46 + 51j, -66 + 59j), 9.6).wax,
        slit_leaf(spline(-24 + 22j, -44 + 28j, -57 + 38j, -71 + 44j), 9).wax,
        hook(spline(-22 + 21j, -42 + 20j, -58 + 24j), 9.5, LEFT, 4.6, 1.4),
        slit_leaf(spline(-18 + 18j, -31 + 13j, -43 + 1j), 7.6).wax,
    )
    legs = union(
        line([hip + 9j, hip - 2 + 2j, hip + 4 + 1j], 0.85) | line([hip - 2 + 2j, hip - 6 + 1j], 0.8)
        for hip in (-3, 11)
    )
    silhouette = union(body, neck, head, plumes, legs)
    cuts = union(collar, breast, small_eye(29.4 + 47.4j, 4.4))
    feathers = [
        slit_leaf(arc(8 + 23j, tip, -0.17), 10.5) for tip in (-26 + 35j, -29 + 49j, -16 + 58j)
    ]
    shoulder = Figure(disc(7 + 25j, 6.6) - small_eye(7 + 25j, 4), disc(7 + 25j, 6.6))
    return layered(Figure(silhouette - cuts, silhouette), feathers, shoulder)


def bat() -> Figure:
    """Draw a bat about the origin, head up, 120 wide and 58 high. Its wings end in curls."""
    arm = spline(6 + 3j, 15 + 7j, 25 + 20j, 41 + 26j, 54 + 21j)
    points = (55 + 8j, 47 - 12j, 27 - 24j, 5 - 17j)
    hem = np.concatenate([arc(start, end, -0.24) for start, end in pairwise(points)])
    wing = polygon([*arm, *hem])
    wrist = 24 + 15j
    ribs = union(
        crescent(arc(wrist, point_at(hem, share), 0.14), 3.4, 0.7, tip=1)
        for share in np.linspace(0.03, 0.93, 8)
    )
    web = wing - (ribs & wing.buffer(-2.3)) - disc(wrist, 3)
    wings = layered(
        Figure(web, wing),
        hook(arm, 6.6, RIGHT, 6, 1.15),
        Figure(disc(wrist, 6) - small_eye(wrist, 3.7), disc(wrist, 6)),
    )
    trunk = blade(arc(12j, -28j), 17, 0.45)
    markings = union(line(arc(-4 + y, 4 + y, -0.25), 0.7) for y in (-2j, -6.6j, -11.2j))
    ears = mirrored(slit_leaf(arc(2 + 14j, 11 + 29j, -0.08), 8).wax)
    head = ears | rounded(polygon([3j, 9 + 13j, 6 + 19j, -6 + 19j, -9 + 13j]), 2.6)
    eyes = mirrored(disc(3.1 + 13j, 1.45))
    return layered(wings.mirrored(), Figure(trunk - markings, trunk), Figure(head - eyes, head))


def frog() -> Wax:
    """Draw a frog from above, head up, about the origin. It is one mass, to show when small."""
    body = mirrored(polygon(spline(-23j, 10 - 17j, 15 - 2j, 12 + 12j, 10 + 21j, 31j)))
    eyes = disc(9 + 22j, 5.4)
    arm = line(spline(10 + 7j, 19 + 4j, 24 + 7j, 24 + 11j), 2.2)
    thigh = blade(arc(5 - 19j, 32 - 5j, 0.1), 11)
    shin = crescent(spline(30 - 6j, 22 - 17j, 11 - 27j), 6.4, 0.3, tip=4)
    toes = union(
        line([foot, foot + polar(6.6, heading + spread)], 1.25)
        for foot, heading in ((24 + 11j, 95), (11 - 27j, -125))
        for spread in (-48, 0, 48)
    )
    markings = pear_blossom(-1j, 9.4) | mirrored(disc(9.2 + 22.2j, 2.3))
    return (body | mirrored(union(eyes, arm, thigh, shin, toes))) - markings


def moth() -> Figure:
    """Draw a moth about the origin, head up, to fill the lower half of a square on its corner."""
    fore = polygon([*spline(2 - 1j, 18 + 7j, 41 + 1j), *spline(41, 35 - 7.6j, 25 - 15j), 2 - 6j])
    hind = polygon([*spline(2 - 6j, 14 - 11j, 22 - 19j), *spline(21.6 - 20j, 14 - 28j, 3 - 38j)])
    wings = layered(
        Figure(hind - dots([9 - 17j, 15 - 19j, 8.4 - 23.4j], 1.7), hind),
        Figure(fore - small_eye(22.6 - 2.6j, 5.4) - dots([12.4 - 1.6j, 32.6 - 1.2j], 1.5), fore),
    )
    feelers = mirrored(hook(spline(8j, 2.5 + 22j, 8 + 29j), 5, RIGHT, 2.2, 1.15))
    return layered(wings.mirrored(), union(blade(arc(7j, -30j), 6.6), disc(8j, 3.8), feelers))

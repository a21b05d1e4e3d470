"""Creatures small enough for a frieze or a block: white shapes with a few cuts."""

from itertools import pairwise

import numpy as np

from patterns.drawing.curves import (
    LEFT,
    RIGHT,
    SIDES,
    Curve,
    arc,
    distances,
    heading_at,
    point_at,
    polar,
    section,
    spaced,
    spiral,
    spline,
)
from patterns.drawing.figure import Figure, layered, mirrored, stacked
from patterns.drawing.pen import (
    Wax,
    crescent,
    disc,
    dots,
    hook,
    line,
    pin,
    polygon,
    rounded,
    teardrop,
    union,
)
from patterns.drawing.sprigs import blade, lozenge, slit_leaf


def small_eye(centre: complex, radius: float) -> Wax:
    """The dye of an eye in a white head."""
    return disc(centre, radius) - disc(centre, radius - 1.9)


def small_fish(spine: Curve, width: float) -> Figure:
    """The spine runs from the nose to the root of the tail."""
    length = distances(spine)[-1]

    def at(share: float, across: float = 0) -> complex:
        return point_at(spine, share) + polar(across * width / 2, heading_at(spine, share) + 90)

    body = blade(spine, width, 0.36) | line(section(spine, 0.7, 1), 1.6)
    gill = line(spline(at(0.29, 1.1), at(0.35), at(0.29, -1.1)), 0.75)
    scales = union(
        crescent(spline(at(share, reach), at(share + 0.06), at(share, -reach)), 2.6, 0.5, tip=1)
        for share in np.arange(0.41, 0.76, 5.6 / length)
        for reach in [1.25 - 1.25 * share]
    )
    heading = heading_at(spine, 1)
    tail = union(
        blade(arc(at(0.96), at(1) + polar(reach * width, heading + 38 * side), 0.14 * side), 5)
        for side, reach in ((LEFT, 0.92), (0, 0.62), (RIGHT, 0.92))
    )
    fins = union(
        crescent(arc(at(share, 0.7 * side), at(share + 0.2, reach * side), 0.16 * side), 3.2)
        for share, reach in ((0.42, 1.36), (0.58, 1.05))
        for side in SIDES
    )
    silhouette = union(body, tail, fins)
    return Figure(silhouette - union(gill, scales, small_eye(at(0.18), 3.7)), silhouette)


def egret() -> Wax:
    """Flying right, 112 long and 38 high, about the origin."""
    body = blade(spline(-38 - 3j, -12 - 6j, 10 - 5j, 24 + 1j), 13, 0.58)
    neck = crescent(spline(14 - 4j, 24 + 0j, 28 + 7j, 34 + 9j), 5, tip=3.6)
    head = union(disc(35 + 9j, 5.2), crescent(arc(37 + 9j, 57 + 5j, 0.04), 4, 0.2))
    crest = crescent(arc(33 + 13j, 17 + 19j, -0.16), 2.6)
    tips = (-34 + 8j, -32 + 15j, -25 + 21j, -12 + 23j)
    wing = stacked(blade(arc(4 + 2 * step - 2j, tip, -0.17), 6.5) for step, tip in enumerate(tips))
    legs = union(crescent(arc(-12 - 9j, tip, 0.06), 2.6) for tip in (-52 - 9j, -46 - 14j))
    tail = crescent(arc(-30 - 4j, -52 + 3j, 0.1), 4)
    spots = dots([-14 - 6j, -7.5 - 6.4j, -1 - 6.4j, 5.5 - 5.8j], 1.7)
    return union(body - spots, neck, head, crest, wing.wax, legs, tail) - disc(35.4 + 9.4j, 1.8)


def chick() -> Wax:
    """Standing on the origin and facing right, 42 long and 24 high."""
    body = blade(spline(-12 + 14j, -2 + 10j, 8 + 11j, 13 + 18j), 11.5, 0.58)
    head = disc(12 + 18.6j, 4.6) | polygon([15 + 20.6j, 22 + 18j, 15 + 16.4j])
    tail = union(blade(arc(-7 + 12j, tip, 0.16), 3.6) for tip in (-16 + 23j, -21 + 17j, -20 + 10j))
    legs = union(line([x + 6j, x - 1], 0.8) for x in (0.5, 5.5))
    wing = crescent(arc(-4 + 11.5j, 7.5 + 12j, -0.22), 2.4, tip=1)
    return union(body, head, tail, legs) - wing - disc(12.4 + 19j, 1.6)


def songbird() -> Figure:
    """Facing right, 108 long and 60 high, with its feet at the origin."""
    body = blade(spline(-30 + 25j, -8 + 18j, 14 + 21j, 26 + 36j, 28 + 50j), 23, 0.5)
    neck = line(spline(18 + 25j, 26 + 36j, 28 + 46j), 4.4)
    collar = union(line(arc(17 + y, 35 + y - 4j, -0.16), 0.72) for y in (40j, 35.4j))
    breast = dots(spaced(spline(-13 + 15j, 0 + 12.4j, 13 + 15.6j, 22 + 24j), 5.6), 1.7)
    head = union(
        disc(29 + 47j, 7.8),
        crescent(arc(34 + 49j, 46 + 47j, 0.1), 4, 0.2),
        crescent(arc(34 + 45j, 43 + 42.6j), 2.6, 0.2),
        (pin(arc(25 + 52j, tip, -0.2), 1.9) for tip in (16 + 58j, 11 + 52j)),
    )
    plumes = union(
        crescent(spline(-22 + 22j, -38 + 34j, -48 + 50j, -64 + 56j), 6.4),
        crescent(spline(-22 + 22j, -42 + 28j, -56 + 39j, -72 + 41j), 6),
        hook(spline(-22 + 22j, -42 + 22j, -58 + 26j), 9.5, LEFT, 4.6, 1.25),
        crescent(spline(-20 + 20j, -32 + 13j, -39 + 3j), 4.6),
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
    """Head up, 112 wide and 58 high, about the origin."""
    wrist = 24 + 17j
    tips = (56 + 6j, 43 - 11j, 25 - 19j, 4 - 16j)
    hem = np.concatenate([arc(start, end, -0.24) for start, end in pairwise(tips)])
    wing = polygon([*spline(4 + 4j, 13 + 9j, wrist + 5j, 42 + 21j, tips[0]), *hem])
    slits = union(
        teardrop(arc(wrist + 0.3 * (tip - wrist), tip, 0.14), width)
        for tip, width in ((44 + 11j, 4.4), (38 + 2j, 4.6), (28 - 4j, 4.6), (17 - 5j, 4.6))
    )
    wings = Figure(wing - slits - small_eye(wrist - 1j, 4), wing).mirrored()
    trunk = blade(arc(14j, -29j), 15, 0.4)
    stripes = union(line(arc(-4 + y, 4 + y, -0.2), 0.75) for y in (2j, -3j, -8j, -13j))
    ears = mirrored(blade(arc(2 + 16j, 10 + 29j, -0.12), 6))
    head = ears | rounded(lozenge(15j, 10.5, 10.5), 5)
    face = Figure(head - mirrored(disc(3.3 + 16j, 1.6)), head)
    return layered(wings, Figure(trunk - stripes, trunk), face)


def frog() -> Wax:
    """Head up and seen from above, about the origin."""
    body = mirrored(polygon(spline(-20j, 8 - 15j, 12.5 - 2j, 9 + 11j, 8 + 19j, 27j)))
    eyes = mirrored(disc(7.4 + 19j, 4.4))
    arm = line(spline(8 + 6j, 17 + 3j, 21 + 6j, 21 + 11j), 1.6)
    thigh = blade(arc(4 - 16j, 25 - 6j, 0.14), 8)
    shin = crescent(spline(24 - 6.5j, 19 - 15j, 11 - 24j), 5, 0.3, tip=2.6)
    toes = union(
        pin([foot, foot + polar(6.4, heading + spread)], 1.6)
        for foot, heading in ((21 + 11j, 90), (11 - 24j, -75))
        for spread in (-52, 0, 52)
    )
    back = union(line(spiral(-2j, 8.4, 90, 4.8), 0.85), line(arc(-6 + 12j, 6 + 12j, -0.16), 0.8))
    return union(body, eyes, mirrored(union(arm, thigh, shin, toes))) - union(
        back, mirrored(disc(7.6 + 19.2j, 1.9))
    )


def moth() -> Figure:
    """Head up, about the origin, to fill a square that stands on its corner."""
    fore = blade(arc(2 + 1j, 43 - 1j, 0.1), 20, 0.56)
    hind = teardrop(arc(2 - 2j, 12 - 19j, 0.1), 16) | crescent(arc(11 - 22j, 3 - 39j, -0.1), 4.4)
    streaks = union(
        crescent(arc(7 + 4j, tip, 0.05), 2.2, 0.7, tip=1) for tip in (18 + 10j, 18 + 2j)
    )
    wings = layered(
        Figure(hind - small_eye(12 - 19j, 4.6), hind),
        Figure(fore - streaks - small_eye(26 + 6.6j, 5.4), fore),
    )
    feelers = mirrored(hook(spline(12j, 2.5 + 24j, 8 + 30j), 5, RIGHT, 2.6, 1.1))
    return layered(wings.mirrored(), union(blade(arc(10j, -24j), 7), disc(12j, 4), feelers))

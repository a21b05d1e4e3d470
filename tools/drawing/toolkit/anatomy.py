"""Parts that the creatures share: heads, legs, feathers and fins."""

from itertools import pairwise

import numpy as np

from patterns.geometry.curves import Curve, normals, polar, spaced
from tools.drawing.toolkit.bands import comb, plain_blade, slit, solid, streaks, veins
from tools.drawing.toolkit.curves import (
    RIGHT,
    SIDES,
    arc,
    circle,
    curl,
    heading_at,
    point_at,
    section,
    spline,
)
from tools.drawing.toolkit.figure import Figure, fused, joined, placed, stacked
from tools.drawing.toolkit.fills import garden
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    line,
    polygon,
    ring,
    stroke,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import QUILL, Banding, Profile, Sector, along, leaf
from tools.drawing.toolkit.trim import fringe, plain_rim, rimmed

_PLUME: Profile = (0.16, 0.42, 0.84, 1, 0.62)
"""All but the tip, which is as wide as the volute that it runs into."""
VEINED = (solid, 1.2), (veins, 3.6), (solid, 1.1)
FISH: Profile = (0.1, 0.68, 0.93, 1, 0.95, 0.8, 0.58, 0.37, 0.24)


def paisley(spine: Curve, radius: float) -> Wax:
    """A plump drop, from its point to the centre of its round end."""
    points = spaced(spine, 2.5)
    radii = 0.8 + (radius - 0.8) * np.sin(np.linspace(0, np.pi / 2, len(points))) ** 1.7
    discs = [disc(point, size) for point, size in zip(points, radii, strict=True)]
    return union((one | other).convex_hull for one, other in pairwise(discs))


def flowered(wing: Wax) -> Figure:
    return rimmed(wing, (plain_rim, 2.6), fill=garden)


def plume(spine: Curve, half_width: float, radius: float, turn: int, *bands: Banding) -> Figure:
    """A long feather whose tip winds into a volute of `radius`. It is slit unless banded."""
    neck = min(4.2, 0.42 * radius)
    vane = along(spine, half_width, (*_PLUME, (neck / 2 - 0.55) / half_width))
    tip = curl(spine[-2:], radius, turn, min(1.2, 0.7 + radius / 22))
    volute = stroke(tip, np.linspace(neck, 1.9, len(tip))) | disc(tip[-1], min(2.1, radius / 4))
    return joined(vane.banded(*bands or [(slit, 1)]), volute)


def barbed(shaft: Curve, reach: float, start: float = 0.2, pitch: float = 8) -> Wax:
    """A shaft with round-tipped barbs that grow longer towards its end."""
    roots = spaced(section(shaft, start, 1), pitch, fewest=3)
    lengths = reach * np.linspace(0.5, 1, len(roots))
    barbs = (
        teardrop(arc(root, root + length * normal * (side - 0.8j), 0.08 * side), 0.5 * pitch)
        for root, normal, length in zip(roots, normals(roots), lengths, strict=True)
        for side in SIDES
    )
    return union(line(shaft, 1.1), barbs)


def fan(
    roots: Curve, tips: Curve, count: int, half_width: float, bend: float, combed: bool = False
) -> Figure:
    """Draw feathers or fin rays from one curve to another, each lying over the one before.

    If `combed`, each has fine lines along it.
    """
    blades = (
        leaf(point_at(roots, share), point_at(tips, share), half_width, bend, QUILL)
        for share in np.linspace(0, 1, count)
    )
    bands = [(solid, 1), (comb, 3), (solid, 1)] if combed else [(plain_blade, 1)]
    return stacked(blade.banded(*bands) for blade in blades)


def bird_head(radius: float, beak: float) -> Figure:
    """Draw a long-eyed bird's head facing right from the origin, its beak reaching to `beak`."""
    tip = beak - 4j
    ridge = arc(radius * (0.5 + 0.42j), tip, 0.06)
    bill = polygon(np.append(ridge, arc(tip, radius * (0.5 - 0.55j), -0.05)))
    skull = filleted(disc(0, radius) | bill.buffer(0.6), 16)
    gape = crescent(
        arc(radius * (0.72 - 0.2j), min(0.75 * beak, 2.1 * radius) - 2.4j, 0.04),
        1.9,
        peak=0.3,
        tip=1,
    )
    return Figure(skull - gape - long_eye(radius * (0.1 + 0.14j), 0.4 * radius), skull)


def with_head(body: Figure, head: Figure) -> Figure:
    """Join a head smoothly to the body's neck."""
    both = body.silhouette | head.silhouette
    fillets = (filleted(both, 12) - both.buffer(-0.5)) & head.silhouette.buffer(9)
    return fused(joined(body, fillets), head)


def crest(centre: complex, start: float, end: float, length: float, count: int) -> Wax:
    """Teardrops that spring from a head, between two angles, and sweep back."""
    angles = np.linspace(start, end, count)
    quills = (arc(polar(9, angle - 14), polar(length, angle), -0.16) for angle in angles)
    return placed(union(teardrop(quill, 6) for quill in quills), centre)


def leg(hip: complex, ankle: complex, toes: float = 13) -> Wax:
    heading = (ankle - hip) / abs(ankle - hip)
    claws = (arc(ankle, ankle + heading * polar(toes, turn), -0.14) for turn in (-70, 15, 65))
    shank = stroke(np.array([hip, ankle]), np.array([5.5, 2.8]))
    return union(shank, (crescent(claw, 3.4, 0.3) for claw in claws))


def fish_face(body: Figure, snout: complex, centre: complex, radius: float) -> Figure:
    """Cut a mouth, and an eye at `centre`, into the white head of a fish's body."""
    forwards = (snout - centre) / abs(snout - centre)
    mouth = crescent(arc(snout + 4 * forwards, snout - 0.8 * radius * forwards), 3, 0.25, tip=1)
    cuts = ring(centre, radius) | disc(centre, 0.3 * radius)
    if radius > 9:
        cuts = union(
            ring(centre, radius - 3),
            disc(centre, 0.25 * radius),
            dots(spaced(circle(centre, radius + 2.6), 5.6)[:-1], 1.6),
        )
    return Figure(body.wax - cuts - mouth, body.silhouette)


def fish_tail(spine: Curve, length: float) -> Figure:
    """Two streaked lobes that curl apart, on the end of a spine."""
    course = spline(
        1 - 8j, length * (0.14 + 0.3j), length * (0.26 + 0.66j), length * (0.46 + 0.88j)
    )
    lobe = plume(course, 0.17 * length, 3 + 0.07 * length, RIGHT, (streaks, 1))
    middle = leaf(0.2j * length, 1.02j * length, 0.085 * length, profile=QUILL).silhouette
    return stacked(middle, lobe.mirrored()).placed(spine[-1], heading_at(spine, 1) - 90)


def fin(root: complex, margin: Curve, twist: float) -> Figure:
    """Fine rays that end in a white, scalloped edge."""
    web = Sector(root, margin, twist).banded((comb, 6), (solid, 0.7))
    lace = dots(spaced(section(margin, 0.03, 0.97), 7.4), 3.6)
    return joined(web, lace)


def spiny_fin(edge: Curve, height: float, side: int) -> Wax:
    return fringe(edge, height, side, lean=1, pitch=8, width=5.4)


def long_eye(centre: complex, radius: float) -> Wax:
    """The dye of an eye that is drawn out to a point behind."""
    corner = teardrop(arc(centre + radius * (-2 - 0.7j), centre, 0.12), 2 * radius)
    return corner - disc(centre, max(1.7, radius - 2.5))

"""Parts that the creatures share: heads, legs, feathers and fins."""

import numpy as np

from patterns.drawing.bands import solid
from patterns.drawing.curves import (
    SIDES,
    Curve,
    arc,
    curl,
    heading_at,
    point_at,
    polar,
    section,
    spline,
)
from patterns.drawing.figure import Figure, joined, layered, placed, stacked
from patterns.drawing.pen import Wax, crescent, disc, line, polygon, ring, stroke, teardrop, union
from patterns.drawing.ribbon import QUILL, Band, Profile, along, leaf
from patterns.drawing.trim import fringe

Bands = tuple[Band, float]

PLUME: Profile = (0.16, 0.42, 0.84, 1, 0.66, 0.2)
"""Ends as wide as the curl that it runs into."""
FISH: Profile = (0.1, 0.68, 0.93, 1, 0.95, 0.8, 0.58, 0.37, 0.24)


def bird_head(radius: float, beak: float) -> Figure:
    """Facing right from the origin, with a long eye. The beak reaches to `beak`."""
    bill = polygon([0.4j * radius + 0.6 * radius, beak - 2j, -0.5j * radius + 0.6 * radius])
    skull = (disc(0, radius) | bill.buffer(0.7)).buffer(8).buffer(-8)
    gape = line(arc(0.85 * radius - 1j, beak + 2 - 2.6j, 0.02), 0.6)
    return Figure(skull - gape - _long_eye(0.1 * radius + 0.12j * radius, 0.42 * radius), skull)


def _long_eye(centre: complex, radius: float) -> Wax:
    """The dye of an eye that is drawn out to a point behind."""
    corner = teardrop(arc(centre + radius * (-2 - 0.7j), centre, 0.12), 2 * radius)
    return corner - disc(centre, max(1.7, radius - 2.5))


def crest(centre: complex, start: float, end: float, length: float, count: int) -> Wax:
    """Teardrops that spring from a head, between two angles, and sweep back."""
    angles = np.linspace(start, end, count)
    quills = (arc(polar(9, angle - 14), polar(length, angle), -0.16) for angle in angles)
    return placed(union(teardrop(quill, 6) for quill in quills), centre)


def leg(hip: complex, ankle: complex, toes: float = 13) -> Wax:
    heading = (ankle - hip) / abs(ankle - hip)
    claws = (arc(ankle, ankle + heading * polar(toes, turn), -0.14) for turn in (-70, 15, 65))
    thigh = teardrop(arc(hip + 0.55 * (ankle - hip), hip), 12)
    return union(thigh, line([hip, ankle], 1.25), (crescent(claw, 3.4, 0.3) for claw in claws))


def plume(spine: Curve, half_width: float, radius: float, turn: int, *bands: Bands) -> Figure:
    """A long feather whose tip winds into a volute of `radius`."""
    vane = along(spine, half_width, (*PLUME[:-1], 2.1 / half_width)).banded(*bands)
    tip = curl(spine[-2:], radius, turn, 1.2)
    return joined(vane, stroke(tip, np.linspace(4.2, 2, len(tip))), disc(tip[-1], 2.2))


def barbed(shaft: Curve, reach: float, start: float = 0.2, pitch: float = 7) -> Wax:
    """A shaft with curved barbs on both sides, from the share `start` of its length."""
    vane = section(shaft, start, 1)
    return union(line(shaft, 1.2), (fringe(vane, reach, side, 1.1, pitch, 3.8) for side in SIDES))


def fan(
    roots: Curve, tips: Curve, count: int, half_width: float, bend: float, *bands: Bands
) -> Figure:
    """Feathers or fin rays from one curve to another, each lying over the one before."""
    blades = (
        leaf(point_at(roots, share), point_at(tips, share), half_width, bend, QUILL)
        for share in np.linspace(0, 1, count)
    )
    return stacked(blade.banded(*bands or [(solid, 1)]) for blade in blades)


def fish_eye(body: Figure, centre: complex, radius: float) -> Figure:
    """The body, with an eye cut into its white head."""
    rings = ring(centre, radius, 0.95) | (disc(centre, radius - 3.4) - disc(centre, 0.24 * radius))
    return Figure(body.wax - (rings if radius > 8 else ring(centre, radius)), body.silhouette)


def fish_tail(spine: Curve, length: float, spread: float = 40, rays: int = 3) -> Figure:
    """A forked tail on the end of a spine, with `rays` on each side."""
    blades = []
    for share in np.linspace(1 / rays, 1, rays):
        tip = polar(length * (0.55 + 0.45 * share), 90 - spread * (share - 0.12))
        blades.append(crescent(arc(-8j + 4 * share, tip, 0.13 * share), 0.15 * length, peak=0.55))
    return layered(blades).mirrored().placed(spine[-1], heading_at(spine, 1) - 90)


def dragon_head() -> Figure:
    """Facing right from the origin, open-mouthed, with a water buffalo's horns."""
    skull = polygon(
        spline(
            -16 - 6j,
            -14 + 12j,
            3 + 18j,
            18 + 11j,
            31 + 10j,
            41 + 15j,
            43 + 5j,
            30 - 1j,
            10 - 3j,
            -2 - 12j,
            -16 - 6j,
        )
    )
    jaw = crescent(spline(-12 - 4j, 4 - 14j, 22 - 16j, 35 - 13j), 11, peak=0.3)
    fangs = union(polygon([x - 2.6, x + 2.6, x - 6.5j]) for x in (18, 25, 32))
    horns = crescent(spline(-6 + 10j, -24 + 20j, -34 + 34j, -29 + 48j), 9, peak=0.25) | crescent(
        spline(2 + 14j, 4 + 28j, 0 + 40j, -11 + 50j), 8, peak=0.25
    )
    beard = union(crescent(arc(x - 14j, x - 13 - 29j, 0.18), 4.6, peak=0.3) for x in (2, 10, 18))
    whole_head = union(skull, jaw, fangs, horns, beard)
    cuts = _long_eye(4 + 7j, 5.6) | disc(37 + 8j, 1.9)
    return Figure(whole_head - cuts, whole_head)

"""The dragon's head, body and limbs."""

import numpy as np

from patterns.geometry.curves import Curve, normals, polar
from tools.drawing.toolkit.anatomy import fan, long_eye, plume
from tools.drawing.toolkit.bands import bars, solid
from tools.drawing.toolkit.botany import white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, curl, heading_at, section, spline
from tools.drawing.toolkit.figure import Figure, joined, stacked
from tools.drawing.toolkit.pen import Wax, crescent, disc, hook, line, polygon, stroke, union
from tools.drawing.toolkit.ribbon import Banding, Ribbon, along
from tools.drawing.toolkit.trim import footholds, fringe


def dragon_head() -> Figure:
    """Draw a dragon's head about 100 across, facing right from the origin, with horns and mane."""
    skull = polygon(spline(
        -17 - 6j, -16 + 14j, 3 + 24j, 20 + 16j, 33 + 13j, 45 + 20j, 52 + 11j, 44 + 0j, 28 - 2j,
        12 - 4j, 20 - 13j, 40 - 17j, 36 - 24j, 12 - 24j, -8 - 18j, -17 - 6j,
    ))  # fmt: skip
    fangs = union(polygon([x - 3 + 1j, x + 3 + 1j, x - 1 - 9.5j]) for x in (27, 36))
    whisker = hook(spline(44 + 17j, 50 + 28j, 47 + 39j), 7.5, LEFT, 3.4)
    beard = (crescent(arc(x - 21j, x - 12 - 37j, 0.2), 6, peak=0.3) for x in (12, 22, 31))
    face = union(skull, fangs, whisker, beard)
    horns = (
        along(arc(root, tip, bend), 6.5, (0.9, 1, 0.7, 0)).banded(
            (solid, 1), (bars, 1.6), (solid, 2.4)
        )
        for root, tip, bend in ((-6 + 14j, -34 + 52j, 0.26), (6 + 16j, -2 + 57j, -0.26))
    )
    mane = fan(arc(-2 - 14j, -6 + 10j), spline(-30 - 34j, -48 - 4j, -48 + 26j), 5, 6.5, 0.14)
    cheek = line(curl(spline(42 + 7j, 26 + 4j, 10 + 0j, -2 - 9j), 5.8, RIGHT, 1.05), 0.8)
    brow = long_eye(8 + 12.5j, 6)
    return stacked(mane, joined(horns), Figure(face - brow - cheek - disc(45 + 13j, 1.8), face))


def dragon_body(ribbon: Ribbon, *back: Banding) -> Figure:
    """Draw a dragon from neck to tail: a barred belly on the left, and flames along the back."""
    seam = ribbon.left + 0.34 * (ribbon.right - ribbon.left)
    belly = Ribbon(ribbon.left, seam + 0.06 * (ribbon.right - seam), 0).banded(
        (bars, 4), (solid, 1)
    )
    flames = fringe(section(ribbon.right, 0.1, 0.94), 12, RIGHT, lean=1, pitch=11.5, width=7.4)
    return stacked(flames, joined(belly, Ribbon(seam, ribbon.right, 0.2).banded(*back)))


def dragon_legs(belly: Curve, pitch: float) -> Wax:
    """Draw a row of legs on the left of a curve, each with a knee and three claws."""
    hips = footholds(belly, 16, pitch)
    legs = []
    for hip, out in zip(hips, normals(hips), strict=True):
        shank = spline(hip, hip + out * (9 - 5j), hip + out * (17 + 1j))
        heading = heading_at(shank, 1)
        claws = (
            arc(shank[-1], shank[-1] + polar(8, heading + turn), 0.15) for turn in (-62, 0, 62)
        )
        legs += [
            stroke(shank, np.linspace(7, 3, len(shank))),
            *(crescent(c, 3, 0.3) for c in claws),
        ]
    return union(legs)


def flame_tail(spine: Curve, length: float) -> Figure:
    """Draw a tail of three flames on the end of a spine."""
    side = plume(
        spline(-6j, length * (0.16 + 0.3j), length * (0.34 + 0.62j)), 0.11 * length, 6, RIGHT
    )
    middle = white_leaf(-4j, 1j * length, 0.16 * length)
    return stacked(side.mirrored(), middle).placed(spine[-1], heading_at(spine, 1) - 90)

"""The frog, the bat, the Gejia butterfly, the egrets and the ripples."""

from itertools import pairwise

import numpy as np

from patterns.geometry.curves import polar
from patterns.motif import Ground
from tools.drawing.motifs.butterfly import coin, eight_point_flower, insect_body
from tools.drawing.motifs.ground.stems import sprig
from tools.drawing.toolkit.bands import bars, chevrons, comb, holding, pearls, plumage, slit, solid
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, circle, spline
from tools.drawing.toolkit.figure import Figure, around, joined, layered, mirrored, stacked
from tools.drawing.toolkit.fills import curls, garden
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    polygon,
    ring,
    rounded,
    thorn,
    union,
)
from tools.drawing.toolkit.ribbon import BUD, Sector, along, between, leaf
from tools.drawing.toolkit.sprigs import blade
from tools.drawing.toolkit.trim import eye, pierced_rim, plain_rim, rimmed, scalloped


def _toes(wrist: complex, heading: float, length: float) -> Wax:
    tips = [wrist + polar(length, heading + turn) for turn in (-44, 0, 44)]
    return union((line([wrist, tip], 1.3) for tip in tips), dots(tips, 3))


def frog() -> Figure:
    """Draw a white frog with a flower on its back, in a ring of spawn."""
    back = (solid, 2.6), (pearls, 1), (solid, 0.3), (holding(garden), 6), (solid, 1)
    body = between(
        (3 + 66j, -3 + 66j), (17 + 56j, -17 + 56j), (24 + 34j, -24 + 34j), (31 + 0j, -31 + 0j),
        (22 - 32j, -22 - 32j), (2 - 48j, -2 - 48j), bow=0.2,
    ).banded(*back, blunt=5)  # fmt: skip
    thigh = along(arc(12 - 36j, 64 - 6j, 0.1), 13, (0.6, 1, 0.85, 0.3)).banded(
        (solid, 1), (bars, 3), (solid, 1), blunt=3
    )
    shin = crescent(arc(63 - 9j, 34 - 52j, 0.12), 12, 0.35, tip=5)
    arm = crescent(spline(22 + 18j, 40 + 14j, 48 + 22j, 48 + 36j), 10, 0.3, tip=5)
    limbs = stacked(union(shin, _toes(34 - 52j, -70, 16), arm, _toes(48 + 36j, 76, 14)), thigh)
    creature = layered(limbs.mirrored(), body, eye(18 + 53j, 7.5).mirrored())
    return layered(ring(0, 82) | around(disc(89, 3.4), 56), creature.placed(0, -28))


def bat() -> Figure:
    """Draw the bat of good fortune, with a scalloped hem to its wings and a coin below."""
    wrist = 52 + 52j
    fingers = (120 + 0j, 88 - 30j, 52 - 50j, 8 - 42j)
    ribbed = (solid, 1), (comb, 3), (solid, 0.2), (pearls, 0.75), (solid, 0.3)
    webs = [
        Sector(wrist, arc(one, other, -0.24)).banded(*ribbed) for one, other in pairwise(fingers)
    ]
    shoulder = rimmed(polygon([wrist, fingers[-1], 6 + 14j]), (plain_rim, 2.6), fill=curls)
    arm = crescent(spline(8 + 10j, 28 + 30j, 44 + 46j, wrist), 9, tip=6)
    edge = thorn(arc(wrist, 124 + 0j, 0.06), 7)
    thumb = hook(arc(wrist, 50 + 70j, -0.2), 5, LEFT, 4, 1)
    wings = joined(stacked(shoulder, webs), arm, edge, thumb).mirrored()
    body = leaf(28j, -54j, 17, profile=BUD).banded((solid, 0.7), (plumage, 3.4), (solid, 1))
    skull = filleted(disc(33j, 16) | disc(20j, 7), 6)
    ears = leaf(6 + 38j, 25 + 64j, 8.5, -0.08).banded((slit, 1)).mirrored()
    # Open eyes make a skull of it.
    eyes = mirrored(crescent(arc(3 + 32j, 12 + 35j, -0.3), 2.4)) | disc(24j, 2)
    return stacked(
        joined(wings, coin(), line([-40j, -62j], 1.6)), body, ears, Figure(skull - eyes, skull)
    )


def gejia_butterfly() -> Figure:
    """Draw a swallowtail whose white wings have a lace edge, an eight-point flower and whorls."""
    fore = contour((8 + 12j, 30 + 42j, 58 + 58j, 78 + 44j, 95 + 22j, 92 + 0j, 60 - 6j, 28 + 0j))
    hind = contour((9 - 2j, 40 - 17j, 66 - 26j, 69 - 48j, 48 - 68j, 27 - 62j, 16 - 36j))
    tail = hook(spline(40 - 60j, 36 - 80j, 22 - 96j), 8, RIGHT, 5.5, 1.2)
    wings = (
        scalloped(rimmed(rounded(wing, 2), (pierced_rim, 7.4), fill=eight_point_flower), 3.2)
        for wing in (hind, fore)
    )
    body = insect_body(10, -66, (solid, 0.6), (chevrons, 3), (solid, 1.4))
    return stacked(stacked(tail, *wings).mirrored(), body)


def egrets() -> Wax:
    """Draw white egrets in flight, bill to tail, as on a bronze drum."""
    body = blade(spline(20 + 13j, 38 + 10j, 54 + 11j, 66 + 16j), 13, 0.55)
    neck = crescent(spline(58 + 12j, 69 + 16j, 68 + 26j, 75 + 32j), 5, tip=4.2)
    head = union(
        disc(76 + 32j, 5),
        thorn(arc(78 + 32j, 102 + 27j), 5),
        thorn(arc(74 + 35j, 60 + 42j, -0.2), 2.8),
    )
    wing = layered(
        blade(arc(root, tip, -0.15), 8, 0.55)
        for root, tip in (
            (38 + 15j, 8 + 26j),
            (44 + 15j, 13 + 37j),
            (50 + 15j, 26 + 43j),
            (55 + 15j, 44 + 43j),
        )
    )
    legs = line([30 + 9j, 14 + 8j, -4 + 11j], 0.9) | line([34 + 7j, 18 + 2.5j, 0 + 4j], 0.9)
    cuts = crescent(arc(34 + 10j, 56 + 11j, -0.08), 2.8, tip=1) | disc(76.5 + 32.4j, 1.7)
    bird = filleted(union(body, neck, head), 2) | legs
    return layered(wing, Figure(bird - cuts, bird)).wax | dots([80 + 8j, 87 + 14j], 2.4)


def _rings(radius: float) -> Wax:
    """Draw the broken rings that spread from a drop."""
    bows = (
        crescent(circle(0, each, start, start + 150), 3.2, 0.5, 1.9)
        for step, each in enumerate(np.arange(radius, 9, -6.4))
        for start in (50 * step, 50 * step + 180)
    )
    return union(bows, disc(0, 3.4))


def ripples() -> Ground:
    """Return a ground of the rings that rain makes, large and small, on a pale field."""
    rings = [sprig(wax=_rings(radius)) for radius in (36.4, 30, 23.6, 17.2, 10.8)]
    return Ground(scattered=(*rings, sprig(wax=disc(0, 2.4))), spacing=7, pale_field=True)

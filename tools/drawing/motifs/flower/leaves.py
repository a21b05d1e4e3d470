"""Each plant's own leaf, at a given length. It grows up from the origin and leans left."""

import numpy as np

from patterns.geometry.curves import Curve, normals, polar, spaced
from tools.drawing.toolkit.anatomy import paisley, plume
from tools.drawing.toolkit.bands import beads, comb, herringbone, slit, solid, veins
from tools.drawing.toolkit.botany import white_leaf
from tools.drawing.toolkit.curves import (
    LEFT,
    SIDES,
    arc,
    heading_at,
    point_at,
    section,
    spline,
)
from tools.drawing.toolkit.figure import Figure, around, as_figure, joined
from tools.drawing.toolkit.fills import curls, whorl
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import (
    crescent,
    disc,
    filleted,
    line,
    union,
)
from tools.drawing.toolkit.ribbon import along
from tools.drawing.toolkit.trim import plain_rim, rimmed

SIMPLE_BELOW = 70
"""A shorter leaf has room for only a cut or two."""


def _midrib(length: float) -> Curve:
    return spline(0, length * (0.01 + 0.35j), length * (-0.04 + 0.7j), length * (-0.16 + 0.99j))


def _stalked(blade: Figure, midrib: Curve, share: float = 0.14) -> Figure:
    return joined(blade, line(section(midrib, 0, share), 1.4))


def pomegranate_leaf(length: float) -> Figure:
    midrib = _midrib(length)
    bands = [(slit, 1)] if length < SIMPLE_BELOW else [(solid, 0.4), (comb, 3), (solid, 1.2)]
    return _stalked(along(section(midrib, 0.08, 1), 0.17 * length).banded(*bands), midrib)


def lotus_leaf(length: float) -> Figure:
    """A pad, seen from above, with a frilled edge."""
    midrib = section(_midrib(length), 0, 0.56)
    radius, count = 0.24 * length, round(length / 8)
    pad = disc(0, 0.86 * radius) | around(disc(0.78 * radius, 0.24 * radius), count, 90)
    rib = crescent(arc(0.26 * radius, polar(0.84 * radius, 14), -0.1), 2.6, peak=0.65, tip=1)
    blade = Figure(pad - around(rib, count, 76), pad).placed(midrib[-1])
    return _stalked(blade, midrib, 0.7)


def chrysanthemum_leaf(length: float) -> Figure:
    """Draw a white, lobed leaf with a vein cut to each lobe."""
    midrib = _midrib(length)
    shoots = [section(midrib, 0.5, 0.93)]
    for share, reach in ((0.14, 0.27), (0.36, 0.3), (0.58, 0.23)):
        root, heading = point_at(midrib, share), heading_at(midrib, share)
        shoots += [
            arc(root, root + polar(reach * length, heading + 38 * side), 0.1 * side)
            for side in SIDES
        ]
    lobes = union(paisley(shoot, 0.075 * length) for shoot in shoots)
    blade = filleted(lobes | crescent(section(midrib, 0.08, 0.9), 0.29 * length), 1.4)
    veins_of = [section(midrib, 0.18, 0.92), *shoots[1:] * (length >= SIMPLE_BELOW)]
    cuts = union(crescent(vein, fine(2.4), tip=fine(1.3)) for vein in veins_of)
    return _stalked(Figure(blade - (cuts & blade.buffer(-2.4)), blade), midrib)


def fern_leaf(length: float) -> Figure:
    """Draw a white leaf with lobes that are parted almost to the midrib."""
    midrib = _midrib(length)
    roots = spaced(section(midrib, 0.16, 0.82), 11.5)
    reaches = length * np.interp(np.linspace(0, 1, len(roots)), (0, 0.25, 1), (0.17, 0.2, 0.09))
    pinnae = (
        paisley(arc(root, root + reach * normal * (side - 0.5j), -0.1 * side), 4.2)
        for root, normal, reach in zip(roots, normals(roots), reaches, strict=True)
        for side in SIDES
    )
    return as_figure(union(line(midrib, 1.4), paisley(section(midrib, 0.8, 0.96), 4), pinnae))


def gourd_leaf(length: float) -> Figure:
    """Draw a heart-shaped leaf."""
    midrib = _midrib(length)
    halves = (
        paisley(arc(midrib[-1], length * (0.1 * side + 0.34j), 0.06), 0.16 * length)
        for side in SIDES
    )
    fill = whorl if length < SIMPLE_BELOW else curls
    heart = rimmed(filleted(union(halves), 1), (plain_rim, 0.045 * length - 1), fill=fill)
    return _stalked(heart, midrib, 0.22)


def peony_leaf(length: float) -> Figure:
    """Draw a leaf in three parts."""
    midrib = _midrib(length)
    root = point_at(midrib, 0.16)
    sides = [
        white_leaf(root, root + polar(0.46 * length, 91 + 42 * side), 0.1 * length, 0.08 * side)
        for side in SIDES
    ]
    bands = [(slit, 1)] if length < SIMPLE_BELOW else [(herringbone, 3), (solid, 0.8)]
    middle = along(section(midrib, 0.34, 1), 0.17 * length).banded(*bands)
    return _stalked(joined(sides, middle), midrib, 0.38)


def cockscomb_leaf(length: float) -> Figure:
    midrib = spline(0, length * (0.04 + 0.35j), length * (0.07 + 0.65j), length * 0.92j)
    bands = [(slit, 1)] if length < SIMPLE_BELOW else [(solid, 1), (beads, 3), (solid, 1.2)]
    return _stalked(plume(midrib, 0.14 * length, 0.11 * length, LEFT, *bands), midrib)


def pear_leaf(length: float) -> Figure:
    midrib = _midrib(length)
    bands = [(slit, 1)] if length < SIMPLE_BELOW else [(solid, 0.3), (veins, 3), (solid, 0.9)]
    return _stalked(along(section(midrib, 0.1, 1), 0.21 * length).banded(*bands), midrib)

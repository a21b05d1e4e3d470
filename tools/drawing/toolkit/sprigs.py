"""The small shapes that friezes and blocks are made of: too small to be cut into bands."""

import numpy as np

from patterns.geometry.curves import Curve, distances, polar
from tools.drawing.toolkit.curves import SIDES, arc, heading_at, point_at, section
from tools.drawing.toolkit.figure import Figure, around, placed
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    line,
    polygon,
    rounded,
    stroke,
    teardrop,
    union,
)


def lozenge(centre: complex, half_width: float, half_height: float) -> Wax:
    corners = (half_width, 1j * half_height, -half_width, -1j * half_height)
    return polygon([centre + corner for corner in corners])


def blade(spine: Curve, width: float, peak: float = 0.42) -> Wax:
    """A plain leaf, fuller than a crescent."""
    along = distances(spine)
    swell = np.sin(np.pi * (along / along[-1]) ** (np.log(0.5) / np.log(peak))).clip(0)
    return stroke(spine, 1 + (width - 1) * swell)


def slit_leaf(spine: Curve, width: float) -> Figure:
    shape = blade(spine, width)
    slit = crescent(section(spine, 0.2, 0.74), max(1.9, 0.24 * width), tip=0.6)
    return Figure(shape - slit, shape)


def veined_leaf(spine: Curve, width: float) -> Figure:
    shape = blade(spine, width)
    length = distances(spine)[-1]
    veins = union(
        line(
            [root, root + polar(width, heading_at(spine, share) + 48 * side)],
            0.68,
        )
        for share in np.arange(0.14, 0.66, 5.6 / length)
        for root in [point_at(spine, share)]
        for side in SIDES
    )
    midrib = crescent(section(spine, 0.1, 0.82), 1.9, tip=1)
    return Figure(shape - (veins & shape.buffer(-1.9)) - midrib, shape)


def blossom(centre: complex, radius: float, petals: int = 5, angle: float = 90) -> Wax:
    """Round petals that stand clear of each other and of a dot."""
    half_width = min(np.sin(np.pi / petals), 0.6)
    width = 2 * (radius * half_width - 0.9) / (1 + half_width)
    heart = max(1.8, 0.17 * radius)
    petal = teardrop(arc(0.05 * radius, radius - width / 2), width)
    petals_wax = around(petal, petals, angle) - disc(0, heart + 1.7)
    return placed(petals_wax | disc(0, heart), centre)


def quatrefoil(centre: complex, radius: float, width: float, angle: float = 45) -> Wax:
    return placed(around(blade(arc(1.2, radius), width, 0.52), 4, angle), centre)


def comb(left: float, right: float, height: float, teeth: int) -> Wax:
    """Upright lines across a band."""
    return union(line([x, x + 1j * height], 0.9) for x in np.linspace(left, right, teeth))


def rays(centre: complex, inner: float, outer: float, angles: range, weight: float = 0.85) -> Wax:
    return union(
        line([centre + polar(inner, angle), centre + polar(outer, angle)], weight)
        for angle in angles
    )


def repeated(wax: Wax, pitch: float) -> Wax:
    """A cell's wax with that of the cells on either side."""
    return union(placed(wax, step * pitch) for step in (-1, 0, 1))


def waxed_band(pitch: float, height: float, dyed: Wax, smallest: float = 0.7) -> Wax:
    """A cell waxed all over, but for the `dyed` shapes and scraps too narrow to wax."""
    band = box(-8, -8, pitch + 8, height + 8) - repeated(dyed, pitch)
    return rounded(band, smallest) & box(-1, 0, pitch + 1, height)


def glided(wax: Wax, pitch: float, height: float) -> Wax:
    """Return a cell made of this half and the same upside down, as a vine runs."""
    return wax | placed(wax, pitch / 2 + 1j * height, 180, flip=True)

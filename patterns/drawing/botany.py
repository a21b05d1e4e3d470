"""Leaves and blossoms, for the plants and for the sprigs that the creatures carry."""

import numpy as np

from patterns.drawing.bands import slit, solid, veins
from patterns.drawing.curves import arc, polar
from patterns.drawing.figure import Figure, around
from patterns.drawing.pen import GAP, disc, line, teardrop
from patterns.drawing.ribbon import leaf, petal


def ribbed_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((veins, 3), (solid, 1))


def white_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((slit, 1))


def corolla(centre: complex, radius: float, count: int = 5, angle: float = 90) -> Figure:
    """Plump white petals, each with a cut from the heart if there is room."""
    half_width = 0.66 * radius * np.sin(np.pi / count)
    one = petal(0, radius, half_width).silhouette
    cuts = line([0, polar(radius, 180 / count)], 0.7)
    if radius > 14:
        cuts |= teardrop(arc(0.3 * radius, 0.6 * radius), 0.17 * radius)
    heart = max(1.8, 0.17 * radius)
    whole_flower = around(one, count) | disc(0, 0.6 * radius)
    wax = (whole_flower - around(cuts, count) - disc(0, heart + GAP)) | disc(0, heart)
    return Figure(wax, whole_flower).placed(centre, angle)

"""Leaves and blossoms, for the plants and for the sprigs that the creatures carry."""

from patterns.drawing.toolkit.bands import comb, slit, solid, sprig, veins
from patterns.drawing.toolkit.curves import spline
from patterns.drawing.toolkit.figure import Figure, stacked
from patterns.drawing.toolkit.ribbon import QUILL, along, leaf


def ribbed_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((solid, 0.3), (veins, 3), (solid, 0.9))


def white_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((slit, 1))


def lotus_flower() -> Figure:
    """Growing up from the origin, about 115 units wide and 90 high."""
    tipped = (solid, 0.5), (comb, 3), (solid, 1.7)
    return stacked(
        along(spline(4j, 22 - 3j, 42 + 2j, 58 + 14j), 8).banded((solid, 1)).mirrored(),
        along(spline(10j, 20 + 40j, 26 + 64j, 32 + 82j), 14, QUILL)
        .banded((solid, 3), (slit, 3))
        .mirrored(),
        along(spline(2j, 24 + 16j, 42 + 36j, 57 + 54j), 15).banded(*tipped).mirrored(),
        leaf(0, 88j, 21).banded((solid, 0.4), (sprig, 4), (solid, 1.7)),
    )


def combed_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((solid, 0.3), (comb, 3), (solid, 0.8))

"""Leaves and blossoms, for the plants and for the sprigs that the creatures carry."""

from tools.drawing.toolkit.bands import comb, pearls, slit, solid, veins
from tools.drawing.toolkit.curves import spline
from tools.drawing.toolkit.figure import Figure, stacked
from tools.drawing.toolkit.ribbon import along, leaf

_PLUMP = (0.2, 0.66, 0.93, 1, 0.86, 0.5, 0)


def ribbed_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((solid, 0.3), (veins, 3), (solid, 0.9))


def white_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((slit, 1))


def lotus_flower() -> Figure:
    """Draw a lotus growing up from the origin, about 110 units wide and 90 high.

    Its petals are plump and have no veins, or it would be taken for a hemp leaf.
    """
    tipped = (solid, 0.5), (comb, 3), (solid, 1.7)
    return stacked(
        along(spline(10j, 16 + 38j, 26 + 60j, 32 + 80j), 18, _PLUMP).banded((slit, 1)).mirrored(),
        along(spline(2j, 26 + 12j, 44 + 33j, 51 + 61j), 17, _PLUMP).banded(*tipped).mirrored(),
        leaf(0, 88j, 25, profile=_PLUMP).banded(
            (solid, 0.5), (comb, 2.6), (solid, 0.2), (pearls, 0.6), (solid, 1.5)
        ),
    )


def combed_leaf(root: complex, tip: complex, half_width: float, bend: float = 0) -> Figure:
    return leaf(root, tip, half_width, bend).banded((solid, 0.3), (comb, 3), (solid, 0.8))

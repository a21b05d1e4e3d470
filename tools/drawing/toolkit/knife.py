"""The knife for a figure that is drawn at its great size, and cut more boldly for its usual one."""

from typing import NamedTuple

from tools.drawing.toolkit.curves import spline
from tools.drawing.toolkit.figure import Figure, Part, layered
from tools.drawing.toolkit.pen import Wax, crescent


class Knife(NamedTuple):
    cut: float
    """The width of a line of dye."""
    is_fine: bool

    def layered(self, *parts: Part | list[Figure]) -> Figure:
        return layered(*parts, gap=self.cut)

    def slash(self, *points: complex, swell: float = 1.5) -> Wax:
        return crescent(spline(*points), swell * self.cut, tip=0.6 * self.cut)


def knife_for(scale: float) -> Knife:
    """Return the knife for the enlargement that `at_full_size` yields."""
    return Knife(2.2, True) if scale > 1 else Knife(3.7, False)

"""The fierce dragon's fire: pale, with a white edge and dark hearts."""

from tools.drawing.toolkit.curves import spline
from tools.drawing.toolkit.dipped import Dipped
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import Wax, contour, crescent, union, without_crumbs


def edged(outline: Wax, hearts: Wax, edge: float) -> Dipped:
    inner = outline.buffer(-edge)
    return Dipped(without_crumbs(outline - inner, 10), inner - hearts, outline)


def tuft(knife: Knife) -> Dipped:
    """Draw a flame of three tongues, which streams along x."""
    outline = contour(
        (-26 + 0j, -14 + 22j, 14 + 30j, 44 + 26j, 70 + 28j),
        (96 + 42j, 80 + 22j), (54 + 11j, 84 + 8j, 114 + 14j, 140 + 11j),
        (168 + 20j, 146 + 2j, 118 - 2j, 92 - 11j), (62 - 15j, 82 - 24j, 102 - 24j),
        (126 - 22j, 104 - 33j, 78 - 38j, 50 - 34j), (30 - 30j, 42 - 42j),
        (60 - 52j, 32 - 48j, 4 - 34j, -18 - 20j),
    )  # fmt: skip
    hearts = union(
        crescent(spline(*knots), width, 0.4, tip=1)
        for width, knots in (
            (7, (0 + 12j, 24 + 19j, 48 + 18j, 72 + 23j)),
            (11, (0j, 40 + 1j, 76 - 2j, 104 + 4j, 128 + 5j)),
            (8, (4 - 12j, 34 - 17j, 62 - 26j, 90 - 30j)),
        )
    )
    return edged(outline, hearts, knife.cut)

"""The dragon's head in full face, for a corner. The corner is the origin, and its sides y = ±x."""

import numpy as np

from tools.drawing.redrawn.dragon_head import horn
from tools.drawing.toolkit.curves import RIGHT, arc, curl, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import mirrored
from tools.drawing.toolkit.fire import lock
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import box, contour, crescent, stroke, thorn, union, without_crumbs

_KNIFE = Knife(2.1, False)
_TEETH = (
    (21 + 85j, 19 + 51j, 10, 0.1), (11.4 + 82j, 11 + 69j, 6, 0), (3.8 + 80j, 3.7 + 68j, 6, 0),
    (11.5 + 38j, 11.5 + 59j, 7.5, -0.08), (3.6 + 36j, 3.6 + 48j, 5.4, 0),
)  # fmt: skip
"""The root, the tip, the width and the bend of each."""
_MANE = (
    (9, (46 + 126j, 76 + 139j, 108 + 140j, 140 + 156j, 162 + 181j, 184 + 196j, 198 + 216j)),
    (8.5, (46 + 106j, 72 + 118j, 94 + 116j, 112 + 123j, 126 + 135j)),
    (8, (36 + 84j, 56 + 84j, 72 + 96j, 86 + 98j, 98 + 106j)),
    (6.5, (28 + 62j, 44 + 58j, 54 + 68j, 68 + 76j)),
)
"""The half-width and the course of each lock."""


def _jaw() -> Dipped:
    """Draw half of the lower jaw, which hangs wide open from the cheek."""
    outline = contour(
        (-1 + 18j, 7 + 24j, 14 + 27j), (22 + 28j,), (23 + 35j, 30 + 44j), (39 + 47j,),
        (37 + 55j, 42 + 72j), (47 + 96j,), (-1 + 96j,),
    )  # fmt: skip
    gape = contour((-2 + 35j, 12 + 37j, 25 + 48j, 33 + 68j), (36 + 97j,), (-2 + 97j,))
    teeth = union(thorn(arc(root, tip, bend), width) for root, tip, width, bend in _TEETH)
    return white(outline, gape - teeth)


def _face() -> Dipped:
    """Draw half of the face, with an eye that glares from a dark socket."""
    outline = contour(
        (-1 + 172j, 4 + 158j), (10 + 148j,), (40 + 146j,), (54 + 134j, 63 + 132j),
        (76 + 134j, 67 + 122j), (56 + 115j, 62 + 111j), (71 + 110j, 60 + 102j),
        (48 + 99j, 51 + 93j), (57 + 88j, 46 + 86j), (36 + 86j,), (-1 + 90j,),
    )  # fmt: skip
    socket = contour((7 + 114j,), (9 + 127j,), (56 + 145j, 52 + 122j, 39 + 108j, 21 + 107j))
    eye = contour((15 + 116.5j,), (46 + 130j, 43 + 121j, 35 + 114.4j, 24 + 113.2j))
    pupil = crescent(arc(31 + 127j, 31 + 115j), 5.6, tip=2.6)
    slashes = (36 + 99j, 47 + 103j, 59 + 107j), (24 + 103j, 30 + 95j, 38 + 87j), (157j, 148j, 137j)
    return white(outline, socket - (eye - pupil), (_KNIFE.slash(*each) for each in slashes))


def _snout() -> Dipped:
    outline = contour(
        (-1 + 128j,), (5 + 122j, 8 + 111j), (12 + 105j, 21 + 104j, 27 + 97j),
        (28 + 92j,), (37 + 80j, 28 + 83j, 19 + 85j, 9 + 82j), (-1 + 79j,),
    )  # fmt: skip
    nostril = curl(spline(4 + 89j, 9 + 95j, 16 + 99j), 4.6, RIGHT, 0.55)
    wrinkles = (_KNIFE.slash(-9 + y + 4j, y, 9 + y + 4j, swell=1.1) for y in (103j, 110j))
    return white(outline, stroke(nostril, np.linspace(1.3, 7.4, len(nostril))), wrinkles)


def mask() -> Dipped:
    """Draw the head with its beard in the corner, and its horns and mane along both sides."""
    brow = contour(
        (6 + 120j, 9 + 133j, 15 + 141j), (19 + 153j,), (26 + 143j, 33 + 148j), (40 + 156j,),
        (41 + 146j, 50 + 147j), (63 + 152j, 53 + 139j, 38 + 131j, 22 + 125j),
    )  # fmt: skip
    antler = horn(_KNIFE, 8, 26 + 142j, 46 + 162j, 78 + 163j, 108 + 167j, 134 + 184j, tines=())
    beard = contour((-1 + 0j, 5 + 10j), (7 + 15j,), (12 + 14j,), (17 + 30j,), (-1 + 30j,))
    half = overlaid(
        _KNIFE.cut,
        (lock(_KNIFE, spline(*knots), half).dimmed for half, knots in _MANE),
        pale(beard),
        antler,
        _jaw(),
        overlaid(-0.5, _face(), _snout()),
        white(brow),
    )
    right = box(-0.01, -10, 400, 400)
    return half.mapped(lambda each: without_crumbs(mirrored(each & right), 14)).placed(3j)

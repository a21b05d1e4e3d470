"""The dragon's head in full face, for a corner. The corner is the origin, and its sides y = ±x."""

import numpy as np

from tools.drawing.redrawn.dragon_head import horn
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, curl, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import mirrored
from tools.drawing.toolkit.fire import lock, spike
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import box, contour, crescent, stroke, thorn, union, without_crumbs

_KNIFE = Knife(2.3, False)
_TEETH = (
    (21 + 78j, 15 + 41j, 10, 0.12), (11.5 + 72j, 10.5 + 57j, 6.5, 0), (3.8 + 68j, 3.6 + 55j, 6, 0),
    (6 + 28j, 6.5 + 49j, 7.5, -0.06),
)  # fmt: skip
"""The root, the tip, the width and the bend of each."""
_MANE = (
    (6.5, (52 + 124j, 76 + 131j, 102 + 138j, 138 + 155j, 166 + 181j, 192 + 199j, 210 + 221j)),
    (6, (54 + 112j, 86 + 120j, 108 + 132j, 130 + 140j, 150 + 155j)),
    (5, (56 + 98j, 78 + 102j, 96 + 115j, 120 + 126j)),
)
"""The half-width and the course of each lock."""


def _face() -> Dipped:
    """Draw half of the pale face, with a white eye that glares from a dark socket."""
    outline = contour(
        (-1 + 170j, 3 + 159j), (8 + 149j, 14 + 153j), (19 + 161j,), (23 + 143j, 46 + 139j),
        (61 + 136j,), (57 + 123j, 66 + 118j), (82 + 115j, 67 + 105j),
        (49 + 102j, 54 + 95j), (68 + 92j, 54 + 85j),
        (39 + 83j, 38 + 64j, 31 + 46j, 21 + 31j, 8 + 17j), (-1 + 0j,),
        (-1 + 29j, 11 + 32j, 22 + 44j, 29 + 60j), (31 + 80j,), (-1 + 80j,),
    )  # fmt: skip
    socket = contour((6 + 112j,), (8 + 122j,), (60 + 146j, 56 + 124j, 41 + 109j, 22 + 106j))
    eye = contour((15 + 115j,), (51 + 133j, 46 + 121j, 36 + 114j, 24 + 112.5j))
    pupil = crescent(arc(33 + 129j, 33 + 115j), 5, tip=1.8)
    slashes = (
        (52 + 110j, 61 + 111j, 72 + 112j),
        (24 + 101j, 36 + 101j, 48 + 103j),
        (36 + 97j, 44 + 91j, 57 + 89j),
        (17 + 33j, 10 + 25j, 4 + 18j),
        (160j, 150j, 139j),
    )
    face = pale(outline, socket, (_KNIFE.slash(*each, swell=1.7) for each in slashes))
    return Dipped(eye - pupil, face.wash, outline)


def _snout() -> Dipped:
    outline = contour(
        (-1 + 134j,), (6 + 120j, 9 + 108j), (12 + 98j, 21 + 95j, 26 + 88j),
        (27 + 82j,), (34 + 70j, 27 + 74j, 19 + 74j, 9 + 69j), (-1 + 65j,),
    )  # fmt: skip
    nostril = curl(spline(4 + 80j, 9 + 87j, 16 + 90j), 4.8, RIGHT, 0.6)
    wrinkles = (_KNIFE.slash(-9 + y + 5j, y, 9 + y + 5j, swell=1.2) for y in (95j, 103j, 111j))
    return pale(outline, stroke(nostril, np.linspace(1.3, 6, len(nostril))), wrinkles)


def mask() -> Dipped:
    """Draw the head with its chin in the corner, and its antlers and mane along both sides."""
    brow = contour(
        (7 + 119j, 13 + 131j, 20 + 137j), (23 + 148j,), (30 + 141j, 42 + 149.6j), (53 + 153.1j,),
        (53 + 139.1j, 43 + 137j, 28 + 131j),
    )  # fmt: skip
    antler = horn(
        _KNIFE, 7, 52 + 146j, 78 + 150j, 106 + 157j, 142 + 186j, tines=(0.2, 0.5), side=LEFT
    )
    teeth = union(thorn(arc(root, tip, bend), width) for root, tip, width, bend in _TEETH)
    half = overlaid(
        _KNIFE.cut,
        (lock(_KNIFE, spline(*knots), half).dimmed for half, knots in _MANE),
        white(teeth),
        _face(),
        white(spike(spline(22 + 84j, 40 + 78j, 60 + 76j, 78 + 88j, 92 + 102j, 112 + 116j), 5)),
        _snout(),
        overlaid(-0.5, antler, white(brow)),
    )
    right = box(-0.01, -10, 400, 400)
    return half.mapped(lambda each: without_crumbs(mirrored(each & right), 14))

"""The blazing pearl, for a corner. It is drawn with the cloth's sides along x and y."""

from tools.drawing.redrawn.dragon_fire import edged
from tools.drawing.redrawn.fierce_dragon import pearl
from tools.drawing.toolkit.curves import spline
from tools.drawing.toolkit.dipped import Dipped, overlaid
from tools.drawing.toolkit.figure import mirrored, placed
from tools.drawing.toolkit.fire import spike
from tools.drawing.toolkit.pen import Wax, contour, union

_CUT = 2.4
_MIDDLE, _RADIUS = 56 + 56j, 30


def _along_both_sides(half: Wax) -> Wax:
    """Turn what lies along x so that the diagonal is the y axis, and add its reflection."""
    return mirrored(placed(half, angle=45))


def _fire() -> Dipped:
    """Draw pale fire with a white edge and a dark heart, like the ring's."""
    outline = contour(
        (2 + 2j, 20 + 13j, 40 + 12j, 62 + 5j),
        (96 + 7j, 80 + 10j), (68 + 18j, 96 + 17j, 126 + 6j, 156 + 4j),
        (188 + 10j, 164 + 11j), (142 + 20j, 176 + 20j, 216 + 7j, 254 + 4j, 290 + 11j),
        (328 + 5j, 294 + 17j, 256 + 14j, 226 + 22j),
        (202 + 35j, 226 + 29j),
        (258 + 32j, 230 + 35j, 202 + 48j, 174 + 47j),
        (146 + 47j, 160 + 56j, 180 + 57j),
        (204 + 61j, 182 + 64j, 158 + 73j, 134 + 69j),
        (112 + 67j, 122 + 79j, 140 + 82j),
        (160 + 92j, 140 + 90j, 120 + 96j), (98 + 89j, 108 + 104j),
        (120 + 120.2j,), (60 + 61j,),
    )  # fmt: skip
    hearts = (
        spike(spline(*knots), width)
        for width, knots in (
            (12, (68 + 34j, 100 + 30j, 128 + 17j, 154 + 10j)),
            (15, (80 + 50j, 122 + 37j, 168 + 34j, 200 + 24j, 228 + 14j, 256 + 9j)),
            (11, (84 + 62j, 114 + 55j, 140 + 59j, 168 + 64j)),
            (10, (74 + 74j, 100 + 75j, 116 + 85j, 134 + 87j)),
            (12, (36 + 36j, 16 + 16j)),
            (8, (38 + 30j, 52 + 18j, 68 + 11j)),
        )
    )
    outline, dark = (_along_both_sides(union(each)) for each in (outline, hearts))
    return edged(outline, dark, 2.2)


def blazing_pearl() -> Dipped:
    """Draw the pearl on the y axis, with its fire sweeping along y = ±x."""
    orb = pearl(_RADIUS, _CUT).placed(1j * abs(_MIDDLE))
    # The tongues stop short of the ring's, so that the two fires do not tangle.
    return overlaid(2 * _CUT, _fire(), orb).placed(2j, scale=0.93)

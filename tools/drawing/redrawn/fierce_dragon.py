"""The fierce dragon, coiled. It is drawn at the size of a great figure."""

from patterns.geometry.curves import polar
from tools.drawing.redrawn.bold_dragon import with_head
from tools.drawing.redrawn.dragon_coil import bold_stretch, scaled_stretch, woven
from tools.drawing.redrawn.dragon_head import bold_head, head
from tools.drawing.redrawn.dragon_legs import (
    CLUTCHING,
    RAKING,
    STRIKING,
    Leg,
    bold_foot,
    elbow_fire,
    limb,
    spur,
)
from tools.drawing.toolkit.curves import heading_at, spiral, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, white
from tools.drawing.toolkit.figure import Figure
from tools.drawing.toolkit.fire import lock
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import crescent, disc, filleted, union, without_crumbs
from tools.drawing.toolkit.ribbon import along

_COIL = (
    4 + 178j, -66 + 204j, -142 + 160j, -132 + 68j, -40 + 8j, 62 - 42j, 114 - 132j, 78 - 226j,
    -18 - 240j, -100 - 170j, -178 - 94j, -260 - 80j, -298 - 144j, -254 - 210j, -180 - 202j,
    -166 - 124j, -214 - 42j, -292 + 8j, -338 + 58j, -334 + 114j,
)  # fmt: skip
_LEVELS = (0.4, 0), (0.63, 0), (0.73, 0), (1, 1)
"""The share of the trunk's length where each stretch ends, and how high it lies."""
_HEAD, _PEARL = (30 + 185j, -7), (331 + 29j, 4)
"""The place and the angle of each."""
_FAR_LEG = Leg((50 - 10j, 132 - 30j, 240 - 84j, 306 - 22j), CLUTCHING, 28, 0, 37, 23)
_NEAR_LEGS = (
    Leg((116 - 118j, 154 - 180j, 204 - 264j, 268 - 188j), STRIKING, -24, 0, 38, 23),
    Leg((-36 - 222j, 8 - 268j, 22 - 346j, -104 - 330j), RAKING, 0, polar(0.9, 2), 41, 25, 0.82),
)
"""They grow from the flank, and the far one comes from behind the trunk."""
_LEGS = _FAR_LEG, *_NEAR_LEGS
_SERPENT = (0.76, 0.96, 1, 0.92, 0.76, 0.62, 0.48, 0.18)
_TAIL = (
    (9, (-8, 16 + 20j, 46 + 26j, 70 + 36j, 86 + 54j)),
    (9, (-8, 14 - 20j, 36 - 33j, 58 - 36j, 76 - 45j)),
    (9, (-10, 22 + 10j, 56 + 7j, 90 + 8j, 120 + 24j)),
    (9, (-10, 26 - 14j, 58 - 26j, 92 - 22j, 120 - 36j)),
    (12, (-12, 30 - 2j, 70 - 12j, 112 - 4j, 156 - 14j)),
)
"""The half-width and the course of each lock."""
_BOLD_TAIL = _TAIL[0][1], _TAIL[1][1], _TAIL[4][1]
_BOLD_LOCK = (0.6, 1, 0.9, 0.6, 0.3, 0)


def _at_tail(brush: Dipped) -> Dipped:
    course = spline(*_COIL)
    return brush.placed(course[-1], heading_at(course, 1) - 4, scale=1.06)


def _tail(knife: Knife) -> Dipped:
    locks = [lock(knife, spline(*knots), half) for half, knots in _TAIL]
    return _at_tail(overlaid(knife.cut, (each.dimmed for each in locks[:-1]), locks[-1]))


def _trunk(knife: Knife) -> Dipped:
    ribbon = along(spline(*_COIL), 65, _SERPENT, bow=0)
    return woven(knife, ribbon, _LEVELS, scaled_stretch if knife.is_fine else bold_stretch)


def pearl(radius: float, cut: float) -> Dipped:
    """Draw a white orb, with a pale whorl that winds in to its middle."""
    orb = disc(0, radius)
    whorl = crescent(spiral(0, 0.8 * radius, 200, 0.5 * radius), 0.3 * radius, 0.4, tip=0.7 * cut)
    return Dipped(orb - whorl, without_crumbs(whorl.buffer(-0.7 * cut), 10), orb)


def _burning_pearl(knife: Knife) -> Dipped:
    """Draw the pearl that a dragon chases, about the origin, with its fire rising."""
    tongues = (
        lock(knife, spline(*knots), half).dimmed
        for half, knots in (
            (9, (-10 - 10j, -28 + 12j, -24 + 38j, -32 + 62j)),
            (9, (10 - 10j, 28 + 10j, 22 + 36j, 28 + 58j)),
            (13, (4j, -5 + 34j, 4 + 62j, -3 + 86j, 4 + 108j)),
        )
    )
    return overlaid(knife.cut, tongues, pearl(22, knife.cut))


def coiled_in_two_dips() -> Dipped:
    """Draw the great coiled dragon with its pale parts, in a disc of radius 400."""
    knife = Knife(2.5, True)
    prize = _burning_pearl(knife).placed(*_PEARL, scale=1.14)
    tufts = (elbow_fire(knife, leg) for leg in _LEGS if leg.fire)
    behind = overlaid(1.4 * knife.cut, prize, tufts, limb(knife, _FAR_LEG), _tail(knife))
    body = overlaid(1.4 * knife.cut, behind, _trunk(knife))
    body = overlaid(knife.cut, body, (limb(knife, leg, rooted=True) for leg in _NEAR_LEGS))
    return overlaid(1.6 * knife.cut, body, head(knife).placed(*_HEAD))


def coiled() -> Figure:
    """Draw the coiled dragon in one dip: scale by scale if it is great, or else as a mass."""
    with at_full_size() as scale:
        if scale > 1:
            return coiled_in_two_dips().flat.scaled(1 / GREAT)
        knife = Knife(6.4, False)
        # Layouts measure this form and may show the great one, so both must reach as far.
        prize = _burning_pearl(knife).placed(*_PEARL, scale=1.14)
        limbs = union(filleted(union(leg.flesh, spur(leg), bold_foot(leg)), 4) for leg in _LEGS)
        body = overlaid(knife.cut, white(prize.silhouette.buffer(2)), white(limbs), _trunk(knife))
        locks = union(along(spline(*knots), 15, _BOLD_LOCK).silhouette for knots in _BOLD_TAIL)
        body = overlaid(-knife.cut, _at_tail(white(locks)), body)
        return with_head(knife, body, bold_head(knife).placed(*_HEAD, scale=1.06)).scaled(1 / GREAT)

"""The fierce dragon as one mass with a few cuts, which stays legible when small or in solid wax."""

from collections.abc import Sequence

import numpy as np
import shapely

from patterns.geometry.curves import Curve, normals, polar
from tools.drawing.redrawn.dragon_head import bold_head
from tools.drawing.redrawn.dragon_legs import (
    STRIKING,
    Leg,
    bold_foot,
    spur,
    tendons,
)
from tools.drawing.toolkit.curves import arc, heading_at, section, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, white
from tools.drawing.toolkit.figure import Figure
from tools.drawing.toolkit.fire import flicker, spike
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import Wax, crescent, filleted, thorn, union, without_crumbs
from tools.drawing.toolkit.ribbon import Ribbon, along
from tools.drawing.toolkit.trim import footholds
from tools.drawing.toolkit.waxing import pieces

_SERPENT = (0.8, 0.96, 1, 0.96, 0.86, 0.7, 0.5, 0.26)
_BROADEST = 15
"""The radius of the broadest white that a fine knife leaves."""
_BELLY = 0.58
"""Where a line parts the belly from the scales, from -1 at the back to 1."""


def _fin(ribbon: Ribbon) -> Wax:
    """Draw broad hooked spines down the back, but none inside a tight bend."""
    roots = footholds(section(ribbon.right, 0.13, 0.86), -10, 42)
    hollow = -np.gradient(np.unwrap(np.angle(np.gradient(roots)))) / np.abs(np.gradient(roots))
    sizes = np.linspace(1, 0.74, len(roots)) / (1 + 16 * hollow.clip(0))
    return union(
        spike(arc(root + 10 * out, root - 36 * size * out * (1 + 0.75j), -0.15), 38 * size)
        for root, out, size in zip(roots, normals(roots), sizes, strict=True)
        if size > 0.5
    )


def _streak(knife: Knife, course: Curve) -> Wax:
    return crescent(course, 1.5 * knife.cut, 0.5, tip=0.7 * knife.cut)


def _brush(knife: Knife, course: Curve) -> Dipped:
    locks = [
        flicker(-16, polar(reach, angle), sway)
        for reach, angle, sway in ((84, 30, -0.1), (124, -4, 0.04), (86, -36, 0.1))
    ]
    hair = union(along(each, 16, (0.5, 0.9, 1, 0.66, 0.28, 0)).silhouette for each in locks)
    brush = white(hair, (_streak(knife, section(each, 0.34, 0.64)) for each in locks))
    return brush.placed(course[-1], heading_at(course, 1))


def _scales(
    knife: Knife, ribbon: Ribbon, span: tuple[float, float], lane: float, reach: float
) -> list[Wax]:
    """Draw scales as crescents that do not touch, `reach` either side of a lane."""
    turns, cuts, far = np.linspace(-1, 1, 17), [], span[0] * ribbon.length
    while far < span[1] * ribbon.length:
        girth = float(ribbon.half_width(far))
        count = max(1, round(reach * girth / (3.7 * knife.cut)))
        pitch = reach / count
        half, step = pitch - 0.9 * knife.cut / girth * (count > 1), 5.6 * knife.cut
        for place in range(count):
            lengths = far + step / 2 * (place % 2) + min(0.8 * half * girth, 11) * (1 - turns**2)
            middle = lane + pitch * (2 * place + 1 - count)
            cuts.append(_streak(knife, ribbon.at(lengths, middle + half * turns)))
        far += step
    return cuts


def _belly(knife: Knife, ribbon: Ribbon) -> Wax:
    """Draw the line of the belly and, with a fine knife, the joints of its plates."""
    steps = np.linspace(0.04, 0.84 if knife.is_fine else 0.7, 400) * ribbon.length
    joints = (
        thorn(ribbon.at(far, np.linspace(_BELLY, 0.84, 8)), 1.2 * knife.cut)
        for far in np.arange(steps[0], steps[-1], 4.4 * knife.cut)
    )
    seam = crescent(ribbon.at(steps, _BELLY), 1.1 * knife.cut, tip=0.9 * knife.cut)
    return union(seam, joints if knife.is_fine else ())


def with_head(knife: Knife, body: Dipped, head: Dipped) -> Figure:
    """Lay the head on the body, as one figure."""
    dragon = overlaid(1.2 * knife.cut, body, head)
    wax = without_crumbs(dragon.wax, 400)
    # The build would draw a line round any broad white in a great figure, so each is pricked.
    for core in pieces(wax.buffer(-_BROADEST)) if knife.is_fine else ():
        wax -= shapely.maximum_inscribed_circle(core).interpolate(0).buffer(knife.cut)
    return Figure(wax, dragon.silhouette)


def bold_body(knife: Knife, course: Curve, legs: Sequence[Leg]) -> Dipped:
    """Draw a trunk from the neck along a course, in one piece with its fin, tail and limbs."""
    ribbon, brush = along(course, 58, _SERPENT, bow=0), _brush(knife, course)
    limbs = union(filleted(union(leg.flesh, spur(leg), bold_foot(leg)), 4) for leg in legs)
    cuts = [_belly(knife, ribbon) - limbs, brush.silhouette - brush.wax]
    cuts += _scales(knife, ribbon, (0.09, 1), -0.28, 0.56)
    for leg in legs if knife.is_fine else ():
        scales = _scales(knife, leg.muscle, (0.1, 0.9), 0, 0.7)
        taken = union(cuts).buffer(knife.cut)
        cuts += [each for each in scales if not each.intersects(taken)]
        cuts.append(tendons(knife, leg))
        cuts += _scales(knife, leg.shank, (0.14, 0.94), 0, 0.5)
    mass = filleted(union(ribbon.silhouette, _fin(ribbon), brush.silhouette, limbs), 2)
    return white(mass, cuts)


def prowling() -> Figure:
    course = spline(
        262 + 56j, 190 + 36j, 138 - 30j, 84 - 116j, -17 - 144j, -95 - 73j, -118 + 64j, -190 + 152j,
        -288 + 124j, -322 + 25j, -378 - 26j, -434 - 6j, -450 + 44j,
    )  # fmt: skip
    legs = (
        Leg((140 - 30j, 124 - 104j, 150 - 192j, 238 - 172j), STRIKING, -22, 0),
        Leg((-84 - 80j, -146 - 50j, -250 - 92j, -226 - 164j), STRIKING, 44, 0),
    )
    with at_full_size() as scale:
        knife = Knife(3.9, True) if scale > 1 else Knife(5.2, False)
        head = bold_head(knife).placed(268 + 60j, -4, scale=1.03)
        dragon = with_head(knife, bold_body(knife, course, legs), head)
    # Its parts are those of the coiled dragon, which is this much larger.
    return dragon.scaled(1 / 1.4 / GREAT)

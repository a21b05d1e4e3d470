"""The fierce dragon, coiled. It is drawn at the size of a great figure."""

from collections.abc import Sequence

import numpy as np

from patterns.geometry.curves import Curve, normals, polar
from tools.drawing.redrawn.bold_dragon import bold_body, with_head
from tools.drawing.redrawn.dragon_head import bold_head, head
from tools.drawing.redrawn.dragon_legs import (
    CLENCHED,
    CLUTCHING,
    RAKING,
    STRIKING,
    Leg,
    elbow_fire,
    limb_scales,
    paw,
    rim,
    skin_of,
)
from tools.drawing.redrawn.dragon_scales import HALF_SCALE, ROW, SHIELD, Scale, coat
from tools.drawing.toolkit.curves import arc, heading_at, section, spiral, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import Figure
from tools.drawing.toolkit.fire import lock, spike
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    filleted,
    polygon,
    stroke,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import Ribbon, along
from tools.drawing.toolkit.trim import footholds

_COIL = (
    30 + 176j, -58 + 192j, -126 + 146j, -112 + 68j, -28 + 22j, 62 - 24j, 106 - 112j, 70 - 200j,
    -20 - 216j, -90 - 160j, -146 - 100j, -220 - 74j, -298 - 44j, -338 + 22j, -318 + 92j,
    -276 + 138j, -260 + 186j, -236 + 228j,
)  # fmt: skip
_HEAD, _PEARL = (30 + 185j, -7), (327 + 21j, 4)
"""The place and the angle of each."""
_NEAR = (
    Leg((36 - 24j, 112 - 96j, 172 - 212j, 266 - 178j), STRIKING, -10, polar(1.05, 40)),
    Leg((4 - 220j, -86 - 208j, -164 - 282j, -246 - 214j), RAKING, -18, polar(0.9, -34), 44),
)
_FAR = (
    Leg((40 - 10j, 120 - 40j, 222 - 82j, 304 - 32j), CLUTCHING, 36, 0, 36),
    Leg((70 - 180j, 30 - 244j, -34 - 332j, 64 - 340j), CLENCHED, 6, 0, 36),
)
_SERPENT = (0.74, 0.92, 1, 0.96, 0.86, 0.7, 0.48, 0.18)
_BELLY = 0.44
"""Where the belly's plates end, from -1 at the back to 1."""
_TAIL = (
    (9, (-8, 16 + 20j, 46 + 26j, 70 + 36j, 86 + 54j)),
    (9, (-8, 14 - 20j, 36 - 33j, 58 - 36j, 76 - 45j)),
    (9, (-10, 22 + 10j, 56 + 7j, 90 + 8j, 120 + 24j)),
    (9, (-10, 26 - 14j, 58 - 26j, 92 - 22j, 120 - 36j)),
    (12, (-12, 30 - 2j, 70 - 12j, 112 - 4j, 156 - 14j)),
)
"""The half-width and the course of each lock."""


def _trunk_scales(ribbon: Ribbon) -> list[Scale]:
    """Return rows of scales down the back, from the neck to the tail."""
    lane, widest = (_BELLY - 1) / 2, float(ribbon.half_width(0.3 * ribbon.length))
    scales, far, row = [], 0.0, 0
    while far < ribbon.length:
        girth = float(ribbon.half_width(far))
        half = HALF_SCALE * (girth / widest) ** 0.4
        middles = half * np.arange(row % 2 - 4, 5, 2)
        for middle in middles[np.abs(middles) < (1 + lane) * girth + half].tolist():
            outline = ribbon.at(
                far + half * SHIELD.real, (middle + half * SHIELD.imag) / girth + lane
            )
            # They catch the light towards the belly, which makes the body round.
            light = float(np.interp(middle / girth + lane, [-0.7, 0.2], [0.1, 0.42]))
            scales.append(Scale(outline, light * (light > 0.15)))
        far, row = far + ROW * half, row + 1
    return scales


def _belly(knife: Knife, ribbon: Ribbon) -> Dipped:
    """Draw pale plates, each with a white outer end."""
    steps, across = np.linspace(0, ribbon.length, 500), np.linspace(_BELLY - 0.1, 1.1, 9)
    plates = polygon(np.r_[ribbon.at(steps, _BELLY), ribbon.at(steps[::-1], 1.01)])
    bow, widths = 4 * np.sin(np.linspace(0, 2.4, 9)), knife.cut * np.linspace(2.2, 0.9, 9)
    joints = union(
        stroke(ribbon.at(far + bow, across), widths)
        for far in np.arange(0, ribbon.length - 12, 6.5 + 2.2 * knife.cut)
    )
    return Dipped(plates - ribbon.silhouette.buffer(-3.6), plates - joints, plates)


def _trunk(knife: Knife, ribbon: Ribbon, legs: Sequence[Leg]) -> Dipped:
    """Draw the trunk and its near limbs, down which its scales run on."""
    trunk, belly = ribbon.silhouette, _belly(knife, ribbon)
    limbs = union(each.flesh for each in legs)
    rims = union(rim(each, trunk) for each in legs)
    back = trunk - belly.silhouette.buffer(knife.cut)
    field = union(back, map(skin_of, legs)) - rims.buffer(knife.cut)
    scales = [(each, field & back) for each in _trunk_scales(ribbon)]
    for leg in legs:
        # A limb's scales come out from under those of the trunk that lie before its shoulder.
        fork = complex(leg.muscle.at(0.16 * leg.muscle.length, 0))
        first = int(np.argmin([abs(each.root - fork) for each, _ in scales]))
        scales[first:first] = [(each, field) for each in limb_scales(leg)]
    skin = coat(knife, scales)
    belly = belly.mapped(lambda each: without_crumbs(each - limbs.buffer(knife.cut), 14))
    return Dipped(
        union(skin.wax, belly.wax, rims),
        skin.wash | belly.wash,
        union(trunk, limbs, rims, skin.silhouette & field),
    )


def _far_limb(knife: Knife, leg: Leg, trunk: Wax) -> Dipped:
    """Draw a limb in the trunk's shadow, where its scales catch no light."""
    edges = rim(leg, trunk)
    field = skin_of(leg) - edges.buffer(knife.cut)
    skin = coat(knife, ((each._replace(light=0), field) for each in limb_scales(leg)))
    return Dipped(edges, skin.wash, union(leg.flesh, edges, skin.silhouette & field))


def _spines(knife: Knife, ribbon: Ribbon) -> Dipped:
    """Draw a ridge of hooked spines down the back, white and pale in turn."""
    edge = section(ribbon.right, 0.06, 0.99)
    roots = footholds(edge, -10, 21)
    sizes = np.linspace(1.1, 0.66, len(roots)) * np.resize([1, 0.7], len(roots))
    # Inside a tight bend they are shorter, or their tips would tangle.
    hollow = -np.gradient(np.unwrap(np.angle(np.gradient(roots)))) / np.abs(np.gradient(roots))
    sizes /= 1 + 18 * hollow.clip(0)
    spines = [
        spike(arc(root + 3 * out, root - 36 * size * out * (1 + 0.7j), -0.17), 10 + 12 * size)
        for root, out, size in zip(roots, normals(roots), sizes, strict=True)
    ]
    ridge = union(spines[::2], stroke(edge, np.full(len(edge), 2 * knife.cut + 7)))
    return overlaid(-0.5, pale(union(spines[1::2])), white(ridge))


def _body(knife: Knife, course: Curve, near: Sequence[Leg], far: Sequence[Leg]) -> Dipped:
    ribbon = along(course, 50, _SERPENT, bow=0)
    locks = [lock(knife, spline(*knots), half) for half, knots in _TAIL]
    brush = overlaid(knife.cut, (each.dimmed for each in locks[:-1]), locks[-1])
    return overlaid(
        knife.cut,
        (paw(knife, leg) for leg in (*far, *near)),
        (tongue for leg in near for tongue in elbow_fire(knife, leg)),
        (_far_limb(knife, leg, ribbon.silhouette) for leg in far),
        _spines(knife, ribbon),
        brush.placed(course[-1], heading_at(course, 1) + 4),
        _trunk(knife, ribbon, near),
    )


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
    body = overlaid(knife.cut, prize, _body(knife, spline(*_COIL), _NEAR, _FAR))
    return overlaid(1.6 * knife.cut, body, head(knife).placed(*_HEAD))


def coiled() -> Figure:
    """Draw the coiled dragon in one dip: scale by scale if it is great, or else as a mass."""
    with at_full_size() as scale:
        if scale > 1:
            return coiled_in_two_dips().flat.scaled(1 / GREAT)
        knife = Knife(6.4, False)
        body = bold_body(knife, section(spline(*_COIL), 0.04, 1), _NEAR, _FAR)
        # Layouts measure this form and may show the great one, so both must reach as far.
        fires = (each for leg in _NEAR for each in elbow_fire(knife, leg))
        blaze = filleted(union(each.silhouette for each in fires).buffer(2), 3)
        prize = _burning_pearl(knife).placed(*_PEARL, scale=1.14).silhouette.buffer(2)
        body = overlaid(knife.cut, white(blaze | prize), body)
        return with_head(knife, body, bold_head(knife).placed(*_HEAD, scale=1.06)).scaled(1 / GREAT)

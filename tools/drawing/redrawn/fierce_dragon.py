"""The fierce dragon, prowling and coiled.

It is drawn at the size of a great figure. The usual form has the same outline, with fewer cuts.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from patterns.geometry.curves import Curve, degrees, normals, polar, relaxed
from tools.drawing.redrawn.dragon_head import head
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, heading_at, section, spiral, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import Figure
from tools.drawing.toolkit.fire import flicker, lock, spike
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife, knife_for
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    filleted,
    polygon,
    stroke,
    thorn,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import Ribbon, along
from tools.drawing.toolkit.trim import footholds
from tools.drawing.toolkit.waxing import pieces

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
_TOES = (
    ((-4 + 2j, 6 + 30j, 26 + 49j), (52 + 62j, 78 + 55j)),
    ((-8 - 2j, -4 - 24j, 8 - 42j), (30 - 58j, 56 - 52j)),
    ((0 - 3j, 28 - 1j, 51 - 10j), (73 - 20j, 82 - 43j)),
    ((0 + 2j, 30 + 23j, 60 + 24j), (88 + 18j, 104 - 6j)),
)
"""The knots of each toe from the wrist, and then of its talon. The second is the thumb."""
_SPLAYS = 14, -16, -5, 5
"""How far each toe turns as the foot spreads."""
_ELBOW_FIRE = (-0.04, 8, 66), (0.52, 42, 76), (0.36, 33, 96), (0.16, 22, 104)
"""How far down the forearm each tongue springs, its angle and its length."""


class _Leg(NamedTuple):
    joints: tuple[complex, complex, complex]
    """The shoulder or hip, the elbow and the wrist."""
    flex: float = 0
    """The angle of the foot to the forearm."""
    spread: float = 0
    """From -1 for a clenched foot to 1 for a splayed one."""
    fire: complex = 1
    """Lengthens and turns the fire that streams from the elbow. At 0 there is none."""


def _scales(knife: Knife, ribbon: Ribbon, lane: float, size: float) -> tuple[Wax, Wax]:
    """Draw rows of pointed scales about a lane. Returns their bright edges, and the whole."""
    turns, widest = np.linspace(-1, 1, 15), float(ribbon.half_width(0.3 * ribbon.length))
    edges, scales, covered, far, row = [], [], union(), 0.0, 0
    while far < ribbon.length:
        girth = float(ribbon.half_width(far))
        half = size * (1 if knife.is_fine else 1.25) * (girth / widest) ** 0.4
        lengths = far + half * np.r_[1.8 * (1 - np.abs(turns) ** 1.9), -1, -1]
        middles = half * np.arange(row % 2 - 4, 5, 2)
        for middle in middles[np.abs(middles) < (1 + abs(lane)) * girth + half].tolist():
            across = (middle + half * np.r_[turns, 1, -1]) / girth + lane
            tile = polygon(ribbon.at(lengths, across))
            scale = (tile - covered).buffer(-knife.cut / 2)
            # They catch more light towards the belly, which makes the body round.
            lit = np.interp(middle / girth + lane, [-1, 0.2], [0.3, 0.95])
            edges.append(scale - polygon(ribbon.at(lengths - lit * half - knife.cut, across)))
            keel = ribbon.at(far + half * np.array([-0.5, 0.95]), middle / girth + lane)
            is_keeled = knife.is_fine and abs(keel[1] - keel[0]) > knife.cut
            scales.append(scale - thorn(arc(*keel), 0.6 * half) if is_keeled else scale)
            covered |= tile
        far, row = far + 1.2 * half, row + 1
    whole = union(scales)
    return union(edges) & whole, whole


def _trunk(knife: Knife, ribbon: Ribbon) -> Dipped:
    """Draw a trunk, with scales on its back and plates on its belly."""
    steps, across = np.linspace(0, ribbon.length, 500), np.linspace(_BELLY - 0.1, 1.1, 9)
    whole = ribbon.silhouette
    plates = polygon(np.r_[ribbon.at(steps, _BELLY), ribbon.at(steps[::-1], 1)])
    bow, widths = 4 * np.sin(np.linspace(0, 2.4, 9)), knife.cut * np.linspace(1.7, 0.9, 9)
    joints = (
        stroke(ribbon.at(far + bow, across), widths)
        for far in np.arange(0, ribbon.length - 12, 6.5 + 2.2 * knife.cut)
    )
    back = whole - plates.buffer(knife.cut)
    edges, scales = (
        without_crumbs(each & back, 3 * knife.cut)
        for each in _scales(knife, ribbon, (_BELLY - 1) / 2, 12.5)
    )
    return Dipped((plates - union(joints)) | edges, scales, whole)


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


def _body(knife: Knife, course: Curve, half_width: float) -> Dipped:
    ribbon = along(course, half_width, _SERPENT, bow=0)
    locks = [lock(knife, spline(*knots), half) for half, knots in _TAIL]
    brush = overlaid(knife.cut, (each.dimmed for each in locks[:2]), locks[2:])
    return overlaid(
        knife.cut,
        _spines(knife, ribbon),
        brush.placed(course[-1], heading_at(course, 1) + 4),
        _trunk(knife, ribbon),
    )


def _foot(knife: Knife, spread: float) -> Dipped:
    """Draw three knuckled toes and a thumb that opposes them, reaching along x from the wrist."""
    toes, talons, creases = [], [], []
    for (knots, hook), splay in zip(_TOES, _SPLAYS, strict=True):
        root, knuckle, end, *claw = polar(1, spread * splay) * np.array([*knots, *hook])
        bones = relaxed(np.r_[arc(root, knuckle), arc(knuckle, end)[1:]], 5)
        toe = along(bones, 10.5, (1, 0.8, 0.74, 1.04, 0.7, 0.8, 0.94), bow=0.45)
        toes.append(toe.silhouette | disc(end, 9.6))
        talons.append(thorn(spline(end, *claw), 16))
        creases += [
            knife.slash(*toe.at(far, [1.3, 0.4, -0.5]), swell=1.1)
            for far in np.arange(toe.length - 3, 0.5 * toe.length, -3.4 * knife.cut)
        ]
        creases.append(crescent(section(bones, 0.16, 0.46), 1.3 * knife.cut, tip=1))
    paw = filleted(union(toes, disc(-3, 15)), 3)
    return overlaid(knife.cut, white(union(talons)), white(paw, creases))


def _limb(knife: Knife, root: complex, elbow: complex, wrist: complex, side: int) -> Dipped:
    """Draw a scaled limb. Its rim dies away over the root, where its scales meet the body's."""
    down, heading = (step / abs(step) for step in (elbow - root, wrist - elbow))
    upper = along(arc(root, elbow, -0.05 * side), 41, (0.9, 1, 0.86, 0.62, 0.5), bow=0)
    lower = along(arc(elbow, wrist, -0.03 * side), 26, (0.8, 1, 0.84, 0.6, 0.54))
    joints = disc(root, 37), disc(elbow, 21.5)
    outline = filleted(union(joints, upper.silhouette, lower.silhouette), 12)
    bones = relaxed(np.r_[arc(root - 46 * down, elbow), arc(elbow, wrist)[1:]], 26)
    edges, scales = _scales(knife, along(bones, 52, (1, 1, 0.9, 0.7, 0.6, 0.4), bow=0), 0, 11)
    # The scales end in a point, so that the rim runs on into the foot.
    cuff = polygon(
        wrist + heading * np.array([-36 + 24j, 4 + 24j, 4 - 24j, -36 - 24j, -22 - 9j, -6, -22 + 9j])
    )
    inside = (outline.buffer(-4.8) - cuff) | disc(root - 7 * down, 35) | disc(root - 22 * down, 29)
    rim = without_crumbs(outline - inside, 30)
    field = outline - rim.buffer(knife.cut)
    edges, scales = (without_crumbs(each & field, 3 * knife.cut) for each in (edges, scales))
    return Dipped(rim | edges, scales, outline)


def _leg(knife: Knife, leg: _Leg) -> Dipped:
    """Draw a limb with fire at its elbow, and a foot on its end."""
    root, elbow, wrist = leg.joints
    heading = (wrist - elbow) / abs(wrist - elbow)
    side = LEFT if (heading / (elbow - root)).imag > 0 else RIGHT
    fire = []
    for share, turn, reach in _ELBOW_FIRE if leg.fire else ():
        at = elbow + share * (wrist - elbow)
        tip = at - leg.fire * heading * polar(reach, turn * side)
        fire.append(lock(knife, flicker(at, tip, 0.12 * side), 10 * abs(leg.fire) ** 0.4).dimmed)
    limb = overlaid(knife.cut, fire, _limb(knife, root, elbow, wrist, side))
    angle = degrees(heading) + leg.flex + 180 * (side == RIGHT)
    return overlaid(-0.5, limb, _foot(knife, leg.spread).placed(wrist, angle, side == RIGHT, 0.94))


def _grown_on(knife: Knife, body: Dipped, leg: Dipped) -> Dipped:
    """Lay a near leg on a body, with a shadow beside its rim, but none across its root."""
    rim = max(pieces(leg.wax), key=lambda piece: piece.area)
    hidden = leg.silhouette.buffer(0.5 * knife.cut) | rim.buffer(2 * knife.cut)
    return Dipped(
        without_crumbs(body.wax - hidden, 8) | leg.wax,
        without_crumbs(body.wash - hidden, 8) | leg.wash,
        body.silhouette | leg.silhouette,
    )


def _dragon(knife: Knife, body: Dipped, near: Sequence[_Leg], far: Sequence[_Leg] = ()) -> Dipped:
    dragon = overlaid(2 * knife.cut, (_leg(knife, leg) for leg in far), body)
    for leg in near:
        dragon = _grown_on(knife, dragon, _leg(knife, leg))
    return dragon


def _pearl(knife: Knife) -> Dipped:
    """Draw the pearl that a dragon chases, about the origin, with its fire rising."""
    whorl = crescent(spiral(0, 16, 200, 4 * knife.cut), 1.4 * knife.cut, tip=knife.cut)
    tongues = (
        lock(knife, spline(*knots), half).dimmed
        for half, knots in (
            (9, (-10 - 10j, -28 + 12j, -24 + 38j, -32 + 62j)),
            (9, (10 - 10j, 28 + 10j, 22 + 36j, 28 + 58j)),
            (13, (4j, -5 + 34j, 4 + 62j, -3 + 86j, 4 + 108j)),
        )
    )
    return overlaid(knife.cut, tongues, white(disc(0, 22), whorl))


def _coiled(knife: Knife) -> Dipped:
    """Draw the coiled dragon in a disc of radius 400 about the origin."""
    course = spline(
        30 + 176j, -58 + 192j, -126 + 146j, -112 + 68j, -28 + 22j, 62 - 24j, 106 - 112j, 70 - 200j,
        -20 - 216j, -90 - 160j, -146 - 100j, -220 - 74j, -298 - 44j, -338 + 22j, -318 + 92j,
        -276 + 138j, -260 + 186j, -236 + 228j,
    )  # fmt: skip
    near = (
        _Leg((92 - 100j, 170 - 212j, 264 - 176j), -14, 0.2, polar(1.35, 20)),
        _Leg((-108 - 146j, -112 - 284j, -10 - 330j), 10, -0.6, polar(1.45, 2)),
    )
    far = (
        _Leg((70 - 28j, 200 - 68j, 288 - 16j), 14, 1, polar(0.9, 12)),
        _Leg((-190 - 84j, -196 - 214j, -274 - 176j), 2, -0.5, 0),
    )
    dragon = _dragon(knife, _body(knife, course, 50), near, far)
    return overlaid(
        knife.cut,
        dragon,
        _pearl(knife).placed(342 + 114j, 18, scale=0.95),
        head(knife).placed(30 + 180j, -8),
    )


def coiled_in_two_dips() -> Dipped:
    """Draw the great coiled dragon with its pale parts, in the same place as `coiled`."""
    return _coiled(Knife(2.5, True))


def coiled() -> Figure:
    with at_full_size() as scale:
        knife = knife_for(scale)
        return _coiled(knife._replace(cut=1.1 * knife.cut)).flat.scaled(1 / GREAT)


def prowling() -> Figure:
    course = spline(
        206 + 44j, 134 + 44j, 96 - 10j, 64 - 86j, -12 - 110j, -68 - 52j, -82 + 48j, -136 + 116j,
        -206 + 92j, -230 + 18j, -274 - 16j, -312 + 16j, -316 + 70j,
    )  # fmt: skip
    with at_full_size() as scale:
        knife = knife_for(scale)
        # Its parts are drawn for the coiled dragon, which is this much larger.
        size = 1.4
        knife = knife._replace(cut=1.3 * knife.cut)
        legs = (
            _Leg((108 - 74j, 176 - 190j, 262 - 180j), -4),
            _Leg((-110 + 4j, -232 - 66j, -226 - 150j), 30),
        )
        dragon = _dragon(knife, _body(knife, size * course, 50), legs)
        dragon = overlaid(knife.cut, dragon, head(knife).placed(268 + 56j, -6, scale=0.94))
    return dragon.flat.scaled(1 / size / GREAT)

"""The fierce dragon, prowling and coiled.

It is drawn at the size of a great figure. The usual form has the same outline, with fewer cuts.
"""

from collections.abc import Sequence

import numpy as np

from patterns.geometry.curves import Curve, normals, polar
from tools.drawing.redrawn.dragon_head import head
from tools.drawing.redrawn.dragon_legs import CLENCHED, CLUTCHING, RAKING, STRIKING, Leg, leg
from tools.drawing.toolkit.curves import arc, heading_at, section, spiral, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.figure import Figure
from tools.drawing.toolkit.fire import lock, spike
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife, knife_for
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    polygon,
    stroke,
    thorn,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import Ribbon, along
from tools.drawing.toolkit.trim import footholds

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


def _dragon(knife: Knife, body: Dipped, near: Sequence[Leg], far: Sequence[Leg] = ()) -> Dipped:
    behind, before = ([leg(knife, each) for each in legs] for legs in (far, near))
    return overlaid(1.7 * knife.cut, behind, body, before)


def _pearl(knife: Knife) -> Dipped:
    """Draw the pearl that a dragon chases, about the origin, with its fire rising."""
    tongues = (
        lock(knife, spline(*knots), half).dimmed
        for half, knots in (
            (9, (-10 - 10j, -28 + 12j, -24 + 38j, -32 + 62j)),
            (9, (10 - 10j, 28 + 10j, 22 + 36j, 28 + 58j)),
            (13, (4j, -5 + 34j, 4 + 62j, -3 + 86j, 4 + 108j)),
        )
    )
    whorl = crescent(spiral(0, 16, 200, 3.4 * knife.cut), 1.2 * knife.cut, tip=0.8 * knife.cut)
    return overlaid(knife.cut, tongues, white(disc(0, 22), whorl))


def _coiled(knife: Knife) -> Dipped:
    """Draw the coiled dragon in a disc of radius 400 about the origin."""
    course = spline(
        30 + 176j, -58 + 192j, -126 + 146j, -112 + 68j, -28 + 22j, 62 - 24j, 106 - 112j, 70 - 200j,
        -20 - 216j, -90 - 160j, -146 - 100j, -220 - 74j, -298 - 44j, -338 + 22j, -318 + 92j,
        -276 + 138j, -260 + 186j, -236 + 228j,
    )  # fmt: skip
    near = (
        Leg((88 - 88j, 166 - 214j, 264 - 180j), STRIKING, -10, polar(1.05, 40)),
        Leg((-142 - 114j, -146 - 256j, -244 - 208j), RAKING, -34, polar(0.9, -34), 52),
    )
    far = (
        Leg((90 - 30j, 222 - 82j, 304 - 32j), CLUTCHING, 36, 0, 42),
        Leg((16 - 226j, -54 - 326j, 46 - 340j), CLENCHED, 6, 0, 50),
    )
    return overlaid(
        knife.cut,
        _pearl(knife).placed(322 + 23j, 2, scale=1.14),
        _dragon(knife, _body(knife, course, 50), near, far),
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
            Leg((108 - 74j, 176 - 190j, 254 - 176j), STRIKING, -4, 0),
            Leg((-110 + 4j, -232 - 66j, -226 - 150j), CLENCHED, 30, 0),
        )
        dragon = _dragon(knife, _body(knife, size * course, 50), legs)
        dragon = overlaid(knife.cut, dragon, head(knife).placed(268 + 56j, -6, scale=0.94))
    return dragon.flat.scaled(1 / size / GREAT)

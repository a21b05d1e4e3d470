"""The fierce dragon, prowling and coiled.

It is drawn at the size of a great figure. The usual form has the same outline, with fewer cuts.
"""

import numpy as np

from patterns.geometry.curves import Curve, normals, polar, relaxed
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, curl, heading_at, section, spiral, spline
from tools.drawing.toolkit.figure import Figure, joined
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife, knife_for
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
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

Span = tuple[float, float]
"""A stretch of a ribbon, as shares of its length."""

_SERPENT = (0.8, 1, 1, 0.94, 0.82, 0.68, 0.52, 0.2)
_LIMB = (0.8, 1, 0.95, 0.72, 0.7, 0.56, 0.42)
_FLAME = (0.3, 1, 0.86, 0.5, 0.2, 0)
_TAIL = (34, 0.6, 0.1), (-58, 0.6, 0.1), (11, 0.86, 0.1), (-35, 0.86, 0.1), (-12, 1.1, 0.1)
"""The angle, length and sway of each lock."""
_ACROSS = np.array([-10j, 2, 10j])
"""A bowed cut across a toe that runs along x."""
_FIRES = (
    (70 - 180j, 14 - 60j, RIGHT), (-322 + 2j, -372 + 130j, RIGHT), (-66 - 330j, -190 - 348j, LEFT),
    (322 - 50j, 384 + 50j, LEFT),
)  # fmt: skip
"""The root, the tip and the side of each streamer of fire among the coils."""
_BELLY = 0.4
"""Where the belly's plates end, from -1 at the back to 1."""


def _flame(knife: Knife, root: complex, tip: complex, half: float, sway: float = 0.12) -> Figure:
    """Draw a lock of hair or a tongue of fire, with a cut that follows its flow."""
    course = root + (tip - root) * spline(0, 0.32 + sway * 1j, 0.68 - 0.35j * sway, 1 + 0.4j * sway)
    lock = along(course, half, _FLAME)
    lanes = (-0.36, 0.36) if knife.is_fine and half > 10 else (0,) * (half > 2.2 * knife.cut)
    steps = np.linspace(0.1, 0.62, 40) * lock.length
    cuts = (crescent(lock.at(steps, lane), 1.25 * knife.cut, tip=1) for lane in lanes)
    return Figure(lock.silhouette - union(cuts), lock.silhouette)


def _antler(knife: Knife, *points: complex) -> Figure:
    beam = along(spline(*points), 9, (1, 0.9, 0.8, 0.6, 0))
    fork, on = (complex(beam.at(share * beam.length, 0)) for share in (0.42, 0.7))
    horn = filleted(beam.silhouette | thorn(arc(fork, on + 0.75j * (fork - on), -0.2), 10), 2)
    ridges = np.arange(0.1 * beam.length, 0.42 * beam.length, 3.2 * knife.cut)
    cuts = (knife.slash(*beam.at(far, [-1.2, -0.4, 0.3]), swell=1.1) for far in ridges)
    return Figure(horn - union(cuts), horn)


def _teeth() -> Wax:
    bites = (
        (132 + 24j, 127 - 19j, 15), (113 + 18j, 110 - 4j, 10), (98 + 16j, 95 - 5j, 10),
        (82 + 14j, 79 - 8j, 10), (64 + 9j, 59 - 19j, 12), (108 - 62j, 114 - 34j, 13),
        (91 - 60j, 95 - 40j, 10), (75 - 57j, 79 - 37j, 10), (59 - 51j, 64 - 33j, 9),
    )  # fmt: skip
    return union(thorn(arc(root, tip, 0.1), width) for root, tip, width in bites)


def _face(knife: Knife) -> Figure:
    skull = contour(
        (-20 - 22j, -26 + 14j, -10 + 46j, 24 + 56j),
        (66 + 38j, 92 + 41j, 110 + 54j, 128 + 63j, 144 + 54j),
        (151 + 20j, 132 + 22j, 108 + 14j, 84 + 13j, 58 + 6j, 36 - 4j, 24 - 20j, 38 - 40j, 70 - 54j,
         102 - 60j),
        (126 - 56j, 114 - 74j, 84 - 79j, 46 - 70j, 8 - 52j),
    )  # fmt: skip
    eye = contour((8 + 44j,), (62 + 24j, 42 + 16j, 20 + 23j))
    pupil = disc(36 + 31j, 11.5) - knife.slash(36 + 42j, 37 + 32j, 36 + 21j, swell=1.7)
    lip = spline(140 + 31j, 108 + 23j, 82 + 21j, 52 + 12j, 26 + 1j, 14 - 22j, 32 - 48j, 68 - 63j,
                 108 - 68j)  # fmt: skip
    cheek = curl(spline(22 - 54j, -2 - 36j, -15 - 10j, -14 + 8j), 13, RIGHT, 1.3)
    nostril = curl(spline(106 + 36j, 116 + 48j, 128 + 53j), 8, RIGHT, 0.8)
    cuts = union(
        eye - pupil,
        knife.slash(14 - 42j, 2 - 26j, 1 - 8j, swell=1.2),
        knife.slash(48 + 15j, 28 + 12j, 10 + 20j, -2 + 36j, swell=1.2),
        crescent(lip, 1.2 * knife.cut, tip=0.8 * knife.cut),
        crescent(cheek, 1.5 * knife.cut, tip=0.8 * knife.cut),
        stroke(nostril, np.linspace(0.6 * knife.cut, 7.5, len(nostril))),
        (
            knife.slash(x + 44j, x + 5 + 35j, x + 3 + 27j, swell=1.2)
            for x in np.arange(70, 96, 3.3 * knife.cut)
        ),
    )
    return Figure(skull - cuts, skull)


def _head(knife: Knife) -> Figure:
    """Draw a snarling head facing right from the origin, its jaws reaching to 150."""
    mane = [
        _flame(knife, polar(14, angle), polar(reach, angle - 12), 14, -0.13)
        for angle, reach in ((268, 96), (246, 112), (162, 104), (224, 108), (176, 128), (200, 122))
    ]
    beard = [
        _flame(knife, root, tip, 8, 0.14)
        for root, tip in ((104 - 68j, 78 - 108j), (82 - 70j, 48 - 108j), (56 - 64j, 18 - 100j))
    ]
    antlers = [
        _antler(knife, 26 + 46j, 2 + 82j, -32 + 100j, -62 + 130j),
        _antler(knife, 4 + 40j, -34 + 72j, -80 + 78j, -124 + 100j),
    ]
    tongue = crescent(spline(24 - 22j, 60 - 25j, 98 - 17j, 136 - 33j, 172 - 22j), 9, tip=1.6)
    whisker = crescent(spline(138 + 52j, 150 + 76j, 126 + 94j, 92 + 88j, 62 + 104j), 6.5, 0.25, 2.6)
    brow = joined(
        (
            thorn(arc(root, tip, -0.2), 11)
            for root, tip in ((50 + 40j, 46 + 68j), (34 + 47j, 24 + 76j))
        ),
        crescent(spline(70 + 27j, 42 + 41j, 14 + 52j, -4 + 74j), 14, tip=1.6),
    )
    behind = knife.layered(mane, beard, antlers, tongue, _teeth())
    return knife.layered(behind, joined(_face(knife), whisker), brow)


def _scales(knife: Knife, ribbon: Ribbon, lane: float, size: float, span: Span = (0, 1)) -> Wax:
    """Draw rows of pointed scales about a lane, which shrink more slowly than the ribbon."""
    turns, widest = np.linspace(-1, 1, 15), float(ribbon.half_width(0.3 * ribbon.length))
    scales, covered, far, row = [], union(), 0.0, 0
    while far < span[1] * ribbon.length + widest:
        girth = float(ribbon.half_width(far))
        half = size * widest * (girth / widest) ** 0.35
        lengths = far + half * np.r_[1.9 * (1 - np.abs(turns) ** 2), -1, -1]
        middles = half * np.arange(row % 2 - 4, 5, 2)
        if not span[0] * ribbon.length - 2 * widest < far < ribbon.length:
            middles = middles[:0]
        for middle in middles[np.abs(middles) < (1 + lane) * girth + half].tolist():
            across = (middle + half * np.r_[turns, 1, -1]) / girth + lane
            tile = polygon(ribbon.at(lengths, across))
            keel = ribbon.at(far + half * np.array([-0.4, 1]), middle / girth + lane)
            scale = (tile - covered).buffer(-knife.cut / 2)
            is_keeled = knife.is_fine and abs(keel[1] - keel[0]) > knife.cut
            scales.append(scale - thorn(arc(*keel), 0.42 * half) if is_keeled else scale)
            covered |= tile
        far, row = far + 1.2 * half, row + 1
    return union(scales)


def _lane(ribbon: Ribbon, span: Span, right: float = -1) -> Wax:
    steps = np.linspace(*span, 400) * ribbon.length
    return polygon(np.r_[ribbon.at(steps, right), ribbon.at(steps[::-1], 1)])


def _trunk(knife: Knife, ribbon: Ribbon, span: Span) -> Figure:
    """Draw a stretch of a body, with scales on its back and plates on its belly."""
    whole, belly = _lane(ribbon, span), _lane(ribbon, span, _BELLY)
    joints = (
        stroke(ribbon.at(far, np.array([_BELLY - 0.1, 1.1])), np.full(2, 1.1 * knife.cut))
        for far in np.arange(0, 0.96 * ribbon.length, 4 + 2.4 * knife.cut)
        if span[0] <= far / ribbon.length <= span[1]
    )
    back = whole - belly.buffer(knife.cut)
    scales = _scales(knife, ribbon, (_BELLY - 1) / 2, 0.33, span) & back
    return Figure(union(belly - union(joints), without_crumbs(scales, 5 * knife.cut)), whole)


def _spines(knife: Knife, ribbon: Ribbon) -> Wax:
    """Draw a ridge of hooked spines down the back, long and short in turn."""
    edge = section(ribbon.right, 0.085, 0.99)
    roots = footholds(edge, -10, 22)
    sizes = np.linspace(1, 0.66, len(roots)) * np.resize([1, 0.74], len(roots))
    # Inside a tight bend they are shorter, or their tips would tangle.
    hollow = -np.gradient(np.unwrap(np.angle(np.gradient(roots)))) / np.abs(np.gradient(roots))
    sizes /= 1 + 22 * hollow.clip(0)
    spines = (
        thorn(arc(root + 3 * out, root - 33 * size * out * (1 + 0.6j), -0.2), 9 + 11 * size)
        for root, out, size in zip(roots, normals(roots), sizes, strict=True)
    )
    return union(spines, stroke(edge, np.full(len(edge), 2 * knife.cut + 7)))


def _foot(knife: Knife, wrist: complex, heading: complex, side: int, spread: float) -> Figure:
    """Draw three jointed toes and a thumb that opposes them, each with a long, hooked talon."""
    toes, talons, joints = [], [], []
    for turn, reach, curve in ((58, 36, -1), (14, 42, -1), (-30, 36, -1), (-108, 27, 1)):
        way, bend = heading * polar(1, spread * turn * side), curve * side
        toe = arc(wrist, wrist + reach * way, -0.12 * bend)
        toes.append(stroke(toe, np.interp(np.linspace(0, 1, len(toe)), [0, 0.5, 1], [19, 13, 15])))
        ahead = polar(1, heading_at(toe, 1))
        talons.append(thorn(arc(toe[-1], toe[-1] + ahead * polar(38, 34 * bend), -0.2 * bend), 12))
        joints.append(knife.slash(*(toe[-1] + ahead * (_ACROSS - 6)), swell=0.9))
        joints.append(knife.slash(*(wrist + way * np.array([4, 10, 16])), swell=1.1))
    paw = filleted(union(toes), 2.5)
    return knife.layered(union(talons), Figure(paw - union(joints), paw))


def _leg(
    knife: Knife,
    hip: complex,
    knee: complex,
    wrist: complex,
    side: int = LEFT,
    flex: float = 0,
    spread: float = 1,
) -> Figure:
    """Draw a scaled limb in one sweep, with fire at its elbow and a foot turned by `flex`."""
    down, heading = (step / abs(step) for step in (knee - hip, wrist - knee))
    bones = np.r_[arc(hip - 16 * down, knee, -0.07 * side), arc(knee, wrist, 0.08 * side)[1:]]
    limb = along(relaxed(bones, 20), 34, _LIMB)
    foot = _foot(knife, wrist, heading * polar(1, flex), side, spread)
    # It has no rim at the hip, so that its scales run into the body's.
    hip_end = limb.silhouette.buffer(0.1) & disc(hip - 22 * down, 41)
    field = (limb.silhouette.buffer(-1.2 - knife.cut) | hip_end) - disc(wrist, 16)
    scaled = field.buffer(-knife.cut) | (hip_end & disc(hip - 22 * down, 38))
    hide = without_crumbs(_scales(knife, limb, 0, 0.32) & scaled, 5 * knife.cut)
    elbow = complex(limb.spine[np.abs(limb.spine - knee).argmin()])
    tufts = [
        _flame(knife, elbow, elbow - heading * polar(reach, turn * side), 10, 0.14 * side)
        for turn, reach in ((84, 50), (18, 58), (50, 76))
    ]
    wax = (foot.wax | limb.silhouette) - without_crumbs(field, 30) | hide
    return knife.layered(tufts, Figure(wax, foot.silhouette | limb.silhouette))


def _body(knife: Knife, course: Curve, half_width: float, tail: float, loop: float = 0.5) -> Figure:
    """Draw a body. What comes after the share `loop` of it passes over what came before."""
    ribbon = along(course, half_width, _SERPENT, bow=0)
    locks = [_flame(knife, -18, polar(tail * reach, turn), 13, sway) for turn, reach, sway in _TAIL]
    brush = knife.layered(locks).placed(course[-1], heading_at(course, 1))
    fore, hind = _trunk(knife, ribbon, (0, loop + 0.001)), _trunk(knife, ribbon, (loop, 1))
    crossing = _lane(ribbon, (loop + 0.02, 1)).buffer(1.6 * knife.cut)
    trunk = joined(Figure(fore.wax - crossing, fore.silhouette), hind)
    return knife.layered(_spines(knife, ribbon), brush, trunk)


def _fire(knife: Knife, root: complex, tip: complex, side: int) -> Figure:
    """Draw a streamer of fire, with tongues that flicker from each of its bends."""

    def laid(*knots: complex) -> Curve:
        course = spline(*knots)
        return root + (tip - root) * (course.real + 1j * side * course.imag)

    width = 0.1 * abs(tip - root)
    main = laid(0, 0.16 + 0.06j, 0.38 - 0.03j, 0.6 + 0.05j, 0.82 - 0.02j, 1 + 0.03j)
    tongues = (
        laid(0.1 + 0.05j, 0.24 + 0.13j, 0.38 + 0.13j, 0.52 + 0.21j),
        laid(0.3, 0.46 - 0.11j, 0.6 - 0.1j, 0.76 - 0.17j),
        laid(0.54 + 0.03j, 0.68 + 0.12j, 0.78 + 0.12j, 0.86 + 0.17j),
        laid(0.04 + 0.02j, 0.16 - 0.06j, 0.24 - 0.13j, 0.34 - 0.16j),
    )
    licks = (crescent(each, 0.62 * width, 0.35, 1.2) for each in tongues)
    whole = filleted(union(crescent(main, 1.15 * width, 0.36, 1.2), licks), 1.2)
    return Figure(whole - crescent(section(main, 0.14, 0.66), 1.5 * knife.cut, tip=1), whole)


def _pearl(knife: Knife) -> Figure:
    """Draw the pearl that a dragon chases, about the origin, with its fire rising."""
    whorl = crescent(spiral(0, 18, 200, 4 * knife.cut), 1.4 * knife.cut, tip=knife.cut)
    tongues = (
        _fire(knife, -10j, 112j, LEFT),
        thorn(spline(-16, -29 + 24j, -22 + 44j, -30 + 64j), 15),
        thorn(spline(16, 30 + 22j, 26 + 42j, 36 + 60j), 15),
    )
    return knife.layered(joined(tongues), Figure(disc(0, 25) - whorl, disc(0, 25)))


def coiled() -> Figure:
    course = spline(
        56 + 200j, -18 + 202j, -68 + 148j, -52 + 76j, 16 + 26j, 96 - 20j, 166 - 86j, 172 - 180j,
        104 - 246j, 12 - 244j, -46 - 176j, -88 - 104j, -158 - 44j, -242 - 28j, -302 - 78j,
        -286 - 152j, -216 - 166j, -176 - 106j, -190 - 20j, -216 + 62j, -252 + 132j, -252 + 200j,
        -208 + 250j,
    )  # fmt: skip
    with at_full_size() as scale:
        knife = knife_for(scale)
        knife = knife._replace(cut=1.1 * knife.cut)
        dragon = knife.layered(
            [_fire(knife, *each) for each in _FIRES],
            _leg(knife, 168 - 140j, 272 - 124j, 262 - 204j, RIGHT, -16, 0.8),
            _leg(knife, -40 - 180j, -96 - 252j, -170 - 256j, RIGHT, 26, 1.1),
            _body(knife, course, 39, 112, loop=0.7),
            _leg(knife, 88 - 250j, 22 - 334j, 112 - 338j, LEFT, 16, 0.75),
            _leg(knife, 84 - 18j, 200 - 22j, 250 + 52j, LEFT, -16, 1.15),
            _pearl(knife).placed(322 + 138j, 6),
            _head(knife).scaled(1.18).placed(60 + 204j, -10),
        )
    return dragon.scaled(1 / GREAT)


def prowling() -> Figure:
    course = spline(
        206 + 44j, 134 + 44j, 96 - 10j, 64 - 86j, -12 - 110j, -68 - 52j, -82 + 48j, -136 + 116j,
        -206 + 92j, -230 + 18j, -274 - 16j, -312 + 16j, -316 + 70j,
    )  # fmt: skip
    with at_full_size() as scale:
        knife = knife_for(scale)
        dragon = knife.layered(
            _body(knife, course, 37, 96),
            _leg(knife, 80 - 52j, 136 - 128j, 192 - 112j),
            _leg(knife, -78 + 4j, -168 - 52j, -160 - 112j, RIGHT),
            _head(knife).placed(196 + 46j, -4),
        )
    return dragon.scaled(1 / GREAT)

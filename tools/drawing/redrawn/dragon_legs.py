"""The fierce dragon's legs: an upper limb, a shank and a taloned foot."""

from typing import NamedTuple

import numpy as np

from patterns.geometry.curves import degrees, polar
from tools.drawing.redrawn.dragon_fire import tuft
from tools.drawing.redrawn.dragon_scales import ROW, SHIELD, Scale, coat
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, heading_at, section, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale
from tools.drawing.toolkit.figure import placed, scaled
from tools.drawing.toolkit.fire import spike
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    filleted,
    thorn,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import Ribbon, along

Foot = tuple[tuple[complex, complex, complex, complex], ...]
"""From back to front, each toe's knuckle and end, and its talon's bend and tip."""

STRIKING: Foot = (
    (4 + 34j, 18 + 56j, 42 + 74j, 70 + 74j),
    (0 - 28j, 4 - 48j, 16 - 70j, 42 - 80j),
    (34 - 12j, 56 - 22j, 78 - 36j, 86 - 62j),
    (36 + 20j, 62 + 24j, 90 + 20j, 108 - 2j),
)
RAKING: Foot = (
    (-2 - 24j, -8 - 42j, -6 - 66j, 12 - 84j),
    (16 + 30j, 40 + 48j, 68 + 54j, 94 + 40j),
    (40 + 6j, 64 + 2j, 90 - 8j, 102 - 34j),
    (24 - 22j, 40 - 38j, 54 - 60j, 50 - 86j),
)
CLUTCHING: Foot = (
    (-4 + 28j, -2 + 50j, 14 + 72j, 40 + 80j),
    (20 + 24j, 44 + 38j, 72 + 42j, 96 + 24j),
    (14 - 28j, 38 - 44j, 66 - 50j, 94 - 34j),
)
_RIM, _HALF_SCALE = 3.4, 9.5


class Leg(NamedTuple):
    joints: tuple[complex, complex, complex, complex]
    """Where it branches from the trunk's course, the shoulder or hip, the elbow and the wrist."""
    foot: Foot
    flex: float = 0
    """The angle of the foot to the forearm."""
    fire: complex = 0
    """The size and the heading of the fire that streams from the elbow. At 0 there is none."""
    brawn: float = 42
    """The half-width of the shoulder or the haunch."""
    girth: float = 26
    """The half-width of the shank."""
    span: float = 0.94
    """The scale of the foot."""

    @property
    def side(self) -> int:
        """The way that the elbow bends."""
        _, root, elbow, wrist = self.joints
        return LEFT if ((wrist - elbow) / (elbow - root)).imag > 0 else RIGHT

    @property
    def muscle(self) -> Ribbon:
        return along(spline(*self.joints[:3]), self.brawn, (0.66, 0.88, 1, 0.86, 0.46), bow=0)

    @property
    def shank(self) -> Ribbon:
        bone = arc(*self.joints[2:], -0.04 * self.side)
        return along(bone, self.girth, (0.76, 0.96, 0.84, 0.62, 0.54), bow=0)

    @property
    def flesh(self) -> Wax:
        elbow = disc(self.joints[2], 20 * self.girth / 26)
        return filleted(union(self.muscle.silhouette, elbow, self.shank.silhouette), 8)


def _toes(pose: Leg) -> list[Ribbon]:
    return [
        along(spline(0, knuckle, end), 12, (1, 0.92, 0.86, 1, 0.88, 0.78), bow=0.45)
        for knuckle, end, *_ in pose.foot
    ]


def _paw(pose: Leg) -> Wax:
    ends = (disc(end, 9.4) for _, end, *_ in pose.foot)
    return filleted(union((toe.silhouette for toe in _toes(pose)), ends, disc(0, 14)), 2)


def _skin(pose: Leg) -> Wax:
    """Return the limb with its paw, but not its talons or its spur."""
    return pose.flesh | filleted(pose.shank.silhouette | _at_wrist(pose, _paw(pose)), 2)


def _plated_paw(knife: Knife, pose: Leg) -> Dipped:
    """Draw pale toes, with plates across them."""
    joints = union(
        knife.slash(*toe.at(far, [1, 0, -1]), swell=1.1)
        for toe in _toes(pose)
        for far in np.arange(toe.length - 4, 22, -3.8 * knife.cut)
    )
    return pale(_at_wrist(pose, _paw(pose)), _at_wrist(pose, joints))


def bold_foot(pose: Leg) -> Wax:
    """Draw a foot as one mass, each toe running on into its talon."""
    toes = (thorn(spline(0, *toe), 27) for toe in pose.foot)
    return _at_wrist(pose, filleted(union(toes), 3))


def tendons(knife: Knife, pose: Leg) -> Wax:
    """Draw a cut down each toe of a bold foot."""
    bones = (section(spline(0, *toe), 0.13, 0.44) for toe in pose.foot)
    return _at_wrist(
        pose, union(crescent(each, 1.4 * knife.cut, tip=0.7 * knife.cut) for each in bones)
    )


def _at_wrist(pose: Leg, drawn: Wax) -> Wax:
    elbow, wrist = pose.joints[2:]
    is_flipped = pose.side == RIGHT
    angle = degrees(wrist - elbow) + pose.flex + 180 * is_flipped
    return placed(scaled(drawn, pose.span), wrist, angle, is_flipped)


def _scales(pose: Leg, rows_before: int) -> list[Scale]:
    """Return small scales in rows down each bone, and in some rows before the first."""
    scales = []
    for bone, before in ((pose.muscle, rows_before), (pose.shank, 0)):
        step = ROW * _HALF_SCALE
        for row, far in enumerate(np.arange(-4 - before * step, bone.length + 4, step)):
            ahead = polar(_HALF_SCALE, heading_at(bone.spine, min(1, max(0, far / bone.length))))
            # A rooted shoulder is rounder than the bone's own end.
            reach = bone.half_width(far) + _HALF_SCALE * (far < 0 < before)
            for lane in range(row % 2 - 4, 5, 2):
                if (abs(lane) - 1) * _HALF_SCALE < reach:
                    middle = complex(bone.at(max(far, -4), 0)) + 1j * lane * ahead
                    middle += min(0, far + 4) * ahead / _HALF_SCALE
                    scales.append(Scale(middle + ahead * SHIELD, 0.3 * (lane * pose.side < 1)))
    return scales


def spur(pose: Leg) -> Wax:
    _, root, elbow, wrist = pose.joints
    down, heading = (step / abs(step) for step in (elbow - root, wrist - elbow))
    point = (down - heading) / abs(down - heading)
    return spike(
        arc(elbow, elbow + point * polar(58, -20 * pose.side), -0.14 * pose.side), pose.girth + 2
    )


def limb(knife: Knife, pose: Leg, rooted: bool = False) -> Dipped:
    """Draw a scaled limb with a white edge, talons and, unless it has fire, a spur.

    If `rooted`, the edge dies away at the shoulder, whose scales run on into those of the trunk.
    """
    skin = _skin(pose)
    talons = _at_wrist(pose, union(thorn(spline(*toe[1:]), 19) for toe in pose.foot))
    outline = union(skin, talons, () if pose.fire else filleted(pose.flesh | spur(pose), 8))
    inside = skin.buffer(-_RIM)
    if rooted:
        inside = inside | disc(pose.joints[0], 0.8 * pose.brawn)
    edges = without_crumbs(outline - inside)
    field = inside.buffer(-0.8 * knife.cut)
    scales = coat(knife, ((each, field) for each in _scales(pose, 4 * rooted)))
    covered = Dipped(scales.wax, scales.wash, scales.silhouette & field)
    flesh = overlaid(0.5 * knife.cut, _plated_paw(knife, pose), covered)
    return Dipped(edges | flesh.wax, flesh.wash, outline | covered.silhouette)


def elbow_fire(knife: Knife, pose: Leg) -> Dipped:
    return tuft(knife).placed(pose.joints[2], degrees(pose.fire), scale=abs(pose.fire))

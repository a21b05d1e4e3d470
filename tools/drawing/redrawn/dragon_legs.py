"""The fierce dragon's legs: a muscle that branches from the trunk, a shank and a taloned foot."""

from typing import NamedTuple

import numpy as np
import shapely

from patterns.geometry.curves import degrees, polar, relaxed
from tools.drawing.redrawn.dragon_scales import HALF_SCALE, ROW, SHIELD, Scale
from tools.drawing.toolkit.curves import LEFT, RIGHT, SIDES, arc, heading_at, section, spline
from tools.drawing.toolkit.dipped import Dipped, pale
from tools.drawing.toolkit.figure import placed, scaled
from tools.drawing.toolkit.fire import flicker, lock, spike
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    filleted,
    thorn,
    union,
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
CLENCHED: Foot = (
    (10 - 18j, 20 - 30j, 40 - 44j, 62 - 42j),
    (22 + 32j, 52 + 46j, 82 + 46j, 104 + 28j),
    (36 + 6j, 60 + 4j, 86 - 4j, 98 - 28j),
)
_RIM = 3
_ELBOW_FIRE = (-0.04, 8, 66), (0.52, 42, 76), (0.36, 33, 96), (0.16, 22, 104)
"""How far down the forearm each tongue springs, its angle and its length."""


class Leg(NamedTuple):
    joints: tuple[complex, complex, complex, complex]
    """Where it branches from the trunk's course, the shoulder or hip, the elbow and the wrist."""
    foot: Foot
    flex: float = 0
    """The angle of the foot to the forearm."""
    fire: complex = 1
    """Lengthens and turns the fire that streams from the elbow. At 0 there is none."""
    brawn: float = 42
    """The half-width of the shoulder or the haunch."""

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
        return along(bone, 26, (0.76, 0.96, 0.84, 0.62, 0.54), bow=0)

    @property
    def flesh(self) -> Wax:
        elbow = disc(self.joints[2], 20)
        return filleted(union(self.muscle.silhouette, elbow, self.shank.silhouette), 8)


def _toes(pose: Leg) -> list[Ribbon]:
    return [
        along(spline(0, knuckle, end), 12, (1, 0.92, 0.86, 1, 0.88, 0.78), bow=0.45)
        for knuckle, end, *_ in pose.foot
    ]


def _paw(pose: Leg) -> Wax:
    ends = (disc(end, 9.4) for _, end, *_ in pose.foot)
    return filleted(union((toe.silhouette for toe in _toes(pose)), ends, disc(0, 14)), 2)


def skin_of(pose: Leg) -> Wax:
    """Return the limb with its paw, but not its talons or its spur."""
    return pose.flesh | filleted(pose.shank.silhouette | _at_wrist(pose, _paw(pose)), 2)


def paw(knife: Knife, pose: Leg) -> Dipped:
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
    return placed(scaled(drawn, 0.94), wrist, angle, is_flipped)


def limb_scales(pose: Leg) -> list[Scale]:
    """Return scales that set out as the trunk's do, and dwindle down the limb."""
    bones = relaxed(np.r_[pose.muscle.spine, pose.shank.spine[1:]], 12)
    limb, inside = along(bones, 1, (1, 1), bow=0), pose.flesh
    scales, far, row = [], 0.0, 0
    while far < limb.length + 8:
        share = min(1, far / limb.length)
        half = float(np.interp(share, [0.25, 0.7, 1], [HALF_SCALE, 10, 8.5]))
        ahead = polar(half, heading_at(bones, share))
        for lane in range(row % 2 - 4, 5, 2):
            middle = complex(limb.at(far, 0)) + 1j * lane * ahead
            if inside.intersects(disc(middle, half * min(1, 4 * share) + 1)):
                scales.append(Scale(middle + ahead * SHIELD, 0.26 * (lane * pose.side < 2)))
        far, row = far + ROW * half, row + 1
    return scales


def spur(pose: Leg) -> Wax:
    _, root, elbow, wrist = pose.joints
    down, heading = (step / abs(step) for step in (elbow - root, wrist - elbow))
    point = (down - heading) / abs(down - heading)
    return spike(arc(elbow, elbow + point * polar(58, -20 * pose.side), -0.14 * pose.side), 28)


def rim(pose: Leg, trunk: Wax) -> Wax:
    """Draw a limb's talons, its spur and its white edges, which die away in the trunk."""
    skin = skin_of(pose)
    talons = _at_wrist(pose, union(thorn(spline(*toe[1:]), 19) for toe in pose.foot))
    edges = union(skin, talons, filleted(pose.flesh | spur(pose), 8)) - skin.buffer(-_RIM)
    steps = np.linspace(0, pose.muscle.length, 80)
    fading = []
    for side in SIDES:
        edge = pose.muscle.at(steps, side * (1 - _RIM / 2 / pose.muscle.half_width(steps)))
        outside = int(np.argmin(shapely.contains_xy(trunk, edge.real, edge.imag)))
        fading.append(spike(edge[max(0, outside - 14) : outside + 3][::-1], _RIM))
    return union(edges - trunk, fading)


def elbow_fire(knife: Knife, pose: Leg) -> list[Dipped]:
    elbow, wrist = pose.joints[2:]
    heading = (wrist - elbow) / abs(wrist - elbow)
    tongues = []
    for share, turn, reach in _ELBOW_FIRE if pose.fire else ():
        at = elbow + share * (wrist - elbow)
        course = flicker(
            at, at - pose.fire * heading * polar(reach, turn * pose.side), 0.12 * pose.side
        )
        tongues.append(lock(knife, course, 10 * abs(pose.fire) ** 0.4).dimmed)
    return tongues

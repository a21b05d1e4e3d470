"""The fierce dragon's legs: a round shoulder or haunch, a plated shank and a taloned foot."""

from typing import NamedTuple

import numpy as np

from patterns.geometry.curves import Curve, degrees, polar, relaxed
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, heading_at, section, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, white
from tools.drawing.toolkit.figure import placed
from tools.drawing.toolkit.fire import flicker, lock, spike
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    filleted,
    polygon,
    rounded,
    thorn,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import along

Foot = tuple[tuple[complex, complex, complex, complex], ...]
"""From back to front, each toe's knuckle and end, and its talon's bend and tip."""

STRIKING: Foot = (
    (2 + 34j, 14 + 58j, 36 + 76j, 64 + 78j),
    (0 - 26j, 2 - 48j, 12 - 68j, 38 - 78j),
    (32 - 10j, 56 - 20j, 76 - 32j, 84 - 56j),
    (34 + 22j, 62 + 28j, 88 + 24j, 106 + 4j),
)
RAKING: Foot = (
    (-2 - 20j, -6 - 32j, -16 - 48j, -38 - 54j),
    (48 + 24j, 82 + 10j, 102 - 14j, 102 - 46j),
    (42 + 1j, 64 - 14j, 76 - 38j, 70 - 66j),
    (28 - 16j, 40 - 34j, 46 - 54j, 36 - 78j),
)
CLUTCHING: Foot = (
    (14 + 30j, 38 + 42j, 62 + 44j, 84 + 28j),
    (6 - 36j, 28 - 56j, 54 - 62j, 80 - 52j),
    (20 - 24j, 42 - 36j, 66 - 38j, 86 - 22j),
)
CLENCHED: Foot = (
    (8 - 18j, 20 - 28j, 36 - 36j, 54 - 34j),
    (40 + 32j, 78 + 24j, 98 + 0j, 90 - 30j),
    (34 + 8j, 56 + 4j, 72 - 10j, 66 - 30j),
)
_ELBOW_FIRE = (-0.04, 8, 66), (0.52, 42, 76), (0.36, 33, 96), (0.16, 22, 104)
"""How far down the forearm each tongue springs, its angle and its length."""


class Leg(NamedTuple):
    joints: tuple[complex, complex, complex]
    """The shoulder or hip, the elbow and the wrist."""
    foot: Foot
    flex: float = 0
    """The angle of the foot to the forearm."""
    fire: complex = 1
    """Lengthens and turns the fire that streams from the elbow. At 0 there is none."""
    brawn: float = 47
    """The radius of the shoulder or the haunch."""


def _foot(knife: Knife, foot: Foot) -> Dipped:
    """Draw knuckled toes, which reach along x from the wrist."""
    toes, talons, creases = [], [], []
    for knuckle, end, *claw in foot:
        bones = relaxed(np.r_[arc(0, knuckle), arc(knuckle, end)[1:]], 5)
        toe = along(bones, 10.5, (1, 0.86, 0.8, 1.04, 0.76, 0.8, 0.94), bow=0.45)
        toes.append(toe.silhouette | disc(end, 9.6))
        talons.append(thorn(spline(end, *claw), 16))
        creases += [
            knife.slash(*toe.at(far, [1.3, 0.4, -0.5]), swell=1.1)
            for far in np.arange(toe.length - 3, 0.55 * toe.length, -3.4 * knife.cut)
        ]
        creases.append(crescent(section(bones, 0.2, 0.48), 1.2 * knife.cut, tip=1))
    paw = filleted(union(toes, disc(0, 14)), 2)
    return overlaid(knife.cut, white(union(talons)), white(paw, creases))


def _mail(knife: Knife, bones: Curve, brawn: float) -> tuple[Wax, Wax]:
    """Draw pointed scales that dwindle down a limb. Returns their bright edges, and the whole."""
    limb, turns = along(bones, 60, (1, 1), bow=0), np.linspace(-1, 1, 15)
    edges, scales, covered, far, row = [], [], union(), 0.0, 0
    while far < limb.length:
        half = np.interp(far, [brawn, limb.length], [12, 7]) * (1 if knife.is_fine else 1.35)
        middle, ahead = complex(limb.at(far, 0)), polar(1, heading_at(bones, far / limb.length))
        shield = (
            half * ahead * np.r_[1.6 * (1 - np.abs(turns) ** 2.2) + 1j * turns, -1 + 1j, -1 - 1j]
        )
        for across in (half * np.arange(row % 2 - 6, 7, 2)).tolist():
            if abs(across) < np.interp(far, [2 * brawn, 3.6 * brawn], [brawn + half, 26]):
                points = middle + 1j * across * ahead + shield
                scales.append((polygon(points) - covered).buffer(-knife.cut / 2))
                edges.append(scales[-1] - polygon(points - (0.4 * half + knife.cut) * ahead))
                covered |= polygon(points)
        far, row = far + 1.1 * half, row + 1
    return union(edges), union(scales)


def _limb(knife: Knife, pose: Leg, side: int) -> Dipped:
    """Draw a limb, whose scaled muscle narrows into a plated shank with a spur at its joint."""
    root, elbow, wrist = pose.joints
    brawn, reach = pose.brawn, abs(elbow - root)
    down, heading = (step / abs(step) for step in (elbow - root, wrist - elbow))

    def on_muscle(*points: complex) -> Curve:
        return spline(*(root + down * complex(at.real, side * at.imag) for at in points))

    muscle = polygon(on_muscle(
        reach + 14j, 0.78 * reach + 17j, 0.46 * reach + 0.72j * brawn, (0.3 + 1j) * brawn,
        (-0.5 + 0.74j) * brawn, -0.84 * brawn, (-0.46 - 0.76j) * brawn,
        0.16 * reach - 1.02j * brawn, 0.54 * reach - 0.94j * brawn, 0.84 * reach - 29j, reach - 20j,
    ))  # fmt: skip
    shank = along(arc(elbow, wrist, -0.04 * side), 27, (0.72, 1, 0.86, 0.6, 0.52), bow=0.5)
    point = (down - heading) / abs(down - heading)
    spur = spike(arc(elbow, elbow + point * polar(60, -20 * side), -0.14 * side), 28)
    flesh = filleted(union(muscle, disc(elbow, 20), shank.silhouette), 8)
    outline = filleted(flesh | spur, 8)
    steps = np.linspace(0, shank.length, 40)
    seam = side * np.interp(steps / shank.length, [0, 0.5, 0.9], [0.5, 0.05, -0.5])
    plated = polygon(np.r_[shank.at(steps, seam), shank.at(steps[::-1], 1.4 * side)]) - muscle
    plates = (
        knife.slash(*shank.at(far, side * np.array([1.2, 0.8, 0.4, 0])), swell=1.2)
        for far in np.arange(34, shank.length - 8, 4 * knife.cut)
    )
    # The rim dies away over the top of the joint, so that the limb grows from the body.
    field = rounded(flesh.buffer(-6.5) - plated, 1.5) - disc(wrist, 16)
    field |= placed(muscle.buffer(-6), -9 * down) & disc(root - brawn * down, 1.2 * brawn)
    bones = relaxed(
        np.r_[arc(root - 1.3 * brawn * down, elbow - 6j * side * down), arc(elbow, wrist)[9:]], 26
    )
    edges, scales = (
        without_crumbs(each & field.buffer(-knife.cut) & outline, 3 * knife.cut)
        for each in _mail(knife, bones, brawn)
    )
    return Dipped(without_crumbs(outline - union(field, plates), 20) | edges, scales, outline)


def leg(knife: Knife, pose: Leg) -> Dipped:
    """Draw a limb with fire at its elbow, and a foot on its end."""
    root, elbow, wrist = pose.joints
    heading = (wrist - elbow) / abs(wrist - elbow)
    side = LEFT if (heading / (elbow - root)).imag > 0 else RIGHT
    fire = []
    for share, turn, reach in _ELBOW_FIRE if pose.fire else ():
        at = elbow + share * (wrist - elbow)
        tip = at - pose.fire * heading * polar(reach, turn * side)
        fire.append(lock(knife, flicker(at, tip, 0.12 * side), 10 * abs(pose.fire) ** 0.4).dimmed)
    limb = overlaid(knife.cut, fire, _limb(knife, pose, side))
    angle = degrees(heading) + pose.flex + 180 * (side == RIGHT)
    return overlaid(-0.5, limb, _foot(knife, pose.foot).placed(wrist, angle, side == RIGHT, 0.94))

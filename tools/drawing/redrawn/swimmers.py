"""Curled fish that keep a fish's outline, and the shrimp and the bird-fish."""

from itertools import pairwise

import numpy as np

from patterns.geometry.curves import Curve, polar
from tools.drawing.motifs.fish import fishes
from tools.drawing.redrawn.birds import raised_wing
from tools.drawing.redrawn.plants import lotus_pad
from tools.drawing.toolkit.anatomy import (
    FISH,
    bird_head,
    crest,
    fan,
    fish_face,
    fish_tail,
    paisley,
    spiny_fin,
    with_head,
)
from tools.drawing.toolkit.bands import bars, comb, pearls, scales, solid, teeth
from tools.drawing.toolkit.botany import lotus_flower
from tools.drawing.toolkit.curves import (
    LEFT,
    RIGHT,
    SIDES,
    arc,
    heading_at,
    point_at,
    section,
    spline,
)
from tools.drawing.toolkit.figure import Figure, Part, joined, stacked
from tools.drawing.toolkit.fills import garden
from tools.drawing.toolkit.pen import crescent, disc, hook, ring, thorn, union
from tools.drawing.toolkit.ribbon import Banding, Ribbon, along, petal
from tools.drawing.toolkit.trim import eye, fringe, pierced_rim, rimmed

_BIRD_FISH = (
    (solid, 0.7), (bars, 0.9), (teeth, 0.7), (solid, 0.2), (pearls, 0.5), (solid, 0.2), (scales, 5),
    (solid, 0.2), (bars, 0.7), (solid, 0.3),
)  # fmt: skip


def _fin(ribbon: Ribbon, side: int, start: float, end: float, reach: float, count: int) -> Figure:
    """Draw rays that trail from one side of a body, between two shares of its length."""
    roots = ribbon.at(np.linspace(end, start, 20) * ribbon.length, 0.7 * side)
    edge = ribbon.at(np.linspace(end, start, 20) * ribbon.length, side)
    outwards = (edge - roots) / abs(edge - roots)
    tips = edge + reach * np.linspace(0.7, 1, 20) * outwards * (1 - 1.2j * side)
    return fan(roots, tips, count, 6.5, -0.14 * side)


def _fish(ribbon: Ribbon, bands: tuple[Banding, ...], tail: float, *behind: Part) -> Figure:
    """Draw a fish from its snout, with its belly on the left."""
    body = stacked(joined(fish_tail(ribbon.spine, tail), *behind), ribbon.banded(*bands, blunt=6))
    girth = float(ribbon.half_width(0.4 * ribbon.length))
    at = complex(ribbon.at(0.1 * ribbon.length, -0.12))
    return fish_face(body, point_at(ribbon.spine, 0.015), at, 0.24 * girth)


def leaping_carp() -> Figure:
    ribbon = along(spline(84 + 76j, 34 + 56j, -8 + 20j, -30 - 18j, -34 - 50j), 42, FISH, bow=0.28)
    fins = _fin(ribbon, RIGHT, 0.3, 0.72, 25, 9), _fin(ribbon, LEFT, 0.3, 0.42, 28, 3)
    barbel = hook(spline(80 + 64j, 94 + 52j, 98 + 32j), 8, RIGHT, 3.8)
    crests = (
        (spline(8 - 112j, 56 - 96j, 84 - 66j, 88 - 40j), 15),
        (spline(14 - 96j, 40 - 74j, 46 - 46j), 12),
    )
    waves = (hook(course, radius, LEFT, 8, 1.4) for course, radius in crests)
    spray = ring(108 + 10j, 4.5), ring(-98 - 20j, 6), ring(-90 - 44j, 4)
    return _fish(ribbon, fishes.CARP, 62, *fins, barbel, *waves, *spray)


def two_fish() -> Figure:
    """Draw two fish that swim side by side, so that neither is on its back."""
    ribbon = along(spline(96 + 0j, 48 + 16j, -6 + 14j, -56 - 4j), 29, FISH)
    fins = (
        spiny_fin(section(ribbon.right, 0.3, 0.8), 15, RIGHT),
        _fin(ribbon, LEFT, 0.32, 0.42, 15, 3),
    )
    one = _fish(ribbon, fishes.HERRINGBONED, 52, *fins)
    return stacked(one.placed(12 + 46j, 2), one.placed(12 - 50j, -4))


def whiskered_catfish() -> Figure:
    """Draw a catfish from above, its tail swung to one side."""
    ribbon = along(
        spline(52 + 74j, 12 + 40j, -22 - 4j, -22 - 48j, 8 - 70j), 39, fishes.BLUNT, bow=0.25
    )
    body = ribbon.banded(*fishes.CATFISH, blunt=9)
    eyes = [complex(ribbon.at(13, 0.55 * side)) for side in SIDES]
    face = Figure(body.wax - union(ring(at, 5.4) | disc(at, 2) for at in eyes), body.silhouette)
    whiskers = (
        hook(spline(54 + 62j, 86 + 60j, 108 + 30j, 106 - 8j), 13, RIGHT, 5),
        hook(spline(42 + 76j, 32 + 104j, -4 + 116j, -40 + 106j), 12, LEFT, 5),
    )
    fins = [_fin(ribbon, side, 0.24, 0.38, 27, 4) for side in SIDES]
    frill = fringe(section(ribbon.right, 0.5, 0.95), 24, RIGHT, lean=0.8, pitch=8, width=5)
    return stacked(joined(whiskers, fins, frill, fish_tail(ribbon.spine, 76)), face)


def fish_under_lotus() -> Figure:
    """Draw a fish under the ripples on which a lotus floats. Stalks would sprout from its back."""
    ribbon = along(spline(100 - 46j, 56 - 68j, 0 - 72j, -52 - 58j), 32, FISH)
    fins = (
        _fin(ribbon, LEFT, 0.32, 0.54, 16, 5),
        spiny_fin(section(ribbon.right, 0.3, 0.8), 12, RIGHT),
    )
    ripples = (
        _ripple(-112, 112, 14),
        _ripple(-84, 84, 3),
        _ripple(-56, 56, -8),
    )
    pads = lotus_pad(22, 24).placed(76 + 44j, -24), lotus_pad(22, 24).placed(-76 + 44j, 24)
    flower = lotus_flower().placed(24j)
    return joined(stacked(ripples, pads, flower), _fish(ribbon, fishes.SCALED, 58, *fins))


def _ripple(left: float, right: float, level: float) -> Part:
    xs = np.linspace(left, right, 120)
    return crescent(xs + 1j * (level + 3.6 * np.cos(xs / 6)), 4.6, tip=2.2)


def _bird_fish(spine: Curve, wing: Figure, tail: float) -> Figure:
    """Draw a slender fish with a bird's head and a raised wing."""
    ribbon = along(spine, 28, (0.5, 0.72, 0.98, 1, 0.84, 0.56, 0.3))
    fins = (
        _fin(ribbon, LEFT, 0.26, 0.4, 27, 4),
        _fin(ribbon, LEFT, 0.62, 0.76, 17, 3),
        spiny_fin(section(ribbon.right, 0.6, 0.94), 14, RIGHT),
    )
    head = bird_head(17, 40).placed(spine[0], heading_at(spine, 0.1) - 190)
    creature = with_head(ribbon.banded(*_BIRD_FISH), head)
    behind = joined(fins, wing, fish_tail(spine, tail))
    return joined(stacked(behind, creature), crest(spine[0], 104, 170, 36, 4))


def bird_fish() -> Figure:
    spine = spline(124 + 14j, 80 - 4j, 24 - 20j, -34 - 18j, -78 - 2j)
    wing = raised_wing(
        (66 + 10j, 58 + 40j, 34 + 61j, -4 + 73j), (-14 + 16j, -48 + 40j, -46 + 67j), 5, -0.08
    )
    return _bird_fish(spine, wing, 82)


def curled_bird_fish() -> Figure:
    spine = spline(76 + 52j, 44 + 20j, 14 - 18j, -10 - 52j, -42 - 70j)
    wing = raised_wing(
        (36 + 34j, 22 + 68j, -4 + 96j, -44 + 112j), (-34 - 8j, -78 + 32j, -84 + 84j), 6, -0.08
    )
    return _bird_fish(spine, wing, 80)


def _pincer(shoulder: complex, elbow: complex, tip: complex) -> Figure:
    """Draw a river prawn's long arm, which ends in a slender claw."""
    wrist, fork = (elbow + (tip - elbow) * share for share in (0.22, 0.6))
    fingers = (
        thorn(arc(fork, tip + 0.06j * side * (tip - elbow), 0.15 * side), 6) for side in SIDES
    )
    hand = petal(wrist, fork + 0.1 * (tip - elbow), 8.5).banded((bars, 2), (solid, 1))
    arm = crescent(arc(shoulder, elbow), 7, 0.7, tip=4), crescent(arc(elbow, wrist), 6, tip=4)
    return joined(arm, stacked(union(fingers), hand))


def _shrimp(back: Curve, *limbs: Part) -> Figure:
    """Draw a shrimp along its back, from the point of its snout to its tail."""
    ribbon = along(back, 29, (0.2, 0.94, 1, 0.88, 0.7, 0.5, 0.3))
    joints = np.linspace(0.34, 1, 7)
    plates = [
        along(
            section(back, start - 0.04, end),
            float(ribbon.half_width(start * ribbon.length)),
            (0.9, 1, 0.94),
            0.3,
        ).banded((solid, 1.3), (comb, 1.3), (solid, 0.6), blunt=6)
        for start, end in pairwise(joints)
    ]
    carapace = rimmed(paisley(section(back, 0, 0.27), 30), (pierced_rim, 7.4), fill=garden)
    tail = fan(arc(-2j, 2j), arc(polar(50, -40), polar(50, 40), -0.22), 4, 9, 0, combed=True)
    legs = fringe(section(ribbon.left, 0.2, 0.5), 30, LEFT, lean=-0.45, pitch=9, width=5)
    behind = joined(tail.placed(point_at(back, 0.98), heading_at(back, 1)), legs, *limbs)
    return stacked(
        behind, plates[::-1], carapace, eye(complex(ribbon.at(0.1 * ribbon.length, -0.8)), 6.5)
    )


def shrimp() -> Figure:
    back = spline(112 + 24j, 50 + 18j, -20 + 28j, -82 + 25j, -118 - 4j, -108 - 37j, -85 - 50j)
    return _shrimp(
        back,
        hook(
            spline(96 + 26j, 104 + 56j, 56 + 77j, -40 + 82j, -112 + 77j, -158 + 60j), 8, LEFT, 4.6
        ),
        hook(spline(104 + 24j, 140 + 38j, 160 + 66j), 12, LEFT, 4),
        _pincer(62 + 4j, 88 - 14j, 166 + 0j),
        _pincer(50 + 0j, 54 - 52j, 128 - 42j),
    )


def curled_shrimp() -> Figure:
    back = spline(84 + 52j, 28 + 58j, -34 + 56j, -76 + 12j, -70 - 44j, -34 - 78j, -4 - 84j)
    return _shrimp(
        back,
        hook(spline(70 + 54j, 70 + 84j, 26 + 112j, -40 + 108j, -92 + 72j, -112 + 30j), 6, LEFT, 4),
        hook(spline(78 + 52j, 104 + 46j, 116 + 18j), 9, RIGHT, 4),
        _pincer(40 + 40j, 56 + 12j, 110 - 42j),
        _pincer(26 + 36j, 26 - 8j, 76 - 66j),
    )

"""True fish. Each body runs from the snout to the tail, belly on the left."""

from patterns.geometry.curves import Curve, polar
from tools.drawing.toolkit.anatomy import FISH, fan, fin, fish_face, fish_tail, plume, spiny_fin
from tools.drawing.toolkit.bands import (
    bars,
    comb,
    herringbone,
    holding,
    pearls,
    plumage,
    scales,
    solid,
    streaks,
    teeth,
)
from tools.drawing.toolkit.botany import lotus_flower, white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, point_at, section, spline
from tools.drawing.toolkit.figure import Figure, around, joined, stacked
from tools.drawing.toolkit.fills import curls, garden
from tools.drawing.toolkit.pen import crescent, disc, hook, line, ring, union
from tools.drawing.toolkit.ribbon import Banding, along
from tools.drawing.toolkit.trim import fringe

PLUMP = (0.14, 0.72, 0.96, 1, 0.9, 0.62, 0.2)
BLUNT = (0.2, 0.84, 1, 0.95, 0.78, 0.56, 0.34, 0.2)
VEIL = (solid, 1), (comb, 5), (solid, 1.5)
HERRINGBONED = (
    (solid, 1.9), (pearls, 0.55), (solid, 0.2), (herringbone, 5.2), (bars, 0.9), (solid, 0.5),
)  # fmt: skip
CARP = (
    (solid, 1.9), (teeth, 0.6), (solid, 0.2), (comb, 0.5), (solid, 0.2), (scales, 4.6),
    (solid, 0.2), (bars, 0.7), (solid, 0.5),
)  # fmt: skip
GOLDFISH = (solid, 2.4), (pearls, 0.7), (solid, 0.25), (plumage, 4.6), (solid, 0.5)
CATFISH = (
    (solid, 1.5), (comb, 0.4), (solid, 0.2), (holding(garden), 2.5), (solid, 0.15), (pearls, 0.4),
    (solid, 0.15), (holding(garden), 2.2), (solid, 0.2), (bars, 1), (solid, 0.4),
)  # fmt: skip
SCALED = (
    (solid, 2), (pearls, 0.7), (solid, 0.25), (scales, 4.8), (solid, 0.2), (bars, 0.9),
    (solid, 0.5),
)  # fmt: skip


def carp() -> Figure:
    spine = spline(154 - 2j, 88 + 4j, 14 - 6j, -38 - 4j, -74 + 10j)
    body = along(spine, 49, FISH, bow=0.28).banded(*CARP, blunt=8)  # fmt: skip
    tail = stacked(
        white_leaf(-70 + 10j, -166 + 12j, 8, 0.08),
        white_leaf(-70 + 10j, -160 + 54j, 8, 0.08),
        plume(spline(-64 + 8j, -96 - 2j, -120 - 24j, -152 - 28j), 12, 11, RIGHT, (streaks, 1)),
        plume(spline(-64 + 6j, -92 + 34j, -102 + 66j, -130 + 82j), 12, 12, LEFT, (streaks, 1)),
    )
    fins = (
        fan(arc(-12 + 16j, 90 + 44j), spline(-56 + 48j, -2 + 74j, 50 + 83j), 8, 7, bend=-0.16),
        fan(arc(70 - 36j, 96 - 38j), arc(26 - 72j, 80 - 85j, -0.1), 4, 6.5, bend=0.16),
        fan(arc(-16 - 26j, 14 - 40j), arc(-72 - 50j, -30 - 82j, -0.1), 4, 6.5, bend=0.16),
    )
    barbels = union(
        hook(spline(144 + 10j, 158 + 28j, 163 + 54j), 12, LEFT, 4),
        hook(spline(146 - 12j, 140 - 30j, 126 - 44j), 6.5, RIGHT, 3.4),
    )
    return joined(fish_face(stacked(joined(tail, fins), body), 150 - 6j, 124 + 4j, 11), barbels)


def fish_pair() -> Figure:
    upper = spline(162 + 26j, 104 + 41j, 36 + 39j, -22 + 32j, -62 + 36j)
    lower = spline(146 - 12j, 96 - 34j, 30 - 42j, -22 - 38j, -52 - 40j)
    light = _paired_fish(upper, (pearls, 0.6), (herringbone, 5.4))
    dark = _paired_fish(lower, (teeth, 0.6), (holding(curls), 5.4)).placed(flip=True)
    weed = union(
        hook(spline(-106 - 0j, -136 + 14j, -160 + 46j), 16, RIGHT, 7, 1.5),
        hook(spline(112 - 26j, 132 - 28j, 152 - 22j), 12, LEFT, 6),
    )
    return joined(light, dark, weed)


def slim_fish() -> Figure:
    """Draw one fish of the pair."""
    spine = spline(164 + 16j, 100 + 14j, 26 - 10j, -42 - 8j, -88 + 10j)
    ribbon = along(spine, 42, FISH)
    fins = (
        fin(30 + 10j, spline(-44 + 42j, -6 + 68j, 52 + 78j), -40),
        spiny_fin(section(ribbon.left, 0.56, 0.84), 22, LEFT),
        plume(spline(98 - 20j, 84 - 54j, 48 - 76j), 10, 10, RIGHT, (streaks, 1)),
        fish_tail(spine, 74),
    )
    fish = stacked(joined(fins), ribbon.banded(*HERRINGBONED, blunt=6))
    return fish_face(fish, 160 + 15j, 133 + 21j, 10)


def _paired_fish(spine: Curve, *flank: Banding) -> Figure:
    ribbon = along(spine, 29, FISH)
    body = ribbon.banded((solid, 1.9), *flank, (bars, 0.9), (solid, 0.5), blunt=5)
    fins = (
        spiny_fin(section(ribbon.right, 0.28, 0.8), 13, RIGHT),
        spiny_fin(section(ribbon.left, 0.3, 0.44), 12, LEFT),
        spiny_fin(section(ribbon.left, 0.62, 0.76), 11, LEFT),
    )
    fish = stacked(joined(fins, fish_tail(spine, 52)), body)
    return fish_face(fish, point_at(spine, 0.015), point_at(spine, 0.12) + 2j, 7)


def goldfish() -> Figure:
    spine = spline(162 + 16j, 112 + 6j, 60 + 0j, 14 + 8j)
    body = along(spine, 47, PLUMP, bow=0.25).banded(*GOLDFISH, blunt=8)
    tail = stacked(
        plume(spline(26 + 8j, -16 + 34j, -44 + 64j, -96 + 78j), 12, 10, LEFT, (streaks, 1)),
        plume(spline(26 + 4j, -10 - 24j, -32 - 61j, -84 - 79j), 15, 12, RIGHT, *VEIL),
        plume(spline(26 + 6j, -36 - 8j, -88 - 36j, -146 - 26j), 17, 12, RIGHT, *VEIL),
        plume(spline(26 + 7j, -36 + 22j, -100 + 20j, -158 + 50j), 20, 15, RIGHT, *VEIL),
    )
    fins = (
        fin(104 + 24j, spline(14 + 48j, 36 + 73j, 80 + 80j), -34),
        fin(104 - 22j, spline(88 - 81j, 52 - 79j, 26 - 56j), 34),
    )
    bubbles = ring(156 + 52j, 4.5) | ring(142 + 71j, 7)
    return joined(fish_face(stacked(joined(tail, fins), body), 158 + 15j, 133 + 17j, 11), bubbles)


def catfish() -> Figure:
    spine = spline(146 + 34j, 92 + 14j, 30 - 26j, -38 - 26j, -78 + 8j, -104 + 30j)
    ribbon = along(spine, 43, BLUNT, bow=0.25)
    body = ribbon.banded(*CATFISH, blunt=7)  # fmt: skip
    fins = (
        fan(arc(46 + 14j, 78 + 42j), arc(-8 + 34j, 40 + 83j, 0.2), 5, 7.5, bend=-0.15),
        fan(arc(76 - 42j, 98 - 24j), arc(48 - 84j, 102 - 76j), 3, 7, bend=0.15),
        fringe(section(ribbon.left, 0.46, 0.92), 17, LEFT, lean=0.8, pitch=7, width=4.6),
        fringe(section(ribbon.right, 0.56, 0.88), 14, RIGHT, lean=0.6, pitch=8, width=4.6),
    )
    whiskers = union(
        hook(spline(134 + 42j, 146 + 60j, 136 + 76j, 104 + 79j), 10, LEFT, 4.6),
        hook(spline(140 + 26j, 158 + 12j, 163 - 12j), 11, RIGHT, 4.6),
    )
    fish = stacked(joined(fins, fish_tail(spine, 58)), body)
    return joined(fish_face(fish, 143 + 31j, 115 + 28j, 10), whiskers)


def fish_and_lotus() -> Figure:
    spine = spline(46 + 50j, 0 + 42j, -50 + 22j, -90 + 22j, -116 + 34j)
    ribbon = along(spine, 33, FISH)
    body = ribbon.banded(*SCALED, blunt=6)  # fmt: skip
    fins = (
        spiny_fin(section(ribbon.right, 0.3, 0.8), 16, RIGHT),
        fan(arc(-24 + 6j, 0 + 12j), arc(-70 - 16j, -20 - 22j, -0.1), 3, 5.5, bend=0.16),
    )
    fish = fish_face(stacked(joined(fins, fish_tail(spine, 46)), body), 43 + 49j, 21 + 51j, 8)
    stems = joined(
        hook(spline(108 - 14j, 84 - 66j, 10 - 83j, -60 - 81j, -100 - 58j), 14, RIGHT, 5.5),
        white_leaf(-30 - 82j, -62 - 30j, 9, -0.2),
        line(arc(2 - 82j, 22 - 66j, -0.15), 1.5),
    )
    return joined(
        fish, stacked(stems, _lily_pad().placed(24 - 42j), lotus_flower().placed(107 - 18j, 2))
    )


def lotus_fish() -> Figure:
    """The fish alone, with the lotus for its tail."""
    spine = spline(164 + 2j, 100 + 6j, 30 - 8j, -30 - 2j, -74 + 16j)
    ribbon = along(spine, 45, FISH)
    fins = (
        spiny_fin(section(ribbon.right, 0.28, 0.82), 26, RIGHT),
        fan(arc(68 - 34j, 94 - 32j), arc(14 - 76j, 72 - 84j, -0.1), 4, 6.5, bend=0.16),
        plume(spline(6 - 36j, -22 - 58j, -58 - 62j), 8, 9, LEFT),
        lotus_flower().placed(-72 + 15j, 74),
    )
    fish = stacked(joined(fins), ribbon.banded(*SCALED, blunt=7))
    return fish_face(fish, 160 + 1j, 133 + 10j, 10.5)


def _lily_pad() -> Figure:
    blade = around(disc(21, 11), 9) | disc(0, 22)
    ribs = around(crescent(arc(6, polar(27, 12), -0.08), 3, peak=0.7, tip=0.8), 18)
    return Figure(blade - ribs - disc(0, 2.4), blade)

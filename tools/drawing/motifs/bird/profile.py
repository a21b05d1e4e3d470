"""Birds seen from the side. Each body runs from the head to the tail, breast on the left."""

from patterns.geometry.curves import Curve, polar
from tools.drawing.toolkit.anatomy import (
    VEINED,
    barbed,
    bird_head,
    crest,
    fan,
    flowered,
    leg,
    paisley,
    plume,
    spiny_fin,
    with_head,
)
from tools.drawing.toolkit.bands import (
    bars,
    beads,
    chevrons,
    comb,
    holding,
    pearls,
    plumage,
    scales,
    slit,
    solid,
    streaks,
    teeth,
)
from tools.drawing.toolkit.botany import white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, heading_at, point_at, section, spline
from tools.drawing.toolkit.figure import Figure, joined, placed, stacked
from tools.drawing.toolkit.fills import corolla, curls, cut, garden, target, whorl
from tools.drawing.toolkit.pen import crescent, hook, line, teardrop, union
from tools.drawing.toolkit.ribbon import QUILL, along, between
from tools.drawing.toolkit.trim import combed_rim, pierced_rim, plain_rim, rimmed

BARRED = (solid, 2), (chevrons, 5), (solid, 1.8)
SICKLE = (solid, 2), (bars, 1), (solid, 0.4), (beads, 3.4), (solid, 3)
PHEASANT = (
    (solid, 1.1), (bars, 1), (teeth, 0.9), (solid, 0.3), (pearls, 0.65), (solid, 0.3), (scales, 4),
    (solid, 0.3), (comb, 0.9), (solid, 1.4),
)  # fmt: skip
PHOENIX = (
    (solid, 1.2), (bars, 0.9), (solid, 0.25), (plumage, 1.9), (solid, 0.2), (pearls, 0.6),
    (solid, 0.25), (holding(curls), 4.4), (solid, 1.3),
)  # fmt: skip
COURTING = (
    (solid, 1), (comb, 0.7), (solid, 0.3), (pearls, 0.7), (solid, 0.4), (bars, 3.4), (solid, 1.6),
)  # fmt: skip
ROOSTER = (
    (solid, 0.5), (streaks, 2), (teeth, 1), (solid, 0.25), (holding(garden), 4.4), (solid, 0.3),
    (comb, 0.8), (solid, 1),
)  # fmt: skip
JIYU = (
    (solid, 0.6), (teeth, 0.55), (solid, 0.2), (comb, 0.5), (solid, 0.2),
    (holding(cut(curls)), 6.6), (bars, 0.6), (solid, 0.7),
)  # fmt: skip


def pheasant() -> Figure:
    body = between(
        (121 + 46j, 98 + 50j), (119 + 22j, 96 + 27j), (126 - 10j, 85 + 6j), (105 - 47j, 68 - 3j),
        (58 - 61j, 46 - 3j), (8 - 46j, 14 - 2j), (-32 - 8j, -30 - 4j),
    ).banded(*PHEASANT)  # fmt: skip
    tips = spline(-26 + 34j, -26 + 70j, 32 + 83j)
    pinions = fan(arc(38 + 2j, 66 + 14j), tips, 5, 8, bend=-0.17)
    shoulder = rimmed(paisley(spline(14 + 46j, 32 + 16j, 62 - 2j), 22), (combed_rim, 9), fill=whorl)
    head = bird_head(13, 32).placed(110 + 49j, -6)
    legs = leg(48 - 58j, 38 - 73j) | leg(76 - 56j, 84 - 73j)
    return joined(
        stacked(joined(_pheasant_tail(), legs), with_head(body, head), pinions, shoulder),
        crest(110 + 49j, 94, 166, 32, 4),
        _sprig(spline(148 + 60j, 143 + 42j, 142 + 12j, 147 - 8j), leaf_tip=167 + 40j),
    )


def _pheasant_tail() -> Figure:
    return stacked(
        plume(spline(-6 - 26j, -36 - 46j, -56 - 72j, -82 - 80j), 8, 13, RIGHT),
        plume(spline(-14 - 14j, -60 - 28j, -104 - 38j, -144 - 27j), 9, 11, RIGHT),
        plume(spline(-10 - 6j, -44 + 30j, -70 + 68j, -108 + 80j), 9, 11, LEFT),
        along(spline(-14 - 10j, -66 - 4j, -120 + 4j, -165 + 36j), 13, QUILL).banded(*BARRED),
        along(spline(-12 - 8j, -62 + 22j, -124 + 40j, -164 + 82j), 13, QUILL).banded(*BARRED),
    )


def _sprig(stem: Curve, leaf_tip: complex) -> Figure:
    """Draw a sprig with its flower first, as a bird carries it."""
    flower = corolla(point_at(stem, 0) + polar(9, heading_at(stem, 0) + 180), 14)
    return stacked(
        joined(hook(stem, 9, LEFT, 3.6), white_leaf(point_at(stem, 0.7), leaf_tip, 6, -0.15)),
        flower,
    )


def phoenix() -> Figure:
    shoulder = paisley(spline(16 + 28j, 38 + 6j, 70 + 2j), 18)
    body = between(
        (112 + 62j, 100 + 41j), (141 + 40j, 118 + 30j), (148 + 0j, 112 + 10j),
        (116 - 44j, 92 + 0j), (68 - 61j, 62 - 4j), (20 - 52j, 26 - 10j), (-18 - 22j, -16 - 18j),
    ).banded(*PHOENIX, under=shoulder)  # fmt: skip
    tips = spline(-26 + 14j, -26 + 50j, 14 + 80j)
    pinions = fan(arc(38 - 4j, 58 + 2j), tips, 4, 10, bend=-0.17, combed=True)
    wing = stacked(pinions, rimmed(shoulder, (pierced_rim, 7.4), fill=target))
    head = bird_head(13, 32).placed(102 + 52j, 14, flip=True)
    crown = union(
        hook(spline(103 + 63j, 116 + 77j, 138 + 80j, 156 + 72j), 9, RIGHT, 6.5),
        teardrop(arc(101 + 64j, 99 + 81j, 0.2), 6.5),
        teardrop(arc(97 + 63j, 85 + 77j, -0.1), 6),
    )
    legs = leg(52 - 58j, 40 - 73j) | leg(80 - 56j, 84 - 73j)
    return joined(stacked(joined(_phoenix_tail(), legs), with_head(body, head), wing), crown)


def _phoenix_tail() -> Figure:
    return joined(
        flame_feather(spline(-8 - 20j, -36 + 0j, -52 + 42j, -94 + 66j), -146 + 82j),
        flame_feather(spline(-8 - 22j, -48 - 16j, -84 + 14j, -128 + 24j), -166 + 60j),
        flame_feather(spline(-8 - 24j, -40 - 44j, -76 - 42j, -114 - 22j), -166 - 8j),
        plume(spline(6 - 36j, -16 - 56j, -42 - 76j, -78 - 82j), 6.5, 9, RIGHT),
    )


def flame_feather(shaft: Curve, tip: complex) -> Figure:
    """A barbed shaft that ends in a drop, like a candle's flame."""
    barbs = barbed(section(shaft, 0, 0.78), 15, start=0.32, pitch=8.5)
    flame = paisley(arc(tip, shaft[-1], -0.2), 17)
    return stacked(barbs | line(shaft, 1.1), rimmed(flame, (plain_rim, 3.4), fill=curls))


def facing_pair() -> Figure:
    stalk = barbed(arc(-82j, -4j), 11, start=0.45, pitch=11)
    leaves = white_leaf(-80j, 27 - 54j, 6.5, -0.15).mirrored()
    return joined(_facing_bird().mirrored(), stacked(joined(stalk, leaves), corolla(18j, 17, 6)))


def _facing_bird() -> Figure:
    """Draw the right-hand bird of the pair, facing left."""
    wing = paisley(spline(122 + 8j, 102 - 14j, 70 - 18j), 20)
    body = between(
        (58 + 46j, 37 + 44j), (62 + 24j, 39 + 20j), (66 + 6j, 22 - 16j), (78 - 2j, 42 - 55j),
        (96 - 4j, 94 - 55j), (126 - 2j, 128 - 6j),
    ).banded(*COURTING, under=wing)  # fmt: skip
    tail = stacked(
        plume(spline(112 - 26j, 142 - 24j, 163 + 0j), 6, 8, LEFT, (solid, 1)),
        plume(spline(104 - 6j, 110 + 22j, 100 + 46j), 7, 10, LEFT),
        plume(spline(116 - 16j, 140 + 18j, 150 + 54j, 132 + 80j), 14, 14, LEFT, *VEINED),
    )
    head = bird_head(12.5, 28).placed(46 + 49j, 12, flip=True)
    quills = placed(crest(0, 84, 160, 31, 4), 46 + 49j, 12, flip=True)
    legs = leg(56 - 56j, 48 - 73j) | leg(80 - 56j, 84 - 73j)
    return joined(stacked(joined(tail, legs), with_head(body, head), flowered(wing)), quills)


def courting_bird() -> Figure:
    """Draw one bird of the pair, bringing a flower."""
    wing = paisley(spline(-14 + 22j, 18 - 4j, 64 - 8j), 25)
    body = between(
        (120 + 44j, 97 + 48j), (120 + 20j, 94 + 24j), (126 - 14j, 84 + 6j), (100 - 50j, 66 + 0j),
        (48 - 62j, 42 + 0j), (0 - 44j, 12 + 0j), (-36 - 4j, -32 + 0j),
    ).banded(*COURTING, under=wing)  # fmt: skip
    tail = stacked(
        plume(spline(-8 - 24j, -40 - 50j, -76 - 62j), 8, 10, LEFT),
        plume(spline(-14 - 2j, -34 + 34j, -28 + 68j), 9, 13, RIGHT),
        plume(spline(-20 - 12j, -76 - 22j, -128 - 18j, -160 + 6j), 14, 13, RIGHT, *VEINED),
        plume(spline(-20 - 6j, -74 + 16j, -124 + 38j, -140 + 68j), 17, 15, RIGHT, *VEINED),
    )
    head = bird_head(13.5, 31).placed(109 + 48j, -4)
    legs = leg(46 - 58j, 36 - 73j) | leg(74 - 57j, 82 - 73j)
    return joined(
        stacked(joined(tail, legs), with_head(body, head), flowered(wing)),
        crest(109 + 48j, 84, 160, 32, 4),
        _sprig(spline(148 + 60j, 143 + 42j, 142 + 12j, 147 - 8j), leaf_tip=167 + 40j),
    )


def rooster() -> Figure:
    body = between(
        (125 + 46j, 99 + 52j), (128 + 20j, 88 + 30j), (134 - 12j, 72 + 16j), (106 - 48j, 54 + 12j),
        (48 - 58j, 34 + 12j), (-2 - 30j, 14 + 16j), (-18 + 16j, -10 + 24j),
    ).banded(*ROOSTER, blunt=4)  # fmt: skip
    head = bird_head(13, 32).placed(113 + 51j, 10)
    points = (arc(110 + 54j, 109 + 52j + polar(27, angle), -0.1) for angle in range(62, 180, 26))
    cockscomb = union(teardrop(point, 9) for point in points)
    wattles = teardrop(arc(124 + 44j, 140 + 26j, 0.1), 11)
    legs = leg(46 - 56j, 32 - 73j) | leg(78 - 55j, 88 - 73j)
    return stacked(joined(_sickle_tail(), legs, cockscomb, wattles), with_head(body, head))


def _sickle_tail() -> Figure:
    return stacked(
        along(spline(2 - 18j, -24 - 26j, -40 - 52j, -34 - 82j), 7).banded((slit, 1)),
        along(spline(0 - 10j, -36 - 6j, -66 - 38j, -66 - 85j), 9).banded((slit, 1)),
        along(spline(0 - 2j, -44 + 16j, -88 - 16j, -100 - 76j), 11).banded(*SICKLE),
        along(spline(0 + 4j, -46 + 40j, -106 + 18j, -130 - 44j), 12).banded((slit, 1)),
        along(spline(4 + 8j, -36 + 62j, -110 + 54j, -160 - 28j), 13).banded(*SICKLE),
        plume(spline(22 + 4j, 22 + 40j, 10 + 72j), 7, 10, LEFT),
    )


def jiyu_bird() -> Figure:
    wing = paisley(spline(-56 + 34j, -16 + 8j, 46 + 0j), 26)
    ribbon = between(
        (140 + 30j, 114 + 38j), (140 + 4j, 106 + 18j), (122 - 38j, 86 + 12j), (58 - 72j, 50 + 18j),
        (-22 - 66j, 4 + 14j), (-70 - 32j, -38 + 2j), (-94 + 8j, -88 + 12j),
    )  # fmt: skip
    body = ribbon.banded(*JIYU, under=wing)  # fmt: skip
    nest = spiny_fin(section(ribbon.left, 0.38, 0.8), 11, LEFT)
    tail = stacked(
        plume(spline(-66 - 22j, -106 - 32j, -146 - 24j), 10, 13, RIGHT),
        plume(spline(-76 - 8j, -120 + 18j, -158 + 46j), 14, 15, RIGHT, *VEINED),
        plume(spline(-74 + 0j, -98 + 34j, -100 + 66j), 9, 13, RIGHT),
    )
    head = bird_head(13.5, 35).placed(128 + 38j, -8)
    bird = stacked(joined(tail, nest), with_head(body, head), flowered(wing))
    return joined(bird, _flowering_crest())


def _flowering_crest() -> Figure:
    stem = spline(126 + 48j, 112 + 70j, 80 + 72j, 44 + 50j, 4 + 52j, -18 + 62j)
    shoots = (
        hook(spline(104 + 73j, 80 + 62j, 76 + 46j), 10, LEFT, 4),
        hook(spline(30 + 47j, 48 + 58j, 50 + 74j), 9, LEFT, 4),
        white_leaf(8 + 51j, -22 + 36j, 5.5, -0.1),
        white_leaf(14 + 49j, 4 + 83j, 7, 0.12),
        teardrop(arc(130 + 50j, 140 + 76j, 0.2), 8),
    )
    return stacked(joined(crescent(stem, 5), shoots), corolla(-32 + 66j, 18, 6))

"""The birds. Each faces right, and its body runs from the head to the tail."""

from patterns.drawing.anatomy import barbed, bird_head, crest, fan, leg, plume
from patterns.drawing.bands import (
    bars,
    beads,
    chevrons,
    comb,
    holding,
    negative,
    pearls,
    scales,
    slit,
    solid,
    sprig,
    streaks,
    teeth,
    veins,
)
from patterns.drawing.botany import corolla, ribbed_leaf, white_leaf
from patterns.drawing.curves import LEFT, RIGHT, Curve, arc, section, spline
from patterns.drawing.figure import Figure, fused, joined, mirrored, stacked
from patterns.drawing.fills import daisy, target, whorl
from patterns.drawing.pen import hook, line, teardrop
from patterns.drawing.recipe import Recipe
from patterns.drawing.ribbon import BUD, QUILL, along, between, leaf, petal
from patterns.drawing.trim import combed_rim, pierced_rim, plain_rim, rimmed
from patterns.modules import Wording


def pheasant() -> Figure:
    body = between(
        (120 + 46j, 98 + 50j), (120 + 22j, 96 + 27j), (126 - 10j, 85 + 6j), (105 - 47j, 68 - 3j),
        (58 - 61j, 46 - 3j), (8 - 46j, 14 - 2j), (-28 - 12j, -24 - 2j),
    ).banded(
        (solid, 1.1), (bars, 1), (teeth, 0.9), (solid, 0.3), (pearls, 0.65), (solid, 0.3),
        (scales, 4), (solid, 0.3), (comb, 0.9), (solid, 1.2),
    )  # fmt: skip
    barred = (solid, 2), (chevrons, 5), (solid, 2)
    tail = stacked(
        plume(spline(-6 - 26j, -36 - 46j, -56 - 72j, -82 - 80j), 7, 13, RIGHT, (slit, 1)),
        plume(spline(-14 - 14j, -60 - 26j, -104 - 36j, -144 - 26j), 9, 12, RIGHT, (slit, 1)),
        plume(spline(-10 - 6j, -44 + 30j, -70 + 68j, -108 + 80j), 9, 11, LEFT, (slit, 1)),
        along(spline(-14 - 10j, -66 - 2j, -120 + 4j, -165 + 34j), 12, QUILL).banded(*barred),
        along(spline(-12 - 8j, -62 + 22j, -124 + 38j, -164 + 82j), 12, QUILL).banded(*barred),
    )
    pinions = fan(
        arc(40 + 2j, 64 + 22j),
        spline(-22 + 30j, -26 + 70j, 30 + 83j),
        5,
        8,
        -0.15,
        (solid, 1),
        (slit, 1.5),
    )
    shoulder = rimmed(petal(14 + 46j, 76 - 16j, 21, -0.14).silhouette, (combed_rim, 9), fill=whorl)
    head = joined(bird_head(14, 32), crest(0, 100, 172, 33, 4)).placed(110 + 49j, -6)
    sprig = joined(
        hook(spline(146 + 60j, 142 + 36j, 142 + 10j, 148 - 8j), 9, LEFT, 3.6),
        corolla(152 + 69j, 13),
        white_leaf(142 + 24j, 166 + 42j, 6, -0.15),
    )
    legs = leg(48 - 54j, 38 - 73j) | leg(76 - 52j, 84 - 73j)
    return joined(fused(stacked(joined(tail, legs), body, pinions, shoulder), head), sprig)


def phoenix() -> Figure:
    body = between(
        (104 + 66j, 92 + 46j), (134 + 42j, 109 + 33j), (142 + 0j, 106 + 12j), (112 - 42j, 88 + 0j),
        (66 - 60j, 60 - 4j), (18 - 50j, 24 - 10j), (-16 - 26j, -12 - 16j),
    ).banded(
        (solid, 1.4), (negative(scales), 2), (pearls, 0.6), (solid, 0.25), (comb, 0.8),
        (solid, 0.25),
        (sprig, 4.2), (solid, 1.3),
    )  # fmt: skip
    tail = stacked(
        _eyed_plume(spline(-4 - 24j, -30 - 40j, -56 - 62j), -102 - 66j, 0.16),
        _eyed_plume(spline(-4 - 20j, -34 + 6j, -46 + 40j), -90 + 80j, -0.2),
        _eyed_plume(spline(-4 - 22j, -56 - 24j, -108 - 18j), -166 - 4j, 0.16),
        _eyed_plume(spline(-4 - 22j, -60 + 6j, -112 + 36j), -164 + 72j, 0.16),
    )
    pinions = fan(arc(44 - 6j, 70 + 6j), spline(-18 + 14j, -16 + 50j, 26 + 66j), 5, 8, -0.16)
    shoulder = rimmed(
        petal(24 + 30j, 88 - 12j, 18, -0.14).silhouette, (pierced_rim, 7.4), fill=target
    )
    comb_plume = hook(spline(-2 + 10j, -14 + 21j, -34 + 20j, -50 + 8j), 8, LEFT, 6)
    head = joined(bird_head(13.5, 33), comb_plume).placed(94 + 55j, 10, flip=True)
    legs = leg(52 - 54j, 40 - 73j) | leg(80 - 50j, 84 - 73j)
    return fused(stacked(joined(tail, legs), body, pinions, shoulder), head)


def _eyed_plume(shaft: Curve, tip: complex, bend: float) -> Figure:
    vane = leaf(shaft[-1], tip, 16, bend, BUD).silhouette
    return stacked(barbed(shaft, 11, start=0.35), rimmed(vane, (plain_rim, 3), fill=target))


def swallow() -> Figure:
    body = between(
        (122 + 2j, 108 + 26j), (104 - 18j, 88 + 18j), (66 - 34j, 56 + 14j), (18 - 32j, 16 + 6j),
        (-44 - 8j, -42 + 0j),
    ).banded(
        (solid, 1), (teeth, 0.8), (solid, 0.25), (pearls, 0.6), (streaks, 4.5), (bars, 1),
        (solid, 1),
    )  # fmt: skip
    streamers = stacked(
        plume(spline(-30 - 6j, -70 - 14j, -112 - 30j, -148 - 26j), 8, 11, RIGHT, (slit, 1)),
        plume(spline(-30 - 4j, -76 + 10j, -116 + 44j, -148 + 56j), 8, 12, LEFT, (slit, 1)),
        ribbed_leaf(-36 - 4j, -128 + 8j, 10, -0.04),
    )
    upper = _scythe_wing(
        spline(78 + 8j, 72 + 48j, 20 + 72j, -84 + 80j),
        spline(-70 + 66j, -26 + 38j, 14 + 12j),
        8,
        LEFT,
    )
    lower = _scythe_wing(
        spline(78 - 20j, 66 - 56j, 20 - 75j, -76 - 80j),
        spline(-62 - 68j, -24 - 48j, 10 - 34j),
        7,
        RIGHT,
    )
    head = bird_head(17, 36).placed(116 + 15j, 16)
    sprig = joined(
        line(spline(156 + 8j, 153 + 30j, 144 + 52j, 128 + 64j)),
        corolla(116 + 68j, 15),
        white_leaf(146 + 48j, 162 + 80j, 7, 0.15),
        hook(arc(155 + 20j, 158 - 12j), 9, RIGHT, 3.4),
    )
    return joined(fused(stacked(joined(streamers, upper, lower), body), head), sprig)


def _scythe_wing(edge: Curve, tips: Curve, count: int, side: int) -> Figure:
    """Feathers trail from a leading edge that curves to one side."""
    pinions = fan(section(edge, 0.55, 0.03), tips, count, 6, -0.07 * side)
    arm = along(edge, 13, (0.9, 1, 0.85, 0.55, 0.3, 0))
    return stacked(
        pinions, arm.banded((negative(scales), 2), (solid, 0.15), (beads, 2.2), (solid, 3))
    )


def facing_pair() -> Figure:
    outline = between(
        (60 + 44j, 40 + 44j), (60 + 22j, 36 + 18j), (66 + 2j, 22 - 18j), (76 - 6j, 44 - 54j),
        (94 - 8j, 92 - 54j), (122 - 4j, 130 - 14j),
    )  # fmt: skip
    body = outline.banded(
        (solid, 1),
        (comb, 0.8),
        (solid, 0.3),
        (teeth, 0.8),
        (holding(daisy), 3.6),
        (bars, 1),
        (solid, 1),
    )
    tail = stacked(
        plume(spline(118 - 14j, 146 - 16j, 162 + 4j), 5, 8, LEFT, (solid, 1)),
        plume(spline(112 - 10j, 116 + 14j, 104 + 36j), 6, 9, LEFT, (solid, 1)),
        plume(
            spline(118 - 14j, 142 + 18j, 152 + 54j, 134 + 80j),
            13,
            15,
            LEFT,
            (solid, 1.4),
            (veins, 4),
            (solid, 1.2),
        ),
    )
    head = joined(bird_head(13, 28), crest(0, 84, 156, 31, 4)).placed(48 + 48j, 10, flip=True)
    legs = leg(56 - 52j, 48 - 73j) | leg(80 - 52j, 84 - 73j)
    one = fused(stacked(joined(tail, legs), body), head)
    plant = joined(
        line([-82j, 10j], 1.3),
        white_leaf(-76j, 28 - 54j, 6.5, -0.15).mirrored(),
        mirrored(teardrop(arc(-44j, 12 - 24j, 0.15), 7)),
        corolla(12j, 17, 6),
    )
    return joined(one.mirrored(), plant)


MOTIFS = (
    Recipe(
        Wording("Golden pheasant", "锦鸡"),
        Wording(
            "Said to have guided the Miao on their migration.", "相传曾在迁徙途中为苗族先民引路。"
        ),
        pheasant,
    ),
    Recipe(
        Wording("Phoenix looking back", "回头凤"),
        Wording("Commonly taken as a wish for peace and good fortune.", "常被看作平安吉祥的祝愿。"),
        phoenix,
    ),
    Recipe(
        Wording("Swallow", "燕子"),
        Wording("Often read as a sign of spring and of coming home.", "常被看作春来与归家的象征。"),
        swallow,
    ),
    Recipe(
        Wording("Facing birds", "对鸟"),
        Wording(
            "A pair of birds is often a wish for a happy marriage.",
            "成对的鸟常寄托婚姻美满的愿望。",
        ),
        facing_pair,
    ),
)

"""The fish, and the dragons and other water creatures. Each swims to the right."""

from patterns.drawing.anatomy import (
    FISH,
    bird_head,
    crest,
    dragon_head,
    fan,
    fish_eye,
    fish_tail,
    plume,
)
from patterns.drawing.bands import (
    bars,
    beads,
    comb,
    herringbone,
    holding,
    negative,
    pearls,
    scales,
    solid,
    streaks,
    teeth,
    veins,
)
from patterns.drawing.botany import white_leaf
from patterns.drawing.curves import LEFT, RIGHT, arc, curl, section, spline
from patterns.drawing.figure import Figure, fused, joined, stacked
from patterns.drawing.fills import daisy, target
from patterns.drawing.pen import hook
from patterns.drawing.recipe import Recipe
from patterns.drawing.ribbon import along, between
from patterns.drawing.trim import fringe
from patterns.modules import Wording


def carp() -> Figure:
    spine = spline(150 - 4j, 84 + 4j, 6 - 6j, -48 - 2j, -84 + 14j)
    body = along(spine, 50, FISH, bow=0.28).banded(
        (solid, 2), (teeth, 0.6), (solid, 0.2), (comb, 0.5), (solid, 0.2), (scales, 4.6),
        (solid, 0.2), (bars, 0.8), (solid, 0.5),
    )  # fmt: skip
    tail = stacked(
        plume(spline(-74 + 10j, -104 + 4j, -124 - 20j, -152 - 26j), 11, 11, RIGHT, (streaks, 1)),
        plume(spline(-74 + 10j, -98 + 36j, -104 + 66j, -128 + 82j), 11, 12, LEFT, (streaks, 1)),
        white_leaf(-78 + 12j, -162 + 10j, 9, 0.08),
        white_leaf(-78 + 12j, -156 + 54j, 9, 0.08),
    )
    back_fin = fan(arc(-20 + 16j, 84 + 44j), spline(-62 + 48j, -8 + 74j, 44 + 83j), 8, 7, -0.16)
    fins = [
        fan(arc(66 - 36j, 92 - 38j), arc(22 - 72j, 76 - 85j, -0.1), 4, 6.5, 0.16),
        fan(arc(-22 - 26j, 8 - 40j), arc(-76 - 50j, -34 - 82j, -0.1), 4, 6.5, 0.16),
    ]
    barbels = hook(spline(142 + 2j, 156 + 22j, 162 + 48j), 12, LEFT, 3.8) | hook(
        spline(142 - 12j, 134 - 32j, 122 - 46j), 8, RIGHT, 3.4
    )
    return joined(fish_eye(stacked(joined(tail, back_fin, fins), body), 122 + 4j, 10.5), barbels)


def fish_pair() -> Figure:
    spine = spline(112, 56 + 6j, -6 + 2j, -56 - 2j, -84 + 2j)
    body = along(spine, 27, FISH).banded(
        (solid, 2), (pearls, 0.6), (herringbone, 5.4), (bars, 0.9), (solid, 0.5)
    )
    fins = [
        fan(arc(-34 + 10j, 36 + 24j), arc(-66 + 28j, 4 + 42j), 6, 4.5, -0.14),
        fan(arc(30 - 14j, 50 - 14j), arc(-4 - 30j, 30 - 36j), 3, 4.5, 0.14),
    ]
    one = fish_eye(stacked(joined(fins, fish_tail(spine, 46, 40)), body), 88 + 5j, 6)
    return joined(one.placed(36 + 40j), one.placed(-16 - 39j, 176))


def centipede_dragon() -> Figure:
    spine = spline(
        116 + 26j,
        92 + 2j,
        70 - 40j,
        26 - 50j,
        -4 - 10j,
        -26 + 40j,
        -76 + 52j,
        -124 + 44j,
        -142 + 12j,
    )
    spine = curl(spine, 24, LEFT, 0.62)
    ribbon = along(spine, 19, (0.72, 1, 1, 1, 0.92, 0.66, 0.08))
    segment = (solid, 0.45), (teeth, 0.8), (holding(target), 1.9), (comb, 0.7)
    body = ribbon.banded(*segment * 6, (solid, 0.4), (beads, 3), (solid, 2))
    legs = [
        fringe(section(ribbon.left, 0.07, 0.8), 14, LEFT, 0.6, 6.4, 3.8),
        fringe(section(ribbon.right, 0.1, 0.95), 13, RIGHT, 0.6, 6.4, 3.8),
    ]
    return fused(joined(body, legs), dragon_head().placed(122 + 30j, 4))


def bird_fish() -> Figure:
    ribbon = between(
        (134 + 32j, 110 + 42j), (130 + 6j, 98 + 24j), (106 - 38j, 74 + 18j), (52 - 64j, 42 + 22j),
        (-10 - 52j, 4 + 20j), (-54 - 22j, -38 + 12j), (-88 + 2j, -78 + 18j),
    )  # fmt: skip
    body = ribbon.banded(
        (solid, 0.8), (comb, 0.6), (solid, 0.25), (teeth, 0.6), (holding(daisy), 3.2),
        (pearls, 0.55), (negative(scales), 3), (bars, 0.8), (solid, 0.5),
    )  # fmt: skip
    wing = fan(
        arc(30 + 10j, 74 + 10j),
        spline(-48 + 50j, -22 + 75j, 44 + 80j),
        5,
        10,
        -0.17,
        (veins, 3),
        (solid, 1.2),
    )
    fins = [
        fan(arc(-30 - 26j, 10 - 48j), arc(-94 - 40j, -42 - 84j, -0.15), 5, 6, 0.16),
        plume(spline(90 - 40j, 84 - 68j, 56 - 83j), 6, 7, RIGHT, (solid, 1)),
    ]
    head = joined(bird_head(16, 40), crest(0, 96, 160, 36, 4)).placed(124 + 42j, 0)
    return fused(stacked(joined(wing, fins, fish_tail(ribbon.spine, 74, 40, 4)), body), head)


MOTIFS = (
    Recipe(
        Wording("Carp", "鲤鱼"),
        Wording(
            "With its many eggs, a fish is often a wish for children.",
            "鱼多子，常寄托人丁兴旺的愿望。",
        ),
        carp,
    ),
    Recipe(
        Wording("Pair of fish", "对鱼"),
        Wording("Two fish are often read as harmony and plenty.", "成对的鱼常被解读为和睦与富足。"),
        fish_pair,
    ),
    Recipe(
        Wording("Centipede dragon", "蜈蚣龙"),
        Wording(
            "One of the many Miao dragons, said to be a protector.",
            "苗族众多龙纹之一，相传能护佑平安。",
        ),
        centipede_dragon,
    ),
    Recipe(
        Wording("Bird-fish", "鸟首鱼身"),
        Wording(
            "Bird and fish in one body, sometimes read as the union of a couple.",
            "鸟鱼合为一体，有人解读为男女结合。",
        ),
        bird_fish,
    ),
)

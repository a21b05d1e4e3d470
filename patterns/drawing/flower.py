"""The plants. Each is rooted at the origin and grows up."""

from patterns.drawing.bands import comb, drops, holding, solid, veins
from patterns.drawing.botany import ribbed_leaf, white_leaf
from patterns.drawing.curves import LEFT, RIGHT, arc, polar, spline
from patterns.drawing.figure import Figure, joined, mirrored, stacked
from patterns.drawing.fills import seeds, target
from patterns.drawing.pen import box, disc, hook, line, pin, teardrop, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.ribbon import BUD, leaf, petal
from patterns.drawing.trim import eye, pierced_rim, plain_rim, rimmed, scalloped
from patterns.modules import Wording


def pomegranate() -> Figure:
    rind = (disc(65j, 38) | box(-9, 90, 9, 106)).buffer(8).buffer(-8)
    fruit = rimmed(rind, (plain_rim, 3), (pierced_rim, 7.6), (plain_rim, 1.5), fill=seeds)
    crown = stacked(
        white_leaf(2 + 100j, 29 + 117j, 6.5, 0.2).mirrored(), leaf(98j, 125j, 7).silhouette
    )
    leaves = ribbed_leaf(10j, 61 + 54j, 10, -0.12).mirrored()
    tendrils = mirrored(hook(spline(36 + 44j, 44 + 66j, 44 + 86j), 7, RIGHT, 3.6))
    return stacked(joined(leaves, crown, tendrils, line([0, 30j], 1.8)), fruit)


def lotus() -> Figure:
    stamens_fan = union(
        pin(arc(60j, 60j + polar(61, 90 + turn), -0.003 * turn), 3.2)
        for turn in (-28, -14, 0, 14, 28)
    )
    base = joined(line([0, 30j], 1.8), mirrored(hook(spline(2j, 16 + 4j, 30 + 9j), 7, LEFT, 4)))
    return stacked(
        joined(stamens_fan, base),
        white_leaf(26j, 64 + 56j, 11, -0.2).mirrored(),
        leaf(26j, 54 + 94j, 14, -0.16).banded((veins, 3), (solid, 1.2)).mirrored(),
        leaf(24j, 108j, 21, profile=BUD).banded(
            (solid, 0.6), (drops, 3), (solid, 0.3), (comb, 0.8), (solid, 1.6)
        ),
    )


def rosette() -> Figure:
    petals = petal(8, 43, 12.5).banded((comb, 2), (holding(target), 2.2)).around(8, 22.5)
    head = scalloped(stacked(petals, eye(0, 11)), 3.2).placed(75j)
    leaves = white_leaf(6j, 57 + 38j, 10, -0.06).mirrored()
    return stacked(joined(leaves, line([0, 40j], 1.8)), head)


def fern() -> Figure:
    fiddleheads = union(
        hook(spline(0, 6 + 26j, 22 + 54j, 42 + 62j), 17, RIGHT, 8, 1.6),
        hook(spline(20j, 4 + 66j, 14 + 96j, 30 + 106j), 13, RIGHT, 6.5, 1.5),
        teardrop(spline(6 + 46j, 26 + 68j, 54 + 74j), 9),
        teardrop(arc(2 + 4j, 28 + 14j, 0.14), 9),
    )
    return stacked(mirrored(fiddleheads), ribbed_leaf(84j, 125j, 8))


MOTIFS = (
    Recipe(
        Wording("Pomegranate", "石榴"),
        Wording(
            "Its many seeds are a common wish for many children.", "石榴多籽，常寓意多子多福。"
        ),
        pomegranate,
    ),
    Recipe(
        Wording("Lotus", "莲花"),
        Wording(
            "Widely read as purity, and as blessings that follow one another.",
            "常寓意高洁，也寓意好事连连。",
        ),
        lotus,
    ),
    Recipe(
        Wording("Chrysanthemum", "菊花"),
        Wording(
            "A round autumn flower, often linked with long life.", "秋日的团花，常与长寿相联系。"
        ),
        rosette,
    ),
    Recipe(
        Wording("Fern", "蕨菜花"),
        Wording(
            "In one tale a fern cured a sick girl, and has been drawn ever since.",
            "传说蕨菜曾治好一位姑娘的病，从此被画上蜡染。",
        ),
        fern,
    ),
)

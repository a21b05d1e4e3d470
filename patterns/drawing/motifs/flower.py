"""The plants. Each is rooted at the origin and grows up."""

import numpy as np

from patterns.drawing.recipe import Recipe
from patterns.drawing.toolkit.anatomy import paisley, plume
from patterns.drawing.toolkit.bands import comb, solid, stamens, teeth
from patterns.drawing.toolkit.botany import combed_leaf, lotus_flower, ribbed_leaf, white_leaf
from patterns.drawing.toolkit.curves import (
    LEFT,
    RIGHT,
    SIDES,
    Curve,
    arc,
    circle,
    curl,
    normals,
    polar,
    section,
    spaced,
    spline,
)
from patterns.drawing.toolkit.figure import Figure, around, joined, mirrored, stacked
from patterns.drawing.toolkit.fills import corolla, daisy, garden, seeds
from patterns.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    teardrop,
    union,
    without_crumbs,
)
from patterns.drawing.toolkit.ribbon import Sector, leaf
from patterns.drawing.toolkit.trim import combed_rim, pierced_rim, plain_rim, rimmed, scalloped
from patterns.language import Bilingual


def pomegranate() -> Figure:
    rind = filleted(disc(62j, 38) | box(-8, 90, 8, 104), 10)
    fruit = rimmed(rind, (plain_rim, 3), (combed_rim, 9), (plain_rim, 1.5), fill=seeds)
    sepal = crescent(spline(3 + 98j, 10 + 110j, 26 + 117j), 9)
    crown = mirrored(sepal) | leaf(100j, 125j, 5.5).silhouette
    leaves = stacked(
        hook(spline(34 + 30j, 46 + 58j, 43 + 82j), 8, RIGHT, 4.4),
        combed_leaf(7j, 62 + 52j, 10, -0.135),
    )
    return stacked(joined(leaves.mirrored(), crown, line([0, 30j], 1.8)), fruit)


def lotus() -> Figure:
    ripples = mirrored(hook(spline(2j, 14 + 2j, 26 + 5j), 7, LEFT, 4))
    return stacked(joined(ripples, line([0, 34j], 1.8)), lotus_flower().placed(33j))


def chrysanthemum() -> Figure:
    outer = around(teardrop(arc(18, polar(40, 16), -0.16), 10), 18)
    inner = corolla(0, 25, 8)
    head = stacked(outer, scalloped(inner, 2.6)).placed(77j)
    leaves = ribbed_leaf(6j, 59 + 42j, 11, -0.08).mirrored()
    return joined(leaves, line([0, 34j], 1.8), head)


def fern() -> Figure:
    fiddleheads = union(
        _fiddlehead(spline(0, 6 + 24j, 18 + 49j, 34 + 57j), 15.5, 8),
        _fiddlehead(spline(24j, 4 + 62j, 14 + 88j, 30 + 98j), 13, 7.4),
        teardrop(arc(2 + 4j, 24 + 9j, 0.14), 8),
    )
    return joined(mirrored(fiddleheads), line([4j, 100j], 1.4), white_leaf(94j, 125j, 6.5))


def _fiddlehead(stem: Curve, radius: float, width: float) -> Wax:
    """A coiled frond, slit along its length, with spores on its back."""
    coil = curl(stem, radius, RIGHT, 1.6)
    frond = hook(stem, radius, RIGHT, width, 1.6) - crescent(
        section(coil, 0.2, 0.68), 0.3 * width, tip=0.8
    )
    back = section(coil, 0.41, 0.68)
    return frond | dots(spaced(back + (width / 2 + 3.6) * normals(back), 6.4), 2.2)


def gourd() -> Figure:
    shell = filleted(paisley(arc(114j, 86j), 19) | disc(43j, 32), 5)
    fruit = rimmed(shell, (pierced_rim, 7), fill=garden).placed(-5 + 2j, -6)
    vine = joined(
        crescent(spline(0, 28 + 10j, 42 + 44j, 38 + 84j, 25 + 110j, 7 + 114j), 5, tip=2.6),
        hook(spline(7 + 114j, -6 + 121j, -20 + 118j), 7, LEFT, 3.4),
        crescent(spline(0, -26 + 10j, -41 + 40j, -37 + 80j), 5, tip=2.6),
        white_leaf(40 + 34j, 58 + 86j, 7, -0.1),
        white_leaf(-39 + 30j, -62 + 74j, 7, 0.08),
    )
    return joined(stacked(vine, corolla(-36 + 90j, 17)), fruit)


def peony() -> Figure:
    heart = 62j
    outer = [
        _ruffled_petal(reach, hidden).placed(heart, side * angle)
        for angle, reach, hidden in ((142, 44, 0.5), (98, 58, 0.56), (49, 61, 0.66))
        for side in SIDES
    ]
    inner = [
        _ruffled_petal(reach, 0.52).placed(heart, angle)
        for angle, reach in ((-54, 38), (54, 38), (0, 41))
    ]
    cup = rimmed(disc(heart, 16), (plain_rim, 2.4), fill=daisy)
    stalk = joined(combed_leaf(4j, 44 + 19j, 8.5, -0.04).mirrored(), line([0, 48j], 1.8))
    return stacked(stalk, outer, _ruffled_petal(63, 0.68).placed(heart), inner, cup)


def _ruffled_petal(reach: float, hidden: float) -> Figure:
    """Growing up from the origin, with three lobes. The share `hidden` is left plain."""
    lobe = 0.16 * reach
    lobes = ((105, 0.92 * reach), (90, reach), (75, 0.92 * reach))
    blade = union(paisley(arc(0, polar(length - lobe, angle)), lobe) for angle, length in lobes)
    angles = np.linspace(72, 108, 7 if reach > 50 else 5)
    strokes = (arc(polar(0.9 * hidden * reach, angle), polar(reach, angle)) for angle in angles)
    cuts = union(teardrop(stroke, 2.6) for stroke in strokes) & blade.buffer(-4.6)
    return Figure(blade - without_crumbs(cuts, smallest=8), blade)


def cockscomb() -> Figure:
    margin = circle(62j, 53, 168, 12)
    head = Sector(32j, margin).banded(
        (stamens, 5), (solid, 0.45), (comb, 1.2), (solid, 0.35), (teeth, 1.4), (solid, 0.5), blunt=5
    )
    ruffle = [
        teardrop(arc(62j + polar(44, angle), 62j + polar(58, angle)), 11)
        for angle in range(20, 161, 14)
    ]
    leaves = plume(spline(2j, 16 + 20j, 34 + 25j, 52 + 35j), 8, 10, LEFT).mirrored()
    return stacked(joined(leaves, ruffle, line([0, 38j], 1.8)), head)


def pear_bough() -> Figure:
    boughs = union(
        crescent(spline(0, -3 + 28j, 6 + 60j, 2 + 96j), 6, peak=0.15, tip=2.6),
        line(spline(-2 + 18j, -12 + 42j, -34 + 58j), 1.3),
        line(spline(-1 + 30j, 14 + 50j, 38 + 56j), 1.3),
        hook(spline(6 + 62j, 18 + 82j, 36 + 86j), 9, LEFT, 3.6),
    )
    leaves = (
        combed_leaf(8j, 48 + 24j, 9.5, -0.06),
        combed_leaf(10j, -49 + 26j, 9.5, 0.1),
        white_leaf(-12 + 79j, -44 + 106j, 6, -0.02),
    )
    blossoms = (
        corolla(4 + 102j, 22),
        corolla(-39 + 57j, 23, angle=110),
        corolla(39 + 56j, 23, angle=60),
    )
    return stacked(joined(boughs, line(arc(6 + 58j, -12 + 79j, -0.1)), leaves), blossoms)


MOTIFS = (
    Recipe(
        Bilingual("Pomegranate", "石榴"),
        Bilingual(
            "Its many seeds are a common wish for many children.", "石榴多籽，常寓意多子多福。"
        ),
        pomegranate,
    ),
    Recipe(
        Bilingual("Lotus", "莲花"),
        Bilingual(
            "Widely read as purity, and as blessings that follow one another.",
            "常寓意高洁，也寓意好事连连。",
        ),
        lotus,
    ),
    Recipe(
        Bilingual("Chrysanthemum", "菊花"),
        Bilingual(
            "A round autumn flower, often linked with long life.", "秋日的团花，常与长寿相联系。"
        ),
        chrysanthemum,
    ),
    Recipe(
        Bilingual("Fern", "蕨菜花"),
        Bilingual(
            "In one tale a fern cured a sick girl, and has been drawn ever since.",
            "传说蕨菜曾治好一位姑娘的病，从此被画上蜡染。",
        ),
        fern,
    ),
    Recipe(
        Bilingual("Gourd", "葫芦"),
        Bilingual(
            "In a Miao flood story, a brother and sister are saved in a gourd.",
            "苗族洪水传说中，兄妹二人靠葫芦得以幸存。",
        ),
        gourd,
    ),
    Recipe(
        Bilingual("Peony", "牡丹"),
        Bilingual("Widely taken as a wish for wealth and honour.", "常被看作富贵的象征。"),
        peony,
    ),
    Recipe(
        Bilingual("Cockscomb", "鸡冠花"),
        Bilingual(
            "A garden flower, sometimes read as a wish to rise in the world.",
            "庭院常见的花，有人取其“加冠”高升之意。",
        ),
        cockscomb,
    ),
    Recipe(
        Bilingual("Pear bough", "梨花枝"),
        Bilingual(
            "Pear blossom is said to be drawn on children's clothes as a blessing.",
            "据说梨花常画在孩子的衣物上，以求平安。",
        ),
        pear_bough,
    ),
)

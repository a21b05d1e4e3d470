"""The plants. Each is rooted at the origin and grows up."""

from patterns.geometry.curves import polar, spaced
from tools.drawing.motifs.flower.heads import crozier, gourd_fruit, ruffled_petal
from tools.drawing.toolkit.anatomy import plume
from tools.drawing.toolkit.bands import comb, herringbone, solid, stamens, teeth
from tools.drawing.toolkit.botany import combed_leaf, lotus_flower, ribbed_leaf, white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, SIDES, arc, circle, section, spline
from tools.drawing.toolkit.figure import Figure, around, as_figure, joined, mirrored, stacked
from tools.drawing.toolkit.fills import corolla, daisy, seeds
from tools.drawing.toolkit.pen import (
    box,
    crescent,
    disc,
    filleted,
    hook,
    line,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import Sector, leaf
from tools.drawing.toolkit.trim import combed_rim, plain_rim, rimmed, scalloped


def pomegranate() -> Figure:
    rind = filleted(disc(62j, 38) | box(-8, 90, 8, 104), 10)
    fruit = rimmed(rind, (plain_rim, 3), (combed_rim, 9), (plain_rim, 1.5), fill=seeds)
    sepal = crescent(spline(3 + 98j, 10 + 110j, 26 + 117j), 9)
    crown = mirrored(sepal) | leaf(100j, 125j, 5.5).silhouette
    leaves = combed_leaf(7j, 62 + 52j, 10, -0.135)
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
    young = crozier(spline(0, 8 + 14j, 18 + 28j, 23 + 44j), 15, RIGHT, 10.5)
    spine = arc(20j, 122j)
    roots = spaced(section(spine, 0.4, 0.88), 9.8)
    pinnae = (
        teardrop(arc(root, root + reach * (1 + 0.42j), -0.08), 7.8)
        for root, reach in zip(roots, (15, 34, 31, 24, 17, 9), strict=True)
    )
    side = union(young, pinnae, teardrop(arc(2 + 2j, 22 + 8j, 0.1), 8))
    return as_figure(
        mirrored(side) | crescent(arc(0, 121j), 8, peak=0.2, tip=2.8) | disc(121j, 3.4)
    )


def gourd() -> Figure:
    """Draw a gourd hanging from its vine. Standing between two leaves, it would be a doll."""
    vine = crescent(spline(0, -20 + 30j, -24 + 74j, -10 + 108j, 6 + 117j, 14 + 108j), 7, tip=3.6)
    ribbed = (herringbone, 3), (solid, 0.8)
    leaves = leaf(-18 + 24j, -63 + 62j, 14, 0.12), leaf(-26 + 66j, -41 + 110j, 12, 0.24)
    tendril = hook(spline(-2 + 114j, 14 + 120j, 32 + 113j, 47 + 98j), 5.5, RIGHT, 4.4, 1.1)
    plant = joined(vine, tendril, [each.banded(*ribbed) for each in leaves])
    return joined(plant, gourd_fruit().placed(24 + 14j, 6))


def peony() -> Figure:
    heart = 62j
    outer = [
        ruffled_petal(reach, hidden).placed(heart, side * angle)
        for angle, reach, hidden in ((142, 44, 0.5), (98, 58, 0.56), (49, 61, 0.66))
        for side in SIDES
    ]
    inner = [
        ruffled_petal(reach, 0.52).placed(heart, angle)
        for angle, reach in ((-54, 38), (54, 38), (0, 41))
    ]
    cup = rimmed(disc(heart, 16), (plain_rim, 2.4), fill=daisy)
    stalk = joined(combed_leaf(4j, 44 + 19j, 8.5, -0.04).mirrored(), line([0, 48j], 1.8))
    return stacked(stalk, outer, ruffled_petal(63, 0.68).placed(heart), inner, cup)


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

"""Flowers and fruit with no stem, and their buds. A stem meets each at the origin, from below."""

import numpy as np

from patterns.geometry.curves import Curve, normals, polar, spaced
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.bands import comb, pearls, solid, stamens, teeth, veins
from tools.drawing.toolkit.botany import lotus_flower, white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, circle, curl, section, spline
from tools.drawing.toolkit.figure import Figure, around, joined, mirrored, stacked
from tools.drawing.toolkit.fills import corolla, daisy, seeds
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import (
    NOTHING,
    Wax,
    box,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    pear_blossom,
    teardrop,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import BUD, Sector, along, leaf
from tools.drawing.toolkit.trim import combed_rim, footholds, plain_rim, rimmed


def _calyx(reach: float) -> Wax:
    """Two sepals that cup whatever stands on them."""
    sepal = crescent(spline(1j, reach * (0.5 + 0.12j), reach * (1 + 0.5j)), 0.24 * reach, tip=1.6)
    return mirrored(sepal) | line([0, 8j], 1.9)


def _cup(radius: float) -> Figure:
    """The green part of a bud, on its stalk."""
    bowl = disc(1j * (10 + radius), radius) & box(-radius, 0, radius, 11 + radius)
    whole_cup = filleted(bowl | line([0, 12j], 1.5), 5)
    spots = dots(np.array([-0.45, 0, 0.45]) * radius + 1j * (10 + 0.62 * radius), 1.5)
    return Figure(whole_cup - spots, whole_cup)


def pomegranate_head() -> Figure:
    rind = filleted(disc(47j, 41) | box(-9, 80, 9, 92), 10)
    fruit = rimmed(rind, (plain_rim, 4.5), (combed_rim, 9), (plain_rim, 1.5), fill=seeds)
    sepal = crescent(spline(3 + 88j, 11 + 99j, 26 + 104j), 9)
    crown = mirrored(sepal) | leaf(88j, 112j, 5.5).silhouette
    return stacked(crown, fruit, _calyx(27))


def pomegranate_bud() -> Figure:
    rind = filleted(disc(26j, 15.5) | box(-4, 36, 4, 45) | line([0, 12j], 1.5), 5)
    crown = mirrored(crescent(arc(1 + 42j, 11 + 52j, 0.15), 5)) | crescent(arc(43j, 56j), 4.6)
    return Figure((rind | crown) - disc(26j, 10.6) | pear_blossom(26j, 9.4), rind | crown)


def lotus_head() -> Figure:
    return stacked(_calyx(30) | line([0, 18j], 1.9), lotus_flower().placed(17j))


def lotus_bud() -> Figure:
    sides = along(spline(10j, 11 + 22j, 14 + 44j), 6).silhouette
    heart = leaf(10j, 57j, 12, profile=BUD).banded((solid, 1), (comb, 3), (solid, 2))
    return stacked(heart, mirrored(sides) | line([0, 13j], 1.5))


def chrysanthemum_head() -> Figure:
    """Draw a chrysanthemum, open round its heart so that when small it is no peony."""
    outer = around(teardrop(arc(17, polar(48, 16), -0.18), 12.5, 2.2), 15)
    flower = stacked(outer, corolla(0, 19, 8)).placed(56j)
    return joined(flower, line([0, 6j], 1.9))


def chrysanthemum_bud() -> Figure:
    petals = (
        teardrop(arc(16j, 18j + polar(34 - 0.2 * abs(turn), 90 - turn), turn / 400), 6.4)
        for turn in (-44, -22, 0, 22, 44)
    )
    return stacked(union(petals), _cup(9))


def crozier(stem: Curve, radius: float, turn: int, reach: float) -> Wax:
    """A young frond, still coiled, with leaflets up to `reach` long on its back."""
    coil = curl(stem, radius, turn, 1.75)
    width = 2 + 0.3 * radius
    frond = crescent(coil, width, peak=0.3, tip=2.6) | disc(coil[-1], 0.13 * radius + 1.2)
    back = section(coil, 0.1, 0.62)
    roots = footholds(back, -turn * 0.8 * reach, 0.5 * reach + 4.4)
    lengths = reach * (0.5 + 0.5 * np.sin(np.linspace(0.25, 2.9, len(roots))))
    leaflets = (
        teardrop(
            arc(root, root + length * normal * (-turn - 0.45j), 0.14 * turn), 2 + 0.48 * length
        )
        for root, normal, length in zip(roots, normals(roots), lengths, strict=True)
    )
    spores = dots(spaced(section(coil, 0.2, 0.55), 6.5), 0.17 * width) if width > 9 else NOTHING
    return union(frond, leaflets) - spores


def fern_head() -> Wax:
    return crozier(spline(0, -12 + 15j, -30 + 36j, -35 + 58j), 35, RIGHT, 17)


def fern_bud() -> Wax:
    return hook(spline(0, -2 + 14j, -10 + 28j, -12 + 42j), 12, RIGHT, 6.4, 1.5)


def gourd_fruit() -> Figure:
    """Draw a gourd, upright on the origin and 96 high. Ribs keep it from looking like a tick."""
    shell = filleted(union(disc(29j, 29), disc(69j, 19), paisley(arc(97j, 80j), 6)), 5)
    ribs = [arc(0.1 * x + 5j, 0.3 * x + 49j, -x / 66) for x in (-22, -11, 0, 11, 22)]
    ribs += [arc(0.5 * x + 59j, 0.2 * x + 83j, -x / 44) for x in (-10, 0, 10)]
    cuts = union(crescent(rib, fine(3.2), tip=fine(1.4)) for rib in ribs)
    return Figure(shell - (cuts & shell.buffer(-3)), shell)


def gourd_head() -> Figure:
    """Draw a gourd between a leaf and a tendril. With a pair of either, it would be a beetle."""
    blade = leaf(4j, -50 + 72j, 17, 0.2).banded((veins, 3), (solid, 0.7))
    tendril = hook(spline(3j, 26 + 14j, 43 + 40j, 45 + 70j), 10, LEFT, 5)
    return stacked(joined(blade, tendril, line([0, 14j], 1.9)), gourd_fruit().placed(13j))


def gourd_bud() -> Figure:
    """The gourd's flower, half open."""
    tips = (14j + polar(42 - abs(turn) / 5, 90 + turn) for turn in (-32, 32, 0))
    return stacked([white_leaf(14j, tip, 8) for tip in tips], _cup(8))


def ruffled_petal(reach: float, hidden: float) -> Figure:
    """Draw a three-lobed petal growing up from the origin. The share `hidden` is left plain."""
    lobe = 0.16 * reach
    lobes = ((105, 0.92 * reach), (90, reach), (75, 0.92 * reach))
    blade = union(paisley(arc(0, polar(length - lobe, angle)), lobe) for angle, length in lobes)
    angles = np.linspace(72, 108, round((7 if reach > 50 else 5) / fine(1)))
    strokes = (arc(polar(0.9 * hidden * reach, angle), polar(reach, angle)) for angle in angles)
    cuts = union(teardrop(stroke, fine(2.6), fine(1.4)) for stroke in strokes)
    return Figure(blade - without_crumbs(cuts & blade.buffer(-4.6), smallest=8), blade)


def peony_head() -> Figure:
    outer = [
        ruffled_petal(55, 0.66).placed(0, 180 + 360 * step / 7) for step in (0, 1, 6, 2, 5, 3, 4)
    ]
    inner = [ruffled_petal(36, 0.5).placed(0, 60 * step) for step in (3, 2, 4, 1, 5, 0)]
    cup = rimmed(disc(0, 15), (plain_rim, 2.4), fill=daisy)
    return joined(stacked(outer, inner, cup).placed(56j), line([0, 4j], 1.9))


def peony_bud() -> Figure:
    sepals = mirrored(along(spline(10j, 12 + 17j, 19 + 36j), 5).silhouette) | line([0, 13j], 1.5)
    return stacked(ruffled_petal(46, 0.45).placed(8j), sepals)


def cockscomb_head() -> Figure:
    comb_of = Sector(6j, circle(54j, 47, 186, -6)).banded(
        (stamens, 5), (solid, 0.45), (pearls, 1.1), (solid, 0.35), (teeth, 1.5), (solid, 0.6),
        blunt=5,
    )  # fmt: skip
    ruffle = dots([54j + polar(50, angle) for angle in np.linspace(2, 178, 13)], 5.6)
    return stacked(ruffle, comb_of, _calyx(30))


def cockscomb_bud() -> Figure:
    fan_of = Sector(10j, circle(32j, 18, 170, 10)).banded((solid, 1), (comb, 2), (solid, 0.7))
    ruffle = dots([32j + polar(20, angle) for angle in np.linspace(18, 162, 6)], 4.2)
    return stacked(ruffle, joined(fan_of, line([0, 14j], 1.5)))


def pear_head() -> Figure:
    leaves = white_leaf(30j, 57j, 8).around(5, 36)
    flower = stacked(leaves, corolla(0, 45)).placed(55j)
    return joined(flower, line([0, 4j], 1.9))


def pear_bud() -> Figure:
    stalks = line([0, 26j], 1.4) | mirrored(teardrop(arc(5j, 12 + 15j, -0.2), 6.4))
    return stacked(stalks, corolla(39j, 17))

"""Loose pear blossom, the gourd, lotus and chrysanthemum."""

import numpy as np

from patterns.compose.solos.florets import POSES, Petal, View, flame
from patterns.geometry.curves import Curve, polar
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.bands import plain_blade, solid
from tools.drawing.toolkit.botany import ribbed_leaf, white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, section, spline
from tools.drawing.toolkit.figure import Figure, around, joined, layered, stacked
from tools.drawing.toolkit.fills import corolla, daisy, garden
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    polygon,
    rounded,
    thorn,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import petal
from tools.drawing.toolkit.sprigs import blade
from tools.drawing.toolkit.trim import pierced_rim, plain_rim, rimmed


def _open_blossom(centre: complex, radius: float, angle: float = 90) -> Figure:
    """Draw five round petals, open at the heart to show a crown of stamens."""
    whole = around(paisley(arc(0, 0.65 * radius), 0.36 * radius), 5) | disc(0, 0.6 * radius)
    window = around(disc(0.34 * radius, 0.29 * radius), 5) | disc(0, 0.4 * radius)
    partings = around(line([0, polar(radius, 36)], 0.65), 5)
    head = fine(1.7)
    count = 5 * round(radius / fine(10.5))
    tips = [
        polar(radius * (0.44 + 0.04 * np.cos(np.radians(5 * turn))), turn)
        for turn in 360 * (np.arange(count) + 0.5) / count
    ]
    filaments = (line([0.5 * tip, tip], 0.6) for tip in tips if count > 10)
    wax = union(whole - window - partings, dots(tips, head), filaments, disc(0, 0.17 * radius))
    return Figure(wax, whole).placed(centre, angle)


def _bud(stalk: Curve, radius: float = 4.4) -> Wax:
    return line(stalk, 0.85) | paisley(
        section(stalk, max(0, 1 - 1.6 * radius / abs(stalk[-1] - stalk[0])), 1), radius
    )


def pear_bough() -> Figure:
    twigs = union(
        thorn(spline(0, -8 + 26j, 0 + 54j, 16 + 78j, 18 + 104j), 5),
        line(spline(-7 + 22j, -20 + 44j, -38 + 58j)),
        line(spline(-3 + 46j, 16 + 48j, 40 + 46j)),
        line(spline(4 + 62j, -10 + 80j, -20 + 100j)),
        _bud(arc(14 + 74j, 50 + 86j, -0.14)),
        _bud(arc(-6 + 74j, -46 + 92j, 0.1), 3.8),
        _bud(arc(-8 + 24j, -38 + 22j, -0.16), 4),
    )
    leaves = white_leaf(-5 + 12j, 34 + 17j, 6, 0.14), white_leaf(30 + 78j, 44 + 106j, 4.4, -0.1)
    flowers = (
        _open_blossom(15 + 104j, 19, 80),
        _open_blossom(-40 + 57j, 22, 120),
        _open_blossom(39 + 48j, 23, 50),
        corolla(-22 + 105j, 12),
    )
    return layered(joined(twigs, leaves), flowers)


def _blossom(view: View, radius: float) -> Figure:
    """Draw a blossom that faces up: petals parted by dye, and open at the heart for its stamens."""
    pose = POSES[view]
    behind, before = (
        [polygon(radius * each.outline()) for each in petals]
        for petals in (pose.behind, pose.before)
    )
    heart = radius * pose.heart
    # The heart reaches into each petal, as the white of a real one does.
    bases = [
        each._replace(length=0.57 * each.length, width=0.54 * each.width, bow=0)
        for each in pose.behind
    ]
    window = union((polygon(radius * each.outline(0)) for each in bases), disc(heart, 7))
    tips = [
        heart + radius * polar(reach * each.length, each.angle + turn)
        for each in bases
        for reach, turn in ((0.76, -15), (0.66, 19))
    ]
    filaments = (line([heart + 0.42 * (tip - heart), tip], 0.76) for tip in tips)
    petals = without_crumbs(layered(behind, gap=1.05).wax - window, 14)
    wax = union(petals, filaments, dots(tips, 1.7), disc(heart, 2.6))
    return layered(Figure(wax, union(behind)), before, gap=1.05)


def _half_open(size: float) -> Figure:
    """Draw a blossom from the side: a cup of three petals on its calyx."""
    petals = Petal(0, 90, 1.16, 0.7), Petal(0, 128, 1.04, 0.62, 0.1), Petal(0, 56, 1.06, 0.7, -0.12)
    cup = layered((polygon(size * each.outline()) for each in petals), gap=1.05)
    return joined(cup, paisley(arc(-7j, -1.5j), 2.6))


def pear_head() -> Figure:
    """Draw one great blossom that sits on its twig, with a ring of stamens in its open heart."""
    radius, pose = 49, POSES["tilted"]
    heart = radius * pose.heart
    petals = layered((polygon(radius * each.outline(1.3)) for each in pose.behind), gap=2.3)
    window = union(
        (polygon(radius * flame(each, 1.2 * each.length)) for each in pose.behind),
        disc(heart + 2j, 0.3 * radius),
    )
    tips = [
        heart + radius * polar(reach * each.length, each.angle + turn)
        for each in pose.behind
        for reach, turn in ((0.4, -2), (0.29, 30))
    ]
    filaments = (line([heart + 6.5 * (tip - heart) / abs(tip - heart), tip], 0.8) for tip in tips)
    blades = without_crumbs(rounded(petals.wax - filleted(window | dots(tips, 3.6), 0.8), 0.8), 60)
    wax = union(blades, filaments, dots(tips, 1.9), disc(heart, 2.2))
    return layered(line([0, 24j], 1.3), Figure(wax, petals.silhouette).placed(47j, -2), gap=0.6)


def pear_profile() -> Figure:
    """Draw one great blossom that turns aside, with one half open and a bud below it."""
    stalks = union(
        line(spline(0, -1 + 22j, 6 + 52j), 1.1),
        line(arc(4j, -20 + 25j, -0.16), 0.9),
        _bud(arc(8j, 30 + 24j, -0.2), 4.8),
    )
    side, turned = _half_open(22), _blossom("turned", 43)
    return joined(layered(stalks, turned.placed(9 + 68j, -20), gap=1.2), side.placed(-23 + 27j, 58))


def _simple_blossom(centre: complex, radius: float) -> Figure:
    """Draw five plain petals round a dot, which stay clear at the size of a shirt's print."""
    one = paisley(arc(0, 0.66 * radius), 0.34 * radius)
    petals = around(one, 5) - around(line([0, polar(radius, 36)], 0.75), 5) - disc(0, 0.3 * radius)
    return Figure(petals | disc(0, 0.16 * radius), around(one, 5)).placed(centre, 90)


def pear_bud() -> Figure:
    stalks = line(arc(0, 2 + 36j, 0.06), 1.2) | _bud(arc(4j, -14 + 21j, -0.2), 3.6)
    return layered(stalks, _simple_blossom(2 + 39j, 18.5))


def lotus_pad(half_width: float, half_length: float) -> Figure:
    """Draw a lotus leaf about the origin, with a waved rim, and a notch below for its stalk."""
    angles = np.radians(np.linspace(-76, 256, 160))
    oval = half_width * np.cos(angles) + 1j * half_length * np.sin(angles)
    rim = oval * (0.95 + 0.05 * np.cos(np.linspace(0, 16 * np.pi, 160) + np.pi))
    heart = -0.25j * half_length
    pad = rounded(polygon([heart - 3j, *rim]), 2)
    tips = rim[np.linspace(10, 149, 6 if half_width < 20 else 10).astype(int)]
    ribs = (
        crescent(section(arc(heart, tip, tip.real / 300), 0.34, 0.86), 2.6, 0.7, 1) for tip in tips
    )
    return Figure(pad - (union(ribs) & pad.buffer(-2)), pad)


def lotus_leaf(length: float) -> Figure:
    middle = length * (-0.03 + 0.6j)
    pad = lotus_pad(0.25 * length, 0.34 * length).placed(middle, 8)
    return joined(pad, line(arc(0, middle - 0.1j * length, -0.05), 1.3))


def _gourd_fruit() -> Figure:
    """Draw a gourd upright on the origin, 96 high, with a flower in its belly and a sash."""
    shell = filleted(union(disc(30j, 30), disc(71j, 18), paisley(arc(98j, 82j), 6)), 6)
    belly = rimmed(disc(30j, 30), (pierced_rim, 7.4), fill=garden)
    top = rimmed(disc(74j, 15), (plain_rim, 2.6), fill=daisy)
    return Figure(
        union(
            shell - belly.silhouette.buffer(-0.5) - top.silhouette.buffer(-0.5), belly.wax, top.wax
        ),
        shell,
    )


def _vine_leaf(root: complex, angle: float, size: float) -> Figure:
    """Draw a leaf of five pointed lobes, with a vein in each."""
    ribs = [arc(0, polar(size * (1 - abs(turn) / 230), turn)) for turn in (-92, -46, 0, 46, 92)]
    shape = filleted(union(blade(rib, 0.5 * size, 0.52) for rib in ribs), 1.5)
    cuts = union(crescent(section(rib, 0.14, 0.8), fine(2.8), tip=fine(1.4)) for rib in ribs)
    return Figure(shape - cuts, shape).placed(root, angle)


def gourd() -> Figure:
    vine = crescent(spline(0, -14 + 28j, -19 + 72j, -8 + 108j, 8 + 119j, 16 + 108j), 5, tip=3.2)
    stalks = line(arc(-13 + 26j, -32 + 38j, -0.1)) | line(arc(-19 + 66j, -34 + 82j, -0.1))
    tendril = hook(spline(0 + 116j, 16 + 121j, 34 + 112j, 48 + 96j), 6, RIGHT, 3, 1.3)
    leaves = _vine_leaf(-32 + 38j, 150, 30), _vine_leaf(-35 + 80j, 135, 23)
    return joined(vine, stalks, tendril, leaves, _gourd_fruit().placed(24 + 14j, 5))


def gourd_head() -> Figure:
    tendril = hook(spline(3j, 26 + 14j, 43 + 40j, 45 + 70j), 10, LEFT, 4)
    stalks = line([0, 14j], 1.9) | line(spline(3j, -24 + 16j, -37 + 44j, -37 + 66j), 1.1)
    return stacked(
        joined(stalks, tendril, _vine_leaf(-37 + 66j, 100, 24)), _gourd_fruit().placed(13j)
    )


def _chrysanthemum_bloom(radius: float) -> Figure:
    """Draw rings of slender petals, each lying between two of the ring behind."""
    rings = [
        petal(0.1 * radius, reach * radius, width * radius, 0.05)
        .banded((solid, 1), (plain_blade, 2))
        .around(count, turn)
        for reach, width, count, turn in (
            (1, 0.115, 18, 0),
            (0.72, 0.105, 14, 10),
            (0.46, 0.09, 10, 0),
        )
    ]
    return layered(*rings, corolla(0, 0.2 * radius, 6), gap=1.4)


def chrysanthemum() -> Figure:
    leaves = ribbed_leaf(4j, 54 + 34j, 9.5, -0.08).mirrored()
    return layered(joined(leaves, line([0, 34j], 1.6)), _chrysanthemum_bloom(49).placed(76j))


def chrysanthemum_head() -> Figure:
    return joined(_chrysanthemum_bloom(55).placed(56j, -90), line([0, 6j], 1.9))

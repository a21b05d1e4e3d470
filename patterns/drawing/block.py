"""The blocks in the border's corners. The repeat cuts them to a disc, so corners hold little."""

import numpy as np

from patterns.drawing.critters import frog, moth, small_fish
from patterns.drawing.curves import RIGHT, arc, polar, spline
from patterns.drawing.figure import around, mirrored, placed
from patterns.drawing.pen import Wax, box, crescent, disc, hook, polygon, ring, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import lozenge, rays
from patterns.modules import Wording

SQUARE = box(-34, -34, 34, 34)


def eight_point_flower() -> Wax:
    """Left dark in a waxed square."""
    point = polygon([0, 18, 30.5 + 12.6j, 12.7 + 12.7j])
    star = around(mirrored(point), 4)
    ribs = rays(0, 6, 20, range(0, 360, 45), 0.7)
    seeds = union(disc(polar(19.5, 22.5 + 45 * step), 1.8) for step in range(8))
    corners = around(ring(24 + 24j, 3.6, 0.8), 4)
    return union(SQUARE - star - corners, ribs, seeds, ring(0, 5, 0.8))


def hooked_cross() -> Wax:
    """Each arm curls both ways, so that the cross does not seem to turn."""
    horns = mirrored(hook(spline(4j, 0.4 + 17j, 3 + 27j, 8.6 + 30.4j), 6.4, RIGHT, 2.4, 1.2))
    return union(around(horns, 4, 45), disc(0, 3.4), around(disc(37.5, 2.4), 4, 45))


def coin() -> Wax:
    hollow = disc(0, 29) - around(disc(28 + 28j, 27.4), 4)
    slits = around(crescent(arc(8 + 23j, 23 + 8j), 2.8, 0.5, tip=1), 4)
    face = disc(0, 31) - hollow - slits
    return union(face, lozenge(0, 6, 6) - lozenge(0, 2.6, 2.6), around(disc(28 + 28j, 2), 4))


def sun() -> Wax:
    ray = polygon([polar(13, -19), 29, polar(13, 19)])
    face = union(disc(0, 15), around(ray, 12)) - ring(0, 11, 0.7) - disc(0, 2.6)
    corner = (disc(34 + 34j, 16) - ring(34 + 34j, 11.4, 0.7)) & SQUARE
    return face | around(corner, 4)


def frog_in_pond() -> Wax:
    return SQUARE - placed(frog(), -0.8 - 0.8j, 135)


def corner_moth() -> Wax:
    return placed(moth().wax, angle=135)


def twin_fish() -> Wax:
    """One white on dark and one dark on white."""
    fish = small_fish(spline(-29 + 13j, -13 + 17j, 3 + 18j, 15 + 17j), 18).wax
    along = np.linspace(-36, 36, 90)
    shore = along + 1.7j * np.sin(along * np.pi / 8.5)
    white = polygon([*shore, 36 - 36j, -36 - 36j]) & SQUARE
    return placed(fish | (white - placed(fish, angle=180)), angle=180)


def persimmon_calyx() -> Wax:
    sepal = polygon([0, *spline(4 + 6j, 9 + 11j, 15 + 20j, 11 + 28j, 4 + 30j, 33.6j)])
    scroll = hook(spline(9j, 1.4 + 17j, 4 + 23j, 7 + 24.4j), 3.9, RIGHT, 1.8, 0.9)
    calyx = around(mirrored(sepal) - mirrored(scroll), 4) | disc(0, 8)
    return (calyx - ring(0, 3.6, 0.7)) | around(disc(25 + 25j, 2.2), 4)


MOTIFS = (
    Recipe(
        Wording("Eight-point flower", "八角花"),
        Wording(
            "Common in Miao needlework, and often read as the sun or a star.",
            "常见于苗族挑花，多被理解为太阳或星辰。",
        ),
        eight_point_flower,
    ),
    Recipe(
        Wording("Four paired hooks", "十字对钩"),
        Wording(
            "A cross of fern shoots, one to each quarter.",
            "四枝蕨芽交成十字，各指一方。",
        ),
        hooked_cross,
    ),
    Recipe(
        Wording("Coin", "铜钱"),
        Wording("An old copper coin, a wish for plenty.", "古铜钱的形状，寓意富足。"),
        coin,
    ),
    Recipe(
        Wording("Sun", "太阳"),
        Wording(
            "A sun of twelve rays, like that on many bronze drums.",
            "十二道光芒的太阳，许多铜鼓上都有。",
        ),
        sun,
    ),
    Recipe(
        Wording("Frog", "蛙"),
        Wording(
            "Frogs sit on many bronze drums, and are said to call the rain.",
            "许多铜鼓上都蹲着青蛙，相传能唤来雨水。",
        ),
        frog_in_pond,
    ),
    Recipe(
        Wording("Moth", "蛾"),
        Wording(
            "A small cousin of the butterfly, and the giver of silk.",
            "蝴蝶的近亲，也是蚕丝的来源。",
        ),
        corner_moth,
    ),
    Recipe(
        Wording("Twin fish", "双鱼"),
        Wording(
            "Two fish that circle each other, often a wish for a happy marriage.",
            "两条鱼相互追逐，常寓意夫妻和美。",
        ),
        twin_fish,
    ),
    Recipe(
        Wording("Persimmon calyx", "柿蒂纹"),
        Wording(
            "An old sign of holding fast, and a pun on all going well.",
            "古老的纹样，寓意坚固，也谐“事事如意”。",
        ),
        persimmon_calyx,
    ),
)

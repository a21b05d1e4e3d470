"""The blocks in the border's corners. A creature faces the corner towards the cloth's centre."""

import numpy as np

from patterns.geometry.curves import polar
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.critters import frog, moth, small_fish
from tools.drawing.toolkit.curves import RIGHT, arc, spline
from tools.drawing.toolkit.figure import around, mirrored, placed, scaled
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    dots,
    hook,
    outline,
    polygon,
    ring,
    union,
)
from tools.drawing.toolkit.sprigs import lozenge, rays

SQUARE = box(-34, -34, 34, 34)


def eight_point_flower() -> Wax:
    """Draw an eight-point flower, left dark in a waxed square."""
    point = polygon([0, 20, 31 + 13.6j, 14.1 + 14.1j])
    star = around(mirrored(point), 4)
    ribs = rays(0, 7, 22, range(0, 360, 45), 0.85)
    seeds = union(disc(polar(21, 22.5 + 45 * step), 1.7) for step in range(8))
    corners = around(ring(24.4 + 24.4j, 4, 0.8), 4)
    return union(SQUARE - star - corners, ribs, seeds, disc(0, 2.6))


def paired_hooks() -> Wax:
    """Draw a cross whose arms curl both ways, so that it does not seem to turn."""
    horns = mirrored(hook(spline(4j, 0.4 + 17j, 3 + 27j, 8.6 + 30.4j), 6.4, RIGHT, 2.4, 1.2))
    return union(around(horns, 4, 45), disc(0, 3.4), around(disc(37.5, 2.4), 4, 45))


def coin() -> Wax:
    petal = disc(0, 31.4) & disc(31 + 31j, 29.6)
    beads = union(
        disc(16.2 + 16.2j + step * (4.4 - 4.4j), 2.3 - 0.7 * abs(step)) for step in (-1, 0, 1)
    )
    face = around(petal - beads, 4) | ring(0, 30.4, 0.85)
    return union(face, outline(lozenge(0, 7, 7), 0.8), around(disc(28 + 28j, 2), 4))


def sun() -> Wax:
    ray = polygon([polar(12, -19), 26, polar(12, 19)])
    face = union(disc(0, 14), around(ray, 12, 15)) - ring(0, 10, 0.65) - disc(0, 2.4)
    beads = dots([34 + 34j + polar(14.6, angle) for angle in (202, 225, 248)], 1.5)
    corner = (disc(34 + 34j, 19.4) - beads) & SQUARE
    return face | around(corner, 4)


def corner_frog() -> Wax:
    return placed(scaled(frog(), 0.72), -0.6 - 0.6j, 135) | outline(SQUARE, 2.8)


def corner_moth() -> Wax:
    return placed(moth().wax, angle=135)


def twin_fish() -> Wax:
    """Draw two fish, one white on dark and one dark on white."""
    fish = small_fish(spline(-29 + 13j, -13 + 17j, 3 + 18j, 15 + 17j), 18).wax
    along = np.linspace(-36, 36, 90)
    shore = along + 1.7j * np.sin(along * np.pi / 8.5)
    white = polygon([*shore, 36 - 36j, -36 - 36j]) & SQUARE
    return placed(fish | (white - placed(fish, angle=180)), angle=180)


def persimmon_calyx() -> Wax:
    sepal = polygon([0, *spline(3 + 5j, 8.4 + 12j, 11 + 20j, 8 + 27j, 2.8 + 30j, 34j)])
    veins = union(
        crescent(arc(12j, 29j), 2.2, 0.6, tip=1),
        crescent(arc(2.6 + 13j, 5.4 + 25j, -0.12), 2, 0.6, tip=1),
    )
    calyx = around(mirrored(sepal) - mirrored(veins), 4) | disc(0, 10)
    return (calyx - ring(0, 5, 0.6)) | around(disc(17.6 + 17.6j, 2.6) | disc(23.6 + 23.6j, 1.7), 4)


MOTIFS = (
    Recipe(
        Bilingual("Eight-point flower", "八角花"),
        Bilingual(
            "Common in Miao needlework, and often read as the sun or a star.",
            "常见于苗族挑花，多被理解为太阳或星辰。",
        ),
        eight_point_flower,
        tags=Tag.BIRDS | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Four paired hooks", "十字对钩"),
        Bilingual(
            "A cross of fern shoots, one to each quarter.",
            "四枝蕨芽交成十字，各指一方。",
        ),
        paired_hooks,
        tags=Tag.BIRDS | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Coin", "铜钱"),
        Bilingual("An old copper coin, a wish for plenty.", "古铜钱的形状，寓意富足。"),
        coin,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Sun", "太阳"),
        Bilingual(
            "A sun of twelve rays, like that on many bronze drums.",
            "十二道光芒的太阳，许多铜鼓上都有。",
        ),
        sun,
        tags=Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Frog", "蛙"),
        Bilingual(
            "Frogs sit on many bronze drums, and are said to call the rain.",
            "许多铜鼓上都蹲着青蛙，相传能唤来雨水。",
        ),
        corner_frog,
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Moth", "蛾"),
        Bilingual(
            "A small cousin of the butterfly, and the giver of silk.",
            "蝴蝶的近亲，也是蚕丝的来源。",
        ),
        corner_moth,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Twin fish", "双鱼"),
        Bilingual(
            "Two fish that circle each other, often a wish for a happy marriage.",
            "两条鱼相互追逐，常寓意夫妻和美。",
        ),
        twin_fish,
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Persimmon calyx", "柿蒂纹"),
        Bilingual(
            "An old sign of holding fast, and a pun on all going well.",
            "古老的纹样，寓意坚固，也谐“事事如意”。",
        ),
        persimmon_calyx,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
)

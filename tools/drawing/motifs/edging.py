"""The edging: the outermost band, whose tips stand free towards the hem."""

from patterns.geometry.curves import polar
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.critters import chick
from tools.drawing.toolkit.curves import RIGHT, arc, spline
from tools.drawing.toolkit.figure import mirrored, placed
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    disc,
    dots,
    hook,
    pin,
    polygon,
    ring,
    teardrop,
    union,
)
from tools.drawing.toolkit.sprigs import blade, blossom, lozenge


def dog_tooth() -> Wax:
    return polygon([-9.7, 24j, 9.7]) | disc(9.7 + 20j, 2.2)


def scallop() -> Wax:
    shell = disc(2j, 19.4) - dots([2j + polar(14.6, angle) for angle in range(15, 180, 25)], 1.7)
    shell = shell - disc(0, 11.6) | disc(0, 8.6) - disc(0, 5.6) | disc(0, 2.8)
    return placed(shell, 21.2) | pin([12j, 21j], 2.5)


def _seeds(root: float) -> Wax:
    return union(
        disc(root + height, radius) for height, radius in ((5.6j, 2.3), (11.6j, 1.9), (16.8j, 1.5))
    )


def blossoms() -> Wax:
    return blossom(13 + 14j, 10.6, 6) | _seeds(32.4)


def coin_chain() -> Wax:
    corners = (0, 24j, 24.5, 24.5 + 24j)
    coin = union(blade(arc(12.25 + 12.4j, corner), 5.3, 0.5) for corner in corners)
    return coin | disc(12.4j, 2.2)


def cockscombs() -> Wax:
    plumes = union(
        teardrop(arc(6j, tip, -0.014 * tip.real), width)
        for tip, width in ((22j, 5.6), (7.8 + 20.6j, 5.2), (13.6 + 15.6j, 4.6))
    )
    return placed(mirrored(plumes) | pin([0, 6j], 2.4), 19.4)


def stepped_hills() -> Wax:
    steps = union(
        box(-reach, 0, reach, top) for reach, top in ((27, 7), (19.5, 13), (12, 19), (4.5, 25))
    )
    windows = union(lozenge(10.5j, 6.4, 6.4) - disc(10.5j, 1.8), mirrored(disc(13.6 + 6.4j, 2)))
    return placed(steps - windows, 29.1)


def fern_shoots() -> Wax:
    shoot = hook(spline(3, 6 + 13j, 12 + 21j, 20 + 23.4j), 8.2, RIGHT, 3.4, 1.35)
    return shoot | blade(arc(25 + 0j, 33 + 10j, 0.14), 3.8)


def chicks() -> Wax:
    return placed(chick(), 22.5) | _seeds(51)


def _fan_corner() -> Wax:
    root = -12.5 - 12.5j
    beads = dots([root + polar(17.6, angle) for angle in (17, 36, 54, 73)], 1.7)
    fan = disc(root, 22.4) - beads - ring(root, 12, 1.2) - ring(root, 6, 1.1)
    return fan & box(-12.5, -12.5, 12.5, 12.5)


def _flower_corner() -> Wax:
    return blossom(1 + 1j, 10, 6, 45)


def _palmette_corner() -> Wax:
    plumes = teardrop(arc(-10j, 8.6j), 8) | mirrored(teardrop(arc(-10j, 9.4 - 0.6j, 0.06), 5.4))
    return placed(plumes, -1 - 1j, -45)


MOTIFS = (
    Recipe(
        Bilingual("Dog-tooth", "狗牙"),
        Bilingual(
            "The commonest edge, sometimes said to keep harm out.",
            "最常见的边饰，有辟邪的说法。",
        ),
        dog_tooth,
        pitch=19.4,
        corner=_palmette_corner,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Scallop", "月牙边"),
        Bilingual("A row of half moons that softens the hem.", "一排半月形，使布边显得柔和。"),
        scallop,
        pitch=42.4,
        corner=_fan_corner,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Blossom", "小花"),
        Bilingual("Small flowers of the hills in spring.", "春天山野里的小花。"),
        blossoms,
        pitch=38.8,
        corner=_flower_corner,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Coin chain", "连钱"),
        Bilingual("Linked coins, a wish that plenty may last.", "铜钱相连，寓意富足长久。"),
        coin_chain,
        pitch=24.5,
        corner=_flower_corner,
        tags=Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Cockscomb", "鸡冠花"),
        Bilingual("A dooryard flower, often drawn in wax.", "房前屋后常见的花，也常入蜡画。"),
        cockscombs,
        pitch=38.8,
        corner=_palmette_corner,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Stepped hills", "山形纹"),
        Bilingual(
            "Read as terraced hills, or as the walls of a lost city.",
            "有人看作梯田山岭，也有人看作故土的城墙。",
        ),
        stepped_hills,
        pitch=58.2,
        corner=_palmette_corner,
        tags=Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Fern shoots", "蕨芽"),
        Bilingual(
            "A wild food of spring, said in one story to have cured a sick girl.",
            "春天的野菜，传说曾治好一位姑娘的病。",
        ),
        fern_shoots,
        pitch=33.3,
        corner=_palmette_corner,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Little birds", "小鸟"),
        Bilingual(
            "A row of small birds, everyday company in the hills.", "一排小鸟，是山里人日常的伙伴。"
        ),
        chicks,
        pitch=58.2,
        corner=_flower_corner,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
)

"""The edging: the outermost band, whose tips stand free towards the hem."""

from patterns.drawing.curves import arc, polar
from patterns.drawing.figure import placed
from patterns.drawing.pen import Wax, disc, dots, pin, polygon, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import blade, blossom
from patterns.modules import Wording


def dog_tooth() -> Wax:
    return polygon([0, 9.7 + 24j, 19.4]) | disc(20j, 2.2)


def scallop() -> Wax:
    shell = disc(2j, 19.4) - dots([2j + polar(14.6, angle) for angle in range(15, 180, 25)], 1.7)
    shell = shell - disc(0, 11.6) | disc(0, 8.6) - disc(0, 5.6) | disc(0, 2.8)
    return placed(shell, 21.2) | pin([12j, 21j], 2.5)


def blossoms() -> Wax:
    return blossom(19.4 + 14j, 10.6, 6) | pin([0, 8j], 2.1)


def coin_chain() -> Wax:
    corners = (0, 24j, 24.5, 24.5 + 24j)
    coin = union(blade(arc(12.25 + 12.4j, corner), 7.2, 0.5) for corner in corners)
    return coin | disc(12.4j, 2.2)


MOTIFS = (
    Recipe(
        Wording("Dog-tooth", "狗牙"),
        Wording(
            "The commonest edge, sometimes said to keep harm out.",
            "最常见的边饰，有辟邪的说法。",
        ),
        dog_tooth,
        pitch=19.4,
    ),
    Recipe(
        Wording("Scallop", "月牙边"),
        Wording("A row of half moons that softens the hem.", "一排半月形，使布边显得柔和。"),
        scallop,
        pitch=42.4,
    ),
    Recipe(
        Wording("Blossom", "小花"),
        Wording("Small flowers of the hills in spring.", "春天山野里的小花。"),
        blossoms,
        pitch=38.8,
    ),
    Recipe(
        Wording("Coin chain", "连钱"),
        Wording("Linked coins, a wish that plenty may last.", "铜钱相连，寓意富足长久。"),
        coin_chain,
        pitch=24.5,
    ),
)

"""The edging: the outermost band, whose tips stand free towards the hem."""

from patterns.drawing.critters import chick
from patterns.drawing.curves import RIGHT, arc, polar, spline
from patterns.drawing.figure import mirrored, placed
from patterns.drawing.pen import Wax, box, disc, dots, hook, pin, polygon, teardrop, union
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


def tassels() -> Wax:
    threads = union(
        teardrop(arc(9j, tip, -0.012 * tip.real), 4.4) for tip in (22.6j, 6.4 + 21.4j, 11.6 + 17.4j)
    )
    return placed(mirrored(threads) | pin([0, 7.5j], 2.8), 16.6)


def cloud_lace() -> Wax:
    lobes = union(
        disc(11j, 11.5), disc(14 + 9j, 9.5), box(0, 0, 30, 9), polygon([7 + 19j, 25j, 10j])
    )
    scroll = hook(spline(3j, 3 + 9j, 9 + 14j), 5, RIGHT, 2.4, 1.05)
    return placed(mirrored(lobes - scroll - disc(17.4j, 1.9)), 29.1) - dots(
        [4.6j, 58.2 + 4.6j], 1.9
    ) | dots([18j], 2.3)


def fern_shoots() -> Wax:
    shoot = hook(spline(3, 6 + 13j, 12 + 21j, 20 + 23.4j), 8.2, RIGHT, 3.4, 1.35)
    return shoot | blade(arc(25 + 0j, 33 + 10j, 0.14), 3.8)


def chicks() -> Wax:
    return placed(chick(), 22.5) | pin(arc(52, 51 + 9j, 0.1), 2.2)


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
    Recipe(
        Wording("Tassels", "流苏"),
        Wording("Like the fringe of a festival apron.", "如同盛装围腰上的穗子。"),
        tassels,
        pitch=33.3,
    ),
    Recipe(
        Wording("Cloud lace", "云头边"),
        Wording("A white edge of lucky clouds.", "一道白色的祥云花边。"),
        cloud_lace,
        pitch=58.2,
    ),
    Recipe(
        Wording("Fern shoots", "蕨芽"),
        Wording(
            "A wild food of spring, said in one story to have cured a sick girl.",
            "春天的野菜，传说曾治好一位姑娘的病。",
        ),
        fern_shoots,
        pitch=33.3,
    ),
    Recipe(
        Wording("Little birds", "小鸟"),
        Wording(
            "A row of small birds, everyday company in the hills.", "一排小鸟，是山里人日常的伙伴。"
        ),
        chicks,
        pitch=58.2,
    ),
)

"""The guard: the narrow band between the field and the border."""

import numpy as np

from patterns.drawing.curves import LEFT, RIGHT, arc, point_at, section, spline
from patterns.drawing.figure import placed
from patterns.drawing.pen import Wax, box, crescent, disc, dots, hook, line, polygon, ring, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import blade, comb, glided, lozenge, waxed_band
from patterns.modules import Wording

HEIGHT = 24
MIDDLE = 12j


def rope() -> Wax:
    return crescent(spline(-5 + 2j, 3 + 6j, 7.5 + MIDDLE, 12 + 18j, 20 + 22j), 7.6, 0.5)


def pearls() -> Wax:
    centre = 16.5 + MIDDLE
    return union(ring(centre, 7), disc(centre, 3.2), dots([8j, 16j], 1.8))


def zigzag() -> Wax:
    tooth = polygon([-12, 12, 14j]) - disc(5.6j, 2.1)
    return glided(tooth | line([22j, 20 + 2j], 0.95), 40, HEIGHT)


def bars_and_lozenges() -> Wax:
    centre = 40.5 + MIDDLE
    panel = box(16, 0, 65, HEIGHT) - lozenge(centre, 17, 9.6)
    pierced = panel - dots([centre + x + y for x in (-19, 19) for y in (-5.5j, 5.5j)], 1.7)
    return union(pierced, lozenge(centre, 6.5, 3.8), comb(-10.6, 10.6, HEIGHT, 5))


def willow() -> Wax:
    along = np.linspace(0, 28, 30)
    stem = along + MIDDLE - 4.4j * np.sin(np.pi * along / 28)
    leaf = blade(arc(3 + 11.5j, 26 + 19j, 0.16), 6.2)
    return glided(union(line(stem, 0.9), leaf), 56, HEIGHT)


def curling_grass() -> Wax:
    scroll = hook(spline(-8 + 19j, 2 + 13j, 9 + 6j, 18 + 4.6j), 7, LEFT, 3.2, 1.25)
    return waxed_band(60.7, HEIGHT, glided(scroll, 60.7, HEIGHT))


def cross_stitch() -> Wax:
    def stitches(centre: complex, reach: int) -> Wax:
        return union(
            placed(box(-2.05, -2.05, 2.05, 2.05), centre + 4 * (column + 1j * row))
            for column in range(-reach, reach + 1)
            for row in range(-2, 3)
            if abs(column) + abs(row) <= reach
        )

    centre = 26 + MIDDLE
    flower = stitches(centre, 4) - stitches(centre, 1).buffer(0.2)
    return union(flower, dots([5.6j, 18.4j], 2))


def bean_pods() -> Wax:
    spine = spline(3 + 8j, 20 + 12.6j, 42 + 11.4j, 59 + 16j)
    pod = blade(spine, 16, 0.5)
    hollow = blade(section(spine, 0.12, 0.88), 10.4, 0.5)
    beans = union(
        disc(point_at(spine, share), radius)
        for share, radius in ((0.34, 2.5), (0.5, 3.2), (0.66, 2.5))
    )
    tendril = hook(arc(58 + 15.6j, 66 + 19j, 0.1), 6, RIGHT, 2.2, 1.15)
    return union(pod - hollow, beans, tendril)


MOTIFS = (
    Recipe(
        Wording("Rope", "绳纹"),
        Wording("A cord that binds the field.", "一道绳索，围住中间的画面。"),
        rope,
        pitch=15,
    ),
    Recipe(
        Wording("Pearls", "联珠"),
        Wording(
            "Circles with a dot, also seen on bronze drums.",
            "带圆点的圆圈，也见于铜鼓。",
        ),
        pearls,
        pitch=33,
    ),
    Recipe(
        Wording("Zigzag", "曲折纹"),
        Wording(
            "Sometimes read as a road through the mountains.",
            "有时被理解为翻山越岭的路。",
        ),
        zigzag,
        pitch=40,
    ),
    Recipe(
        Wording("Bars and lozenges", "栉纹菱格"),
        Wording(
            "Comb lines between lozenges, which some read as fields.",
            "梳齿线与菱形相间，有人把菱形看作田地。",
        ),
        bars_and_lozenges,
        pitch=81,
    ),
    Recipe(
        Wording("Willow", "柳叶"),
        Wording("A slender twig in leaf, a sign of spring.", "抽叶的细枝，是春天的消息。"),
        willow,
        pitch=56,
    ),
    Recipe(
        Wording("Curling grass", "白地卷草"),
        Wording(
            "A scroll left dark in a waxed band, in the manner of Gejia work.",
            "白地上留出的卷草，取法革家蜡染。",
        ),
        curling_grass,
        pitch=60.7,
    ),
    Recipe(
        Wording("Cross-stitch", "挑花"),
        Wording("Stepped flowers borrowed from counted needlework.", "借自数纱挑花的阶梯形花朵。"),
        cross_stitch,
        pitch=52,
    ),
    Recipe(
        Wording("Bean pods", "豆荚"),
        Wording("Full pods, a wish for plenty.", "饱满的豆荚，寓意丰足。"),
        bean_pods,
        pitch=72.8,
    ),
)

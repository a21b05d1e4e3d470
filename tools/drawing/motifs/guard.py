"""The guard: the narrow band between the field and the border."""

import numpy as np

from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, point_at, spline
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    dots,
    hook,
    line,
    polygon,
    ring,
    union,
)
from tools.drawing.toolkit.sprigs import (
    blade,
    blossom,
    comb,
    glided,
    lozenge,
    quatrefoil,
    waxed_band,
)

HEIGHT = 24
MIDDLE = 12j

ZIGZAG_PITCH = 40
WILLOW_PITCH = 56
CURLING_GRASS_PITCH = 60.7


def rope() -> Wax:
    return crescent(spline(-5 + 2j, 3 + 6j, 7.5 + MIDDLE, 12 + 18j, 20 + 22j), 7.6, 0.5)


def pearls() -> Wax:
    centre = 12 + MIDDLE
    return union(ring(centre, 7), disc(centre, 3.2), dots([28.5 + 8j, 28.5 + 16j], 1.8))


def zigzag() -> Wax:
    tooth = polygon([-12, 12, 14j]) - disc(5.6j, 2.1)
    return glided(tooth | line([22j, 20 + 2j], 0.95), ZIGZAG_PITCH, HEIGHT)


def bars_and_lozenges() -> Wax:
    centre = 40.5 + MIDDLE
    panel = box(16, 0, 65, HEIGHT) - lozenge(centre, 17, 9.6)
    pierced = panel - dots([centre + x + y for x in (-19, 19) for y in (-5.5j, 5.5j)], 1.7)
    return union(pierced, lozenge(centre, 6.5, 3.8), comb(-10.6, 10.6, HEIGHT, 5))


def willow() -> Wax:
    along = np.linspace(0, 28, 30)
    stem = along + MIDDLE - 4.4j * np.sin(np.pi * along / 28)
    leaf = blade(arc(3 + 11.5j, 26 + 19j, 0.16), 6.2)
    return glided(union(line(stem, 0.9), leaf), WILLOW_PITCH, HEIGHT)


def curling_grass() -> Wax:
    scroll = hook(spline(-8 + 18j, 2 + 13j, 9 + 6j, 18 + 4.2j), 7.6, LEFT, 3.8, 1.25)
    leaf = blade(arc(1 + 14.6j, 13.6 + 21j, 0.14), 5.6)
    return waxed_band(
        CURLING_GRASS_PITCH, HEIGHT, glided(scroll | leaf, CURLING_GRASS_PITCH, HEIGHT)
    )


def cross_stitch() -> Wax:
    steps = (-1, 0, 1)
    flower = [
        14 + MIDDLE + 3.7 * (1 + 1j) * (along + 1j * across) for along in steps for across in steps
    ]
    link = [33.2 + MIDDLE + 7.4j * step for step in steps]
    return union(lozenge(centre, 2.75, 2.75) for centre in (*flower, *link))


def bean_pods() -> Wax:
    spine = spline(3 + 7j, 20 + 12.6j, 42 + 11.4j, 58 + 16j)
    beans = union(
        disc(point_at(spine, share), radius)
        for share, radius in ((0.24, 2), (0.38, 3.1), (0.54, 3.3), (0.7, 2.5))
    )
    tendril = hook(arc(56 + 15.2j, 66 + 19j, 0.1), 6, RIGHT, 2.2, 1.15)
    return union(blade(spine, 14.5, 0.5) - beans, tendril)


def _eye_corner() -> Wax:
    return ring(0, 7) | disc(0, 3.2)


def _flower_corner() -> Wax:
    return blossom(0, 9, angle=45)


def _white_corner() -> Wax:
    return box(-12, -12, 12, 12) - quatrefoil(0, 12.6, 5.4)


MOTIFS = (
    Recipe(
        Bilingual("Rope", "绳纹"),
        Bilingual("A cord that binds the field.", "一道绳索，围住中间的画面。"),
        rope,
        pitch=15,
        corner=_eye_corner,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Pearls", "联珠"),
        Bilingual(
            "Circles with a dot, also seen on bronze drums.",
            "带圆点的圆圈，也见于铜鼓。",
        ),
        pearls,
        pitch=33,
        corner=_flower_corner,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Zigzag", "曲折纹"),
        Bilingual(
            "Sometimes read as a road through the mountains.",
            "有时被理解为翻山越岭的路。",
        ),
        zigzag,
        pitch=ZIGZAG_PITCH,
        corner=_white_corner,
        tags=Tag.BIRDS | Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Bars and lozenges", "栉纹菱格"),
        Bilingual(
            "Comb lines between lozenges, which some read as fields.",
            "梳齿线与菱形相间，有人把菱形看作田地。",
        ),
        bars_and_lozenges,
        pitch=81,
        corner=_eye_corner,
        tags=Tag.BIRDS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Willow", "柳叶"),
        Bilingual("A slender twig in leaf, a sign of spring.", "抽叶的细枝，是春天的消息。"),
        willow,
        pitch=WILLOW_PITCH,
        corner=_flower_corner,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Curling grass", "白地卷草"),
        Bilingual(
            "A scroll left dark in a waxed band, in the manner of Gejia work.",
            "白地上留出的卷草，取法革家蜡染。",
        ),
        curling_grass,
        pitch=CURLING_GRASS_PITCH,
        corner=_white_corner,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Cross-stitch", "挑花"),
        Bilingual(
            "Stepped flowers borrowed from counted needlework.", "借自数纱挑花的阶梯形花朵。"
        ),
        cross_stitch,
        pitch=38.3,
        corner=_white_corner,
        tags=Tag.BIRDS | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Bean pods", "豆荚"),
        Bilingual("Full pods, a wish for plenty.", "饱满的豆荚，寓意丰足。"),
        bean_pods,
        pitch=72.8,
        corner=_flower_corner,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
)

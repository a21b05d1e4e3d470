"""The guard: the narrow band between the field and the border."""

from patterns.drawing.curves import spline
from patterns.drawing.pen import Wax, box, crescent, disc, dots, line, polygon, ring, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import comb, glided, lozenge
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
)

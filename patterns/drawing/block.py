"""The blocks in the border's corners. The repeat cuts them to a disc, so corners hold little."""

from patterns.drawing.curves import RIGHT, arc, polar, spline
from patterns.drawing.figure import around, mirrored
from patterns.drawing.pen import Wax, box, disc, hook, polygon, ring, teardrop, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import blade, lozenge
from patterns.modules import Wording

SQUARE = box(-34, -34, 34, 34)


def eight_point_flower() -> Wax:
    point = polygon([0, 17, 29 + 12j, 12 + 12j])
    star = around(mirrored(point), 4)
    petals = around(mirrored(point.buffer(-0.9, join_style="mitre")), 4)
    corners = SQUARE - star.buffer(6, join_style="mitre")
    return union(petals - disc(0, 5.5), disc(0, 3), corners - around(disc(27 + 27j, 2.4), 4))


def hooked_cross() -> Wax:
    """Each arm curls both ways, so that the cross does not seem to turn."""
    horns = mirrored(hook(spline(5j, 0.8 + 18j, 3.5 + 28j, 9 + 31.5j), 6.6, RIGHT, 3.4, 1.25))
    buds = around(teardrop(arc(9, 14), 3.6), 4) | around(blade(arc(32 + 0j, 45), 6), 4, 45)
    return union(around(horns, 4, 45), ring(0, 4.5), buds)


def coin() -> Wax:
    petals = around(disc(29 + 29j, 29), 4) & disc(0, 29)
    dyed = union(petals.buffer(-1.2), lozenge(0, 7, 7), around(disc(27.5 + 27.5j, 2.2), 4))
    return (SQUARE - dyed) | around(blade(arc(6.5 + 22j, 22 + 6.5j), 4.4, 0.5), 4)


def sun() -> Wax:
    ray = polygon([polar(20, -13), 31, polar(20, 13)])
    face = disc(0, 15) - ring(0, 5.5, 0.8)
    return union(face, ring(0, 18.6), around(ray, 12), around(disc(27 + 27j, 2.4), 4))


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
)

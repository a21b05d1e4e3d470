"""The roundels at the heart of the cloth."""

from patterns.drawing.anatomy import dragon_head
from patterns.drawing.bands import beads, comb, scales, solid
from patterns.drawing.botany import corolla, white_leaf
from patterns.drawing.curves import RIGHT, arc, polar, section, spiral, spline
from patterns.drawing.figure import Figure, around, fused, joined, stacked
from patterns.drawing.fills import daisy
from patterns.drawing.pen import (
    KNIFE,
    Wax,
    disc,
    line,
    pear_blossom,
    polygon,
    ring,
    teardrop,
    union,
)
from patterns.drawing.recipe import Recipe
from patterns.drawing.ribbon import along, leaf, petal
from patterns.drawing.trim import eye, fringe, plain_rim, rimmed, scalloped
from patterns.modules import Wording


def bronze_drum() -> Wax:
    star = polygon([polar(22 if step % 2 else 56, 15 * step) for step in range(24)])
    sun = (star - disc(0, 16)) | eye(0, 12.5).wax
    plumes = around(teardrop(arc(33, 49), 7), 12, 15)
    rungs = union(ring(0, 58), ring(0, 63), around(line([63, 73], 0.95), 84), ring(0, 73))
    pearl_band = disc(0, 92) - disc(0, 76.5) - around(ring(84.2, 4.1, 0.9), 36)
    return union(sun, plumes, rungs, pearl_band)


def coiled_dragon() -> Figure:
    spine = spline(
        -10 + 2j,
        -40 - 12j,
        -36 - 52j,
        14 - 64j,
        58 - 32j,
        62 + 26j,
        18 + 68j,
        -38 + 64j,
        -74 + 28j,
        -83 - 14j,
    )
    ribbon = along(spine, 16, (0.7, 1, 1, 1, 0.85, 0.55, 0.08))
    collar = (solid, 0.25), (comb, 0.55), (solid, 0.25)
    body = ribbon.banded(
        (solid, 0.7), *collar, (scales, 4), *collar, (scales, 4), *collar, (beads, 3), (solid, 2)
    )
    spines = fringe(section(ribbon.right, 0.08, 0.95), 8, RIGHT, 0.7, 6.4, 4.2)
    return fused(joined(body, spines), dragon_head().placed(-4 - 4j, -8))


def round_flower() -> Figure:
    sepals = leaf(40, 92, 15).banded((solid, 1)).around(8, 22.5)
    petals = rimmed(petal(14, 88, 25).silhouette, (plain_rim, 3.4), fill=daisy).around(8)
    return stacked(sepals, petals, scalloped(corolla(0, 34, 8)))


def four_whirlpools() -> Wax:
    arms = union(line(spiral(54, 29, start, 4.1 * KNIFE), 1.1) for start in (0, 180))
    whirlpool = (disc(52, 35) - disc(54, 29)) | arms
    buds = white_leaf(54, 90, 9).wax
    return union(around(whirlpool, 4, 45), around(buds, 4), pear_blossom(0, 14), ring(0, 91))


MOTIFS = (
    Recipe(
        Wording("Bronze drum", "铜鼓"),
        Wording(
            "The face of a ritual drum, linked with the sun and the ancestors.",
            "取自铜鼓鼓面，常与太阳和祖先相联系。",
        ),
        bronze_drum,
    ),
    Recipe(
        Wording("Coiled dragon", "盘龙"),
        Wording(
            "Miao dragons are said to be kindly, and to bring rain.",
            "相传苗族的龙性情和善，能带来雨水。",
        ),
        coiled_dragon,
    ),
    Recipe(
        Wording("Rosette", "团花"),
        Wording(
            "A round flower, often read as a family gathered together.",
            "圆形的花，常寓意团圆美满。",
        ),
        round_flower,
    ),
    Recipe(
        Wording("Four wotuo", "四窝妥"),
        Wording(
            "Whirlpools said to recall the migration; reported as a mark of Danzhai identity.",
            "相传是纪念迁徙的旋涡，据称是丹寨苗族的身份标志。",
        ),
        four_whirlpools,
    ),
)

"""The roundels at the heart of the cloth."""

import numpy as np

from patterns.geometry.curves import polar
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.anatomy import fish_face, paisley
from tools.drawing.toolkit.bands import bars, comb, holding, plumage, slit, solid
from tools.drawing.toolkit.botany import white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, curl, section, spiral, spline
from tools.drawing.toolkit.dragon import dragon_head
from tools.drawing.toolkit.figure import (
    Figure,
    around,
    joined,
    layered,
    mirrored,
    placed,
    stacked,
)
from tools.drawing.toolkit.fills import corolla, cut, garden, whorl, whorls
from tools.drawing.toolkit.pen import (
    KNIFE,
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    pear_blossom,
    polygon,
    ring,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import along, leaf
from tools.drawing.toolkit.trim import (
    combed_rim,
    eye,
    fringe,
    open_rim,
    plain_rim,
    rimmed,
)


def bronze_drum() -> Wax:
    star = polygon([polar(22 if step % 2 else 56, 15 * step) for step in range(24)])
    sun = (star - disc(0, 16)) | eye(0, 12.5).wax
    plumes = around(teardrop(arc(33, 49), 7), 12, 15)
    rungs = union(ring(0, 58), ring(0, 63), around(line([63, 73], 0.95), 84), ring(0, 73))
    pearl_band = disc(0, 92) - disc(0, 76.5) - around(ring(84.2, 4.1, 0.9), 36)
    return union(sun, plumes, rungs, pearl_band)


def coiled_dragon() -> Figure:
    """Draw a broad white dragon, with dye all round its head so that it shows when small."""
    spine = spline(
        -18 - 2j, -44 - 26j, -26 - 60j, 22 - 63j, 62 - 26j, 62 + 32j, 16 + 70j, -40 + 64j,
        -74 + 28j, -84 - 14j,
    )  # fmt: skip
    ribbon = along(spine, 14, (0.9, 1, 1, 0.95, 0.8, 0.55, 0))
    body = ribbon.banded((solid, 1), (holding(whorls), 12), (solid, 1.5))
    flames = fringe(section(ribbon.right, 0.1, 0.9), 8.8, RIGHT, lean=0.9, pitch=13, width=8)
    return layered(stacked(flames, body), dragon_head().placed(-10 - 6j, -6), gap=3.4)


def rosette() -> Figure:
    tips = leaf(40, 92, 17).banded((solid, 1), (slit, 2)).around(8, 22.5)
    petals = rimmed(paisley(arc(16, 62), 21), (combed_rim, 8.5), fill=whorl).around(8)
    return stacked(tips, petals, Figure(corolla(0, 31, 8).wax, disc(0, 32)))


def four_whirlpools() -> Wax:
    arms = union(line(spiral(0, 27.5, start, 4.2 * KNIFE), 1.15) for start in (0, 180))
    whirlpool = rimmed(disc(0, 35.5), (combed_rim, 9), fill=lambda _area: arms).placed(52.5)
    buds = white_leaf(54, 90, 9).wax
    return union(around(whirlpool.wax, 4, 45), around(buds, 4), corolla(0, 14, 8).wax, ring(0, 91))


def twin_fish() -> Figure:
    spine = spline(52 + 8j, 28 + 33j, -4 + 44j, -34 + 42j, -58 + 26j)
    ribbon = along(spine, 26, (0.12, 0.7, 0.98, 1, 0.84, 0.62, 0.4, 0.22))
    body = ribbon.banded(
        (solid, 2.3), (comb, 0.7), (solid, 0.25), (plumage, 3.6), (bars, 1.1), (solid, 0.4), blunt=5
    )
    tail = stacked(
        along(spline(-50 + 34j, -76 + 18j, -85.5 - 12j, -76 - 50j), 6).silhouette,
        along(spline(-52 + 32j, -70 + 4j, -73 - 30j, -46 - 78j), 7.5).banded((slit, 1)),
    )
    back_fin = fringe(section(ribbon.right, 0.48, 0.86), 19, RIGHT, lean=0.8, pitch=7.5, width=5)
    fish = fish_face(stacked(joined(back_fin, tail), body), 50 + 11j, 35 + 29j, 7)
    return joined(fish.around(2), pear_blossom(0, 10))


def frog() -> Wax:
    """Draw a dark frog on a white lotus leaf. It sits aslant, since upright it would be a mask."""
    back = spline(-44j, 16 - 35j, 27 - 8j, 24 + 18j, 22 + 38j, 13 + 57j, 65j)
    body = mirrored(polygon(back) | disc(19 + 47j, 9.5))
    thigh = crescent(arc(6 - 36j, 58 - 12j, 0.12), 23, tip=10)
    shin = crescent(arc(58 - 13j, 26 - 50j, 0.08), 14, peak=0.35, tip=6)
    arm = crescent(spline(20 + 18j, 38 + 14j, 46 + 22j, 46 + 36j), 10, peak=0.3, tip=6)
    limbs = union(thigh, shin, _toes(26 - 50j, -66, 18), arm, _toes(46 + 36j, 78, 14))
    spots = dots([24 - 24j, 34 - 20.5j, 44 - 17j, 53 - 15j], 2.5)
    shield = paisley(arc(-36j, -2j), 20) | paisley(arc(40j, -2j), 20)
    saddle = rimmed(shield, (open_rim, 3), fill=garden).wax
    markings = union(mirrored(spots | ring(19.5 + 47.5j, 4.4)), saddle, disc(48j, 3))
    pad = (disc(0, 86) | around(disc(84, 8), 32)) - around(disc(85.5, 2.6), 32)
    return placed(pad - (filleted(body | mirrored(limbs), 2) - markings), angle=-28)


def _toes(wrist: complex, heading: float, length: float) -> Wax:
    tips = (wrist + polar(length, heading + turn) for turn in (-40, 0, 40))
    return union(teardrop(arc(wrist, tip), 6, 3.6) for tip in tips)


def gejia_sun() -> Wax:
    coil = line(curl(spline(40, 52 + 1.6j, 63 + 2.6j), 19, LEFT, 2.9), 0.9)
    horns = coil | placed(coil, angle=180, flip=True)
    darts = polygon([68, 85 + 11j, 85 - 11j]) - polygon([76, 83 + 4.4j, 83 - 4.4j])
    star = around(polygon([4, 15 + 6j, 27, 15 - 6j]).buffer(-0.8), 8)
    cuts = union(
        disc(0, 28),
        around(line([31.5, 38], 0.85), 48),
        around(horns, 4),
        around(darts | teardrop(arc(60, 46), 5), 4, 45),
        ring(0, 88, 0.8),
    )
    return (disc(0, 92) - cuts) | star | disc(0, 2.6)


def persimmon_calyx() -> Figure:
    right_edge = spline(6 + 9j, 24 + 28j, 35 + 49j, 28 + 69j, 10 + 80j, 92j)
    left_edge = -right_edge[::-1].conj()
    blade = polygon(np.concatenate([right_edge, left_edge])) - disc(0, 21)
    sepal = rimmed(blade, (open_rim, 4.2), (plain_rim, 4), fill=cut(garden))
    tendrils = mirrored(hook(spline(58j, 3 + 72j, 12 + 84j), 7, RIGHT, 4))
    buds = stacked(tendrils, teardrop(arc(50j, 87j), 7))
    return stacked(buds.around(4, 45), sepal.around(4), corolla(0, 19, 8))


MOTIFS = (
    Recipe(
        Bilingual("Bronze drum", "铜鼓"),
        Bilingual(
            "The face of a ritual drum, linked with the sun and the ancestors.",
            "取自铜鼓鼓面，常与太阳和祖先相联系。",
        ),
        bronze_drum,
        tags=Tag.BIRDS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Coiled dragon", "盘龙"),
        Bilingual(
            "Miao dragons are said to be kindly, and to bring rain.",
            "相传苗族的龙性情和善，能带来雨水。",
        ),
        coiled_dragon,
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Rosette", "团花"),
        Bilingual(
            "A round flower, often read as a family gathered together.",
            "圆形的花，常寓意团圆美满。",
        ),
        rosette,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Four wotuo", "四窝妥"),
        Bilingual(
            "Whirlpools said to recall the migration; reported as a mark of Danzhai identity.",
            "相传是纪念迁徙的旋涡，据称是丹寨苗族的身份标志。",
        ),
        four_whirlpools,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Twin fish", "双鱼"),
        Bilingual(
            "Two fish circling each other are often read as a couple in harmony.",
            "双鱼相逐，常寓意夫妻和合。",
        ),
        twin_fish,
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Frog", "蛙"),
        Bilingual(
            "Frogs sit on some bronze drums, and are linked with rain and harvest.",
            "蛙见于一些铜鼓，常与雨水和丰收相联系。",
        ),
        frog,
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Gejia sun", "革家太阳纹"),
        Bilingual(
            "In the manner of Gejia batik, where the sun is said to hold the centre.",
            "仿革家蜡染，据说太阳在其中居于中心。",
        ),
        gejia_sun,
        tags=Tag.BIRDS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Persimmon calyx", "柿蒂纹"),
        Bilingual(
            "An old four-leaved pattern, often a wish that all may go well.",
            "古老的四瓣纹样，常寓意事事如意。",
        ),
        persimmon_calyx,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
)

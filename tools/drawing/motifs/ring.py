"""The ring round the centre. A cell's middle line is 707 units round."""

import numpy as np

from patterns.geometry.curves import distances, spaced
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.critters import small_fish
from tools.drawing.toolkit.curves import RIGHT, SIDES, arc, curl, section, spline
from tools.drawing.toolkit.figure import around, mirrored, placed
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    dots,
    pin,
    polygon,
    ring,
    stroke,
    union,
)
from tools.drawing.toolkit.sprigs import blade, blossom, comb, lozenge, quatrefoil, waxed_band

HEIGHT = 31
MIDDLE = 15.5j

PEARLS_ON_WHITE_PITCH = 44.2
RICE_EARS_PITCH = 17.6


def rope() -> Wax:
    strand = spline(-4 + 2j, 8 + 6.5j, 17.7 + MIDDLE, 27.4 + 24.5j, 39.4 + 29j)
    slit = crescent(section(strand, 0.3, 0.7), 2.8, 0.5, tip=0.6)
    beads = dots(spaced(section(strand, 0.22, 0.78), 6.6) + 17.7, 1.9)
    return union(crescent(strand, 13.5, 0.5) - slit, beads)


def pearls_on_white() -> Wax:
    centre = PEARLS_ON_WHITE_PITCH / 2 + MIDDLE
    dyed = union(disc(centre, 13), dots([6.4j, 24.6j], 2), lozenge(MIDDLE, 2.4, 3.6))
    beads = placed(around(disc(8.8, 1.4), 10), centre)
    return waxed_band(PEARLS_ON_WHITE_PITCH, HEIGHT, dyed) | disc(centre, 4.2) | beads


def pear_blossoms() -> Wax:
    leaves = mirrored(union(blade(arc(MIDDLE + 2, 12 + tip), 4.6) for tip in (5j, 26j)))
    return union(blossom(29.5 + MIDDLE, 12.8), leaves, dots([6j, 25j], 1.7))


def panels() -> Wax:
    centre = 44.2 + MIDDLE
    white = box(23, 0, 65.4, HEIGHT) - union(
        quatrefoil(centre, 18, 7.5), dots([centre - 14, centre + 14], 2.4)
    )
    return union(white, comb(13, 18, HEIGHT, 2), comb(70.4, 75.4, HEIGHT, 2), lozenge(MIDDLE, 5, 9))


def shoal() -> Wax:
    fish = small_fish(spline(74 + 15j, 54 + 16.3j, 34 + 14.7j, 17 + 16j), 19)
    return union(fish.wax, ring(82 + 19j, 2.7, 0.8), disc(79 + 9j, 1.9))


def waves() -> Wax:
    crest = curl(spline(-22 - 6j, -2 - 1j, 11 + 11j, 19 + 22j, 29 + 26j), 9.4, RIGHT, 1.25)
    share = distances(crest) / distances(crest)[-1]
    water = stroke(crest, np.interp(share, [0, 0.28, 0.44, 0.62, 1], [14, 17, 9, 3.4, 2.6]))
    foam = crescent(section(crest, 0.24, 0.46), 2.6, tip=0.6)
    return union(water - foam, dots([1 + 17j, 5 + 24j], 1.8))


def rice_ears() -> Wax:
    grains = union(
        blade(arc(MIDDLE + 3j * side, 17 + MIDDLE + 11.5j * side, 0.1 * side), 4.8)
        for side in SIDES
    )
    return waxed_band(RICE_EARS_PITCH, HEIGHT, grains | disc(11 + MIDDLE, 1.9))


def teeth_and_comb() -> Wax:
    tooth = polygon([-1 + 32j, -1 + 27j, 14.7 + 11j, 30.4 + 27j, 30.4 + 32j])
    pins = [pin([x, x + 1j * tall], 1.7) for x, tall in ((0, 18.5), (7.3, 9.5), (22.1, 9.5))]
    return union(tooth - disc(14.7 + 22.6j, 2.6), pins)


MOTIFS = (
    Recipe(
        Bilingual("Rope", "绳纹"),
        Bilingual(
            "Twisted strands, like those cast round bronze drums.",
            "绞合的绳股，类似铜鼓上的绳纹。",
        ),
        rope,
        pitch=35.4,
        tags=Tag.BIRDS | Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Pearls on white", "白地联珠"),
        Bilingual(
            "Ringed beads on a waxed band, often read as fullness.",
            "白地上的一圈圆珠，常被理解为圆满。",
        ),
        pearls_on_white,
        pitch=PEARLS_ON_WHITE_PITCH,
        tags=Tag.BIRDS | Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Pear blossom", "梨花"),
        Bilingual(
            "Said to recall pear trees in flower on the ancestors’ road.",
            "相传用来纪念祖先迁徙途中盛开的梨花。",
        ),
        pear_blossoms,
        pitch=58.9,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Alternating panels", "间隔花格"),
        Bilingual(
            "White and dark panels in turn, as on a woven sash.",
            "明暗花格相间，如同织锦腰带。",
        ),
        panels,
        pitch=88.4,
        tags=Tag.BIRDS | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Shoal", "游鱼"),
        Bilingual(
            "Fish nose to tail. For their many eggs, fish often stand for children.",
            "鱼儿首尾相随。鱼多子，常寓意人丁兴旺。",
        ),
        shoal,
        pitch=88.4,
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Waves", "水波"),
        Bilingual(
            "Running water, sometimes read as the rivers of an old homeland.",
            "流动的水波，有时被理解为故乡的江河。",
        ),
        waves,
        pitch=44.2,
        tags=Tag.WATER,
    ),
    Recipe(
        Bilingual("Rice ears", "稻穗"),
        Bilingual("A wreath of grain, a wish for a good harvest.", "一圈稻谷，寓意丰收。"),
        rice_ears,
        pitch=RICE_EARS_PITCH,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Teeth and comb", "齿梳纹"),
        Bilingual(
            "Saw teeth and comb lines, both found on bronze drums.",
            "锯齿与梳齿，都是铜鼓上常见的纹样。",
        ),
        teeth_and_comb,
        pitch=29.4,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
)

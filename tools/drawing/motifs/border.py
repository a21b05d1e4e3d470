"""The border: the broad band that frames the cloth."""

import numpy as np

from patterns.geometry.curves import Curve, distances, polar
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.critters import bat, songbird
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, section, spiral, spline
from tools.drawing.toolkit.figure import Figure, around, mirrored, placed
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    dots,
    hook,
    line,
    outline,
    polygon,
    ring,
    stroke,
    teardrop,
    union,
)
from tools.drawing.toolkit.sprigs import (
    blade,
    blossom,
    glided,
    lozenge,
    quatrefoil,
    rays,
    slit_leaf,
    veined_leaf,
    waxed_band,
)

HEIGHT = 68
MIDDLE = 34j

WOTUO_PITCH = 131
MEANDER_PITCH = 157
VINE_PITCH = 196
HORSESHOE_PITCH = 131
GOURDS_PITCH = 262
BIRDS_AND_FLOWER_PITCH = 262
BATS_AND_COINS_PITCH = 157
GEJIA_SUNS_PITCH = 131


def wotuo() -> Wax:
    """Double spirals in mirrored pairs, each set off centre so that its rim is a crescent."""
    centre = 32.3 + MIDDLE
    eye = centre - 2.2
    coil = spiral(eye, 26.4, 70, 9.8)
    grooves = union(
        stroke(arm, np.minimum(2.4, 0.6 + distances(arm) / 14))
        for arm in (section(coil, 0, 0.994), section(2 * eye - coil, 0.16, 0.994))
    )
    whirlpool = disc(centre, 30.4) - grooves
    bud = union(teardrop(arc(14j, 5.6j), 5), mirrored(disc(7.5 + 4.6j, 1.7)))
    buds = bud | placed(bud, 68j, 180)
    return union(placed(mirrored(whirlpool) | buds, WOTUO_PITCH / 2), buds)


def meander() -> Wax:
    """Two square spirals that unwind into each other, beside a panel of flowers."""
    path = [0j, 8j]
    for side, length in enumerate((16, 16, 14, 14, 12, 12, 10, 10, 8, 8, 6, 6, 4, 4, 2, 2)):
        path.append(path[-1] + length * 1j ** (side + 2))
    half = line([complex(3.2 * corner.real, 3.4 * corner.imag) for corner in path], 1.25)
    key = placed(around(half, 2), MEANDER_PITCH / 2 + MIDDLE)
    flowers = union(quatrefoil(y, 17, 7) for y in (18j, 50j))
    panel = box(-17, 0, 17, HEIGHT) - flowers - dots([MIDDLE, 5j, 63j], 2)
    return union(key, panel, mirrored(line([21.5, 21.5 + 68j], 0.9)))


def _chrysanthemum(centre: complex) -> Wax:
    petal = teardrop(arc(6.5, polar(16.7, 14), -0.12), 6.6)
    return placed(around(petal, 11) | (disc(0, 4.6) - disc(0, 1.5)), centre)


def _swinging_stem(length: float, swing: float) -> Curve:
    """Half a wave, dipping from the middle of the band."""
    along = np.linspace(0, length, 120)
    return np.asarray(along + MIDDLE - 1j * swing * np.sin(np.pi * along / length))


def vine() -> Wax:
    """A stem that swings from rail to rail and winds round a flower in each bay."""
    branch = spline(46 + 6.4j, 67 + 15j, 74 + 38j, 60 + 58j, 38 + 60j, 24.6 + 47j, 24 + 33j)
    leaves = (
        veined_leaf(arc(73.5 + 41j, 96 + 64j, -0.16), 14.5),
        veined_leaf(arc(6 + 29j, 21 + 64j, 0.1), 13),
    )
    half = union(
        crescent(_swinging_stem(VINE_PITCH / 2, 27.5), 4.6, 0.5, tip=2.6),
        crescent(branch, 3.8, 0.35, tip=2.2) | disc(branch[-1], 2.6),
        _chrysanthemum(49 + 35j),
        (leaf.wax for leaf in leaves),
        dots([74 + 60j, 86 + 35j], 2),
    )
    return glided(half, VINE_PITCH, HEIGHT)


def horseshoe() -> Wax:
    heart = disc(0, 18) - union(placed(blade(arc(3, 16), 5), 0, angle) for angle in (30, 90, 150))
    arch = union(heart, ring(0, 21.5), rays(0, 22, 31, range(6, 180, 12)), ring(0, 34, 2.6))
    beads = dots([polar(41.5, angle) for angle in range(10, 180, 10)], 1.9)
    shoe = (arch | beads) & box(-50, 0, 50, 50)
    return glided(shoe | blossom(56j, 8.6), HORSESHOE_PITCH, HEIGHT)


def _gourd() -> Figure:
    """Draw a gourd hanging from the origin."""
    bulbs = union(disc(-14j, 9.6), disc(-36j, 16), polygon([-4.4 - 7j, 1j, 4.4 - 7j]))
    body = bulbs.buffer(6).buffer(-6)
    ribs = union(
        crescent(arc(-6j, -20j), 2.4, tip=0.8),
        crescent(arc(-27j, -49j), 3, tip=0.8),
        mirrored(crescent(arc(2.6 - 8j, 3 - 19.4j, 0.2), 2.2, tip=0.8)),
        mirrored(crescent(arc(3 - 27j, 3.4 - 48.4j, 0.16), 2.6, tip=0.8)),
        mirrored(crescent(arc(7 - 27j, 7.4 - 46.6j, 0.24), 2.4, tip=0.8)),
    )
    return Figure(body - ribs, body)


def _vine_leaf() -> Figure:
    """Draw a vine leaf growing up from the origin."""
    spines = [
        arc(0, polar(reach, 90 + angle), angle / 500)
        for angle, reach in ((-88, 17), (88, 17), (-44, 25), (44, 25), (0, 31))
    ]
    shape = union(blade(spine, 14, 0.55) for spine in spines)
    veins = union(crescent(section(spine, 0.16, 0.76), 2.2, tip=1) for spine in spines)
    return Figure(shape - veins, shape)


def gourds() -> Wax:
    stem = _swinging_stem(GOURDS_PITCH / 2, -27)
    half = union(
        crescent(stem, 4.4, 0.5, tip=2.6),
        line(arc(22 + 47.6j, 38 + 46j, 0.25)),
        _gourd().placed(37 + 47j, 44).wax,
        line(arc(76 + 60j, 101 + 35j, 0.06)),
        _vine_leaf().placed(101 + 35j, -160).wax,
        hook(spline(2 + 35j, 16 + 37j, 27 + 30j, 33 + 18j), 10.4, RIGHT, 3.2, 1.5),
        hook(spline(96 + 54j, 108 + 51j, 120 + 50j), 6.6, LEFT, 2.6, 1.2),
        slit_leaf(arc(24 + 50j, 3 + 62j, 0.16), 9).wax,
        blossom(65 + 47.4j, 7.2),
        dots([40 + 6.5j, 82 + 7j, 5 + 24j, 121 + 7j, 127 + 13j, 96 + 62j], 1.9),
    )
    return glided(half, GOURDS_PITCH, HEIGHT)


def birds_and_flower() -> Wax:
    bird = songbird().placed(-58 + 4.6j).wax
    flower = union(
        blossom(30j, 14.6, 8),
        line([0, 16j], 1.2),
        mirrored(slit_leaf(arc(3j, 31 + 15j, -0.1), 10).wax),
        dots([51j, 58j], 2),
    )
    between = union(ring(-96 + 60j, 2.6, 0.8), dots([-112 + 6j, -124 + 6j, -80 + 7j], 2))
    return placed(mirrored(bird | between) | flower, BIRDS_AND_FLOWER_PITCH / 2)


def bats_and_coins() -> Wax:
    coin = disc(0, 17) - ring(0, 13.4, 0.7) - lozenge(0, 7, 7) - around(disc(6.2 + 6.2j, 1.6), 4)
    clouds = mirrored(hook(spline(14 + 9j, 26 + 5j, 40 + 4.4j), 4.8, LEFT, 3.2, 1.05))
    between = union(placed(coin, 22j), blossom(53.4j, 10.4), clouds, mirrored(disc(63 + 7j, 2)))
    return placed(bat().wax, BATS_AND_COINS_PITCH / 2 + 34j) | between


def gejia_suns() -> Wax:
    """Dark medallions and curls, left open in a waxed band."""
    star = disc(0, 8) | around(polygon([polar(7, -20), 17.4, polar(7, 20)]), 10)
    rim = ring(0, 20, 0.7) | around(disc(24.9, 1.55), 24)
    sun = disc(0, 29) - rim - (star - ring(0, 4, 0.75))
    lattice = lozenge(0, 29, 29) - outline(lozenge(0, 24.6, 24.6), 0.8) - quatrefoil(0, 16, 6, 0)
    curls = hook(spline(32.6 + 0j, 32.4 + 12j, 28 + 26j, 19.6 + 30.4j), 6.4, LEFT, 3.2, 1.25)
    seeds = teardrop(arc(48 + 30j, 39.4 + 26.4j, 0.1), 5.8) | disc(7 + 29.4j, 2.1)
    between = lattice | around(mirrored(curls | seeds), 2)
    dyed = placed(sun, GEJIA_SUNS_PITCH / 2 + MIDDLE) | placed(between, MIDDLE)
    return waxed_band(GEJIA_SUNS_PITCH, HEIGHT, dyed)


MOTIFS = (
    Recipe(
        Bilingual("Wotuo", "窝妥"),
        Bilingual(
            "Whirlpools said to recall rivers that the ancestors crossed. It is reported as a mark "
            "of identity among the Miao of Danzhai, so consider whether it is yours to use.",
            "相传是祖先迁徙时渡过的江河旋涡。据记载，它是丹寨苗族的身份标志，使用前请斟酌是否合适。",
        ),
        wotuo,
        pitch=WOTUO_PITCH,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Meander", "回纹"),
        Bilingual(
            "A line that keeps returning, commonly a wish for lasting fortune.",
            "回环不断的线条，通常寓意福运绵长。",
        ),
        meander,
        pitch=MEANDER_PITCH,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Vine", "缠枝花"),
        Bilingual(
            "A flowering stem with no end, often taken for life that goes on.",
            "连绵不绝的花枝，常寓意生生不息。",
        ),
        vine,
        pitch=VINE_PITCH,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Horseshoe", "马蹄纹"),
        Bilingual(
            "Said to be hoofprints on the ancestors’ road. It is reported on burial cloths, so it "
            "may not suit a gift or a celebration.",
            "相传是祖先迁徙路上的马蹄印。据记载，它用于丧葬用布，未必适合礼品或喜庆场合。",
        ),
        horseshoe,
        pitch=HORSESHOE_PITCH,
        tags=Tag.FUNERARY,
    ),
    Recipe(
        Bilingual("Gourds", "葫芦"),
        Bilingual(
            "In Miao flood stories a gourd saves humankind. It also means many children.",
            "苗族洪水传说中，葫芦救下了人类的始祖；它也寓意多子。",
        ),
        gourds,
        pitch=GOURDS_PITCH,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Birds and flower", "对鸟"),
        Bilingual(
            "Two birds meet at a flower, often a wish for a loving pair.",
            "两只鸟相会于花前，常寓意成双成对。",
        ),
        birds_and_flower,
        pitch=BIRDS_AND_FLOWER_PITCH,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Bats and coins", "福在眼前"),
        Bilingual(
            "A pun in Chinese: bat and coin sound like “fortune before your eyes”.",
            "“蝠”谐“福”，“钱”谐“前”，寓意福在眼前。",
        ),
        bats_and_coins,
        pitch=BATS_AND_COINS_PITCH,
        tags=Tag.ANIMAL,
    ),
    Recipe(
        Bilingual("Gejia suns", "革家太阳纹"),
        Bilingual(
            "Suns and fine curls in broad white, after the Gejia work of Huangping.",
            "大片白地上的太阳与细卷纹，取法黄平革家蜡染。",
        ),
        gejia_suns,
        pitch=GEJIA_SUNS_PITCH,
        tags=Tag.BIRDS | Tag.GEOMETRY,
    ),
)

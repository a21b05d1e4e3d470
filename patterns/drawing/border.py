"""The border: the broad band that frames the cloth."""

import numpy as np

from patterns.drawing.critters import bat, small_eye, songbird
from patterns.drawing.curves import LEFT, RIGHT, arc, distances, polar, section, spiral, spline
from patterns.drawing.figure import Figure, around, layered, mirrored, placed
from patterns.drawing.pen import (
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
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import (
    blade,
    blossom,
    glided,
    lozenge,
    quatrefoil,
    rays,
    veined_leaf,
    waxed_band,
)
from patterns.modules import Wording

HEIGHT = 68
MIDDLE = 34j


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
    return union(placed(mirrored(whirlpool) | buds, 65.5), buds)


def meander() -> Wax:
    """Two square spirals that unwind into each other, beside a panel of flowers."""
    path = [0j, 8j]
    for side, length in enumerate((16, 16, 14, 14, 12, 12, 10, 10, 8, 8, 6, 6, 4, 4, 2, 2)):
        path.append(path[-1] + length * 1j ** (side + 2))
    half = line([complex(3.2 * corner.real, 3.4 * corner.imag) for corner in path], 1.25)
    key = placed(around(half, 2), 78.5 + MIDDLE)
    flowers = union(quatrefoil(y, 17, 7) for y in (18j, 50j))
    panel = box(-17, 0, 17, HEIGHT) - flowers - dots([MIDDLE, 5j, 63j], 2)
    return union(key, panel, mirrored(line([21.5, 21.5 + 68j], 0.9)))


def _chrysanthemum(radius: float) -> Figure:
    petal = teardrop(arc(6.5, polar(radius - 3.3, 14), -0.12), 6.6)
    return Figure(around(petal, 11) | (disc(0, 4.6) - disc(0, 1.5)), disc(0, radius))


def vine() -> Wax:
    """A stem that swings from rail to rail and winds round a flower in each bay."""
    along = np.linspace(0, 98, 80)
    stem = along + 1j * (34 - 27.5 * np.sin(np.pi * along / 98))
    branch = spline(66 + 11j, 77 + 27j, 73 + 50j, 53 + 61.5j, 32 + 56j)
    flower = _chrysanthemum(21.5).placed(49 + 35j)
    leaves = [
        veined_leaf(arc(76 + 42j, 102 + 63j, 0.16), 14),
        veined_leaf(arc(8 + 28j, 27 + 54j, 0.14), 13),
    ]
    half = union(
        line(stem, 1.5),
        crescent(branch, 4.4, 0.4),
        flower.wax,
        (leaf.wax for leaf in leaves),
        dots([72 + 62j, 18 + 61j], 2),
    )
    return glided(half, 196, HEIGHT)


def horseshoe() -> Wax:
    heart = disc(0, 18) - union(blade(arc(polar(3, a), polar(16, a)), 5) for a in (30, 90, 150))
    arch = union(heart, ring(0, 21.5), rays(0, 22, 31, range(6, 180, 12)), ring(0, 34, 2.6))
    beads = dots([polar(41.5, angle) for angle in range(10, 180, 10)], 1.9)
    shoe = (arch | beads) & box(-50, 0, 50, 50)
    return glided(shoe | blossom(56j, 8.6), 131, HEIGHT)


def _gourd() -> Figure:
    """Hanging from the origin."""
    body = (
        union(disc(-11j, 8.6), disc(-31j, 15), polygon([-4 - 5j, 1j, 4 - 5j])).buffer(3).buffer(-3)
    )
    belt = line(arc(-7 - 18j, 7 - 18j, -0.12), 0.75)
    window = disc(-31.6j, 11.2) - blossom(-31.6j, 9.4, 6)
    return Figure(body - union(belt, window, small_eye(-10.6j, 3.9)), body)


def _vine_leaf() -> Figure:
    """Growing up from the origin."""
    spines = [
        arc(0, polar(reach, 90 + angle), angle / 500)
        for angle, reach in ((-88, 17), (88, 17), (-44, 25), (44, 25), (0, 31))
    ]
    shape = union(blade(spine, 14, 0.55) for spine in spines)
    veins = union(crescent(section(spine, 0.16, 0.76), 2.2, tip=1) for spine in spines)
    return Figure(shape - veins, shape)


def gourds() -> Wax:
    stem = spline(-20 + 20j, 34j, 22 + 54j, 52 + 61j, 90 + 56j, 131 + 34j, 151 + 20j)
    half = layered(
        union(
            line(section(stem, 0.13, 0.87), 1.4),
            line(arc(27 + 56j, 40 + 49j, 0.2)),
            line(arc(76 + 59j, 93 + 39j, 0.25)),
            hook(spline(6 + 40j, 20 + 36j, 28 + 22j), 9.6, RIGHT, 3, 1.5),
            hook(spline(100 + 52j, 112 + 53j, 122 + 50j), 6.4, LEFT, 2.6, 1.2),
            dots([41 + 12j, 35 + 7j, 44 + 5.6j], 1.9),
        ),
    )
    fruit = _gourd().placed(40 + 49j, 36)
    foliage = _vine_leaf().placed(94 + 37j, -160)
    return glided(union(half.wax, fruit.wax, foliage.wax), 262, HEIGHT)


def birds_and_flower() -> Wax:
    bird = songbird().placed(-57 + 4.6j).wax
    flower = union(
        blossom(47j, 15, 8),
        line([0, 33j], 1.2),
        mirrored(veined_leaf(arc(4j, 27 + 21j, -0.16), 12).wax),
    )
    return placed(mirrored(bird) | flower, 131)


def _cloud() -> Wax:
    scroll = hook(spline(-25 - 14j, -8 - 13j, 8 - 10j, 15 + 0j), 11, LEFT, 6, 1.45)
    puffs = union(hook(spline(-25 - 14j, -14 - 9j, -10 - 2j), 6.6, LEFT, 3.6, 1.1))
    return scroll | puffs


def bats_and_clouds() -> Wax:
    clouds = around(placed(_cloud(), 3 + 19j), 2)
    return union(placed(bat().wax, 78.5 + MIDDLE), placed(clouds, MIDDLE))


def gejia_lozenges() -> Wax:
    frame = lozenge(0, 58, 30.5)
    window = frame.buffer(-4.4, join_style="mitre")
    sun = union(
        disc(0, 6) - disc(0, 2.2), ring(0, 9.4), rays(0, 10, 16, range(0, 360, 20)), ring(0, 17)
    )
    buds = mirrored(blade(arc(20, 41), 8, 0.3))
    medallion = union(outline(frame, 0.85), window - sun - buds)
    horns = union(
        hook(spline(10j, 3 + 20j, 8 + 27j, 15 + 29.4j), 7.2, RIGHT, 2.6, 1.45),
        teardrop(arc(42 + 28.6j, 28 + 26j, -0.1), 4),
    )
    spandrels = around(mirrored(horns), 2) | disc(0, 3)
    return waxed_band(131, HEIGHT, placed(medallion, 65.5 + MIDDLE) | placed(spandrels, MIDDLE))


MOTIFS = (
    Recipe(
        Wording("Wotuo", "窝妥"),
        Wording(
            "Whirlpools said to recall rivers that the ancestors crossed. It is reported as a mark "
            "of identity among the Miao of Danzhai, so consider whether it is yours to use.",
            "相传是祖先迁徙时渡过的江河旋涡。据记载，它是丹寨苗族的身份标志，使用前请斟酌是否合适。",
        ),
        wotuo,
        pitch=131,
    ),
    Recipe(
        Wording("Meander", "回纹"),
        Wording(
            "A line that keeps returning, commonly a wish for lasting fortune.",
            "回环不断的线条，通常寓意福运绵长。",
        ),
        meander,
        pitch=157,
    ),
    Recipe(
        Wording("Vine", "缠枝花"),
        Wording(
            "A flowering stem with no end, often taken for life that goes on.",
            "连绵不绝的花枝，常寓意生生不息。",
        ),
        vine,
        pitch=196,
    ),
    Recipe(
        Wording("Horseshoe", "马蹄纹"),
        Wording(
            "Said to be hoofprints on the ancestors’ road. It is reported on burial cloths, so it "
            "may not suit a gift or a celebration.",
            "相传是祖先迁徙路上的马蹄印。据记载，它用于丧葬用布，未必适合礼品或喜庆场合。",
        ),
        horseshoe,
        pitch=131,
    ),
    Recipe(
        Wording("Gourds", "葫芦"),
        Wording(
            "In Miao flood stories a gourd saves the first people. It also stands for many children.",
            "苗族洪水传说中，葫芦救下了人类的始祖；它也寓意多子。",
        ),
        gourds,
        pitch=262,
    ),
    Recipe(
        Wording("Birds and flower", "对鸟"),
        Wording(
            "Two birds meet at a flower, often a wish for a loving pair.",
            "两只鸟相会于花前，常寓意成双成对。",
        ),
        birds_and_flower,
        pitch=262,
    ),
    Recipe(
        Wording("Bats and clouds", "流云蝙蝠"),
        Wording("In Chinese, “bat” sounds like “good fortune”.", "“蝠”与“福”同音，寓意福从天降。"),
        bats_and_clouds,
        pitch=157,
    ),
    Recipe(
        Wording("Gejia lozenges", "革家菱花"),
        Wording(
            "Suns and fine curls in broad white, after the Gejia work of Huangping.",
            "大片白地上的太阳与细卷纹，取法黄平革家蜡染。",
        ),
        gejia_lozenges,
        pitch=131,
    ),
)

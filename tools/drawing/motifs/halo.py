"""The halo, whose tips stand free in the field. A cell's middle line is 980 units round.

Each is drawn about x = 0 and then moved to the middle of its cell.
"""

import numpy as np

from patterns.geometry.curves import polar
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.critters import egret
from tools.drawing.toolkit.curves import RIGHT, arc, section, spline
from tools.drawing.toolkit.figure import Figure, layered, mirrored, placed, scaled
from tools.drawing.toolkit.pen import (
    GAP,
    Wax,
    crescent,
    disc,
    dots,
    hook,
    line,
    outline,
    pin,
    polygon,
    ring,
    teardrop,
    union,
)
from tools.drawing.toolkit.sprigs import blade, repeated, slit_leaf, waxed_band

PETALS_PITCH = 61.2
CLOUD_COLLAR_PITCH = 122.4
EGRETS_PITCH = 98


def sun_rays() -> Wax:
    ray = mirrored(polygon([0, *arc(19.8, 44j, 0.05)]))
    window = mirrored(polygon([3.4j, *arc(13 + 3.4j, 26j, 0.02)]))
    hatching = union(line([x, x + 30j], 0.8) for x in (-6.6, -2.2, 2.2, 6.6))
    return union(placed(ray - (window - hatching), 20.4), pin([6j, 33j], 2.9), disc(40.5j, 1.7))


def petals() -> Wax:
    shape = mirrored(polygon([-9j, *spline(23 - 9j, 28 + 10j, 20 + 27j, 7 + 36j, 44j)]))
    stamens = union(
        pin([4j, 28j], 2.4),
        pin(arc(2 + 4j, 9.5 + 22.5j, 0.08), 2.3),
        pin(arc(3 + 2j, 17 + 13.5j, 0.12), 2.3),
    )
    heart = disc(0, 9) - disc(0, 4.6)
    front = Figure(union(outline(shape, 2.1), mirrored(stamens) - disc(0, 5), heart), shape)
    behind = placed(slit_leaf(arc(12j, 43j), 17).wax, PETALS_PITCH / 2)
    behind -= repeated(shape, PETALS_PITCH).buffer(GAP)
    return placed(front.wax | behind, PETALS_PITCH / 2)


def paired_hooks() -> Wax:
    horn = hook(spline(3, 3.5 + 18j, 10 + 35j, 20 + 40j), 13, RIGHT, 5.6, 1.55)
    bud = union(teardrop(arc(0, 10j), 6), disc(18j, 2))
    return union(placed(mirrored(horn) | disc(39j, 2.3), 40.8), bud)


def whirl() -> Wax:
    flame = spline(6, 7 + 14j, 18 + 27j, 33 + 33j, 42 + 43j)
    slit = crescent(section(flame, 0.14, 0.6), 3, tip=0.6)
    return union(blade(flame, 13.5, 0.34) - slit, pin(arc(23, 30 + 18j, 0.18), 2.8))


def cloud_collar() -> Wax:
    lobes = union(
        disc(17 + 23j, 15), disc(37 + 14j, 13), polygon([0, 46, 20 + 32j, *arc(14 + 37j, 44j, 0.1)])
    )
    cloud = mirrored(lobes).buffer(0.8).buffer(-0.8)
    scrolls = union(
        hook(spline(1.5 + 3j, 4 + 18j, 10 + 30j, 18 + 33j), 9.4, RIGHT, 3.4, 1.3),
        hook(spline(10 + 3.5j, 22 + 6j, 31 + 18j, 38 + 22.4j), 7.6, RIGHT, 3.2, 1.2),
        teardrop(arc(27j, 35j), 3.6),
    )
    bud = union(
        line([0, 20j]), slit_leaf(arc(16j, 41j), 11).wax, mirrored(pin(arc(10j, 9 + 31j, -0.1), 2))
    )
    return placed(cloud - mirrored(scrolls), CLOUD_COLLAR_PITCH / 2) | bud


def peacock_eyes() -> Wax:
    eye = union(disc(29j, 10), blade(arc(26j, 44j), 13)) - ring(29j, 5.6, 0.85) - disc(29j, 1.6)
    barbs = union(
        crescent(arc(1j * root, tip, -0.2), 2.9, 0.6)
        for root, tip in ((-3, 22 + 12j), (2, 21.5 + 22j), (7, 19 + 31j), (12, 14.4 + 38j))
    )
    feather = layered(mirrored(barbs) | line([0, 20j]), Figure(eye, disc(29j, 10)))
    return placed(feather.wax, 24.5)


def seed_heads() -> Wax:
    heart = 20j
    angles = np.linspace(12, 168, 9)
    florets = union(
        teardrop(arc(heart + polar(6.6, angle), heart + polar(16, angle)), 3.7) for angle in angles
    )
    seeds = dots([heart + polar(22, angle) for angle in angles[1:] - 9.75], 1.8)
    leaves = mirrored(slit_leaf(arc(1j, 28 + 16j, -0.14), 9).wax)
    return placed(union(florets, seeds, teardrop(arc(0, heart - 1j), 7.4), leaves), 30.6)


def egrets() -> Wax:
    """Draw dark egrets in a waxed band, which keeps the sun's edge round."""
    dyed = union(placed(scaled(egret(), 0.78), 46 + 3j), dots([78 + 8j, 85 + 9j], 2.2))
    scallops = dots([complex((step + 0.5) * EGRETS_PITCH / 10, 39) for step in range(10)], 4.6)
    return waxed_band(EGRETS_PITCH, 39.5, dyed) | scallops


MOTIFS = (
    Recipe(
        Bilingual("Rays", "太阳芒"),
        Bilingual(
            "The sun’s rays, as on the face of a bronze drum.",
            "太阳的光芒，如铜鼓鼓面所见。",
        ),
        sun_rays,
        pitch=40.8,
        tags=Tag.WATER | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Petals", "莲瓣"),
        Bilingual(
            "Two rows of petals turn the medallion into an open flower.",
            "两层花瓣，使中心纹样成为一朵盛开的花。",
        ),
        petals,
        pitch=PETALS_PITCH,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Paired hooks", "对钩"),
        Bilingual(
            "Variously read as horns or as young fern shoots.",
            "有人看作牛羊的角，也有人看作蕨菜的嫩芽。",
        ),
        paired_hooks,
        pitch=81.6,
        tags=Tag.BIRDS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Whirl", "旋涡"),
        Bilingual(
            "Strokes that all lean one way, like fire or turning water.",
            "笔画朝同一方向旋转，似火焰，也似水涡。",
        ),
        whirl,
        pitch=35,
        tags=Tag.WATER,
    ),
    Recipe(
        Bilingual("Cloud collar", "云肩"),
        Bilingual(
            "Cloud heads, as on a festival collar, wish that things go as hoped.",
            "如盛装云肩上的如意云头，寓意称心如意。",
        ),
        cloud_collar,
        pitch=CLOUD_COLLAR_PITCH,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Peacock eyes", "孔雀翎"),
        Bilingual(
            "A fan of tail feathers, for beauty and good luck.", "展开的尾翎，象征美丽与吉祥。"
        ),
        peacock_eyes,
        pitch=49,
        tags=Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Seed heads", "蒲公英"),
        Bilingual("Wayside flowers gone to seed.", "路边结籽的野花。"),
        seed_heads,
        pitch=61.2,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Egrets", "翔鹭"),
        Bilingual(
            "Wading birds circle the sun on many old bronze drums.",
            "许多古铜鼓上，都有鹭鸟绕着太阳飞翔。",
        ),
        egrets,
        pitch=EGRETS_PITCH,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
)

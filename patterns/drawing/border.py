"""The border: the broad band that frames the cloth."""

import numpy as np

from patterns.drawing.curves import arc, distances, polar, section, spiral, spline
from patterns.drawing.figure import Figure, around, mirrored, placed
from patterns.drawing.pen import Wax, box, crescent, disc, dots, line, ring, stroke, teardrop, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import blade, blossom, glided, quatrefoil, rays, veined_leaf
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
)

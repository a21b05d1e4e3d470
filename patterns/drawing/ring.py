"""The ring round the centre. A cell's middle line is 707 units round."""

from patterns.drawing.curves import arc, section, spaced, spline
from patterns.drawing.figure import mirrored
from patterns.drawing.pen import Wax, box, crescent, disc, dots, union
from patterns.drawing.recipe import Recipe
from patterns.drawing.sprigs import blade, blossom, comb, lozenge, quatrefoil, waxed_band
from patterns.modules import Wording

HEIGHT = 31
MIDDLE = 15.5j


def rope() -> Wax:
    strand = spline(-4 + 2j, 8 + 6.5j, 17.7 + MIDDLE, 27.4 + 24.5j, 39.4 + 29j)
    slit = crescent(section(strand, 0.3, 0.7), 2.8, 0.5, tip=0.6)
    beads = dots(spaced(section(strand, 0.22, 0.78), 6.6) + 17.7, 1.9)
    return union(crescent(strand, 13.5, 0.5) - slit, beads)


def pearls_on_white() -> Wax:
    centre = 17.7 + MIDDLE
    dyed = union(disc(centre, 11.5), dots([6j, 25j], 2.2))
    return waxed_band(35.4, HEIGHT, dyed) | (disc(centre, 6.4) - disc(centre, 1.9))


def pear_blossoms() -> Wax:
    leaves = mirrored(union(blade(arc(MIDDLE + 2, 12 + tip), 4.6) for tip in (5j, 26j)))
    return union(blossom(29.5 + MIDDLE, 12.8), leaves, dots([6j, 25j], 1.7))


def panels() -> Wax:
    centre = 44.2 + MIDDLE
    white = box(23, 0, 65.4, HEIGHT) - union(
        quatrefoil(centre, 18, 7.5), dots([centre - 14, centre + 14], 2.4)
    )
    return union(white, comb(13, 18, HEIGHT, 2), comb(70.4, 75.4, HEIGHT, 2), lozenge(MIDDLE, 5, 9))


MOTIFS = (
    Recipe(
        Wording("Rope", "绳纹"),
        Wording(
            "Twisted strands, like those cast round bronze drums.",
            "绞合的绳股，类似铜鼓上的绳纹。",
        ),
        rope,
        pitch=35.4,
    ),
    Recipe(
        Wording("Pearls on white", "白地联珠"),
        Wording(
            "Ringed beads on a waxed band, often read as fullness.",
            "白地上的一圈圆珠，常被理解为圆满。",
        ),
        pearls_on_white,
        pitch=35.4,
    ),
    Recipe(
        Wording("Pear blossom", "梨花"),
        Wording(
            "Said to recall pear trees in flower on the ancestors’ road.",
            "相传用来纪念祖先迁徙途中盛开的梨花。",
        ),
        pear_blossoms,
        pitch=58.9,
    ),
    Recipe(
        Wording("Alternating panels", "间隔花格"),
        Wording(
            "White and dark panels in turn, as on a woven sash.",
            "明暗花格相间，如同织锦腰带。",
        ),
        panels,
        pitch=88.4,
    ),
)

"""The water cast's own motifs. Each stands in for the option whose key it repeats."""

import numpy as np

from patterns.genes import Cast
from patterns.library import built_in_key, stand_in_key
from patterns.modules import MODULE_NAMED
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing import shore
from tools.drawing.catalogue import Listing
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.curves import section, spline
from tools.drawing.toolkit.pen import Wax, box, crescent, disc, polygon, union

_PITCH = 98
_BACK = -14 + 9j, 12 + 20j, 31 + 46j, 55 + 63j, 80 + 59j, 91 + 42j, 82 + 27j, 69 + 29j, 68 + 39j
_FACE = 84 + 9j, 63 + 12j, 52 + 27j, 57 + 45j, 72 + 50j, 81 + 42j, 78 + 35j, 73 + 35j, 68 + 39j
_SPRAY = (6 + 33j, 2.2), (14 + 46j, 3), (3 + 57j, 3.8), (23 + 59j, 2.2)


def breakers() -> Wax:
    """Draw a wave that curls over, with lines that follow it up from the sea, and its spray."""
    back, face = np.array(_BACK), np.array(_FACE)
    wave = polygon([*spline(*back), *spline(*face)[::-1], face[0] - 6j, back[0] - 6j])
    flows = (
        crescent(section(spline(*(back + share * (face - back))), 0.03, end), 3.3, 0.3, tip=1.5)
        for share, end in ((0.2, 0.52), (0.42, 0.8), (0.62, 0.4), (0.8, 0.46))
    )
    sea = box(-2, 3, _PITCH + 2, 6)
    return union(wave - union(flows), sea, (disc(at, radius) for at, radius in _SPRAY))


def crests() -> Wax:
    """Draw a small wave with one line in it, to run round a sun."""
    back, face = (0.62 * (np.array(edge) - 4j) for edge in (_BACK, _FACE))
    wave = polygon([*spline(*back), *spline(*face)[::-1], face[0] - 5j, back[0] - 5j])
    flows = (
        crescent(section(spline(*(back + share * (face - back))), 0.08, end), 3.6, 0.35, tip=1.6)
        for share, end in ((0.33, 0.62), (0.68, 0.4))
    )
    return union(wave - union(flows), disc(4 + 26j, 3.2), disc(10 + 35j, 2.2))


def stripe() -> Wax:
    return box(-2, 11, 42, 21.5)


def stripe_corner() -> Wax:
    """Draw the stripe as it turns a corner, about the middle of the band."""
    return box(-14, -14, 9, 9) - box(-15, -15, -1.5, -1.5)


_SHELLFISH = Tag.ANIMAL | Tag.WATER
_RECIPES = {
    ("border", 5): Recipe(
        Bilingual("Breaking waves", "浪花"),
        Bilingual("One wave after another, with their spray.", "后浪推前浪，水花四溅。"),
        breakers,
        _PITCH,
        tags=Tag.WATER,
    ),
    ("halo", 7): Recipe(
        Bilingual("Wave crests", "浪尖"),
        Bilingual("The rim of a whirlpool.", "漩涡边上的浪头。"),
        crests,
        0.62 * _PITCH,
        tags=Tag.WATER,
    ),
    ("edging", 7): Recipe(
        Bilingual("Stripe", "条纹"),
        Bilingual("One plain line, as on a sailor’s collar.", "一道素线，如水手的衣领。"),
        stripe,
        40,
        stripe_corner,
        tags=Tag.WATER,
    ),
    ("butterfly", 0): Recipe(
        Bilingual("Crab", "螃蟹"),
        Bilingual("Its name sounds like “harmony”.", "“蟹”谐“谐”，常寓意和谐。"),
        shore.crab,
        tags=_SHELLFISH,
    ),
    ("butterfly", 1): Recipe(
        Bilingual("Starfish", "海星"),
        Bilingual("A star that the tide has left.", "潮水留下的星星。"),
        shore.starfish,
        tags=_SHELLFISH,
    ),
    ("flower", 0): Recipe(
        Bilingual("Nautilus", "鹦鹉螺"),
        Bilingual("A shell that grows room by room.", "一室接一室长成的螺壳。"),
        shore.nautilus,
        tags=_SHELLFISH,
    ),
    ("flower", 1): Recipe(
        Bilingual("Scallop shell", "扇贝"),
        Bilingual("Shells were once money, and suggest wealth.", "贝曾用作钱币，常寓意财富。"),
        shore.scallop,
        tags=_SHELLFISH,
    ),
}


def water_entries() -> list[Listing]:
    options = ((MODULE_NAMED[name], index, recipe) for (name, index), recipe in _RECIPES.items())
    return [
        Listing(stand_in_key(built_in_key(module, index), Cast.WATER), module, recipe)
        for module, index, recipe in options
    ]

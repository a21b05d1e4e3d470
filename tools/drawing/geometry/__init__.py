"""The geometry cast's own motifs. Each stands in for the option whose key it repeats."""

from collections.abc import Callable
from functools import partial

from patterns.library import built_in_key, geometric_key
from patterns.modules import MODULE_NAMED
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.catalogue import Listing
from tools.drawing.geometry import bands, figures, grounds, ornaments
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.figure import Part

_STITCHED = Bilingual("After counted stitches and weaving.", "取法于挑花与织锦。")
_DRUM = Bilingual("After the face of a bronze drum.", "取法于铜鼓鼓面。")

_ORNAMENTS = (
    (Bilingual("Eight-pointed star", "八角星"), _STITCHED, ornaments.eight_pointed_star),
    (Bilingual("Drum sun", "鼓心太阳"), _DRUM, ornaments.drum_sun),
    (Bilingual("Four lozenges", "四合菱"), _STITCHED, ornaments.four_lozenges),
    (Bilingual("Keys", "回纹菱"), _DRUM, ornaments.keys),
    (Bilingual("Stitched star", "挑花星"), _STITCHED, ornaments.cross_stitch),
    (Bilingual("Chevron star", "人字星"), _STITCHED, ornaments.chevron_star),
    (Bilingual("Stepped lozenge", "阶梯菱"), _STITCHED, ornaments.stepped_lozenge),
    (Bilingual("Coin wheel", "连钱轮"), _DRUM, ornaments.coins),
)
_ROUND = 0, 1, 5, 7
"""The ornaments that fill a disc. Between chevrons, they would make an eye."""
_PLANT_PARTS: dict[str, Callable[[], Part]] = {
    "bud": figures.bud,
    "leaf": figures.leaf,
    "leaflet": figures.leaflet,
}
_CENTRES = {1: 5, 2: 0, 4: 2, 5: 3, 7: 7}
"""The ornament for each centre that is not geometry already."""
_FRIEZES = {
    ("border", 2): (Bilingual("Lozenge chain", "连菱"), bands.lozenges, bands.LOZENGES_PITCH),
    ("border", 3): (Bilingual("Stairs", "阶梯纹"), bands.stairs, bands.STAIRS_PITCH),
    ("border", 4): (Bilingual("Row of stars", "八角星带"), bands.stars, bands.STARS_PITCH),
    ("border", 5): (Bilingual("Chevrons", "人字纹"), bands.zigzag, bands.ZIGZAG_PITCH),
    ("border", 6): (Bilingual("Stitched lozenges", "挑花菱"), bands.stitches, bands.STITCHES_PITCH),
    ("halo", 1): (Bilingual("Lozenge points", "菱角"), bands.lozenge_points, bands.POINTS_PITCH),
    ("halo", 3): (Bilingual("Stepped points", "阶梯芒"), bands.stepped_points, bands.POINTS_PITCH),
    ("halo", 4): (Bilingual("Chevron points", "人字芒"), bands.chevron_points, bands.POINTS_PITCH),
}
_GROUNDS = {
    0: (Bilingual("Small stars", "小星"), grounds.stars),
    1: (Bilingual("Pale rings", "浅蓝圈点"), grounds.rings),
}


def geometric_entries() -> list[Listing]:
    """Return them all. The fish has none of its own, since it has the bird's room."""
    recipe = partial(Recipe, tags=Tag.GEOMETRY)
    recipes: dict[tuple[str, int], Recipe] = {}
    for index, (name, note, ornament) in enumerate(_ORNAMENTS):
        alone = partial(figures.alone, ornament)
        plant = _PLANT_PARTS | {"head": partial(figures.head, ornament)}
        long = partial(figures.in_a_row if index in _ROUND else figures.between_chevrons, ornament)
        curled = dict.fromkeys(("curled", "great_curled"), partial(alone, 120))
        radius, centre = (76, -21j) if index in _ROUND else (91, -29j)
        recipes |= {
            ("flower", index): recipe(name, note, partial(alone, 64, 61j), forms=plant),
            ("bird", index): recipe(name, note, long, forms=curled),
            ("butterfly", index): recipe(name, note, partial(alone, radius, centre)),
        }
    for index, kind in _CENTRES.items():
        name, note, ornament = _ORNAMENTS[kind]
        draw = partial(figures.alone if kind in _ROUND else figures.in_a_disc, ornament, 92)
        recipes["centre", index] = recipe(name, note, draw, forms={"great": draw})
    for option, (name, cell, pitch) in _FRIEZES.items():
        recipes[option] = recipe(name, _STITCHED, cell, pitch)
    for index, (name, ground) in _GROUNDS.items():
        recipes["ground", index] = recipe(name, _DRUM, ground)
    return [
        Listing(geometric_key(built_in_key(MODULE_NAMED[part], index)), MODULE_NAMED[part], each)
        for (part, index), each in recipes.items()
    ]

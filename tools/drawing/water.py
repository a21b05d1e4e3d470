"""The water cast's own motifs. Each stands in for the option whose key it repeats."""

import numpy as np

from patterns.genes import Cast
from patterns.library import built_in_key, stand_in_key
from patterns.modules import MODULE_NAMED
from patterns.system.language import Bilingual
from patterns.tags import Tag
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


def water_entries() -> list[Listing]:
    border = MODULE_NAMED["border"]
    recipe = Recipe(
        Bilingual("Breaking waves", "浪花"),
        Bilingual("One wave after another, with their spray.", "后浪推前浪，水花四溅。"),
        breakers,
        _PITCH,
        tags=Tag.WATER,
    )
    return [Listing(stand_in_key(built_in_key(border, 5), Cast.WATER), border, recipe)]

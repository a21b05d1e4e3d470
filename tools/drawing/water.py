"""The water cast's own motifs. Each stands in for the option whose key it repeats."""

from collections.abc import Callable, Sequence

import numpy as np

from patterns.compose.bands import BLOCK
from patterns.compose.plan import RAIL
from patterns.genes import Cast
from patterns.library import built_in_key, stand_in_key
from patterns.modules import MODULE_NAMED
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing import sea_fish, shore
from tools.drawing.catalogue import Listing
from tools.drawing.recipe import Recipe
from tools.drawing.redrawn import REDRAWINGS
from tools.drawing.toolkit.curves import section, spline
from tools.drawing.toolkit.figure import Part
from tools.drawing.toolkit.pen import Wax, box, crescent, disc, polygon, union
from tools.drawing.young import PLAYING, YOUNG

_PITCH = 98
_BACK = -14 + 9j, 12 + 20j, 31 + 46j, 55 + 63j, 80 + 59j, 91 + 42j, 82 + 27j, 69 + 29j, 68 + 39j
_FACE = 84 + 9j, 63 + 12j, 52 + 27j, 57 + 45j, 72 + 50j, 81 + 42j, 78 + 35j, 73 + 35j, 68 + 39j
_BREAKER = (
    (11j, 9 + 16j, 21 + 30j, 35 + 50j, 60 + 63j, 84 + 57j, 93 + 40j, 84 + 26j, 71 + 29j),
    (98 + 11j, 86 + 9j, 70 + 12j, 58 + 25j, 59 + 41j, 71 + 49j, 82 + 44j, 82 + 35j, 76 + 33j),
)
_CORNER_BREAKER = (
    (-46 - 25j, -35 - 19j, -29 - 2j, -22 + 16j, -3 + 29j, 20 + 24j, 29 + 6j, 20 - 9j, 7 - 6j),
    (-7 - 54j, -13 - 40j, -13 - 24j, -11 - 8j, -5 + 6j, 7 + 14j, 18 + 9j, 18 + 0j, 12 - 2j),
)
"""The knots of a wave's back and of its face. The corner's reaches into the waves beside it."""
_TIP = 10j
"""From the last knot of its back to where the two meet."""
_FLOWS = (0.2, 0.04, 0.4), (0.43, 0.03, 0.76), (0.7, 0.04, 0.36)
_CORNER_FLOWS = (0.4, 0.1, 0.76), (0.72, 0.14, 0.38)
"""How far each line in a wave is from its back to its face, and where it begins and ends."""
_SPRAY = (5 + 34j, 2.3), (11 + 45j, 3), (21 + 56j, 3.6)


def _wave(
    edges: Sequence[Sequence[complex]], flows: Sequence[Sequence[float]], *foot: complex
) -> Wax:
    """Draw a wave that curls over, with lines that follow it up from the sea."""
    back, face = (np.r_[edge, edges[0][-1] + _TIP] for edge in edges)
    return polygon([*spline(*back), *spline(*face)[::-1], *foot]) - union(
        crescent(section(spline(*(back + share * (face - back))), start, end), 3.6, 0.3, tip=1.5)
        for share, start, end in flows
    )


def breakers() -> Wax:
    """Draw one wave of the border, and its spray."""
    spray = (disc(at, radius) for at, radius in _SPRAY)
    return union(_wave(_BREAKER, _FLOWS, _PITCH, 0), box(-2, 0, _PITCH + 2, 7), spray)


def breaker_corner() -> Wax:
    """Draw the wave that carries the border round a corner, and the outer rail beside it."""
    wave = _wave(_CORNER_BREAKER, _CORNER_FLOWS, -30 - 44j, -34 - 34j, -46 - 34j)
    outer, inner = BLOCK + RAIL / 2, BLOCK - RAIL / 2
    return wave | (box(-35, -35, outer, outer) - box(-36, -36, inner, inner))


def crests() -> Wax:
    """Draw a small wave with one line in it, to run round a sun."""
    back, face = (0.62 * (np.array(edge) - 4j) for edge in (_BACK, _FACE))
    wave = polygon([*spline(*back), *spline(*face)[::-1], face[0] - 5j, back[0] - 5j])
    flows = (
        crescent(section(spline(*(back + share * (face - back))), 0.08, end), 3.6, 0.35, tip=1.6)
        for share, end in ((0.33, 0.62), (0.68, 0.4))
    )
    return wave - union(flows)


def stripe() -> Wax:
    return box(-2, 11, 42, 21.5)


def stripe_corner() -> Wax:
    """Draw the stripe as it turns a corner, about the middle of the band."""
    return box(-14, -14, 9, 9) - box(-15, -15, -1.5, -1.5)


def _poses(key: str) -> dict[str, Callable[[], Part]]:
    """Return the curled and the young forms of the fish that one stands in for."""
    curled = REDRAWINGS[key]["curled"]
    return {"curled": curled, "great_curled": curled, "young": YOUNG[key], "playing": PLAYING[key]}


_SEA_CREATURE = Tag.ANIMAL | Tag.WATER
_RECIPES = {
    ("border", 5): Recipe(
        Bilingual("Breaking waves", "浪花"),
        Bilingual("One wave after another, with their spray.", "后浪推前浪，水花四溅。"),
        breakers,
        _PITCH,
        breaker_corner,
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
    ("fish", 0): Recipe(
        Bilingual("Swimming carp", "游鲤"),
        Bilingual("“Fish” sounds like “plenty”.", "“鱼”谐“余”，常寓意富足。"),
        sea_fish.carp,
        forms=_poses("fish-0"),
        tags=_SEA_CREATURE,
    ),
    ("fish", 1): Recipe(
        Bilingual("Mackerel", "鲭鱼"),
        Bilingual("It comes in shoals, and suggests a good catch.", "成群而来，让人想起渔获丰收。"),
        sea_fish.mackerel,
        forms=_poses("fish-1"),
        tags=_SEA_CREATURE,
    ),
    ("butterfly", 0): Recipe(
        Bilingual("Crab", "螃蟹"),
        Bilingual("Its name sounds like “harmony”.", "“蟹”谐“谐”，常寓意和谐。"),
        shore.crab,
        tags=_SEA_CREATURE,
    ),
    ("butterfly", 1): Recipe(
        Bilingual("Starfish", "海星"),
        Bilingual("A star that the tide has left.", "潮水留下的星星。"),
        shore.starfish,
        tags=_SEA_CREATURE,
    ),
    ("flower", 0): Recipe(
        Bilingual("Nautilus", "鹦鹉螺"),
        Bilingual("A shell that grows room by room.", "一室接一室长成的螺壳。"),
        shore.nautilus,
        tags=_SEA_CREATURE,
    ),
    ("flower", 1): Recipe(
        Bilingual("Scallop shell", "扇贝"),
        Bilingual("Shells were once money, and suggest wealth.", "贝曾用作钱币，常寓意财富。"),
        shore.scallop,
        tags=_SEA_CREATURE,
    ),
}


def water_entries() -> list[Listing]:
    options = ((MODULE_NAMED[name], index, recipe) for (name, index), recipe in _RECIPES.items())
    return [
        Listing(stand_in_key(built_in_key(module, index), Cast.WATER), module, recipe)
        for module, index, recipe in options
    ]

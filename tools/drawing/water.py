"""The water cast's own motifs. Each stands in for the option whose key it repeats."""

from collections.abc import Callable

import numpy as np

from patterns.compose.bands import BLOCK
from patterns.compose.plan import RAIL
from patterns.genes import Cast
from patterns.geometry.curves import Curve, polar
from patterns.library import built_in_key, stand_in_key
from patterns.modules import MODULE_NAMED
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing import sea_fish, shore
from tools.drawing.catalogue import Listing
from tools.drawing.recipe import Recipe
from tools.drawing.redrawn import REDRAWINGS
from tools.drawing.toolkit.curves import arc, point_at, section, spline
from tools.drawing.toolkit.figure import Part
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    filleted,
    polygon,
    rounded,
    teardrop,
    union,
)
from tools.drawing.young import PLAYING, YOUNG

_PITCH = 98
_BACK = -14 + 9j, 12 + 20j, 31 + 46j, 55 + 63j, 80 + 59j, 91 + 42j, 82 + 27j, 69 + 29j, 68 + 39j
_FACE = 84 + 9j, 63 + 12j, 52 + 27j, 57 + 45j, 72 + 50j, 81 + 42j, 78 + 35j, 73 + 35j, 68 + 39j
_BREAKER = (
    (11j, 9 + 16j, 21 + 30j, 35 + 50j, 60 + 63j, 84 + 57j, 93 + 40j, 84 + 26j, 71 + 29j),
    (98 + 11j, 86 + 9j, 70 + 12j, 58 + 25j, 59 + 41j, 71 + 49j, 82 + 44j, 82 + 35j, 76 + 33j),
)
"""The knots of a wave's back and of its face."""
_TIP = 10j
"""From the last knot of its back to where the two meet."""
_FLOWS = (0.2, 0.04, 0.4), (0.43, 0.03, 0.76), (0.7, 0.04, 0.36)
"""How far each line in a wave is from its back to its face, and where it begins and ends."""
_SPRAY = (5 + 34j, 2.3), (11 + 45j, 3), (21 + 56j, 3.6)
_HINGE = -22.5 - 22.5j
"""Where the ribs of the corner's scallop meet, from the middle of the corner."""
_RIBS, _SPREAD = (58, 53, 47, 41), 14.5
"""The length of each rib from the middle one outwards, and the angle between them."""
_FLARE = 0.022
"""How much more each rib bends outwards than the one before."""
_BEADS = (0.99, 0.05), (0.83, 0.036)
"""How far along a rib each bead is, and its radius, as shares of its length."""


def breakers() -> Wax:
    """Draw one wave of the border, with lines that follow it up from the sea, and its spray."""
    back, face = (np.r_[edge, _BREAKER[0][-1] + _TIP] for edge in _BREAKER)
    wave = polygon([*spline(*back), *spline(*face)[::-1], _PITCH, 0]) - union(
        crescent(section(spline(*(back + share * (face - back))), start, end), 3.6, 0.3, tip=1.5)
        for share, start, end in _FLOWS
    )
    return union(wave, box(-2, 0, _PITCH + 2, 7), (disc(at, radius) for at, radius in _SPRAY))


def breaker_corner() -> Wax:
    """Draw a scallop that opens from the sea as it turns a corner, and the outer rail."""

    def ray(step: float, length: float) -> Curve:
        return _HINGE + polar(1, 45 + _SPREAD * step) * arc(0j, complex(length), -_FLARE * step)

    ribs, cuts = [], []
    for step in range(1 - len(_RIBS), len(_RIBS)):
        length = _RIBS[abs(step)]
        ribs.append(teardrop(ray(step, length), 0.245 * length, tip=5))
        cuts += [disc(point_at(ray(step, length), far), size * length) for far, size in _BEADS]
        if step:
            parting = section(ray(step - np.sign(step) / 2, length + 6), 0.3 + 0.1 * (step % 2), 1)
            cuts.append(crescent(parting, 2.6, 0.5, tip=1.8))
    shell = rounded(union(ribs) - union(cuts), 0.9)
    sea = box(-50, -35, -23, -23) | box(-35, -50, -23, -23)
    neck = filleted(union(ribs, sea), 6) & box(-35, -35, -12, -12) - union(cuts)
    outer, inner = BLOCK + RAIL / 2, BLOCK - RAIL / 2
    rail = box(-35, -35, outer, outer) - box(-36, -36, inner, inner)
    return union(shell, neck, rail)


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

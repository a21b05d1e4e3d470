"""The medallion of the water cast: a shoal circles the sun, inside a wreath of fish and crabs.

Shells and kelp fill the corners. Lengths are those of a field `_HALF` either side of the sun.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.compose.bands import sun
from patterns.compose.draft import Bays, Draft
from patterns.compose.figures import fit, put
from patterns.compose.plan import ALONE, MIRROR, Discs, Lines, Places, around, within
from patterns.compose.sea_life import bubble, kelp, sprat, tendril
from patterns.geometry.curves import sector, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_HALF = 380
_SUN, _SHOAL = 138, 216
"""The radius of the sun, and of the shoal round it."""
_LANES = (154, 46), (176, 56), (201, 66)
"""The radius of each lane of the shoal, and the length of its sprats."""
_PAIRS = 8
"""How many dark sprats swim in a lane, each with a pale one behind it."""
_LEAST_FOR_A_SHOAL = 0.8
"""The scale below which sprats would be too fine to wax."""
_KELP = (
    ((-124 - 36j, -148 - 33j, -174 - 20j, -202 - 21j, -228 - 29j, -256 - 20j, -282 - 16j), 19),
    ((-124 - 36j, -146 - 40j, -168 - 52j, -190 - 50j, -212 - 52j, -230 - 62j), 16),
    ((-124 - 36j, -135 - 43j, -140 - 59j, -152 - 73j, -172 - 76j, -194 - 77j), 15),
)
"""The knots and the width of each blade, from the top right corner."""
_TENDRILS = (
    (-126 - 36j, -116 - 38j, -110 - 47j, -114 - 57j, -122 - 57j, -122 - 49j),
    (-126 - 36j, -138 - 31j, -145 - 21j, -139 - 12j, -129 - 13j, -128 - 20j, -134 - 22j),
)
"""The knots of each curl of its root."""
_BUBBLES = (-292 - 16j, 5), (-260 - 39j, 2.6), (-240 - 50j, 3), (-208 - 72j, 2.6)
_BED = 0, -296, -296 - 12j, -262 - 20j, -240 - 46j, -222 - 60j, -200 - 70j, -158 - 94j, -104 - 88j
"""The outline of all that."""
_UNSOWN = (-125 - 45j, 42), (-175 - 38j, 38), (-220 - 33j, 32), (-260 - 18j, 16), (-290 - 15j, 12)
_QUARTERS = (*MIRROR, *within(MIRROR, (Transform(d=-1),)))
_ACROSS_DIAGONAL = Transform(), Transform(0, 1, 1, 0)


def rock_pool(draft: Draft, bays: Bays) -> None:
    """Fills each bay."""
    places, a, b = bays
    k = min(a, b) / _HALF
    inner = _heart(draft, places, k)
    corners = within(places, within(_QUARTERS, (Transform.to(complex(a, b)),)))
    if draft.has("flower"):
        _corner(draft, corners, k)
    crab = Transform.to(complex(a, b) - k * (163 + 163j), -45, scale=0.8 * k)
    put(draft, "butterfly", within(places, within(_QUARTERS, (crab,))))
    for name, angle, reach in (("bird", 0, b), ("fish", 90, a)):
        sides = within(places, around(2, Transform.to(angle=angle)))
        room = sector(inner + 1, reach, 50, 130)
        fit(draft, name, room, sides, bend=1.3 * reach)


def round_rock_pool(draft: Draft) -> None:
    """Fills a disc, which has no corners for kelp."""
    k = draft.a / _HALF
    inner = _heart(draft, ALONE, 0.95 * k)
    diagonals = around(4, Transform.to(angle=45))
    put(draft, "butterfly", within(diagonals, (Transform.to(332j * k, scale=0.66 * k),)))
    put(draft, "flower", within(diagonals, (Transform.to(207j * k, scale=0.48 * k),)))
    for name, angle in (("bird", 0), ("fish", 90)):
        room = sector(inner, draft.a, 54, 126)
        fit(draft, name, room, around(2, Transform.to(angle=angle)), bend=0.8 * draft.a)


def _heart(draft: Draft, places: Places, k: float) -> float:
    """Places the sun and the shoal, and returns their radius."""
    if k < _LEAST_FOR_A_SHOAL or not draft.has("fish"):
        sun(draft, 0.88 * _SHOAL * k, places)
        return 0.9 * _SHOAL * k
    sun(draft, _SUN * k, places)
    for lane, (radius, length) in enumerate(_LANES):
        for pale in (False, True):
            file = around(_PAIRS, Transform.to(angle=(pale - lane / 2) * 180 / _PAIRS))
            fish = sprat(k * length, k * radius, pale)
            draft.add("fish", replace(fish, places=within(places, file)))
    middles = np.array([place.origin for place in places])
    draft.clearings.append(Discs(middles, np.full(len(places), k * _SHOAL)))
    return k * _SHOAL


def _corner(draft: Draft, corners: Places, k: float) -> None:
    """Places a shell in each corner, with kelp that drifts on either side of it."""
    put(draft, "flower", within(corners, (Transform.to(-k * (11 + 11j), 135, scale=0.76 * k),)))
    sides = within(corners, _ACROSS_DIAGONAL)
    for weed in _weeds(k):
        draft.add("flower", replace(weed, places=sides))
    draft.reserve(Shape.polygon(k * np.array(_BED)), sides)
    centres, radii = (k * np.array(each) for each in zip(*_UNSOWN, strict=True))
    draft.clearings += [Discs(side.apply(centres), radii.real) for side in sides]


@lru_cache(maxsize=8)
def _weeds(k: float) -> list[Lines]:
    """Returns the kelp and the bubbles on one side of a corner, with no places yet."""
    blades = [kelp(through(*(k * np.array(knots))), k * width) for knots, width in _KELP]
    blades += [tendril(through(*(k * np.array(knots)))) for knots in _TENDRILS]
    return blades + [bubble(k * centre, max(k * radius, 2.4)) for centre, radius in _BUBBLES]

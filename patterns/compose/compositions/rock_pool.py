"""The medallion of the water cast: great fish circle the sun, in a pool with a wreath of kelp.

Crabs and sprats fill the corners. Lengths are those of a field `HALF` either side of the sun.
"""

from dataclasses import replace

import numpy as np

from patterns.compose.bands import centre
from patterns.compose.draft import Bays, Draft
from patterns.compose.figures import fit, put, stand_in
from patterns.compose.plan import (
    ALONE,
    MIRROR,
    Discs,
    FitArea,
    Lines,
    Places,
    Ring,
    Ripples,
    around,
    within,
)
from patterns.compose.room import BEARINGS, bearings
from patterns.compose.sea_life import sprat
from patterns.compose.whirlpool import (
    FISH,
    HALF,
    LEAST_FOR_DETAIL,
    SHELL,
    SHORE,
    STEM,
    at,
    course,
    spreading,
    whirl,
    wreath,
)
from patterns.geometry.curves import polar
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape

_QUARTERS = (*MIRROR, *within(MIRROR, (Transform(d=-1),)))
_CENTRE, _RAYS = 0.72, 0.63
"""The scales of the sun's two parts."""
_HEART = 99 * _CENTRE
"""The radius at which its rays begin."""
_AHEAD = course(((49, 103), (44, 155), (27, 205), (17, 255), (2, 305)))
"""The line between a fish's head and the next one's tail."""
_LANE = Shape.polygon(
    np.r_[
        _AHEAD,
        at(np.linspace(2, -58, 12), 305),
        _AHEAD[::-1] * polar(1, 360 / FISH),
        at(np.linspace(-11, 49, 20), 103),
    ]
).subdivided(3)
"""The room of the fish at the top."""
_SWIMMER, _DIVE, _ARCH = complex(at(0, 205)), -34, 200
"""Its middle, its angle, and the radius that its back is arched to."""
_STEPS = np.linspace(-12, 12, 5)
_SPRATS = (28, 410, 60), (62, 410, 60)
"""The bearing, the radius and the length of each sprat in a corner."""
_ROOM_FOR_A_FISH = 110
"""How much longer than it is wide half of a bay must be, for one more fish at each end."""


def rock_pool(draft: Draft, bays: Bays) -> None:
    """Fills each bay."""
    places, a, b = bays
    k = min(a, b) / HALF
    _pool(draft, places, k)
    rim = Shape.annulus(k * SHORE + 4.5, k * SHORE + 7.5)
    draft.add("guard", Lines(places, rim, rim))
    crab = Transform.to(complex(a, b) - k * (76 + 76j), 135, scale=0.85 * k)
    put(draft, "butterfly", within(places, within(_QUARTERS, (crab,))))
    for bearing, radius, length in _SPRATS if k >= LEAST_FOR_DETAIL else ():
        shoal = within(places, around(4, Transform.to(angle=-bearing)))
        draft.add("fish", replace(sprat(k * length, k * radius), places=shoal))
    if abs(a - b) > _ROOM_FOR_A_FISH * k:
        ends = within(places, around(2, Transform.to(angle=90 * (a > b))))
        room = Shape.box(-250 * k, HALF * k, 250 * k, max(a, b))
        fit(draft, "bird", room, ends, bend=450 * k, largest=1.1 * k, pose="straight")
    if not draft.rules.filled:
        _ripple(draft, spreading(k, a, b), places)


def round_rock_pool(draft: Draft) -> None:
    """Fills a disc, which has no corners for crabs."""
    _pool(draft, ALONE, draft.a / (SHORE + 3))


def _pool(draft: Draft, places: Places, k: float) -> None:
    """Places the water, which stays dark on a panel, and all that is in it."""
    water = [Placement(Shape.disc(k * SHORE).hole, place).on_cloth for place in places]
    draft.panels = [Shape.joined([panel, *water]) for panel in draft.panels]
    middles = np.array([place.origin for place in places])
    draft.clearings.append(Discs(middles, np.full(len(places), k * SHORE)))
    _sun(draft, places, k)
    for name, turn in (("bird", 0), ("fish", 360 / FISH)):
        _swimmers(draft, name, within(places, around(FISH // 2, Transform.to(angle=turn))), k)
    beside_each = within(places, around(FISH))
    for weed in wreath(k, has_shells=draft.has("flower")):
        draft.add("flower", replace(weed, places=beside_each))
    shell = Transform.to(k * complex(at(SHELL, STEM + 2)), -SHELL, scale=0.49 * k)
    put(draft, "flower", within(beside_each, (shell,)))
    _ripple(draft, whirl(k), places)


def _sun(draft: Draft, places: Places, k: float) -> None:
    """Places a sun with no ring, which would be one circle too many."""
    centre(draft, tuple(Transform.to(place.origin, scale=_CENTRE * k) for place in places))
    if draft.has("halo"):
        inner = _HEART / _RAYS
        scaled = within(places, (Transform.to(scale=_RAYS * k),))
        draft.add("halo", Ring(scaled, inner, inner + draft.depth("halo"), False, in_field=True))
    disc = Shape.disc(_HEART * k)
    draft.anchor(disc, places)
    draft.band(disc, places)


def _swimmers(draft: Draft, name: str, places: Places, k: float) -> None:
    """Places a fish in the lane at each place. `fit` would leave too much water between them."""
    if not (chosen := stand_in(draft, name)):
        return
    first, offsets = places[0], (_STEPS + 1j * _STEPS[:, None]).ravel()
    middles = _SWIMMER + offsets[np.argsort(abs(offsets), kind="stable")]
    steps = first.turn(k * (_LANE.vertices - middles[:, None]))
    reach = np.full((len(middles), BEARINGS), np.inf)
    np.minimum.at(reach, (np.arange(len(middles))[:, None], bearings(steps)), abs(steps))
    moves = tuple(first.inverse.then(place) for place in places)
    angle = np.degrees(np.arctan2(first.b, first.a)) + _DIVE
    origins, prominence = first.apply(k * middles), draft.prominences[name]
    area = FitArea(moves, origins, reach, angle, False, 5, k, k * _ARCH, prominence, "straight")
    draft.add(chosen, area)


def _ripple(draft: Draft, ripples: Ripples, places: Places) -> None:
    draft.ripples.append(replace(ripples, places=within(places, ripples.places)))

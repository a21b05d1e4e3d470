"""Coasters and fans, which have room for only the heart of a composition at a size that prints."""

import numpy as np

from patterns.compose.bands import centre, ring, surf, winding
from patterns.compose.draft import Draft
from patterns.compose.figures import fit, put
from patterns.compose.plan import ALONE, HALF_TURN, MIRROR, Places, Ring, around, within
from patterns.compose.plants import Plant
from patterns.compose.prominence import Prominence, prominences
from patterns.genes import Composition
from patterns.geometry.curves import oval, polar, sector, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_CENTRE = 97
_FLOWER = 130
"""The height of a flower as it was drawn."""


def coaster(draft: Draft) -> None:
    """Places the sun's centre alone. With its rings too, the lines would be too fine to wax."""
    draft.flush_panel(draft.field)
    draft.symmetries = HALF_TURN
    bays = draft.bays()
    scale = (min(bays.a, bays.b) - 5) / _CENTRE
    _centre(draft, within(bays.places, (Transform.to(scale=scale),)))


def fan(draft: Draft) -> None:
    """Places the heart of a composition on a small round cloth."""
    composition = draft.brief.composition
    if composition is Composition.PAIR:
        _pair(draft)
        return
    draft.flush_panel(draft.field)
    match composition:
        case Composition.MEDALLION:
            _wreath(draft)
        case Composition.TREE | Composition.VINE:
            _bough(draft)
        case Composition.EMBLEM:
            draft.symmetries = MIRROR
            # A solid figure that filled it would leave little of the dye.
            room = Shape.disc(0.86 * draft.a) if draft.brief.dialled else draft.field
            fit(draft, "butterfly", room, axis=0, largest=3)
        case _:
            _procession(draft)


def _centre(draft: Draft, places: Places = ALONE) -> None:
    centre(draft, places)
    draft.band(Shape.disc(_CENTRE), places)
    draft.anchor(Shape.disc(_CENTRE), places)


def _wreath(draft: Draft) -> None:
    draft.symmetries = HALF_TURN
    draft.prominences["flower"] = Prominence.LEAD
    radius = _CENTRE + draft.depth("halo")
    _centre(draft)
    if draft.has("halo"):
        draft.add("halo", Ring(ALONE, _CENTRE, radius, False, in_field=True))
    else:
        ring(draft, "halo", _CENTRE, ALONE)
    if draft.has("flower"):
        # Some frames leave less room than the flower was drawn for.
        scale = min(1, (draft.a - radius - 9) / _FLOWER) if draft.brief.dialled else 1
        put(draft, "flower", around(8, Transform.to(1j * (radius + 5), scale=scale)))
    else:
        fit(draft, "butterfly", sector(radius, draft.a, 60, 120), around(6), axis=0)


def _procession(draft: Draft) -> None:
    draft.prominences = prominences(Composition.DRUM)
    _centre(draft)
    inner = _CENTRE
    radius = (inner + draft.a) / 2
    above = sector(inner, draft.a, 25, 155)
    fit(draft, "bird", above, bend=radius)
    if draft.brief.dialled:
        # A fan is held one way up, so its fish does not swim on its back.
        fit(draft, "fish", sector(inner, draft.a, 205, 335), flip=True, bend=-radius)
    else:
        fit(draft, "fish", above, (Transform.to(angle=180),), bend=radius)
    fit(draft, "flower", sector(inner, draft.a, -25, 25), HALF_TURN, -90, axis=0)


def _pair(draft: Draft) -> None:
    rim = draft.a
    reach = rim + draft.overrun
    xs = np.linspace(-reach - 20, reach + 20, 200)
    shore = xs - 0.16j * rim * np.sin(np.pi * xs / rim)
    if draft.brief.dialled:
        surf(draft, shore, size=0.85)
    else:
        winding(draft, "guard", shore)
    land = Shape.polygon([*shore, reach * (1 + 1j), reach * (-1 + 1j)])
    water = land.with_vertices(-land.vertices)
    draft.panel(draft.rim().cut(water))
    fit(draft, "bird", land, angle=-10, sway=20, bend=600)
    fit(draft, "fish", water, angle=-10, flip=True, sway=20, bend=-600)


def _bough(draft: Draft) -> None:
    """Places one bird, and a flowering branch that curves up round it."""
    rim = draft.a
    knots = [(1.02, 300), (0.85, 292), (0.68, 255), (0.62, 200), (0.62, 145), (0.6, 100)]
    plant = Plant(draft, draft.field, ALONE, 1.05)
    path = through(*(polar(rim * far, angle) for far, angle in knots))
    if draft.overrun:
        path = np.r_[path[0] * (1 + draft.overrun / rim), path]
    plant.stem(path, 15, flare=9, flower=1.1)
    fit(draft, "bird", oval(polar(0.26 * rim, -15), 1.5 * rim, 0.86 * rim, -10), flip=True, sway=15)
    plant.grow(upward=0.1)

"""Stands a bird on a level bough, with its feet on the wood whichever bird it is."""

from dataclasses import replace

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.plan import Discs, FitArea, Places
from patterns.compose.room import BEARINGS, bearings
from patterns.geometry.shape import Shape

_SOLES = 85.9
"""How far below its middle any bird's feet end, as it was drawn."""
_TIPTOE = 0.7
"""What bolder wax may add under them. A small product's bird stands higher already."""
_BELLY = (-173 - 26j, -150 - 30j, -134 - 50j, -118 - 90j, 98 - 90j, 124 - 56j, 150 - 44j, 173 - 28j)
_BIRDS_ROOM = Shape.polygon([-173 + 90j, *_BELLY, 173 + 90j])
"""What any bird keeps within, as it stands on a bough and faces left."""


def perch(draft: Draft, under: complex, scale: float, places: Places) -> None:
    """Stands a bird that faces left, with its middle over a point on the top of a bough.

    Its room holds any bird at this scale, so that all are one size and reach the bough.
    """
    first, middle = places[0], complex(under.real, under.imag + scale * _SOLES + draft.small)
    steps, reach = first.turn(scale * _BIRDS_ROOM.subdivided(1).vertices), np.zeros(BEARINGS)
    np.maximum.at(reach, bearings(steps), np.abs(steps))
    moves = tuple(first.inverse.then(place) for place in places)
    origins = np.array([first.at(middle + 1j * _TIPTOE * (not draft.small))])
    flip, prominence = not first.flips, draft.prominences["bird"]
    area = FitArea(moves, origins, reach[None], 0, flip, 0, scale, 0, prominence, "straight")
    draft.add("bird", replace(area, perched=True))
    draft.reserve(Shape.polygon(middle + 0.97 * scale * _BIRDS_ROOM.vertices), places)
    # A sprig of filler would seem to drip from its beak, or to have fallen from its tail.
    spots = np.array([middle + scale * x for x in (-110, -37, 37, 110)])
    draft.clearings += [Discs(each.apply(spots), np.full(4, 95 * scale)) for each in places]

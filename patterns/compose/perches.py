"""Stands a bird on a level bough, with its feet on the wood whichever bird it is."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.draft import Draft
from patterns.compose.plan import ALONE, MIRROR, Discs, FitArea, Places, within
from patterns.compose.plants import Plant
from patterns.compose.room import BEARINGS, bearings
from patterns.geometry.curves import Curve, normals, spaced, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Shape

_SOLES = 85.9
"""How far below its middle any bird's feet end, as it was drawn."""
_TIPTOE = 0.7
"""What bolder wax may add under them. A small product's bird stands higher already."""
_HAIR = 0.2
"""What is left between a built-in bird and its bough, which the wax closes."""
_BELLY = (-173 - 26j, -150 - 30j, -134 - 50j, -118 - 90j, 98 - 90j, 124 - 56j, 150 - 44j, 173 - 28j)
_BIRDS_ROOM = Shape.polygon([-173 + 90j, *_BELLY, 173 + 90j])
"""What any bird keeps within, as it stands on a bough and faces left."""
_SIZES, _SLIDES = (1.12, 1, 0.88), (0, -40, 40)
"""The scales that a bird on a vine tries in turn, and how far to one side it may stand."""
_BOUGH, _LEVEL = 12, 120
"""The width of its bough, and how far from under the bird that turns level."""
_TWIG = np.array([-6, 14 - 0.5j, 38 - 6j, 60 - 16j])
"""The drooping end of the bough, from where that stops being level."""
_OFF_THE_STEM = 24
_DEAREST = 7
"""A fork that costs more in length and bending would look like a pipe."""
_BEZIER = np.array(
    [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3) for t in np.linspace(0, 1, 16)]
)


class Roost(NamedTuple):
    """A plant's main stem, from which boughs may fork. It is given in the first of `places`."""

    plant: Plant
    stem: Curve
    k: float
    """The plant's scale."""
    places: Places = ALONE

    def seat(self, draft: Draft, name: str, near: complex, faces_left: bool) -> bool:
        """Stands a bird on a new bough near a point. Returns False if there is no room for that."""
        k, stem = self.k, spaced(self.stem, 12)
        for size, slide in product(_SIZES, _SLIDES):
            scale, middle = k * size, near + k * slide
            under = middle - 1j * scale * _SOLES
            level = under - 0.5j * k * _BOUGH
            if _in_room(stem - middle, scale, _OFF_THE_STEM).any():
                continue
            if (fork := _fork(stem, level, middle, scale, k)) is None:
                continue
            way = np.sign((level - fork[-1]).real)
            # The feet are ahead of the middle.
            reach = 0.8 * _LEVEL if (way < 0) == faces_left else 40
            bough = np.r_[fork, level + way * k * np.linspace(8 - _LEVEL, reach, 30)]
            self.plant.stem(bough, k * _BOUGH, k * _BOUGH)
            twig = bough[-1] + k * (way * _TWIG.real + 1j * _TWIG.imag)
            self.plant.stem(through(*twig), k * _BOUGH, flower=0.8 * k)
            turn = Transform() if faces_left else MIRROR[1]
            perch(draft, turn.at(under), scale, within(self.places, (turn,)), name)
            return True
        return False


def _in_room(steps: Complexes, scale: float, margin: float) -> NDArray[np.bool_]:
    """Returns which of some steps from a bird's middle end in the box round it."""
    _left, _bottom, right, top = scale * np.array(_BIRDS_ROOM.bounds) + margin
    return np.asarray((np.abs(steps.real) < right) & (np.abs(steps.imag) < top))


def _fork(stem: Curve, level: complex, bird: complex, scale: float, k: float) -> Curve | None:
    """Returns the easiest curve that leaves the stem and comes level from either side, or None."""
    ways = np.array([[1], [-1]])
    ends, headings = level - ways * k * _LEVEL + 0 * stem, normals(stem) / 1j
    handles = 0.4 * np.abs(ends - stem)
    knots = np.stack([stem + 0 * ends, stem + handles * headings, ends - handles * ways, ends], -1)
    curves = knots[handles < 160 * k] @ _BEZIER.T
    steps = np.diff(curves)
    bending = (np.angle(steps[:, 1:] / steps[:, :-1]) ** 2 / np.abs(steps[:, 1:])).sum(axis=1)
    costs = 90 * k * bending + np.abs(steps).sum(axis=1) / (130 * k)
    is_clear = ~_in_room(curves - bird, scale, -2).any(axis=1) & (costs < _DEAREST)
    for curve in curves[is_clear][np.argsort(costs[is_clear], kind="stable")]:
        if np.abs(curve[8:, None] - stem).min() > _OFF_THE_STEM:
            return spaced(curve, 4)
    return None


def perch(draft: Draft, under: complex, scale: float, places: Places, name: str = "bird") -> None:
    """Stands a bird that faces left, with its middle over a point on the top of a bough.

    Its room holds any bird at this scale, so that all are one size and reach the bough.
    """
    first, middle = places[0], complex(under.real, under.imag + scale * _SOLES + draft.small)
    steps, reach = first.turn(scale * _BIRDS_ROOM.subdivided(1).vertices), np.zeros(BEARINGS)
    np.maximum.at(reach, bearings(steps), np.abs(steps))
    moves = tuple(first.inverse.then(place) for place in places)
    origins = np.array([first.at(middle + 1j * _TIPTOE * (not draft.small))])
    flip, prominence = not first.flips, draft.prominences[name]
    area = FitArea(moves, origins, reach[None], 0, flip, 0, scale, 0, prominence, "straight")
    draft.add(name, replace(area, perch=first.at(under + 1j * _HAIR)))
    draft.reserve(Shape.polygon(middle + 0.97 * scale * _BIRDS_ROOM.vertices), places)
    # A sprig of filler would seem to drip from its beak, or to have fallen from its tail.
    spots = np.array([middle + scale * x for x in (-110, -37, 37, 110)])
    draft.clearings += [Discs(each.apply(spots), np.full(4, 95 * scale)) for each in places]

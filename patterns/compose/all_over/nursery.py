"""The vine's small print with creatures: mothers and their young, among suns and flowers."""

from itertools import product
from typing import NamedTuple

import numpy as np

from patterns.compose.all_over import marks
from patterns.compose.all_over.clouds import CloudBank
from patterns.compose.all_over.jostling import jostled
from patterns.compose.all_over.scenes import (
    BROOD,
    FLIER,
    FLUTTERER,
    LEAPER,
    MOTH,
    POSY,
    SCHOOL,
    SHOWER,
    SUN,
    Scene,
)
from patterns.compose.all_over.spacing import Torus
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.draft import Brief
from patterns.compose.plan import Discs, Places
from patterns.genes import Cast
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes


class _Part(NamedTuple):
    scene: Scene
    home: complex
    """Where it starts, in hundredths of the arrangement from its lower left corner."""
    size: float
    angle: float = 0
    faces_left: bool = False
    on_white: bool = False
    """Whether it is in the bank of cloud, on a cloth that is dark and white."""


_ARRANGEMENT = (
    _Part(BROOD, 29 + 65j, 1.08, 4),
    _Part(SCHOOL, 74 + 50j, 1.02, -8, True, on_white=True),
    _Part(SHOWER, 61 + 80j, 0.92, -4),
    _Part(FLIER, 40 + 37j, 0.98, 14, on_white=True),
    _Part(POSY, 53 + 56j, 1.15, -20, on_white=True),
    _Part(POSY, 38 + 6j, 1, -30, True),
    _Part(MOTH, 88 + 71j, 0.66, -24, on_white=True),
    _Part(LEAPER, 11 + 88j, 0.84, on_white=True),
    _Part(SUN, 12 + 40j, 0.86, 10),
    _Part(BROOD, 78 + 16j, 0.92, -5, True),
    _Part(SCHOOL, 21 + 13j, 0.88, 12, on_white=True),
    _Part(FLIER, 86 + 88j, 0.8, -4, True, on_white=True),
    _Part(POSY, 2 + 58j, 1.1, 24, True),
    _Part(MOTH, 49 + 20j, 0.74, 20),
    _Part(FLUTTERER, 36 + 89j, 0.72, 6),
    _Part(FLUTTERER, 97 + 30j, 0.62, -10, True),
    _Part(LEAPER, 57 + 5j, 0.66, 8, True),
    _Part(POSY, 62 + 33j, 1.05, 30),
    _Part(POSY, 0 + 5j, 1.05, 16, on_white=True),
)
"""The chief figures come first, since a small cloth has room for those alone."""
_SIDE = 794
"""That of the square which the arrangement fills, at these sizes."""
_FEWEST = 9
"""The parts that even the smallest cloth has."""
_ALOOF = 12
"""How much further a mark keeps from other marks than from a room, which has its own margin."""
_UNDERSTUDIES = {
    Cast.BIRDS: {SCHOOL: BROOD.played_by("fish"), LEAPER: FLIER.played_by("fish")},
    Cast.WATER: {
        BROOD: SCHOOL.played_by("bird"),
        FLIER: LEAPER.played_by("bird"),
        MOTH: LEAPER,
        FLUTTERER: POSY,
    },
}
"""Under these casts, the other module holds a second kind of the same creature."""


def young(spread: Spread, air: float, filled: bool) -> None:
    """Sets out the cast's families, large and small, with sprigs and daisies in the gaps."""
    parts, homes, scale = _laid_out(spread.torus, spread.brief)
    scale *= 1.1 - 0.005 * air
    rooms = [_room(part, _pose(part, 0, scale)) for part in parts]
    points, fit = jostled(spread.torus, homes, rooms, 44 + air, 8 + 0.2 * air)
    taken: dict[bool, list[Discs]] = {True: [], False: []}
    for part, point in zip(parts, points, strict=True):
        copies = spread.torus.copied(np.array([point])).tolist()
        places = tuple(_pose(part, at, scale * fit) for at in copies)
        spread.stamp(part.scene, places, Shade.SECOND_DIP if part.scene is POSY else Shade.NEVER)
        taken[part.on_white] += [_room(part, place) for place in places]
    spread.bank = CloudBank(spread.torus, _together(taken[True]), _together(taken[False]))
    _sprinkle(spread, filled)


def _sprinkle(spread: Spread, filled: bool) -> None:
    """Fills the gaps in pale, so that the figures stand out from it."""

    def places(radius: float, clear: float, apart: float) -> Places:
        return spread.turned(spread.gaps.filled(radius + _ALOOF, clear - _ALOOF, apart))

    spread.mark(marks.twig(), places(25, 2, 90))
    if filled:
        spread.mark(marks.whirl(), places(13, 5, 140))
        spread.mark(marks.daisy(), places(12, 5, 26))
        spread.mark(marks.DOT, places(3, 6, 12))


def _laid_out(torus: Torus, brief: Brief) -> tuple[list[_Part], Complexes, float]:
    """Returns the figures of a cloth, where each starts, and the scale at which they fill it."""
    if torus.dropped:
        # A half-drop's one copy is a square on its point.
        across, up = complex(torus.width, -torus.height) / 2, complex(torus.width, torus.height) / 2
        columns = rows = 1
    else:
        count = max(1, round(max(torus.width, torus.height) / _SIDE))
        columns, rows = (count, 1) if torus.width > torus.height else (1, count)
        across, up = complex(torus.width / columns), 1j * torus.height / rows
    share = abs(across) * abs(up) / _SIDE**2
    areas = np.cumsum([(part.size * part.scene.radius) ** 2 for part in _ARRANGEMENT])
    kept = max(_FEWEST, int(np.searchsorted(areas, 1.15 * share * areas[-1])) + 1)
    parts = [_cast(brief, part) for part in _ARRANGEMENT[:kept]]
    homes = [
        (part.home.real / 100 + column - columns / 2) * across
        + (part.home.imag / 100 + row - rows / 2) * up
        for column, row, part in product(range(columns), range(rows), parts)
    ]
    scale = float(share * areas[-1] / areas[len(parts) - 1]) ** 0.5
    return parts * (columns * rows), np.array(homes), scale


def _cast(brief: Brief, part: _Part) -> _Part:
    """Returns a part with its understudy, or with a flower if its module is plain."""
    scene = _UNDERSTUDIES.get(brief.cast, {}).get(part.scene, part.scene)
    if scene is POSY or scene.pieces[0][0] in brief.plain:
        return part._replace(scene=POSY, size=max(1, part.size))
    return part._replace(scene=scene)


def _pose(part: _Part, at: complex, scale: float) -> Transform:
    return Transform.to(at, part.angle, part.faces_left, round(part.size * scale, 2))


def _room(part: _Part, place: Transform) -> Discs:
    return Discs(place.apply(part.scene.room.centres), place.scale * part.scene.room.radii)


def _together(rooms: list[Discs]) -> Discs:
    return Discs(*map(np.concatenate, zip(*rooms, strict=True)))

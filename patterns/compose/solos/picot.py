"""Rounded corners and a picot of dots, which soften the inside of a ruled frame."""

from collections.abc import Callable

import numpy as np

from patterns.compose.plan import MIRROR, Lines, within
from patterns.compose.solos.florets import Petal
from patterns.compose.solos.stage import Stage
from patterns.geometry.curves import Curve, degrees, normals, polar, round_about, spaced
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_PITCH = 12
_CORNER = 0.3
"""The radius of a corner, as a share of half the field's shorter side."""
_QUARTERS = within(MIRROR, (Transform(), Transform(d=-1)))
_DROP = Shape.joined([Shape.disc(2.7, 10j), Shape.disc(1.6, 19j)])
_BEAD = Shape.disc(1.6, 9j)


def rounded_field(stage: Stage) -> Shape:
    """Returns the field that a picot leaves open, and a little more, so that wood joins it."""
    bend = _bend(stage)
    bend[1:-1] += 1 + 1j
    return Shape.polygon(np.r_[bend, -bend[::-1].conj(), -bend, bend[::-1].conj()])


def picot(stage: Stage, is_free: Callable[[complex, float], bool]) -> None:
    """Trims a rectangular field. Dots are left out wherever a disc about them is not free."""
    a, b, _is_round = stage.rim
    bend = _bend(stage)
    edge = spaced(np.r_[a, bend, 1j * b], _PITCH)
    dots: dict[Shape, list[Transform]] = {_DROP: [], _BEAD: []}
    for index, (point, inward) in enumerate(zip(edge.tolist(), normals(edge), strict=True)):
        seat = Transform.to(point, degrees(inward) - 90)
        # Neighbouring quarters share the dots at their ends.
        quarters = _QUARTERS if 0 < index < len(edge) - 1 else _QUARTERS[::3]
        places = (seat.then(each) for each in quarters)
        dots[_BEAD if index % 2 else _DROP] += [each for each in places if is_free(each.at(12j), 4)]
    for shape, kept in dots.items():
        stage.draft.add("flower", Lines(tuple(kept), shape, shape))
    corner = Shape.polygon([*bend[::-1], complex(a, b)])
    stage.draft.add("flower", Lines(_QUARTERS, _pierced(corner, stage), corner))


def _bend(stage: Stage) -> Curve:
    radius, (a, b, _is_round) = _CORNER * stage.m, stage.rim
    return round_about(complex(a - radius, b - radius), radius, 0, 90)


def _pierced(corner: Shape, stage: Stage) -> Shape:
    """Returns a corner with a blossom cut in it, and a dwindling row of dots on either side."""
    tip, radius = complex(stage.rim.a, stage.rim.b), 0.038 * stage.m
    middle = tip - 1.3 * radius * (1 + 1j)
    petals = (Petal(polar(0.3, turn), turn, 0.7, 0.6) for turn in range(45, 405, 72))
    holes = [Shape.polygon(middle + radius * each.outline(0)) for each in petals]
    holes.append(Shape.disc(0.13 * radius, middle))
    for step, size in ((2.9 + 0.85j, 0.2), (3.65 + 0.6j, 0.15), (4.3 + 0.44j, 0.11)):
        ways = step, 1j * step.conjugate()
        holes += [Shape.disc(size * radius, tip - radius * way) for way in ways]
    return Shape.joined([corner, *(each.hole for each in holes)])

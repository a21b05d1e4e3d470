"""Rounded corners and a picot of dots, which soften the inside of a ruled frame."""

import numpy as np

from patterns.compose.plan import MIRROR, Lines, within
from patterns.compose.solos.florets import Petal
from patterns.compose.solos.spray import Spray
from patterns.compose.solos.stage import Stage
from patterns.geometry.curves import Curve, normals, polar, round_about, spaced
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_PITCH = 12
_CORNER = 0.3
"""The radius of a corner, as a share of half the field's shorter side."""
_QUARTERS = within(MIRROR, (Transform(), Transform(d=-1)))
_DOT = Shape.disc(1.6).vertices / 1.6
_DOTS = (0, 10, 2.7), (0, 19, 1.6), (1, 9, 1.6)
"""Each row's first step along the edge, how far in it lies, and the radius of its dots."""


def rounded_field(stage: Stage) -> Shape:
    """Returns the field that a picot leaves open, and a little more, so that wood joins it."""
    bend = _bend(stage)
    bend[1:-1] += 1 + 1j
    return Shape.polygon(np.r_[bend, -bend[::-1].conj(), -bend, bend[::-1].conj()])


def picot(stage: Stage, spray: Spray) -> None:
    """Trims a rectangular field, leaving out any dot that would touch the spray."""
    a, b, _is_round = stage.rim
    bend = _bend(stage)
    quarter = spaced(np.r_[a, bend, 1j * b], _PITCH)
    half = np.r_[quarter[:-1], -quarter[:0:-1].conj()]
    edge, inward = np.r_[half, -half], normals(np.r_[half, -half])
    for first, depth, radius in _DOTS:
        middles = (edge + depth * inward)[first::2]
        middles = middles[spray.free(middles, radius)]
        dots = Shape.from_complex(middles[:, None] + radius * _DOT, (len(_DOT),) * len(middles))
        stage.lines("flower", dots)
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

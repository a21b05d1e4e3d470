"""Fills the corners of a geometric cloth with bands, where loose ornaments would look stuck on."""

from collections.abc import Callable

import numpy as np

from patterns.compose.draft import BETWEEN, Bays, Draft
from patterns.compose.plan import HALF_TURN, MIRROR, Lines, Rim, Winding, within
from patterns.geometry.curves import Curve, round_about, strip
from patterns.geometry.shape import Shape

QUARTERS = within(HALF_TURN, MIRROR)
_HEART = 34
"""The depth at which a corner has only plain lines."""


def corner_fans(draft: Draft, bays: Bays, radius: float) -> None:
    """Rules a quarter of a sun in each corner of each bay."""
    corner, past = complex(bays.a, bays.b), 60 if draft.overrun else 20
    _nested(draft, bays, radius, lambda far: round_about(corner, far, 270 + past, 180 - past))


def corner_stripes(draft: Draft, bays: Bays, clear: float) -> None:
    """Rules bands across each corner of each bay, `clear` of the lozenge that touches its sides."""
    corner, side = complex(bays.a, bays.b), complex(-bays.a, bays.b)
    length = abs(side) / 2 + draft.overrun + 90
    steps = side / abs(side) * np.linspace(-length, length, round(length / 6))
    depth = bays.a * bays.b / abs(side)

    def across(far: float) -> Curve:
        return np.asarray(corner * (1 - far / depth / 2) + steps)

    _nested(draft, bays, depth - clear, across)


def _nested(draft: Draft, bays: Bays, depth: float, path: Callable[[float], Curve]) -> None:
    """Rules bands from `depth` in to the upper right corner. `path` gives the line at a depth."""
    field, places = draft.rim(BETWEEN), within(bays.places, QUARTERS)
    a = field.a if bays.a > draft.a - 1 and not draft.brief.layout.wraps_x else bays.a
    is_hemmed = abs(bays.b - draft.b) < 1 and not draft.brief.layout.wraps_y
    rim = Rim(a, field.b if is_hemmed else bays.b, False)
    edge = path(depth + 3)
    draft.band(rim.cut(Shape.polygon([*edge, 3 * complex(rim.a, rim.b)])), places)
    for name in filter(draft.has, ("edging", "border", "guard", "ring")):
        if depth - draft.depth(name) > _HEART * (1 + (name == "border")):
            draft.add(name, Winding(places, path(depth - draft.depth(name) / 2), rim))
            depth -= draft.depth(name) + BETWEEN
    lines = [strip(path(far), -2, 2) for far in np.arange(depth - 5, 4, -11).tolist()]
    if lines:
        draft.add("guard", Lines(places, rim.cut(Shape.joined(lines))))

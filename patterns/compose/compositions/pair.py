"""Bird and fish: two great creatures chase each other, either side of a winding shore."""

import numpy as np

from patterns.compose.bands import ends, frame, storeys, sun, winding
from patterns.compose.draft import BETWEEN, Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, Places, within
from patterns.compose.plants import Plant
from patterns.curves import normals, oval
from patterns.shape import Shape


def pair(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring")
    draft.symmetries = HALF_TURN
    places, a, b = storeys(draft, 1.15, "ring")
    k = min(a / 480, b / 410)
    both = within(places, HALF_TURN)
    radius = 112 * k
    sun(draft, radius, places)

    xs = np.linspace(-a - BETWEEN, a + BETWEEN, 240)
    shore = xs - 0.3j * min(a, b) * np.sin(np.pi * xs / a) * (1 if len(places) == 1 else 0.75)
    dry = draft.within_field(shore[(np.abs(shore) > radius - 4) & (xs > 0)], beyond=3)
    winding(draft, "guard", dry, both)
    water = draft.cut(Shape.polygon([*shore, complex(a, -b), complex(-a, -b)]), a, b)
    draft.panel(water, places)

    inset = 0.86 if draft.round else 1
    berth = oval(
        complex(0.24 * a, 0.52 * b) * inset, 1.5 * a * inset, 1.0 * b, -10 - 14 * draft.round
    )
    for name, side, bend in (("bird", 1, 900), ("fish", -1, -900)):
        room = berth.with_vertices(side * berth.vertices)
        angle = -10 - 14 * draft.round
        fit(draft, name, room, places, angle, flip=side < 0, sway=15, bend=bend, largest=2.5)
    corner = complex(-a + 125 * k, b - 105 * k) * (0.8 if draft.round else 1)
    _bank(draft, both, shore, a, b, corner, k)


def _bank(
    draft: Draft, both: Places, shore: np.ndarray, a: float, b: float, corner: complex, k: float
) -> None:
    """Behind each creature, a butterfly and the flowers that spring from the shore."""
    fit(draft, "butterfly", oval(corner, 240 * k, 195 * k, -25), both, -25, sway=15)
    land = Shape.polygon([*shore, complex(a, b), complex(-a, b)])
    plant = Plant(draft, land, both, k**0.5)
    plant.bank(shore + draft.depth("guard") / 2 * normals(shore))
    plant.grow()

"""Bird and fish: two great creatures chase each other, either side of a winding shore."""

import numpy as np

from patterns.compose.bands import ends, frame, storeys, sun, winding
from patterns.compose.draft import BETWEEN, Draft
from patterns.compose.figures import fit
from patterns.compose.plan import HALF_TURN, within
from patterns.compose.plants import Plant
from patterns.curves import normals, oval, polar
from patterns.shape import Shape


def pair(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring")
    draft.symmetries = HALF_TURN
    places, a, b = storeys(draft, 1.1, "ring")
    k = min(a / 485, b / 430)
    both = within(places, HALF_TURN)
    radius = 118 * k
    sun(draft, radius, places)

    xs = np.linspace(-a - 2, a + 2, 240)
    shore = xs - 0.3j * min(a, b) * np.sin(np.pi * xs / a)
    dry = draft.within_field(shore[(np.abs(shore) > 0.76 * radius) & (xs > 0)], BETWEEN)
    winding(draft, "guard", dry[np.abs(dry) > radius - 2], both)
    draft.panel(draft.cut(Shape.polygon([*shore, complex(a, -b), complex(-a, -b)]), a, b), places)

    # Each has the broad end of its half, with flowers under its breast and a butterfly at its tail.
    corner = polar(a - 105 * k, 148) if draft.round else complex(118 * k - a, b - 108 * k)
    fit(draft, "butterfly", oval(corner, 250 * k, 215 * k, -25), both, -25, sway=15)
    floor = 0.1 * b
    berth = Shape.polygon([-0.7 * a + 0.3j * b, 0.2 * a + 1j * floor, a - 0.08j * b, a + 1j * b, -0.7 * a + 1j * b])
    for name, side in (("bird", 1), ("fish", -1)):
        room = berth.with_vertices(side * berth.vertices)
        angle = -12 - 13 * draft.round
        fit(draft, name, room, places, angle, flip=side < 0, sway=15, bend=1000 * side, largest=2.5)
    plant = Plant(draft, Shape.polygon([*shore, complex(a, b), complex(-a, b)]), both, k**0.5)
    plant.bank(shore + draft.depth("guard") / 2 * normals(shore))
    plant.grow()

"""Bird and fish: two great creatures chase each other, either side of a winding shore."""

import numpy as np

from patterns.compose.bands import ends, frame, ring, storeys, sun, winding
from patterns.compose.draft import Draft
from patterns.compose.figures import fit
from patterns.compose.plan import ALONE, HALF_TURN, Discs, within
from patterns.compose.plants import Plant
from patterns.curves import normals, oval, polar
from patterns.shape import Shape


def pair(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring")
    places, a, b = storeys(draft, 1.1, "ring")
    k = min(a / 485, b / 430)
    both = within(places, HALF_TURN)
    radius = 108 * k
    sun(draft, radius, places)
    ring(draft, "guard", radius + 5, places)
    draft.band(Shape.disc(radius + 5), places)

    # Bays side by side share one shore.
    reach = draft.a + 20
    storey = ALONE if b == draft.b else places
    xs = np.linspace(-reach, reach, round(reach))
    shore = xs + 0.3j * min(a, b) * np.sin(np.pi * (xs + draft.a) / a)
    from_sun = np.abs((xs + draft.a) % (2 * a) - a + 1j * shore.imag)
    dry = from_sun > radius + 5 + draft.depth("guard")
    for stretch in np.split(shore, np.flatnonzero(np.diff(dry)) + 1)[::2]:
        winding(draft, "guard", stretch, storey)
    bare = Discs(shore[::6], np.full(len(shore[::6]), draft.depth("guard") / 2 + 10))
    draft.clearings += [bare._replace(centres=each.apply(bare.centres)) for each in storey]
    water = Shape.polygon([*shore[::4], complex(reach, -b), complex(-reach, -b)])
    draft.panel(draft.rim().cut(water), storey)

    # Each has the broad end of its half, with flowers under its breast and a butterfly at its tail.
    wing = max(k, 0.88)
    corner = polar(a - 100 * wing, 146) if draft.round else complex(118 * wing - a, b - 108 * wing)
    fit(draft, "butterfly", oval(corner, 250 * wing, 215 * wing, -25), both, -25, sway=15)
    floor = [-0.7 + 0.3j, 0.2 + 0.15j, 0.72 + 0.13j, 1 - 0.05j]
    berth = Shape.polygon(
        [complex(a * each.real, b * each.imag) for each in (*floor, 1 + 1j, -0.7 + 1j)]
    )
    for name, side in (("bird", 1), ("fish", -1)):
        room = berth.with_vertices(side * berth.vertices)
        fit(draft, name, room, places, -12, flip=side < 0, sway=20, bend=1000 * side, largest=2.5)
    bank = shore[xs <= 2 * a - draft.a] + draft.a - a
    plant = Plant(draft, Shape.polygon([*bank[::4], complex(a, b), complex(-a, b)]), both, k**0.5)
    plant.bank(bank + draft.depth("guard") / 2 * normals(bank))
    plant.grow()

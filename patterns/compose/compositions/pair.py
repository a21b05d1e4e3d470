"""Bird and fish: two great creatures chase each other, either side of a winding shore."""

import numpy as np

from patterns.compose.bands import divided, ends, frame, rays, rule, sun, winding
from patterns.compose.draft import Bays, Draft
from patterns.compose.figures import fit
from patterns.compose.plan import ALONE, HALF_TURN, Discs, within
from patterns.compose.plants import Plant
from patterns.curves import Curve, normals, oval, polar, stretched
from patterns.shape import Shape

_LOBE = (-0.7 + 0.3j, 0.2 + 0.22j, 0.72 + 0.22j, 1 + 0.1j, 1 + 1j, -0.7 + 1j)
"""The bird's room, as shares of the bay. The fish has the same, turned about."""


def pair(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring", *["guard"] * draft.small)
    rays(draft)
    draft.embolden("guard")
    bays = places, a, b = divided(draft, 1.1, "ring")
    k = min(a / 460, b / 430)
    roundel = 150 * k
    sun(draft, roundel - 6, places)
    rule(draft, "guard", roundel, places)
    shore = _shore(draft, bays, roundel - 1)

    # Each creature has a butterfly at its tail, and flowers spring from the shore under its breast.
    both, wing = within(places, HALF_TURN), max(k, 0.88)
    corner = polar(a - 100 * wing, 146) if draft.round else complex(118 * wing - a, b - 108 * wing)
    for name, side in (("bird", 1), ("fish", -1)):
        nook = oval(side * corner, 250 * wing, 215 * wing, -25)
        fit(draft, "butterfly", nook, places, -25, sway=15)
        room = stretched(side * a, side * b, *_LOBE)
        fit(draft, name, room, places, -12, flip=side < 0, sway=20, bend=1000 * side, largest=2.5)
    plant = Plant(
        draft, Shape.polygon([*shore[::4], complex(a, b), complex(-a, b)]), both, 1.2 * k**0.5
    )
    plant.bank(shore + draft.depth("guard") / 2 * normals(shore))
    plant.grow()


def _shore(draft: Draft, bays: Bays, roundel: float) -> Curve:
    """One wave for each bay, with water below it. Returns one bay's, about its middle."""
    places, a, b = bays
    # Bays side by side share one shore.
    rows = ALONE if b == draft.b else places
    reach = draft.a + 20
    xs = np.linspace(-reach, reach, round(reach))
    shore = xs + 0.3j * min(a, b) * np.sin(np.pi * (xs + draft.a) / a)
    dry = np.abs((xs + draft.a) % (2 * a) - a + 1j * shore.imag) > roundel
    for stretch in np.split(shore, np.flatnonzero(np.diff(dry)) + 1)[::2]:
        winding(draft, "guard", stretch, rows)
    # Filler would hide so thin a band.
    widths = np.full(len(shore[::6]), draft.depth("guard") / 2 + 10)
    draft.clearings += [Discs(each.apply(shore[::6]), widths) for each in rows]
    water = Shape.polygon([*shore[::4], complex(reach, -b), complex(-reach, -b)])
    draft.panel(draft.rim().cut(water), rows)
    return shore[xs <= 2 * a - draft.a] + draft.a - a

"""Wandering vine: one stem winds along the cloth and coils round the sun, with creatures in its
bends."""

from itertools import cycle

import numpy as np

from patterns.compose.bands import ends, sun
from patterns.compose.draft import Draft
from patterns.compose.figures import fit
from patterns.compose.plan import ALONE
from patterns.compose.plants import Plant
from patterns.curves import oval, polar, through
from patterns.placed import Transform


def vine(draft: Draft) -> None:
    ends(
        draft,
        "edging",
        "border",
        "guard" if draft.small else "ring",
        *["guard"] * (not draft.small),
    )
    draft.panel(draft.field)
    # Points are along + across * 1j, and `way` turns them onto the cloth.
    way, (reach, across) = (1, (draft.a, draft.b)) if draft.wide else (1j, (draft.b, draft.a))
    k = min(across / 480, reach / 400, 1.1) ** 0.8
    inset = 0.72 if draft.round else 1
    radius = 135 * k
    coil = radius + 26 * k
    length = 2 * reach - 2 * coil
    bends = max(1, round(length / (520 * k)))
    side = (-1) ** bends
    middle = complex(reach - coil - 16, side * min(0.45 * across, across - coil - 16)) * inset
    sun(draft, radius, (Transform.to(way * middle),))

    step, swing = (middle.real - coil + reach) / (bends - 0.1), 0.42 * across * inset
    crests = [complex(-reach + (n + 0.48) * step, swing * (-1) ** n) for n in range(bends)]
    turns = [(1.22, 180 + 28), (1.05, 270), (1, 330), (1, 30), (1, 90), (1.02, 125)]
    turns = [(1.06, 170), (1, 115), (1, 60), (1, 0), (1, -50), (1.12, -88)]
    around_sun = [
        middle + complex(polar(coil * far, angle).real, side * polar(coil * far, angle).imag)
        for far, angle in turns
    ]
    root = complex(-reach - 5, 0 if draft.round else -0.1 * swing)
    plant = Plant(draft, draft.field, ALONE, k**0.5 * 1.05)
    knots = np.array([root, root + 45 + 10j, *crests, *around_sun])
    plant.stem(through(*(way * knots)), 25 * k, flare=16 * k, flower=0.9)

    wide, tall = 450 * k, 265 * k
    spots = [
        complex(
            crest.real, -np.sign(crest.imag) * (across * inset - (tall if draft.wide else wide) / 2)
        )
        for crest in crests
    ]
    spots.append(
        complex(middle.real, -side * (across * inset - (tall if draft.wide else wide) / 2))
    )
    for name, spot in zip(cycle(["fish", "bird"]), spots):
        point = way * spot
        fit(draft, name, oval(point, wide, tall), flip=point.real > 0 and not draft.wide, sway=15)
    for crest in crests[::2]:
        spot = complex(crest.real - 0.2 * step, across * inset - 105 * k)
        fit(draft, "butterfly", oval(way * spot, 225 * k, 200 * k), angle=-25, sway=15)
    plant.grow(upward=0.03)

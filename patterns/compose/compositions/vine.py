"""Wandering vine: one stem winds along the cloth and coils round the sun, with creatures in its
bends."""

from itertools import cycle

import numpy as np

from patterns.compose.bands import ends, sun
from patterns.compose.draft import BETWEEN, Draft
from patterns.compose.figures import fit
from patterns.compose.plan import ALONE
from patterns.compose.plants import Plant
from patterns.curves import oval, polar, through
from patterns.placed import Transform

_COIL = [(1.2, 200), (1.04, 160), (1, 115), (1, 65), (1, 15), (1, -30), (1.16, -66)]
"""The stem's last turn round the sun, as radii and angles."""


def vine(draft: Draft) -> None:
    banded_sides = draft.wide or draft.round
    ends(draft, "edging", "border", "ring", *["guard"] * (not draft.round))
    draft.panel(draft.field)
    # Points are `along + across * 1j`, and `way` turns them onto the cloth.
    lying = banded_sides or draft.a > 0.9 * draft.b
    way, reach, across = (1, draft.a, draft.b) if lying else (1j, draft.b, draft.a)
    k = min(across / 400, reach / 520, 1.1) ** 0.7
    inset = 0.8 if draft.round else 1
    radius = 138 * k
    coil = radius + 22
    bends = max(2, round((2 * reach - 2 * coil) / (400 * k)))
    side = (-1) ** bends
    middle = inset * complex(reach - coil - 22, side * (across - coil - 50 * k))
    sun(draft, radius, (Transform.to(way * middle),))

    start = -reach * inset
    step, swing = (middle.real - 1.3 * coil - start) / (bends - 0.05), 0.4 * across * inset
    crests = [complex(start + (n + 0.68) * step, swing * (-1) ** n) for n in range(bends)]
    if draft.round:
        root = [polar(reach + BETWEEN, 205), polar(reach - 50, 203)]
    elif lying and not banded_sides:
        root = [complex(85 - reach, -across - BETWEEN), complex(78 - reach, 70 - across)]
        root.append(complex(85 - reach, -0.1 * across))
    else:
        root = [complex(-reach - BETWEEN, -0.35 * swing), complex(50 - reach, -0.25 * swing)]
    turn = np.array([polar(coil * far, angle) for far, angle in _COIL])
    knots = np.array([*root, *crests, *(middle + turn.real + 1j * side * turn.imag)])
    plant = Plant(draft, draft.field, ALONE, k**0.5)
    plant.stem(through(*(way * knots)), 25 * k, flare=16 * k, flower=1.1 * k)

    wide, tall = 450 * k, 260 * k
    depth = across * inset - (tall if lying else wide) / 2 - 20 * k
    for name, crest in zip(cycle(["fish", "bird"]), crests):
        point = way * complex(crest.real + 20 * (name == "fish"), -np.sign(crest.imag) * depth)
        fit(draft, name, oval(point, wide, tall), flip=not lying and point.real > 0, sway=20)
    spots = [complex(crest.real - 0.35 * step, across - 100 * k) for crest in crests[::2]]
    for spot in (*spots, complex(reach - 125 * k, -side * (across - 125 * k))):
        room = oval(way * spot * inset, 235 * k, 205 * k)
        fit(draft, "butterfly", room, angle=25 * np.sign((way * spot).real), sway=15)
    plant.grow(upward=0.03)

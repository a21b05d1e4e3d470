"""Wandering vine: one stem winds along the cloth and coils round the sun, with creatures in its
bends."""

from itertools import cycle

import numpy as np

from patterns.compose.bands import lone_sun, sun
from patterns.compose.draft import BETWEEN, Draft
from patterns.compose.figures import fit, stand_in
from patterns.compose.frames import is_very_wide
from patterns.compose.perches import Roost
from patterns.compose.plan import ALONE, MIRROR, within
from patterns.compose.plants import Plant
from patterns.genes import Cast, Scale
from patterns.geometry.curves import oval, polar, relaxed, through
from patterns.geometry.placed import Transform

_COIL = [(1.22, 198), (1.04, 160), (1, 115), (1, 65), (1, 15), (1, -30), (1.16, -66)]
"""The stem's last turn round the sun, as radii and angles."""
_SLANT = (-0.46 - 0.6j, -0.44 - 0.36j, -0.26 - 0.15j, -0.02 + 0.02j, 0.07 + 0.3j)
"""The knots from the root to that turn, as shares of the field."""
_LOW_BOUGH = (-0.27 - 0.64j, -0.02 - 0.52j, 0.26 - 0.62j, 0.5 - 0.62j, 0.62 - 0.48j)
_SPIRAL = [(0.78, 218), (0.77, 170), (0.7, 125), (0.56, 70), (0.43, 10), (0.36, -50), (0.37, -100)]
"""The whole stem where it spirals."""


def vine(draft: Draft) -> None:
    draft.flush_panel(draft.field)
    if max(draft.a, draft.b) > 1.35 * draft.short:
        plant = _wave(draft)
    elif draft.round or draft.rules.vine == "spiral":
        plant = _spiral(draft)
    else:
        plant = _aslant(draft)
    plant.grow(upward=0.03)


def _aslant(draft: Draft) -> Plant:
    """Draws a stem from one corner to the sun in the other, between a great bird and fish."""
    k = (draft.a * draft.b) ** 0.5 / 445
    places = MIRROR[1:] if draft.rules.vine == "rising left" else ALONE
    at = Transform(a=draft.a, d=draft.b).at
    radius = lone_sun(draft, draft.short / 445)
    middle = complex(draft.a - radius - 50 * k, draft.b - radius - 44 * k)
    if draft.brief.scale is not Scale.CLOSE:  # Its window would cut the sun in two.
        sun(draft, radius, within(places, (Transform.to(middle),)))
    plant = Plant(draft, draft.field, places, k**0.5)
    root = plant.mound(at(-0.36 - 1j) - BETWEEN * 1j, 1j, 66 * k)
    coil = [middle + polar((radius + 26 * k) * far, angle) for far, angle in _COIL[1:]]
    knots = (root, root + 26j, *map(at, _SLANT), *coil)
    stem = relaxed(through(*knots), 30 * k)
    plant.stem(stem, 27 * k, flare=7 * k, flower=k)
    if draft.heir("fish") is None:
        # No shoot would reach so far into the fish's room.
        bough = (root + 26j, *map(at, _LOW_BOUGH))
        plant.stem(relaxed(through(*bough), 20 * k), 17 * k, flower=1.25 * k)
    sky = at(-0.52 + 0.68j)
    if not _perched(draft, "bird", Roost(plant, stem, k, places), sky):
        fit(draft, "bird", oval(sky, 470 * k, 290 * k), places, 5, sway=15, largest=2)
    pool = oval(at(0.5 - 0.68j), 490 * k, 290 * k)
    fit(draft, "fish", pool, places, flip=True, sway=15, largest=2)
    fit(draft, "butterfly", oval(at(-0.78 + 0.1j), 260 * k, 220 * k, -40), places, -40, sway=15)
    fit(draft, "butterfly", oval(at(0.82 - 0.17j), 220 * k, 180 * k, 40), places, 40, sway=15)
    return plant


def _spiral(draft: Draft) -> Plant:
    """Draws a stem that winds inwards to the sun, with creatures between its turns."""
    k = (draft.a * draft.b) ** 0.5 / 465
    stretch = Transform(a=draft.a, d=draft.b)
    sun(draft, lone_sun(draft, draft.short / 445), ALONE)
    plant = Plant(draft, draft.field, ALONE, k**0.5)
    foot = stretch.at(polar(1, 250) if draft.round else -0.34 - 1j)
    up = polar(1, 70) if draft.round else 1j
    root = plant.mound(foot - BETWEEN * up * (not draft.round), up, 58 * k)
    knots = [stretch.at(polar(far, angle)) for far, angle in _SPIRAL]
    plant.stem(
        relaxed(through(root, root + 20 * up, *knots), 25 * k), 27 * k, flare=7 * k, flower=k
    )
    # Without a rim in the way, the creatures have the corners.
    out, size, bend = (0, k, draft.a) if draft.round else (0.13, 1.15 * k, 0)
    pool = oval(stretch.at(polar(0.71 + out, -55)), 440 * size, 230 * size, 30)
    fit(draft, "fish", pool, angle=30, sway=15, bend=-bend)
    perch = oval(stretch.at(polar(0.77 + out, 42)), 410 * size, 205 * size, -45)
    fit(draft, "bird", perch, angle=-40, flip=True, sway=15, bend=bend)
    nook = oval(stretch.at(polar(0.53, 192)), 310 * k, 245 * k, 70)
    fit(draft, "butterfly", nook, angle=-70, sway=20)
    return plant


def _wave(draft: Draft) -> Plant:
    """Draws a stem that waves along a long cloth to the sun, with creatures in its bends."""
    # Points are `along + across * 1j`, and `way` turns them onto the cloth.
    lying = draft.wide
    way, reach, across = (1, draft.a, draft.b) if lying else (1j, draft.b, draft.a)
    k = min(across / 400, reach / 520, 1.1) ** 0.7
    radius = lone_sun(draft, k) * 0.95
    coil = radius + 30
    bends = max(2, round((2 * reach - 2 * coil) / (400 * k)))
    side = (-1) ** bends
    middle = complex(reach - coil - 16, side * (across - coil - 50 * k))
    sun(draft, radius, (Transform.to(way * middle),))

    step = (middle.real - 1.3 * coil + reach) / (bends - 0.05)
    swing = min(0.42 * across, 0.46 * step)
    crests = [complex((n + 0.68) * step - reach, swing * (-1) ** n) for n in range(bends)]
    plant = Plant(draft, draft.field, ALONE, 1.05 * k**0.5)
    if lying and not is_very_wide(draft):
        foot = plant.mound(complex(104 - reach, -across - BETWEEN), 1j, 60 * k)
        root = [foot, foot + 40j, complex(72 - reach, -0.25 * across)]
    else:
        foot = plant.mound(way * complex(-reach - BETWEEN, -0.2 * swing), way, 60 * k) / way
        root = [foot, foot + 25]
    # Knots either side of each crest make its bend a full round one.
    shoulders = [
        complex(crest.real + along * step, high * crest.imag)
        for crest in crests
        for along, high in ((-0.33, 0.62), (0, 1), (0.33, 0.62))
    ]
    turn = np.array([polar(coil * far, angle) for far, angle in _COIL])
    knots = np.array([*root, *shoulders, *(middle + turn.real + 1j * side * turn.imag)])
    stem = relaxed(through(*(way * knots)), 42 * k)
    plant.stem(stem, 27 * k, flare=7 * k, flower=1.1 * k)

    _in_the_bends(draft, Roost(plant, stem, k), way, crests, step)
    return plant


def _perched(draft: Draft, name: str, roost: Roost, middle: complex, flip: bool = False) -> bool:
    """Gives a bough to a bird that is seen from so near that it would seem to stand on nothing."""
    casts = (Cast.ALL, Cast.BIRDS) if name == "bird" else (Cast.BIRDS,)
    is_a_bird = draft.brief.cast in casts and stand_in(draft, name) == name
    is_wanted = is_a_bird and draft.brief.scale is Scale.CLOSE and draft.has("flower")
    return is_wanted and roost.seat(draft, name, middle, flip)


def _in_the_bends(
    draft: Draft, roost: Roost, way: complex, crests: list[complex], step: float
) -> None:
    lying, k = way == 1, roost.k
    reach, across = (draft.a, draft.b) if lying else (draft.b, draft.a)
    wide, tall = 450 * k, 290 * k
    depth = across - (tall if lying else wide) / 2 - 20 * k
    for name, crest in zip(cycle(["fish", "bird"]), crests):
        point = way * complex(crest.real + 20 * (name == "fish"), -np.sign(crest.imag) * depth)
        flip = not lying and point.real > 0
        if not _perched(draft, name, roost, point, flip):
            fit(draft, name, oval(point, wide, tall), flip=flip, sway=20)
    # One butterfly has the corner beside the sun. Others fly over the crests, if there is room.
    corner = complex(reach - 125 * k, np.sign(crests[-1].imag) * (across - 125 * k))
    over = [complex(crest.real - 0.35 * step, across - 100 * k) for crest in crests[::2]]
    for index, spot in enumerate(way * np.array([corner, *over])):
        room, angle = oval(spot, 290 * k, 250 * k), 25 * np.sign(spot.real)
        fit(draft, "butterfly", room, angle=angle, sway=15, optional=index > 0)

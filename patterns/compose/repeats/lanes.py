"""Patterns that run in lanes between bands: stripes, waves, a grove and great butterflies."""

import numpy as np

from patterns.compose.bands import sun, sun_clear_of, surf, winding
from patterns.compose.compositions.emblem import in_rings
from patterns.compose.compositions.meeting import meetings
from patterns.compose.draft import BETWEEN, Bays, row
from patterns.compose.figures import ASPECTS, fit, stand_in, strew
from patterns.compose.plan import MIRROR, PART_ROOMS, Discs, Growth, Places, PlantPart, within
from patterns.compose.plants import Plant
from patterns.compose.tile import Tile, across
from patterns.compose.waves import RIPPLES
from patterns.genes import Cast, Frame, Scale
from patterns.geometry.curves import normals, oval, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_DEEP = 400
"""A lane that reaches this far from its middle has room for more than two rows."""
_WING = np.array([0.62 + 1j, 1 + 0.45j, 1 + 0.05j, 0.3 - 1j])
_BOUGH = np.array([0, 0.08 + 0.11j, 0.27 + 0.17j, 0.47 + 0.16j, 0.6 + 0.23j, 0.63 + 0.32j])

_WIDEST = {Cast.GEOMETRY: 1.1, Cast.FLOWERS: 1.45}
"""The width over height of what takes a creature's place in these casts."""

_Row = tuple[tuple[str, ...], float]
"""The modules that walk in a row, and its share of the lane."""
_TWO_ROWS: list[_Row] = [(("sun", "butterfly", "flower"), 0.56), (("bird", "fish"), 0.44)]
_FOUR_ROWS: list[_Row] = [
    (("bird",), 0.24),
    (("sun", "butterfly"), 0.33),
    (("flower",), 0.19),
    (("fish",), 0.24),
]


def stripes(tile: Tile) -> None:
    """Draws files of creatures, which walk one way and the other in turn."""
    places, a, b = tile.lane
    rows = _FOUR_ROWS if b > _DEEP else _TWO_ROWS
    divider = tile.depth("guard") + 2 * BETWEEN
    top = b
    for index, (names, share) in enumerate(rows):
        depth = share * (2 * b - (len(rows) - 1) * divider)
        if index % 2:
            tile.flush_panel(Shape.box(-a - 8, top - depth - 3, a + 8, top + 3), places)
        middles = within(places, (Transform.to(1j * (top - depth / 2)),))
        _file(tile, names, depth, middles, flip=index % 2 == 1)
        top -= depth + divider
        if index < len(rows) - 1:
            across(tile, "guard", top + divider / 2)


def _file(tile: Tile, names: tuple[str, ...], depth: float, places: Places, flip: bool) -> None:
    if tile.brief.cast is Cast.GEOMETRY:
        names = names[:1]  # Several kinds in one row would look like a box of buttons.
    if tile.brief.dialled:
        names = tuple(name for name in names if name == "sun" or stand_in(tile, name)) or names
    widest = _WIDEST.get(tile.brief.cast, np.inf)
    aspects = np.array([min(ASPECTS.get(name, 1.1), widest) for name in names])
    widths = aspects * (depth - 2 * tile.rules.air)
    count = max(1, round(tile.width / (widths + 2 * tile.rules.air).sum()))
    step = tile.width / count
    widths *= step / widths.sum()
    for name, width, x in zip(names, widths, widths.cumsum() - widths / 2, strict=True):
        spots = within(places, row(count, step, x - step / 2))
        cell = Shape.box(-width / 2, -depth / 2, width / 2, depth / 2)
        if name == "sun":
            sun(tile, min(width, depth) / 2 - 4, spots)
        else:
            upright = name in ("flower", "butterfly")
            fit(tile, name, cell, spots, flip=flip, axis=0 if upright else None)


def waves(tile: Tile) -> None:
    """Draws a shore that winds from sun to sun, with a great bird above and a great fish below."""
    if tile.brief.scale is Scale.CLOSE:
        meetings(tile)
        return
    places, a, b = tile.lane
    tile.embolden("guard")
    radius = min(0.54 * b, 160)
    xs = np.linspace(-a, a, 400)
    shore = xs + 1j * min(0.42 * b, 0.24 * a) * np.sin(np.pi * xs / a)
    bed = np.array([a + 8, a + 8 - 1j * b, -a - 1j * b]) - 1j * (3 + tile.overrun)
    tile.panel(Shape.polygon(np.append(shore, bed)), places)
    clear = np.minimum(np.abs(shore - a), np.abs(shore + a)) > radius + 3
    if tile.brief.dialled:
        # The river flows freely, and the sun has the butterfly's place in the sky.
        clear[:], corner = True, complex(0.94 * a, b - 6)
        radius = sun_clear_of(tile, shore, lambda radius: corner - 1j * radius, 135)
        surf(tile, shore, places, 0.9)
        sun(tile, radius, within(places, (Transform.to(corner - 1j * radius),)))
        tile.absent.add("butterfly")
    else:
        winding(tile, "guard", shore[clear], places)
        suns = within(places, (Transform.to(a),))
        sun(tile, radius, suns)
        tile.band(Shape.disc(radius + 5), suns)
    tile.wrap_taken()
    for name, companion, side in (("bird", "butterfly", 1), ("fish", "flower", -1)):
        tall = min(1.4 * b, 520)
        perch = oval(side * complex(-0.28 * a, 1.1 * b - tall / 2), 1.25 * a, tall)
        room = perch.subdivided(12).vertices
        level = np.interp(room.real, xs, shore.imag)
        ashore = Shape.polygon(room.real + 1j * side * np.maximum(side * room.imag, side * level))
        fit(tile, name, ashore, places, flip=side < 0, sway=10, largest=2.6)
        tile.wrap_taken()
        spot = side * (complex(a, 0.6 * b) if tile.brief.dialled else complex(0.62 * a, 0.76 * b))
        fit(
            tile,
            companion,
            oval(spot, 0.56 * a, (0.9 if tile.brief.dialled else 0.56) * b),
            places,
            20 * (side > 0),
            sway=5,
        )
    tile.wrap_taken()
    if b > _DEEP:
        plant = Plant(tile, Shape.box(-a, -b, a, b), places, 1.1)
        for half in (0.5, -0.5):
            depth = 1.8 * RIPPLES if tile.brief.dialled else tile.depth("guard")
            plant.bank((shore + half * depth * normals(shore))[clear])
        plant.grow()


def great_butterflies(tile: Tile) -> None:
    """Draws great butterflies, and between them a sun with birds above and fish below."""
    if tile.brief.scale is Scale.CLOSE:
        in_rings(tile, tile.lane_in_bays(1))
        return
    places, a, b = bays = _panelled_lane(tile)
    radius = min(0.56 * b, 0.24 * a)
    # In a shallow lane the sun rises, to leave room for the flower under it.
    rise = (b - radius - 10) * (b < _DEEP)
    sun(tile, radius, within(places, (Transform.to(complex(a, rise)),)))
    tile.wrap_taken()
    foot = max(-b, rise - radius - 190)
    fit(tile, "flower", Shape.box(a - 90, foot, a + 90, rise - radius), places, axis=a)
    tile.wrap_taken()
    wide = min(a - radius - 10, 1.35 * b)
    wing = wide * _WING.real + 1j * min(b, 0.82 * wide) * _WING.imag
    fit(
        tile,
        "butterfly",
        Shape.polygon(np.r_[wing, -wing[::-1].conj()]),
        places,
        largest=3.2,
        axis=0,
    )
    right = a - radius * (b < _DEEP)
    left, depth = right - min(0.8 * a, 420), min(b, 250)
    left = max(left, 4) if tile.brief.dialled else left  # Any further, it would meet its mirror.
    for name, low in (("bird", b - depth), ("fish", -b)):
        room = Shape.box(left, low, right, low + depth)
        fit(tile, name, room, within(places, MIRROR), flip=True, sway=25)
    _companions(tile, bays)


def grove(tile: Tile) -> None:
    """Draws a row of trees, with birds in their boughs, fish at their feet and a sun between."""
    places, a, b = _panelled_lane(tile)
    both = within(places, MIRROR)
    radius = min(150, 0.5 * b)
    sun(tile, radius, within(places, (Transform.to(complex(a, b - radius - 14)),)))
    tile.wrap_taken()
    below = max(b - 2 * radius - 140, 105 - b)
    name = "flower" if tile.heir("butterfly") is None else "butterfly"
    fit(tile, name, oval(complex(a, below), 270, 225), places, axis=a)
    tile.wrap_taken()
    if tile.brief.frame is Frame.NONE and not tile.runner:
        # With no stripe to stand on, the mounds would float.
        earth = tuple(Transform.to(1j * (each.f - b - 8)) for each in places)
        tile.rule(Shape.box(-a, -2.5, a, 2.5), earth)
        tile.band(Shape.box(-a - 8, -6, a + 8, 6), earth)
        tile.wrap_taken()
    plant = Plant(tile, Shape.box(0, -b, a, b), both)
    plant.trunk(plant.mound(-1j * (b + 8), 1j, 62).imag, b - 140, 26)
    crown = within(places, (Transform.to(1j * (b - 142), scale=1.15),))
    tip: PlantPart = "head" if tile.has("flower") else "leaf"
    tile.add("flower", Growth(crown, tip, tile.prominences["flower"]))
    tile.reserve(Shape.disc(60, 56j), crown)
    centres, radii = PART_ROOMS["head"]
    tile.clearings += [Discs(each.apply(centres), each.scale * radii) for each in crown]
    roots = [1j * (2 * b * share - b) for share in ((0.16, 0.56) if b > _DEEP else (0.2,))]
    for root in roots:
        plant.stem(through(*(root + a * _BOUGH)), 15, flower=1.15)
    fit(tile, "fish", oval(complex(0.6 * a - 30, 92 - b), 380, 190), both, flip=True)
    perch = roots[0] + a * (0.29 + 0.35j)
    fit(tile, "bird", oval(perch, 0.54 * a, 220), both, flip=True, sway=10)
    plant.grow(upward=0.1)


def _panelled_lane(tile: Tile) -> Bays:
    places, a, b = bays = tile.lane
    tile.flush_panel(Shape.box(-a - 8, -b - 3, a + 8, b + 3), places)
    return bays


def _companions(tile: Tile, bays: Bays) -> None:
    tile.wrap_taken()
    strew(tile, bays.outline, bays.places, lambda _point: 0, largest=1.25)

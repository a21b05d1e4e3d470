"""Patterns that run in lanes between bands: stripes, waves, a grove and great butterflies."""

import numpy as np

from patterns.compose.bands import sun, winding
from patterns.compose.draft import BETWEEN, Bays, Brief, row
from patterns.compose.figures import ASPECTS, fit, strew
from patterns.compose.plan import MIRROR, Places, within
from patterns.compose.plants import Plant
from patterns.compose.repeats.tile import Tile, across, lane
from patterns.curves import oval, through
from patterns.placed import Transform
from patterns.shape import Shape

_Row = tuple[tuple[str, ...], float]
"""Who walks in it, and its share of the lane."""
_TWO_ROWS: list[_Row] = [(("sun", "butterfly", "flower"), 0.56), (("bird", "fish"), 0.44)]
_FOUR_ROWS: list[_Row] = [
    (("bird",), 0.24),
    (("sun", "butterfly"), 0.33),
    (("flower",), 0.19),
    (("fish",), 0.24),
]


def stripes(brief: Brief) -> Tile:
    """Files of creatures, which walk one way and the other in turn."""
    tile = Tile(brief)
    places, a, b = lane(tile, "edging", "border")
    rows = _FOUR_ROWS if b > 400 else _TWO_ROWS
    divider = tile.depth("guard") + 2 * BETWEEN
    top = b
    for index, (names, share) in enumerate(rows):
        depth = share * (2 * b - (len(rows) - 1) * divider)
        if index % 2:
            tile.panel(Shape.box(-a - 8, top - depth - 3, a + 8, top + 3), places)
        middles = within(places, (Transform.to(1j * (top - depth / 2)),))
        _file(tile, names, depth, middles, flip=index % 2 == 1)
        top -= depth + divider
        if index < len(rows) - 1:
            across(tile, "guard", top + divider / 2)
    return tile


def _file(tile: Tile, names: tuple[str, ...], depth: float, places: Places, flip: bool) -> None:
    widths = np.array([ASPECTS.get(name, 1.1) * (depth - 2 * tile.air) for name in names])
    count = max(1, round(tile.width / (widths + 2 * tile.air).sum()))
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


def waves(brief: Brief) -> Tile:
    """A shore winds from sun to sun, with a great bird above it and a great fish below."""
    tile = Tile(brief)
    places, a, b = bays = lane(tile, "edging", "border")
    radius = min(0.56 * b, 165)
    xs = np.linspace(-a, a, 200)
    shore = xs + 1j * min(0.42 * b, 0.24 * a) * np.sin(np.pi * xs / a)
    water = Shape.polygon(np.append(shore, np.array([a + 8, a + 8 - 1j * b, -a - 1j * b]) - 3j))
    tile.panel(water, places)
    winding(tile, "guard", shore[a - np.abs(xs) > 0.62 * radius], places)
    sun(tile, radius, within(places, (Transform.to(a),)))
    tile.wrap_taken()
    for name, side in (("bird", 1), ("fish", -1)):
        room = oval(side * complex(-0.3 * a, 0.42 * b), 1.2 * a, 1.4 * b)
        bank = Shape.polygon(np.append(shore, side * np.array([1j * b] * 2) + [a, -a]))
        fit(tile, name, _clipped(room, bank, shore, side), places, flip=side < 0, sway=10, largest=2.6)
    for side in (1, -1):
        spot = side * complex(0.78 * a, 0.7 * b)
        fit(tile, "butterfly", oval(spot, 0.42 * a, 0.62 * b), places, 20 * side, sway=20)
    _companions(tile, bays)
    return tile


def _clipped(room: Shape, _bank: Shape, shore: np.ndarray, side: int) -> Shape:
    """Pressed to one side of the shore."""
    points = room.subdivided(12).vertices
    level = np.interp(points.real, shore.real, shore.imag)
    return Shape.polygon(points.real + 1j * side * np.maximum(side * points.imag, side * level))


def great_butterflies(brief: Brief) -> Tile:
    """Between one and the next is a sun, with birds above it and fish below."""
    tile = Tile(brief)
    places, a, b = bays = lane(tile, "edging", "border", "guard")
    tile.panel(Shape.box(-a - 8, -b - 3, a + 8, b + 3), places)
    radius = min(0.6 * b, 0.24 * a)
    sun(tile, radius, within(places, (Transform.to(a),)))
    tile.wrap_taken()
    wide = min(a - radius - 10, 1.35 * b)
    tall = min(b, 0.82 * wide)
    kite = Shape.polygon(np.array([0.2j, 0.1j, 0.4j, 0.9 + 1j, 1, -1j]))
    kite = Shape.polygon(
        np.array([complex(x * wide, y * tall) for x, y in _WINGS + [(-x, y) for x, y in _WINGS[::-1]]])
    )
    fit(tile, "butterfly", kite, places, largest=3.2, axis=0)
    both = within(places, MIRROR)
    for name, side in (("bird", 1), ("fish", -1)):
        depth = min(b, 250)
        room = Shape.box(0, 0, min(0.8 * a, 420), depth)
        corner = complex(a - min(0.8 * a, 420) - (radius if b < 350 else 0), b - depth if side > 0 else -b)
        fit(tile, name, room.with_vertices(room.vertices + corner), both, flip=True, sway=25)
    _companions(tile, bays)
    return tile


_WINGS = [(0.62, 1), (1, 0.45), (1, 0.05), (0.3, -1)]


def grove(brief: Brief) -> Tile:
    """Trees in a row, with birds in their boughs, fish at their feet and a sun between them."""
    tile = Tile(brief, finer=0.9)
    places, a, b = lane(tile, "edging", "border", "guard")
    tile.panel(Shape.box(-a - 8, -b - 3, a + 8, b + 3), places)
    both = within(places, MIRROR)
    radius = min(150, 0.52 * b)
    sun(tile, radius, within(places, (Transform.to(complex(a, b - radius - 14)),)))
    tile.wrap_taken()
    fit(tile, "butterfly", oval(complex(a, b - 2 * radius - 130), 260, 220), places, axis=a)
    tall = b > 400
    fit(tile, "fish", oval(complex(0.6 * a - 30, 92 - b), 360, 180), both, flip=True)
    tile.wrap_taken()
    plant = Plant(tile, Shape.box(0, -b, a, b), both)
    plant.trunk(-b - 4, b - 135, 26, 6)
    plant.crown = None
    levels = (0.16, 0.56) if tall else (0.2,)
    for level in levels:
        root = 1j * (2 * b * level - b)
        knots = np.array([0, 50 + 70j, 170 + 110j, 300 + 100j, 385 + 150j, 400 + 205j]) * a / 640
        plant.stem(through(*(root + knots)), 15, flower=1.15)
    perch = complex(0.28 * a, 2 * b * levels[0] - b + 225)
    fit(tile, "bird", oval(perch, 0.52 * a, 200), both, flip=True, sway=10)
    put_head(tile, within(places, (Transform.to(1j * (b - 137), scale=1.1),)))
    plant.grow(upward=0.1)
    return tile


def put_head(tile: Tile, places: Places) -> None:
    from patterns.compose.plan import Growth
    tile.add("flower", Growth(places, "head"))
    tile.reserve(Shape.disc(62, 56j), places)


def _companions(tile: Tile, bays: Bays) -> None:
    tile.wrap_taken()
    strew(tile, bays.outline, bays.places, lambda _point: 0, largest=1.25)

"""Bands that cross: a trellis of diamonds, and checks. Each opening holds one subject."""

from itertools import product

import numpy as np

from patterns.compose.bands import BLOCK, block, crossing, ring, stripe, sun
from patterns.compose.draft import BETWEEN, Brief, row
from patterns.compose.figures import fit, put, strew
from patterns.compose.plan import ALONE, MIRROR, RAIL, Places, Run, around, within
from patterns.compose.repeats.tile import Tile, hems
from patterns.curves import degrees
from patterns.placed import Transform
from patterns.shape import Shape

_SQUARE = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])


def trellis(brief: Brief) -> Tile:
    tile = Tile(brief, finer=0.92)
    if tile.runner:
        _row_of_diamonds(tile)
    else:
        _crossed(tile, tile.width * (1 + 1j) / 4, tile.dropped)
    return tile


def checks(brief: Brief) -> Tile:
    dropped = brief.layout.name == "half-drop"
    tile = Tile(brief, finer=0.86 if dropped else 1)
    if tile.runner:
        _row_of_checks(tile)
    else:
        _crossed(tile, tile.width / (4 if dropped else 2), not dropped)
    return tile


def _crossed(tile: Tile, step: complex, roomy: bool) -> None:
    """Squares a `step` apart: suns, birds, fish and butterflies, two by two.

    If they are `roomy` the pattern repeats after two, and flowers stand round the suns. Else it
    repeats after four, and flowers take every other butterfly's square.
    """

    def at(*cells: complex, angle: float = 0) -> Places:
        return within(tile.copies, tuple(Transform.to(step * cell, angle) for cell in cells))

    def each(cell: complex, angle: float = 0) -> Places:
        return at(cell, angle=angle) if roomy else at(cell, cell + 2, angle=angle)

    turn = degrees(step)
    half = (abs(step) - tile.depth("border")) / 2 - BETWEEN
    for cell in (0, 1, 1j, 1 + 1j):
        _sashes(tile, abs(step), each(cell + 0.5 + 0.5j - 1 - 1j, turn))
    opening = Shape.polygon(half * _SQUARE * step / abs(step))
    tile.wrap_taken()
    sun(tile, (0.74 if roomy else 1) * half - 3, each(0))
    if roomy:
        size = (2**0.5 * half - 0.74 * half) / (61 + 67 * 2**0.5 + 6)
        corners = around(4, Transform.to(0.74j * half, scale=size).then(Transform.to(0, turn + 45)))
        put(tile, "flower", within(at(0), corners))
    else:
        fit(tile, "flower", opening, at(1 - 1j), largest=2.4, axis=0)
    fit(tile, "butterfly", opening, at(-1 - 1j), largest=2.4, axis=0)
    for name, band, cell in (("bird", "guard", -1), ("fish", "edging", -1j)):
        inner = half - tile.depth(band) - 2
        tile.panel(Shape.disc(inner) if tile.has(band) else opening, each(cell))
        if tile.has(band):
            ring(tile, band, inner, each(cell))
        fit(tile, name, Shape.disc(inner), each(cell), flip=name == "fish", largest=2)


def _sashes(tile: Tile, pitch: float, places: Places) -> None:
    """A crossing, and the two bands that lead on from it."""
    half = tile.depth("border") / 2
    ways = within(places, (Transform(), Transform.to(angle=90)))
    if not half:
        return stripe(tile, "border", 0, pitch, ways)
    middles = within(ways, (Transform.to(pitch / 2),))
    tile.add("border", Run(middles, -half, pitch - 2 * half, overhang=half))
    tile.band(Shape.box(-pitch / 2 - half, -half - 4, pitch / 2 + half, half + 4), middles)
    if tile.has("block"):
        block(tile, places)
    else:
        crossing(tile, "border", places)


def _row_of_diamonds(tile: Tile) -> None:
    hems(tile, "edging", "border")
    a, joint = tile.width / 6, tile.depth("guard") / 2
    b = tile.b - 2**0.5 * joint + 2
    places = row(3, 2 * a)
    points = np.array([a, 1j * b, -a, -1j * b])
    tile.panel(Shape.polygon(points), places)
    for start, stop in zip(np.roll(points, -1), points, strict=True):
        short = joint * (stop - start) / abs(stop - start)
        stripe(tile, "guard", start + short, stop - short, places)
    joints = tuple(Transform.to(point, 45) for point in points[[0, 1, 3]])
    crossing(tile, "guard", within(places, joints))
    tile.wrap_taken()
    sun(tile, a * b / abs(complex(a, b)) - joint - 7, places[1:2])
    fit(tile, "butterfly", Shape.polygon(points), places[:1], largest=2, axis=0)
    fit(tile, "flower", Shape.polygon(points), places[2:], largest=2, axis=0)
    for name, side in (("bird", 1j), ("fish", -1j)):
        corner = Shape.polygon(np.array([side * tile.b, a, 2 * a + side * tile.b]))
        fit(tile, name, corner, places, flip=name == "fish", sway=10)


def _row_of_checks(tile: Tile) -> None:
    hems(tile, "edging", "border")
    a, b = tile.width / 8, tile.b
    places = row(4, 2 * a)
    stripe(tile, "guard", complex(a, -b - BETWEEN), complex(a, b + BETWEEN), places)
    tile.wrap_taken()
    tile.panel(Shape.box(-a, -b - 3, a, b + 3), places[1::2])
    radius = min(a - tile.depth("guard") / 2 - 10, b - 8)
    sun(tile, radius, places[:1])
    spare = min(150, 2 * b - 290)
    for name, place in zip(("bird", "butterfly", "fish"), places[1:], strict=True):
        fit(tile, name, Shape.box(-a, spare - b, a, b), (place,), axis=0 if name == "butterfly" else None)
        fit(tile, "flower", Shape.box(0, -b, a - 12, spare - b), within((place,), MIRROR), axis=a / 2 - 6)

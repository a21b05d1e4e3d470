"""Bands that cross: a trellis of diamonds, and checks. Each opening holds one subject."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from patterns.compose.bands import block, crossing, ring, stripe, sun
from patterns.compose.draft import BETWEEN, row
from patterns.compose.figures import fit, put
from patterns.compose.plan import MIRROR, Places, Run, around, within
from patterns.compose.repeats.lattice import ROUNDEL, coin, roundel
from patterns.compose.tile import Tile
from patterns.genes import Frame
from patterns.geometry.curves import degrees
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_KNOT = 0.78
"""The scale of the coins that tie a trellis."""
_SQUARE = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])


def trellis(tile: Tile) -> None:
    """Draws bands that cross on the diagonal, with one subject in each diamond."""
    if tile.runner:
        _row_of_diamonds(tile)
    else:
        (_moon_windows if tile.dropped else _chequer)(tile, tile.width * (1 + 1j) / 4)


def checks(tile: Tile) -> None:
    """Draws bands that cross squarely, with one subject in each square."""
    if tile.runner:
        _row_of_checks(tile)
    elif tile.dropped:
        _chequer(tile, tile.width / 4)
    else:
        _moon_windows(tile, tile.width / 2)


def _moon_windows(tile: Tile, step: complex) -> None:
    """Draws four large squares between borders. The bird and the fish have round windows."""
    at = partial(_squares, tile, step)
    half = _sashes(
        tile, "border" if tile.brief.frame is Frame.FULL else "guard", step, (0, -1, -1j, -1 - 1j)
    )
    sun(tile, 0.74 * half, at(0))
    size = min(1.1, 0.68 * half / 165)
    corner = Transform.to(0.75j * half, scale=size).then(Transform.to(0, degrees(step) + 45))
    put(tile, "flower", within(at(0), around(4, corner)))
    fit(tile, "butterfly", _opening(half, step), at(-1 - 1j), largest=2.4, axis=0)
    for name, band, cell in (("bird", "guard", -1), ("fish", "edging", -1j)):
        inner = half - tile.depth(band) - 2
        tile.panel(Shape.disc(inner), at(cell))
        ring(tile, band, inner, at(cell))
        fit(tile, name, Shape.disc(inner), at(cell), flip=name == "fish", largest=2)


def _chequer(tile: Tile, step: complex) -> None:
    """Draws eight smaller squares between guards. The creatures have every other one."""
    at = partial(_squares, tile, step)
    half = _sashes(tile, "guard", step, [x + y for x in (-1, 0, 1, 2) for y in (0, -1j)])
    sun(tile, half - 3, at(0))
    roundel(tile, within(at(2), (Transform.to(scale=(half - 4) / ROUNDEL),)))
    size = (half - 8) / 136
    petal = Transform.to(32j * size, scale=size).then(Transform.to(0, degrees(step) + 45))
    put(tile, "flower", within(at(1 - 1j), around(4, petal)))
    fit(tile, "butterfly", _opening(half, step), at(-1 - 1j), largest=2.4, axis=0)
    for name, cell in (("bird", -1), ("fish", -1j)):
        tile.panel(_opening(half + BETWEEN, step), at(cell, cell + 2))
        both_ways = (*at(cell), *within(at(cell + 2), MIRROR[1:]))
        fit(tile, name, _opening(half, step), both_ways, largest=2)


def _squares(tile: Tile, step: complex, *cells: complex) -> Places:
    """Returns the middles of squares a `step` apart, by column and row."""
    return within(tile.copies, tuple(Transform.to(_on_tile(tile, step * cell)) for cell in cells))


def _on_tile(tile: Tile, point: complex) -> complex:
    return point - tile.width * round(point.real / tile.width - 0.01)


def _opening(half: float, step: complex) -> Shape:
    return Shape.polygon(half * _SQUARE * step / abs(step))


def _sashes(tile: Tile, name: str, step: complex, cells: Sequence[complex]) -> float:
    """Rules a crossing and two bands at a corner of each square. Returns half an opening's side."""
    corners = _squares(tile, step, *(cell - 0.5 - 0.5j for cell in cells))
    places = within(corners, (Transform.to(angle=degrees(step)),))
    ways = within(places, (Transform(), Transform.to(angle=90)))
    pitch, half = abs(step), tile.depth(name) / 2
    if name == "border" and half and tile.has("block"):
        middles = within(ways, (Transform.to(pitch / 2),))
        tile.add(name, Run(middles, -half, pitch - 2 * half, overhang=half))
        tile.band(Shape.box(-pitch / 2 - half, -half - 4, pitch / 2 + half, half + 4), middles)
        block(tile, places)
    elif tile.has("block"):
        stripe(tile, name, 47 * _KNOT, pitch - 47 * _KNOT, ways)
        coin(tile, within(corners, (Transform.to(angle=degrees(step) + 45, scale=_KNOT),)))
    else:
        stripe(tile, name, half, pitch - half, ways)
        crossing(tile, name, places)
    tile.wrap_taken()
    return pitch / 2 - half - BETWEEN


def _row_of_diamonds(tile: Tile) -> None:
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
    a, b = tile.width / 8, tile.b
    places = row(4, 2 * a)
    top = b + BETWEEN + tile.overrun
    stripe(tile, "guard", complex(a, -top), complex(a, top), places)
    tile.wrap_taken()
    tile.flush_panel(Shape.box(-a, -b - 3, a, b + 3), places[1::2])
    radius = min(a - tile.depth("guard") / 2 - 10, b - 8)
    sun(tile, radius, places[:1])
    spare = min(150, 2 * b - 290)
    for name, place in zip(("bird", "butterfly", "fish"), places[1:], strict=True):
        fit(
            tile,
            name,
            Shape.box(-a, spare - b, a, b),
            (place,),
            axis=0 if name == "butterfly" else None,
        )
        fit(
            tile,
            "flower",
            Shape.box(0, -b, a - 12, spare - b),
            within((place,), MIRROR),
            axis=a / 2 - 6,
        )

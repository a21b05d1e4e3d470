"""An all-over vine: endless stems wind across the cloth, with suns and creatures in their bends."""

import numpy as np

from patterns.compose.bands import sun
from patterns.compose.figures import fit
from patterns.compose.plan import Places, within
from patterns.compose.plants import Plant
from patterns.compose.repeats.lattice import ROUNDEL, coin, roundel
from patterns.compose.tile import Tile
from patterns.genes import Scale
from patterns.geometry.curves import oval
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_STEM = 15
_OVERLAP = 3
"""How far one length of stem overlaps the next, so that no hairline shows between them."""
_ROOMS = {"bird": (480, 290), "fish": (480, 260), "butterfly": (300, 250)}


def all_over_vine(tile: Tile) -> None:
    tile.flush_panel(tile.field)
    w, h = tile.width, tile.height
    if tile.runner:
        b = tile.b
        plants = _stems(tile, 0, w / 2, 0.46 * b, b, waves=2)
        _sun(tile, complex(0, -0.4 * b), 0.56 * b)
        spots = [("bird", -w / 4 + 0.55j * b), ("fish", w / 2 - 0.55j * b)]
        spots += [("butterfly", w / 4 + 0.55j * b)]
        coins = []
    elif tile.dropped:
        plants = _stems(tile, 0.25j * h, w, 0.125 * h, h / 4)
        _sun(tile, w / 2, 145)
        roundel(tile, _at(tile, complex(-0.04 * w, -0.13 * h), 165 / ROUNDEL))
        spots = [("bird", 0.02 * w + 0.17j * h), ("fish", 0.22 * w - 0.03j * h)]
        spots += [("butterfly", -0.24 * w + 0.04j * h)]
        coins = [0.2 * w + 0.13j * h, -0.14 * w + 0.2j * h]
    else:
        plants = _stems(tile, 0.25j * h, w, 0.125 * h, h / 4)
        plants += _stems(tile, -0.25j * h, w, -0.125 * h, h / 4)
        _sun(tile, -0.06 * w + 0.13j * h, 165)
        roundel(tile, _at(tile, complex(0.44 * w, 0.37 * h), 160 / ROUNDEL))
        spots = [("bird", 0.06 * w - 0.14j * h), ("fish", -0.43 * w - 0.36j * h)]
        spots += [("butterfly", 0.44 * w), ("butterfly", -0.06 * w + 0.5j * h)]
        coins = [
            0.17 * w + 0.04j * h,
            -0.22 * w - 0.05j * h,
            -0.33 * w + 0.45j * h,
            0.28 * w - 0.45j * h,
        ]
    # On a close tile, the sun and the roundel leave the coins no room.
    for spot in () if tile.brief.scale is Scale.CLOSE else coins:
        coin(tile, _at(tile, spot))
    for index, (name, spot) in enumerate(spots):
        tile.wrap_taken()
        lean = 14 * (-1) ** index
        fit(tile, name, oval(spot, *_ROOMS[name]), tile.copies, lean, flip=name == "fish", sway=15)
    for plant in plants:
        tile.wrap_taken()
        grown = len(tile.clearings)
        plant.grow()
        # The next length of stem, and this one's neighbours, must keep clear of what it bore.
        tile.taken += [
            Shape.disc(radius, centre)
            for discs in tile.clearings[grown:]
            for centre, radius in zip(*discs, strict=True)
            if radius > _STEM / 2
        ]


def _stems(
    tile: Tile, middle: complex, wavelength: float, swing: float, reach: float, waves: int = 1
) -> list[Plant]:
    """Draws one endless stem, in lengths that are too short to grow into their own copies."""
    plants = []
    for start in np.arange(-waves, waves) * wavelength / 2:
        xs = np.linspace(start - _OVERLAP, start + wavelength / 2 + _OVERLAP, 120)
        path = middle + xs + 1j * swing * np.cos(2 * np.pi * xs / wavelength)
        outline = Shape.box(xs[0] - 130, middle.imag - reach, xs[-1] + 130, middle.imag + reach)
        plants.append(Plant(tile, outline, tile.copies))
        plants[-1].stem(path, _STEM, _STEM)
    return plants


def _sun(tile: Tile, middle: complex, radius: float) -> None:
    sun(tile, radius, _at(tile, middle))


def _at(tile: Tile, point: complex, scale: float = 1) -> Places:
    return within(tile.copies, (Transform.to(point, scale=scale),))

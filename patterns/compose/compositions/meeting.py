"""The pair, close to: each creature is curled up in a rayed roundel, and they face each other.

The roundels' insides are the panel.
"""

from patterns.compose.bands import sun
from patterns.compose.corners import corner_fans
from patterns.compose.draft import Bays, Draft, row
from patterns.compose.plan import Places, within
from patterns.compose.solos.stage import CREATURES, Stage
from patterns.compose.tile import Tile
from patterns.geometry.curves import polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_AIR = 6


def meeting(draft: Draft, bays: Bays) -> None:
    """Places the two by turns along a row of bays, or aslant if there is only one."""
    places, a, b = bays
    if len(places) == 1:
        _aslant(draft, a, b)
        return
    _fans(draft, bays)
    # The first is on the left, or at the top.
    creatures = list(places if draft.wide else places[::-1])
    if len(places) % 2:
        sun(draft, min(a, b) - _AIR, (creatures.pop(len(places) // 2),))
    for turn, name in enumerate(CREATURES):
        _roundel(draft, name, min(a, b), tuple(creatures[turn::2]))


def meetings(tile: Tile) -> None:
    """Places the two side by side in each lane. On a straight repeat they are chequered."""
    lanes, a, b = tile.lane
    if not (tile.runner or tile.dropped):
        lanes, b = (Transform.to(0.5j * b), Transform.to(a - 0.5j * b)), b / 2
    bays = row(2, a)
    _fans(tile, Bays(within(lanes, bays), a / 2, b))
    for name, bay in zip(CREATURES, bays, strict=True):
        _roundel(tile, name, min(a / 2, b), within(lanes, (bay,)))


def _aslant(draft: Draft, a: float, b: float) -> None:
    """Places the roundels on one diagonal, and two suns on the other."""
    if draft.round:
        radius, middle = a / 2, polar(a / 2, 145)
        sun(draft, a / 3 - 2 * _AIR, row(2, polar(4 * a / 3, 55)))
    else:
        radius, corner = a + b - (2 * a * b) ** 0.5, complex(a, b)
        middle = complex(radius - a, b - radius)
        clear = min(abs(corner - middle), abs(corner + middle)) - radius
        sun(draft, clear - _AIR, row(2, 2 * corner))
    for name, side in zip(CREATURES, (1, -1), strict=True):
        _roundel(draft, name, radius, (Transform.to(side * middle),))


def _fans(draft: Draft, bays: Bays) -> None:
    m = min(bays.a, bays.b)
    corner_fans(draft, bays, min(abs(complex(bays.a, bays.b)) - m - _AIR, 0.8 * m))


def _roundel(draft: Draft, name: str, radius: float, places: Places) -> None:
    stage = Stage(draft, radius, radius, places)
    inner = stage.rings(0, radius - _AIR, "halo")
    if draft.has(name):
        stage.in_disc(name, 0, inner - 7, flip=name == "fish")
    else:
        stage.centre(0, inner - 7)
    # If it touched the rays' rail, their dark disc would be drawn over it.
    draft.panel(Shape.disc(inner), places)

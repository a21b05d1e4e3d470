"""The veiltail goldfish, gliding and turning. It is drawn at the size of a great figure."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.interpolate import CubicSpline

from patterns.geometry.curves import Curve, distances, polar, spaced
from patterns.geometry.shape import Numbers
from tools.drawing.toolkit.curves import section, spline
from tools.drawing.toolkit.figure import Figure, joined
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife, knife_for
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    NOTHING,
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    polygon,
    ring,
    rounded,
    stroke,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import between

Rays = Sequence[Sequence[complex]]
"""The knots of a fin's first ray, of some between, and of its last, each from root to hem."""

_RUN = np.linspace(0, 1, 120)
_BUBBLES = (156 + 42j, 4.6), (142 + 64j, 6.6), (140 + 94j, 9)
_FLANK = between(
    (152 - 8j, 152 + 8j), (141 - 28j, 140 + 27j), (112 - 54j, 110 + 51j), (62 - 76j, 60 + 72j),
    (4 - 79j, 2 + 75j), (-50 - 58j, -52 + 56j), (-92 - 29j, -96 + 28j), (-126 - 22j, -132 + 14j),
    bow=0.3,
)  # fmt: skip
_FINS: tuple[Rays, ...] = (
    (
        (84 + 52j, 54 + 108j, -6 + 146j, -84 + 150j, -152 + 136j, -210 + 144j),
        (24 + 60j, -10 + 98j, -62 + 112j, -116 + 102j, -172 + 102j),
        (-50 + 44j, -74 + 58j, -102 + 58j, -140 + 60j),
    ),
    (
        (30 - 68j, 16 - 110j, -22 - 144j, -52 - 172j, -62 - 212j),
        (4 - 66j, -16 - 98j, -48 - 124j, -74 - 166j),
        (-30 - 58j, -46 - 76j, -66 - 92j, -86 - 122j),
    ),
    (
        (76 - 50j, 108 - 92j, 104 - 148j, 72 - 198j, 66 - 250j),
        (69 - 50j, 78 - 96j, 62 - 144j, 38 - 206j),
        (62 - 48j, 52 - 82j, 34 - 114j, 16 - 154j),
    ),
)


class _Sheet:
    """The rays of a fin. `across` runs from 0 at its first to 1 at its last."""

    def __init__(self, rays: Rays) -> None:
        guides = [spline(*knots) for knots in rays]
        even = [np.interp(_RUN, distances(each) / distances(each)[-1], each) for each in guides]
        self._rays = CubicSpline(np.linspace(0, 1, len(rays)), even)

    def ray(self, across: float) -> Curve:
        return np.asarray(self._rays(across), complex)

    def breadth(self, across: float) -> Numbers:
        """Return how wide the fin would be along one ray, if all ran as far apart as there."""
        way = np.gradient(self._rays(across))
        return np.asarray(np.abs((self._rays(across, 1) * way.conj()).imag) / np.abs(way))


def _veil(knife: Knife, rays: Rays) -> Figure:
    """Draw a fin in pleats, which part at the hem and end in points."""
    sheet = _Sheet(rays)
    widest = np.mean([sheet.breadth(across).max() for across in (0.2, 0.5, 0.8)])
    count = max(3, round(widest / (15 if knife.is_fine else 21)))
    pleats, cuts = [], []
    for index in range(count):
        middle = (index + 0.5) / count
        ray, room = sheet.ray(middle), sheet.breadth(middle) / count
        to_go = distances(ray[::-1])[::-1]
        taper = np.sin(np.pi / 2 * (to_go / min(56, 0.4 * to_go[0])).clip(0, 1))
        pleats.append(stroke(ray, 2 + (room - 1).clip(0) * taper))
        if index:
            # Near the root there is room for only some of the cuts.
            cuts.append(_fold(knife, sheet, index / count, count, index & -index))
        if knife.is_fine and index % 2 and _is_broad(room):
            cuts.append(dots(spaced(ray[(room * taper > 8.4) & (_RUN > 0.5)], 6.4), 1.55))
    whole = union(pleats)
    return Figure(whole - union(cuts), filleted(whole, 2))


def _is_broad(room: Numbers) -> bool:
    return bool(((room > 9) & (_RUN > 0.5) & (_RUN < 0.8)).sum() > 12)


def _fold(knife: Knife, sheet: _Sheet, across: float, count: int, apart: int) -> Wax:
    """Draw a cut along one of `count` rays, wherever those `apart` from it leave it room."""
    room = sheet.breadth(across) / count
    clear = np.flatnonzero(apart * room > 2.1 * knife.cut)
    if len(clear) < 8:
        return NOTHING
    run = slice(clear[0], min(clear[-1], round(0.92 * len(_RUN))))
    swell = np.sin(np.pi * np.linspace(0, 1, len(room[run])))
    return stroke(sheet.ray(across)[run], (0.36 * room[run] * swell).clip(0.8 * knife.cut))


def _shell(points: Curve, far: float, size: float, lane: float, half: float) -> Wax:
    """Lay a shape on the flank, foreshortened towards the back and the belly."""
    across = np.sin((lane + half * points.imag).clip(-1.3, 1.3)) / np.sin(1.05)
    return polygon(_FLANK.at(far + 1.25 * size * points.real, across))


def _scales(knife: Knife) -> Wax:
    turns = np.exp(1j * np.linspace(0, 2 * np.pi, 40))
    shells, covered, far, row = [], union(), 48.0, 0
    while far < _FLANK.length + 10:
        girth = float(_FLANK.half_width(far + 8))
        half = (0.16 if knife.is_fine else 0.3) * (1 if girth > 36 else 1.7)
        size = half * (0.8 * girth + 18)
        for lane in (half * np.arange(row % 2 - 8, 9, 2)).tolist():
            on_flank = partial(_shell, far=far, size=size, lane=lane, half=half)
            tile = on_flank(1.04 * turns)
            shell = (tile - covered).buffer(-knife.cut / 2)
            if size > 4 * knife.cut and abs(lane) < 0.95:
                shell -= on_flank(0.62 * turns) - on_flank(0.5 * turns - 0.12)
            shells.append(shell)
            covered |= tile
        far, row = far + 1.2 * size, row + 1
    return union(shells)


def _head(knife: Knife) -> Figure:
    gill = spline(92 + 70j, 72 + 34j, 66 - 6j, 74 - 42j, 96 - 72j)
    lips = disc(150 + 6j, 6.4), disc(149 - 6j, 6)
    whole = filleted(union(_FLANK.silhouette & polygon([*gill, 170 - 72j, 170 + 70j]), lips), 3)
    whole, eye = rounded(whole, 3), 118 + 13j
    comb = section(gill + 5, 0.14, 0.84)
    ticks = spaced(comb, 2.5 * knife.cut)
    cuts = union(
        disc(eye, 14) - disc(eye, 14 - knife.cut),
        disc(eye + 0.6, 8) - disc(eye + 3.2 + 3j, 2.4),
        crescent(spline(164 + 0j, 151 - 1j, 142 - 1j), 1.7 * knife.cut, 0.2, tip=0.8 * knife.cut),
        knife.slash(104 + 44j, 92 + 22j, 88 - 6j, 93 - 32j, 106 - 48j, swell=1.3),
        (knife.slash(at, at + 11 - 0.1j * at.imag, swell=1) for at in ticks),
        knife.slash(138 - 15j, 124 - 16j, 108 - 13j, 98 - 6j, swell=1.1),
        knife.slash(131 - 25j, 116 - 27j, 99 - 21j, swell=1.1),
        knife.slash(122 - 35j, 112 - 37j, 102 - 34j, swell=1.1),
        [dots([eye + polar(19.5, turn) for turn in range(0, 360, 20)], 1.6)] * knife.is_fine,
    )
    return Figure(whole - cuts, whole)


def _body(knife: Knife) -> Figure:
    whole = rounded(_FLANK.silhouette, 16)
    inside = whole.buffer(-1.2 * knife.cut)
    hide = without_crumbs(_scales(knife) & whole, 4 * knife.cut)
    return knife.layered(Figure((whole - inside) | hide, whole), _head(knife))


def _goldfish(*tail: Rays, fins: Sequence[Rays]) -> Figure:
    """Draw the fish level, about its middle. The last of its fins lies over its flank."""
    with at_full_size() as scale:
        knife = knife_for(scale)
        *behind, paddle = (_veil(knife, rays) for rays in (*tail, *fins))
        fish = knife.layered(behind, _body(knife), paddle)
    return fish.scaled(1 / GREAT)


def turning() -> Figure:
    fish = _goldfish(
        (
            (-110 + 12j, -180 + 30j, -262 + 44j, -340 + 4j, -384 - 76j, -396 - 150j, -430 - 206j),
            (-110 + 4j, -186 + 2j, -260 - 12j, -318 - 66j, -338 - 140j, -358 - 200j),
            (-110 - 4j, -176 - 22j, -232 - 56j, -262 - 110j, -276 - 160j),
        ),
        (
            (-110 + 2j, -196 - 30j, -266 - 110j, -284 - 210j, -262 - 300j, -272 - 372j),
            (-110 - 4j, -180 - 44j, -228 - 126j, -228 - 216j, -212 - 290j, -220 - 340j),
            (-110 - 10j, -160 - 56j, -186 - 130j, -176 - 210j, -172 - 280j),
        ),
        (
            (-110 + 0j, -176 - 40j, -214 - 130j, -188 - 232j, -110 - 304j, -56 - 346j, -36 - 396j),
            (-110 - 8j, -158 - 54j, -170 - 130j, -138 - 212j, -78 - 270j, -42 - 326j),
            (-104 - 18j, -132 - 60j, -128 - 122j, -98 - 184j, -64 - 228j),
        ),
        fins=_FINS,
    )
    bubbles = (ring(at / GREAT, radius / GREAT, 0.7) for at, radius in _BUBBLES)
    return joined(fish, bubbles).placed(0, 22)


def gliding() -> Figure:
    fish = _goldfish(
        (
            (-110 + 4j, -200 + 26j, -300 + 50j, -400 + 36j, -470 + 14j, -540 + 24j),
            (-110 - 2j, -200 + 2j, -300 + 6j, -390 - 14j, -490 - 22j),
            (-110 - 8j, -190 - 22j, -270 - 40j, -350 - 64j, -440 - 66j),
        ),
        (
            (-110 + 12j, -170 + 44j, -240 + 116j, -340 + 158j, -430 + 146j, -510 + 164j),
            (-110 + 4j, -176 + 26j, -250 + 80j, -334 + 104j, -430 + 100j),
            (-110 - 2j, -170 + 8j, -230 + 36j, -290 + 50j, -346 + 48j),
        ),
        (
            (-110 - 2j, -170 - 10j, -220 - 26j, -270 - 48j, -320 - 56j),
            (-110 - 8j, -170 - 32j, -226 - 74j, -296 - 106j, -376 - 108j),
            (-106 - 18j, -156 - 54j, -210 - 124j, -290 - 164j, -360 - 160j, -420 - 170j),
        ),
        fins=(_FINS[0], *([[_swept(knot) for knot in ray] for ray in fin] for fin in _FINS[1:])),
    )
    return fish.placed(88 + 2j)


def _swept(knot: complex) -> complex:
    """Return a point of a lower fin, swept back by the current."""
    below = max(0, -60 - knot.imag)
    return knot + below * (-0.3 + 0.36j)

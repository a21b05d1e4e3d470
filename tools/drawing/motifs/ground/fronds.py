"""Grounds that spread: beaded tendrils, ferns, ripples and twining flowers."""

import numpy as np

from patterns.geometry.curves import Curve, distances, normals, polar, spaced
from patterns.geometry.shape import Numbers
from patterns.motif import Bud, Ground, Sprig
from tools.drawing.motifs.ground.stems import (
    beyond,
    branching,
    buds_on,
    outer_buds,
    scroll,
    sprig,
    sweep,
    tip_buds,
    turning,
    wave,
)
from tools.drawing.toolkit.curves import LEFT, RIGHT, SIDES, arc, section, spline
from tools.drawing.toolkit.figure import around, placed
from tools.drawing.toolkit.pen import (
    NOTHING,
    Wax,
    crescent,
    disc,
    dots,
    line,
    ring,
    teardrop,
    union,
)
from tools.drawing.toolkit.sprigs import blade, slit_leaf


def beaded_tendrils() -> Ground:
    """Return a ground of dotted tendrils, which are white and yet read as a half-tone."""
    return Ground(
        growing=(
            _beaded(radius=25, lead=26, turns=1.8),
            _beaded(radius=19, lead=34, turns=1.5),
            _beaded(radius=18, lead=18, turns=1.5),
            _beaded(radius=13, lead=30, turns=1.2),
            _beaded(radius=12.5, lead=16, turns=1.15),
            _beaded(radius=9.5, lead=20, turns=0.85),
            sprig(wax=_beads(sweep(32, 80), 2.6)),
            sprig(wax=_beads(sweep(23, 70), 2.4)),
        ),
        scattered=(sprig(wax=disc(0, 2.2)),),
        gap=6,
        spacing=24,
    )


def _beaded(radius: float, lead: float, turns: float) -> Sprig:
    stem = scroll(radius, lead, turns, tightest=4 / radius)
    return sprig(wax=_beads(stem, 2.2 + radius / 18), buds=outer_buds(stem, 230, 15, lean=20))


def _beads(stem: Curve, last: float) -> Wax:
    """Draw beads along a stem, from clear of its parent's to a larger one at the tip."""
    length = distances(stem)[-1]
    row = spaced(section(stem, 8 / length, 1 - (last + 2.8) / length), 4.3)
    return dots(row, 1.5) | disc(stem[-1], last)


def ferns() -> Ground:
    return Ground(
        growing=(
            _frond(scroll(11, 88, 1.2, tightest=0.22), 23),
            _frond(scroll(9, 64, 1.15, tightest=0.26), 19),
            _frond(scroll(6.5, 50, 0.95, tightest=0.35), 15.5),
            _frond(sweep(50, 30), 14),
            _frond(sweep(38, 60), 12.5),
            _fiddlehead(scroll(8.5, 18, 1.25, tightest=0.25)),
            _fiddlehead(scroll(6, 14, 1.0, tightest=0.35)),
        ),
        scattered=(sprig(wax=disc(0, 3)),),
        gap=3,
        spacing=11,
    )


def _frond(stem: Curve, longest: float) -> Sprig:
    """Pointed leaflets that dwindle towards the tip, and stop where it begins to curl."""
    turned, along = turning(stem), distances(stem)
    bare = 7 + longest / 2
    leaflets = []
    for side, until, share in ((RIGHT, 100, 1), (LEFT, 42, 0.9)):
        end = np.interp(until, turned, along) - 3
        for at in np.arange(bare, end, 3.6 + longest / 5):
            size = share * longest * np.interp(at, [bare, end], [1, 0.5])
            spine = branching(stem, at, side, 62, sweep(size, -28))
            leaflets.append(blade(spine, 1.5 + size / 5.5, peak=0.5))
    curled = turned[-1] > 180
    tip = NOTHING if curled else blade(beyond(stem[:-3], 10), 3.4)
    eye = disc(stem[-1], 2.7) if curled else NOTHING
    onward = np.interp(150, turned, along)
    buds = buds_on(stem, [onward], RIGHT, 20) if curled else []
    buds += buds_on(stem, [2], RIGHT, 50) + buds_on(stem, [2], LEFT, 62)
    return sprig(pale=union(line(stem, 0.85), leaflets, tip), wax=eye, buds=buds)


def _fiddlehead(stem: Curve) -> Sprig:
    coil = crescent(stem, 3.2, tip=1.9) | disc(stem[-1], 2.3)
    return sprig(pale=coil, wax=disc(stem[-1], 2.6), buds=outer_buds(stem, 150))


def ripples() -> Ground:
    return Ground(
        growing=(
            _eddy(scroll(19, 44, 1.7, tightest=0.15), 3),
            _eddy(scroll(13, 34, 1.5, tightest=0.18), 2),
            _current(74, 42),
            _eddy(scroll(9.5, 26, 1.3, tightest=0.24), 2),
            _eddy(scroll(8, 20, 1.2, tightest=0.28), 1),
            _current(52, 40),
            _eddy(scroll(6.5, 14, 1.1, tightest=0.3), 0),
        ),
        scattered=(sprig(wax=ring(0, 3.6, 0.9)), sprig(wax=disc(0, 2.3))),
        gap=7,
        spacing=20,
        pale_field=True,
    )


def _current(length: float, swing: float) -> Sprig:
    """Three lines that part and meet again along a wave."""
    spine = wave(length, swing)
    parting = 6.2 * np.sin(np.linspace(0, np.pi, len(spine))) ** 0.8
    streaks = [_streak(spine, side * parting, 0.16, 0.84) for side in SIDES]
    return sprig(wax=union(line(spine, 1.06), streaks), buds=tip_buds(spine))


def _eddy(spine: Curve, wakes: int) -> Sprig:
    """A coil, with the water that it drags round outside it."""

    def between(start: float, end: float) -> Numbers:
        return np.interp([start, end], turning(spine), np.linspace(0, 1, len(spine)))

    streaks = [
        _streak(spine, -5.6 * step, *between(6 + 10 * step, 250 - 50 * step))
        for step in range(1, wakes + 1)
    ]
    outermost = spine - 5.6 * wakes * normals(spine)
    first, last = between(25 + 10 * wakes, 220 - 50 * wakes)
    rim = outermost[int(first * len(spine)) : int(last * len(spine))]
    buds = buds_on(rim, np.linspace(0, distances(rim)[-1], 3), RIGHT, 12)
    return sprig(wax=union(line(spine, 1.06), disc(spine[-1], 2.4), streaks), buds=buds)


def _streak(spine: Curve, offset: float | Numbers, start: float, end: float) -> Wax:
    beside = spine + offset * normals(spine)
    return crescent(beside[int(start * len(spine)) : int(end * len(spine))], 3, tip=2.1)


def twining_flowers() -> Ground:
    return Ground(
        growing=(
            _wreathed(20, lead=26),
            _wreathed(14.5, lead=22),
            _on_stalk(sweep(26, 60), 16.5),
            _on_stalk(sweep(34, 45), 12.5),
            _on_stalk(sweep(17, 50), 12.5),
            _on_stalk(sweep(14, 45), 9.5),
            sprig(pale=slit_leaf(sweep(29, 50), 11).wax),
            sprig(pale=blade(sweep(20, 50), 7.5, peak=0.6)),
        ),
        scattered=(sprig(wax=disc(0, 2.8)),),
        gap=3,
        spacing=12,
    )


def _wreathed(radius: float, lead: float) -> Sprig:
    """A flower at the heart of its own stem's coil."""
    heart = lead + (radius + 13) * 1j
    path = [
        (13, -90),
        (9, -25),
        (7, 40),
        (6, 105),
        (4.5, 160),
        (-0.1 * radius, 212),
        (-0.5 * radius, 240),
    ]
    stem = spline(0, 0.4 * lead, *(heart + polar(radius + clear, angle) for clear, angle in path))
    return _flowering(crescent(stem, 4, tip=2), heart, radius, outer_buds(stem, 230))


def _on_stalk(stem: Curve, radius: float) -> Sprig:
    length = distances(stem)[-1]
    stalk = line(stem, 1)
    if length > 25:
        stalk |= blade(branching(stem, 9, RIGHT, 25, sweep(22, 40)), 7.5, peak=0.58)
    buds = buds_on(stem, [length - 9], RIGHT, 48) + buds_on(stem, [length - 12], LEFT, 70)
    return _flowering(stalk, beyond(stem, 0.7 * radius)[-1], radius, buds)


def _flowering(stem: Wax, heart: complex, radius: float, buds: list[Bud]) -> Sprig:
    """Pale petals that whirl round a white heart."""
    count = round(3.4 + radius / 3.6)
    width = 4.7 * radius / count - 0.6
    eye = max(2.3, 0.24 * radius)
    petal = teardrop(arc(0.2 * radius, polar(radius - width / 2, 24), -0.16), width)
    petal -= placed(petal, angle=360 / count).buffer(1.4)
    petals = placed(around(petal, count) - disc(0, eye + 1.3), heart)
    return sprig(pale=petals | (stem - disc(heart, 0.78 * radius)), wax=disc(heart, eye), buds=buds)

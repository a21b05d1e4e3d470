"""The strokes of a scrolling plant: spirals, engraved limbs and small leaves."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from patterns.compose.plants import Stem
from patterns.geometry.curves import Curve, distances, normals, spaced, strip, through
from patterns.geometry.shape import Numbers, Shape

STEP = 3
"""The distance between the points of a limb."""
_RIM = 2.9
"""The wax that is left beside an engraving."""
_PITCH = 10.5
_CIRCLE = Shape.disc(4).vertices / 4
_HOOK = 0.75
"""The angle through which a scroll turns in to its flower, in radians."""

Engraving = Callable[[Stem], Iterator[Shape]]
"""Yields the holes in a limb."""
Trim = Callable[[Curve], Curve]
"""Presses the points of a limb's foot onto the line where it must end."""


def coil(centre: complex, start: complex, sweep: float, heart: float) -> Curve:
    """Returns a spiral that turns `sweep` radians, and ends facing its centre from `heart` away."""
    left = abs(sweep) * np.linspace(1, 0, 70) ** 2
    hook = np.sqrt(1 - (1 - (left / _HOOK).clip(None, 1)) ** 2)
    outer = abs(start - centre)
    radii = heart + (outer - heart) * (0.55 * hook + 0.45 * np.sin(np.pi / 2 * left / abs(sweep)))
    turns = np.exp(1j * np.sign(sweep) * (abs(sweep) - left))
    return np.asarray(centre + (start - centre) / outer * radii * turns)


def curl(centre: complex, start: complex, sense: int) -> Curve:
    """Returns a spiral that winds right in to its centre, with its turns about `_PITCH` apart."""
    shares = np.linspace(0, 1, 90)
    turns = max(1.05, abs(start - centre) / _PITCH - 0.15)
    radii = 1 - 0.9 * (np.hypot(shares, 0.12) - 0.12) / (np.hypot(1, 0.12) - 0.12)
    return np.asarray(
        centre + (start - centre) * radii * np.exp(2j * np.pi * sense * turns * shares)
    )


def leading_to(knots: Sequence[complex], end: Curve) -> Curve:
    """Returns a path through the knots that runs smoothly on into `end`."""
    first = spaced(end, 12)[:3]
    lead = through(*knots, *first)
    return np.asarray(np.r_[lead[: np.abs(lead - first[1]).argmin()], end[distances(end) > 13]])


def tapered(path: Curve, *widths: tuple[float, float]) -> Stem:
    """Returns a limb that has each width at each share of its length."""
    path = spaced(path, STEP, fewest=12)
    shares, wide = zip(*widths, strict=True)
    return Stem(path, np.interp(np.linspace(0, 1, len(path)), shares, wide) / 2)


def limb_wax(stem: Stem, engraving: Engraving | None = None, trim: Trim | None = None) -> Shape:
    """Returns a limb's shape, with a round tip."""
    path, halves = stem
    left = normals(path) * halves
    cap = path[-1] - left[-1] * np.exp(1j * np.linspace(0, np.pi, 7)[1:-1])
    outline = np.r_[path - left, cap, (path + left)[::-1]]
    if trim:
        # Nothing is engraved where its foot is cut.
        lefts, rights = (trim(edge) != edge for edge in (path + left, path - left))
        whole = int((lefts | rights).argmin()) + 1
        outline, stem = trim(outline), Stem(path[whole:], halves[whole:])
    return Shape.joined([Shape.polygon(outline), *(engraving(stem) if engraving else ())])


def _stations(stem: Stem, pitch: Callable[[float], float]) -> tuple[Curve, Curve, Numbers]:
    """Returns points wherever a limb is broad, with its heading and its half-width inside the rim.

    `pitch` gives the distance from one to the next, for a half-width.
    """
    along, halves = distances(stem.path), stem.halves - _RIM
    reached = [max(5.0, pitch(halves[0]) / 2 - 12)]
    while reached[-1] < along[-1] - 10:
        reached.append(reached[-1] + pitch(max(halves[along.searchsorted(reached[-1])], 1.5)))
    stops = np.array(reached[:-1])
    stops = stops[np.interp(stops, along, halves) > 1.5]
    at, ahead = (
        np.asarray(np.interp(stops, along, each), complex)
        for each in (stem.path, normals(stem.path) / 1j)
    )
    return at, ahead, np.interp(stops, along, halves)


def _stamped(points: Curve, steps: Curve | Numbers, ring: Curve) -> Shape:
    """Returns a ring at each point, turned and scaled by that point's step."""
    return _rings(points[:, None] + steps[:, None] * ring)


def beads(stem: Stem) -> Iterator[Shape]:
    """Yields a row of round holes."""
    points, _headings, halves = _stations(stem, lambda half: 1.7 * half + 3.6)
    yield _stamped(points, 0.85 * halves, _CIRCLE).hole


def rope(stem: Stem) -> Iterator[Shape]:
    """Yields slanting cuts, like the lay of a rope."""
    points, headings, halves = _stations(stem, lambda _half: 7.6)
    cuts = np.outer(halves * (0.6 + 1j), [-1, -1, 1, 1]) + 1.6 * np.array([-1, 1, 1, -1])
    yield Shape.from_complex(points[:, None] + headings[:, None] * cuts, (4,) * len(points)).hole


def lozenges(stem: Stem) -> Iterator[Shape]:
    """Yields a chain of dark lozenges, each round a flower of four petals if there is room."""
    corners = np.array([1.45, 1j, -1.45, -1j])
    petal = _almond(0.2, 1, 0.2)
    for at, heading, half in zip(*_stations(stem, lambda half: 2.9 * half + 2.5), strict=True):
        yield Shape.polygon(at + heading * half * corners).hole
        if half > 14:
            for corner in corners:
                reach = (0.72 * abs(corner) - 0.02) * half
                points = reach * petal.real + 1j * 0.85 * half * petal.imag
                yield Shape.polygon(at + heading * corner / abs(corner) * points)
        elif half > 6:
            yield Shape.polygon(at + heading * (half - 3.6) * corners)
        if half > 10:
            for side in (1j, -1j):
                yield Shape.disc(
                    0.24 * half, at + heading * (1.45 * half + 1 + 0.74 * side * half)
                ).hole


def scaled_foot(neck: float, hem: float, size: float) -> Engraving:
    """Returns the engraving of an upright trunk: lozenges, and scales below the level `neck`.

    The scales have a radius of about `size`, so that a row of them stands on the level `hem`.
    """
    radius = (neck - hem) / (max(1, round((neck - hem) / size - 0.4)) + 0.4)

    def engraving(stem: Stem) -> Iterator[Shape]:
        path, halves = stem
        above = path.imag > neck + 3
        yield from lozenges(Stem(path[above], halves[above]))
        floor = path[0].imag + _RIM

        def inside(points: Curve) -> Curve:
            ys = points.imag.clip(floor)
            most = np.interp(ys, path.imag, halves) - 2 * _RIM
            return np.asarray(points.real.clip(-most, most) + 1j * ys)

        count = int(halves.max() / radius) + 1
        rows, columns = np.mgrid[: int((neck - floor) / radius) + 1, -count : count + 1]
        middles = (radius * columns + 1j * (neck - radius * (rows + 1)))[(rows + columns) % 2 == 0]
        tile, fan = _scale(radius)
        tiles = inside(middles[:, None] + tile)
        areas = (tiles.conj() * np.roll(tiles, -1, axis=1)).imag.sum(axis=1) / 2
        petals = (middles[:, None, None] + fan).reshape(-1, fan.shape[1])
        probes = petals + 1.5 * np.sign(petals.real)
        yield _rings(path[0].real + tiles[areas > 30]).hole
        yield _rings(path[0].real + petals[(inside(probes) == probes).all(axis=1)])

    return engraving


def _rings(rows: Curve) -> Shape:
    return Shape.from_complex(rows, (rows.shape[1],) * len(rows))


def _scale(radius: float) -> tuple[Curve, Curve]:
    """Returns the dye in one of a mound's scales, and (petals, points): the fan that it holds."""
    top = (radius - 1.9) * np.exp(1j * np.linspace(0.08, np.pi - 0.08, 17))
    foot = np.arccos(radius / (radius + 1.7)) + 0.02
    left = (radius + 1.7) * np.exp(1j * np.linspace(1.46, foot, 7)) - radius * (1 + 1j)
    root = -0.3j * radius
    angles = np.radians([30, 60, 90, 120, 150])
    reach = np.sqrt((radius - 5.6) ** 2 - (0.3 * radius * np.cos(angles)) ** 2)
    reach += 0.3 * radius * np.sin(angles)
    # Pointed petals would make a hemp leaf.
    half = 0.11 * radius
    tip = half * np.exp(1j * np.linspace(-1.7, 1.7, 7))
    petals = [np.r_[0.27 * radius + np.array([0.9j, -0.9j]), each - half + tip] for each in reach]
    return np.r_[top, left, -left[::-1].conj()], root + np.exp(1j * angles)[:, None] * petals


def drops(path: Curve, centre: complex, heart: float) -> tuple[Shape, Shape] | None:
    """Returns a row of wax drops between a coil and its flower, and its outline, if they fit."""
    radii = np.abs(path - centre)
    row = (centre + (path - centre) * (radii + heart - 3.5) / (2 * radii))[radii - heart > 12.5]
    if distances(row)[-1] < 30:
        return None
    row = spaced(row, 9.5)
    sizes = np.linspace(2.9, 1.9, len(row))
    return _stamped(row, sizes, _CIRCLE), strip(row, -5, 5)


def _almond(start: float, stop: float, half: float) -> Curve:
    """Returns the corners of a pointed oval on the x axis."""
    shares = np.linspace(0, 1, 9)
    side = start + (stop - start) * shares - 1j * half * np.sin(np.pi * shares)
    return np.asarray(np.r_[side, side[-2:0:-1].conj()])


def leaf_spine(length: float) -> tuple[Curve, Numbers]:
    """Returns the midrib of a leaf that leaves the x axis to the left, and its half-widths."""
    shares = np.linspace(0, 1, 21)
    headings = 0.55 + 0.9 * shares - 0.75 * shares**3
    spine = length / 20 * np.cumsum(np.r_[0, np.exp(1j * headings[:-1])])
    blade = np.sin(np.pi * ((shares - 0.14) / 0.86).clip(0) ** 0.95).clip(0) ** 1.1
    return spine, np.maximum((0.15 * length + 0.9) * blade, 1.5 * (shares < 0.5) + 0.15)


@lru_cache(maxsize=64)
def leaf_wax(length: float) -> Shape:
    """Returns a pointed leaf. A long one has veins, a shorter a slit, and the least is plain."""
    spine, halves = leaf_spine(length)
    cuts = []
    if length > 44:
        ahead = normals(spine) / 1j
        for index in range(6, 16, 3 if length < 56 else 2):
            reach = halves[index + 1 : index + 3].min() - 2.6
            arm = np.array([-1.4, (0.75 + 1j) * reach - 0.7, (0.75 + 1j) * reach + 0.9])
            chevron = np.r_[arm, 1.6, arm[:0:-1].conj()]
            cuts.append(Shape.polygon(spine[index] + ahead[index] * chevron))
    elif length > 25:
        slit = np.sin(np.linspace(0, np.pi, 11)) * (0.04 * length + 0.2) + 0.1
        cuts.append(strip(spine[6:17], -slit, slit).hole)
    return Shape.joined([strip(spine, -halves, halves), *cuts])

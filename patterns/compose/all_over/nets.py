"""Trellises and stripes: the lines that divide a spread into cells or lanes."""

from collections.abc import Callable

import numpy as np

from patterns.compose.all_over import marks
from patterns.compose.all_over.spacing import Lattice
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import BUD, LEAF
from patterns.compose.plan import Discs
from patterns.geometry.curves import degrees, round_about, strip
from patterns.geometry.placed import Ink, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

_KNOT = 15
"""How far lines stop short of a crossing."""


def trellis(spread: Spread, lattice: Lattice, ink: Ink, beaded: bool) -> None:
    """Rules lozenges about a lattice's staggered points, in beads or in double lines."""
    side = lattice.cell / 2
    along = side / abs(side)
    path = marks.line(-side / 2 + _KNOT * along, side / 2 - _KNOT * along)
    rails = [path + 3.6j * along, path - 3.6j * along]
    shape = marks.beads(path[1:-1]) if beaded else marks.strokes(rails)
    spread.mark(shape, spread.at(lattice.staggered(0.25, -0.25)), ink)
    spread.mark(shape, spread.at(lattice.staggered(0.25, 0.25), flip=True), ink)
    knot = marks.BLOSSOM if beaded else marks.LOZENGE
    spread.mark(knot, spread.at(lattice.staggered(0.5, 0)), Ink.WAX if not beaded else ink)


def ogees(spread: Spread, lattice: Lattice, ink: Ink) -> None:
    """Rules waving lines that nearly meet, so that they close round the staggered points."""
    ys = np.linspace(-0.5, 0.5, 60)
    path = (lattice.cell.real / 4 - 5) * np.cos(2 * np.pi * ys) + 1j * lattice.cell.imag * ys
    wave = marks.beads(path[:-2], 9)
    spread.mark(wave, spread.at(lattice.at(0.25)), ink)
    spread.mark(wave, spread.at(lattice.at(-0.25), flip=True), ink)


def waves(
    spread: Spread, lattice: Lattice, ink: Ink, pointed: bool
) -> Callable[[Complexes], tuple[Complexes, Numbers]]:
    """Rules two waving lanes in each row of cells, of which the second is a panel.

    Returns what moves points of the lattice into their lanes, and gives the slopes in degrees.
    """
    cell, columns = lattice.cell, round(spread.width / lattice.cell.real)
    count = columns if pointed else max(1, round(columns / 2.5))
    count += spread.torus.dropped and count % 2
    length = spread.width / count

    def level(xs: Numbers) -> Numbers:
        swing = np.cos(2 * np.pi * xs / length)
        return np.asarray(length * (0.09 * np.arcsin(swing) if pointed else 0.05 * swing))

    xs = np.linspace(-0.5, 0.5, 49) * length
    path = xs + 1j * level(xs)
    rows = np.unique(lattice.points.imag.round(6))
    starts = (np.arange(count) * length + 1j * rows[:, None]).ravel()
    for up in (0.25j, 0.75j):
        places = spread.at(starts + up * cell.imag)
        spread.mark(marks.beads(path[:-1], 9), places, ink)
        for side in (7j, -7j):
            spread.mark(strip(path + side, -1.4, 1.4), places)
        spread.keep_clear(Discs(path[::2], np.full(len(path[::2]), 4.0)), places)
    path, edge = path + np.sign(xs) * (abs(xs) == xs[-1]), 1j * (cell.imag / 4 - 7)
    lane = Shape.polygon([*(path - edge), *(path + edge)[::-1]])
    spread.panel(lane, spread.at(starts + 0.5j * cell.imag))
    return lambda points: (
        spread.torus.wrapped(points + 1j * level(points.real)),
        np.degrees(np.arctan(level(points.real + 0.5) - level(points.real - 0.5))),
    )


def coins(spread: Spread, lattice: Lattice, ink: Ink) -> None:
    """Rules circles about a lattice's staggered points, which overlap in petals."""
    arc = Transform(a=lattice.cell.real, d=lattice.cell.imag).apply(round_about(0, 0.5, 7, 83))
    circle = marks.strokes([arc, -arc, arc.conj(), -arc.conj()], 3.2)
    spread.mark(circle, spread.at(lattice.staggered()), ink)
    seed = marks.grain(round(0.3 * abs(lattice.cell)), round(0.075 * abs(lattice.cell)))
    slope = degrees(lattice.cell)
    spread.mark(seed, spread.at(lattice.staggered(0.25, -0.25), slope - 90))
    spread.mark(seed, spread.at(lattice.staggered(0.25, 0.25), 90 - slope))
    spread.mark(marks.DOT, spread.at(lattice.staggered(0.5, 0)), ink)


def checks(spread: Spread, lattice: Lattice, ink: Ink) -> None:
    """Rules a box of three lines round each quarter of a lattice's cells."""
    corners = np.concatenate([lattice.staggered(0.25, 0.25), lattice.staggered(0.25, -0.25)])
    for side in (lattice.cell.real / 2, 0.5j * lattice.cell.imag):
        along = side / abs(side)
        path = marks.line(_KNOT * along, side - _KNOT * along)
        spread.mark(marks.strokes([path + 6j * along, path - 6j * along]), spread.at(corners))
        spread.mark(marks.beads(path, 9, 2), spread.at(corners), ink)
    spread.mark(marks.LOZENGE, spread.at(corners), Ink.WAX)


def tortoiseshell(spread: Spread, lattice: Lattice, ink: Ink) -> None:
    """Rules a hexagon about each of a lattice's staggered points."""
    a, b = lattice.cell.real / 2 - 4, lattice.cell.imag / 3 - 4.6
    corners = np.array([a - 0.5j * b, a + 0.5j * b, 1j * b])
    corners = np.concatenate([corners, -corners])
    outer, inner = Shape.polygon(corners), Shape.polygon(corners * (1 - 2.6 / a))
    spread.mark(Shape.joined([outer, inner.hole]), spread.at(lattice.staggered()), ink)


def columns(spread: Spread, step: float) -> tuple[Complexes, float]:
    """Returns points about `step` apart along the cloth's middle line, and their true step."""
    lattice = spread.torus.lattice(step, spread.height)
    return np.unique(lattice.points.real.round(6)).astype(complex), lattice.cell.real


def pinstripes(spread: Spread, xs: Complexes, *offsets: float, ink: Ink = Ink.WAX) -> None:
    for offset in offsets:
        spread.mark(marks.endless(spread.height, 2.4), spread.at(xs + offset), ink)


def up_each(spread: Spread, xs: Complexes, step: float, share: float = 0) -> Complexes:
    """Returns points about `step` apart up each column, starting `share` of a step up."""
    count = _count(spread, step)
    return np.asarray(xs[:, None] + 1j * spread.height * (np.arange(count) + share) / count).ravel()


def _count(spread: Spread, step: float) -> int:
    multiple = 2 if spread.torus.dropped else 1
    return multiple * max(1, round(spread.height / step / multiple))


def creepers(spread: Spread, xs: Complexes) -> None:
    """Grows a waving stem up each column, with a bud and two leaves in every wave."""
    wave, sway = 150, 8
    stem = marks.endless(spread.height, 3, sway, _count(spread, wave))
    spread.mark(stem, spread.at(xs), Ink.WAX)
    if not spread.has("flower"):
        return
    for stamp, share, side in ((BUD, 0, 1), (LEAF, 0.33, -1), (LEAF, 0.66, 1), (LEAF, 0.8, -1)):
        roots = up_each(spread, xs, wave, share) + sway * np.sin(2 * np.pi * share)
        outward = 1j * np.exp(-1j * side * np.radians(50))
        places = spread.at(roots + (stamp.half.imag - 1) * outward, -50 * side, side > 0)
        spread.stamp(stamp, places, Shade.NEVER if stamp is BUD else Shade.PALE)

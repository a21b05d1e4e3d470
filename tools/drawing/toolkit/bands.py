"""The patterns that fill a ribbon's cells."""

import numpy as np

from patterns.geometry.curves import distances, spaced
from patterns.geometry.shape import Numbers
from tools.drawing.toolkit.curves import SIDES, arc
from tools.drawing.toolkit.fills import Fill, fitted_dots, largest_circle, whole
from tools.drawing.toolkit.manner import in_manner
from tools.drawing.toolkit.pen import (
    KNIFE,
    NOTHING,
    Wax,
    crescent,
    disc,
    line,
    pin,
    polygon,
    rounded,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import Band, Cell
from tools.drawing.toolkit.waxing import pieces

_RUN = np.linspace(0, 1, 40)
_ACROSS = np.linspace(-1, 1, 81)


def holding(fill: Fill) -> Band:
    return lambda cell: in_manner(fill)(cell.area)


def solid(cell: Cell) -> Wax:
    return cell.area


def plain_blade(cell: Cell) -> Wax:
    """Fill a cell with white, like `solid`, except in the great manner."""
    return cell.area


def comb(cell: Cell) -> Wax:
    """Close lines that run with the ribbon."""
    lanes = cell.lanes(2 * KNIFE)
    return union(line(cell.at(_RUN, lane)) for lane in (lanes[1:] + lanes[:-1]) / 2)


def bars(cell: Cell) -> Wax:
    """Close lines across the ribbon."""
    rows = cell.rows(2 * KNIFE)
    return union(line(cell.at(row, _ACROSS)) for row in (rows[1:] + rows[:-1]) / 2)


def chevrons(cell: Cell) -> Wax:
    rise = 0.8 * cell.half_width() / cell.length
    pitch = 3.4 * KNIFE / cell.length
    rows = np.arange(-rise, 1, pitch)
    return union(line(cell.at(row + rise * (1 - abs(_ACROSS)), _ACROSS), 1.3) for row in rows)


def teeth(cell: Cell) -> Wax:
    lanes = cell.lanes(max(7, 0.55 * cell.length))
    half = (lanes[1] - lanes[0]) / 2 if len(lanes) > 1 else 1
    return union(
        polygon(cell.at([0, 0.92, 0], lane + np.array([-half, 0, half]))) for lane in lanes
    )


def pearls(cell: Cell) -> Wax:
    """One row of dots across the ribbon."""
    radius = float(np.clip((cell.length - KNIFE) / 2 - 1.3, 1.5, 3.2))
    spots = spaced(cell.at(0.5, _ACROSS), radius + 1.1, fewest=3)
    spots = spots[len(spots) // 2 % 2 :: 2]
    return fitted_dots(spots, radius, cell.area)


def beads(cell: Cell) -> Wax:
    """One row of dots along the spine."""
    radius = min(0.55 * (cell.half_width() - KNIFE), 4.2)
    return fitted_dots(cell.at(cell.rows(2 * radius + 2.2), 0), radius, cell.area)


def stamens(cell: Cell) -> Wax:
    """A fan of dot-tipped lines."""
    reach = 1 - 2.5 * KNIFE / cell.length
    return union(pin(cell.at(_RUN * reach, 0.92 * lane), 2.3) for lane in cell.lanes(5.6))


def slit(cell: Cell) -> Wax:
    """Fill a cell with white, cut once along the spine."""
    width = min(0.62 * cell.half_width(), 5)
    return cell.area - crescent(cell.at(0.06 + 0.76 * _RUN, 0), width, peak=0.5, tip=1)


def streaks(cell: Cell) -> Wax:
    """Fill a cell with white, with long swelling cuts that follow its flow."""
    cuts = (cell.at(0.04 + 0.88 * _RUN, lane) for lane in 0.9 * cell.lanes(6.5))
    return cell.area - union(crescent(cut, 2.9, peak=0.5, tip=0.8) for cut in cuts)


def veins(cell: Cell) -> Wax:
    """A midrib with slanting ribs."""
    ribs = []
    for row in np.arange(-1.3 * cell.half_width(0), cell.length, 3.3 * KNIFE) / cell.length:
        sweep = row + 1.3 * _RUN**1.15 * cell.half_width(max(row, 0) + 0.1) / cell.length
        ribs += [line(cell.at(sweep, side * _RUN)) for side in SIDES]
    return union(line(cell.at(1.2 * _RUN - 0.2, 0)), ribs)


def herringbone(cell: Cell) -> Wax:
    """Fill a cell with white, with pairs of slanting cuts."""
    cuts = barbs(cell, cell.rows(3 * KNIFE), (_RUN**1.3 - 0.3) * 0.6, margins=(2, 3.6), least=6)
    return cell.area - whole(cuts, cell.area.buffer(1), margin=0)


def barbs(
    cell: Cell,
    rows: Numbers,
    sweep: Numbers,
    margins: tuple[float, float],
    least: float,
    tip: float = 1,
) -> list[Wax]:
    """Return a pair of crescents for each row at which the cell's half-width is over `least`.

    `sweep` is how far each point leans towards the tip, in half-widths. `margins` are what a
    crescent leaves clear at the spine and at the edge.
    """
    run, cuts = np.linspace(0, 1, len(sweep)), []
    for row in rows:
        if (half := cell.half_width(row)) > least:
            along = row + sweep * half / cell.length
            across = (margins[0] + run * (half - sum(margins))) / half
            cuts += [crescent(cell.at(along, side * across), 3.2, 0.55, tip) for side in SIDES]
    return cuts


def scales(cell: Cell) -> Wax:
    """Outlined scales, each round a dot."""
    outlines = union(tile.boundary.buffer(0.42 * KNIFE) for tile in scale_tiles(cell))
    return outlines | _hearts(cell.area - outlines, clearance=1.5, largest=2.6)


def sprig(cell: Cell) -> Wax:
    """A stem with pairs of plump leaves."""
    leaves = []
    for row in cell.rows(9.5):
        half = cell.half_width(row)
        lean = 0.4 * half / cell.length
        for side in SIDES:
            tip = cell.point(row + lean, side * (1 - 7 / max(half, 9)))
            blade = arc(cell.point(row - lean, 0), tip, -0.12 * side)
            leaves.append(teardrop(blade, min(0.42 * half, 5.6)))
    return line(cell.at(_RUN - 0.05, 0), 0.9) | whole(leaves, cell.area, margin=0.3)


def plumage(cell: Cell) -> Wax:
    """White scales, each with a hole."""
    tiles = union(
        rounded((tile & cell.area.buffer(-0.8)).buffer(-0.85), 1.2) for tile in scale_tiles(cell)
    )
    return tiles - _hearts(tiles, clearance=1.7, largest=1.8)


def scale_tiles(cell: Cell, size: float = 1) -> list[Wax]:
    """Return what shows of each disc in overlapping rows, which shrink as the vane narrows."""
    count = max(2, round(cell.half_width() / (7.6 * size)))
    tiles: list[Wax] = []
    covered = NOTHING
    row, stagger = -6 * size / cell.length, 0
    while row < 1 + 8 * size / cell.length:
        line_across = cell.at(row, np.linspace(-1, 1, 41))
        reach = distances(line_across) - distances(line_across)[20]
        radius = float(np.clip(np.ptp(reach) / 2 / count, 6.8 * size, 8.4 * size))
        places = np.arange(stagger - 12, 13, 2) * radius
        places = places[(places > reach[0] - 0.6 * radius) & (places < reach[-1] + 0.6 * radius)]
        for centre in np.interp(places, reach, line_across):
            tiles.append(disc(centre, 1.04 * radius) - covered)
            covered |= disc(centre, 1.04 * radius)
        row, stagger = row + radius / cell.length, 1 - stagger
    return [tile for tile in tiles if tile.area > 4]


def _hearts(tiles: Wax, clearance: float, largest: float) -> Wax:
    """A dot in each piece that has room for one."""
    circles = (largest_circle(tile) for tile in pieces(tiles))
    return union(
        disc(centre, min(radius - clearance, largest))
        for centre, radius in circles
        if radius - clearance >= 1.2
    )

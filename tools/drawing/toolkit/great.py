"""The great manner: richer ornament for figures that are shown at two or three times their size."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from patterns.geometry.curves import polar, spaced
from tools.drawing.toolkit import bands, fills, trim
from tools.drawing.toolkit.curves import SIDES, arc, circle
from tools.drawing.toolkit.figure import Figure, around, as_figure, layered, placed
from tools.drawing.toolkit.fills import fitted_dots, largest_circle, whole
from tools.drawing.toolkit.manner import Manner, drawing_in
from tools.drawing.toolkit.pen import (
    KNIFE,
    Wax,
    crescent,
    disc,
    dots,
    line,
    outline,
    ring,
    rounded,
    teardrop,
    union,
    without_crumbs,
)
from tools.drawing.toolkit.ribbon import QUILL, Cell, leaf, petal
from tools.drawing.toolkit.waxing import pieces

GREAT = 2.2
"""The scale at which a great figure's lines are one knife wide."""

_RUN = np.linspace(0, 1, 60)
_ACROSS = np.linspace(-1, 1, 81)


def drawn_great(draw: Callable[[], Any]) -> Figure:
    """What a recipe draws, `GREAT` times as large."""
    with drawing_in(Manner(GREAT, _RICHER)):
        figure = as_figure(draw()).scaled(GREAT)
    return Figure(_engraved(figure.wax), figure.silhouette)


def _engraved(wax: Wax) -> Wax:
    """Cut a line inside the edge of broad whites, and a row of holes inside the broadest."""
    cuts = []
    for core in pieces(rounded(wax.simplify(0.1).buffer(-4.4, quad_segs=4), 2.6)):
        if core.area < 250 or largest_circle(core)[1] < 6.5:
            continue
        cuts.append(core - rounded(core.buffer(-1.9), 1.1))
        for field in pieces(rounded(core.buffer(-6.6), 2.2)):
            if field.area > 150 and not field.interiors:
                cuts.append(dots(trim.stops_round(field, 6.4), 1.6))
    return wax - without_crumbs(union(cuts), smallest=6)


def _pearl(centre: complex, radius: float) -> Wax:
    """A dot, ringed if there is room."""
    if radius < 5:
        return disc(centre, radius)
    return disc(centre, radius) - ring(centre, 0.52 * radius, 0.8)


def _pearls_within(centres: np.ndarray, radius: float, area: Wax) -> Wax:
    points = shapely.points(centres.real, centres.imag)
    radii = np.minimum(radius, shapely.distance(area.boundary, points) - 1.4)
    fits = shapely.contains(area, points) & (radii > 1.5)
    return union(map(_pearl, centres[fits], radii[fits]))


def ringed_pearls(cell: Cell) -> Wax:
    radius = float(np.clip((cell.length - KNIFE) / 2 - 2.2, 2, 10))
    spots = spaced(cell.at(0.5, _ACROSS), radius + 1.2, fewest=3)
    return _pearls_within(spots[len(spots) // 2 % 2 :: 2], radius, cell.area)


def ringed_beads(cell: Cell) -> Wax:
    """Draw ringed beads along the spine, between two lines."""
    radius = min(0.55 * (cell.half_width() - KNIFE), 9)
    beads = _pearls_within(cell.at(cell.rows(2 * radius + 2.6), 0), radius, cell.area)
    return beads | (outline(cell.area.buffer(-2.2), 0.8) - beads.buffer(1.6))


def hatched_teeth(cell: Cell) -> Wax:
    """White teeth, with fine lines between them."""
    teeth = bands.teeth(cell)
    if cell.length < 20:
        return teeth
    return teeth | (bands.comb(cell) - teeth.buffer(2.2))


def feathering(cell: Cell) -> Wax:
    """Fill a cell with white, with a midrib and barbs cut into it."""
    if cell.half_width() < 16:
        return seeded_blade(cell)
    cuts = [crescent(cell.at(0.03 + 0.85 * _RUN, 0), 2.8, peak=0.4, tip=1)]
    sweep = (_RUN**1.2 - 0.5) * 0.5
    cuts += bands.barbs(cell, cell.rows(7.4), sweep, margins=(4.4, 4), least=9.5, tip=1.2)
    return cell.area - whole(cuts, cell.area.buffer(0.5), margin=0)


def seeded_blade(cell: Cell) -> Wax:
    """Fill a cell with white, with one long cut that holds a row of seeds."""
    width = min(0.8 * cell.half_width(), 11)
    cut = crescent(cell.at(0.08 + 0.76 * _RUN, 0), width, peak=0.55, tip=1)
    return (cell.area - cut) | fitted_dots(cell.at(cell.rows(0.4 * width + 3.6), 0), 3.4, cut)


def long_streaks(cell: Cell) -> Wax:
    """Fill a cell with white, with cuts that stop where it grows too narrow for them."""
    lanes = 0.9 * cell.lanes(7.4)
    halves = cell.vane.half_width(cell.start + _RUN * cell.length)
    cuts = []
    for index, lane in enumerate(lanes):
        shares = _RUN[halves > (0.72 if index % 2 else 0.42) * cell.half_width()].clip(0.04, 0.94)
        course = cell.at(np.linspace(shares[0], shares[-1], 60), lane)
        cuts.append(crescent(course, 3.4, peak=0.5, tip=0.8))
    return cell.area - union(cuts)


def bold_chevrons(cell: Cell) -> Wax:
    """Draw chevrons, broad and fine in turn."""
    rise = 0.8 * cell.half_width() / cell.length
    rows = np.arange(-rise, 1, 9.5 / cell.length)
    return union(
        line(cell.at(row + rise * (1 - abs(_ACROSS)), _ACROSS), (2.7, 1)[index % 2])
        for index, row in enumerate(rows)
    )


def broad_veins(cell: Cell) -> Wax:
    """A midrib with ribs that swell, and so stay white from afar."""
    ribs = []
    for row in np.arange(-1.1 * cell.half_width(0), cell.length, 10) / cell.length:
        sweep = row + 1.1 * _RUN**1.15 * cell.half_width(max(row, 0) + 0.05) / cell.length
        ribs += [crescent(cell.at(sweep, side * _RUN), 4.4, 0.65, 1.6) for side in SIDES]
    return union(line(cell.at(1.2 * _RUN - 0.2, 0), 1.3), ribs)


def arched_scales(cell: Cell) -> Wax:
    """Dark scales, each with a second arch and a dot."""
    tiles = bands.scale_tiles(cell, 1.75)
    outlines = union(tile.boundary.buffer(0.55 * KNIFE) for tile in tiles)
    hearts = (rounded(each.buffer(-2.4), 1.1) for each in pieces(cell.area - outlines))
    return union(outlines, (_pierced(heart, 2.2) for heart in hearts if heart.area > 12))


def rayed_plumage(cell: Cell) -> Wax:
    """White scales, each with an eye."""
    room = cell.area.buffer(-1)
    tiles = (rounded((tile & room).buffer(-1.05), 1.4) for tile in bands.scale_tiles(cell, 1.7))
    return union(_eyed(tile) for tile in tiles if tile.area > 12)


def _pierced(area: Wax, margin: float) -> Wax:
    centre, radius = largest_circle(area)
    return area - disc(centre, radius - margin) if radius - margin > 1.2 else area


def _eyed(area: Wax) -> Wax:
    centre, radius = largest_circle(area)
    return _pierced(area, 2.3) | disc(centre, radius - 4.4) if radius > 6 else _pierced(area, 2.3)


def double_flower(centre: complex, radius: float) -> Figure:
    """Two rows of petals round a ringed heart."""
    if radius < 30:
        return fills.corolla(centre, radius, int(np.clip(radius / 3, 5, 8)))
    count = 8 if radius < 48 else 10
    width = 0.7 * radius * np.sin(np.pi / count)
    tips = leaf(0.3 * radius, radius, 0.62 * width, profile=QUILL).silhouette
    petals = petal(0.1 * radius, 0.9 * radius, 0.9 * width).banded(
        (bands.comb, 5), (bands.solid, 2)
    )
    heart = 0.3 * radius
    seeds = dots(spaced(circle(0, heart - 3.9), 5.4)[:-1], 1.35)
    eye = Figure(disc(0, heart) - seeds - ring(0, max(3, heart - 8.6), 0.8), disc(0, heart))
    flower = layered(around(tips, count, 180 / count), petals.around(count), eye)
    return flower.placed(centre, 90)


def _scrolls(area: Wax) -> Wax:
    return fills.curls(area, largest=24)


def great_garden(area: Wax) -> Wax:
    centre, radius = largest_circle(area)
    flower = double_flower(centre, min(radius, 60) - 2)
    return layered(_scrolls(area - flower.silhouette.buffer(1)), flower).wax


def great_daisy(area: Wax) -> Wax:
    centre, radius = largest_circle(area)
    if radius < 32:
        return fills.daisy(area)
    return (area - disc(centre, radius)) | double_flower(centre, radius - 2.2).wax


def rayed_target(area: Wax) -> Wax:
    """A small sun: rays round a ringed dot."""
    centre, radius = largest_circle(area)
    if radius < 15:
        return fills.target(area)
    heart = 0.42 * radius
    count = round(radius * 0.72)
    rays = around(teardrop(arc(heart + 2.8, radius - 4), 3.9), count, 90)
    return (area - disc(centre, radius)) | placed(rays | _pearl(0, heart), centre)


def plump_seeds(area: Wax) -> Wax:
    centre = complex(*area.centroid.coords[0])
    steps = np.arange(-8, 9) * 13.4
    return _pearls_within((centre + steps + steps[:, None] * polar(1, 60)).ravel(), 5.6, area)


def eyelet_rim(area: Wax, depth: float) -> Wax:
    """Draw a white rim with a row of ringed holes."""
    radius = depth / 2 - 2.6
    centres = trim.stops_round(rounded(area.buffer(-depth / 2), 4), 2 * radius + 2.6)
    return (area - dots(centres, radius)) | dots(centres, max(1.5, radius - 2.3))


_RICHER = {
    bands.pearls: ringed_pearls,
    bands.beads: ringed_beads,
    bands.teeth: hatched_teeth,
    bands.plain_blade: seeded_blade,
    bands.streaks: long_streaks,
    bands.chevrons: bold_chevrons,
    fills.ocellus: rayed_target,
    bands.slit: feathering,
    bands.veins: broad_veins,
    bands.sprig: broad_veins,
    bands.scales: arched_scales,
    bands.plumage: rayed_plumage,
    fills.curls: _scrolls,
    fills.garden: great_garden,
    fills.daisy: great_daisy,
    fills.target: rayed_target,
    fills.seeds: plump_seeds,
    trim.pierced_rim: eyelet_rim,
}

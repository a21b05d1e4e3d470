"""The tree and the vine under the geometric cast, ruled as cross-stitch would have them.

On curving stems, stars and lozenges would look like lollipops.
"""

from itertools import pairwise

import numpy as np

from patterns.compose.all_over.marks import beads
from patterns.compose.bands import stripe
from patterns.compose.corners import corner_stripes
from patterns.compose.draft import BETWEEN, Draft, row
from patterns.compose.plan import (
    MIRROR,
    PART_ROOMS,
    Discs,
    Growth,
    Lines,
    Places,
    PlantPart,
    around,
    within,
)
from patterns.compose.prominence import Prominence
from patterns.compose.solos.stage import Stage
from patterns.compose.squares import pieced, plain_piece, square_bays
from patterns.compose.tile import Tile, across
from patterns.genes import Composition, Density, Scale
from patterns.geometry.curves import degrees, polar, stretched, strip
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Shape

_BRAID = 12
"""Half of the width of two lines with beads between them."""
_KNOT, _ROUND_A_KNOT = Shape.annulus(4, _BRAID - 1), Shape.disc(_BRAID + 2)
_LEAST_RADIUS = 44
"""Of a figure whose lines wax can still make."""
_TIER, _LANE = 118, 290
"""The half-width that each tier of a tree needs, and the usual depth of a zigzag."""
_POINTS = 8


def draw_stitched(draft: Draft) -> None:
    """Fills the field of a framed draft or tile, at any density."""
    if draft.brief.composition is Composition.TREE:
        _in_lozenges(draft)
    elif draft.round or (_is_solo(draft) and _is_compact(draft)):
        _star(Stage(draft, draft.a, draft.b))
    else:
        _zigzags(draft)


def _is_solo(draft: Draft) -> bool:
    return draft.brief.density is Density.SOLO


def _is_compact(draft: Draft) -> bool:
    return not isinstance(draft, Tile) and max(draft.a, draft.b) < 1.45 * draft.short


def _in_lozenges(draft: Draft) -> None:
    """Draws a tree in a lozenge in each bay, and rules bands across the corners."""
    places, a, b = bays = square_bays(draft)
    size = 1 - 1.3 * _BRAID / min(a, b)
    if _is_solo(draft):
        size = 0.84 if draft.round or isinstance(draft, Tile) else 0.94
    stage = Stage(draft, size * a, size * b, places, afloat=True)
    stage.tone(stretched(stage.a, stage.b, 1, 1j, -1, -1j))
    _tree(stage)
    # Filler would blur the leaves, so it keeps to the corners.
    steps = np.linspace(-0.42, 0.42, 7)
    inside = Transform(a=a, d=b).apply((1 + 1j) * (steps + 1j * steps[:, None]).ravel())
    _keep_clear(draft, Discs(inside, np.full(len(inside), 0.15 * max(a, b))), places)
    for start, stop in pairwise((1, 1j, -1, -1j, 1)):
        _braid(draft, stage.at(start), stage.at(stop), places)
    if _is_solo(draft):
        return
    if not draft.round:
        corner_stripes(draft, bays, (0.11 if draft.rules.lesser_figures else 0.2) * min(a, b))
    elif not draft.small:  # On a fan, their lines would be too fine to wax.
        Stage(draft, a, b, around(4)).in_disc("butterfly", polar(0.865 * a, 45), 0.117 * a)


def _tree(stage: Stage) -> None:
    """Draws a trunk with straight boughs, whose flowers stand along a lozenge's upper sides."""
    draft, halves = stage.draft, within(stage.places, MIRROR)
    tiers = int(np.clip(round(stage.m / _TIER) + draft.rules.extra_band, 2, 4))
    reach = 1 / (1.07 + 0.9 / tiers)
    to_side = stage.a * stage.b / abs(stage.at(1 + 1j))
    # The distance from one bough to the next.
    apart = 2 * reach / tiers * to_side
    radius = min(0.44 * apart, (1 - reach) * to_side - _BRAID - 1)
    leaf = float(np.clip(apart / 145, 0.7, 1.2))
    foot, top = stage.at(-1j * reach), stage.at(1j * reach)
    _stem(stage, foot - 4j, top - 0.9j * radius, 5, stage.places)
    _grow(draft, "head", top, 1j, radius / 56, stage.places)
    _grow(draft, "bud", foot, -1j, max(0.7, radius / 70), stage.places)
    for tier in range(1, tiers + 1):
        share = reach * tier / tiers
        root, tip = stage.at(1j * (reach - 2 * share)), stage.at(complex(share, reach - share))
        way, length = (tip - root) / abs(tip - root), abs(tip - root) - radius
        _stem(stage, root, root + (length + 0.08 * radius) * way, 3.4, halves)
        _grow(draft, "head", tip, 1j, radius / 56, halves)
        for far in np.arange(length - 34 * leaf, 14 * leaf, -44 * leaf).tolist():
            # Near the fork, an upright leaf would touch the trunk.
            for turn in (50, -50) if far * way.real > 28 * leaf else (-50,):
                _grow(draft, "leaflet", root + far * way, way * polar(1, turn), leaf, halves)


def _stem(stage: Stage, start: complex, stop: complex, half: float, places: Places) -> None:
    path = _line(start, stop)
    if stage.draft.has("flower"):
        wax, outline = strip(path, -half, half), strip(path, -half - 4, half + 4)
        stage.draft.add("flower", Lines(places, wax, outline))
        _keep_clear(stage.draft, Discs(path, np.full(len(path), half + 8)), places)


def _grow(
    draft: Draft, part: PlantPart, at: complex, heading: complex, scale: float, places: Places
) -> None:
    """Places a head with its middle `at` a point, or a leaf with its foot there."""
    centres, radii = PART_ROOMS[part]
    root = at - scale * complex(centres[0]) * (part == "head")
    places = within(places, (Transform.to(root, degrees(heading) - 90, scale=scale),))
    if draft.has("flower"):
        draft.add("flower", Growth(places, part, Prominence.LEAD))
        _keep_clear(draft, Discs(centres, radii), places)


def _keep_clear(draft: Draft, room: Discs, places: Places) -> None:
    draft.clearings += [Discs(each.apply(room.centres), room.radii * each.scale) for each in places]


def _zigzags(draft: Draft) -> None:
    """Draws lanes between guards, each with a zigzag along it. A solo has one lane."""
    tile = draft if isinstance(draft, Tile) else None
    is_upright = not tile and draft.b > 1.2 * draft.a
    if tile:
        places, a, b = tile.lane
    else:
        places = (Transform.to(angle=90 * is_upright),)
        a, b = (draft.b, draft.a) if is_upright else (draft.a, draft.b)
        draft.symmetries = (Transform(), Transform(d=-1)) if is_upright else MIRROR
    band = "border" if _is_solo(draft) and not draft.small and b > 390 else "guard"
    gap = draft.depth(band) + 2 * BETWEEN
    depth = min(_LANE * draft.rules.flower_scales[0], 0.6 * a + gap)
    if _is_solo(draft):
        is_close = draft.brief.scale is Scale.CLOSE
        count, step = 1, min(depth + gap / 2, (1.25 if is_close else 0.78) * b)
        levels = [step / 2, -step / 2]
    else:
        is_endless = bool(tile and not tile.runner)
        count = max(1, round(2 * b / depth))
        step = (2 * b + gap * (not is_endless)) / count
        levels = [step * (index - count / 2) for index in range(not is_endless, count)]
    for level in levels:
        if tile:
            across(tile, band, level)
        else:
            stripe(draft, band, complex(-a - BETWEEN, level), complex(a + BETWEEN, level), places)
    for index, lane in enumerate(row(count, 1j * step)):
        stage = Stage(draft, a, (step - gap) / 2, within(places, (lane,)))
        is_middle = abs(2 * index + 1 - count) % 4 < 2
        names = ("butterfly", "bird") if is_middle else ("flower", "fish")
        _zigzag(stage, names, draft.overrun * (index == 0 and not _is_solo(draft)))


def _zigzag(stage: Stage, names: tuple[str, str], below: float) -> None:
    """Draws a broad stem from side to side of a lane, and pieces each tooth round a figure."""
    draft, is_tile, a, b = stage.draft, isinstance(stage.draft, Tile), stage.a, stage.b
    is_close = draft.brief.scale is Scale.CLOSE
    # With only two teeth, their figures would make a face.
    count = 2 * max(2, round(a / (1.7 * b)))
    step = 2 * a / count
    rise = min(_BRAID, 0.14 * b) * abs(complex(step, 2 * b)) / step
    more = 0 if is_tile else int(np.ceil(draft.overrun / step)) + is_close
    steps = np.arange(-more, count + 1 + more)
    path = steps * step - a + 1j * (b - rise) * (-1.0) ** (steps + count // 2)
    _pierced_stem(stage, path, rise)
    ends = path[[-1, 0]].real - 1j * (b + 3 + below)
    draft.panel(Shape.polygon([*path, *ends]), stage.places)
    # Only a close cloth's edge may cut a figure.
    order = np.arange(len(path) - is_tile)
    is_last = (order % (len(path) - 1) == 0) & (not is_tile)
    is_whole = is_tile | (np.abs(order - more - count / 2) < count / 2 + is_close)
    for side, name in zip((1, -1), names, strict=True):
        tooth = np.array([1j * side * (b - 2 * rise), -1j * side * b - step, -1j * side * b + step])
        teeth = order[path[order].imag * side > 0]
        middles = tuple(Transform.to(x) for x in path[teeth[is_whole[teeth]]].real.tolist())
        pieced(draft, name, tooth, within(stage.places, middles), is_bare=False)
        for index in teeth[~is_whole[teeth]].tolist():
            piece = tooth + path[index].real
            if is_last[index]:
                piece[1 + (index > 0)] = piece[1:].mean()
            plain_piece(draft, piece, stage.places)


def _pierced_stem(stage: Stage, path: Complexes, rise: float) -> None:
    """Draws a zigzag that reaches `rise` above and below a path, with a row of lozenges in it."""
    outline = Shape.polygon([*(path - 1j * rise), *(path[::-1] + 1j * rise)])
    holes = []
    for start, stop in pairwise(path.tolist()):
        way = (stop - start) / abs(stop - start)
        half = 0.58 * rise * way.real
        lozenge = half * way * np.array([1.4, 1j, -1.4, -1j])
        middles = np.linspace(start, stop, round(abs(stop - start) / (3.6 * half)) + 1)[1:-1]
        holes += [Shape.polygon(middle + lozenge).hole for middle in middles.tolist()]
    if stage.draft.has(stage.draft.seams):
        stage.lines(stage.draft.seams, Shape.joined([outline, *holes]), outline)
        edge = 1j * (rise + 4)
        stage.draft.band(Shape.polygon([*(path - edge), *(path[::-1] + edge)]), stage.places)


def _star(stage: Stage) -> None:
    """Draws the zigzag round a roundel, on a round cloth or as a solo."""
    draft = stage.draft
    m = stage.m * (0.88 if _is_solo(draft) and draft.round else 0.96 if _is_solo(draft) else 0.98)
    turns, half = around(_POINTS), 180 / _POINTS
    tip, notch = polar(m, 90), polar(0.52 * m, 90 - half)
    _braid(draft, notch, tip, within(turns, MIRROR))
    corners = [each.at(point) for each in turns for point in (notch, tip)]
    draft.panel(Shape.polygon(corners))
    stage.roundel(0, 0.52 * m - 2 * _BRAID)
    ring = Stage(draft, m, m, turns)
    if 0.1 * m > 0.72 * _LEAST_RADIUS:
        _figure(ring, "flower", 0.61j * m, 0.118 * m - _BRAID)
    if not _is_solo(draft):
        between = Stage(draft, m, m, around(_POINTS, Transform.to(angle=half)))
        _figure(between, "butterfly", 0.84j * m, 0.185 * m - _BRAID)


def _figure(stage: Stage, name: str, middle: complex, radius: float) -> None:
    if name == "flower":
        _grow(stage.draft, "head", middle, 1j, radius / 58, stage.places)
    else:
        stage.in_disc(name, middle, radius)


def _braid(draft: Draft, start: complex, stop: complex, places: Places) -> None:
    """Rules two lines with beads between them, and a knot at each end where braids may meet."""
    if not draft.has(draft.seams):
        return
    way = (stop - start) / abs(stop - start)
    path = _line(start + 1.4 * _BRAID * way, stop - 1.4 * _BRAID * way)
    rails = [strip(path, level - 1.7, level + 1.7) for level in (_BRAID - 3, 3 - _BRAID)]
    drops = beads(_line(start + 2 * _BRAID * way, stop - 2 * _BRAID * way), 12, 3.6)
    draft.add(draft.seams, Lines(places, Shape.joined([*rails, drops])))
    knots = within(places, (Transform.to(start), Transform.to(stop)))
    draft.add(draft.seams, Lines(knots, _KNOT))
    draft.band(_ROUND_A_KNOT, knots)
    draft.band(strip(_line(start, stop), -_BRAID - 2, _BRAID + 2), places)


def _line(start: complex, stop: complex) -> Complexes:
    return np.asarray(np.linspace(start, stop, 2 + int(abs(stop - start) / 14)), complex)

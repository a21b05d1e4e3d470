"""The compositions that are redrawn at the close scale. Bands leave the cloth, but no figure.

A window on any of them would look like a mistake in the cutting.
"""

from collections.abc import Callable
from itertools import cycle

from patterns.compose.bands import block, crossing, loop, ring, sash, sun
from patterns.compose.cast import LEADS, WITH_ANIMALS
from patterns.compose.compositions.drum import procession
from patterns.compose.compositions.emblem import in_rings
from patterns.compose.compositions.meeting import meeting
from patterns.compose.compositions.pair import pair
from patterns.compose.compositions.patchwork import patchwork
from patterns.compose.corners import QUARTERS
from patterns.compose.density import CLOSE
from patterns.compose.draft import BETWEEN, Bays, Draft, row
from patterns.compose.figures import fit, unsown
from patterns.compose.plan import HALF_TURN, MIRROR, Places, around, within
from patterns.compose.solos.stage import Stage
from patterns.genes import Cast, Composition
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_ROOT_2 = 2**0.5
_BOLDER = 1.35
_NARROWEST = 108
"""The depth of the narrowest patch that can hold a figure."""


def _bays(draft: Draft, length: float = 1.2) -> Bays:
    """Divides the cloth, out to its edges, into bays of about this length over width."""
    a, b = draft.width / 2, draft.height / 2
    count = max(1, round(max(a, b) / min(a, b) / length))
    if draft.wide:
        return Bays(row(count, 2 * a / count), a / count, b)
    return Bays(row(count, 2j * b / count), a, b / count)


def _medallion(draft: Draft) -> None:
    """Places one great sun, with a figure or a quarter sun in each corner.

    A cast's creature is curled up in its heart.
    """
    draft.standoff, cast = CLOSE, draft.brief.cast
    places, a, b = _bays(draft, 1)
    m = min(a, b)
    radius = m * (0.9 if draft.round else 0.84 if cast is Cast.GEOMETRY else 0.8)
    if cast in WITH_ANIMALS and draft.has(LEADS[cast]):
        stage, radius = Stage(draft, a, b, places), 0.94 * m
        inner = stage.rings(0, radius, "halo", "ring" if draft.small else "border")
        draft.reserve(Shape.disc(radius + 4), places)
        stage.in_disc(LEADS[cast], 0, inner - 8)
        draft.panel(Shape.disc(inner + 3), places)
    else:
        draft.symmetries = HALF_TURN
        draft.flush_panel(draft.field)
        _bold_sun(draft, radius, places)
    if draft.round:
        return
    if cast is Cast.GEOMETRY:
        sun(draft, abs(complex(a, b)) - radius - 14, _corners(draft, places, a, b))
    else:
        name = "flower" if cast is Cast.FLOWERS else "butterfly"
        room, corner = Shape.box(4, 4, a - 6, b - 6), complex(a, b)
        fit(draft, name, room, within(places, QUARTERS), -45, axis=corner, largest=1.9)


def _bold_sun(draft: Draft, radius: float, places: Places) -> None:
    sun(draft, radius / _BOLDER, within(places, (Transform.to(scale=_BOLDER),)))


def _corners(draft: Draft, places: Places, a: float, b: float) -> Places:
    """Returns the corners of a row of bays, each once."""
    count = len(places)
    columns, rows = (count + 1, 2) if draft.wide else (2, count + 1)
    return within(row(columns, 2 * a), row(rows, 2j * b))


def _diamond(draft: Draft) -> None:
    """Rules a lozenge whose points run off the cloth, round a sun and four figures."""
    draft.symmetries = MIRROR
    places, a, b = _bays(draft)
    m = min(a, b)
    tip = 1.36 * m if len(places) == 1 else min(max(a, b), 1.36 * m)
    on_point, inner = within(places, (Transform.to(angle=45),)), tip / _ROOT_2
    for name in ("edging", "ring" if draft.small or len(places) > 1 else "border"):
        inner -= draft.depth(name)
        loop(draft, name, inner, on_point)
        inner -= BETWEEN
    far = complex(draft.width, draft.height) / 2 + draft.overrun * (1 + 1j)
    corners = [Shape.box(-far.real, -far.imag, far.real, far.imag)]
    middle = (tip + inner * _ROOT_2) / 2
    for place in places:
        lozenge = Shape.polygon([place.at(middle * 1j**turn) for turn in range(4)])
        corners.append(draft.rim().cut(lozenge).hole)
    draft.panel(Shape.joined(corners))

    _bold_sun(draft, min(0.52 * m, 0.74 * inner), places)
    name = LEADS.get(draft.brief.cast, "butterfly")
    room, is_creature = Shape.box(0, 0, inner, inner), draft.brief.cast in WITH_ANIMALS
    for turns in [around(4)] if a == b else [HALF_TURN, around(2, Transform.to(angle=90))]:
        fit(draft, name, room, within(on_point, turns), -45 if is_creature else 135, axis=0)
    corner, quarters = Shape.polygon([a - 6 + 1j * b, a - 6, 1j * b]), within(places, QUARTERS)
    fit(draft, "flower", corner, quarters, 135, axis=complex(a, b), pose="straight")


def _drum(draft: Draft) -> None:
    """Places a procession that all but touches the edges, in rings that run off them."""
    draft.symmetries, draft.standoff = HALF_TURN, CLOSE
    places, a, b = _bays(draft)
    m, is_alone = min(a, b), len(places) == 1
    outer = m + 30 if draft.round else min(abs(complex(a, b)) - 40, 1.5 * m)
    outer = outer if is_alone else max(a, b) - BETWEEN
    track = (0.88 if draft.round else 0.95) * m
    track = min(track, outer - draft.depth("guard") - draft.depth("edging") - BETWEEN)
    level = track
    for name in ("guard", "border", "ring", "guard"):
        if draft.has(name) and level + draft.depth(name) + draft.depth("edging") < outer:
            ring(draft, name, level, places)
            if name == "border":
                draft.anchor(Shape.annulus(level - 4, level + draft.depth(name) + 4), places)
            level += draft.depth(name) + BETWEEN
    ring(draft, "edging", level, places)
    inner = 0.54 * track
    ring(draft, "guard", inner - draft.depth("guard"), places)
    sun(draft, inner - draft.depth("guard") - 8, places)
    draft.panel(Shape.annulus(inner, track + 2), places)
    procession(draft, places, inner, track)
    if not is_alone or max(a, b) > 1.2 * m:
        draft.reserve(Shape.disc(level), places)
        quarters, corner = within(places, QUARTERS), complex(a, b)
        fit(draft, "flower", Shape.box(0, 0, a - 6, b - 6), quarters, 135, axis=corner)


def _patchwork(draft: Draft) -> None:
    """Places great patches between broad sashes, which cross and run off the cloth."""
    if draft.round:
        patchwork(draft)  # Straight sashes would not suit a disc.
        return
    name = "guard" if draft.small else "border"
    gap = draft.depth(name) / 2
    reach, across = max(draft.a, draft.b), draft.short
    line = min(0.58 * across, across - gap - _NARROWEST)
    count = 1 + 2 * round((reach - across) / line / 2 - 0.15)
    step = 2 * line if count == 1 else 2 * (reach - across + line) / count
    way = 1 if draft.wide else 1j
    squares, knots = row(count, step * way), row(count + 1, step * way)
    sides = row(2, 2j * line * way)
    rest, edge = reach - count * step / 2, across - line
    _sash(draft, name, step, way, within(squares, sides))
    _sash(draft, name, 2 * line, 1j * way, knots)
    far = draft.overrun + 2 * gap
    ends = row(2, (count * step + rest + far) * way)
    _sash(draft, name, rest + far, way, within(ends, sides))
    outside = row(2, 1j * (across + line + far) * way)
    _sash(draft, name, edge + far, 1j * way, within(knots, outside))
    if name == "border" and draft.has("border") and draft.has("block"):
        block(draft, within(knots, sides))
        draft.band(Shape.box(-gap - 4, -gap - 4, gap + 4, gap + 4), within(knots, sides))
    else:
        crossing(draft, name, within(knots, sides))

    def box(along: float, off: float) -> Shape:
        x, y = (along, off) if draft.wide else (off, along)
        return Shape.box(-x, -y, x, y)

    great = box(step / 2 - gap, line - gap)
    lead = LEADS.get(draft.brief.cast, "bird")
    for index, name in zip(range(min(count, 2)), cycle((lead, "sun"))):
        places = tuple(Transform.to(each.origin, flip=each.e > 1) for each in squares[index::2])
        if name == "sun" or draft.brief.cast is Cast.GEOMETRY:
            sun(draft, min(step / 2, line) - gap - 12, places)
        else:
            fit(draft, name, great, places, largest=3, pose="curled")
        if not index:
            draft.panel(great, places)
            unsown(draft, places, *great.bounds[2:])
    corner = box((rest + far) / 2 - gap, (edge + far) / 2 - gap)
    draft.panel(corner, within(ends, outside))
    turned = (Transform.to(angle=90 * (not draft.wide)),)
    room = Shape.box(reach - rest + gap, line + gap, reach, across)
    fit(draft, "butterfly", room, within(turned, QUARTERS), -45, pose="straight")
    room = Shape.box(gap - step / 2, line + gap, step / 2 - gap, across)
    _along_a_side(draft, room, within(squares, within(turned, HALF_TURN)))
    room = Shape.box(gap - line, reach - rest + gap, line - gap, reach)
    _along_a_side(draft, room, around(2, Transform.to(angle=90 * draft.wide)))


def _along_a_side(draft: Draft, room: Shape, places: Places) -> None:
    """Places three flowers in a narrow patch."""
    left, low, right, high = room.bounds
    third = (right - left) / 3
    cell = Shape.box(-third / 2, low, third / 2, high)
    fit(draft, "flower", cell, within(places, row(3, third)), axis=0, pose="straight")


def _sash(draft: Draft, name: str, length: float, way: complex, places: Places) -> None:
    """Rules a band between two crossings that are `length` apart, about each place."""
    half = (length - draft.depth(name)) / 2 * way
    sash(draft, name, -half, half, places)


def _pair(draft: Draft) -> None:
    if draft.brief.cast is Cast.FLOWERS:
        pair(draft)  # Its bushes grow from the river, and fill both banks.
    else:
        meeting(draft, _bays(draft, 1))


def _emblem(draft: Draft) -> None:
    in_rings(draft, _bays(draft, 1))


CLOSE_UPS: dict[Composition, Callable[[Draft], None]] = {
    Composition.MEDALLION: _medallion,
    Composition.PAIR: _pair,
    Composition.DIAMOND: _diamond,
    Composition.DRUM: _drum,
    Composition.PATCHWORK: _patchwork,
    Composition.EMBLEM: _emblem,
}

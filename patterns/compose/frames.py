"""Frames: which bands each cloth has round its field, and ruling them before anything else.

A full frame closes up over a band that is left plain. The lighter frames are the same for every
composition. With none, what would end on the frame runs off the cloth (`Draft.overrun`).
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from patterns.compose.bands import circle, end, rectangle, stripe
from patterns.compose.draft import BETWEEN, HEM, OVERRUN, Bays, Draft
from patterns.compose.lawful import ALL_OVER
from patterns.compose.plan import ALONE, HALF_TURN, RAIL, Places, within
from patterns.compose.tile import Tile, across, endless
from patterns.genes import Composition, Frame
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape
from patterns.layouts import Detail

_PARTING = 7
"""More dye beside the border of a frame with an extra band, or its bands would blur into one."""
_MARGINS = {Frame.SINGLE: 0.022, Frame.RULE: 0.036, Frame.MAT: 0.09, Frame.NONE: 0.026}
"""The bare cloth outside each lighter frame, as a share of the cloth's shorter side."""
_LINES = ((0, 6), (13, 13 + 1.2 * RAIL))
"""Where the two lines of a rule begin and end, from the outside in: a broad one and a fine."""
_LONE_GUARD = 1.6
"""How much larger the guard is worked when it is the whole frame."""


class Where(Enum):
    """Where a group of bands runs."""

    AROUND = auto()
    ENDS = auto()
    """Across the two shorter sides of the field that is left by then."""
    SIDES = auto()
    """At the left and the right."""
    TOP_AND_BOTTOM = auto()
    EDGE_TO_EDGE = auto()
    """At the top and the bottom, and right out to the cloth's edge, as woven stripes are."""


class Bands(NamedTuple):
    """Bands that run side by side, by module name from the outside in."""

    where: Where
    names: Sequence[str]


_TILE_BANDS = {
    Composition.MEDALLION: ("edging", "border", "guard"),
    Composition.TREE: ("edging", "border", "guard"),
    Composition.PAIR: ("edging", "border"),
    Composition.DIAMOND: ("edging", "border"),
    Composition.VINE: ("edging", "border", "guard"),
    Composition.DRUM: ("guard",),
    Composition.PATCHWORK: ("edging", "border"),
    Composition.BANNER: ("edging", "border"),
    Composition.EMBLEM: ("edging", "border", "guard"),
}


def frame(draft: Draft) -> None:
    """Rules the frame of a blank draft, and shrinks the draft's field to what is left inside."""
    if (kind := _kind(draft)) is not Frame.FULL:
        _light_frame(draft, kind)
    elif not isinstance(draft, Tile):
        for bands in _frame_of(draft):
            _rule(draft, bands)
    elif draft.runner:
        _hems(draft, _TILE_BANDS[draft.brief.composition])
    elif draft.brief.composition not in ALL_OVER:
        _between_lanes(draft, _TILE_BANDS[draft.brief.composition])


def _kind(draft: Draft) -> Frame:
    """Returns the frame that is drawn, which is none if all its bands are plain."""
    bands = {Frame.FULL: ("edging", "border", "guard"), Frame.SINGLE: ("guard",)}
    names = bands.get(draft.brief.frame, ())
    return Frame.NONE if names and all(map(draft.is_bare, names)) else draft.brief.frame


def _light_frame(draft: Draft, kind: Frame) -> None:
    """Rules any frame but the full one."""
    gauges = draft.gauges
    draft.gauges = {"guard": 1.2 if draft.small else _LONE_GUARD}
    if not isinstance(draft, Tile):
        _light_surround(draft, kind)
    elif draft.runner:
        _light_hems(draft, kind)
    elif draft.brief.composition not in ALL_OVER:
        _light_stripes(draft, kind)
    draft.gauges = gauges


def _light_surround(draft: Draft, kind: Frame) -> None:
    margin = _MARGINS[kind] * min(draft.width, draft.height)
    if kind is Frame.MAT:
        # The field is too small now for a broad border, and a small product's for so wide a mat.
        draft.narrow, margin = True, margin * (0.7 if draft.small else 1)
    a, b = draft.a, draft.b = draft.width / 2 - margin, draft.height / 2 - margin
    if kind is Frame.NONE:
        draft.overrun = OVERRUN
    elif kind is Frame.SINGLE:
        _surround(draft, "guard")
    else:
        edges = [
            Shape.disc(a - inset)
            if draft.round
            else Shape.box(inset - a, inset - b, a - inset, b - inset)
            for line in _LINES
            for inset in line
        ]
        edges[1::2] = [edge.hole for edge in edges[1::2]]
        draft.rule(Shape.joined(edges))
        step = sum(_LINES[-1]) / 2 + BETWEEN
        draft.a, draft.b = a - step, b - step


def _light_hems(tile: Tile, kind: Frame) -> None:
    tile.b = tile.height * (0.5 - _MARGINS[kind])
    if kind is Frame.NONE:
        tile.overrun = OVERRUN
    elif kind is Frame.SINGLE:
        inner = tile.b - tile.depth("guard")
        endless(tile, "guard", inner, HALF_TURN)
        tile.b = inner - BETWEEN
    else:
        tile.b = _level_lines(tile, tile.b, HALF_TURN)
    tile.lane = tile.lane._replace(b=tile.b)


def _light_stripes(tile: Tile, kind: Frame) -> None:
    """Rules what parts one lane of yardage from the next. With no frame, they simply meet."""
    places, a, b = tile.lane
    if kind is Frame.SINGLE:
        across(tile, "guard", b)
        b -= tile.depth("guard") / 2 + BETWEEN
    elif kind is not Frame.NONE:
        # Two rules back to back share their broad line, unless a bare stripe parts them.
        outer = b - 45 if kind is Frame.MAT else b + _LINES[0][1] / 2
        sides = tuple(Transform.to(1j * each.f) for each in places)
        inner = _level_lines(tile, outer, within(sides, HALF_TURN))
        tile.band(Shape.box(-a - 8, inner + 1, a + 8, 2 * b - inner - 1), sides)
        b = inner
    tile.lane = Bays(places, a, b)


def _level_lines(tile: Tile, outer: float, places: Places) -> float:
    """Rules two lines across a tile, below `outer`. Returns the level of the field under them."""
    half = tile.width / 2
    lines = [Shape.box(-half, outer - stop, half, outer - start) for start, stop in _LINES]
    tile.rule(Shape.joined(lines), places)
    return outer - sum(_LINES[-1]) / 2 - BETWEEN


def is_very_wide(draft: Draft) -> bool:
    """Whether the cloth is so wide that a vine has its border at the sides, and roots there."""
    return draft.width / 2 - HEM > 1.85 * (draft.height / 2 - HEM)


def _frame_of(draft: Draft) -> list[Bands]:
    """Returns the frame of a rectangular or round cloth, from the outside in."""
    edging, extra = _around("edging"), draft.rules.extra_band
    if draft.brief.layout.detail is Detail.TINY or (draft.small and draft.round):
        return [edging]
    length = max(draft.a, draft.b)
    border_if_narrow = [_ends("border")] * draft.narrow
    # A rectangle's extra band is a guard, and one is enough.
    guard = ["guard"] * (not extra or draft.round)
    match draft.brief.composition:
        case Composition.MEDALLION if length > 1.7 * draft.short and not draft.small:
            return [_around("edging", "guard"), _ends("border")]
        case Composition.MEDALLION:
            return [_around("edging", "border", "guard")]
        case Composition.TREE if draft.brief.dialled and not (draft.narrow and draft.wide):
            return [_around("edging", "border")]
        case Composition.TREE:
            return [edging, _ends("border"), _ends("ring")]
        case Composition.PAIR:
            return [edging, _ends("border"), _ends("ring", *["guard"] * draft.small)]
        case Composition.DIAMOND:
            inner = ["ring"] * (extra and draft.short > 520) + ["guard"] * (not draft.small)
            return [_around("edging", *inner), *border_if_narrow]
        case Composition.VINE:
            where = Where.SIDES if is_very_wide(draft) else Where.TOP_AND_BOTTOM
            return [edging, Bands(where, ["border"]), _ends("ring", *guard)]
        case Composition.DRUM:
            return [_around("guard")] * (not (draft.round or draft.small)) + border_if_narrow
        case Composition.PATCHWORK if draft.round:
            return [_around("edging", "border")]
        case Composition.PATCHWORK if length > 1.6 * draft.short:
            return [edging, _ends("border", "ring")]
        case Composition.PATCHWORK:
            # Its suns are too small to bear rays, so the halo is shown as a band.
            rays = [_ends("halo")] * (not draft.small)
            return [_around("edging", "border"), _ends("ring"), *rays]
        case Composition.BANNER:
            inner = [] if draft.small else [*["halo"] * extra, "guard", "ring"]
            return [Bands(Where.EDGE_TO_EDGE, ["edging", *inner])]
        case Composition.EMBLEM if draft.rules.emblem_full_height and draft.a == draft.b:
            broad = Bands(Where.SIDES, ["border", *guard])
            return [edging, broad, Bands(Where.TOP_AND_BOTTOM, ["ring"])]
        case Composition.EMBLEM:
            return [edging, _ends("border"), _ends("ring", *guard)]


def _around(*names: str) -> Bands:
    return Bands(Where.AROUND, names)


def _ends(*names: str) -> Bands:
    return Bands(Where.ENDS, names)


def _rule(draft: Draft, bands: Bands) -> None:
    where, names = bands.where, _shown(draft, bands.names)
    if draft.round and where is not Where.AROUND:
        # A round cloth has no ends, so they go round it, but for the ring, which its sun shows.
        where, names = Where.AROUND, [name for name in names if name != "ring"]
    wide = draft.wide if where is Where.ENDS else where is Where.SIDES
    for name in names:
        if where is Where.AROUND:
            _surround(draft, name)
        elif where is Where.EDGE_TO_EDGE:
            edge, level = draft.width / 2 - 3, 1j * (draft.b - draft.depth(name) / 2)
            stripe(draft, name, level - edge, level + edge, HALF_TURN)
            draft.b -= draft.depth(name) + BETWEEN
        else:
            end(draft, name, wide)


def _shown(draft: Draft, names: Sequence[str]) -> list[str]:
    """Returns the bands to rule: with any extra one, and without the plain or too broad."""
    chosen = list(names)
    if draft.small:
        chosen = [name for name in chosen if name not in ("border", "ring")]
    elif draft.rules.extra_band and "border" in chosen and not draft.round:
        chosen.insert(chosen.index("border"), "ring" if "guard" in chosen else "guard")
    return [name for name in chosen if draft.has(name)]


def _surround(draft: Draft, name: str) -> None:
    step = draft.depth(name) + _PARTING * (draft.rules.extra_band and name == "border")
    a, b = draft.a - step, draft.b - step
    if draft.round:
        circle(draft, name, a, ALONE)
    else:
        rectangle(draft, name, a, b, ALONE)
    draft.a, draft.b = a - BETWEEN, b - BETWEEN


def _hems(tile: Tile, names: Sequence[str]) -> None:
    """Rules bands along both sides of a runner, from the outside in."""
    chosen = list(names)
    if tile.rules.extra_band and "border" in chosen:
        # The medallion's runner is drawn finer still, which leaves room for two.
        is_finer = tile.brief.composition is Composition.MEDALLION
        border = chosen.index("border")
        chosen[border:border] = ["guard", "ring"] if is_finer else ["ring"]
    for name in filter(tile.has, chosen):
        inner = tile.b - tile.depth(name) + 2 * (name == "edging")
        endless(tile, name, inner, HALF_TURN)
        tile.b = inner - BETWEEN
    tile.lane = tile.lane._replace(b=tile.b)


def _between_lanes(tile: Tile, names: Sequence[str]) -> None:
    """Rules the stripes between one lane of yardage and the next."""
    # Yardage has no edge, so the first band faces the lane, on both sides of the others.
    others = [*names[1:], *["ring"] * tile.rules.extra_band]
    bands = [(name, 0) for name in others if tile.has(name)]
    if tile.has(names[0]):
        bands = [(names[0], 180), *bands, (names[0], 0)]
    places, a, b = tile.lane
    level = b - sum(tile.depth(name) + BETWEEN for name, _angle in bands) / 2
    tile.lane = Bays(places, a, level - BETWEEN / 2)
    for name, angle in bands:
        across(tile, name, level + (tile.depth(name) + BETWEEN) / 2, angle)
        level += tile.depth(name) + BETWEEN

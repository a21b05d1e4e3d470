"""Solos: each composition's heart alone on bare cloth, with one large shape for its tone."""

from collections.abc import Callable
from dataclasses import replace

from patterns.compose.bands import sash
from patterns.compose.cropping import ROW_ZOOM, is_drawn_for_its_window
from patterns.compose.draft import Draft
from patterns.compose.plan import MIRROR, within
from patterns.compose.solos import creatures, ornaments, plants
from patterns.compose.solos.stage import CREATURES, Stage
from patterns.compose.tile import Tile
from patterns.genes import Cast, Composition, Frame
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape
from patterns.layouts import Detail

__all__ = ["Stage", "draw_on", "draw_solo"]


def draw_solo(draft: Draft) -> None:
    """Draws a composition's solo in the field of a framed draft, of any shape."""
    if isinstance(draft, Tile):
        places, a, b = draft.lane
        lane = Stage(draft, 0.98 * a, min(b, 0.98 * a), places, afloat=True)
        is_striped = (
            draft.brief.composition is Composition.BANNER and lane.subject("fish") != "flower"
        )
        draw_on(lane if draft.runner or is_striped else _in_a_trellis(draft))
    elif draft.brief.layout.detail is Detail.TINY:
        _coaster(Stage(draft, draft.a, draft.b))
    elif is_drawn_for_its_window(draft.brief):
        # No figure at either end is cut in two, and no ring is shaved at the sides.
        across = 1.1 if draft.brief.composition in _RULED else 1
        a, b = (ROW_ZOOM, across) if draft.wide else (across, ROW_ZOOM)
        a, b = draft.a / a, draft.b / b
        draw_on(Stage(draft, a, b))
    else:
        draw_on(Stage(draft, draft.a, draft.b))


def draw_on(stage: Stage) -> None:
    """Draws the solo of the draft's composition at each of a stage's places."""
    composition = stage.draft.brief.composition
    is_ruled = composition in _RULED or stage.cast is Cast.GEOMETRY
    if is_ruled and (stage.draft.round or stage.draft.small) and not stage.close:
        # A disc has no corners to leave bare, and a small product has bolder bands.
        share = 0.88 if stage.draft.round else 0.94
        stage = replace(stage, a=share * stage.a, b=share * stage.b)
    elif composition is Composition.TREE and (stage.draft.round or stage.draft.small):
        stage = replace(stage, a=0.92 * stage.a)  # It would leave too little of the cloth bare.
    _SOLOS[composition](stage)
    if not ((stage.close and not stage.long) or stage.draft.brief.layout.wraps_y):
        stage.broaden_tone(is_ruled)


def _in_a_trellis(tile: Tile) -> Stage:
    """Rules a trellis with a small sun at each knot, and returns the stages in its lozenges."""
    places = Transform.to(tile.width / 2), Transform.to(0.5j * tile.height)
    radius = 0.085 * tile.width
    stage = Stage(tile, radius, radius, places, afloat=True)
    # The water's centres are creatures, which would be blots at this size.
    stage.in_disc("flower" if stage.cast is Cast.WATER else "centre", 0, radius)
    stage.moon(0, 1.2 * radius)
    side = complex(tile.width, tile.height) / 2
    # The bars end on a ring, which ties them to the knot.
    stage.lines("guard", Shape.annulus(1.2 * radius - 3, 1.2 * radius + 3))
    clear = 1.2 * radius * side / abs(side)
    for way in MIRROR:
        sash(tile, "guard", clear, side - clear, within(places, (way,)))
    is_dense = tile.brief.composition in (Composition.DRUM, Composition.PAIR, Composition.PATCHWORK)
    radius = (0.265 if is_dense else 0.295) * tile.width
    if stage.close and stage.cast is Cast.GEOMETRY:
        radius = _CLOSE_ORNAMENTS.get(tile.brief.composition, radius / tile.width) * tile.width
    turned = Transform.to(side, flip=not tile.dropped)
    return Stage(tile, radius, radius, (Transform(), turned), afloat=True)


def _coaster(stage: Stage) -> None:
    """Draws the subject alone, in the form that needs the least room."""
    name = stage.subject(_ON_A_COASTER[stage.draft.brief.composition])
    for place in stage.draft.bays().places:
        stage.in_disc(name, place.origin, 0.9 * stage.m)
    stage.tone(stage.draft.field)


def _visitor(stage: Stage, usual: str) -> str:
    """Returns the module that keeps a plant company, or nothing if that is plain."""
    name = {Cast.ALL: usual, Cast.BIRDS: "bird", Cast.WATER: "fish"}.get(stage.cast, "")
    own = [each for each in ("bird", "fish", "butterfly") if each in stage.draft.brief.own]
    return own[0] if own else name * (stage.draft.has(name) and not stage.close)


def _tree(stage: Stage) -> None:
    if stage.draft.has("flower"):
        plants.tree(stage, _visitor(stage, ""))
    else:
        creatures.pair(stage)


def _vine(stage: Stage) -> None:
    if stage.draft.has("flower"):
        plants.bough(stage, _visitor(stage, "butterfly"))
    else:
        creatures.shoal(stage, stage.subject("butterfly"))


def _banner(stage: Stage) -> None:
    name = stage.subject("fish")
    # In a frame, a shoal would be fish in a tank.
    swims_free = name == "fish" and stage.draft.brief.frame is Frame.NONE and not stage.afloat
    if name == "centre":
        ornaments.stripe(stage)
    elif name in CREATURES and not (stage.draft.round or swims_free):
        ornaments.facing(stage, name)
    elif name == "flower":
        few = stage.spare or stage.tall or stage.round
        plants.meadow(stage, round(3.4 * stage.a / stage.b) if stage.wide else 3 if few else 5)
        stage.moon(stage.at(0.2 + 0.3j) * (not stage.round), 0.6 * stage.m)
    else:
        creatures.shoal(stage, name)


_SOLOS: dict[Composition, Callable[[Stage], None]] = {
    Composition.MEDALLION: ornaments.medallion,
    Composition.TREE: _tree,
    Composition.PAIR: creatures.pair,
    Composition.DIAMOND: ornaments.diamond,
    Composition.VINE: _vine,
    Composition.DRUM: ornaments.drum,
    Composition.PATCHWORK: ornaments.patchwork,
    Composition.BANNER: _banner,
    Composition.EMBLEM: creatures.emblem,
}
_RULED = Composition.MEDALLION, Composition.DIAMOND, Composition.DRUM, Composition.PATCHWORK
_CLOSE_ORNAMENTS = {Composition.MEDALLION: 0.4, Composition.DRUM: 0.42, Composition.EMBLEM: 0.39}
"""The stages on which round ornaments fill a close trellis, as shares of the tile's width."""
_ON_A_COASTER = {
    Composition.MEDALLION: "centre",
    Composition.TREE: "flower",
    Composition.PAIR: "fish",
    Composition.DIAMOND: "butterfly",
    Composition.VINE: "flower",
    Composition.DRUM: "centre",
    Composition.PATCHWORK: "bird",
    Composition.BANNER: "fish",
    Composition.EMBLEM: "butterfly",
}

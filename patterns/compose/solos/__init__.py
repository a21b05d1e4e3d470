"""Solos: each composition's heart alone on bare cloth, with one large shape for its tone."""

from collections.abc import Callable
from dataclasses import replace

from patterns.compose.cropping import ROW_ZOOM, is_drawn_for_its_window
from patterns.compose.draft import Draft
from patterns.compose.plan import within
from patterns.compose.solos import creatures, ornaments, plants
from patterns.compose.solos.stage import Stage
from patterns.compose.tile import Tile
from patterns.genes import Cast, Composition
from patterns.geometry.placed import Transform
from patterns.layouts import Detail

__all__ = ["Stage", "draw_on", "draw_solo"]


def draw_solo(draft: Draft) -> None:
    """Draws a composition's solo in the field of a framed draft, of any shape."""
    if isinstance(draft, Tile):
        stage = _on_a_tile(draft)
        if not draft.runner:
            _between_solos(draft)
        draw_on(stage)
    elif draft.brief.layout.detail is Detail.TINY:
        _coaster(Stage(draft, draft.a, draft.b))
    elif is_drawn_for_its_window(draft.brief):
        # Only its long sides are cropped, so that no figure at either end is cut in two.
        a, b = (draft.a / ROW_ZOOM, draft.b) if draft.wide else (draft.a, draft.b / ROW_ZOOM)
        draw_on(Stage(draft, a, b))
    else:
        draw_on(Stage(draft, draft.a, draft.b))


def draw_on(stage: Stage) -> None:
    """Draws the solo of the draft's composition at each of a stage's places."""
    composition = stage.draft.brief.composition
    is_ruled = composition in _RULED or stage.cast is Cast.GEOMETRY
    if is_ruled and stage.draft.round and not stage.close:
        # A disc has no corners to leave bare.
        stage = replace(stage, a=0.88 * stage.a, b=0.88 * stage.b)
    _SOLOS[composition](stage)
    if not ((stage.close and not stage.long) or stage.draft.brief.layout.wraps_y):
        stage.broaden_tone(is_ruled)


def _on_a_tile(tile: Tile) -> Stage:
    """Returns a runner's lane, or the stages of yardage: staggered, and facing each way in turn."""
    places, a, b = tile.lane
    if tile.runner:
        return Stage(tile, 0.98 * a, b, places, afloat=True)
    if not tile.dropped:
        step = complex(tile.width, tile.height) / 4
        places = (Transform.to(-step), Transform.to(step, flip=True))
    is_dense = tile.brief.composition is Composition.DRUM
    radius = (0.275 if is_dense else 0.295) * tile.width
    return Stage(tile, radius, radius, within(places, (Transform(),)), afloat=True)


def _between_solos(tile: Tile) -> None:
    """Places a small sun in each gap of yardage, which binds the solos into one pattern."""
    step = complex(tile.width, -tile.height) / 4
    gaps = within(tile.copies, (Transform.to(tile.width / 2),))
    places = gaps if tile.dropped else (Transform.to(step), Transform.to(-step))
    radius = 0.1 * tile.width
    stage = Stage(tile, radius, radius, places, afloat=True)
    # The water's centres are creatures, which would be blots at this size.
    stage.in_disc("flower" if stage.cast is Cast.WATER else "centre", 0, radius)
    stage.moon(0, 1.2 * radius)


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
    if name == "centre":
        ornaments.stripe(stage)
    elif name == "bird" and not (stage.afloat or stage.round):
        ornaments.facing_birds(stage)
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

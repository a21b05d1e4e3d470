"""Makes the plan for a brief in three steps: a blank draft, its frame, and its composition."""

from patterns.compose.all_over.coordinates import coordinate_plan
from patterns.compose.all_over.small import small_plan
from patterns.compose.as_drawn import sizes_as_drawn
from patterns.compose.clearance import kept_clear
from patterns.compose.compositions import draw_composition
from patterns.compose.cropping import redrawn_by
from patterns.compose.draft import LONG, Brief, Draft
from patterns.compose.frames import frame
from patterns.compose.plan import Plan
from patterns.compose.repeats import draw_repeat, tile_zoom
from patterns.compose.solos import draw_solo
from patterns.compose.squares import draw_squares
from patterns.compose.stitched import draw_stitched
from patterns.compose.tile import Tile
from patterns.genes import Composition, Density, Scale

_FINEST_IF_LONG = 1.2
_ROUND_FINENESS = 1.11
"""A disc is worked this much finer, since it has less room than its square."""


def drafted(brief: Brief) -> Plan:
    """Returns the plan of any cloth: framed, round, small or repeating."""
    if brief.layout.coordinate:
        return coordinate_plan(brief, brief.layout.coordinate)
    if brief.scale is Scale.SMALL:
        return small_plan(brief)
    draft = (
        Tile(brief, tile_zoom(brief) * redrawn_by(brief)) if brief.layout.wraps_x else _blank(brief)
    )
    frame(draft)
    if brief.stitched and brief.composition is Composition.PAIR:
        draw_squares(draft)
    elif brief.stitched:
        draw_stitched(draft)
    elif brief.density is Density.SOLO:
        draw_solo(draft)
    elif isinstance(draft, Tile):
        draw_repeat(draft)
    else:
        draw_composition(draft)
    return kept_clear(draft.plan()) if brief.dialled else draft.plan()


def _blank(brief: Brief) -> Draft:
    draft = Draft(brief, *brief.layout.size, zoom=redrawn_by(brief) / _fineness(brief))
    # However fine the rest is, the two narrowest bands keep their size on the cloth.
    draft.gauges = dict.fromkeys(("edging", "guard"), min(1 / draft.zoom, brief.rules.fineness))
    return draft


def _fineness(brief: Brief) -> float:
    """Returns how many plan units make one cloth unit."""
    layout = brief.layout
    if brief.small or sizes_as_drawn(brief.composition, brief.density, layout):
        return 1
    # A long cloth is seen from further off, where the finest work would blur.
    if max(layout.aspect, 1 / layout.aspect) > LONG:
        return min(brief.rules.fineness, _FINEST_IF_LONG)
    return brief.rules.fineness * (_ROUND_FINENESS if layout.round else 1)

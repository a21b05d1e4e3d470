"""Repeats and runners: tiles that meet themselves at their edges. Each composition has its own."""

from collections.abc import Callable

from patterns.compose.draft import Brief
from patterns.compose.prominence import leaving
from patterns.compose.repeats import lanes, lattice, trellis, vine
from patterns.compose.tile import Tile
from patterns.genes import Composition, Frame, Scale

PATTERNS: dict[Composition, Callable[[Tile], None]] = {
    Composition.MEDALLION: lattice.medallions,
    Composition.TREE: lanes.grove,
    Composition.PAIR: lanes.waves,
    Composition.DIAMOND: trellis.trellis,
    Composition.VINE: vine.all_over_vine,
    Composition.DRUM: lattice.drums,
    Composition.PATCHWORK: trellis.checks,
    Composition.BANNER: lanes.stripes,
    Composition.EMBLEM: lanes.great_butterflies,
}

_ZOOMS = {Composition.TREE: 0.9, Composition.DIAMOND: 0.95, Composition.DRUM: 0.92}
"""The patterns that are drawn smaller than their density alone would have them."""


def draw_repeat(tile: Tile) -> None:
    """Fills the field of a framed tile with its composition's pattern."""
    # Close to, the rooms of lesser figures are too large to leave bare.
    if not tile.rules.lesser_figures and tile.brief.scale is not Scale.CLOSE:
        tile.absent |= _leaving(tile)
    PATTERNS[tile.brief.composition](tile)


def _leaving(tile: Tile) -> set[str]:
    """Returns the modules that leave an open tile. A lattice loses its bands, and no subject."""
    composition = tile.brief.composition
    if composition in (Composition.DIAMOND, Composition.PATCHWORK):
        return {"border", "guard", "edging"}
    if composition in (Composition.EMBLEM, Composition.MEDALLION, Composition.DRUM) and tile.runner:
        return set()  # Without them, so long a lane would have holes.
    if composition is Composition.EMBLEM and tile.brief.frame is Frame.NONE:
        return set()  # Or the bare halves of two lanes would meet.
    if composition is Composition.DRUM:
        return {"butterfly", "border"}
    return leaving(composition)


def tile_zoom(brief: Brief) -> float:
    """Returns about how many cloth units make one plan unit, on a repeat or a runner."""
    packed, runner = brief.rules.packed_repeats, not brief.layout.wraps_y
    if brief.composition is Composition.MEDALLION:
        # Turned on its point, the pattern fits a square tile twice over.
        return 1 if not packed else 0.8 if runner else 0.5**0.5
    if brief.composition is Composition.VINE:
        return (0.97 if packed else 0.86 if runner else 0.9) * brief.rules.tile_zoom
    return _ZOOMS.get(brief.composition, 1) * brief.rules.tile_zoom

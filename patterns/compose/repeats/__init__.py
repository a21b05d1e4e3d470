"""Repeats and runners: tiles that meet themselves at their edges. Each composition has its own."""

from collections.abc import Callable

from patterns.compose.draft import Brief, Draft
from patterns.compose.repeats import lanes, lattice, trellis, vine
from patterns.compose.repeats.tile import Tile
from patterns.genes import Composition

PATTERNS: dict[Composition, Callable[[Brief], Tile]] = {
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


def drafted_tile(composition: Composition, brief: Brief) -> Draft:
    return PATTERNS[composition](brief)

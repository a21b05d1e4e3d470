"""The nine compositions of a framed or round cloth, one to a file.

Each rules its bands (`bands`), stands its figures (`figures`) and grows its plants (`plants`) on a
`Draft`. A long cloth repeats them in bays.
"""

from collections.abc import Callable

from patterns.compose.compositions.banner import banner
from patterns.compose.compositions.diamond import diamond
from patterns.compose.compositions.drum import drum
from patterns.compose.compositions.emblem import emblem
from patterns.compose.compositions.medallion import medallion
from patterns.compose.compositions.pair import pair
from patterns.compose.compositions.patchwork import patchwork
from patterns.compose.compositions.small import coaster, fan
from patterns.compose.compositions.tree import tree
from patterns.compose.compositions.vine import vine
from patterns.compose.draft import LONG, Brief, Draft
from patterns.genes import Composition, Density
from patterns.layouts import Detail

COMPOSITIONS: dict[Composition, Callable[[Draft], None]] = {
    Composition.MEDALLION: medallion,
    Composition.TREE: tree,
    Composition.PAIR: pair,
    Composition.DIAMOND: diamond,
    Composition.VINE: vine,
    Composition.DRUM: drum,
    Composition.PATCHWORK: patchwork,
    Composition.BANNER: banner,
    Composition.EMBLEM: emblem,
}

_FINENESS = {Density.AIRY: 1.12, Density.BALANCED: 1.12, Density.RICH: 1.3}
"""How many of the motifs' own units make one of the cloth's."""
_FINEST_IF_LONG = 1.2
_ROUND_FINENESS = 1.11
"""A disc has less room than its square."""


def drafted(composition: Composition, brief: Brief) -> Draft:
    draft = Draft(brief, *brief.layout.size, zoom=1 / _fineness(composition, brief))
    # However fine the rest is, the two narrowest bands keep their size on the cloth.
    draft.gauges = dict.fromkeys(("edging", "guard"), min(1 / draft.zoom, _FINENESS[brief.density]))
    if brief.layout.detail is Detail.TINY:
        coaster(draft)
    elif draft.small and draft.round:
        fan(draft, composition)
    else:
        COMPOSITIONS[composition](draft)
    return draft


def _fineness(composition: Composition, brief: Brief) -> float:
    layout = brief.layout
    if layout.detail is not Detail.FULL:
        return 1
    # Motifs were drawn at the size that they have on the balanced medallion.
    as_drawn = (composition, brief.density) == (Composition.MEDALLION, Density.BALANCED)
    fineness = 1 if as_drawn and not layout.round else _FINENESS[brief.density]
    # A long cloth is seen from further off, where the finest work would blur.
    if max(layout.aspect, 1 / layout.aspect) > LONG:
        return min(fineness, _FINEST_IF_LONG)
    return fineness * (_ROUND_FINENESS if layout.round else 1)

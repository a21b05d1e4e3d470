"""The nine compositions of a framed or round cloth, one to a file.

Each rules its bands (`bands`), stands its figures (`figures`) and grows its plants (`plants`) on a
`Draft`. A long cloth repeats them in bays.
"""

from collections.abc import Callable

from patterns.compose.compositions.banner import banner
from patterns.compose.compositions.diamond import diamond
from patterns.compose.compositions.drum import drum
from patterns.compose.compositions.emblem import emblem
from patterns.compose.compositions.medallion import medallion, sun_alone
from patterns.compose.compositions.pair import pair
from patterns.compose.compositions.patchwork import patchwork
from patterns.compose.compositions.tree import tree
from patterns.compose.compositions.vine import vine
from patterns.compose.draft import Brief, Draft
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

_ACROSS = {Density.AIRY: 1050, Density.BALANCED: 1120, Density.RICH: 1300}
"""How many of the motifs' own units lie across a square."""


def drafted(composition: Composition, brief: Brief) -> Draft:
    detail = brief.layout.detail
    # Motifs were drawn at the size that they have on the balanced medallion.
    as_drawn = (composition, brief.density) == (Composition.MEDALLION, Density.BALANCED)
    zoom = 1 if as_drawn or detail is not Detail.FULL else 1000 / _ACROSS[brief.density]
    # A disc has less room than its square.
    zoom *= 0.92 if brief.layout.round and detail is Detail.FULL else 1
    draft = Draft(brief, *brief.layout.size, zoom)
    (sun_alone if detail is Detail.TINY else COMPOSITIONS[composition])(draft)
    return draft

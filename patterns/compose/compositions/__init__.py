"""The nine compositions of a framed or round cloth, one to a file.

Each is given a `Draft` that is already framed. In its field it rules bands (`bands`), places
figures (`figures`) and grows plants (`plants`). A long cloth repeats them in bays.
"""

from collections.abc import Callable

from patterns.compose.compositions.banner import banner
from patterns.compose.compositions.close import CLOSE_UPS
from patterns.compose.compositions.diamond import diamond
from patterns.compose.compositions.drum import drum
from patterns.compose.compositions.emblem import emblem
from patterns.compose.compositions.medallion import medallion
from patterns.compose.compositions.pair import pair
from patterns.compose.compositions.patchwork import patchwork
from patterns.compose.compositions.small import coaster, fan
from patterns.compose.compositions.tree import tree
from patterns.compose.compositions.vine import vine
from patterns.compose.draft import Draft
from patterns.compose.prominence import leaving
from patterns.genes import Cast, Composition, Scale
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


def draw_composition(draft: Draft) -> None:
    """Fills the field of a framed draft with its composition, or with a small product's part."""
    is_close = draft.brief.scale is Scale.CLOSE and draft.brief.composition in CLOSE_UPS
    # A geometric cloth's ornaments are all that it has.
    keeps_all = is_close or draft.brief.cast is Cast.GEOMETRY or (draft.small and draft.round)
    if not (draft.rules.lesser_figures or keeps_all):
        draft.absent |= leaving(draft.brief.composition)
    if draft.brief.layout.detail is Detail.TINY:
        coaster(draft)
    elif draft.small and draft.round:
        fan(draft)
    elif is_close:
        CLOSE_UPS[draft.brief.composition](draft)
    else:
        COMPOSITIONS[draft.brief.composition](draft)

"""What a person sees in a gene's place, which under a cast may not be the gene's own option."""

from collections.abc import Sequence

from app.gui.state.options import STYLE, Option
from patterns.compose.cloth import motifs_drawn
from patterns.compose.shown import shown
from patterns.design import Design
from patterns.layouts import Layout, layout_named
from patterns.piece import Piece


def drawn_option(design: Design, gene: int, layout: Layout | str) -> Option:
    if gene in STYLE:
        return Option.on(design, gene)
    motif = motifs_drawn(design, layout_named(layout))[gene]
    return Option(gene, motif.key, motif)


def distinct_options(options: Sequence[Option], piece: Piece) -> list[Option]:
    """Return one option for each motif that would be drawn. Under a cast, several draw the same."""
    found: dict[str, Option] = {}
    for option in options:
        drawn = drawn_option(option.placed_in(piece.design), option.gene, piece.layout).key
        if drawn not in found or option.key == piece.design.keys[option.gene]:
            found[drawn] = option
    return list(found.values())


def parts_with_a_place(piece: Piece) -> list[int]:
    """Return the modules that the style does not silence. It composes nothing."""
    drawn = shown(piece.design.keys, piece.layout).motifs
    return [gene for gene, key in enumerate(drawn) if key is not None]

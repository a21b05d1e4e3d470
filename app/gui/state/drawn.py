"""What a person sees in a gene's place, which under a cast may not be the gene's own option."""

from app.gui.state.options import STYLE, Option
from patterns.compose.cloth import motifs_drawn
from patterns.compose.shown import shown
from patterns.design import Design
from patterns.genes import GENES
from patterns.layouts import Layout, layout_named
from patterns.library import module_of
from patterns.modules import Role
from patterns.piece import Piece


def drawn_option(design: Design, gene: int, layout: Layout | str) -> Option:
    if gene in STYLE:
        return Option.on(design, gene)
    motif = motifs_drawn(design, layout_named(layout))[gene]
    return Option(gene, motif.key, motif)


def part_name(design: Design, gene: int, layout: Layout | str) -> str:
    """Return what a gene is called on this cloth: by where it is, or by what stands there."""
    module = GENES[gene].module
    if module and module.role is Role.FIGURE:
        home = module_of(drawn_option(design, gene, layout).key)
        return (home or module).title.local
    return GENES[gene].title.local


def parts_with_a_place(piece: Piece) -> list[int]:
    """Return the modules that the style does not silence. It composes nothing."""
    drawn = shown(piece.design.keys, piece.layout).motifs
    return [gene for gene, key in enumerate(drawn) if key is not None]

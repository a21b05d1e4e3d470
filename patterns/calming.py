"""Makes a cloth less busy a step at a time, and moves nothing."""

from dataclasses import replace

from patterns import editing
from patterns.compose.cloth import worked
from patterns.compose.edited.movable import Worked
from patterns.compose.edited.regrowing import filler_area
from patterns.compose.plan import FitArea, Spots
from patterns.compose.prominence import Prominence
from patterns.edits import Kind
from patterns.figures import figures_of
from patterns.piece import Piece

_THINNED = 0.75


def with_sparse_filler(piece: Piece) -> Piece:
    """Thin the filler to a few sprays. If that would hardly show, the piece stays as it is."""
    thinned = piece.with_edits(replace(piece.edits, sparse=True))
    now, then = (filler_area(worked(each.design, each.layout)) for each in (piece, thinned))
    return thinned if then < _THINNED * now else piece


def without_least_figures(piece: Piece) -> Piece:
    """Remove the figures that only fill a corner or a gap, but for those that were edited."""
    cloth, edited = worked(piece.design, piece.layout), {x.original for x in piece.edits.changes}
    for figure in figures_of(piece):
        is_composed = figure.kind is Kind.FIGURE and figure.id in cloth.movables.keys() - edited
        if is_composed and _is_least(cloth, figure.id):
            piece = editing.edit(piece, figure.id, removed=True)
    return piece


def _is_least(cloth: Worked, id: str) -> bool:
    module, index, _copy = cloth.movables[id].parts[0].figures[0].id
    slot = cloth.plan.slots[module][index]
    return isinstance(slot, Spots | FitArea) and slot.prominence is Prominence.LEAST

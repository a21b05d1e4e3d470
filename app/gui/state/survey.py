"""What there is to edit on a piece. It takes composing, so a worker finds it."""

from typing import NamedTuple

import numpy as np

from app.gui.state.drawn import part_name, parts_with_a_place
from patterns import editing
from patterns.compose.cloth import compose
from patterns.figures import figures_of
from patterns.geometry.placed import Drawing
from patterns.geometry.shape import Shape
from patterns.library import PLAIN
from patterns.modules import MODULE_NAMED, MODULES
from patterns.piece import Piece

BANDS = tuple(MODULES.index(MODULE_NAMED[name]) for name in ("border", "guard", "edging"))
"""The modules of the frame, the broad one first."""
_SAMPLES = 600


class Grip(NamedTuple):
    """The middle of the border's inner edge on one side, in cloth units."""

    at: complex
    inward: complex
    thickness: float


class Survey(NamedTuple):
    piece: Piece
    parts: dict[int, str]
    """The name of each module that shows, or that was left plain."""
    has_border: bool
    grips: tuple[Grip, ...]
    has_crop: bool


def survey(piece: Piece) -> Survey:
    design, layout = piece.design, piece.layout
    drawing, has_border = compose(design, layout), editing.has_border(piece)
    figures_of(piece)  # So that the first click need not wait for them.
    parts = {
        gene: part_name(design, gene, layout)
        for gene in parts_with_a_place(piece)
        if design.keys[gene] == PLAIN.key
        or any(_is_in_view(each, drawing) for each in drawing.regions[gene])
    }
    grips = _grips(drawing) if has_border else ()
    return Survey(piece, parts, has_border, grips, editing.has_crop(piece))


def _is_in_view(outline: Shape, drawing: Drawing) -> bool:
    left, bottom, right, top = outline.bounds
    return max(left, -right) < drawing.width / 2 and max(bottom, -top) < drawing.height / 2


def _grips(drawing: Drawing) -> tuple[Grip, ...]:
    """Walk in from the middle of each side, and return where the border is first left."""
    broad, *narrow = (drawing.regions[gene] for gene in BANDS)
    outlines, grips = broad or [each for region in narrow for each in region], []
    for inward in 1, -1, 1j, -1j:
        half = (drawing.width if inward.real else drawing.height) / 2
        along = np.linspace(-half, half, _SAMPLES)
        # Just off the centre line, where the two halves of a band may meet.
        xs, ys = (along, [1.5]) if inward.real else ([1.5], along)
        covered = np.zeros(_SAMPLES, bool)
        for outline in outlines:
            covered |= outline.covers(xs, ys).ravel()
        met = covered[:: int(inward.real + inward.imag)][: _SAMPLES // 2]
        start = int(met.argmax())
        if met[start] and not met[start:].all():
            end = start + int(met[start:].argmin())
            grips.append(Grip(inward * along[end], complex(inward), along[end] - along[start]))
    return tuple(grips)

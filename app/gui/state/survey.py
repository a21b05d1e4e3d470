"""What there is to edit on a piece. It takes composing, so a worker finds it."""

from collections import Counter
from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

import numpy as np

from app.gui.state.drawn import parts_with_a_place
from app.gui.state.editing import as_composed
from app.gui.state.part_names import part_name
from patterns import editing
from patterns.compose.cloth import compose, worked
from patterns.compose.edited.framing import border_bands
from patterns.compose.plan import Run
from patterns.figures import figures_of
from patterns.geometry.placed import Drawing
from patterns.geometry.shape import Shape
from patterns.library import PLAIN
from patterns.modules import MODULE_NAMED, MODULES
from patterns.piece import Piece

BANDS = tuple(MODULES.index(MODULE_NAMED[name]) for name in ("border", "guard", "edging"))
"""The modules of the frame, the broad one first."""
_SAMPLES = 600
_ASIDE = 0.002, 0.08, 0.15
"""Shares of the cloth. A rosette may stand in the very middle of a side."""


class Grip(NamedTuple):
    """The middle of the border's inner edge on one side, in cloth units."""

    at: complex
    inward: complex
    thickness: float
    curved: bool
    """Whether the border is a ring."""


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
    for each in as_composed(piece), piece:
        figures_of(each)  # So that the first click need not wait for them.
    parts = {
        gene: part_name(design, gene, layout)
        for gene in parts_with_a_place(piece)
        if design.keys[gene] == PLAIN.key
        or any(_is_in_view(each, drawing) for each in drawing.regions[gene])
    }
    # Under a cast, two parts may both be fish.
    seen = Counter[str]()
    for gene, name in parts.items():
        seen[name] += 1
        parts[gene] = name if seen[name] == 1 else f"{name} {seen[name]}"
    grips = _grips(drawing, _has_ring_border(piece)) if has_border else ()
    return Survey(piece, parts, has_border, grips, editing.has_crop(piece))


def _is_in_view(outline: Shape, drawing: Drawing) -> bool:
    left, bottom, right, top = outline.bounds
    return max(left, -right) < drawing.width / 2 and max(bottom, -top) < drawing.height / 2


def _has_ring_border(piece: Piece) -> bool:
    plan = worked(piece.design, piece.layout).plan
    return not any(
        isinstance(each, Run) for name in border_bands(plan) for each in plan.slots[name]
    )


def _grips(drawing: Drawing, curved: bool) -> tuple[Grip, ...]:
    """Return a grip for each side on which the cloth has a border."""
    broad, *narrow = (drawing.regions[gene] for gene in BANDS)
    outlines = broad or [each for region in narrow for each in region]
    found = (
        next(
            filter(None, (_grip(drawing, outlines, inward, aside, curved) for aside in _ASIDE)),
            None,
        )
        for inward in (1 + 0j, -1 + 0j, 1j, -1j)
    )
    return tuple(filter(None, found))


def _grip(
    drawing: Drawing, band: Sequence[Shape], inward: complex, aside: float, curved: bool
) -> Grip | None:
    """Walk in from one side, a little off its middle, and return where the band is left."""
    half = (drawing.width if inward.real else drawing.height) / 2
    along, off = np.linspace(-half, half, _SAMPLES), aside * min(drawing.width, drawing.height)
    xs, ys = (along, np.array([off])) if inward.real else (np.array([off]), along)
    covered = np.zeros(_SAMPLES, bool)
    for outline in band:
        covered |= outline.covers(xs, ys).ravel()
    met = covered[:: int(inward.real + inward.imag)][: _SAMPLES // 2]
    start = int(met.argmax())
    if not met[start] or met[start:].all():
        return None
    end = start + int(met[start:].argmin())
    outer, inner = (hypot(along[at], off * curved) for at in (start, end))
    return Grip(-inward * inner, inward, outer - inner, curved)

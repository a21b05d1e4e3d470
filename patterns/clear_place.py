"""Proposes a place for something that is added to a cloth: where it hides the least."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from patterns.compose.cloth import compose
from patterns.edits import Point
from patterns.figures import figures_of
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Numbers, Shape
from patterns.modules import MODULES, Role
from patterns.piece import Piece

_CELLS = 160
_HEM = 0.035
"""The share of the shorter side that is kept clear at an edge, which may be turned under."""
_COSTS = {Role.FIGURE: 1, Role.ROUNDEL: 2, Role.FRIEZE: 1.3}
_ACROSS_A_PANEL, _ON_AN_ADDITION, _OFF_THE_CLOTH = 0.8, 8, 100
_OFF_CENTRE, _HIGH_UP = 0.25, 0.12
"""Other things being equal, it stands on the centre line and low down, as a name does."""


def clear_place(piece: Piece, width: float, height: float) -> Point:
    """Return the middle of the best place for a box of this size, in the cloth's units."""
    drawing = compose(piece.design, piece.layout)
    step = max(drawing.width, drawing.height) / _CELLS
    xs, ys = (_axis(side, step) for side in (drawing.width, drawing.height))
    outlines = [
        (_COSTS[module.role], region)
        for module, region in zip(MODULES, drawing.regions, strict=True)
        if module.role in _COSTS
    ]
    outlines += [(_ON_AN_ADDITION, each.outlines) for each in figures_of(piece) if each.addition]
    costs = np.zeros((len(ys), len(xs)))
    for cost, region in outlines:
        costs = np.maximum(costs, cost * _covered(region, xs, ys))
    hem = _HEM * min(drawing.width, drawing.height)
    outside = (abs(xs) > drawing.width / 2 - hem) | (abs(ys[:, None]) > drawing.height / 2 - hem)
    if drawing.round:
        outside = np.hypot(xs, ys[:, None]) > drawing.width / 2 - hem
    costs[outside] = _OFF_THE_CLOTH
    box = width / step + 2, height / step + 2
    # Words are hard to read where they change ink.
    panels = (
        each for layer in drawing.layers for each in layer.placements if each.ink is Ink.PANEL
    )
    white = _mean_in(_covered((each.on_cloth for each in panels), xs, ys).astype(float), *box)
    costs = _mean_in(costs, *box) + _ACROSS_A_PANEL * 4 * white * (1 - white)
    costs += (
        _OFF_CENTRE * np.sqrt(abs(xs) / drawing.width) + _HIGH_UP * ys[:, None] / drawing.height
    )
    row, column = np.unravel_index(costs.argmin(), costs.shape)
    return float(xs[column] / drawing.width + 0.5), float(0.5 - ys[row] / drawing.height)


def _axis(length: float, step: float) -> Numbers:
    reach = int(length / 2 / step)
    return step * np.arange(-reach, reach + 1, dtype=float)


def _covered(outlines: Iterable[Shape], xs: Numbers, ys: Numbers) -> NDArray[np.bool_]:
    covered = np.zeros((len(ys), len(xs)), bool)
    for outline in outlines:
        outline.mark(covered, xs, ys)
    return covered


def _mean_in(costs: Numbers, across: float, up: float) -> Numbers:
    return _mean_over(_mean_over(costs, across).T, up).T


def _mean_over(costs: Numbers, cells: float) -> Numbers:
    """Return the mean of each row over a run of about this many cells, centred on each cell."""
    half = round(cells / 2)
    sums = np.pad(costs, ((0, 0), (half + 1, half)), mode="edge").cumsum(axis=1)
    return np.asarray((sums[:, 2 * half + 1 :] - sums[:, : -2 * half - 1]) / (2 * half + 1))

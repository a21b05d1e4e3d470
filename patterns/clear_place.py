"""Proposes a place for something that is added to a cloth: where it hides the least."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from patterns.compose.cloth import compose
from patterns.edits import Point
from patterns.figures import figures_of
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Numbers, Shape
from patterns.modules import CREATURES, MODULE_NAMED, MODULES, Role
from patterns.piece import Piece

_CELLS = 160
_HEM = 0.035
"""The share of the shorter side that is kept clear at an edge, which may be turned under."""
_COSTS = {Role.FIGURE: 1, Role.ROUNDEL: 3, Role.FRIEZE: 0.6}
_ON_A_CREATURE, _OFF_THE_FIELD, _ON_AN_ADDITION, _OFF_THE_CLOTH = 4, 0.6, 8, 100
_ACROSS_A_PANEL, _SMALLER = 0.8, 0.6
_MARGIN = 12
"""What an addition cuts from its neighbours, in cloth units."""
_OFF_CENTRE, _HIGH_UP = 0.15, 0.12
"""Other things being equal, it stands on the centre line and low down, as a name does."""


def clear_place(
    piece: Piece, width: float, height: float, scales: Sequence[float] = (1,)
) -> tuple[Point, float]:
    """Return the best middle for a box of this size in cloth units, and the best of its scales."""
    drawing = compose(piece.design, piece.layout)
    step = max(drawing.width, drawing.height) / _CELLS
    xs, ys = (_axis(side, step) for side in (drawing.width, drawing.height))
    outlines = [
        (_ON_A_CREATURE if module in CREATURES else _COSTS[module.role], region)
        for module, region in zip(MODULES, drawing.regions, strict=True)
        if module.role in _COSTS
    ]
    outlines += [
        (_ON_AN_ADDITION if each.addition else 1, each.outlines) for each in figures_of(piece)
    ]
    field = drawing.regions[MODULES.index(MODULE_NAMED["ground"])]
    costs = _OFF_THE_FIELD * (~_covered(field, xs, ys) & bool(field)).astype(float)
    for cost, region in outlines:
        costs = np.maximum(costs, cost * _covered(region, xs, ys))
    hem = _HEM * min(drawing.width, drawing.height)
    outside = (abs(xs) > drawing.width / 2 - hem) | (abs(ys[:, None]) > drawing.height / 2 - hem)
    if drawing.round:
        outside = np.hypot(xs, ys[:, None]) > drawing.width / 2 - hem
    costs[outside] = _OFF_THE_CLOTH
    # Words are hard to read where they change ink.
    panels = (
        each for layer in drawing.layers for each in layer.placements if each.ink is Ink.PANEL
    )
    on_panel = _covered((each.on_cloth for each in panels), xs, ys).astype(float)
    astray = (
        _OFF_CENTRE * np.sqrt(abs(xs) / drawing.width) + _HIGH_UP * ys[:, None] / drawing.height
    )

    def cost_at(scale: float) -> Numbers:
        box = [(scale * side + 2 * _MARGIN) / step for side in (width, height)]
        white = _mean_in(on_panel, *box)
        # By its root, since even a small bite out of a figure shows.
        hidden = np.sqrt(_mean_in(costs, *box).clip(0))
        return np.asarray(
            hidden + _ACROSS_A_PANEL * 4 * white * (1 - white) + _SMALLER * (1 - scale)
        )

    totals = np.array([cost_at(scale) + astray for scale in scales])
    best, row, column = np.unravel_index(totals.argmin(), totals.shape)
    centre = float(xs[column] / drawing.width + 0.5), float(0.5 - ys[row] / drawing.height)
    return centre, scales[int(best)]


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

"""Spans of whole numbers, such as the runs of cells along the rows of a grid."""

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]
Spans = NDArray[np.intp]
"""(n, 2): the first number of each, and the one after its last."""


def counted(firsts: Indices | int, counts: Indices) -> Indices:
    """Returns so many numbers from each of `firsts` upwards, all in one row."""
    shifts = (firsts + counts - counts.cumsum()).repeat(counts)
    return np.asarray(np.arange(len(shifts)) + shifts)


def disjoint(spans: Spans) -> Spans:
    """Returns spans that hold the same numbers, in order and with none in two of them."""
    # Which start goes with which end makes no difference to what is held.
    spans = np.sort(spans, axis=0)
    np.maximum(spans[1:, 0], spans[:-1, 1], out=spans[1:, 0])
    return spans


def as_mask(spans: Spans, rows: int, columns: int) -> NDArray[np.bool_]:
    """Returns which cells of a grid, numbered row by row, some `disjoint` spans hold."""
    stops = np.concatenate([[0], spans.ravel(), [rows * columns]])
    held = np.zeros(len(stops) - 1, bool)
    held[1::2] = True
    return held.repeat(stops[1:] - stops[:-1]).reshape(rows, columns)

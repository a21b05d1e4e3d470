"""Removes margin rules and the lines of ruled paper, and keeps the strokes that cross them."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from patterns.importing.pixels import (
    Mask,
    Plane,
    averaged,
    dilate,
    dilate_grey,
    opened,
    overview,
    resized,
)

FEWEST_LINES = 4
STEEPEST_SLOPE = 0.15
SAMPLES_PER_LINE = 40
FAINTEST = 0.02
DEEPEST = 0.55
SMALLEST_PAGE_PX = 40


class _Lines(NamedTuple):
    all: Mask
    in_margin: int
    """How many of them are surely ruling."""
    rules: Mask
    """The one or two, stronger than the rest, that run from edge to edge of a page."""


def remove_ruling(depth: Plane, sheet: Mask) -> None:
    """Changes `depth` in place."""
    left, top, width, height = cv2.boundingRect(sheet.astype(np.uint8))
    page = depth[top : top + height, left : left + width]
    if min(page.shape) < SMALLEST_PAGE_PX:
        return
    small = overview(page)
    across, down = _lines_across(small), _lines_across(small.T)
    is_ruled = max(across.in_margin, down.in_margin) >= FEWEST_LINES
    for lines, view in ((across, page), (down, page.T)):
        if lines.rules.any():
            _erase(view, lines.rules, np.inf)
        if is_ruled and lines.all.any():
            _erase(view, lines.all & ~lines.rules, DEEPEST)


def _erase(page: Plane, lines: Mask, deepest: float) -> None:
    on_line = resized(lines.astype(np.float32), page.shape) > 0
    if on_line.any():
        ridges = page - opened(page, 2 * round(max(page.shape) / 250) + 5, 1)
        # Whatever is clearly deeper than the lines was drawn along them.
        deepest = min(1.3 * float(np.quantile(ridges[on_line], 0.95)), deepest)
        page -= ridges * (on_line & (page < deepest))


def _lines_across(depth: Plane) -> _Lines:
    """The thin, straight lines that run from left to right."""
    height, width = depth.shape
    ridges = cv2.filter2D(depth, -1, np.array([[-2, 0, 1, 2, 1, 0, -2]]).T / 4)
    steepest = int(STEEPEST_SLOPE * width)
    columns, some = np.arange(width), slice(None, None, max(width // SAMPLES_PER_LINE, 1))
    offsets = np.rint(np.outer(np.arange(-steepest, steepest + 1), columns / width - 0.5))
    paths = np.arange(height)[:, None, None] + offsets[:, some].astype(np.int16)
    # (row, slope, place along the line)
    samples = np.pad(ridges, ((steepest, steepest), (0, 0)))[paths + steepest, columns[some]]

    most, strongest = np.moveaxis(
        np.sort(samples)[..., np.array([4, 8]) * samples.shape[2] // 10], 2, 0
    )

    # A row of ornament is uneven along its length.
    found = _best_lines(most) & (most > strongest / 3)
    rows, slopes = np.nonzero(found)
    if len(rows) >= FEWEST_LINES:
        # A line that the drawing mostly hides still shows in part, parallel to its neighbours.
        expected = np.interp(np.arange(height), rows, slopes)[:, None]
        is_likely = np.abs(np.arange(len(offsets)) - expected) <= 1.5
        is_likely[np.abs(np.arange(height)[:, None] - rows).min(axis=1) <= 3] = False
        found |= _best_lines(strongest * is_likely)

    # The straight lines of a geometric drawing stop short of the margins.
    ends = samples[rows, slopes][:, [1, 2, -3, -2]]
    in_margin = (ends > most[rows, slopes, None] / 2).sum(axis=1) >= 2

    def drawn(chosen: Iterable[tuple[int, int]]) -> Mask:
        lines = np.zeros(depth.shape, bool)
        for row, slope in chosen:
            lines[np.clip(row + offsets[slope], 0, height - 1).astype(int), columns] = True
        return dilate(lines, 2)

    levels = most[rows, slopes]
    is_rule = (ends > levels[:, None] / 3).all(axis=1) & (levels > levels.max(initial=0) / 2)
    rules = drawn(zip(rows[is_rule], slopes[is_rule], strict=True))
    # The rails of a frieze, or a frame that is cropped close, have ornament beside their ends.
    others = (depth > max(levels.max(initial=0) / 2, 0.2)) & ~rules
    if (
        is_rule.sum() > 2
        or min(others[:, : width // 16].mean(), others[:, -width // 16 :].mean()) > 0.002
    ):
        rules[:] = False
    return _Lines(drawn(np.argwhere(found)), int(in_margin.sum()), rules)


def _best_lines(levels: Plane) -> Mask:
    """Of (row, slope) candidates, the one best for each line."""
    smooth = levels + averaged(levels, 1, 5)
    is_best = smooth == dilate_grey(smooth.max(axis=1, keepdims=True), 5, 1)
    is_best &= is_best.cumsum(axis=1) == 1
    return np.asarray(is_best & (levels > FAINTEST))

"""Removes the lines of ruled and squared paper, and keeps the strokes that cross them."""

import numpy as np
from scipy import ndimage

from patterns.importing.pixels import Mask, Plane, grown, opened, overview, resized

FEWEST_LINES = 4
STEEPEST_SLOPE = 0.15
SAMPLES_PER_LINE = 40
FAINTEST = 0.02
DEEPEST = 0.55


def remove_ruling(depth: Plane, sheet: Mask) -> None:
    """Changes `depth` in place."""
    page = depth[ndimage.find_objects(sheet.astype(np.uint8))[0]]
    small = overview(page)
    (across, rows), (down, columns) = _lines_across(small), _lines_across(small.T)
    if max(rows, columns) < FEWEST_LINES:
        return
    reach = 2 * round(max(page.shape) / 250) + 3
    for lines, crosswise in ((across, (reach, 1)), (down.T, (1, reach))):
        if lines.any():
            on_line = resized(lines.astype(np.float32), page.shape) > 0
            ridges = page - opened(page, *crosswise)
            # Whatever is clearly deeper than the lines was drawn along them.
            deepest = min(1.3 * float(np.quantile(ridges[on_line], 0.95)), DEEPEST)
            page -= ridges * (on_line & (page < deepest))


def _lines_across(depth: Plane) -> tuple[Mask, int]:
    """Where thin, straight lines run from left to right, and how many are surely ruling."""
    height, width = depth.shape
    ridges = ndimage.correlate1d(depth, np.array([-2, 0, 1, 2, 1, 0, -2]) / 4, axis=0)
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
        is_likely[grown(np.isin(np.arange(height), rows), 3)] = False
        found |= _best_lines(strongest * is_likely)

    # The straight lines of a geometric drawing stop short of the margins.
    ends = samples[rows, slopes][:, [1, 2, -3, -2]]
    in_margin = (ends > most[rows, slopes, None] / 2).sum(axis=1) >= 2

    lines = np.zeros(depth.shape, bool)
    for row, slope in np.argwhere(found):
        lines[np.clip(row + offsets[slope], 0, height - 1).astype(int), columns] = True
    return grown(lines, 2), int(in_margin.sum())


def _best_lines(levels: Plane) -> Mask:
    """Of (row, slope) candidates, the one best for each line."""
    smooth = levels + ndimage.uniform_filter(levels, (1, 5))
    is_best = smooth == ndimage.maximum_filter(smooth, (5, 2 * levels.shape[1]))
    is_best &= is_best.cumsum(axis=1) == 1
    return np.asarray(is_best & (levels > FAINTEST))

"""Removes the lines of ruled and squared paper, and keeps the strokes that cross them."""

import numpy as np
from scipy import ndimage

from patterns.importing.pixels import Mask, Plane, grown, overview, resized

FEWEST_LINES = 4
STEEPEST_SLOPE = 0.15
SAMPLES_PER_LINE = 40
FAINTEST = 0.02
DEEPEST = 0.3
"""In the overview, where a thin line is paler than it really is."""


def without_ruling(depth: Plane) -> Plane:
    small = overview(depth)
    (across, rows), (down, columns) = _lines_across(small), _lines_across(small.T)
    if max(rows, columns) < FEWEST_LINES:
        return depth
    reach = 2 * round(max(depth.shape) / 250) + 3
    for lines, crosswise in ((across, (reach, 1)), (down.T, (1, reach))):
        if lines.any():
            on_line = resized(lines.astype(np.float32), depth.shape) > 0
            ridges = depth - ndimage.grey_opening(depth, crosswise)
            # Whatever is clearly deeper than the lines was drawn along them.
            deepest = 1.3 * np.quantile(ridges[on_line], 0.95)
            depth = np.where(on_line & (depth < deepest), depth - ridges, depth)
    return depth


def _lines_across(depth: Plane) -> tuple[Mask, int]:
    """Where thin, pale, straight lines run from left to right, and how many plainly do."""
    height, width = depth.shape
    ridges = ndimage.correlate1d(depth, np.array([-2, 0, 1, 2, 1, 0, -2]) / 4, axis=0)
    steepest = int(STEEPEST_SLOPE * width)
    columns, some = np.arange(width), slice(None, None, max(width // SAMPLES_PER_LINE, 1))
    offsets = np.rint(np.outer(np.arange(-steepest, steepest + 1), columns / width - 0.5))
    paths = np.arange(height)[:, None, None] + offsets[:, some].astype(int)
    # (row, slope, place along the line)
    samples = np.pad(ridges, ((steepest, steepest), (0, 0)))[paths + steepest, columns[some]]

    samples.sort()

    found = _best_lines(samples[..., int(0.4 * samples.shape[2])])
    rows, slopes = np.nonzero(found)
    if len(rows) >= FEWEST_LINES:
        # A line that the drawing mostly hides still shows in part, parallel to its neighbours.
        expected = np.interp(np.arange(height), rows, slopes)[:, None]
        is_likely = np.abs(np.arange(len(offsets)) - expected) <= 1.5
        is_likely[grown(np.isin(np.arange(height), rows), 3)] = False
        found |= _best_lines(samples[..., int(0.8 * samples.shape[2])] * is_likely)

    lines = np.zeros(depth.shape, bool)
    for row, slope in np.argwhere(found):
        lines[np.clip(row + offsets[slope], 0, height - 1).astype(int), columns] = True
    return grown(lines, 2), len(rows)


def _best_lines(levels: Plane) -> Mask:
    """Of (row, slope) candidates, the one best for each line."""
    smooth = levels + ndimage.uniform_filter(levels, (1, 5))
    is_best = smooth == ndimage.maximum_filter(smooth, (5, 2 * levels.shape[1]))
    is_best &= is_best.cumsum(axis=1) == 1
    return np.asarray(is_best & (levels > FAINTEST) & (levels < DEEPEST))

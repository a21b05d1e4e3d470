"""Takes away what belongs to the paper: its colour, the light on it, shadows and ruled lines."""

import numpy as np
from scipy import ndimage

from patterns.importing.pixels import (
    Mask,
    Plane,
    difference,
    grown,
    overview,
    parts_touching,
    resized,
    rim,
    spread,
    typical_colour,
)

DEEPEST_SHADOW = 0.7
SOFT_SLOPE = 0.05
"""A shadow deepens by less than this from one pixel of the overview to the next."""
DARKEST_RULING = 0.65
STEEPEST_RULING = 0.15


def departure(colours: Plane, sheet: Mask) -> Plane:
    """How far each of red, green and blue lies from the bare ground, towards the ink."""
    small, small_sheet = overview(colours), overview(sheet.astype(np.float32)) > 0.99
    edge = rim(small_sheet, 1)
    plain = typical_colour(small, edge)
    if np.mean(difference(small, plain)[edge] < 0.008) > 0.9:
        return np.asarray(np.abs(colours - plain) / np.maximum(plain, 1 - plain).max())
    if _ink_is_light(small.mean(axis=0), small_sheet):
        colours, small = 1 - colours, 1 - small
    ground = np.stack([_lightest_around(channel, small_sheet) for channel in small])
    ground = resized(ground, colours.shape)
    return np.asarray((ground - colours) / np.maximum(ground.max(axis=0), 0.15))


def _lightest_around(tone: Plane, sheet: Mask) -> Plane:
    """The paper under dark ink: the least of the lightest tones in the four quarters around a pixel.

    A figure of any size has paper on every side. Failing light or a table has none beyond it.
    """
    tone = ndimage.uniform_filter(tone, 3)
    paper = np.where(sheet, tone, 0)
    quarters = []
    for flip in ((), (0,), (1,), (0, 1)):
        flipped = np.flip(paper, flip)
        quarters.append(np.flip(np.maximum.accumulate(np.maximum.accumulate(flipped), 1), flip))
    return np.where(sheet, np.min(quarters, axis=0), tone)


def _ink_is_light(tone: Plane, sheet: Mask) -> bool:
    """The wrong guess leaves a ground with the figure's outline in it, and more ink."""

    def misfit(guess: Plane) -> float:
        ground = _lightest_around(guess, sheet)
        roughness = np.hypot(*np.gradient(ground))[sheet & ~rim(sheet)].sum() / sum(sheet.shape)
        return float(roughness + (ground - guess)[sheet].mean())

    return misfit(1 - tone) < misfit(tone)


def without_shadows(depth: Plane) -> Plane:
    """Ink has a sharp edge. What deepens gradually from the bare paper is a shadow."""
    broad = ndimage.uniform_filter(ndimage.grey_opening(overview(depth), 7), 2)
    is_soft = ndimage.morphological_gradient(broad, 3) < 2 * SOFT_SLOPE * min(2 * broad.max(), 1)
    bare = broad < 0.06
    # A fill that fades out is soft along a short stretch of its edge only.
    patches, count = ndimage.label(~bare)
    softness = ndimage.mean(is_soft, patches * grown(bare, 1), np.arange(1, count + 1))
    is_shadow = np.append(True, softness > 0.25)[patches]
    paper = parts_touching(is_soft & is_shadow & (broad < DEEPEST_SHADOW), bare)
    if not paper.any():
        return depth
    shade = resized(spread(broad, paper), depth.shape)
    return np.asarray((depth - shade) / (1 - shade))


def without_ruling(depth: Plane) -> Plane:
    """Removes a notebook's lines, and keeps the strokes that cross them."""
    small = overview(depth)
    across, down = _ruled_lines(small), _ruled_lines(small.T).T
    if max(ndimage.label(lines > 0)[1] for lines in (across, down)) < 4:
        return depth
    reach = 2 * round(max(depth.shape) / 250) + 1
    cleaned = depth
    for lines, crosswise in ((across, (reach, 1)), (down, (1, reach))):
        on_line = resized(lines, depth.shape) > 0
        ridge = cleaned - ndimage.grey_opening(cleaned, crosswise)
        if on_line.any():
            # Whatever is clearly deeper than the lines was drawn along them.
            deepest = 1.3 * np.quantile(ridge[on_line], 0.95)
            cleaned = np.where(on_line & (cleaned < deepest), cleaned - ridge, cleaned)
    return cleaned


def _ruled_lines(depth: Plane) -> Plane:
    """Non-zero along thin, pale, straight lines that run across most of the picture."""
    height, width = depth.shape
    ridges = ndimage.maximum_filter(depth - ndimage.grey_opening(depth, (5, 1)), (2, 1))
    columns = np.arange(width)
    rises = np.arange(-int(STEEPEST_RULING * width), int(STEEPEST_RULING * width) + 1)
    offsets = np.rint(np.outer(rises, columns / width - 0.5)).astype(int)
    rows = np.arange(height)[:, None, None] + offsets[:, :: max(width // 48, 1)]
    samples = np.pad(ridges, ((width, width), (0, 0)))[rows + width, columns[:: max(width // 48, 1)]]
    levels = np.quantile(samples, 0.4, axis=2)
    is_line = (levels == ndimage.maximum_filter(levels, (5, len(rises)))) & (levels > 0.025)
    lines = np.zeros_like(depth)
    for row, rise in np.argwhere(is_line & (levels < DARKEST_RULING / 2)):
        lines[np.clip(row + offsets[rise], 0, height - 1), columns] = 1
    return np.asarray(ndimage.maximum_filter(lines, (3, 1)))

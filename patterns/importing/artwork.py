"""Reads clean artwork whole: whatever is unlike its ground is wax."""

import numpy as np

from patterns.importing.marks import Marks, soft_patches
from patterns.importing.pixels import (
    VISIBLE,
    Mask,
    Plane,
    contrast,
    difference,
    dilate,
    dilate_grey,
    erode,
    parts_touching,
    rim,
    typical_colour,
    window,
)

FLAT = 0.002
"""Colours this near are one, as no camera would see them."""
FAINTEST = 0.03
PALEST_BESIDE_INK = 0.12


def ground_colour(colours: Plane) -> Plane:
    """Returns the colour of the corners if they agree, or else of most of the edge.

    An emblem may touch its picture all round, and still leaves the corners.
    """
    side = max(min(colours.shape[1:]) // 20, 1)
    ends = slice(side), slice(-side, None)
    corners = np.array([np.median(colours[:, y, x], axis=(1, 2)) for y in ends for x in ends])
    if np.ptp(corners, axis=0).max() < VISIBLE:
        return np.asarray(np.median(corners, axis=0)[:, None, None], np.float32)
    return typical_colour(colours, rim(np.ones(colours.shape[1:], bool)))


def is_flat(colours: Plane) -> bool:
    """Returns whether the ground is one colour exactly, over most of the margin that shows it."""
    margin = rim(np.ones(colours.shape[1:], bool), max(min(colours.shape[1:]) // 20, 1))
    unlike = difference(colours, ground_colour(colours))[margin]
    return bool((unlike < FLAT).sum() > max(0.7 * (unlike < VISIBLE).sum(), 0.2 * unlike.size))


def whole(colours: Plane, sheet: Mask, ground: Plane | None) -> Marks | None:
    """Returns every mark. `ground` is its colour, if transparency has settled that."""
    ground = ground_colour(colours) if ground is None else ground
    channels = np.abs(colours - ground) / np.maximum(ground, 1 - ground).max() * sheet
    depth = channels.max(axis=0)
    if not (marked := depth[depth > FAINTEST]).size:
        return None
    full = float(np.quantile(marked, 0.9))
    floor = min(PALEST_BESIDE_INK, full / 2)
    shadows = parts_touching(
        (depth > floor) & (depth < full / 2), soft_patches(depth, floor, full / 2)
    )
    depth[shadows | _flat_details(channels, depth > floor)] = 0
    # Each stroke is cut at half of its own depth, so that pale and dark ones keep their width.
    cut = dilate_grey(depth.clip(0, full), window(depth, 0.005)) / 2
    return Marks(depth, cut.clip(floor), full)


def _flat_details(channels: Plane, inked: Mask) -> Mask:
    """Returns where flat colours meet inside a figure, which would otherwise be one blank shape."""
    tone = channels.mean(axis=0)
    # A pale colour within a strong one is a hole, as white would be.
    pale = tone < 0.45 * np.quantile(tone[inked], 0.99)
    holes = pale & ~parts_touching(pale, ~inked)
    # Between two strong colours, a line is left open, as a wax knife would leave it.
    even = contrast(channels, 3).max(axis=0) < 0.05
    overshadowed = (dilate_grey(channels, 9) - channels).max(axis=0) > 0.25
    seams = dilate(even & overshadowed & erode(inked & ~holes, 14), 2)
    return np.asarray(holes | seams)

"""Keeps what colour alone tells apart: pale crayon, and details on a coloured figure."""

from typing import NamedTuple

import numpy as np

from patterns.importing.pixels import (
    VISIBLE,
    Mask,
    Plane,
    averaged,
    closed,
    contrast,
    dilate,
    dilate_grey,
    erode,
    opened,
    parts_touching,
    rim,
    typical_colour,
    within,
)

PALEST_COLOUR = 0.09
DARKEST_COLOUR = 0.36
LARGEST_DETAIL = 0.14
"""As a share of the picture's length."""


class Pale(NamedTuple):
    around: Mask
    cut: float


def tint_of(colours: Plane, sheet: Mask) -> Plane:
    """How far the hue lies from the paper's. Shadows and smudges are grey, and have none."""
    paper = typical_colour(colours, rim(sheet, 8)).clip(0.1)
    return np.asarray(np.ptp(averaged(colours, 3, 3) / paper, axis=0) * sheet)


def coloured_in(tint: Plane, depth: Plane) -> Mask:
    """The broad patches of colour."""
    depth = averaged(depth, 5, 5)
    coloured = (tint > np.maximum(PALEST_COLOUR, 0.45 * depth)) & (depth > PALEST_COLOUR / 2)
    return dilate(erode(coloured, 5), 5)


def pale_patches(depth: Plane, coloured: Mask, full: float) -> Pale | None:
    """They end at half of their own depth, even beside a strong colour."""
    if not coloured.any():
        return None
    # With its lines and its holes closed, a strong colour is nowhere pale.
    level = closed(opened(averaged(depth, 3, 3), 7, 7), 13, 13)
    pale = erode(coloured & (level < 0.7 * full), 5)
    if not pale.any():
        return None
    cut = max(0.55 * float(np.quantile(depth[pale], 0.2)), PALEST_COLOUR)
    return Pale(dilate(parts_touching(coloured & (level < 0.7 * full), pale), 12), cut)


def dark_details(colours: Plane, inked: Mask) -> Mask:
    """An eye or a line in dark ink on a coloured figure, but not the outline round it."""
    brightness = averaged(colours.max(axis=0), 3, 3)
    body = opened(brightness * erode(inked, 2), 7, 7)
    if body.max() < 0.3:
        return np.zeros_like(inked)
    reach = round(LARGEST_DETAIL * max(inked.shape)) | 1
    around = closed(np.pad(body, reach), reach, reach)[reach:-reach, reach:-reach]
    dark = inked & (brightness < np.minimum(0.7 * around, around - 0.12)) & (around > 0.3)
    dark = parts_touching(dark, brightness < np.minimum(0.58 * around, DARKEST_COLOUR))
    # What reaches the paper is the outline if it is narrow, and another colour if it is broad.
    thick = max(inked.shape) // 100
    outer = parts_touching(dilate(dark, 3), ~inked)
    dark &= ~outer | erode(inked, thick) & ~dilate(erode(dark, thick), thick + 3)
    return dark if dark.sum() < 0.35 * inked.sum() else np.zeros_like(inked)


def flat_details(channels: Plane, inked: Mask) -> Mask:
    """Where flat colours meet inside a figure, which would otherwise be one blank shape."""
    tone = channels.mean(axis=0)
    if (
        not (body := erode(inked, 2)).any()
        or np.ptp(within(channels, body), axis=1).max() < VISIBLE
    ):
        return np.zeros_like(inked)
    # A pale colour within a strong one is a hole, as white would be.
    pale = tone < 0.45 * np.quantile(tone[inked], 0.99)
    holes = pale & ~parts_touching(pale, ~inked)
    # Between two strong colours, a line is left open, as a wax knife would leave it.
    even = contrast(channels, 3, 3).max(axis=0) < 0.05
    overshadowed = (dilate_grey(channels, 9, 9) - channels).max(axis=0) > 0.25
    seams = dilate(even & overshadowed & erode(inked & ~holes, 14), 2)
    return np.asarray(holes | seams)

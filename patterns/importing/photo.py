"""Three ways to tell figure from ground in a photo. Each measures how deep every mark is."""

import cv2
import numpy as np

from patterns.importing.marks import Marks, soft_patches
from patterns.importing.pixels import (
    VISIBLE,
    Mask,
    Plane,
    blurred,
    closed,
    contrast,
    dilate,
    dilate_grey,
    erode,
    erode_grey,
    otsu,
    overview,
    parts,
    parts_touching,
    resized,
    rim,
    share_of_parts,
    window,
)

WIDEST_LINE = 0.035
NARROWEST_SHADOW = 0.25
"""Where it enters the picture. Both are shares of the picture's length."""
FAINTEST_INK = 0.03
DARKER = 0.6
"""A tone under this share of another is plainly darker."""
WHITE = 0.85


def is_light_on_dark(colours: Plane) -> bool:
    """Returns whether the figure is likelier the light part, as on a dyed cloth."""
    tone = overview(colours).mean(axis=0)
    dark = tone <= otsu(tone)
    if dark.all() or not dark.any() or tone[dark].mean() > DARKER * tone[~dark].mean():
        # With no two tones to go by, the figure is whatever stands out.
        levels = np.rint(255 * tone).astype(np.uint8)
        around = cv2.medianBlur(levels, window(tone, 0.4))
        return bool(((levels - around.astype(float)) ** 3).sum() > 0)
    if dark[rim(np.ones_like(dark))].mean() < 0.3 and np.median(tone[~dark]) > WHITE:
        return False
    # Dye reaches all round the picture, even where there is more wax than dye.
    cells = resized(dark.astype(np.float32), (5, 5))
    return bool((cells[rim(np.ones((5, 5), bool), 1)] > 0.1).mean() > 0.9)


def depth_by_colour(colours: Plane, is_light: bool) -> Plane:
    """Returns how far each pixel lies from the ground round it, in its most unlike channel.

    The ground is whatever can be reached from the picture's edge without crossing anything lighter,
    so it follows shadows and tables that come in from outside, and passes over the figure.
    """
    colours = 1 - colours if is_light else colours
    small = overview(colours, 200)
    floor = np.dstack(list(closed(small, window(small, WIDEST_LINE))))
    ground = np.dstack(list(closed(small, window(small, NARROWEST_SHADOW))))
    ground[1:-1, 1:-1] = 1
    while not np.array_equal(
        lower := np.maximum(cv2.erode(ground, np.ones((3, 3))), floor), ground
    ):
        ground = lower
    ground = np.moveaxis(ground, 2, 0)
    if (figure := (ground - small).max(axis=0) > VISIBLE).any():
        # Red on green is lighter in one channel, where its holes would count as marks.
        rise = np.median(small[:, figure], axis=1) - np.median(ground, axis=(1, 2))
        is_used = (rise < VISIBLE) | (rise == rise.min())
        colours, ground = colours[is_used], ground[is_used]
    return _depth(colours, ground, is_light)


def depth_by_contrast(colours: Plane, is_light: bool) -> Plane:
    """Returns how far each pixel lies from its near neighbours, which leaves only lines."""
    tone = colours.max(axis=0, keepdims=True)
    tone = 1 - tone if is_light else tone
    small = overview(tone)
    return _depth(tone, closed(small, window(small, WIDEST_LINE / 2)), is_light)


def _depth(colours: Plane, ground: Plane, is_light: bool) -> Plane:
    # Erring towards less ink keeps the edge of a shadow from leaving a line.
    ground = resized(erode_grey(ground, 3), colours.shape)
    # Dark ink takes a share of whatever light there is, so it counts for more on dim paper.
    light = 1 if is_light else ground.max(axis=0).clip(0.2)
    return np.asarray((ground - colours).max(axis=0) / light)


def by_lightness(colours: Plane, sheet: Mask, is_light: bool) -> Marks:
    """Parts the picture into two tones, at a level that follows the light across it."""
    tone = colours.mean(axis=0) if is_light else 1 - colours.mean(axis=0)
    small = overview(tone, 200)
    level = otsu(tone[sheet])
    means = [
        (blurred(small * side, 25) + 1e-3 * level) / (blurred(side, 25) + 1e-3)
        for side in ((small <= level).astype(np.float32), (small > level).astype(np.float32))
    ]
    low, high = (resized(mean, tone.shape) for mean in means)
    depth = (tone - low) / (high - low).clip(FAINTEST_INK) * sheet
    return Marks(depth, np.full_like(depth, 0.5), 1)


def marks_in(depth: Plane, sheet: Mask, faintest: float = 0.2) -> Marks | None:
    """Returns the marks that stand out from the grain, each cut at half of its own depth.

    `faintest` is the palest that counts, as a share of full ink.
    """
    lightest, light = np.quantile(depth[sheet][::5], [0.05, 0.25])
    bare, grain = light + 0.7 * (light - lightest), light - lightest
    depth = (depth - bare) * sheet
    least = float(np.clip(3 * grain, FAINTEST_INK, 0.25))
    sharp = depth[(depth > least) & (contrast(depth, 5) > least)]
    if not sharp.size or (full := float(np.quantile(sharp, 0.95))) < 1.5 * least:
        return None
    floor = min(max(least, faintest * full), full / 2)
    depth[soft_patches(depth, floor, 0.7 * full)] = 0
    reach = window(depth, 0.005)
    deepest, palest = dilate_grey(depth, reach), erode_grey(depth, reach).clip(0)
    # A fine cut does not reach the ground's colour, but is still a cut.
    middle = np.where(deepest - palest > 0.5 * full, deepest + palest, deepest) / 2
    cut = middle.clip(floor).astype(np.float32)
    # A mark that is nowhere clearly ink would come out in tatters.
    is_sure = parts_touching(depth > floor, depth > min(1.7 * floor, 0.75 * full))
    return Marks(np.where(is_sure, depth, np.minimum(depth, 0.8 * floor)), cut, full)


def dark_details(colours: Plane, marks: Marks) -> Mask:
    """Returns an eye or a line in dark ink on a coloured figure, but not the outline round it."""
    inked, reach = marks.depth > marks.cut, window(marks.depth, 0.008)
    figure = closed(inked.astype(np.float32), reach) > 0
    body, brightness = erode(inked, reach // 2 + 1), colours.max(axis=0)
    if body.sum() <= 0.1 * inked.sum() or (usual := np.median(brightness[body])) < 0.3:
        return np.zeros_like(figure)
    dark = figure & (brightness < 0.67 * usual)
    labels, _stats = parts(dark)
    return np.asarray(dark & (share_of_parts(labels, rim(dark, 1), dilate(~figure, 3)) < 0.25))

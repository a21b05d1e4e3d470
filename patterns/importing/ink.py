"""Tells figure from ground: from an opened file to a map of its ink."""

import numpy as np
from PIL import Image
from scipy import ndimage

from patterns.importing.bitmap import Box
from patterns.importing.limits import NoDrawingError
from patterns.importing.outline import InkMap, outline
from patterns.importing.paper import departure, is_flat, without_shadows
from patterns.importing.pixels import (
    Mask,
    Plane,
    contrast,
    grown,
    highest,
    parts_touching,
    rim,
    shrunk,
)
from patterns.importing.ruling import remove_ruling
from patterns.importing.sheet import VISIBLE, find_sheet, flattened, within_border
from patterns.importing.source import Original
from patterns.importing.svg import Svg

WORKING_PX = 1100
"""The size at which a drawing is traced: a pixel is 0.3 mm of a bird on a 90 cm scarf."""
SMALLEST_DRAWING_PX = 12
FAINTEST_INK = 0.045
DEEPEST_GRAIN = 0.4
CLEAN = 0.002
"""A picture with less noise than this was made on a computer, or scanned and cleaned."""


def find_ink(source: Original) -> InkMap:
    """Looks at the whole page, then closes in while that shows the drawing in more detail."""
    box: Box = (0, 0, 1, 1)
    # An SVG with a photo in it is slow to render, so the first look at it is a small one.
    first_px = WORKING_PX // 2 if isinstance(source, Svg) and not source.is_vector else WORKING_PX
    for px in (first_px, WORKING_PX, WORKING_PX):
        picture = source.view(box, px)
        ink = _ink_in(picture, source.is_vector)
        left, top, right, bottom = outline(ink).bounds
        extent = max(right - left, bottom - top)
        extent_px = extent * max(picture.size) / WORKING_PX
        if extent_px > 0.6 * WORKING_PX or max(picture.size) < px:
            break
        margin = 0.15 * extent + 4
        around = np.array([[left - margin, top - margin], [right + margin, bottom + margin]])
        shares = (around / ink.strength.shape[::-1]).clip(0, 1)
        box = tuple((box[:2] + shares * np.subtract(box[2:], box[:2])).ravel())
    if extent_px < SMALLEST_DRAWING_PX:
        raise NoDrawingError
    return ink


def _ink_in(picture: Image.Image, is_vector: bool) -> InkMap:
    if min(picture.size) < 4:
        raise NoDrawingError
    colours, ground = flattened(picture)
    if ground is not None:
        return _ink_on(colours, np.ones(colours.shape[1:], bool), is_vector, ground)
    sheet = find_sheet(colours)
    if sheet is not None:
        try:
            return _ink_on(colours, sheet, is_vector)
        except NoDrawingError:
            # A blank page on a table is blank, but a dark bar on a page is a drawing.
            if colours[:, sheet].mean() > colours[:, ~sheet].mean():
                raise
    return _ink_on(colours, within_border(colours), is_vector)


def _ink_on(colours: Plane, sheet: Mask, is_vector: bool, ground: Plane | None = None) -> InkMap:
    noise = 0 if is_vector else _noise(colours[1], sheet)
    is_clean = is_vector or (noise < CLEAN and (ground is not None or is_flat(colours, rim(sheet))))
    if noise >= CLEAN:
        blur = np.clip(noise * 25, 0.6, 2.0) * max(sheet.shape) / WORKING_PX
        colours = ndimage.gaussian_filter(colours, (0, blur, blur), truncate=3)
    channels = departure(colours, sheet, ground) * sheet
    depth = without_shadows(channels.max(axis=0), sheet, is_photo=not is_clean) * sheet
    if not is_vector and ground is None:
        remove_ruling(depth, sheet)

    floor, full = _levels(depth, sheet, is_clean)
    # Each stroke is cut at half of its own depth, so that pale and dark ones keep their width.
    reach = 1 + 2 * round(1 + 2 * max(depth.shape) / WORKING_PX)
    cut = _enlarged(np.maximum(highest(depth.clip(0, full), reach, reach) / 2, floor))
    if is_clean:
        depth[_details(channels, depth > floor)] = 0
    else:
        # A mark that is nowhere clearly ink would come out in tatters.
        is_doubtful = ~parts_touching(depth > 0.9 * floor, depth > 1.4 * floor)
        depth = np.where(is_doubtful, np.minimum(depth, 0.8 * floor), depth)
    depth = _enlarged(depth)
    strength = np.where(depth < cut, depth / cut, 1 + (depth - cut) / (full - cut)) / 2
    return InkMap(np.rint(255 * strength.clip(0, 1)).astype(np.uint8), is_vector)


def _levels(depth: Plane, sheet: Mask, is_clean: bool) -> tuple[float, float]:
    """The depth below which nothing is ink, and the depth of full ink."""
    # The lightest third of any sheet is bare, and these two lie one standard deviation apart.
    lightest, light = np.quantile(depth[sheet][::5], [0.07, 0.32])
    grain = np.clip(0 if is_clean else light + 7 * (light - lightest), FAINTEST_INK, DEEPEST_GRAIN)
    marked = depth > grain
    # What covers the margin is the ground's own pattern, unless it is as deep as anything.
    pattern = 1.4 * float(np.quantile(depth[rim(sheet, 8)], 0.8))
    if pattern < 0.7 * np.quantile(depth, 0.999):
        marked &= depth > pattern
    full = float(np.quantile(depth[marked], 0.9)) if marked.any() else 0
    if full < 1.5 * grain:
        raise NoDrawingError
    return min(max(VISIBLE if is_clean else 0.35 * full, pattern), 0.5 * full), full


def _noise(tone: Plane, sheet: Mask) -> float:
    """The standard deviation of the grain, judged where the picture is calmest."""
    ripple = np.abs(tone - ndimage.uniform_filter(tone, 5))[sheet][::5]
    return float(np.quantile(ripple, 0.4) / 0.52)


def _details(channels: Plane, inked: Mask) -> Mask:
    """Where flat colours meet inside a figure, which would otherwise be one blank shape."""
    tone = channels.mean(axis=0)
    if not (body := shrunk(inked, 2)).any() or np.ptp(channels[:, body], axis=1).max() < VISIBLE:
        return np.zeros_like(inked)
    # A pale colour within a strong one is a hole, as white would be.
    pale = tone < 0.45 * np.quantile(tone[inked], 0.99)
    holes = pale & ~parts_touching(pale, ~inked)
    # Between two strong colours, a line is left open, as a wax knife would leave it.
    even = contrast(channels, 3).max(axis=0) < 0.05
    overshadowed = (highest(channels, 9, 9) - channels).max(axis=0) > 0.25
    seams = grown(even & overshadowed & shrunk(inked & ~holes, 14), 2)
    return np.asarray(holes | seams)


def _enlarged(plane: Plane) -> Plane:
    """At the working size, with the steps between pixels smoothed away."""
    scale = WORKING_PX / max(plane.shape)
    size = round(plane.shape[1] * scale), round(plane.shape[0] * scale)
    image = Image.fromarray(plane.astype(np.float32))
    return np.asarray(image.resize(size, Image.Resampling.BICUBIC))

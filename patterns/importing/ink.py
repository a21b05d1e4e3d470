"""Tells figure from ground: from an opened file to a map of its ink."""

from dataclasses import replace

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from patterns.importing.adjustments import FRAME, UNFRAMED, WHOLE, Box, Framing
from patterns.importing.backdrop import flattened, within_border
from patterns.importing.bitmap import Bitmap
from patterns.importing.colours import (
    coloured_in,
    dark_details,
    flat_details,
    pale_patches,
    tint_of,
)
from patterns.importing.limits import NoDrawingError
from patterns.importing.outline import InkMap, outline, projected
from patterns.importing.page import FoundPage, find_page
from patterns.importing.paper import departure, indigo, is_flat, without_shadows
from patterns.importing.pencil import faint_lines, line_depth
from patterns.importing.pixels import (
    VISIBLE,
    Mask,
    Plane,
    averaged,
    blurred,
    closed,
    covered,
    dilate,
    dilate_grey,
    erode,
    parts_touching,
    resized,
    rim,
)
from patterns.importing.ruling import remove_ruling
from patterns.importing.sheet import Sheet, sheet_of
from patterns.importing.source import Source
from patterns.importing.strays import strays

WORKING_PX = 1100
"""The size at which a drawing is traced: a pixel is 0.3 mm of a bird on a 90 cm scarf."""
GLANCE_PX = 700
"""The size at which the page is looked for, and the picture is shown."""
SMALLEST_DRAWING_PX = 12
FAINTEST_INK = 0.045
DEEPEST_GRAIN = 0.4
CLEAN = 0.002
"""A picture with less noise than this was made on a computer, or scanned and cleaned."""
PHOTO_PX = 2200
"""An SVG or a PDF with a photo in it is slow to render, so that is done once, at this size."""


def find_ink(source: Source, framing: Framing = UNFRAMED) -> InkMap:
    if not (source.is_vector or isinstance(source, Bitmap)):
        source = _rendered_once(source)
    colours, ground = flattened(source.view(WHOLE, GLANCE_PX))
    page = _page(colours, framing, is_sought=ground is None)
    try:
        ink = _closed_in(sheet_of(source, colours, page, framing))
    except NoDrawingError:
        # A blank page on a table is blank. A dark bar, or a shape on a flat ground, is a drawing.
        is_photo = not is_flat(colours, rim(np.ones(colours.shape[1:], bool)))
        if page is None or framing.corners or (is_photo and page.is_light and page.corners):
            raise
        page = None
        ink = _closed_in(sheet_of(source, colours, None, framing))
    picture = np.rint(255 * np.moveaxis(colours, 0, 2)).astype(np.uint8)
    return replace(ink, picture=picture, corners=np.array((page and page.corners) or FRAME))


def _page(colours: Plane, framing: Framing, is_sought: bool) -> FoundPage | None:
    if framing.corners == FRAME and not framing.proportion:
        return None
    if framing.corners:
        return FoundPage(shapely.Polygon(framing.corners), framing.corners)
    page = find_page(colours) if is_sought else None
    # A crop beside the page means something else.
    if page and (
        framing.crop == WHOLE or page.outline.contains(shapely.box(*framing.crop).centroid)
    ):
        return page
    return None


def _rendered_once(source: Source) -> Source:
    """Unless the photo is small on its page, and needs a closer look."""
    glance = source.view(WHOLE, GLANCE_PX // 4)
    left, top, right, bottom = glance.getbbox() or (0, 0, 0, 0)
    is_large = max(right - left, bottom - top) > 0.6 * max(glance.size)
    return Bitmap(source.view(WHOLE, PHOTO_PX)) if is_large else source


def _closed_in(sheet: Sheet) -> InkMap:
    """Looks at the whole sheet, then closes in while that shows the drawing in more detail."""
    box: Box = sheet.outline.bounds
    for _ in range(3):
        picture = sheet.source.view(box, WORKING_PX)
        if min(picture.size) < 4:
            raise NoDrawingError
        scale = WORKING_PX / max(picture.size)
        width, height = (max(round(side * scale), 1) for side in picture.size)
        to_sheet = np.array(
            [
                [(box[2] - box[0]) / width, 0, box[0]],
                [0, (box[3] - box[1]) / height, box[1]],
                [0, 0, 1],
            ]
        )
        edge = projected(sheet.outline, np.linalg.inv(to_sheet))
        inside = covered(shapely.get_coordinates(edge.exterior) / scale - 0.5, picture.size[::-1])
        strength = _ink_in(picture, inside, sheet.source.is_vector, (height, width))
        ink = InkMap(
            strength,
            sheet.source.is_vector,
            shapely.get_coordinates(edge.exterior),
            sheet.to_picture @ to_sheet,
        )
        pieces = outline(ink)
        is_stray = strays(pieces, ink)
        left, top, right, bottom = shapely.total_bounds(pieces[~is_stray])
        extent = max(right - left, bottom - top)
        if extent / scale > 0.6 * WORKING_PX or max(picture.size) < WORKING_PX:
            break
        near = shapely.box(left, top, right, bottom).buffer(0.15 * extent + 4, join_style="mitre")
        box = (projected(near, to_sheet) & shapely.box(*box)).bounds
    if extent / scale < SMALLEST_DRAWING_PX:
        raise NoDrawingError
    return ink


def _ink_in(
    picture: Image.Image, sheet: Mask, is_vector: bool, shape: tuple[int, int]
) -> NDArray[np.uint8]:
    colours, ground = flattened(picture)
    if ground is None:
        sheet = sheet & within_border(colours)
    if not erode(sheet, 1).any():
        raise NoDrawingError
    noise = 0 if is_vector else _noise(colours[1], sheet)
    is_clean = is_vector or (noise < CLEAN and (ground is not None or is_flat(colours, rim(sheet))))
    if noise >= CLEAN:
        colours = blurred(colours, np.clip(noise * 25, 0.6, 2.0) * max(sheet.shape) / WORKING_PX)
    if ground is None and not is_clean and (dye := indigo(colours, sheet)) is not None:
        depth = ((colours - dye) / (1 - dye).max()).mean(axis=0) * sheet
        full = float(np.quantile(depth[sheet], 0.95))
        return _strength(depth, _cut(depth, 0.35 * full, full), full, shape)

    channels = departure(colours, sheet, ground) * sheet
    is_on_paper = not is_clean and np.median(colours.max(axis=0)[sheet][::7]) > 0.4
    depth = channels.max(axis=0)
    tint = tint_of(colours, sheet) if is_on_paper else np.zeros_like(depth)
    coloured = coloured_in(tint, depth)
    depth = without_shadows(depth, sheet, dilate(coloured, 8), not is_clean) * sheet
    depth = np.maximum(depth, 0.8 * tint * dilate(coloured, 4))
    if not is_vector and ground is None:
        remove_ruling(depth, sheet)

    floor, full = _levels(depth, sheet, is_clean)
    if is_clean:
        depth[flat_details(channels, depth > floor)] = 0
        return _strength(depth, _cut(depth, floor, full), full, shape)

    # A mark that is nowhere clearly ink would come out in tatters.
    is_sure = parts_touching(depth > 0.9 * floor, depth > 1.4 * floor)
    sure, cut = np.where(is_sure, depth, np.minimum(depth, 0.8 * floor)), _cut(depth, floor, full)
    if (pale := pale_patches(depth, coloured, full)) is not None:
        # Crayon misses the hollows of the paper.
        sure = np.where(pale.around, averaged(closed(depth, 5, 5), 3, 3), sure)
        cut = np.where(pale.around, np.minimum(cut, pale.cut), cut)
    inked = sure > cut
    if inked.any() and _is_darker(colours, inked, sheet):
        sure[dark_details(colours, inked)] = 0
    strength = _strength(sure, cut, full, shape)
    if is_on_paper and erode(inked, 6).sum() < 0.2 * inked.sum():
        # Pencil fades and returns along one stroke. Under pen and ink, it was only a guide.
        lines = line_depth(depth)
        faint, least = faint_lines(lines, sheet, inked, 0.25 * full**2)
        # The smoothing would blur a line that is clear enough without it.
        deepest = dilate_grey(depth, 5, 5)
        faint = dilate(faint, 1) & ((deepest < 1.5 * floor) | (depth > 0.45 * deepest))
        cut = np.maximum(0.62 * dilate_grey(lines, 7, 7), 0.4 * dilate_grey(lines, 17, 17)).clip(
            least
        )
        strength = np.maximum(strength, _strength(lines * faint, cut, max(2 * least, full), shape))
    return strength


def _is_darker(colours: Plane, inked: Mask, sheet: Mask) -> bool:
    tone = colours.mean(axis=0)
    return bool(tone[inked].mean() < tone[sheet].mean())


def _cut(depth: Plane, floor: Plane | float, full: float) -> Plane:
    """Each stroke is cut at half of its own depth, so that pale and dark ones keep their width."""
    reach = 1 + 2 * round(1 + 2 * max(depth.shape) / WORKING_PX)
    return np.maximum(dilate_grey(depth.clip(0, full), reach, reach) / 2, floor)


def _strength(depth: Plane, cut: Plane, full: float, shape: tuple[int, int]) -> NDArray[np.uint8]:
    """At the working size, with the steps between pixels smoothed away."""
    depth, cut = resized(depth, shape, cv2.INTER_CUBIC), resized(cut, shape)
    above = 1 + (depth - cut) / np.maximum(full - cut, 0.1 * full)
    strength = np.where(depth < cut, depth / cut, above) / 2
    return np.asarray(np.rint(255 * strength.clip(0, 1)), np.uint8)


def _levels(depth: Plane, sheet: Mask, is_clean: bool) -> tuple[float, float]:
    """The depth below which nothing is ink, and the depth of full ink."""
    # The lightest third of any sheet is bare, and these two lie one standard deviation apart.
    lightest, light = np.quantile(depth[sheet][::5], [0.07, 0.32])
    grain = np.clip(0 if is_clean else light + 7 * (light - lightest), FAINTEST_INK, DEEPEST_GRAIN)
    marked = (depth > grain) & erode(sheet, min(sheet.shape) // 60)
    # What covers the margin is the ground's own pattern, unless it is as deep as anything.
    pattern = 1.4 * float(np.quantile(depth[rim(sheet, 8)], 0.8))
    if pattern < 0.7 * np.quantile(depth[::2, ::2], 0.999):
        marked &= depth > pattern
    full = float(np.quantile(depth[marked], 0.9)) if marked.any() else 0
    if full < 1.5 * grain:
        raise NoDrawingError
    return min(max(VISIBLE if is_clean else 0.35 * full, pattern), 0.5 * full), full


def _noise(tone: Plane, sheet: Mask) -> float:
    """The standard deviation of the grain, judged where the picture is calmest."""
    ripple = np.abs(tone - averaged(tone, 5, 5))[sheet][::5]
    return float(np.quantile(ripple, 0.4) / 0.52)

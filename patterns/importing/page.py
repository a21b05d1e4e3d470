"""Finds the page in a photo: a plain, light patch with straight, sharp sides."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from patterns.importing.adjustments import Corners, as_corners, is_page
from patterns.importing.pixels import (
    Mask,
    Plane,
    contrast,
    covered,
    dilate,
    erode,
    hull,
    median,
    otsu,
    overview,
    parts,
    rim,
)

SMALLEST_PAGE, SMALLEST_CUT_PAGE = 0.08, 0.4
"""As shares of the picture. A cut page runs out of the picture."""
FAINTEST_EDGE = 0.03
MOST_SIDES = 8
"""Of a cut page, counting the picture's own."""


@dataclass(frozen=True, eq=False)
class FoundPage:
    """Where the paper lies in a photograph, in shares of the picture."""

    outline: shapely.Polygon
    """As much of it as shows."""
    corners: Corners | None
    """If all four show."""


def find_page(colours: Plane) -> FoundPage | None:
    """Returns the likeliest page: one with four corners before one that is cut."""
    small = median(overview(colours))
    pages = filter(None, (_as_page(patch, small) for patch in _patches(small)))
    return max(pages, key=lambda page: (bool(page.corners), page.outline.area), default=None)


def _patches(colours: Plane) -> Iterator[Mask]:
    """Yields the largest patch that is light, then lighter still, then free of edges."""
    tone = colours.min(axis=0)
    light = tone > otsu(tone)
    smooth = contrast(colours, 3).max(axis=0) < FAINTEST_EDGE
    for mask in (light, tone > otsu(tone[light]), smooth):
        labels, stats = parts(erode(mask, 1))
        for index in np.argsort(-stats[:, cv2.CC_STAT_AREA])[:2]:
            if stats[index, cv2.CC_STAT_AREA] > SMALLEST_PAGE * mask.size:
                yield dilate(labels == index, 1)


def _as_page(patch: Mask, colours: Plane) -> FoundPage | None:
    points, size = hull(patch), np.array(patch.shape[::-1])
    sheet, tone = covered(points, patch.shape), colours.mean(axis=0)
    sides = rim(sheet, 1) & dilate(~sheet, 1)
    inner, outer = rim(erode(sheet, 2), 3), dilate(sheet, 5) & ~dilate(sheet, 2)
    if not (outer.any() and inner.any()) or patch[inner].mean() < 0.85:
        return None
    # The edge of a shadow is soft.
    step = np.median(tone[inner & dilate(outer, 8)]) - np.median(tone[outer])
    # A frame that is drawn has the same paper beyond it.
    step = min(step, abs(np.median(tone[patch]) - np.median(tone[~sheet])))
    if step < FAINTEST_EDGE or np.median(contrast(tone, 7)[sides]) < 0.75 * step:
        return None
    if len(polygon := cv2.approxPolyDP(points, 3, closed=True)) not in range(4, MOST_SIDES + 1):
        return None
    if (patch & rim(np.ones_like(patch), 1)).sum() > 0.02 * sides.sum():
        outline = shapely.Polygon(polygon.reshape(-1, 2) / (size - 1))
        return FoundPage(outline, None) if outline.area > SMALLEST_CUT_PAGE else None
    return four_sided(patch)


def four_sided(patch: Mask) -> FoundPage | None:
    """Returns the page that a patch covers, if it is large and has four corners."""
    if patch.mean() < SMALLEST_PAGE or len(points := hull(patch)) < 4:
        return None
    corners, size = cv2.approxPolyN(points, 4).reshape(4, 2), np.array(patch.shape[::-1])
    if cv2.contourArea(points) < 0.97 * cv2.contourArea(corners):
        return None
    away = corners - corners.mean(axis=0)
    corners = corners[np.argsort(np.arctan2(away[:, 1], away[:, 0]))]
    # The top is the side that runs most nearly from left to right.
    runs = (np.roll(corners, -1, axis=0) - corners) @ (1, 1j)
    shares = as_corners((np.roll(corners, -np.abs(np.angle(runs)).argmin(), axis=0) + 0.5) / size)
    return FoundPage(shapely.Polygon(shares), shares) if is_page(shares) else None

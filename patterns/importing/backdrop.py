"""Settles what lies behind a drawing on a transparent ground."""

import cv2
import numpy as np
from PIL import Image

from patterns.importing.pixels import (
    VISIBLE,
    Mask,
    Plane,
    contrast,
    covered,
    difference,
    dilate,
    erode,
    hull,
    parts_touching,
    rim,
    typical_colour,
)

WHITE = np.ones((3, 1, 1), np.float32)


def flattened(picture: Image.Image) -> tuple[Plane, Plane | None]:
    """The colours in front of a backdrop, and the ground's colour if transparency settles it."""
    if picture.mode != "RGBA":
        return _planes(picture.convert("RGB")), None
    channels = _planes(picture)
    colours, opacity = channels[:3], channels[3]
    if (opacity < 1).any():
        # A drop shadow is dark, never opaque, lies beside what is, and fades away.
        solid = opacity > 0.95 * opacity.max()
        veil = (opacity > 0) & ~solid & (colours.max(axis=0) < 0.5)
        broad = erode(veil, 2)
        if broad.sum() > 0.1 * veil.sum() and (contrast(opacity, 3)[broad] > 0).mean() > 0.5:
            opacity[parts_touching(veil, dilate(solid, 2)) & ~dilate(solid, 1)] = 0
            opacity[veil & dilate(solid, 1) & (colours.max(axis=0) < VISIBLE)] = 0
    painted = opacity > opacity.max() / 2
    ground = None if painted.all() or not painted.any() else _ground_behind(colours, painted)
    clear = 1 - opacity
    for plane, behind in zip(colours, WHITE if ground is None else ground, strict=True):
        plane *= opacity
        plane += behind * clear
    return colours, ground


def _planes(picture: Image.Image) -> Plane:
    bands = np.stack([np.asarray(band) for band in picture.split()])
    return np.asarray(bands * np.float32(1 / 255))


def _ground_behind(colours: Plane, painted: Mask) -> Plane | None:
    """White, as in any editor, unless the drawing brings a ground or is meant for a dark one."""
    outline, edge = hull(painted), rim(painted)
    edge_colour = typical_colour(colours, edge)
    unlike_edge = painted & (difference(colours, edge_colour) > VISIBLE)
    is_bordered = unlike_edge[edge].mean() < 0.1
    is_solid = not (erode(covered(outline, painted.shape), 2) & ~painted).any()
    area, upright = cv2.contourArea(outline), np.ptp(outline, axis=0).prod()
    # This allows for round corners and some tilt, but not for a lozenge.
    is_rectangle = area > max(0.87 * np.prod(cv2.minAreaRect(outline)[1]), 0.55 * upright)
    is_oval = abs(area - np.pi / 4 * upright) < 0.01 * upright
    if is_solid and (is_rectangle or is_oval):
        if is_bordered and unlike_edge.any() and edge_colour.min() > 1 - 2 * VISIBLE:
            return edge_colour
        if is_rectangle:
            return None
    if is_bordered and edge_colour.min() > 1 - VISIBLE and unlike_edge[painted].mean() < 0.3:
        details = erode(unlike_edge, 1)
        return typical_colour(colours, details) if details.any() else 1 - WHITE
    return WHITE

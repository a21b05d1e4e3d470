"""Finds what came into a photo by chance: the paper's ruling, dust, and things at its edge."""

import cv2
import numpy as np

from patterns.importing.pixels import (
    Mask,
    Plane,
    dilate,
    dilate_grey,
    opened,
    overview,
    parts,
    rim,
    window,
)

SLANTS = np.tan(np.radians(np.linspace(-4, 4, 41)))
NEAR = 0.02
"""Marks within twice this share of the picture's length belong together."""
LARGEST_DUST = 0.012
"""As a share of the picture's length."""


def without_ruling(depth: Plane) -> Plane:
    """Takes away the fine lines that run from edge to edge, and keeps what is drawn over them."""
    fine = depth - opened(depth, window(depth, 0.012))
    ruling = np.maximum(_rules_across(fine), _rules_across(fine.T.copy()).T)
    # Whatever is much deeper than a rule was drawn over it.
    return np.where(depth > 2 * ruling, depth, depth - np.minimum(fine, 2 * ruling))


def _rules_across(fine: Plane) -> Plane:
    def sheared(plane: Plane, slant: float) -> Plane:
        shear = np.array([[1, 0, 0], [slant, 1, -slant * plane.shape[1] / 2]])
        return np.asarray(cv2.warpAffine(plane, shear, plane.shape[::-1]), np.float32)

    small = overview(fine)
    slant = max(SLANTS, key=lambda slant: sheared(small, slant).mean(axis=1).var())
    rows = np.quantile(dilate_grey(sheared(fine, slant), 3)[:, ::4], 0.2, axis=1, keepdims=True)
    rows -= np.quantile(rows, 0.25)
    return sheared(np.repeat(rows.clip(0).astype(np.float32), fine.shape[1], axis=1), -slant)


def clutter_in(inked: Mask, sheet: Mask) -> Mask:
    """Returns the groups of marks that are dust, lie in the margin, or come in from outside."""
    labels, stats = parts(dilate(inked, window(inked, NEAR) // 2 + 1))
    height, width = inked.shape
    middle, within_margin = np.zeros((2, height, width), bool)
    middle[height // 4 : -height // 4, width // 4 : -width // 4] = True
    within_margin[height // 12 : -height // 12, width // 12 : -width // 12] = True
    ink, at_edge, in_middle, inside = (
        np.bincount(labels[inked & where], minlength=len(stats))
        for where in (sheet, rim(sheet, 3), middle, within_margin)
    )
    is_clutter = (at_edge > 0) & (in_middle == 0) | (inside == 0)
    largest = ink[~is_clutter].max(initial=0)
    pieces, piece_stats = parts(inked)
    is_mark = (piece_stats[:, 2:4].max(axis=1) > LARGEST_DUST * max(inked.shape))[pieces]
    is_dust = (np.bincount(labels[is_mark], minlength=len(stats)) == 0) & (ink < inked.size / 500)
    # With next to nothing left, what the edge cuts is the drawing.
    is_clutter &= largest > 0.01 * ink.sum()
    is_clutter |= is_dust
    is_clutter[0] = False
    return np.asarray(is_clutter[labels])

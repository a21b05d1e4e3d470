"""Follows lines that are too light to stand out from the paper's grain pixel by pixel."""

from math import pi

import cv2
import numpy as np

from patterns.importing.pixels import Mask, Plane, averaged, dilate, opened, parts, parts_touching

DIRECTIONS = 8
FAINTEST_LINE = 0.02
SHORTEST_LINE = 0.035
"""Of one that touches no darker line, as a share of the picture's length."""


def line_depth(depth: Plane) -> Plane:
    """How far narrow lines stand out, after smoothing along whichever way they run."""
    along = max(depth.shape) / 1100 * 3.5 + 0.5
    size = 2 * round(2 * along) + 1
    # With no wave in it, a Gabor kernel is a Gaussian drawn out in one direction.
    kernels = [
        cv2.getGaborKernel((size, size), 0.7, pi * turn / DIRECTIONS, 1e6, 0.7 / along, 0)
        for turn in range(DIRECTIONS)
    ]
    smooth = np.max([cv2.filter2D(depth, -1, kernel / kernel.sum()) for kernel in kernels], axis=0)
    return np.asarray(smooth - averaged(opened(smooth, 15, 15), 9, 9))


def faint_lines(lines: Plane, sheet: Mask, inked: Mask, least: float) -> tuple[Mask, float]:
    """Where they run, and the depth at which they end. `inked` is what is surely ink."""
    bare = sheet & ~dilate(inked, 8)
    if not bare.any():
        return bare, 1
    # Fibres, grain and what is left of any ruling all lie below this.
    usual, rare = np.quantile(lines[bare][::3], [0.5, 0.95])
    floor = max(float(usual + 2.2 * (rare - usual)), FAINTEST_LINE, least)
    faint = sheet & (lines > floor)
    labels, stats = parts(faint)
    is_long = stats[:, 2:4].max(axis=1) > SHORTEST_LINE * max(lines.shape)
    return parts_touching(faint, inked | is_long[labels] & (lines > 1.5 * floor)), floor

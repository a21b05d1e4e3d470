"""Removes the grey squares that stand for transparency, where a screenshot has baked them in."""

import numpy as np
from PIL import Image

from patterns.importing.pixels import Plane, dilate, erode, otsu

FEWEST_SQUARES = 8
TOLERANCE = 0.04
"""How far a JPEG strays from a square's grey."""
GREATEST_STEP = 0.35


def without_chequerboard(image: Image.Image) -> Image.Image:
    """Returns the picture with both greys made one, or as it is if it has no chequerboard."""
    tone = np.asarray(image.convert("L"), np.float32) / 255
    found = (_greys(np.rot90(tone, turns)) for turns in range(4))
    if (greys := next(filter(None, found), None)) is None:
        return image
    dark, light = greys
    pixels = np.array(image.convert("RGBA"))
    is_grey = np.ptp(pixels[..., :3], axis=2) < 2 * 255 * TOLERANCE
    squares = is_grey & (tone > dark - TOLERANCE) & (tone < light + TOLERANCE)
    # The soft edge of a figure passes through the same greys.
    squares &= dilate(erode(squares, 1), 2)
    pixels[squares, :3] = round(255 * light)
    return Image.fromarray(pixels)


def _greys(tone: Plane) -> tuple[float, float] | None:
    """Returns the two greys, if they alternate evenly along the top and swap one square down."""
    is_light = tone[0] > (level := otsu(tone[0]))
    runs = np.diff(np.flatnonzero(np.diff(is_light)))
    if len(runs) < FEWEST_SQUARES or not 3 <= (side := int(np.median(runs))) < len(tone):
        return None
    dark, light = (float(np.median(tone[0, half])) for half in (~is_light, is_light))
    is_even = (np.abs(runs - side) <= 1).mean() > 0.8
    swaps = ((tone[side] > level) != is_light).mean() > 0.7
    return (dark, light) if is_even and swaps and light - dark < GREATEST_STEP else None

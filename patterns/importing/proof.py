"""A picture of exactly what was traced: black on white, cropped to its ink."""

import numpy as np
from PIL import Image

from patterns.geometry.shape import Shape

SAMPLES_PER_PX = 3


def proof(shape: Shape, px: int) -> Image.Image:
    """Return a picture of the shape in mode L, `px` along its longer side."""
    left, bottom, right, top = shape.bounds
    scale = px / max(right - left, top - bottom)

    def samples(start: float, end: float) -> np.ndarray:
        count = SAMPLES_PER_PX * max(round((end - start) * scale), 1)
        return start + (np.arange(count) + 0.5) * (end - start) / count

    covered = shape.covers(samples(left, right), samples(bottom, top))
    return Image.fromarray(~covered[::-1]).convert("L").reduce(SAMPLES_PER_PX)

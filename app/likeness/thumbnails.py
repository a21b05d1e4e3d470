"""A motif's wax as a few blurred pixels. It is drawn without Qt, which a session does not load."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from patterns.motif import Motif

SIDE, FINENESS, BLUR = 20, 6, 0.6


@lru_cache(maxsize=256)
def thumbnail(motif: Motif) -> NDArray[np.uint8]:
    """The share of each pixel that is wax, in the square round the motif: (SIDE²,)."""
    shape, side = motif.shape, SIDE * FINENESS
    wax = np.zeros((side, side), bool)
    if shape.lengths:
        vertices = ((shape.vertices - shape.middle) / shape.size + 0.5 + 0.5j) * side
        for ring in np.split(vertices, np.cumsum(shape.lengths)[:-1]):
            inside = Image.new("1", (side, side))
            ImageDraw.Draw(inside).polygon(ring.view(float).tolist(), fill=1)
            wax ^= np.asarray(inside)
    small = Image.fromarray(wax).convert("L").reduce(FINENESS)
    return np.asarray(small.filter(ImageFilter.GaussianBlur(BLUR))).ravel()

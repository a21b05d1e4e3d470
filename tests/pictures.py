"""Compares an exported picture with a kept one: the same, in grey and at half the size."""

import numpy as np
from PIL import Image

MEAN_LEVELS, MOST_LEVELS = 0.5, 16
"""Of 255: room for another platform's antialiasing, and none for a moved or missing motif."""


def looks_like(exported, kept):
    now, before = Image.open(exported).convert("L").reduce(2), Image.open(kept)
    if now.size != before.size:
        return False
    difference = np.abs(np.asarray(now, int) - np.asarray(before, int))
    return difference.mean() <= MEAN_LEVELS and difference.max() <= MOST_LEVELS

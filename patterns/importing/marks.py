"""What every way of reading a picture gives: how deep its marks are, and where they end."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from patterns.importing.pixels import (
    Mask,
    Plane,
    contrast,
    dilate,
    erode,
    parts,
    resized,
    share_of_parts,
)


class Marks(NamedTuple):
    depth: Plane
    cut: Plane
    """The depth at which each mark ends."""
    full: float
    """The depth of full ink."""

    def without(self, holes: Mask) -> "Marks":
        return self._replace(depth=self.depth * ~holes)

    def strength(self, shape: tuple[int, int]) -> NDArray[np.uint8]:
        """Returns an `InkMap`'s strength, with the steps between pixels smoothed away."""
        depth, cut = resized(self.depth, shape, cv2.INTER_CUBIC), resized(self.cut, shape)
        above = 1 + (depth - cut) / np.maximum(self.full - cut, 0.3 * self.full)
        strength = np.where(depth < cut, depth / cut, above) / 2
        return np.asarray(np.rint(255 * strength.clip(0, 1)), np.uint8)


def soft_patches(depth: Plane, floor: float, ceiling: float) -> Mask:
    """Returns the shadows: broad patches between two depths that fade away with no edge."""
    between = (depth > floor) & (depth < ceiling)
    patches = dilate(erode(between, 2), 2)
    edges = patches & dilate(depth <= floor, 1)
    is_soft = share_of_parts(parts(patches)[0], edges, contrast(depth, 3) < floor / 2) > 0.5
    return dilate(is_soft, 2) & (depth < ceiling)

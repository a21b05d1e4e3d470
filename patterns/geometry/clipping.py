"""Cuts one shape out of another, as vectors."""

from collections.abc import Iterable

import numpy as np
import pyclipper

from patterns.geometry.shape import Shape

_STEPS = 256
"""Clipper works in whole numbers: this many to a unit."""


def difference(kept: Iterable[Shape], removed: Iterable[Shape]) -> Shape:
    """Returns all that any of `kept` covers and none of `removed` does.

    Its outer rings run anticlockwise and its holes clockwise.
    """
    clipper, subjects = pyclipper.Pyclipper(), _paths(kept)
    if not subjects:
        return Shape.from_rings([])
    clipper.AddPaths(subjects, pyclipper.PT_SUBJECT)
    if clips := _paths(removed):
        clipper.AddPaths(clips, pyclipper.PT_CLIP)
    rings = clipper.Execute(pyclipper.CT_DIFFERENCE, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return Shape.from_rings(np.divide(ring, _STEPS) for ring in rings)


def _paths(shapes: Iterable[Shape]) -> list[list[list[int]]]:
    """Returns the shapes' rings, turned so that shapes which overlap add up and do not cancel."""
    paths = []
    for shape in shapes:
        rings = [np.rint(ring * _STEPS).astype(np.int64).tolist() for ring in shape.rings]
        clipper = pyclipper.Pyclipper()
        try:
            clipper.AddPaths(rings, pyclipper.PT_SUBJECT)
        except pyclipper.ClipperException:  # None of its rings has any area.
            continue
        paths += clipper.Execute(pyclipper.CT_UNION)
    return paths

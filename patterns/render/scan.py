"""Fills one outline with FreeType, which gives Qt's pixels in a third of the time.

It is imported late, since on Linux a Qt that starts afterwards sets its text with this FreeType.
"""

from ctypes import byref, c_long, c_short, c_ubyte, pointer

import cv2
import freetype
import numpy as np
from numpy.typing import NDArray

from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_LIBRARY = freetype.get_handle()
_EVEN_ODD = freetype.FT_OUTLINE_FLAGS["FT_OUTLINE_EVEN_ODD_FILL"]
_LONG, _SHORT = np.dtype(c_long), np.dtype(c_short)
_STEPS_PER_PX = 64
_STRIP_PX = 512
"""FreeType gives up on a row in which edges touch many more pixels than this."""


def fill_outline(shape: Shape, pose: Transform, pixels: NDArray[np.uint8]) -> None:
    """Write how much of each pixel a shape covers. It may have at most 32,767 vertices."""
    a, b, c, d, e, f = (_STEPS_PER_PX * each for each in pose)
    steps = cv2.transform(shape.points[None], np.array([[a, c, e], [b, d, f]]))[0]
    points = np.rint(steps, out=steps).astype(_LONG)
    on_outline = bytearray(b"\1") * len(points)
    ends = shape.ring_ends.astype(_SHORT)
    outline = freetype.FT_Outline(
        len(ends),
        len(points),
        pointer(freetype.FT_Vector.from_buffer(points)),
        pointer(c_ubyte.from_buffer(on_outline)),
        pointer(c_short.from_buffer(ends.data)),
        _EVEN_ODD,
    )
    height, width = pixels.shape
    for left in range(0, width, _STRIP_PX):
        if left:
            points[:, 0] -= _STRIP_PX * _STEPS_PER_PX
        start, columns = (
            pointer(c_ubyte.from_buffer(pixels.data, left)),
            min(width - left, _STRIP_PX),
        )
        # With a negative pitch, y counts from the first row.
        bitmap = freetype.FT_Bitmap(
            height, columns, -width, start, 256, freetype.FT_PIXEL_MODE_GRAY
        )
        if error := freetype.FT_Outline_Get_Bitmap(_LIBRARY, byref(outline), byref(bitmap)):
            raise freetype.FT_Exception(error)

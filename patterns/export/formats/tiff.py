"""LZW TIFF. OpenCV compresses each strip as a file of its own, and the strips are joined here."""

from io import BytesIO
from itertools import accumulate
from math import ceil
from typing import BinaryIO

import cv2
import numpy as np
from PIL import Image
from PIL import TiffImagePlugin as tiff
from PIL.TiffTags import LONG

from patterns.export.strips import SOFTWARE, STRIP_ROWS, StripPicture

LZW, HORIZONTAL_DIFFERENCES = 5, 2
PHOTOMETRIC = {"RGB": 2, "CMYK": 5}
INTERLEAVED = 1
PER_INCH = 2


def write_tiff(file: BinaryIO, picture: StripPicture) -> None:
    lengths: list[int] = []
    for strip in picture.strips:
        if not lengths:
            # Room for the directory, which can only be filled in once every length is known.
            _write_directory(file, picture, strip.mode, [0] * ceil(picture.height / STRIP_ROWS))
        lengths.append(file.write(_compressed(strip)))
    file.seek(0)
    _write_directory(file, picture, strip.mode, lengths)


def _compressed(strip: Image.Image) -> bytes:
    """Return a strip compressed with LZW, by OpenCV since Pillow would hold Python's lock."""
    # OpenCV swaps the first and third channels as it writes.
    swap = cv2.COLOR_RGB2BGR if strip.mode == "RGB" else cv2.COLOR_RGBA2BGRA
    options = [
        *(cv2.IMWRITE_TIFF_COMPRESSION, LZW),
        *(cv2.IMWRITE_TIFF_PREDICTOR, HORIZONTAL_DIFFERENCES),
        *(cv2.IMWRITE_TIFF_ROWSPERSTRIP, strip.height),
    ]
    alone = cv2.imencode(".tiff", cv2.cvtColor(np.asarray(strip), swap), options)[1].tobytes()
    tags = tiff.TiffImageFile(BytesIO(alone)).tag_v2
    (start,), (length,) = tags[tiff.STRIPOFFSETS], tags[tiff.STRIPBYTECOUNTS]
    return alone[start : start + length]


def _write_directory(file: BinaryIO, picture: StripPicture, mode: str, lengths: list[int]) -> None:
    directory = tiff.ImageFileDirectory_v2()
    # Left to choose, Pillow would pick a type by the values, and so change the directory's size.
    directory.tagtype.update({tiff.STRIPOFFSETS: LONG, tiff.STRIPBYTECOUNTS: LONG})
    directory.update(
        {
            tiff.IMAGEWIDTH: picture.width,
            tiff.IMAGELENGTH: picture.height,
            tiff.SAMPLESPERPIXEL: len(mode),
            tiff.BITSPERSAMPLE: (8,) * len(mode),
            tiff.PHOTOMETRIC_INTERPRETATION: PHOTOMETRIC[mode],
            tiff.PLANAR_CONFIGURATION: INTERLEAVED,
            tiff.COMPRESSION: LZW,
            tiff.PREDICTOR: HORIZONTAL_DIFFERENCES,
            tiff.ROWSPERSTRIP: STRIP_ROWS,
            # Pillow counts these from the end of the directory.
            tiff.STRIPOFFSETS: tuple(accumulate(lengths[:-1], initial=0)),
            tiff.STRIPBYTECOUNTS: tuple(lengths),
            tiff.X_RESOLUTION: picture.dpi,
            tiff.Y_RESOLUTION: picture.dpi,
            tiff.RESOLUTION_UNIT: PER_INCH,
            tiff.ICCPROFILE: picture.profile,
            tiff.IMAGEDESCRIPTION: picture.code,
            tiff.SOFTWARE: SOFTWARE,
        }
    )
    directory.save(file)

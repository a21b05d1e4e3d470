"""PNG, written strip by strip: Pillow's own writer needs the whole picture at once."""

import struct
from itertools import chain
from typing import BinaryIO

import numpy as np
from isal import isal_zlib as zlib
from PIL.PngImagePlugin import putchunk

from patterns.export.strips import SOFTWARE, StripPicture
from patterns.system.typed import MM_PER_INCH

SIGNATURE = b"\x89PNG\r\n\x1a\n"
ENCODINGS = {"RGB": (8, 2, 0, 0, 0), "RGBA": (8, 6, 0, 0, 0)}
PER_METRE = 1
FILTER_UP = 2
"""The PNG filter that stores each row as its difference from the row above."""
COMPRESSION = 2
"""ISA-L's level. On dyed cloth it packs as zlib's quickest does, in a quarter of the time."""


def write_png(file: BinaryIO, picture: StripPicture) -> None:
    density = round(picture.dpi / MM_PER_INCH * 1000)
    first = next(picture.strips)
    file.write(SIGNATURE)
    putchunk(
        file, b"IHDR", struct.pack(">II5B", picture.width, picture.height, *ENCODINGS[first.mode])
    )
    putchunk(file, b"iCCP", b"sRGB\0\0", zlib.compress(picture.profile))
    putchunk(file, b"pHYs", struct.pack(">IIB", density, density, PER_METRE))
    putchunk(file, b"tEXt", b"Title\0", picture.code.encode())
    putchunk(file, b"tEXt", b"Software\0", SOFTWARE.encode())

    deflate = zlib.compressobj(COMPRESSION)
    above = np.zeros((1, picture.width * len(first.mode)), np.uint8)
    for strip in chain([first], picture.strips):
        rows = np.asarray(strip).reshape(strip.height, -1)
        filtered = np.empty((strip.height, 1 + rows.shape[1]), np.uint8)
        filtered[:, 0] = FILTER_UP
        np.subtract(rows[:1], above, out=filtered[:1, 1:])
        np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
        above = rows[-1:]
        if packed := deflate.compress(filtered.data):
            putchunk(file, b"IDAT", packed)
    putchunk(file, b"IDAT", deflate.flush())
    putchunk(file, b"IEND")

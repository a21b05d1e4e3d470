"""JPEG. Pillow encodes each strip as a file of its own, and the strips are joined here.

A decoder forgets all that came before at a restart marker. With one after every row of 8 px
blocks, a strip of 64 rows uses markers 0 to 6, and marker 7 joins it to the next.
"""

import struct
from io import BytesIO
from typing import BinaryIO

from PIL import Image
from PIL.ExifTags import Base as Tag

from patterns.export.strips import SOFTWARE, StripPicture

QUALITY = 95
START_OF_FRAME, START_OF_SCAN = 0xC0, 0xDA
LAST_RESTART, END_OF_IMAGE = b"\xff\xd7", b"\xff\xd9"


def write_jpeg(file: BinaryIO, picture: StripPicture) -> None:
    for index, strip in enumerate(picture.strips):
        header, scan = _split(_encoded(strip, picture), picture.height)
        file.write(LAST_RESTART if index else header)
        file.write(scan)
    file.write(END_OF_IMAGE)


def _encoded(strip: Image.Image, picture: StripPicture) -> bytearray:
    exif = Image.Exif()
    exif.update({Tag.ImageDescription: picture.code, Tag.Software: SOFTWARE})
    exif.update({Tag.XResolution: picture.dpi, Tag.YResolution: picture.dpi, Tag.ResolutionUnit: 2})
    alone = BytesIO()
    strip.save(
        alone,
        "JPEG",
        quality=QUALITY,
        subsampling="4:4:4",
        restart_marker_rows=1,
        dpi=(picture.dpi, picture.dpi),
        icc_profile=picture.profile,
        exif=exif,
        comment=picture.code,
    )
    return bytearray(alone.getvalue())


def _split(jpeg: bytearray, height: int) -> tuple[bytearray, bytearray]:
    """Return a JPEG's header, changed to claim `height` rows, and its coded pixels."""
    at, marker = 2, None
    while marker != START_OF_SCAN:
        marker, length = struct.unpack_from(">xBH", jpeg, at)
        if marker == START_OF_FRAME:
            struct.pack_into(">H", jpeg, at + 5, height)
        at += 2 + length
    return jpeg[:at], jpeg[at : -len(END_OF_IMAGE)]

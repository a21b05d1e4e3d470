"""LZW TIFF. Pillow compresses each strip as a file of its own, and the strips are joined here."""

from io import BytesIO
from itertools import accumulate
from math import ceil
from typing import BinaryIO

from PIL import Image
from PIL import TiffImagePlugin as tiff
from PIL.TiffTags import LONG

from patterns.export.strips import SOFTWARE, STRIP_ROWS, StripPicture

HORIZONTAL_DIFFERENCES = 2
PER_INCH = 2


def write_tiff(file: BinaryIO, picture: StripPicture) -> None:
    lengths: list[int] = []
    for strip in picture.strips:
        tags, packed = _compressed(strip)
        if not lengths:
            # Room for the directory, which can only be filled in once every length is known.
            _write_directory(file, picture, tags, [0] * ceil(picture.height / STRIP_ROWS))
        file.write(packed)
        lengths.append(len(packed))
    file.seek(0)
    _write_directory(file, picture, tags, lengths)


def _compressed(strip: Image.Image) -> tuple[dict[int, object], bytes]:
    """The tags that describe a strip's encoding, and the strip."""
    alone = BytesIO()
    predictor = {tiff.PREDICTOR: HORIZONTAL_DIFFERENCES}
    strip.info.clear()
    strip.save(alone, "TIFF", compression="tiff_lzw", tiffinfo=predictor, strip_size=2**30)
    alone.seek(0)
    tags = tiff.TiffImageFile(alone).tag_v2
    (start,), (length,) = tags[tiff.STRIPOFFSETS], tags[tiff.STRIPBYTECOUNTS]
    return dict(tags), alone.getvalue()[start : start + length]


def _write_directory(
    file: BinaryIO, picture: StripPicture, encoding: dict[int, object], lengths: list[int]
) -> None:
    directory = tiff.ImageFileDirectory_v2()
    # Left to choose, Pillow would pick a type by the values, and so change the directory's size.
    directory.tagtype.update({tiff.STRIPOFFSETS: LONG, tiff.STRIPBYTECOUNTS: LONG})
    directory.update(
        encoding
        | {
            tiff.IMAGELENGTH: picture.height,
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

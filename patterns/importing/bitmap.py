"""Scans and photos, of every colour type, as upright 8-bit pictures."""

import warnings
from typing import BinaryIO, cast

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from patterns.errors import InputError
from patterns.importing.limits import MAX_PIXELS, damaged
from patterns.language import _

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "AVIF", "GIF", "BMP")
JPEG_SIGNATURE = b"\xff\xd8\xff"
SIGNATURES = (b"\x89PNG", JPEG_SIGNATURE, b"II*\0", b"MM\0*")
KEPT_PX = 2000
"""A larger picture is reduced, but never below this, which leaves room to close in on a detail."""
MOST_STRETCH = 4
"""Two resolutions further apart than this are a slip in the file."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of a page."""


class Bitmap:
    is_vector = False

    def __init__(self, image: Image.Image) -> None:
        self._image = image

    def view(self, box: Box, px: int) -> Image.Image:
        """Part of the picture, at most `px` long and never enlarged."""
        left, top, right, bottom = (
            round(share * side) for share, side in zip(box, self._image.size * 2, strict=True)
        )
        part = self._image.crop((left, top, right, bottom))
        part.thumbnail((px, px), Image.Resampling.HAMMING)
        return part


def open_image(file: BinaryIO) -> Image.Image:
    """The first page or frame, in mode L, RGB or RGBA.

    Raises UnidentifiedImageError for what is no picture at all, and InputError for a bad one.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decoded(Image.open(file, formats=FORMATS))
    except Image.DecompressionBombError:
        message = _("The picture has more than {limit} megapixels. Save a smaller copy.")
        raise InputError(message.format(limit=MAX_PIXELS // 1_000_000)) from None
    except UnidentifiedImageError:
        file.seek(0)
        if file.read(4).startswith(SIGNATURES):
            raise damaged(_("its header cannot be read")) from None
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        # These are the ways in which Pillow reports a bad file.
        raise damaged(error) from error


def _decoded(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    scale = min(KEPT_PX / max(image.size), 1)
    # A JPEG decodes several times faster at a fraction of its size.
    image.draft(None, (int(image.width * scale) + 1, int(image.height * scale) + 1))
    stretch = _pixel_stretch(image)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        image = _eight_bit(image)
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image = image.reduce(max(max(image.size) // KEPT_PX, 1))
    return image.resize((image.width, round(image.height * stretch) or 1))


def _pixel_stretch(image: Image.Image) -> float:
    """A pixel's height over its width, once upright. Faxes and some scans are not square."""
    across, down = map(float, image.info.get("dpi", (1, 1)))
    if not (down > 0 and 1 / MOST_STRETCH <= across / down <= MOST_STRETCH):
        return 1
    is_sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    return down / across if is_sideways else across / down


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips. Scanners also put 12 bits in 16, so the lightest is white."""
    levels = image.convert("F")
    _darkest, lightest = cast(tuple[float, float], levels.getextrema())
    return levels.point(lambda level: level * 255 / (lightest or 1)).convert("L")

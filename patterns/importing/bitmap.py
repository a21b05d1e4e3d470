"""Scans and photos, of every colour type, as upright 8-bit pictures."""

import warnings
from typing import BinaryIO, cast

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from patterns.importing.adjustments import Box
from patterns.importing.chequerboard import without_chequerboard
from patterns.importing.limits import MAX_PIXELS, damaged, too_many_pixels
from patterns.system.language import _

FORMATS: tuple[str, ...] = ("PNG", "JPEG", "TIFF", "WEBP", "AVIF", "GIF", "BMP", "PSD")
JPEG_SIGNATURE = b"\xff\xd8\xff"
SIGNATURES = (b"\x89PNG", JPEG_SIGNATURE, b"II*\0", b"MM\0*", b"8BPS")
HEIF_BRANDS = (b"ftypheic", b"ftypheix", b"ftypheim", b"ftyphevc", b"ftypmif1", b"ftypmsf1")
KEPT_PX = 2000
"""A larger picture is reduced, but never below this, which leaves room to close in on a detail."""
MOST_STRETCH = 4
"""Two resolutions further apart than this are a slip in the file."""


class Bitmap:
    is_vector = False

    def __init__(self, image: Image.Image) -> None:
        self._image = image

    def view(self, box: Box, px: int) -> Image.Image:
        """Part of the picture, at most `px` long and never enlarged."""
        left, top, right, bottom = (
            round(share * side) for share, side in zip(box, self._image.size * 2, strict=True)
        )
        part = self._image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        part.thumbnail((px, px), Image.Resampling.HAMMING)
        return part


def open_image(file: BinaryIO) -> Image.Image:
    """The first page or frame, in mode L, RGB or RGBA.

    Raises UnidentifiedImageError for what is no picture at all, and InputError for a bad one.
    """
    file.seek(0)
    formats = FORMATS
    if file.read(12)[4:] in HEIF_BRANDS:
        from pillow_heif import register_heif_opener  # Most files do not need it.

        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        formats += ("HEIF",)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decoded(Image.open(file, formats=formats))
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except UnidentifiedImageError:
        file.seek(0)
        if file.read(4).startswith(SIGNATURES) or formats != FORMATS:
            raise damaged(_("its header cannot be read")) from None
        raise
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        # These are the ways in which Pillow and libheif report a bad file.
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
    return without_chequerboard(image.resize((image.width, round(image.height * stretch) or 1)))


def _pixel_stretch(image: Image.Image) -> float:
    """A pixel's height over its width, once upright. Faxes and some scans are not square."""
    across, down = map(float, image.info.get("dpi", (1, 1)))
    if not (down > 0 and 1 / MOST_STRETCH <= across / down <= MOST_STRETCH):
        return 1
    is_sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    return down / across if is_sideways else across / down


def _eight_bit(image: Image.Image) -> Image.Image:
    """Return a deep grey picture in 8 bits, with its lightest level as white.

    Pillow's own conversion clips, and scanners also put 12 bits in 16.
    """
    levels = image.convert("F")
    _darkest, lightest = cast(tuple[float, float], levels.getextrema())
    return levels.point(lambda level: level * 255 / (lightest or 1)).convert("L")

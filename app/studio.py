"""The studio's logo, which is kept for every session's board."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from app.folders import home
from patterns.errors import InputError
from patterns.system.atomic import replacing
from patterns.system.language import _
from patterns.system.presence import is_file

LOGO_PX = 900, 300


def logo_from(path: Path) -> bytes:
    """Return a picture file as a PNG of a size for the board. Raises InputError or OSError."""
    with path.open("rb") as file:
        try:
            picture = ImageOps.exif_transpose(Image.open(file, formats=["PNG", "JPEG", "WEBP"]))
            if picture.mode.startswith("I"):  # Pillow would clip 16-bit greys, not scale them.
                picture = picture.point(lambda level: level / 257)
            logo = picture.convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            message = _("“{name}” cannot be read as a logo. Use a PNG, JPEG or WebP picture.")
            raise InputError(message.format(name=path.name)) from error
    logo = logo.crop(logo.getbbox())
    logo.thumbnail(LOGO_PX)
    logo.save(png := BytesIO(), "PNG", icc_profile=None)
    return png.getvalue()


def remembered_logo() -> bytes:
    """Return the logo as a PNG, or nothing if there is none."""
    return _logo_file().read_bytes() if is_file(_logo_file()) else b""


def remember_logo(logo: bytes) -> None:
    if not logo:
        _logo_file().unlink(missing_ok=True)
        return
    home().mkdir(parents=True, exist_ok=True)
    with replacing(_logo_file()) as file:
        file.write(logo)


def _logo_file() -> Path:
    return home() / "studio-logo.png"

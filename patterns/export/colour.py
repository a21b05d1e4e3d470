"""ICC profiles: sRGB for every picture, and a printer's own for CMYK."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import ImageCms

from patterns.errors import InputError
from patterns.system.language import _

MAX_PROFILE_BYTES = 64 * 2**20


class Press(NamedTuple):
    profile: bytes
    from_srgb: ImageCms.ImageCmsTransform


def srgb_profile() -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


def cmyk_press(path: Path) -> Press:
    """Load a CMYK printer's ICC profile. Raises InputError if `path` is not one."""
    try:
        with path.open("rb") as file:
            return _press(file.read(MAX_PROFILE_BYTES))
    except (OSError, ImageCms.PyCMSError) as error:
        if isinstance(error, OSError) and error.errno:
            message = _("The profile “{path}” cannot be read: {reason}. Check its name.")
            raise InputError(message.format(path=path, reason=error.strerror)) from error
        message = _("“{name}” is not a CMYK profile. Ask the print shop for its .icc file.")
        raise InputError(message.format(name=path.name)) from error


@lru_cache(maxsize=1)
def _press(profile: bytes) -> Press:
    # Black point compensation keeps the clouds in a dark dye from closing up into one tone.
    transform = ImageCms.buildTransform(
        srgb_profile(),
        ImageCms.ImageCmsProfile(BytesIO(profile)),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    return Press(profile, transform)

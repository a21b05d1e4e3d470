"""Opens a file by what it holds, whatever its name says."""

from typing import BinaryIO, Protocol

from PIL import Image, UnidentifiedImageError

from patterns.errors import InputError
from patterns.importing.adjustments import Box
from patterns.importing.bitmap import Bitmap, open_image
from patterns.importing.svg import Svg
from patterns.system.language import _

# What designers are likely to try, though Laran cannot read it.
FOREIGN_SIGNATURES = {
    b"%!PS": "PostScript",
    b"\xc5\xd0\xd3\xc6": "EPS",
    b"PK\x03\x04": "ZIP / CorelDRAW / Office",
}


class Source(Protocol):
    is_vector: bool

    def view(self, box: Box, px: int) -> Image.Image:
        """Part of the picture, at most `px` long."""


def open_source(file: BinaryIO) -> Source:
    head = file.read(12)
    if not head:
        raise InputError(_("The file is empty. Save or copy it again."))
    for signature, kind in FOREIGN_SIGNATURES.items():
        if signature in head:
            message = _("Laran cannot read {kind} files. Export it as SVG, PDF or PNG.")
            raise InputError(message.format(kind=kind))
    if b"%PDF" in head:
        from patterns.importing.pdf import Pdf  # Most files do not need its library.

        return Pdf(file)
    if head.lstrip().startswith(b"<"):
        return Svg(file)  # Pillow would load all its readers before it gave up.
    try:
        return Bitmap(open_image(file))
    except UnidentifiedImageError:
        return Svg(file)

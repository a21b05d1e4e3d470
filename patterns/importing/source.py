"""Opens a file by what it holds, whatever its name says."""

from typing import BinaryIO

from PIL import UnidentifiedImageError

from patterns.errors import InputError
from patterns.importing.bitmap import Bitmap, open_image
from patterns.importing.svg import Svg
from patterns.language import _

# What designers are likely to try, though Laran cannot read it.
FOREIGN_SIGNATURES = {
    b"%PDF": "PDF / Illustrator",
    b"%!PS": "PostScript",
    b"\xc5\xd0\xd3\xc6": "EPS",
    b"8BPS": "Photoshop",
    b"PK\x03\x04": "ZIP / CorelDRAW / Office",
    b"ftypheic": "HEIC",
    b"ftypheix": "HEIC",
}

Original = Bitmap | Svg


def open_source(file: BinaryIO) -> Original:
    head = file.read(12)
    if not head:
        raise InputError(_("The file is empty. Save or copy it again."))
    for signature, kind in FOREIGN_SIGNATURES.items():
        if signature in head:
            message = _("Laran cannot read {kind} files. Export it as SVG, PNG or JPEG.")
            raise InputError(message.format(kind=kind))
    try:
        return Bitmap(open_image(file))
    except UnidentifiedImageError:
        return Svg(file)

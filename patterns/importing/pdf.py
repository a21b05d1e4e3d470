"""Renders any part of the first page of a PDF or an Illustrator file.

This build of PDFium runs no scripts and follows no link to another file.
"""

from math import prod
from typing import BinaryIO

import pypdfium2 as pdfium
from PIL import Image

from patterns.errors import InputError
from patterns.importing.adjustments import Box
from patterns.importing.limits import MAX_PIXELS, damaged, too_many_pixels
from patterns.system.language import _

CLEAR = (255, 255, 255, 0)
DEEPEST_FORM = 64
WITHOUT_PDF_CONTENT = "saved without PDF Content"
"""What Illustrator writes on the page when it keeps the drawing in its own format alone."""


class Pdf:
    def __init__(self, file: BinaryIO) -> None:
        file.seek(0)
        try:
            document = pdfium.PdfDocument(file.read())
            self._page = document[0]
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise InputError(_("It is locked with a password. Save a copy without.")) from None
            raise damaged(_("its first page cannot be read")) from error
        # Printers' marks lie outside the trim box.
        if trim_box := self._page.get_trimbox(fallback_ok=False):
            self._page.set_cropbox(*trim_box)
            self._page = document[0]  # PDFium reads the boxes as it loads a page.
        pictures = list(self._page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE], DEEPEST_FORM))
        if any(prod(picture.get_px_size()) > MAX_PIXELS for picture in pictures):
            raise too_many_pixels()
        if WITHOUT_PDF_CONTENT in " ".join(self._page.get_textpage().get_text_range().split()):
            message = _("Save it from Illustrator again, with “Create PDF Compatible File” ticked.")
            raise InputError(message)
        self.is_vector = not pictures

    def view(self, box: Box, px: int) -> Image.Image:
        left, top, right, bottom = box
        width, height = self._page.get_size()
        scale = px / max((right - left) * width, (bottom - top) * height)
        size = [max(round(side * scale), 1) for side in (width, height)]
        part = [
            max(round(share * side), 1)
            for share, side in zip((right - left, bottom - top), size, strict=True)
        ]
        # The page is laid on whole pixels, or a background would stop short of the last row.
        bitmap = pdfium.PdfBitmap.new_native(*part, pdfium.raw.FPDFBitmap_BGRA)
        bitmap.fill_rect(CLEAR, 0, 0, *part)
        origin = -round(left * size[0]), -round(top * size[1])
        pdfium.raw.FPDF_RenderPageBitmap(
            bitmap, self._page, *origin, *size, 0, pdfium.raw.FPDF_ANNOT
        )
        picture: Image.Image = bitmap.to_pil()
        return picture

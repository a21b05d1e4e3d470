"""Vector PDF. Qt sets the text and marks; pypdf adds the cloth, and the exact page size."""

import re
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from math import ceil
from typing import BinaryIO

from pypdf import PageObject, PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject, RectangleObject
from PyQt5.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PyQt5.QtGui import QGuiApplication, QPageSize, QPdfWriter

from patterns.export.formats.pdf_imprint import ImprintWriter
from patterns.export.formats.pdf_text import make_searchable
from patterns.export.page import PrintedPage, restoring
from patterns.export.strips import SOFTWARE
from patterns.geometry.placed import Transform
from patterns.render.paths import painting
from patterns.system.progress import Progress, step
from patterns.system.typed import MM_PER_INCH

VERSION = "%PDF-1.6"
"""The PDF version to declare: the first that has `PrintScaling`."""
RGB_COLOUR = re.compile(rb"(?<![\d.])[\d.]+ ([\d.]+) [\d.]+ (rg|RG|scn|SCN)\b")
GREY_OPERATORS = {b"rg": b"g", b"RG": b"G", b"scn": b"scn", b"SCN": b"SCN"}
POINTS_PER_INCH = 72
POINTS_PER_MM = POINTS_PER_INCH / MM_PER_INCH


def write_pdf(file: BinaryIO, pages: Sequence[PrintedPage], title: str, progress: Progress) -> None:
    """Write the pages as a PDF, all at the size of the first."""
    if not isinstance(QGuiApplication.instance(), QGuiApplication):
        raise RuntimeError("Qt would abort: make a QGuiApplication first, for its fonts.")
    width, height, bleed = (
        length * POINTS_PER_MM for length in (pages[0].width, pages[0].height, pages[0].bleed)
    )
    document = PdfWriter(clone_from=BytesIO(_marks(pages, width, height, step(progress, 0, 2))))
    imprints, from_mm = (
        ImprintWriter(document),
        Transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height),
    )
    for index, (page, sheet) in enumerate(zip(pages, document.pages, strict=True)):
        tick = partial(step(progress, 1, 2), index / len(pages))
        tick()
        imprints.put_under(sheet, page.imprints, from_mm, tick)
        if page.one_ink:
            _turn_grey(sheet)
        sheet.compress_content_streams()
        sheet.mediabox = sheet.cropbox = sheet.bleedbox = RectangleObject((0, 0, width, height))
        sheet.trimbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))
    make_searchable(document)
    document.pdf_header = VERSION
    document.add_metadata({"/Title": title, "/Creator": SOFTWARE})
    # Print dialogs shrink to fit unless asked not to, which would spoil a 1:1 drawing.
    document.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    progress(1)
    document.write(file)


def _turn_grey(sheet: PageObject) -> None:
    """Rewrite a page's RGB greys as DeviceGray, which Qt cannot write itself."""
    marks, grey = sheet.get_contents(), ContentStream(None, None)
    assert marks is not None
    grey.set_data(
        RGB_COLOUR.sub(lambda rgb: b"%s %s" % (rgb[1], GREY_OPERATORS[rgb[2]]), marks.get_data())
    )
    sheet.replace_contents(grey)
    spaces = DictionaryObject({NameObject("/CSp"): NameObject("/DeviceGray")})
    sheet["/Resources"][NameObject("/ColorSpace")] = spaces  # type: ignore[index]


def _marks(pages: Sequence[PrintedPage], width: float, height: float, progress: Progress) -> bytes:
    """Return a PDF of the pages' text and marks, without their cloths.

    Qt's sheets are whole points a side, so each page lies at the bottom left of a larger one.
    """
    memory = QBuffer()
    memory.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(memory)
    writer.setResolution(POINTS_PER_INCH)
    sheet = QSizeF(ceil(width), ceil(height))
    writer.setPageSize(QPageSize(sheet, QPageSize.Point, "", QPageSize.ExactMatch))
    writer.setPageMargins(QMarginsF(0, 0, 0, 0))
    with painting(writer) as painter:
        for index, page in enumerate(pages):
            progress(index / len(pages))
            if index:
                writer.newPage()
            with restoring(painter):
                painter.translate(0, ceil(height) - height)
                painter.scale(POINTS_PER_MM, POINTS_PER_MM)
                page.paint_marks(painter)
    return memory.data().data()

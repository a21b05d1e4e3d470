"""Vector PDF. Qt draws the pages, and pypdf gives them the exact size that Qt would round."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from math import ceil
from typing import Any, BinaryIO

from pypdf import PdfWriter
from pypdf.generic import NameObject, RectangleObject
from PyQt5.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PyQt5.QtGui import QGuiApplication, QPageSize, QPainter, QPainterPath, QPdfWriter

from patterns.export.page import Page, restoring
from patterns.export.pdf_text import make_searchable
from patterns.export.raster import SOFTWARE
from patterns.export.size import MM_PER_INCH
from patterns.progress import Progress

POINTS_PER_INCH = 72
POINTS_PER_MM = POINTS_PER_INCH / MM_PER_INCH
VERTICES_BETWEEN_REPORTS = 20_000


class _WatchedPainter(QPainter):
    """Reports as it goes, since one page of a dense cloth takes too long to wait for Cancel."""

    report: Callable[[], None]
    _unreported = 0

    def fillPath(self, path: QPainterPath, brush: Any) -> None:
        super().fillPath(path, brush)
        self._count(path)

    def strokePath(self, path: QPainterPath, pen: Any) -> None:
        super().strokePath(path, pen)
        self._count(path)

    def _count(self, path: QPainterPath) -> None:
        self._unreported += path.elementCount()
        if self._unreported > VERTICES_BETWEEN_REPORTS:
            self._unreported = 0
            self.report()


def write_pdf(file: BinaryIO, pages: Sequence[Page], title: str, progress: Progress) -> None:
    """All pages have the size of the first."""
    if not isinstance(QGuiApplication.instance(), QGuiApplication):
        raise RuntimeError("Qt would abort: make a QGuiApplication first, for its fonts.")
    width, height, bleed = (
        length * POINTS_PER_MM for length in (pages[0].width, pages[0].height, pages[0].bleed)
    )
    document = PdfWriter(clone_from=BytesIO(_painted(pages, width, height, progress)))
    for page in document.pages:
        page.mediabox = page.cropbox = page.bleedbox = RectangleObject((0, 0, width, height))
        page.trimbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))
    make_searchable(document)
    document.add_metadata({"/Title": title, "/Creator": SOFTWARE})
    # Print dialogs shrink to fit unless asked not to, which would spoil a 1:1 drawing.
    document.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    progress(1)
    document.write(file)


def _painted(pages: Sequence[Page], width: float, height: float, progress: Progress) -> bytes:
    """The pages at the bottom left of sheets whose sides are rounded up to whole points."""
    memory = QBuffer()
    memory.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(memory)
    writer.setResolution(POINTS_PER_INCH)
    sheet = QSizeF(ceil(width), ceil(height))
    writer.setPageSize(QPageSize(sheet, QPageSize.Point, "", QPageSize.ExactMatch))
    writer.setPageMargins(QMarginsF(0, 0, 0, 0))
    painter = _WatchedPainter(writer)
    with painter:
        for index, page in enumerate(pages):
            painter.report = partial(progress, index / len(pages))
            painter.report()
            if index:
                writer.newPage()
            with restoring(painter):
                painter.translate(0, ceil(height) - height)
                painter.scale(POINTS_PER_MM, POINTS_PER_MM)
                page.paint(painter)
    return memory.data().data()

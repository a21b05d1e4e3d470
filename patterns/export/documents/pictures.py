"""Pages as pictures, to send by phone."""

from typing import BinaryIO

from PyQt5.QtCore import QBuffer
from PyQt5.QtGui import QColorSpace, QImage, QPainter

from patterns.export.page import PrintedPage
from patterns.render.paths import painting
from patterns.system.language import _

PHONE_WIDTH_PX = 1440


def write_jpeg_of(file: BinaryIO, page: PrintedPage | QImage) -> None:
    """Write a page, or a picture from `Board.picture`, as a JPEG for a phone."""
    image = page if isinstance(page, QImage) else page_picture(page, PHONE_WIDTH_PX)
    # Pillow would need four bytes a pixel, and the long picture is a board's largest.
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    memory = QBuffer()
    if not image.save(memory, "JPEG", 88):
        raise OSError(_("The board cannot be drawn."))
    file.write(memory.data().data())


def page_picture(page: PrintedPage, width_px: int) -> QImage:
    # Qt paints no further than 32,767 px.
    scale = min(width_px / page.width, 32_000 / page.height)
    image = QImage(round(page.width * scale), int(page.height * scale), QImage.Format_RGB888)
    with painting(image) as painter:
        painter.setRenderHint(QPainter.SmoothPixmapTransform)
        painter.scale(scale, scale)
        page.paint(painter)
    return image

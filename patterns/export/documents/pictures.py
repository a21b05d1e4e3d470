"""Pages as pictures, to send by phone."""

from typing import BinaryIO

from PIL import Image
from PyQt5.QtGui import QImage, QPainter

from patterns.export.colour import srgb_profile
from patterns.export.page import PrintedPage
from patterns.render.paths import painting

PHONE_WIDTH_PX = 1440


def write_jpeg_of(file: BinaryIO, page: PrintedPage | QImage) -> None:
    """Write a page, or a picture from `Board.picture`, as a JPEG for a phone."""
    image = page if isinstance(page, QImage) else page_picture(page, PHONE_WIDTH_PX)
    pixels = memoryview(image.constBits().asarray(image.sizeInBytes()))  # type: ignore[arg-type]
    picture = Image.frombuffer("RGBX", (image.width(), image.height()), pixels)  # type: ignore[arg-type]
    picture.save(file, "JPEG", quality=88, icc_profile=srgb_profile().tobytes())


def page_picture(page: PrintedPage, width_px: int) -> QImage:
    # Qt paints no further than 32,767 px.
    scale = min(width_px / page.width, 32_000 / page.height)
    image = QImage(round(page.width * scale), int(page.height * scale), QImage.Format_RGBX8888)
    with painting(image) as painter:
        painter.setRenderHint(QPainter.SmoothPixmapTransform)
        painter.scale(scale, scale)
        page.paint(painter)
    return image

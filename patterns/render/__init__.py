"""Turns a `Drawing` into pixels. Safe on any thread, and needs no display or QApplication.

A picture is the drawing's coverage (`masks`) printed through plates of dyed cloth (`dye`, from
`fabric` and crackle). Texture is laid out in cloth units, so that a thumbnail, a zoomed part and
a print all show the same cloth, and it always wraps. `planes` does the arithmetic on pixels.
"""

from PIL import Image, ImageChops
from PyQt5.QtCore import QRect
from PyQt5.QtGui import QImage

from patterns.compose.cloth import swatch
from patterns.finish import INDIGO, Finish, Palette
from patterns.geometry.placed import Drawing
from patterns.modules import Module
from patterns.motif import Motif
from patterns.render.dye import CLOSE_UP, dyed, dyed_from_cache
from patterns.render.masks import disc_mask
from patterns.render.view import View, picture_height
from patterns.system.progress import Progress, unwatched

__all__ = [
    "blocks",
    "cloth_picture",
    "cut_out",
    "motif_picture",
    "picture_height",
    "qt_image",
    "render_picture",
    "render_region",
    "render_view",
]

BLOCK_WIDTH, BLOCK_HEIGHT = 2048, 256
"""Large pictures are painted in blocks, which keeps the work in the processor's cache."""


def render_picture(drawing: Drawing, finish: Finish, width_px: int) -> QImage:
    """Paint the whole cloth. At tile sizes, masks and texture are cached between calls."""
    return qt_image(cloth_picture(drawing, finish, width_px))


def cloth_picture(drawing: Drawing, finish: Finish, width_px: int) -> Image.Image:
    """Paint the whole cloth as a Pillow image."""
    view = View.whole(drawing, width_px)
    paint = dyed_from_cache if view.pixels_per_unit < CLOSE_UP else render_view
    return cut_out(paint(drawing, finish, view), drawing, view)


def render_region(drawing: Drawing, finish: Finish, width_px: int, rect: QRect) -> QImage:
    """Paint part of a picture `width_px` wide. Past its edges, only a repeat goes on."""
    view = View.whole(drawing, width_px).part(*rect.getRect())
    return qt_image(cut_out(render_view(drawing, finish, view), drawing, view))


def motif_picture(motif: Motif, module: Module, px: int, palette: Palette = INDIGO) -> QImage:
    """Paint a square thumbnail of one motif as it stands in `module`, in plain colours."""
    return render_picture(swatch(motif, module), Finish(palette, flat=True), px)


def render_view(
    drawing: Drawing, finish: Finish, view: View, progress: Progress = unwatched
) -> Image.Image:
    picture = Image.new("RGB", view.size)
    parts = blocks(view)
    for done, block in enumerate(parts, 1):
        picture.paste(dyed(drawing, finish, block), (block.left - view.left, block.top - view.top))
        progress(done / len(parts))
    return picture


def blocks(view: View) -> list[View]:
    """Cut a view into blocks, row by row."""
    return [
        view.part(
            view.left + x,
            view.top + y,
            min(BLOCK_WIDTH, view.width - x),
            min(BLOCK_HEIGHT, view.height - y),
        )
        for y in range(0, view.height, BLOCK_HEIGHT)
        for x in range(0, view.width, BLOCK_WIDTH)
    ]


def cut_out(picture: Image.Image, drawing: Drawing, view: View, bleed_px: int = 0) -> Image.Image:
    """Make the corners of a round cloth's picture clear, and white for whatever ignores that."""
    if not drawing.round:
        return picture
    cut = Image.new(picture.mode, picture.size, "white")
    disc = disc_mask(view, bleed_px)
    cut.paste(picture, mask=disc.point(lambda level: 255 * bool(level)))
    if picture.mode == "RGBA":
        disc = ImageChops.multiply(disc, picture.getchannel("A"))
    cut.putalpha(disc)
    return cut


def qt_image(picture: Image.Image) -> QImage:
    if picture.mode == "RGBA":
        borrowed = QImage(pixels := picture.tobytes(), *picture.size, QImage.Format_RGBA8888)
        return borrowed.convertToFormat(QImage.Format_ARGB32_Premultiplied)
    pixels = picture.tobytes("raw", "RGBX")
    # Converting also copies the pixels, which the first image only borrows.
    borrowed = QImage(pixels, picture.width, picture.height, QImage.Format_RGBX8888)
    return borrowed.convertToFormat(QImage.Format_RGB32)

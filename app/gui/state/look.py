"""Which part of which cloth a widget shows, and painting that. Any thread may paint."""

from typing import NamedTuple, Self

from PyQt5.QtCore import QRect, QSize
from PyQt5.QtGui import QBrush, QImage, QPainter

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.layouts import layout_named
from patterns.placed import Drawing
from patterns.render import render_picture, render_region
from patterns.shape import Shape

DETAIL_SIDES = 260, 460
"""The least and most cloth units that a detail shows."""
DETAIL_MARGIN = 30


class Frame(NamedTuple):
    """A rectangle in cloth units, with y up. On a repeat it may span several tiles."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def whole(cls, layout_name: str, repeats: int = 1) -> Self:
        """The cloth or, if it repeats both ways, a square of `repeats` each way."""
        layout = layout_named(layout_name)
        width, height = layout.size
        size = (repeats * height,) * 2 if layout.wraps_y else (width, height)
        return cls(-width / 2, height / 2, *size)

    @classmethod
    def detail(cls, drawing: Drawing, module: int) -> Self:
        """A square around one place where `module` is. Of a long band, it shows an end."""
        left, bottom, right, top = max(drawing.regions[module], key=_prominence).bounds
        least, most = DETAIL_SIDES
        spans = [span + 2 * DETAIL_MARGIN for span in (right - left, top - bottom)]
        side = max([least, *(span for span in spans if span <= most)])
        if min(spans) > most:
            side = most
        x = left - DETAIL_MARGIN if spans[0] > most else (left + right - side) / 2
        y = top + DETAIL_MARGIN if spans[1] > most else (bottom + top + side) / 2
        if not drawing.wraps_x:
            x = min(max(x, -drawing.width / 2), drawing.width / 2 - side)
        if not drawing.wraps_y:
            y = max(min(y, drawing.height / 2), side - drawing.height / 2)
        return cls(x, y, side, side)


class Look(NamedTuple):
    """All that decides how a cloth appears."""

    design: Design
    layout: str
    finish: Finish
    frame: Frame


class Painted(NamedTuple):
    look: Look
    room: QSize
    """The device pixels that it was fitted into."""
    drawing: Drawing
    image: QImage


def paint_to_fit(look: Look, room: QSize) -> Painted:
    drawing, frame = compose(look.design, look.layout), look.frame
    most_scale = min(room.width() / frame.width, room.height() / frame.height)
    # Tiles of a whole number of pixels meet without a seam.
    tile_px = max(int(most_scale * drawing.width + 1e-6), 2)
    scale = tile_px / drawing.width
    size = QSize(round(frame.width * scale), round(frame.height * scale)).expandedTo(QSize(1, 1))
    if frame.height < drawing.height:
        left = round((frame.left + drawing.width / 2) * scale)
        top = round((drawing.height / 2 - frame.top) * scale)
        part = QRect(left, top, size.width(), size.height())
        return Painted(look, room, drawing, render_region(drawing, look.finish, tile_px, part))
    tile = render_picture(drawing, look.finish, tile_px)
    return Painted(look, room, drawing, _tiled(tile, size) if drawing.wraps_y else tile)


def _tiled(tile: QImage, size: QSize) -> QImage:
    image = QImage(size, tile.format())
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QBrush(tile))
    return image


def _prominence(outline: Shape) -> float:
    """Towards the top, where creatures are upright, and then towards the left."""
    left, bottom, right, top = outline.bounds
    return (bottom + top) - (left + right) / 10

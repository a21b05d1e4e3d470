"""Which part of which cloth a widget shows, and painting that. Any thread may paint."""

from dataclasses import replace
from threading import Lock
from typing import NamedTuple, Self

import numpy as np
from cachetools import LRUCache
from PyQt5.QtCore import QRect, QSize, Qt
from PyQt5.QtGui import QBrush, QImage, QPainter

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.geometry.placed import Drawing
from patterns.geometry.shape import Shape
from patterns.layouts import layout_named
from patterns.modules import MODULES, Role
from patterns.piece import Piece
from patterns.render import render_picture, render_region
from patterns.system.cache import Megabytes

# Of a detail, in cloth units.
LEAST_SIDE = 150.0
GROUND_SIDE = 400.0
DETAIL_MARGIN = 30
KEPT_BYTES = Megabytes.PICTURES * 2**20
MOST_KEPT = 64
"""Each picture holds its regions too, so even a small one counts for this share."""


class Viewport(NamedTuple):
    """A rectangle in cloth units, with y up. On a repeat it may span several tiles."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def whole(cls, drawing: Drawing, repeats: int = 1) -> Self:
        """Return the whole cloth or, if it repeats both ways, a square of `repeats` each way."""
        side = repeats * drawing.height
        size = (side, side) if drawing.wraps_y else (drawing.width, drawing.height)
        return cls(-drawing.width / 2, drawing.height / 2, *size)

    @classmethod
    def detail(cls, drawing: Drawing, module: int) -> Self:
        """Return a square around one place where `module` is, or a stretch of a long band."""
        role, outlines = MODULES[module].role, drawing.regions[module]
        if role is Role.FILLER or not outlines:
            side, middle = GROUND_SIDE, complex(-drawing.width, drawing.height) / 5
        elif role is Role.FRIEZE:
            # A band may be a ring or a wave, whose own middle is far from it.
            side = max(LEAST_SIDE, 3 * MODULES[module].height)
            points = np.concatenate([outline.subdivided(side / 8).vertices for outline in outlines])
            middle = points[abs(points - complex(-drawing.width / 5, drawing.height / 2)).argmin()]
        else:
            whole = [each for each in outlines if _is_within(each, drawing)]
            left, bottom, right, top = max(whole or outlines, key=_prominence).bounds
            side = max(max(right - left, top - bottom) + 2 * DETAIL_MARGIN, LEAST_SIDE)
            middle = complex(left + right, bottom + top) / 2
        side = min(side, drawing.width, drawing.height)
        x, y = middle.real - side / 2, middle.imag + side / 2
        if not drawing.wraps_x:
            x = min(max(x, -drawing.width / 2), drawing.width / 2 - side)
        if not drawing.wraps_y:
            y = max(min(y, drawing.height / 2), side - drawing.height / 2)
        return cls(x, y, side, side)


class Place(NamedTuple):
    """Where a module is on one design. Its alternatives are all framed there."""

    design: Design
    module: int


class Look(NamedTuple):
    """All that decides how a cloth appears."""

    design: Design
    layout: str
    finish: Finish
    repeats: int = 1
    detail: Place | None = None

    @classmethod
    def of(cls, piece: Piece, finish: Finish, repeats: int = 1) -> Self:
        return cls(piece.design, piece.layout.text, finish, repeats)

    @property
    def aspect(self) -> float:
        return 1 if self.detail else layout_named(self.layout).aspect

    @property
    def round(self) -> bool:
        return not self.detail and layout_named(self.layout).round


class Painted(NamedTuple):
    look: Look
    room: QSize
    """The device pixels that it was fitted into."""
    drawing: Drawing
    """Its size and regions, without the layers, which take far more memory than the picture."""
    viewport: Viewport
    image: QImage


_kept: LRUCache[tuple[Look, int, int], Painted] = LRUCache(
    KEPT_BYTES, lambda painted: max(painted.image.sizeInBytes(), KEPT_BYTES // MOST_KEPT)
)
_keeping = Lock()


def painted_already(look: Look, room: QSize) -> Painted | None:
    with _keeping:
        return _kept.get((look, room.width(), room.height()))


def paint_to_fit(look: Look, room: QSize) -> Painted:
    """Return `look` painted to fit in `room`, from the cache if it was painted lately."""
    painted = painted_already(look, room) or paint_afresh(look, room)
    if painted.image.sizeInBytes() < KEPT_BYTES / 4:
        with _keeping:
            _kept[painted.look, painted.room.width(), painted.room.height()] = painted
    return painted


def paint_afresh(look: Look, room: QSize) -> Painted:
    drawing = compose(look.design, look.layout)
    viewport = Viewport.whole(drawing, look.repeats)
    if look.detail:
        viewport = Viewport.detail(compose(look.detail.design, look.layout), look.detail.module)
    most_scale = min(room.width() / viewport.width, room.height() / viewport.height)
    # Tiles of a whole number of pixels meet without a seam.
    tile_px = max(int(most_scale * drawing.width + 1e-6), 2)
    scale = tile_px / drawing.width
    size = QSize(round(viewport.width * scale), round(viewport.height * scale)).expandedTo(
        QSize(1, 1)
    )
    if look.detail:
        left = round((viewport.left + drawing.width / 2) * scale)
        top = round((drawing.height / 2 - viewport.top) * scale)
        part = QRect(left, top, size.width(), size.height())
        image = render_region(drawing, look.finish, tile_px, part)
    else:
        image = render_picture(drawing, look.finish, tile_px)
        if drawing.wraps_y or look.round:
            image = _laid_out(image, size, disc=look.round)
    return Painted(look, room, replace(drawing, layers=()), viewport, image)


def _laid_out(tile: QImage, size: QSize, *, disc: bool) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(tile))
        (painter.drawEllipse if disc else painter.drawRect)(image.rect())
    return image


def _is_within(outline: Shape, drawing: Drawing) -> bool:
    left, bottom, right, top = outline.bounds
    return max(-left, right) <= drawing.width / 2 and max(-bottom, top) <= drawing.height / 2


def _prominence(outline: Shape) -> tuple[int, float]:
    """Rank an outline by bulk, so a flower's head beats its stem, and then by its height."""
    left, bottom, right, top = outline.bounds
    area = abs((outline.vertices.conj() * outline.edges).imag.sum()) / 2
    bulk = area / max(right - left, top - bottom, 1)
    return round(bulk / 10), (bottom + top) - (left + right) / 10

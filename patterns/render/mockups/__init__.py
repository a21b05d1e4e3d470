"""Products shown as things: cloth laid on one of the `surfaces`, among its `trimmings`."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image
from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QImage, QPainter

from patterns.finish import Finish
from patterns.geometry.placed import Drawing
from patterns.products import Product
from patterns.render import cloth_picture, cut_out, qt_image, render_view
from patterns.render.mockups import surfaces, trimmings
from patterns.render.paths import painting
from patterns.render.planes import blurred, scaled
from patterns.render.view import View
from patterns.system.progress import Progress

WALL = "#ded6c7"
"""The colour of the background that mock-ups are shown on."""
SHADOW = "#3a3228"
SHADOWS = ((0.022, 0.34), (0.005, 0.3))
"""A soft and a sharp shadow: how far each falls, as a share of the size, and its strength."""
SHADOW_MARGIN = 0.035
OVERSAMPLING = 1.25
BOLT_MM = 1100, 1000

Trimming = Callable[[QPainter, trimmings.Piece], None]


class _Thing(NamedTuple):
    surface: surfaces.Surface
    behind: Trimming | None = None
    in_front: Trimming | None = None
    reach: tuple[float, float, float] = (0, 0, 0)
    """How far the trimmings go beside, above and below the cloth, as shares of its width."""


_THINGS = {
    "stole": _Thing(surfaces.spread, trimmings.fringes),
    "cushion": _Thing(surfaces.plump),
    "tote": _Thing(surfaces.bag, trimmings.handles, reach=(0, 0.64, 0)),
    "hanging": _Thing(surfaces.hung, trimmings.rod, reach=(0.13, 0.22, 0)),
    "quilt": _Thing(surfaces.quilted),
    "fan": _Thing(surfaces.taut, trimmings.fan_handle, trimmings.fan_rim, (0.02, 0.02, 0.67)),
    "coaster": _Thing(surfaces.taut, trimmings.stack, reach=(0.11, 0, 0.1)),
    "runner": _Thing(surfaces.laid, trimmings.fringes),
    "yardage": _Thing(surfaces.bolt, trimmings.tube, reach=(0.05, 0, 0)),
}
_PLAIN_CLOTH = _Thing(surfaces.spread)


def extent_mm(product: Product) -> tuple[float, float]:
    """Return the width and height of a product's mock-up, with trimmings and shadow."""
    box = _extent(product)
    return box.width(), box.height()


def mock_up(
    product: Product,
    drawing: Drawing,
    finish: Finish,
    px_per_mm: float,
    progress: Progress | None = None,
) -> QImage:
    """Return a picture of the product and its shadow. `drawing` is in the product's layout.

    With `progress` it is long work, painted afresh. Without, it shares the window's caches.
    """
    thing, extent = _THINGS.get(product.thing, _PLAIN_CLOTH), _extent(product)
    size = max(2, int(extent.width() * px_per_mm)), max(2, int(extent.height() * px_per_mm))
    cloth_mm, palette = _cloth_mm(product), finish.palette
    width, height = (max(4, round(side * px_per_mm)) for side in cloth_mm)
    corner = round(-extent.left() * px_per_mm), round(-extent.top() * px_per_mm)
    hem = palette.figure if drawing.white else palette.ground
    piece = trimmings.Piece(*cloth_mm, hem, palette.dark)

    def trimmed(trimming: Trimming | None) -> Image.Image:
        image = QImage(*size, QImage.Format_RGBA8888)
        image.fill(0)
        if trimming:
            with painting(image) as painter:
                painter.translate(*corner)
                painter.scale(width / piece.width, height / piece.height)
                trimming(painter, piece)
        return Image.frombytes("RGBA", size, image.constBits().asstring(image.sizeInBytes()))

    picture = trimmed(thing.behind)
    cloth = _cloth(product, drawing, finish, OVERSAMPLING * width / piece.width, progress)
    picture.alpha_composite(surfaces.draped(cloth, thing.surface, (width, height)), corner)
    picture.alpha_composite(trimmed(thing.in_front))
    return qt_image(_shadowed(picture, _size_for_shadow(product) * px_per_mm))


def _cloth_mm(product: Product) -> tuple[float, float]:
    return BOLT_MM if product.layout.wraps_y else (product.made_width_mm, product.height_mm)


def _size_for_shadow(product: Product) -> float:
    return min(*_cloth_mm(product), 800)


def _extent(product: Product) -> QRectF:
    """Return the mock-up's bounds, in millimetres from the cloth's top left corner."""
    thing, (width, height) = _THINGS.get(product.thing, _PLAIN_CLOTH), _cloth_mm(product)
    beside, above, below = (share * width for share in thing.reach)
    if thing.behind is trimmings.fringes:
        fringe = 0.1 * min(width, height)
        beside, above, below = (fringe, 0, 0) if width >= height else (0, fringe, fringe)
    margin = SHADOW_MARGIN * _size_for_shadow(product)
    box = QRectF(0, 0, width, height).adjusted(-beside, -above, beside, below)
    return box.adjusted(-margin, -margin, 2 * margin, 2 * margin)


def _cloth(
    product: Product, drawing: Drawing, finish: Finish, px_per_mm: float, progress: Progress | None
) -> Image.Image:
    """Return a picture of all the cloth that shows: several tiles, if it repeats."""
    tile_mm = product.made_width_mm / product.repeats
    view = View.whole(drawing, max(8, round(tile_mm * px_per_mm)))
    if progress is None:
        tile = cloth_picture(drawing, finish, view.width)
    else:
        tile = cut_out(render_view(drawing, finish, view, progress), drawing, view)
    if not drawing.wraps_x:
        return tile
    width, height = (round(side / tile_mm * tile.width) for side in _cloth_mm(product))
    length = Image.new("RGB", (width, height if drawing.wraps_y else tile.height))
    for column in range(ceil(width / tile.width)):
        for row in range(ceil(height / tile.height)):
            length.paste(tile, (column * tile.width, row * tile.height))
    return length


def _shadowed(thing: Image.Image, size_px: float) -> Image.Image:
    picture, outline = (
        Image.new("RGBA", thing.size, f"{SHADOW}00"),
        np.asarray(thing.getchannel("A")),
    )
    shade = Image.new("L", thing.size)
    for fall, strength in SHADOWS:
        drop = round(fall * size_px)
        soft = scaled(blurred(outline, 0.8 * fall * size_px), strength)
        shade.paste(255, (drop, drop), Image.fromarray(soft))
    picture.putalpha(shade)
    picture.alpha_composite(thing)
    return picture

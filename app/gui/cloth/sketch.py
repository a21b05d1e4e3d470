"""Shows an edit at once, by cutting up the last picture, until the cloth is composed again."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor

import numpy as np
from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QBrush, QColor, QPainter, QPainterPath, QTransform

from app.gui.state.look import Painted
from patterns.compose.edited.movable import point_on
from patterns.figures import Figure, figures_of, period_of
from patterns.geometry.placed import Transform
from patterns.piece import Piece
from patterns.render.paths import placed_path

_PROBES = 15
_CLEAR = 4
"""How far outside a silhouette the cloth is bare, in cloth units."""


def silhouette_of(figure: Figure, from_cloth: QTransform) -> Iterator[QPainterPath]:
    return (placed_path(each, from_cloth) for each in figure.silhouettes)


def paint_figures(
    painter: QPainter, painted: Painted, old: Piece, new: Piece, from_cloth: QTransform
) -> None:
    """Cover the figures of `old` that differ in `new`, and paste them where they now are."""
    now = {each.id: each for each in figures_of(new)}
    pairs = [(each, now.get(each.id)) for each in figures_of(old)]
    pairs = [(was, it) for was, it in pairs if it is None or _pose(was) != _pose(it)]
    onto_cloth = _picture_onto_cloth(painted)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for was, _it in pairs:
        _fill(painter, painted, old, was, QBrush(_ground_by(was, painted)), from_cloth)
    for was, it in pairs:
        if it and it.silhouettes[0].shape is was.silhouettes[0].shape:
            brush, step = QBrush(painted.image), _pose(was).inverse.then(_pose(it))
            brush.setTransform(QTransform(*onto_cloth.then(step)) * from_cloth)  # type: ignore[operator]
            _fill(painter, painted, new, it, brush, from_cloth)


def paint_crop(
    painter: QPainter, painted: Painted, old: Piece, new: Piece, from_cloth: QTransform
) -> None:
    """Paint the picture of `old` as `new` slides and zooms it, on plain dye."""
    (width, height), before, after = old.layout.size, old.edits.crop, new.edits.crop
    back, forth = (complex(x * width, -y * height) for x, y in (before.slide, after.slide))
    step = Transform.to(-back).then(Transform.to(forth, scale=after.zoom / before.zoom))
    painter.fillRect(painter.viewport(), QColor(painted.look.finish.palette.ground))
    onto_screen = QTransform(*_picture_onto_cloth(painted).then(step)) * from_cloth  # type: ignore[operator]
    painter.setTransform(onto_screen, combine=True)
    painter.drawImage(QRectF(painted.image.rect()), painted.image)


def _pose(figure: Figure) -> Transform:
    return figure.silhouettes[0].transform


def _picture_onto_cloth(painted: Painted) -> Transform:
    (left, top, width, height), image = painted.viewport, painted.image
    return Transform(width / image.width(), 0, 0, -height / image.height(), left, top)


def _fill(
    painter: QPainter,
    painted: Painted,
    piece: Piece,
    figure: Figure,
    brush: QBrush,
    from_cloth: QTransform,
) -> None:
    """Fill a figure's silhouette wherever the picture shows it."""
    (left, top, width, height), (across, up) = painted.viewport, period_of(piece, figure)
    centre, reach = point_on(piece.layout, figure.centre), figure.size * piece.layout.size[0] * 0.7
    xs = _shifts(left - reach - centre.real, left + width + reach - centre.real, across)
    ys = _shifts(top - height - reach - centre.imag, top + reach - centre.imag, up)
    paths = list(silhouette_of(figure, from_cloth))
    for x, y in product(xs, ys):
        shift = QPointF(x * from_cloth.m11(), y * from_cloth.m22())
        painter.translate(shift)
        for path in paths:
            painter.fillPath(path, brush)
        painter.translate(-shift)


def _shifts(least: float, most: float, period: float) -> list[float]:
    if not period:
        return [0]
    return [period * count for count in range(ceil(least / period), floor(most / period) + 1)]


def _ground_by(figure: Figure, painted: Painted) -> QColor:
    """Return the usual colour of the cloth just outside a figure."""
    outline, image = max(figure.outlines, key=lambda each: each.size), painted.image
    rim = outline.vertices + _CLEAR * np.exp(1j * np.angle(outline.vertices - outline.middle))
    probes = _picture_onto_cloth(painted).inverse.apply(rim[:: len(rim) // _PROBES + 1])
    colours = [
        image.pixelColor(int(at.real), int(at.imag))
        for at in probes
        if image.valid(int(at.real), int(at.imag))
    ]
    colours.sort(key=QColor.lightness)
    return colours[len(colours) // 2] if colours else QColor(Qt.GlobalColor.transparent)

"""Works out how much of each pixel a drawing's wax and pale dye cover."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial, reduce
from itertools import product
from typing import NamedTuple, Self

import numpy as np
from PIL import Image
from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QImage, QPainter, QPainterPath

from patterns.geometry.placed import Drawing, Ink, Layer, Placement
from patterns.render.paths import fill_all, painting, placements_touching
from patterns.render.planes import Plane, filled, less, more
from patterns.render.stamps import stamp_all
from patterns.render.view import View
from patterns.system.cache import Megabytes, cached_by_bytes

Mask = Plane
"""From 0 (bare) to 255 (covered)."""

BYTES_PER_LAYER = 100_000
"""An allowance for the placements that a cached mask keeps alive."""


class Coverage(NamedTuple):
    """A mask for each ink. Where several are set, the first of them shows."""

    wax: Mask
    pale: Mask
    panel: Mask | None = None

    @classmethod
    def of(cls, masks: Mapping[Ink, Mask]) -> Self:
        dark, panel = masks[Ink.DARK], masks[Ink.PANEL]
        pale = np.maximum(less(masks[Ink.PALE], dark), masks[Ink.WASH])
        return cls(masks[Ink.WAX], pale, less(panel, dark) if panel.max() else None)

    @property
    def undyed(self) -> Mask:
        """The mask of all that is waxed from the start."""
        return self.wax if self.panel is None else more(self.wax, less(self.panel, self.pale))


def coverage(drawing: Drawing, view: View) -> Coverage:
    return _coverage(drawing, _ink_masks(drawing, Ink, view))


def cached_coverage(drawing: Drawing, view: View) -> Coverage:
    """Return the whole cloth's `coverage`, from cached masks of its layers."""
    layers = [_layer_masks(layer, view) for layer in drawing.layers]
    bare = filled(view, 0)
    return _coverage(
        drawing,
        {
            ink: reduce(np.maximum, (each[ink] for each in layers if ink in each), bare)
            for ink in Ink
        },
    )


def _coverage(drawing: Drawing, masks: dict[Ink, Mask]) -> Coverage:
    if drawing.white:
        masks[Ink.PANEL] = np.full_like(masks[Ink.PANEL], 255)
    return Coverage.of(masks)


@lru_cache(maxsize=16)
def has_panels(drawing: Drawing) -> bool:
    placements = (each for layer in drawing.layers for each in layer.placements)
    return drawing.white or any(each.ink is Ink.PANEL for each in placements)


def disc_mask(view: View, bleed_px: int = 0) -> Image.Image:
    """Return the mask of a round cloth, with its bleed."""
    radius, disc = view.columns / 2 + bleed_px, QPainterPath()
    disc.addEllipse(QPointF(view.columns / 2 - view.left, view.rows / 2 - view.top), radius, radius)
    return Image.fromarray(
        _mask(view, lambda painter: painter.fillPath(disc, Qt.GlobalColor.black))
    )


def ink_mask(drawing: Drawing, ink: Ink, view: View) -> Mask:
    return _ink_masks(drawing, [ink], view)[ink]


def _ink_masks(drawing: Drawing, inks: Iterable[Ink], view: View) -> dict[Ink, Mask]:
    """Return each ink's mask. Past an edge, the drawing repeats, overhangs or else is bare."""
    masks = {ink: filled(view, 0) for ink in inks}
    for (x, left, width), (y, top, height) in product(
        _spans(view.left, view.width, view.columns, drawing.wraps_x, drawing.overhangs),
        _spans(view.top, view.height, view.rows, drawing.wraps_y, drawing.overhangs),
    ):
        piece = view.part(left, top, width, height)
        touching = placements_touching(drawing, piece.from_cloth, QRectF(0, 0, width, height))
        for ink, mask in masks.items():
            if placements := [each for each in touching if each.ink is ink]:
                mask[y : y + height, x : x + width] = _filled(placements, piece)
    return masks


def _spans(
    start: int, length: int, period: int, wraps: bool, overhangs: bool
) -> Iterator[tuple[int, int, int]]:
    """Cut a run of pixels at the cloth's edges: its offset, its place on the cloth, its length."""
    if overhangs and not wraps:
        yield 0, start, length
        return
    end = start + length
    for repeat in range(start // period, (end - 1) // period + 1):
        if wraps or repeat == 0:
            first, last = max(start, repeat * period), min(end, (repeat + 1) * period)
            yield first - start, first % period, last - first


@cached_by_bytes(
    Megabytes.LAYER_MASKS,
    lambda masks: sum(mask.nbytes for mask in masks.values()) + BYTES_PER_LAYER,
)
def _layer_masks(layer: Layer, view: View) -> dict[Ink, Mask]:
    by_ink = defaultdict(list)
    for placement in layer.placements:
        by_ink[placement.ink].append(placement)
    return {
        ink: _mask(view, partial(stamp_all, placements=placements, from_cloth=view.from_cloth))
        for ink, placements in by_ink.items()
    }


def _filled(placements: Iterable[Placement], view: View) -> Mask:
    return _mask(view, lambda painter: fill_all(painter, placements, view.from_cloth))


def _mask(view: View, paint: Callable[[QPainter], None]) -> Mask:
    image = QImage(view.width, view.height, QImage.Format_Alpha8)
    image.fill(0)
    with painting(image) as painter:
        paint(painter)
    rows = np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8)
    return rows.reshape(view.height, -1)[:, : view.width]

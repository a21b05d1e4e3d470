"""Warns when a cloth is ordered so small that its fine lines would break up, or its gaps close."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from patterns.export.order import Kind, Order
from patterns.export.size import Unit
from patterns.geometry.placed import Drawing, Ink
from patterns.layouts import GAP_PER_LINE, WAXED_LINE_MM
from patterns.render.masks import Mask, ink_mask
from patterns.render.view import View
from patterns.system.language import _

PRINTED_LINE_MM = 0.3
FINE_PERCENTILE = 10
"""The percentile of line widths that counts as fine. The least is always a stroke's point."""

PIXELS_PER_UNIT = 2
SAMPLES = 6000
STEP_PX = 0.2
WIDEST_UNITS = 8


def usual_min_line_mm(kind: Kind, in_pixels: bool) -> float:
    """Return the default minimum line width: 0 for a size in pixels, which is for a screen."""
    if in_pixels:
        return 0
    return WAXED_LINE_MM if kind is Kind.WAX else PRINTED_LINE_MM


def thin_line_warning(drawing: Drawing, order: Order) -> str | None:
    minimum = order.min_line_mm
    if minimum is None:
        in_pixels = order.format.is_raster and order.size.unit is Unit.PX
        minimum = usual_min_line_mm(order.kind, in_pixels)
    if not minimum:
        return None
    per_unit, finest = order.size.mm_per_unit(drawing), _finest(drawing)
    line_mm, gap_mm, least_gap = (
        finest.line * per_unit,
        finest.gap * per_unit,
        GAP_PER_LINE * minimum,
    )
    # The warning is of whichever falls further short, so that the width it names cures both.
    growth = max(minimum / line_mm, least_gap / gap_mm)
    if growth <= 1:
        return None
    width_cm = ceil(order.size.width_mm * growth / 10)
    if least_gap / gap_mm > minimum / line_mm:
        message = _(
            "The narrow gaps between lines are {gap:.2f} mm wide at this size, and may close under "
            "{minimum:.2f} mm. They reach that at a width of {width} cm."
        )
        return message.format(gap=gap_mm, minimum=least_gap, width=width_cm)
    message = _(
        "The fine lines are {line:.2f} mm wide at this size, under the minimum of {minimum:g} mm. "
        "They reach it at a width of {width} cm."
    )
    return message.format(line=line_mm, minimum=minimum, width=width_cm)


def fine_line(drawing: Drawing) -> float:
    """Return the width, in cloth units, that the thinnest tenth of the motifs' lines are under."""
    return _finest(drawing).line


def narrow_gap(drawing: Drawing) -> float:
    """Return the width, in cloth units, that the narrowest tenth of their gaps are under."""
    return _finest(drawing).gap


class _Widths(NamedTuple):
    line: float
    gap: float


@lru_cache(maxsize=2)
def _finest(drawing: Drawing) -> _Widths:
    """Measure the whole cloth, and each own drawing by itself, since it may be a small part."""
    view = View.whole(drawing, round(drawing.width * PIXELS_PER_UNIT))
    # On a white panel the figures are dark. In the ground, dark is only what lies behind a band.
    figures = tuple(layer for layer in drawing.layers if layer.module != "ground")
    dark = ink_mask(replace(drawing, layers=figures), Ink.DARK, view)
    whole = _widths_in(np.maximum(ink_mask(drawing, Ink.WAX, view), dark))
    own = [
        _widths_in(ink_mask(replace(drawing, layers=(layer,)), ink, view))
        for layer in drawing.layers
        if layer.module in drawing.own
        for ink in {placement.ink for placement in layer.placements} - {Ink.PANEL}
    ]
    # Tiny words blur into a blot at this resolution, so their strokes' mean width counts too.
    own += [
        _Widths(2 * each.shape.area / each.shape.outline_length * each.transform.scale, whole.gap)
        for layer in drawing.layers
        if layer.module == "lettering"
        for each in layer.placements
        if each.shape.area > 1
    ]
    return _Widths(*np.min([whole, *own], axis=0).tolist())


def _widths_in(mask: Mask) -> _Widths:
    return _Widths(_fine_line_in(mask), _fine_line_in(255 - mask))


def _fine_line_in(mask: Mask) -> float:
    """Return a mask's fine line width, by walking in from its edges to the other side."""
    import cv2  # Slow to import, and not needed at launch.

    inner = mask[1:-1, 1:-1]
    edges = np.argwhere((inner > 64) & (inner < 192)) + 1
    if not len(edges):
        return WIDEST_UNITS
    y, x = edges[:: ceil(len(edges) / SAMPLES)].T
    inward = mask[y, x + 1] - mask[y, x - 1].astype(float)
    inward = inward + 1j * (mask[y + 1, x] - mask[y - 1, x].astype(float))
    steps = np.arange(-1, WIDEST_UNITS * PIXELS_PER_UNIT, STEP_PX)
    walks = (x + 1j * y)[:, None] + np.exp(1j * np.angle(inward))[:, None] * steps
    xs, ys = walks.real.astype(np.float32), walks.imag.astype(np.float32)
    inside = cv2.remap(mask, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE) >= 128
    come_out = np.logical_or.accumulate(~inside & (steps > 0.6), axis=1)
    widths = (inside & ~come_out).sum(axis=1) * STEP_PX / PIXELS_PER_UNIT
    return float(np.percentile(widths.clip(STEP_PX), FINE_PERCENTILE))

"""The edits that change a whole cloth: the width of its border, and its crop."""

from patterns.compose.plan import Plan, Ring, Run, Winding
from patterns.edits import Crop
from patterns.genes import Frame, Scale, Style
from patterns.geometry.placed import Window
from patterns.layouts import Layout

_LEAST_ZOOM = 1.15
_BLEED = 55
"""How much cloth is left past every edge of a window, in the enlarged cloth's units."""


def has_border(plan: Plan, style: Style) -> bool:
    """Return whether a cloth has a band round it or across it, whose width can be changed."""
    is_banded = style.frame in (Frame.FULL, Frame.SINGLE) and style.scale is Scale.WHOLE
    return is_banded and bool(border_bands(plan))


def border_bands(plan: Plan) -> list[str]:
    """Return the bands that a person would call the border: the broad one, or else the others."""
    shown = [
        name
        for name in ("border", "guard", "edging")
        if any(isinstance(slot, Run | Ring | Winding) for slot in plan.slots.get(name, ()))
    ]
    return ["border"] if "border" in shown else shown


def slid(window: Window, crop: Crop, layout: Layout) -> Window:
    """Return a window slid and zoomed, as far as there is cloth for it to show."""
    if crop == Crop():
        return window
    (width, height), zoom = layout.size, max(window.zoom * crop.zoom, _LEAST_ZOOM)
    middle = window.middle - complex(crop.slide[0] * width, -crop.slide[1] * height) / zoom
    across, up = (max(0, (side * (zoom - 1) / 2 - _BLEED) / zoom) for side in (width, height))
    if layout.round:
        return Window(middle * min(1, across / (abs(middle) or 1)), zoom)
    x, y = min(max(middle.real, -across), across), min(max(middle.imag, -up), up)
    return Window(complex(x, y), zoom)


def crop_between(composed: Window, window: Window, layout: Layout) -> Crop:
    """Return the crop that `slid` turns into this window."""
    (width, height), step = layout.size, (composed.middle - window.middle) * window.zoom
    slide = round(step.real / width, 6) + 0.0, round(-step.imag / height, 6) + 0.0
    return Crop(slide, round(window.zoom / composed.zoom, 6))

"""The edits that change a whole cloth: the width of its border, and its crop."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from patterns.compose.parts import Part, PlacedFigure
from patterns.compose.plan import FitArea, Plan, Ring, Run, Spots, Winding
from patterns.edits import Crop
from patterns.genes import Frame, Scale, Style
from patterns.geometry.placed import Placement, Transform, Window
from patterns.geometry.shape import Shape
from patterns.layouts import Layout
from patterns.modules import Role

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


def frame_bands(plan: Plan) -> set[str]:
    """Return the bands that change width together: the border, and those on the other sides."""

    def has(name: str, sort: type) -> bool:
        return any(isinstance(slot, sort) for slot in plan.slots.get(name, ()))

    straight = {name for name in ("edging", "guard", "ring", "halo") if has(name, Run)}
    curved = {name for name in ("edging", "guard") if plan.round and has(name, Ring)}
    return {*border_bands(plan), *straight, *curved}


@lru_cache(maxsize=32)
def no_larger(part: Part, composed: Part) -> Part:
    """Return a part whose figures have not grown with the room that a thinner border left."""
    if part.module.role is not Role.FIGURE:
        return part
    sizes = {id: _outline([*forms]).size for id, forms in groupby(composed.figures, lambda x: x.id)}
    figures: list[PlacedFigure] = []
    for id, group in groupby(part.figures, lambda each: each.id):
        forms = list(group)
        if id in sizes and isinstance(part.plan.slots[id.module][id.slot], FitArea | Spots):
            outline = _outline(forms)
            scale, middle = min(sizes[id] / outline.size, 1), outline.middle
            back = Transform.to(-middle).then(Transform.to(middle, scale=scale))
            forms = [each._replace(place=each.place.then(back)) for each in forms]
        figures += forms
    return replace(part, figures=tuple(figures))


def _outline(forms: list[PlacedFigure]) -> Shape:
    return Shape.joined([Placement(each.form.silhouette, each.place).on_cloth for each in forms])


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

"""The ruled plate on which words or a logo stand where they must cover ornament."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.compose.edited.poses import Cartouche, Posed
from patterns.edits import Kind
from patterns.geometry.clipping import Area, JoinType, area_of, shape_of
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.motif import Form

_RULE, _GAP, _INNER_RULE = 4.2, 2.8, 2.4
"""From the outside in, in cloth units."""
_BARE = 3.5
"""Between the outer rule and the ornament."""
_TWO_RULES = 62
"""A plate that is narrower than this has one rule."""
_ROUND_A_LOGO = 0.03
_OBLONG = 1.6
"""A logo that is longer than this for its width gets no disc."""
_NOTCH = 0.3


def in_cartouche(words: Posed, cloth_units: float) -> Posed:
    """Return words or a logo on a plate. `cloth_units` is how many make one of the plan's."""
    assert words.addition
    [[figure]] = (part.figures for part in words.parts)
    said = words.addition.wording
    manner = "logo" if words.movable.kind is Kind.LOGO else said.form if said else ""
    unit = float(f"{1 / (figure.place.scale * cloth_units):.3g}")
    return replace(words, cartouche=_cartouche(words.addition.motif.whole, manner, unit))


@lru_cache(maxsize=64)
def _cartouche(form: Form, manner: str, unit: float) -> Cartouche:
    """Return a plate in a form's own units, of which `unit` make one of the cloth's."""
    inside = _inside(form, manner)
    if manner == "seal":  # It has its own rule.
        return Cartouche(shape_of(inside), Shape.from_rings([]))

    def grown(by: float) -> Area:
        return inside.offset(by * unit, JoinType.Round if manner == "arc" else JoinType.Miter)

    breadth = 2 * inside.area() / shape_of(inside).outline_length
    rules, start = Area(), 0.0
    if breadth > 0.8 * _TWO_RULES * unit:
        rules, start = grown(_INNER_RULE) - inside, _INNER_RULE + _GAP
    rules += grown(start + _RULE) - grown(start)
    return Cartouche(shape_of(grown(start + _RULE + _BARE)), shape_of(rules))


def _inside(form: Form, manner: str) -> Area:
    """Return what the innermost rule encloses."""
    outline = form.silhouette
    left, bottom, right, top = outline.bounds
    short, long = sorted((right - left, top - bottom))
    if manner == "seal":
        return area_of(outline)
    if manner == "arc":
        thick = outline.area / outline.outline_length
        closed = area_of(outline).offset(3 * thick).offset(-3.6 * thick)
        return closed.offset(0.75 * thick, circular_segments=48) + area_of(outline)
    if manner == "logo" and long < _OBLONG * short:
        middle = form.shape.middle
        radius = float(abs(outline.vertices - middle).max()) + _ROUND_A_LOGO * long
        return area_of(Shape.polygon(middle + radius * np.exp(2j * np.pi * np.r_[: 1 : 1 / 180])))
    # A plaque with indented corners. Its ends are drawn out, to keep those off the letters.
    notch = _NOTCH * min(short, long / 4)
    sides = _ROUND_A_LOGO * long if manner == "logo" else 0
    ends = sides + 0.8 * notch
    across, up = (ends, sides) if right - left > top - bottom else (sides, ends)
    plaque = Shape.box(left - across, bottom - up, right + across, top + up)
    corners = (Placement(Shape.disc(notch), Transform.to(at)) for at in plaque.vertices.tolist())
    return area_of(plaque) - area_of(Shape.joined([each.on_cloth for each in corners]))

"""Keeps a white cloth white, where washed figures and washed bands together would turn it blue."""

from collections.abc import Collection

from patterns.compose.parts import Part
from patterns.compose.plan import Plan
from patterns.genes import Scale, Style, Tone, Wax
from patterns.geometry.placed import Ink
from patterns.modules import MODULE_NAMED

BROAD_BANDS = tuple(MODULE_NAMED[name] for name in ("border", "block", "ring", "halo"))
"""These go without their wash on such a cloth."""

_MOST_DYED = 0.485
_OF_LINES, _OF_WASHES = 0.9, 0.6
"""The share of each one's area that takes white from a cloth, as measured: they overlap."""


def is_too_blue(parts: Collection[Part], plan: Plan, style: Style) -> bool:
    """Whether a white cloth's lines and washes would cover about half of it."""
    if (style.tone, style.wax, style.scale) != (Tone.WHITE, Wax.WASHED, Scale.WHOLE):
        return False
    return sum(map(_dyed_area, parts)) > _MOST_DYED * plan.area


def _dyed_area(part: Part) -> float:
    in_bands = sum(
        shape.area * place.scale**2 for shape, place, ink in part.banded if ink is Ink.WASH
    )
    in_figures = sum(
        each.form.wash.area * each.place.scale**2 for each in part.figures if each.form.wash
    )
    return _OF_LINES * (part.wax_area - in_bands) + _OF_WASHES * (in_bands + in_figures)

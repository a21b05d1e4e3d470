"""The wax dial: a motif as it is engraved, washed pale inside a line, or cut as solid masses.

`geometry.papercut` holds the rule. Built-in motifs are shipped with it applied, as variants, and an
own drawing is redrawn when it is placed, since its lines depend on its size there.
"""

from functools import lru_cache

from patterns.genes import Wax
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.library import variant_of
from patterns.motif import KNIFE, Form, Motif

_BOLDEST = 2.3
"""In knives. What is wider is a mass, and no line."""
_SCALE_STEP = 0.25
"""Sizes this near to each other share their redrawing."""


def in_manner(motif: Motif, wax: Wax) -> Motif:
    """Returns a built-in motif's stored variant for a manner, and any other motif as it is."""
    return motif if wax is Wax.ENGRAVED else variant_of(motif, wax.value)


def own_in_manner(form: Form, wax: Wax, scale: float) -> Form:
    """Returns a form of an own drawing in a manner, for showing at `scale`."""
    if wax is Wax.ENGRAVED:
        return form
    solid, wash, line = _redrawn(form.shape, _usual_line(form.shape, scale))
    return Form(solid, form.silhouette) if wax is Wax.SOLID else Form(line, form.silhouette, wash)


def wash_under(line: Ink) -> Ink:
    """Returns the ink of the wash that lies just under a line of wax or of dye."""
    return Ink.WASH if line is Ink.WAX else Ink.PALE


def _usual_line(shape: Shape, scale: float) -> float:
    """Returns a drawing's mean width of line, within what a knife would draw at that scale."""
    knife = KNIFE / (_SCALE_STEP * max(1, int(scale / _SCALE_STEP)))
    return min(max(2 * shape.area / shape.outline_length, knife), _BOLDEST * knife)


@lru_cache(maxsize=64)
def _redrawn(shape: Shape, knife: float) -> tuple[Shape, Shape, Shape]:
    from patterns.geometry.papercut import redrawn  # Only own drawings need Shapely.

    return redrawn(shape, knife)

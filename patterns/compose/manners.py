"""The wax dial: a motif as it is engraved, washed pale inside a line, or cut as solid masses.

`geometry.papercut` holds the rule. Built-in motifs are shipped with it applied, as variants, and an
own drawing is redrawn when it is placed, since its lines depend on its size there.
"""

from dataclasses import replace
from functools import lru_cache
from math import floor, log2

from patterns.genes import Wax
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.library import geometric_key, variant_of
from patterns.modules import Role
from patterns.motif import KNIFE, SILHOUETTE_MARGIN, Form, Motif

_BOLDEST = 2.3
"""In knives. What is wider is a mass, and no line."""
_ROUGHNESS = 0.15
"""In knives: how far a traced outline is simplified first, since it has many needless points."""


def in_manner(motif: Motif, wax: Wax) -> Motif:
    """Returns a built-in motif's stored variant for a manner, and any other motif as it is."""
    if motif.wash:
        return motif  # It was drawn in two dips.
    if wax is Wax.WASHED and motif.key == geometric_key(motif.key) and motif.role is Role.FIGURE:
        return _on_a_wash(motif)
    return motif if wax is Wax.ENGRAVED else variant_of(motif, wax.value)


@lru_cache(maxsize=32)
def _on_a_wash(motif: Motif) -> Motif:
    """Returns a geometric figure with pale behind it. In outline, it would be one blank tile."""

    def washed(form: Form | None) -> Form | None:
        if form is None:
            return None
        edge = form.silhouette
        inside = edge.vertices - (SILHOUETTE_MARGIN + 1) * edge.outward
        return replace(form, wash=edge.with_vertices(inside))

    whole = washed(motif.whole)
    return replace(
        motif,
        wash=whole.wash if whole else None,
        great=washed(motif.great),
        curled=washed(motif.curled),
        great_curled=washed(motif.great_curled),
        head=washed(motif.head),
    )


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
    # Sizes within an octave share their redrawing, which is slow.
    knife = KNIFE / 2.0 ** max(-2, floor(log2(scale)))
    return min(max(2 * shape.area / shape.outline_length, knife), _BOLDEST * knife)


@lru_cache(maxsize=256)
def _redrawn(shape: Shape, knife: float) -> tuple[Shape, Shape, Shape]:
    from patterns.geometry.papercut import redrawn  # Only own drawings need Shapely.

    return redrawn(shape, knife, roughness=_ROUGHNESS)

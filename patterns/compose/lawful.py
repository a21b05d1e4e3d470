"""The combinations of dials that make a poor cloth, and the nearest good one to each."""

from patterns.design import Design
from patterns.genes import Cast, Composition, Density, Frame, Scale, Tone, Wax
from patterns.layouts import Layout

_FINE_IN_A_MAT = Composition.DRUM, Composition.DIAMOND, Composition.BANNER


def nearest_good(design: Design, layout: Layout) -> Design:
    """Return the design that is drawn when this one is asked for. It is mostly the same."""
    style = design.style
    composition = layout.shown(style.composition)
    if style.cast is Cast.GEOMETRY and composition in (Composition.PAIR, Composition.EMBLEM):
        style = style._replace(density=Density.SOLO)
    is_solo = style.density is Density.SOLO
    # A frame that cuts a figure looks like a mistake.
    if style.scale is not Scale.WHOLE:
        style = style._replace(frame=Frame.NONE)
    if style.frame is Frame.MAT and composition in _FINE_IN_A_MAT and not is_solo:
        style = style._replace(frame=Frame.RULE)
    # Rings would close into blots, and pale would stand on pale.
    if (style.wax, style.cast) == (Wax.SOLID, Cast.GEOMETRY) or (
        (style.wax, style.tone) == (Wax.WASHED, Tone.TWO_DIP)
    ):
        style = style._replace(wax=Wax.ENGRAVED)
    return Design(design.motifs, style)

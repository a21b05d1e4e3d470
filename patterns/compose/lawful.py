"""The combinations of dials that make a poor cloth, and the nearest good one to each."""

from patterns.design import Design
from patterns.genes import Cast, Composition, Density, Frame, Scale, Style, Tone, Wax
from patterns.layouts import Detail, Layout

ALL_OVER = (
    Composition.MEDALLION,
    Composition.DIAMOND,
    Composition.VINE,
    Composition.DRUM,
    Composition.PATCHWORK,
)
"""The compositions whose yardage has no stripes. It has the frame's bands in it, or does not."""
_ON_MOONS = Composition.MEDALLION, Composition.DRUM
_SPARSE = Density.CLEAR, Density.OPEN, Density.SOLO
_ALIKE_ON_A_FAN = {Composition.VINE: Composition.TREE, Composition.PATCHWORK: Composition.DRUM}


def drawn_like(style: Style, layout: Layout, composition: Composition) -> Composition:
    """Return one composition for all that a style draws alike. A fan shows only their hearts."""
    shown = layout.shown(composition)
    is_fan = layout.round and layout.detail is Detail.SMALL and not layout.cut
    is_composed = style.density is not Density.SOLO and style.scale is not Scale.SMALL
    return _ALIKE_ON_A_FAN.get(shown, shown) if is_fan and is_composed else shown


def nearest_good(design: Design, layout: Layout) -> Design:
    """Return the design that is drawn when this one is asked for. It is mostly the same."""
    style = design.style
    if coordinate := (layout.cut.tile if layout.cut else layout).coordinate:
        # It keeps the design's subject, cast and wax, on a ground of one colour.
        tone = Tone.WHITE if (style.tone is Tone.WHITE) != coordinate.opposite else Tone.DARK
        style = style._replace(tone=tone, density=Density.BALANCED, scale=Scale.SMALL)
    composition = layout.shown(style.composition)
    # Only a cloth with corners and room for rings can set off one ornament.
    is_cramped = layout.cut or layout.wraps_x or layout.detail is not Detail.FULL
    is_alone = composition is Composition.EMBLEM and is_cramped
    if style.cast is Cast.GEOMETRY and is_alone and style.scale is not Scale.SMALL:
        style = style._replace(density=Density.SOLO)
    # A wash is the colour of the second dip, and would be lost on it.
    is_tossed = style.scale is Scale.SMALL and composition is Composition.VINE
    if (style.tone, style.wax) == (Tone.TWO_DIP, Wax.WASHED) and not is_tossed:
        style = style._replace(wax=Wax.SOLID)
    # On white, a geometric figure's wash would make it one dull tile.
    is_on_white = style.tone in (Tone.COUNTERCHANGE, Tone.WHITE) and style.scale is not Scale.SMALL
    if is_on_white and (style.cast, style.wax) == (Cast.GEOMETRY, Wax.WASHED):
        style = style._replace(wax=Wax.ENGRAVED)
    # In these prints a figure fills its white moon, and its wash would leave no white.
    is_on_moons = style.scale is Scale.SMALL and composition in _ON_MOONS
    if is_on_moons and (style.tone, style.wax) == (Tone.COUNTERCHANGE, Wax.WASHED):
        style = style._replace(wax=Wax.ENGRAVED)
    # Where the nursery's figures are far apart, its bank of cloud would swamp them.
    is_nursery = is_tossed and style.cast not in (Cast.FLOWERS, Cast.GEOMETRY)
    if is_nursery and style.tone is Tone.COUNTERCHANGE and style.density in _SPARSE:
        style = style._replace(tone=Tone.WHITE)
    # A frame that cuts a figure looks like a mistake.
    if style.scale is not Scale.WHOLE:
        style = style._replace(frame=Frame.NONE)
    is_yardage = (layout.cut.tile if layout.cut else layout).wraps_y
    has_no_stripes = composition in ALL_OVER and style.frame is not Frame.FULL
    # Between stripes, a solo would be stranded.
    if is_yardage and (has_no_stripes or style.density is Density.SOLO):
        style = style._replace(frame=Frame.NONE)
    return Design(design.motifs, style)

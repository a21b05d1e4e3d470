"""Says when a cloth keeps the look of the paper's, for which the motifs and grounds were drawn.

Each rule names the genes that it depends on, so that a new gene changes none of them unasked.
"""

from patterns.genes import Composition, Density, Style, Tone
from patterns.layouts import Detail, Layout


def sizes_as_drawn(composition: Composition, density: Density, layout: Layout) -> bool:
    """Whether a framed cloth shows the motifs at the size that they were drawn."""
    return (composition, density) == (Composition.MEDALLION, Density.BALANCED) and not layout.round


def spacing_as_drawn(layout: Layout, zoom: float) -> bool:
    """Whether the filler springs from the figures, and no line is widened for being too fine."""
    return zoom == 1 and layout.detail is Detail.FULL and not layout.oblong


def ground_as_drawn(style: Style) -> bool:
    """Whether the ground keeps its own inks, gaps and pale field, on a cloth of any shape."""
    papers = (Composition.MEDALLION, Tone.DARK, Density.BALANCED)
    return (style.composition, style.tone, style.density) == papers

"""What `benchmarks.art` allows a cloth in each style. The limits say what a style is for."""

from collections.abc import Mapping

from benchmarks.art_measures import IN_FIELD
from patterns.genes import Density, Frame, Scale, Style, Tone
from patterns.geometry.placed import Drawing

Limits = tuple[float, float]

PAPERS_WHITE: Limits = (28, 50)
BARE_IN_A_SOLO: Limits = (55, 85)
"""One subject on bare cloth, and yet large enough to hold it. As a percentage."""

_WHITE: Mapping[Tone, Limits] = {
    Tone.DARK: (22, 50),
    Tone.TWO_DIP: (22, 50),
    Tone.COUNTERCHANGE: (30, 72),
    Tone.WHITE: (48, 78),
}
"""The percentage of white that each tone may have. An airy cloth may go 6 further either way."""
_WHITE_IF_DIALLED: Mapping[Tone, Limits] = {
    Tone.DARK: (2, 50),
    Tone.TWO_DIP: (2, 50),
    Tone.COUNTERCHANGE: (15, 85),
    Tone.WHITE: (48, 98),
}
"""Any amount may be bare, but the cloth is not blank, and it is the colour that its tone names."""
_EMPTIEST = {Density.BALANCED: 110, Density.AIRY: 220, Density.RICH: 100}
"""In cloth units, on a cloth that the filler covers."""


def white(style: Style) -> Limits:
    """Returns the percentage of the cloth that may be white."""
    if style.dialled:
        return _WHITE_IF_DIALLED[style.tone]
    low, high = _WHITE[style.tone]
    return (low - 6, high + 6) if style.density is Density.AIRY else (low, high)


def emptiest(style: Style, drawing: Drawing) -> float:
    """Returns the diameter of the largest bare circle that does not look like a hole."""
    if not style.dialled:
        return _EMPTIEST[style.density]
    short = min(drawing.width, drawing.height)
    if style.density is Density.SOLO:
        return short  # Repeated or enlarged, it still need only be there.
    # No room that a figure could fill is empty. An open cloth has lost such figures.
    return short / 2 if style.density is Density.OPEN or style.scale is Scale.CLOSE else short / 3


def kept_whole(style: Style) -> tuple[str, ...]:
    """Returns the modules that the cloth's edge may not cut."""
    is_frameless = style.frame is Frame.NONE
    if style.scale is not Scale.WHOLE or (is_frameless and style.density is Density.SOLO):
        return ()
    # With no frame, a plant grows in from outside.
    return tuple(name for name in IN_FIELD if not (is_frameless and name == "flower"))

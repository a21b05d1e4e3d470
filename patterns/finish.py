"""How a cloth is dyed. None of this changes which design it is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    """Colours as `#rrggbb` in sRGB."""

    dark: str
    pale: str
    cloth: str
    crack: str


INDIGO = Palette(dark="#142046", pale="#6084b2", cloth="#ece8da", crack="#2c467a")


@dataclass(frozen=True)
class Finish:
    palette: Palette = INDIGO
    crackle: float = 0.5
    """From 0 (unbroken wax) to 1 (heavy)."""
    flat: bool = False
    """Plain colours, with no dye texture or crackle."""
    texture_seed: int = 0
    """One for a whole session, so that texture never sways a rating."""

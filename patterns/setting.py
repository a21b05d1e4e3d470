"""What a person chooses about their own drawing on the cloth, and within what range."""

from dataclasses import dataclass

SCALES = (0.3, 1.3)
LINE_WEIGHTS = (0.5, 3.0)


@dataclass(frozen=True)
class Setting:
    """The size, line weight and beads of an own drawing on the cloth."""

    scale: float = 1
    """As a share of the size that fills its place."""
    line_weight: float = 1
    """As a share of the usual weight, at which no line is finer than the knife."""
    beads: bool = False
    """Whether it gets a ring of beads in a round place."""
    spares_gaps: bool = False
    """Whether widened lines stop short of each other. Drawings that were stored without this are
    drawn as they were then."""

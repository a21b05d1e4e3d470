"""What training assumes about a person, all of which is learned from their ratings."""

from typing import Annotated

import msgspec

LOG_LIMIT = 3.5
"""Past this, a rating's noise could sink below the rounding errors of the Gram matrix."""

LogFactor = Annotated[float, msgspec.Meta(ge=-LOG_LIMIT, le=LOG_LIMIT)]
"""The logarithm of a variance, as a multiple of its usual value."""
RoundIndex = Annotated[int, msgspec.Meta(ge=1, le=2**31)]


class Assumptions(msgspec.Struct, frozen=True):
    """Small enough to be stored with every round. The defaults describe a usual person."""

    modules: tuple[LogFactor, ...]
    """How much each module matters."""
    straight: LogFactor = 0.0
    """How much motifs count by themselves."""
    bent: LogFactor = 0.0
    """How much they count in combination."""
    mood: LogFactor = 0.0
    """How far the scores of one round move together."""
    noise: LogFactor = 0.0
    relative: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.0
    """1 if a design is scored against the others on screen, 0 if by itself."""
    moves: tuple[RoundIndex, ...] = ()
    """The rounds at whose start taste moved. Each discounts all the ratings before it."""
    shaky_from: RoundIndex | None = None
    """The round from which the ratings have been noisier."""
    decay: Annotated[float, msgspec.Meta(ge=0.3, le=3)] = 1.0
    """The factor on the weight decay that cross-validation chose."""
    stretch: Annotated[float, msgspec.Meta(ge=0.1, le=3)] = 1.0
    """The factor on a prediction's width that held-out ratings asked for."""

"""What is learned about a person, apart from the weights."""

from typing import Annotated, Self

import msgspec

from surrogate.history import History

LOG_LIMIT = 3.5
"""Past this, a rating's noise could sink below the rounding errors of the Gram matrix."""

LogFactor = Annotated[float, msgspec.Meta(ge=-LOG_LIMIT, le=LOG_LIMIT)]
"""The logarithm of a variance, as a multiple of its value in `Priors`."""
RoundIndex = Annotated[int, msgspec.Meta(ge=1, le=2**31)]


class Hyperparameters(msgspec.Struct, frozen=True):
    """The variances and habits learned for a person.

    The defaults are a usual person's. They are stored with every round, for the next to start from.
    """

    genes: tuple[LogFactor, ...]
    """How much each gene matters, and then each group of further traits."""
    sources: tuple[LogFactor, LogFactor, LogFactor] = (0.0, 0.0, 0.0)
    """How far the taste goes its own way, follows the pictures, and is like other tastes."""
    carried: Annotated[float, msgspec.Meta(ge=0, le=0.99)] = 0.0
    """The correlation of the taste with the one that the session inherited."""
    additive: LogFactor = 0.0
    interaction: LogFactor = 0.0
    round_offset: LogFactor = 0.0
    noise: LogFactor = 0.0
    relative: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.0
    """1 if a design is scored against the others on screen, 0 if by itself."""
    changes: tuple[RoundIndex, ...] = ()
    """The rounds at whose start taste changed. Each discounts all the ratings before it."""
    calibration: Annotated[float, msgspec.Meta(ge=0.1, le=3)] = 1.0
    """The factor on a prediction's width that held-out ratings asked for."""

    @classmethod
    def recalled(cls, history: History) -> Self:
        """Return the hyperparameters of the last round, or the usual ones if it has none."""
        usual = cls(genes=(0.0,) * (int(history.looks.groups[-1]) + 1))
        try:
            last = msgspec.convert(history.rounds[-1].memory if history.rounds else {}, cls)
        except msgspec.ValidationError:
            return usual
        # A kit may have gained genes since.
        return msgspec.structs.replace(last, genes=(last.genes + usual.genes)[: len(usual.genes)])

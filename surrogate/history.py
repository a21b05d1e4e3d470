"""What a method is told and what it answers: a history in, the next round out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

Genome = tuple[int, ...]
"""For each module, the index of one of its motifs."""

Interval = tuple[float, float]
"""Low and high, on the scale of scores."""

Progress = Callable[[float], None]
"""Told the share of the work that is done. It cancels the work by raising."""

TOP_SCORE = 100.0


@dataclass(frozen=True)
class Rating:
    """A score that the person gave. Intervals are derived from it; a prediction is never one."""

    genome: Genome
    score: float
    round: int
    """An index into `History.rounds`."""
    position: int | None
    """Its place in that round, or None for a design that the person brought in."""
    unsure: bool = False
    confirmed: bool = False
    """The person agreed with the prediction, whose middle is the score."""
    seconds: float = 0.0
    """The time that the person took over it."""


@dataclass(frozen=True)
class Round:
    genomes: tuple[Genome, ...]
    predictions: tuple[Interval, ...] | None = None
    """None in a round that the person rates in full."""
    evaluated: int = 0
    """How many designs the surrogate scored to make this round."""
    error: float | None = None
    """The MSE, on 0-1, of the previous round's predictions; None if there was none to check."""
    retrained: bool = False
    """Whether that error set off a full retraining."""
    memory: Mapping[str, Any] = field(default_factory=dict)
    """Small JSON values that the method needs again, such as its hidden population."""


@dataclass(frozen=True)
class History:
    """One branch of a session, oldest first."""

    seed: int
    sizes: tuple[int, ...]
    """How many motifs each module offers. It can grow from one round to the next."""
    rounds: tuple[Round, ...] = ()
    ratings: tuple[Rating, ...] = ()
    marks: Mapping[tuple[int, int], bool] = field(default_factory=dict)
    """Whether a (module, motif) is liked or disliked, in the order in which they were marked."""
    locks: Mapping[int, int] = field(default_factory=dict)
    """The motif that a module must have."""

    @property
    def rated_rounds(self) -> int:
        """Rounds without predictions in which the person rated something."""
        rated = {rating.round for rating in self.ratings}
        return sum(self.rounds[index].predictions is None for index in rated)

    def reviews(self, first_round: int = 0) -> list[tuple[Interval, Rating]]:
        """The ratings of predicted designs from that round on, each after its prediction."""
        return [
            (predictions[rating.position], rating)
            for rating in self.ratings
            if rating.round >= first_round
            and rating.position is not None
            and (predictions := self.rounds[rating.round].predictions)
        ]

    @cached_property
    def seen(self) -> frozenset[Genome]:
        """Every design that the person has had in front of them."""
        shown = (genome for one in self.rounds for genome in one.genomes)
        return frozenset(shown).union(rating.genome for rating in self.ratings)

    def rng(self, purpose: str) -> np.random.Generator:
        """A stream of its own for one purpose in making the next round."""
        return np.random.default_rng([self.seed, len(self.rounds), *purpose.encode()])


@dataclass(frozen=True)
class Request:
    """What the person asked of the next round."""

    by_hand: bool = False
    """Rate it in full, though the surrogate could take over."""
    around: Genome | None = None
    """Show designs like this one."""
    progress: Progress = lambda _share: None

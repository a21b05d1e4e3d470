"""What a method is told and what it answers: a history in, the next round out."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from surrogate.ga import Population
from surrogate.likeness import Likeness
from surrogate.progress import Progress as Progress
from surrogate.progress import unwatched

Genome = tuple[int, ...]
"""For each gene, the index of one of its options."""

Interval = tuple[float, float]
"""Low and high, on the scale of scores."""

TOP_SCORE = 100.0
GRID_SIZE = 9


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
    """The person agreed with the prediction, whose middle stands as the score."""
    seconds: float = 0.0
    """The time that the person took over it."""
    preferred: bool | None = None
    """If no score was given: whether it was among the round's best, or was worse than those."""
    bounds: Interval | None = None
    """The part of the scale that this stands for. Its middle stands as the score."""

    @property
    def is_score(self) -> bool:
        """Whether the person gave this very number."""
        return not self.confirmed and self.preferred is None


def best_rated(ratings: Iterable[Rating]) -> Genome | None:
    """The best design so far: the one whose latest rating is highest. The later wins a tie."""
    latest = {rating.genome: (rating.score, order) for order, rating in enumerate(ratings)}
    return max(latest, key=latest.__getitem__, default=None)


@dataclass(frozen=True)
class Pick:
    """A preference for `winner` over each of `losers`, in the genes where they differ."""

    winner: Genome
    losers: tuple[Genome, ...]
    round: int

    def preferences(self) -> list[tuple[int, int, int]]:
        """Return each preference as a gene, the option that won and one that lost."""
        return [
            (gene, option, other)
            for loser in self.losers
            for gene, (option, other) in enumerate(zip(self.winner, loser, strict=True))
            if option != other
        ]


Worth = tuple[float, float]
"""What an option adds to a score, in points: the mean and the sd."""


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
    fold_errors: tuple[float, ...] = ()
    """Each fold's held-out MSE, on 0-1, if the network behind this round was cross-validated."""


@dataclass(frozen=True)
class History:
    """One branch of a session, oldest first."""

    seed: int
    sizes: tuple[int, ...]
    """How many options each gene has. It can grow from one round to the next."""
    rounds: tuple[Round, ...] = ()
    ratings: tuple[Rating, ...] = ()
    marks: Mapping[tuple[int, int], bool] = field(default_factory=dict)
    """Whether a (gene, option) is liked or disliked, in the order in which they were marked."""
    locks: Mapping[int, int] = field(default_factory=dict)
    """The option that a gene must have."""
    picks: tuple[Pick, ...] = ()
    chosen: Genome | None = None
    inherited: tuple[tuple[Worth | None, ...], ...] = ()
    """What an earlier session learned of each gene's options."""
    likeness: Callable[[], Likeness | None] = field(default=lambda: None, compare=False)
    """It can take time, so only a method with `uses_likeness` calls it."""
    excluded: frozenset[tuple[int, int]] = frozenset()
    """The (gene, option) pairs that no new design may have, unless they are locked."""
    inherited_traits: Mapping[str, Mapping[str, Worth]] = field(default_factory=dict)
    """What the earlier session learned of the likeness's `further` traits, by their names."""
    mending: Callable[[Any, Population], Population] | None = None
    """Changes designs of a `Space` that would show something excluded in another option's place."""

    @cached_property
    def looks(self) -> Likeness:
        """The `likeness`, or one that knows nothing."""
        return self.likeness() or Likeness(self.sizes)

    @property
    def rated_rounds(self) -> int:
        """The number of rounds without predictions in which the person rated something."""
        rated = {rating.round for rating in self.ratings}
        return sum(self.rounds[index].predictions is None for index in rated)

    def said(self, rating: Rating) -> Interval:
        """Return the interval that a rating states: its score alone, or for a tick the band."""
        predictions = self.rounds[rating.round].predictions
        if rating.confirmed and predictions and rating.position is not None:
            return predictions[rating.position]
        return rating.bounds or (rating.score, rating.score)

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
    def picked(self) -> Mapping[int, int]:
        """The option that the person last picked for a gene, the latest pick last."""
        picked: dict[int, int] = {}
        for pick in self.picks:
            for gene, option, _other in pick.preferences():
                picked.pop(gene, None)
                picked[gene] = option
        return picked

    @cached_property
    def effective_marks(self) -> Mapping[tuple[int, int], bool]:
        """The marks, and as liked any option that was swapped in and stands.

        A swap is a pick against one design. Nobody asked for it, so its gene matters to the person.
        """
        swaps = (pick.preferences() for pick in self.picks if len(pick.losers) == 1)
        won = ((gene, option) for swap in swaps for gene, option, _other in swap)
        return {each: True for each in won if each in self.picked.items()} | dict(self.marks)

    @cached_property
    def seen(self) -> frozenset[Genome]:
        """Every design that the person has had in front of them."""
        shown = (genome for one in self.rounds for genome in one.genomes)
        return frozenset(shown).union(rating.genome for rating in self.ratings)

    def rng(self, purpose: str) -> np.random.Generator:
        """Return a random generator of its own for one purpose in making the next round."""
        return np.random.default_rng([self.seed, len(self.rounds), *purpose.encode()])


@dataclass(frozen=True)
class Request:
    """What the person asked of the next round."""

    by_hand: bool = False
    """Rate it in full, though the surrogate could take over."""
    around: Genome | None = None
    """Show designs like this one."""
    progress: Progress = unwatched
    different: bool = False
    """Show designs that are quite unlike those shown so far."""

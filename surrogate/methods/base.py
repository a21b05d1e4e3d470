"""What all methods share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.random import Generator

from surrogate.fitness import dominance
from surrogate.ga import (
    Generation,
    GeneticAlgorithm,
    PointMutation,
    Population,
    Tournament,
    TwoPointCrossover,
)
from surrogate.history import TOP_SCORE, Genome, History, Interval, Rating, Request, Round
from surrogate.neural.network import Floats, one_thread
from surrogate.settings import GeneticSettings, Settings, SurrogateSettings
from surrogate.space import Space, unseen_first

OwnSettings = TypeVar("OwnSettings", bound=Settings)
OwnSurrogateSettings = TypeVar("OwnSurrogateSettings", bound=SurrogateSettings)


@dataclass(frozen=True)
class BaseMethod(ABC, Generic[OwnSettings]):
    """A pure function from a history to the next round: no call changes the result of another."""

    name: ClassVar[str]
    summary: ClassVar[str]
    """One line in English, translated where it is shown."""
    settings_type: ClassVar[type[Settings]]
    uses_likeness: ClassVar[bool] = False
    """Whether it knows how options look, and so can search the whole library."""

    settings: OwnSettings

    @abstractmethod
    def propose(self, history: History, request: Request) -> Round:
        """The round that follows `history`."""

    def takes_over(self, history: History) -> bool:
        """Whether the next round is the surrogate's, unless the person asks to rate by hand."""
        return False

    def intervals(self, history: History) -> tuple[Interval, ...]:
        """The interval fitness of each of `history.ratings`."""
        scores = np.array([rating.score for rating in history.ratings])
        ends = as_intervals(around(scores, self.settings.steady_half_width))
        return tuple(each.bounds or own for each, own in zip(history.ratings, ends, strict=True))

    def _like(self, history: History, genome: Genome) -> tuple[Genome, ...]:
        """A round of different designs around `genome`, unseen ones first."""
        space, rng = Space.of(history).keeping(history.picked, genome), history.rng("like")
        designs = np.vstack([space.near(genome, 200, rng), space.plenty(history.seen, rng)])
        return tuple(unseen_first(designs, history.seen)[: self.settings.population])

    def _unlike(self, history: History) -> tuple[Genome, ...]:
        """A round of designs that share the fewest options with the last round, unseen first."""
        space = Space.of(history)
        designs = space.plenty(history.seen, history.rng("unlike"))
        last = space.array(genome for shown in history.rounds[-1:] for genome in shown.genomes)
        shared = (designs[:, None] == last).sum(axis=(1, 2))
        designs = designs[np.argsort(shared, kind="stable")]
        return tuple(unseen_first(designs, history.seen)[: self.settings.population])


class SurrogateMethod(BaseMethod[OwnSurrogateSettings]):
    """A method in which a network takes over, and is retrained when it errs."""

    def takes_over(self, history: History) -> bool:
        return history.rated_rounds >= self.settings.rated_rounds

    def propose(self, history: History, request: Request) -> Round:
        error = self._review_error(history)
        retrain = error is not None and error >= self.settings.threshold
        with one_thread():
            return replace(self._next(history, request, retrain), error=error, retrained=retrain)

    @abstractmethod
    def _next(self, history: History, request: Request, retrain: bool) -> Round: ...

    @abstractmethod
    def _misses(self, reviews: list[tuple[Interval, Rating]]) -> Floats:
        """By how many points each prediction missed the rating that was given in its place."""

    def _review_error(self, history: History) -> float | None:
        """The MSE, on 0-1, of the last round's predictions against the scores given in their place.

        As in the paper, it is over the designs that were rated again, so a tick is no part of it.
        The network was not trained on those ratings, as it must not be for this to mean anything.
        """
        reviews = [
            each for each in history.reviews(len(history.rounds) - 1) if not each[1].confirmed
        ]
        return float(np.mean(self._misses(reviews) ** 2)) / TOP_SCORE**2 if reviews else None


def design_ga(settings: GeneticSettings, space: Space) -> GeneticAlgorithm:
    """Return the paper's GA: interval tournament, two-point crossover and point mutation.

    The children obey the locks and exclusions, whether or not their parents did.
    """
    mutation = PointMutation(settings.mutation_rate, space.rank_counts)

    def mutate(parents: Generation, children: Population, rng: Generator) -> Population:
        return space.from_ranks(mutation(parents, space.to_ranks(children, rng), rng))

    return GeneticAlgorithm(
        Tournament(dominance),
        TwoPointCrossover(settings.crossover_rate),
        mutate,
    )


def around(middles: Floats, half_widths: Floats | float) -> Floats:
    """Return the intervals around these middles, as an array of (designs, 2)."""
    return np.stack([middles - half_widths, middles + half_widths], axis=-1)


def as_intervals(ends: Floats) -> tuple[Interval, ...]:
    """Return pairs of ends as intervals, clipped to the scale and sorted, as outputs can cross."""
    return tuple((low, high) for low, high in np.sort(ends).clip(0, TOP_SCORE).tolist())

"""What all methods share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np

from surrogate.fitness import dominance, half_width
from surrogate.ga import GeneticAlgorithm, PointMutation, Tournament, TwoPointCrossover
from surrogate.history import TOP_SCORE, History, Interval, Request, Round
from surrogate.network import Floats
from surrogate.settings import GeneticSettings, Settings

OwnSettings = TypeVar("OwnSettings", bound=Settings)


@dataclass(frozen=True)
class BaseMethod(ABC, Generic[OwnSettings]):
    """A pure function from a history to the next round: it keeps nothing between calls."""

    name: ClassVar[str]
    summary: ClassVar[str]
    """One line in English, translated where it is shown."""
    settings_type: ClassVar[type[Settings]]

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
        return as_intervals(around(scores, self.steady_half_width))

    @property
    def steady_half_width(self) -> float:
        """Equation (3) for the σ of the settings, on the scale of scores."""
        given = self.settings
        half = half_width(given.sigma, beta=given.beta, gamma=given.gamma, z=given.z, cut=given.cut)
        return half * TOP_SCORE / given.scale

    def review_error(self, history: History) -> float | None:
        """The MSE, on 0-1, of the last round's predictions against the ratings given to them.

        The network was not trained on those ratings, as it must not be for this to mean anything.
        """
        last = len(history.rounds) - 1
        predictions = history.rounds[last].predictions if history.rounds else None
        if predictions is None:
            return None
        errors = [
            np.subtract(predictions[rating.position], interval) * (not rating.confirmed)
            for rating, interval in zip(history.ratings, self.intervals(history), strict=True)
            if rating.round == last and rating.position is not None
        ]
        return float(np.mean(np.square(errors))) / TOP_SCORE**2 if errors else None


def design_ga(settings: GeneticSettings, sizes: Sequence[int]) -> GeneticAlgorithm:
    """The paper's operators: interval tournament, two-point crossover and point mutation."""
    return GeneticAlgorithm(
        Tournament(dominance),
        TwoPointCrossover(settings.crossover_rate),
        PointMutation(settings.mutation_rate, sizes),
    )


def around(middles: Floats, half_widths: Floats | float) -> Floats:
    """Intervals as an array of (designs, 2)."""
    return np.stack([middles - half_widths, middles + half_widths], axis=-1)


def as_intervals(ends: Floats) -> tuple[Interval, ...]:
    """Put each pair of ends in order, since a network's two outputs can cross, and on the scale."""
    return tuple((low, high) for low, high in np.sort(ends).clip(0, TOP_SCORE).tolist())

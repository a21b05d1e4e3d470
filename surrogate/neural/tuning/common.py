"""What the three ways for a GA to train the network share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from surrogate.ga import Fitness, Generation, Indices, Population
from surrogate.history import Progress
from surrogate.neural.network import Floats, Objective
from surrogate.neural.solvers import Solver, deal_folds, equal_part

FEWEST_ROWS_TO_VALIDATE = 10
PLENTY_OF_ROWS = 600
_FOLDS = 3
# The activations of one batch of individuals, which bounds its memory and its time.
_BATCH = 1_000_000


@dataclass(frozen=True)
class Training:
    """All that decides how one network is trained. A tuner takes one, and gives a better one."""

    objective: Objective
    start: Floats
    """(weights,)"""
    solver: Solver


@dataclass(frozen=True)
class Validation:
    """Scores candidate trainings on rows that they were not trained on."""

    seen: tuple[Indices, ...]
    """For each of a candidate's networks, the rows that it trains on."""
    unseen: tuple[Indices, ...]
    """For each, the rows that it predicts. Networks that predict the same row are averaged."""

    @classmethod
    def deal(cls, rows: int, rng: Generator) -> Self:
        """Three-fold cross-validation. Too few rows for that are scored as they were trained.

        Plenty of rows can spare a quarter for all three networks to predict together. That is the
        truer test, since the winner will predict as a committee, which averages away much of the
        noise that counts against a single wide network.
        """
        if rows < FEWEST_ROWS_TO_VALIDATE:
            return cls((np.arange(rows),), (np.arange(rows),))
        plenty = rows >= PLENTY_OF_ROWS
        folds = deal_folds(rows, _FOLDS + plenty, rng)
        spared = folds == _FOLDS
        left_out = [folds == fold for fold in range(_FOLDS)]
        return cls(
            tuple(np.flatnonzero(~(fold | spared)) for fold in left_out),
            tuple(np.flatnonzero(spared if plenty else fold) for fold in left_out),
        )

    def error(
        self, objective: Objective, starts: Floats, solver: Solver, progress: Progress
    ) -> Floats:
        """The held-out MSE after training from each of `starts` (candidates, weights)."""
        sums = np.zeros((len(starts), *objective.targets.shape))
        for done, (seen, unseen) in enumerate(zip(self.seen, self.unseen, strict=True)):
            weights = solver(
                objective.take(seen), starts, equal_part(progress, done, len(self.seen))
            )
            sums[:, unseen] += objective.network.predict(weights, objective.inputs[unseen])
        scored, counts = np.unique(np.concatenate(self.unseen), return_counts=True)
        return objective.take(scored).error(sums[:, scored] / counts[:, None])


class Run:
    """Follows an evolution to its end, and reports its progress."""

    def __init__(
        self, generations: int, patience: int, progress: Progress, least_gain: float = 0.0
    ) -> None:
        """It ends early after `patience` generations in which fitness gained only `least_gain`."""
        self._least_gain = least_gain
        self._generations, self._patience, self._progress = generations, patience, progress
        self._done = 0

    def report(self, _share: float = 0.0) -> None:
        """The progress of work inside a generation, which only needs its chance to cancel."""
        self._progress(self._done / self._generations)

    def winner(
        self,
        evolution: Iterator[Generation],
        good_enough: Callable[[Population], bool] = lambda _genes: False,
    ) -> Population:
        """The best individual, once the generations or the patience run out or it is good enough.

        The evolution must keep an elite, so that its last best is the best ever evaluated.
        """
        milestone, reached = 0.0, 0
        while True:
            generation = next(evolution)
            self._done += 1
            self.report()
            top = float(generation.merit.max())
            if top > milestone * (1 + self._least_gain):
                milestone, reached = top, self._done
            if (
                self._done == self._generations
                or self._done - reached >= self._patience
                or (generation.stalled == 0 and good_enough(generation.best))
            ):
                return generation.best


def fitness_of(errors: Floats) -> Fitness:
    return np.asarray(1 / (errors.astype(float) + 1e-8))


def remembering(evaluate: Callable[[Population], Fitness]) -> Callable[[Population], Fitness]:
    """Evaluate each distinct individual only once, since that takes a training."""
    known: dict[bytes, float] = {}

    def remembered(population: Population) -> Fitness:
        new = {genes.tobytes(): genes for genes in population if genes.tobytes() not in known}
        if new:
            known.update(zip(new, evaluate(np.array(list(new.values()))), strict=True))
        return np.array([known[genes.tobytes()] for genes in population])

    return remembered


def loss_fitness(objective: Objective, run: Run) -> Callable[[Population], Fitness]:
    """The fitness of individuals that are weight sets, with no training."""
    at_once = max(1, _BATCH // (len(objective.inputs) * sum(objective.network.layers)))

    def evaluate(population: Population) -> Fitness:
        losses = []
        for first in range(0, len(population), at_once):
            run.report()
            losses.append(objective.loss(population[first : first + at_once]))
        return fitness_of(np.concatenate(losses))

    return evaluate


def headroom(parents: Generation, mothers: Indices, fathers: Indices) -> Floats:
    """(fmax - f) / (fmax - favg) for each pair's fitter parent, or 1 if that is below average."""
    merit = parents.merit
    shortfall = merit.max() - np.maximum(merit[mothers], merit[fathers])
    lead = merit.max() - merit.mean()
    return np.minimum(shortfall / lead, 1) if lead > 0 else np.ones(len(mothers))


def stirred(rate: float, parents: Generation) -> float:
    """A mutation rate that rises by a fifth for each generation without a new best."""
    return min(rate * (1 + parents.stalled / 5), 0.5)

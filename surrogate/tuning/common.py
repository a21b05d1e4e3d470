"""What the three ways for a GA to train the network share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from surrogate.ga import Fitness, Generation, Indices, Population
from surrogate.history import Progress
from surrogate.network import Floats, Objective
from surrogate.training import Solver, deal_folds

FEWEST_ROWS_TO_VALIDATE = 10
_FOLDS = 3
_ROWS_FOR_ONE_SPLIT = 600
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

    splits: tuple[tuple[Indices, Indices], ...]
    """The rows to train on, and the rows to score."""

    @classmethod
    def deal(cls, rows: int, rng: Generator) -> Self:
        """Three folds, or one of them where that is plenty. Too few rows are scored as trained."""
        if rows < FEWEST_ROWS_TO_VALIDATE:
            return cls(((np.arange(rows), np.arange(rows)),))
        folds = deal_folds(rows, _FOLDS, rng)
        held_out = range(1 if rows >= _ROWS_FOR_ONE_SPLIT else _FOLDS)
        return cls(
            tuple(
                (np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in held_out
            )
        )

    def error(
        self, objective: Objective, starts: Floats, solver: Solver, progress: Progress
    ) -> Floats:
        """The held-out MSE after training from each of `starts` (candidates, weights)."""
        errors = []
        for seen, unseen in self.splits:
            weights = solver(objective.take(seen), starts, progress)
            held_out = objective.take(unseen)
            errors.append(held_out.error(objective.network.predict(weights, held_out.inputs)))
        return np.asarray(np.mean(errors, axis=0))


class Run:
    """Follows an evolution to its end, and reports its progress."""

    def __init__(self, generations: int, patience: int, progress: Progress) -> None:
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
        while True:
            generation = next(evolution)
            self._done += 1
            self.report()
            if (
                self._done == self._generations
                or generation.stalled >= self._patience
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

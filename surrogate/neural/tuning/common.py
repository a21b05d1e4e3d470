"""What the three ways for a GA to train the network share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from surrogate.ga import Fitness, Generation, Indices, Population
from surrogate.neural.network import Floats, Objective
from surrogate.neural.solvers import Solver
from surrogate.progress import Progress

# The activations of one batch of individuals, which bounds its memory and its time.
_BATCH = 1_000_000


@dataclass(frozen=True)
class Training:
    """All that decides how one network is trained. A tuner takes one, and gives a better one."""

    objective: Objective
    start: Floats
    """(weights,)"""
    solver: Solver


class Run:
    """Follows an evolution to its end, and reports its progress."""

    def __init__(
        self, generations: int, patience: int, progress: Progress, least_gain: float = 0.0
    ) -> None:
        """Set the limits: `generations` in all, or `patience` that gain only `least_gain`."""
        self._least_gain = least_gain
        self._generations, self._patience, self._progress = generations, patience, progress
        self._done = 0

    def report(self, _share: float = 0.0) -> None:
        """Report the generations done, so that work inside one can be cancelled."""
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
    """Return (fmax - f) / (fmax - favg) for each pair's fitter parent, or 1 if below average."""
    merit = parents.merit
    shortfall = merit.max() - np.maximum(merit[mothers], merit[fathers])
    lead = merit.max() - merit.mean()
    return np.minimum(shortfall / lead, 1) if lead > 0 else np.ones(len(mothers))


def stirred(rate: float, parents: Generation) -> float:
    """A mutation rate that rises by a fifth for each generation without a new best."""
    return min(rate * (1 + parents.stalled / 5), 0.5)

"""One adaptive real-coded GA, which chooses the initial weights and then the settings of LM."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from surrogate.ga import (
    Fitness,
    Generation,
    GeneticAlgorithm,
    Indices,
    Population,
    roulette,
    segments,
)
from surrogate.neural.levenberg import LevenbergMarquardt
from surrogate.neural.network import Floats
from surrogate.neural.tuning.common import (
    Run,
    Training,
    fitness_of,
    headroom,
    loss_fitness,
    remembering,
    stirred,
)
from surrogate.neural.validation import Folds, cross_validate
from surrogate.progress import Progress

LM_LOWEST = np.array([0.01, 0.0, 1.1, 0.0])
LM_HIGHEST = np.array([0.05, 1.0, 2.0, 0.9])
"""The source's bounds on the rate, the momentum, and the factors of increase and decrease."""

_TRIAL_ITERATIONS = 15


@dataclass(frozen=True)
class RealCoding:
    """The GA's operators for genes that are real numbers between bounds."""

    lowest: Floats
    highest: Floats
    mutation_rate: float

    def draw(self, size: int, rng: Generator) -> Population:
        shares = rng.random((size, len(self.lowest)))
        return (self.lowest + shares * (self.highest - self.lowest)).astype(self.lowest.dtype)

    def cross(
        self, parents: Generation, mothers: Indices, fathers: Indices, rng: Generator
    ) -> Population:
        """Cross each pair between two cuts.

        One child lies between its parents, and one beyond the fitter of them.
        The rate is Srinivas and Patnaik's, with k1 = k2 = 1.
        """
        mother_leads = parents.merit[mothers] >= parents.merit[fathers]
        fitter = parents.population[np.where(mother_leads, mothers, fathers)]
        weaker = parents.population[np.where(mother_leads, fathers, mothers)]
        crossing = rng.random(len(mothers)) < headroom(parents, mothers, fathers)
        crossed = crossing[:, None] & segments(len(mothers), len(self.lowest), rng)
        shift = (crossed * rng.random((len(mothers), 1)) * (fitter - weaker)).astype(fitter.dtype)
        return np.concatenate([weaker + shift, np.clip(fitter + shift, self.lowest, self.highest)])

    def mutate(self, parents: Generation, children: Population, rng: Generator) -> Population:
        """Redraw a few genes, and more the longer the search has stalled."""
        mutated = rng.random(children.shape) < stirred(self.mutation_rate, parents)
        return np.where(mutated, self.draw(len(children), rng), children)

    def search(
        self,
        first: Floats,
        size: int,
        evaluate: Callable[[Population], Fitness],
        run: Run,
        rng: Generator,
    ) -> Floats:
        """The best genes found by a population of `first` and random others."""
        population = self.draw(size, rng)
        population[0] = first
        ga = GeneticAlgorithm(roulette, self.cross, self.mutate, elites=1)
        return run.winner(ga.evolve(population, evaluate, rng))


def tune_weights(training: Training, rng: Generator, progress: Progress) -> Training:
    """Start from the weights that the GA finds to fit best before any training."""
    objective, start = replace(training.objective.sample(rng), decay=0.0), training.start
    reach = np.ones_like(start)
    for matrix in objective.network.matrices(reach):
        matrix /= np.sqrt(len(matrix))
    coding = RealCoding(start - reach, start + reach, mutation_rate=0.01)
    run = Run(generations=100, patience=30, progress=progress)
    return replace(training, start=coding.search(start, 40, loss_fitness(objective, run), run, rng))


def tune_lm(training: Training, rng: Generator, progress: Progress) -> Training:
    """Give LM the settings under which a short training has least held-out error."""
    usual = training.solver
    if not isinstance(usual, LevenbergMarquardt):
        raise TypeError(f"Only LM has these settings, and the solver is {usual}.")
    objective = training.objective.sample(rng)
    folds = Folds.for_tuning(len(objective.inputs), rng)
    run = Run(generations=8, patience=4, progress=progress)

    def evaluate(population: Population) -> Fitness:
        starts = np.tile(training.start, (len(population), 1))
        solver = _solver(population.T, min(usual.iterations, _TRIAL_ITERATIONS))
        return fitness_of(cross_validate(objective, starts, solver, folds, run.report).error)

    first = np.array([usual.rate, usual.momentum, usual.increase, usual.decrease])
    coding = RealCoding(LM_LOWEST, LM_HIGHEST, mutation_rate=0.1)
    best = coding.search(first, 8, remembering(evaluate), run, rng)
    return replace(training, solver=_solver(best, usual.iterations))


def _solver(genes: Floats, iterations: int) -> LevenbergMarquardt:
    rate, momentum, increase, decrease = genes
    return LevenbergMarquardt(rate, momentum, increase, decrease, iterations)

"""A solver with no back-propagation: the GA evolves all the weights."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from surrogate.ga import Generation, GeneticAlgorithm, Indices, Population, exchange, roulette
from surrogate.neural.network import Floats, Network, Objective
from surrogate.neural.tuning.common import Run, loss_fitness
from surrogate.progress import Progress, equal_part, unwatched

POPULATION = 100
CROSSOVER_RATE = 0.9
MUTATION_RATE = 0.01
MUTATION_STEP = 0.1
GOAL = 1e-4
"""The MSE that ends a run, as a share of the targets' variance."""


@dataclass(frozen=True)
class Evolution:
    """A GA solver: roulette on 1 / loss, crossover at a hidden unit, and fixed-step mutation."""

    seed: int
    generations: int = 10_000
    patience: int = 200

    def __call__(
        self, objective: Objective, weights: Floats, progress: Progress = unwatched
    ) -> Floats:
        """Evolve a population from each weight set, and return the best of each."""
        weights = objective.spread(weights)
        sets = list(np.ndindex(weights.shape[:-1]))
        rows = (*weights.shape[:-1], len(objective.inputs))
        for number, index in enumerate(sets):
            own = replace(
                objective,
                row_weights=np.broadcast_to(objective.row_weights, rows)[index],
                decay=np.broadcast_to(objective.decay, weights.shape)[index],
                centre=np.broadcast_to(objective.centre, weights.shape)[index].astype(
                    weights.dtype
                ),
            )
            share = equal_part(progress, number, len(sets))
            weights[index] = self._evolve(own, weights[index], share)
        return weights

    def _evolve(self, objective: Objective, start: Floats, progress: Progress) -> Floats:
        network, rng = objective.network, np.random.default_rng(self.seed)
        population = start + network.initial_weights(rng, (POPULATION,)).astype(start.dtype)
        population[0] = start
        ga = GeneticAlgorithm(roulette, UnitCrossover(owning_units(network)), nudge, elites=1)
        run = Run(self.generations, self.patience, progress, least_gain=0.02)
        goal = GOAL * objective.targets.var(axis=0).mean()

        def good_enough(weights: Floats) -> bool:
            return bool(objective.error(network.predict(weights, objective.inputs)) <= goal)

        return run.winner(ga.evolve(population, loss_fitness(objective, run), rng), good_enough)


def owning_units(network: Network) -> Indices:
    """For each weight, the hidden unit that it feeds; for an output's weight, the one it leaves."""
    owners, units = np.zeros(network.size), 0
    *hidden, output = network.matrices(owners)
    for matrix in hidden:
        matrix[:] = units + np.arange(matrix.shape[1])
        units += matrix.shape[1]
    output[:-1] = hidden[-1][0][:, None]
    output[-1] = units - 1
    return owners.astype(np.intp)


@dataclass(frozen=True)
class UnitCrossover:
    """Crossover that trades every hidden unit from a random one on, with all of its weights."""

    owners: Indices

    def __call__(
        self, parents: Generation, mothers: Indices, fathers: Indices, rng: Generator
    ) -> Population:
        pairs = (len(mothers), 1)
        cuts = rng.integers(1, max(self.owners.max() + 1, 2), size=pairs)
        swapped = (self.owners >= cuts) & (rng.random(pairs) < CROSSOVER_RATE)
        return exchange(parents.population[mothers], parents.population[fathers], swapped)


def nudge(_parents: Generation, children: Population, rng: Generator) -> Population:
    """Move a few weights up or down by `MUTATION_STEP`."""
    # Drawing only the places that mutate is many times faster than a draw for every weight.
    places = rng.integers(children.size, size=rng.binomial(children.size, MUTATION_RATE))
    mutated = children.copy()
    mutated.flat[places] += np.where(rng.random(len(places)) < 0.5, MUTATION_STEP, -MUTATION_STEP)
    return mutated

"""Wu and Wu's GA, which picks hidden units from one oversized network with fixed initial weights.

An individual has a bit for each hidden unit, layer after layer, that keeps or drops it.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from surrogate.ga import (
    Fitness,
    Generation,
    GeneticAlgorithm,
    Indices,
    PointMutation,
    Population,
    exchange,
    roulette,
)
from surrogate.neural.network import Floats, Network
from surrogate.neural.solvers import Descent, Lbfgs, Solver
from surrogate.neural.tuning.common import (
    Run,
    Training,
    fitness_of,
    headroom,
    remembering,
    stirred,
)
from surrogate.neural.validation import Folds, cross_validate
from surrogate.progress import Progress

POPULATION = 20
GENERATIONS = 100
PATIENCE = 10
MUTATION_RATE = 0.02

# Under this bias a sigmoid is exactly zero, and so is the gradient in every weight of its unit.
_SILENCING_BIAS = -50.0


def tune_hidden(training: Training, rng: Generator, progress: Progress) -> Training:
    """Keep the hidden units with which a short training has least held-out error."""
    objective = training.objective.sample(rng)
    network = objective.network
    folds = Folds.for_tuning(len(objective.inputs), rng)
    run, solver = Run(GENERATIONS, PATIENCE, progress), _trial_solver(training.solver)

    def evaluate(population: Population) -> Fitness:
        starts = silenced(network, training.start, population)
        centres = silenced(network, np.full_like(training.start, objective.centre), population)
        each = replace(objective, centre=centres)
        return fitness_of(cross_validate(each, starts, solver, folds, run.report).error)

    ga = GeneticAlgorithm(unlike_parents, one_point_crossover, flip, elites=1)
    population = first_population(sum(network.layers[1:-1]), rng)
    return pruned(training, run.winner(ga.evolve(population, remembering(evaluate), rng)))


def _trial_solver(solver: Solver) -> Solver:
    """Return a solver quick enough for hundreds of candidates, which LM and the GA are not."""
    if isinstance(solver, Descent):
        return replace(solver, epochs=min(solver.epochs, 100))
    # So short a training leans to more units, which offsets the lean to fewer on fewer rows.
    return Lbfgs(iterations=30, memory=5, tolerance=1e-3)


def first_population(units: int, rng: Generator) -> Population:
    """Individuals that keep evenly spread numbers of units, from one to all."""
    counts = np.linspace(1, units, POPULATION).round()
    return rng.permuted((np.arange(units) < counts[:, None]).astype(int), axis=1)


def unlike_parents(parents: Generation, count: int, rng: Generator) -> Indices:
    """Select by roulette and sort by fitness, so that weaker parents pair with fitter ones."""
    chosen = roulette(parents, count, rng)
    return chosen[np.argsort(parents.merit[chosen], kind="stable")]


def one_point_crossover(
    parents: Generation, mothers: Indices, fathers: Indices, rng: Generator
) -> Population:
    """Cross at one point, at a rate from 1 for a pair below the average to 0.5 for the best."""
    population, pairs = parents.population, len(mothers)
    units = population.shape[1]
    crossing = rng.random(pairs) < 0.5 + 0.5 * headroom(parents, mothers, fathers)
    cuts = rng.integers(1, max(units, 2), size=(pairs, 1))
    swapped = crossing[:, None] & (np.arange(units) >= cuts)
    return exchange(population[mothers], population[fathers], swapped)


def flip(parents: Generation, children: Population, rng: Generator) -> Population:
    mutation = PointMutation(stirred(MUTATION_RATE, parents), [2] * children.shape[1])
    return mutation(parents, children, rng)


def silenced(network: Network, weights: Floats, population: Population) -> Floats:
    """A weight set for each individual, whose dropped units neither act nor learn.

    So networks of different sizes train side by side: (individuals, weights).
    """
    sets = np.tile(weights, (len(population), 1))
    layers = pairwise(network.matrices(sets))
    for (incoming, outgoing), kept in zip(layers, _kept(network, population), strict=True):
        incoming.mT[~kept] = 0
        incoming[:, -1][~kept] = _SILENCING_BIAS
        outgoing[:, :-1][~kept] = 0
    return sets


def pruned(training: Training, individual: Population) -> Training:
    """The training of a smaller network, made of the units that the individual keeps."""
    objective, network = training.objective, training.objective.network
    inputs, outputs = (np.ones(network.layers[end], bool) for end in (0, -1))
    units = [inputs, *_kept(network, individual), outputs]
    kept = np.concatenate(
        [np.outer(np.append(feeding, True), fed).ravel() for feeding, fed in pairwise(units)]
    )
    smaller = replace(
        objective,
        network=replace(network, layers=tuple(int(layer.sum()) for layer in units)),
        decay=np.full(network.size, objective.decay)[kept],
        centre=np.full_like(training.start, objective.centre)[kept],
    )
    return replace(training, objective=smaller, start=training.start[kept])


def _kept(network: Network, population: Population) -> list[Population]:
    """Which units of each hidden layer are kept. A layer that would be empty keeps its first."""
    layers = np.split(population > 0, np.cumsum(network.layers[1:-2], dtype=int), axis=-1)
    for kept in layers:
        kept[..., 0] |= ~kept.any(axis=-1)
    return layers

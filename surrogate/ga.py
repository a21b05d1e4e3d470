"""The genetic algorithm, for designs and for the network's tuners alike.

A population is an array of (individuals, genes), and every operator works on all of it at once.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Population = NDArray[Any]
Fitness = NDArray[np.floating]
"""Higher is better: (individuals,), or (individuals, 2) where fitness is an interval."""
Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Generation:
    population: Population
    fitness: Fitness
    stalled: int = 0
    """Generations since the best fitness last rose."""

    @property
    def merit(self) -> Fitness:
        """One number for each individual: its fitness, or the middle of its interval."""
        return self.fitness if self.fitness.ndim == 1 else self.fitness.mean(axis=1)

    @property
    def best(self) -> Population:
        """The genes of the fittest individual."""
        genes: Population = self.population[self.merit.argmax()]
        return genes


Selection = Callable[[Generation, int, Generator], Indices]
"""Picks so many parents."""
Crossover = Callable[[Generation, Indices, Indices, Generator], Population]
"""Gives two children for each pair of a mother and a father."""
Mutation = Callable[[Generation, Population, Generator], Population]
"""Gives a changed copy of the generation's children."""


@dataclass(frozen=True)
class GeneticAlgorithm:
    selection: Selection
    crossover: Crossover
    mutation: Mutation
    elites: int = 0
    """How many of the fittest pass on untouched, at the head of the new population."""

    def breed(self, parents: Generation, rng: Generator, size: int | None = None) -> Population:
        """The next population: as large as that of the parents, unless `size` says otherwise."""
        size = len(parents.population) if size is None else size
        elites = np.argsort(-parents.merit, kind="stable")[: min(self.elites, size)]
        wanted = size - len(elites)
        pairs = (wanted + 1) // 2
        mothers, fathers = self.selection(parents, 2 * pairs, rng).reshape(2, pairs)
        children = self.crossover(parents, mothers, fathers, rng)[:wanted]
        return np.concatenate([parents.population[elites], self.mutation(parents, children, rng)])

    def evolve(
        self, population: Population, evaluate: Callable[[Population], Fitness], rng: Generator
    ) -> Iterator[Generation]:
        """Yield the given population, scored, and then its descendants for as long as asked."""
        record, stalled = -np.inf, 0
        while True:
            fitness = evaluate(population)
            top = float(Generation(population, fitness).merit.max())
            stalled = 0 if top > record else stalled + 1
            record = max(record, top)
            generation = Generation(population, fitness, stalled)
            yield generation
            population = self.breed(generation, rng)


@dataclass(frozen=True)
class Tournament:
    """Selection by duels, which the first individual wins with the chance `dominance` gives."""

    dominance: Callable[[Fitness, Fitness], NDArray[Any]] = np.greater
    niches: int = 1
    """The population is so many equal runs. Both duels for a pair of parents are within one."""

    def __call__(self, parents: Generation, count: int, rng: Generator) -> Indices:
        size = len(parents.population) // self.niches
        first = rng.integers(size, size=count)
        second = (first + rng.integers(1, max(size, 2), size=count)) % size
        starts = np.arange(count) % max(count // 2, 1) % self.niches * size
        first, second = starts + first, starts + second
        wins = rng.random(count) < self.dominance(parents.fitness[first], parents.fitness[second])
        return np.where(wins, first, second)


def roulette(parents: Generation, count: int, rng: Generator) -> Indices:
    """Pick each parent with a chance in proportion to its fitness, which must be positive."""
    edges = np.cumsum(parents.merit, dtype=float)
    return np.asarray(np.searchsorted(edges, edges[-1] * rng.random(count)))


def exchange(mothers: Population, fathers: Population, swapped: NDArray[np.bool_]) -> Population:
    """Both children of each pair, who trade the genes where `swapped` (pairs, genes) is true."""
    return np.concatenate(
        [np.where(swapped, fathers, mothers), np.where(swapped, mothers, fathers)]
    )


def segments(pairs: int, genes: int, rng: Generator) -> NDArray[np.bool_]:
    """Draw, for each pair, a mask of the genes between two different cuts: (pairs, genes)."""
    # The cut before the first gene closes the chromosome into a ring, on which no gene is favoured.
    first = rng.integers(genes, size=(pairs, 1))
    second = (first + rng.integers(1, max(genes, 2), size=(pairs, 1))) % genes
    places = np.arange(genes)
    return (places >= first) ^ (places >= second)


@dataclass(frozen=True)
class TwoPointCrossover:
    rate: float
    """The chance that a pair crosses; otherwise its children are copies."""

    def __call__(
        self, parents: Generation, mothers: Indices, fathers: Indices, rng: Generator
    ) -> Population:
        population = parents.population
        crossing = rng.random((len(mothers), 1)) < self.rate
        swapped = crossing & segments(len(mothers), population.shape[1], rng)
        return exchange(population[mothers], population[fathers], swapped)


@dataclass(frozen=True)
class PointMutation:
    """Mutation that gives each gene, by the chance `rate`, another of its `sizes[gene]` values."""

    rate: float
    sizes: Sequence[int]

    def __call__(self, _parents: Generation, children: Population, rng: Generator) -> Population:
        sizes = np.asarray(self.sizes)
        shifts = rng.integers(1, np.maximum(sizes, 2), size=children.shape)
        mutated = rng.random(children.shape) < self.rate
        return np.where(mutated, (children + shifts) % sizes, children)

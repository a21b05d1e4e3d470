"""The designs that a round may show: those of the kit that obey the locks and bars."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
from numpy.random import Generator

from surrogate.ga import Population
from surrogate.history import GRID_SIZE, Genome, History
from surrogate.neural.network import Floats

NEAR = 3
"""A design is like another if at most this many genes differ."""
FEWEST_NEAR = 4 * GRID_SIZE


@dataclass(frozen=True)
class Space:
    sizes: tuple[int, ...]
    locks: Mapping[int, int] = field(default_factory=dict)
    excluded: frozenset[tuple[int, int]] = frozenset()

    @classmethod
    def of(cls, history: History) -> Self:
        return cls(history.sizes, history.locks, history.excluded)

    @cached_property
    def starts(self) -> Population:
        """Where each gene's options begin among the options of all genes."""
        return np.cumsum([0, *self.sizes[:-1]])

    @cached_property
    def genes(self) -> Population:
        """The gene of each of those options."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @cached_property
    def centring(self) -> Floats:
        """The matrix that takes each gene's mean off its options: (options, options)."""
        same_gene = np.equal.outer(self.genes, self.genes)
        return np.asarray(np.eye(len(self.genes)) - same_gene / same_gene.sum(axis=1))

    def variance(self, covariance: Floats) -> float:
        """That of the sum of a random design's worths, if the options' have this covariance."""
        centred = np.vecdot(self.centring @ covariance, self.centring)
        return float(np.sum(centred / np.take(self.sizes, self.genes)))

    def by_gene(self, values: Floats) -> list[Floats]:
        """Split (..., options) into each gene's."""
        return np.split(values, self.starts[1:], axis=-1)

    @cached_property
    def allowed(self) -> tuple[tuple[int, ...], ...]:
        """The options that each gene is free to take."""
        return tuple(
            (self.locks[gene],)
            if gene in self.locks
            else tuple(option for option in range(size) if (gene, option) not in self.excluded)
            for gene, size in enumerate(self.sizes)
        )

    @cached_property
    def options(self) -> tuple[int, ...]:
        """How many of them."""
        return tuple(map(len, self.allowed))

    @property
    def count(self) -> int:
        return math.prod(self.options)

    def holds(self, genome: Sequence[int]) -> bool:
        """Whether the kit has all of its options."""
        return len(genome) == len(self.sizes) and all(
            0 <= option < size for option, size in zip(genome, self.sizes, strict=True)
        )

    def obeys_locks(self, genome: Genome) -> bool:
        return all(option in allowed for option, allowed in zip(genome, self.allowed, strict=True))

    def array(self, genomes: Iterable[Sequence[int]]) -> Population:
        """Genomes as an array of (designs, genes), even when there are none."""
        return np.array(list(genomes), dtype=np.intp).reshape(-1, len(self.sizes))

    def locked(self, designs: Population) -> Population:
        """A copy in which an allowed option stands in for each that is not."""
        return np.asarray(self._stand_ins[np.asarray(designs) + self.starts])

    @property
    def is_allowed(self) -> Population:
        """For each option of each gene."""
        pairs = zip(self.sizes, self.allowed, strict=True)
        return np.array([option in allowed for size, allowed in pairs for option in range(size)])

    @cached_property
    def _stand_ins(self) -> Population:
        return np.array(
            [
                option if option in allowed else allowed[option % len(allowed)]
                for size, allowed in zip(self.sizes, self.allowed, strict=True)
                for option in range(size)
            ]
        )

    def everything(self) -> Population:
        return self.array(product(*self.allowed))

    def sample(self, count: int, rng: Generator) -> Population:
        """At random; but a gene with enough options shows each once before it shows any twice."""
        designs = rng.integers(self.sizes, size=(count, len(self.sizes)))
        for gene, size in enumerate(self.sizes):
            if size >= GRID_SIZE:
                runs = np.tile(np.arange(size), (count // size + 1, 1))
                designs[:, gene] = rng.permuted(runs, axis=1).ravel()[:count]
        return self.locked(designs)

    def balanced(self, count: int, rng: Generator) -> Population:
        """Designs among which each gene's options come as evenly as they can."""
        columns = [rng.permutation(np.resize(rng.permutation(size), count)) for size in self.sizes]
        return self.locked(np.transpose(columns))

    def plenty(self, seen: Collection[Genome], rng: Generator) -> Population:
        """Designs in random order: all there are, or so many that dozens are not in `seen`."""
        if self.count <= 2 * len(seen) + 200:
            return rng.permutation(self.everything())
        return self.sample(100, rng)

    def keeping(self, picked: Mapping[int, int], genome: Genome) -> Self:
        """With the picks that `genome` has as locks too, while that leaves designs to show."""
        space = self
        for gene, option in reversed([*picked.items()]):
            narrower = replace(space, locks={gene: option, **space.locks})
            if genome[gene] == option and narrower.count >= FEWEST_NEAR:
                space = narrower
        return space

    def near(self, genome: Sequence[int], count: int, rng: Generator) -> Population:
        """Designs that differ from `genome` in 1 to `NEAR` of the free genes."""
        options = np.array(self.options)
        shape = (count, len(options))
        turns = (rng.random(shape) + (options == 1)).argsort(axis=1).argsort(axis=1)
        changed = turns < rng.integers(1, NEAR + 1, size=(count, 1))
        shifts = rng.integers(1, np.maximum(options, 2), size=shape)
        return self.locked((np.array(genome) + changed * shifts) % self.sizes)

    def swaps(self, design: Population) -> Population:
        """`design` with each option of each gene in turn, locked or not: (options, genes)."""
        swaps = np.tile(design, (len(self.genes), 1))
        rows = np.arange(len(swaps))
        swaps[rows, self.genes] = rows - self.starts[self.genes]
        return swaps

    def one_hot(self, designs: Population) -> Floats:
        """An input for each option of each gene: (designs, options)."""
        inputs = np.zeros((len(designs), sum(self.sizes)))
        np.put_along_axis(inputs, designs + self.starts, 1, axis=1)
        return inputs


def as_genomes(designs: Population) -> tuple[Genome, ...]:
    return tuple(map(tuple, designs.tolist()))


def distinct(designs: Population, but: Collection[Genome] = ()) -> list[Genome]:
    """Each of the designs once, in their order."""
    return [genome for genome in dict.fromkeys(as_genomes(designs)) if genome not in but]


def unseen_first(designs: Population, seen: Collection[Genome]) -> list[Genome]:
    return sorted(distinct(designs), key=lambda genome: genome in seen)

"""The designs that a round may show: those of the kit that obey the locks."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np
from numpy.random import Generator

from surrogate.ga import Population
from surrogate.history import Genome, History
from surrogate.neural.network import Floats

NEAR = 3
"""A design is like another if at most this many modules differ."""


@dataclass(frozen=True)
class Space:
    sizes: tuple[int, ...]
    locks: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, history: History) -> Self:
        return cls(history.sizes, history.locks)

    @cached_property
    def starts(self) -> Population:
        """Where each module's motifs begin among the motifs of all modules."""
        return np.cumsum([0, *self.sizes[:-1]])

    @cached_property
    def modules(self) -> Population:
        """The module of each of those motifs."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @cached_property
    def options(self) -> tuple[int, ...]:
        """How many motifs each module is free to take."""
        return tuple(1 if module in self.locks else size for module, size in enumerate(self.sizes))

    @property
    def count(self) -> int:
        return math.prod(self.options)

    def holds(self, genome: Sequence[int]) -> bool:
        """Whether the kit has all of its motifs."""
        return len(genome) == len(self.sizes) and all(
            0 <= gene < size for gene, size in zip(genome, self.sizes, strict=True)
        )

    def obeys_locks(self, genome: Genome) -> bool:
        return all(genome[module] == motif for module, motif in self.locks.items())

    def array(self, genomes: Iterable[Sequence[int]]) -> Population:
        """Genomes as an array of (designs, modules), even when there are none."""
        return np.array(list(genomes), dtype=np.intp).reshape(-1, len(self.sizes))

    def locked(self, designs: Population) -> Population:
        """A copy in which the locked modules have their motifs."""
        designs = np.array(designs)
        for module, motif in self.locks.items():
            designs[..., module] = motif
        return designs

    def everything(self) -> Population:
        return self.locked(np.indices(self.options).reshape(len(self.sizes), -1).T)

    def sample(self, count: int, rng: Generator) -> Population:
        return self.locked(rng.integers(self.sizes, size=(count, len(self.sizes))))

    def balanced(self, count: int, rng: Generator) -> Population:
        """Designs among which each module's motifs come as evenly as they can."""
        columns = [rng.permutation(np.resize(rng.permutation(size), count)) for size in self.sizes]
        return self.locked(np.transpose(columns))

    def plenty(self, seen: Collection[Genome], rng: Generator) -> Population:
        """Designs in random order: all there are, or so many that dozens are not in `seen`."""
        if self.count <= 2 * len(seen) + 200:
            return rng.permutation(self.everything())
        return self.sample(100, rng)

    def near(self, genome: Sequence[int], count: int, rng: Generator) -> Population:
        """Designs that differ from `genome` in 1 to `NEAR` of the free modules."""
        options = np.array(self.options)
        shape = (count, len(options))
        turns = (rng.random(shape) + (options == 1)).argsort(axis=1).argsort(axis=1)
        changed = turns < rng.integers(1, NEAR + 1, size=(count, 1))
        shifts = rng.integers(1, np.maximum(options, 2), size=shape)
        return self.locked((np.array(genome) + changed * shifts) % self.sizes)

    def swaps(self, design: Population) -> Population:
        """`design` with each motif of each module in turn, locked or not: (motifs, modules)."""
        swaps = np.tile(design, (len(self.modules), 1))
        rows = np.arange(len(swaps))
        swaps[rows, self.modules] = rows - self.starts[self.modules]
        return swaps

    def one_hot(self, designs: Population) -> Floats:
        """An input for each motif of each module: (designs, motifs)."""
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

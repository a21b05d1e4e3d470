"""The designs that a round may show: those of the kit that obey the locks and exclusions."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from surrogate.ga import Population
from surrogate.history import GRID_SIZE, Genome, History
from surrogate.neural.network import Floats

NEAR = 3
"""A design is like another if at most this many genes differ."""
FEWEST_NEAR = 4 * GRID_SIZE


@dataclass(frozen=True)
class Space:
    """Draws and changes designs, so that each has the locked options and no excluded one.

    A lock wins over an exclusion. Every gene must be left at least one option.
    """

    sizes: tuple[int, ...]
    locks: Mapping[int, int] = field(default_factory=dict)
    excluded: frozenset[tuple[int, int]] = frozenset()
    mending: Callable[["Space", Population], Population] | None = None

    @classmethod
    def of(cls, history: History) -> Self:
        return cls(history.sizes, history.locks, history.excluded, history.mending)

    @cached_property
    def starts(self) -> Population:
        """Where each gene's options begin among the options of all genes."""
        return np.cumsum([0, *self.sizes[:-1]])

    @cached_property
    def genes(self) -> Population:
        """The gene of each of those options."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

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
        """The number of allowed options of each gene."""
        return tuple(map(len, self.allowed))

    @property
    def count(self) -> int:
        return math.prod(self.options)

    def holds(self, genome: Sequence[int]) -> bool:
        """Return whether the kit has every option of the genome, allowed or not."""
        return len(genome) == len(self.sizes) and all(
            0 <= option < size for option, size in zip(genome, self.sizes, strict=True)
        )

    def allows(self, genome: Genome) -> bool:
        """Return whether the design has every locked option and no excluded one."""
        return all(option in allowed for option, allowed in zip(genome, self.allowed, strict=True))

    def array(self, genomes: Iterable[Sequence[int]]) -> Population:
        """Genomes as an array of (designs, genes), even when there are none."""
        return np.array(list(genomes), dtype=np.intp).reshape(-1, len(self.sizes))

    @cached_property
    def is_allowed(self) -> NDArray[np.bool_]:
        """A mask over the options of all genes."""
        pairs = zip(self.sizes, self.allowed, strict=True)
        return np.array([option in allowed for size, allowed in pairs for option in range(size)])

    def repaired(self, designs: Population, rng: Generator) -> Population:
        """Return a copy with the locks in place, and each excluded option redrawn evenly."""
        return self.from_ranks(self.to_ranks(designs, rng))

    def best_allowed(self, values: Floats) -> Population:
        """Return the design with each gene's highest allowed option, for (..., options) values."""
        masked = np.where(self.is_allowed, values, -np.inf)
        best = np.stack([own.argmax(axis=-1) for own in self.by_gene(masked)], axis=-1)
        return self.mended(best.reshape(-1, len(self.sizes))).reshape(best.shape)

    # Draws and mutations work on ranks, which number a gene's options without the excluded ones.
    # A locked gene is drawn in full and then overwritten, so that a lock leaves the random numbers
    # of the other genes as they are.

    @cached_property
    def _ranked(self) -> tuple[Population, ...]:
        """The option of each rank, for each gene."""
        return tuple(
            np.arange(size) if gene in self.locks else np.array(self.allowed[gene])
            for gene, size in enumerate(self.sizes)
        )

    @cached_property
    def rank_counts(self) -> tuple[int, ...]:
        """How many ranks each gene has."""
        return tuple(map(len, self._ranked))

    def to_ranks(self, designs: Population, rng: Generator) -> Population:
        """Return the rank of each option of the designs, and a random one for an excluded one."""
        ranks = self._ranks[designs + self.starts]
        for gene in np.flatnonzero((ranks < 0).any(axis=0)).tolist():
            excluded = ranks[:, gene] < 0
            ranks[excluded, gene] = rng.integers(self.rank_counts[gene], size=excluded.sum())
        return np.asarray(ranks)

    @cached_property
    def _ranks(self) -> Population:
        """The rank of each option of all genes, or -1."""
        ranks = np.full(len(self.genes), -1)
        for start, options in zip(self.starts, self._ranked, strict=True):
            ranks[start + options] = np.arange(len(options))
        return ranks

    def from_ranks(self, ranks: Population) -> Population:
        """Return the designs that (designs, genes) ranks stand for, with the locks in place."""
        return self.mended(self._options_at(ranks))

    def any_options(self, count: int, rng: Generator) -> Population:
        """Draw an allowed option of each gene, `count` times, with no regard to what they show."""
        return self._options_at(rng.integers(self.rank_counts, size=(count, len(self.sizes))))

    def mended(self, designs: Population) -> Population:
        """Return the designs, changed where one would show something that is excluded."""
        return self.mending(self, designs) if self.mending else designs

    def _options_at(self, ranks: Population) -> Population:
        pairs = zip(self._ranked, ranks.T, strict=True)
        designs = np.column_stack([options[own] for options, own in pairs])
        for gene, option in self.locks.items():
            designs[:, gene] = option
        return designs

    def everything(self) -> Population:
        return self.array(distinct(self.mended(self.array(product(*self.allowed)))))

    def sample(self, count: int, rng: Generator) -> Population:
        """Draw random designs. A gene of nine or more options shows each before it repeats one."""
        ranks = rng.integers(self.rank_counts, size=(count, len(self.sizes)))
        for gene, size in enumerate(self.rank_counts):
            if self.sizes[gene] >= GRID_SIZE:
                runs = np.tile(np.arange(size), (count // size + 1, 1))
                ranks[:, gene] = rng.permuted(runs, axis=1).ravel()[:count]
        return self.from_ranks(ranks)

    def balanced(self, count: int, rng: Generator) -> Population:
        """Draw designs among which each gene's allowed options come as evenly as they can."""
        columns = [rng.permutation(np.resize(rng.permutation(n), count)) for n in self.rank_counts]
        return self.from_ranks(np.transpose(columns))

    def plenty(self, seen: Collection[Genome], rng: Generator) -> Population:
        """Draw designs in random order: all there are, or so many that dozens are not in `seen`."""
        if self.count <= 2 * len(seen) + 200:
            return rng.permutation(self.everything())
        return self.sample(100, rng)

    def keeping(self, picked: Mapping[int, int], genome: Genome) -> Self:
        """Return this space with the picks that `genome` has locked, if enough designs remain."""
        space = self
        for gene, option in reversed([*picked.items()]):
            narrower = replace(space, locks={gene: option, **space.locks})
            if (
                genome[gene] == option
                and option in self.allowed[gene]
                and narrower.count >= FEWEST_NEAR
            ):
                space = narrower
        return space

    def near(self, genome: Sequence[int], count: int, rng: Generator) -> Population:
        """Draw designs that differ from `genome` in 1 to `NEAR` of the free genes."""
        options = np.array(self.options)
        shape = (count, len(options))
        turns = (rng.random(shape) + (options == 1)).argsort(axis=1).argsort(axis=1)
        changed = turns < rng.integers(1, NEAR + 1, size=(count, 1))
        shifts = rng.integers(1, np.maximum(options, 2), size=shape)
        ranks = self.to_ranks(np.tile(genome, (count, 1)), rng)
        return self.from_ranks((ranks + changed * shifts) % self.rank_counts)

    def swaps(self, design: Population) -> Population:
        """Return `design` with each option of each gene in turn, allowed or not."""
        swaps = np.tile(design, (len(self.genes), 1))
        rows = np.arange(len(swaps))
        swaps[rows, self.genes] = rows - self.starts[self.genes]
        return swaps

    def one_hot(self, designs: Population) -> Floats:
        """Encode designs with an input for each option of each gene: (designs, options)."""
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

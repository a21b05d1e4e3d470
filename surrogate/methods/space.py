"""The designs that a round may show, and how a network sees them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surrogate.ga import Population
from surrogate.history import Genome
from surrogate.network import Floats


@dataclass(frozen=True)
class Space:
    sizes: tuple[int, ...]

    @cached_property
    def starts(self) -> Population:
        """Where each module's motifs begin among the motifs of all modules."""
        return np.cumsum([0, *self.sizes[:-1]])

    def holds(self, genome: Sequence[int]) -> bool:
        return len(genome) == len(self.sizes) and all(
            0 <= gene < size for gene, size in zip(genome, self.sizes, strict=True)
        )

    def array(self, genomes: Iterable[Genome]) -> Population:
        """Genomes as an array of (designs, modules), even when there are none."""
        return np.array(list(genomes), dtype=np.intp).reshape(-1, len(self.sizes))

    def sample(self, count: int, rng: np.random.Generator) -> Population:
        return rng.integers(self.sizes, size=(count, len(self.sizes)))

    def one_hot(self, designs: Population) -> Floats:
        """An input for each motif of each module: (designs, motifs)."""
        inputs = np.zeros((len(designs), sum(self.sizes)))
        np.put_along_axis(inputs, designs + self.starts, 1, axis=1)
        return inputs


def as_genomes(designs: Population) -> tuple[Genome, ...]:
    return tuple(map(tuple, designs.tolist()))

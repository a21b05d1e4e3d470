"""The GA behind a round of `bpcm-plus`, which finds every design that may be shown.

The hidden population is split into niches. The first evolves on the network's intervals, and each
other on those intervals as one draw from the posterior shifts them. Parents of one niche are picked
by interval dominance and bred with the paper's operators. Any niche may take in any child.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from surrogate.fitness import dominance
from surrogate.ga import Generation, GeneticAlgorithm, Indices, Population, Tournament
from surrogate.neural.network import Floats
from surrogate.taste.draws import Draws
from surrogate.taste.model import TasteModel
from surrogate.taste.spacing import Spacing
from surrogate.taste.wide import MIDDLE


@dataclass(frozen=True)
class Brood:
    """Designs that the network has scored, no two of them twins."""

    designs: Population
    intervals: Floats
    """(designs, 2), less the penalty for what the person does not want to see."""
    shifts: Floats
    """(designs, niches)"""

    def __getitem__(self, rows: Indices) -> "Brood":
        return Brood(self.designs[rows], self.intervals[rows], self.shifts[rows])

    def __add__(self, other: "Brood") -> "Brood":
        return Brood(
            *map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True))
        )


@dataclass
class Breeding:
    model: TasteModel
    ga: GeneticAlgorithm
    spacing: Spacing
    temperatures: Floats
    """For each niche, the factor on its draw."""
    trust: float
    """The factor on the network's prediction: 0 seeks only what is not known."""
    rng: Generator

    def __post_init__(self) -> None:
        self._draws = Draws(self.model, len(self.temperatures), self.rng, self.model.kinship)
        self._met: set[int] = set()

    def generations(self, founders: Population, size: int) -> Iterator[Brood]:
        """Yield the founders, and then each generation's new designs, for as long as asked."""
        niches = len(self.temperatures)
        ga = replace(self.ga, selection=Tournament(dominance, niches))
        brood = living = self._scored(founders)
        while True:
            yield brood
            fittest = self.fittest(living, max(size // niches, 2))
            intervals = living.intervals[fittest] + living.shifts[fittest, np.c_[:niches], None]
            parents = Generation(living.designs[fittest.ravel()], intervals.reshape(-1, 2))
            brood = self._scored(ga.breed(parents, self.rng, size))
            living = living[np.unique(fittest)] + brood

    def fittest(self, brood: Brood, count: int) -> Indices:
        """Return the rows of each niche's fittest, the best first: (niches, at most `count`).

        All but the first niche keep their distance from the best guess, as a round will have to.
        """
        merits = brood.intervals @ MIDDLE
        fitness = merits[:, None] + brood.shifts
        crowding, is_kin = self.spacing.beside(brood.designs, brood.designs[merits.argmax()])
        fitness[:, 1:] -= crowding[:, None]
        fitness[:, 1 + self.spacing.kin_of(len(self.temperatures) - 1) :] -= is_kin[:, None]
        # Systems order ties differently, and so would a seed's rounds. A stable sort is slow.
        return np.argsort(1e-10 * np.arange(len(fitness)) - fitness.T)[:, :count]

    def _scored(self, designs: Population) -> Brood:
        designs = self.spacing.plainly(designs)
        looks = self.spacing.identities(designs).tolist()
        first = {look: row for row, look in reversed([*enumerate(looks)]) if look not in self._met}
        self._met.update(first)
        designs = designs[sorted(first.values())]
        inputs = self.model.wide.encode(designs)
        intervals = self.model.outputs(inputs)
        intervals = (
            intervals
            - ((1 - self.trust) * intervals @ MIDDLE + self.spacing.unwanted(designs))[:, None]
        )
        return Brood(designs, intervals, self.temperatures * self._draws(inputs))

"""Keeping the cloths of a round from being look-alikes, of each other or of the last rounds'.

Two cloths' squared distance, in grey levels, is taken as the sum of those of their options.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surrogate.ga import Population
from surrogate.history import Likeness, Round
from surrogate.neural.network import Floats
from surrogate.space import Space
from surrogate.taste.priors import Priors

STALE = 0.3
"""Against a look-alike in the same round, which is worse, since the two are seen side by side."""


@dataclass(frozen=True)
class Spacing:
    space: Space
    candidates: Population
    likeness: Likeness | None
    """None asks for no distance."""
    priors: Priors
    earlier: Sequence[Round]
    settled: Collection[int]
    """The genes that have a liked option. Like locked ones, they need not add to the distance."""

    def crowding(self, picked: list[int]) -> Floats:
        """The share of the distance that each candidate lacks, plus 1 for each limit it breaks.

        The first that is picked is the best guess.
        """
        candidates, picks = self.candidates, self.candidates[picked]
        if not (self.likeness and self._wanted):
            return np.zeros(len(candidates))
        crowding = self._lacking(self._wanted, picks)
        if len(self.earlier) < self.priors.varied_rounds and self.likeness.most_alike:
            like_the_best = np.ones(len(candidates), bool)
            for genes, limits in self.likeness.most_alike.items():
                alike = (picks[:, None, genes] == candidates[:, genes]).all(axis=-1)
                crowding += alike.sum(axis=0) >= np.where(alike[0], *limits)
                like_the_best &= alike[0]
            # Variations of the best guess are how it gets better, so they may come round again.
            crowding += STALE * self._staleness * ~like_the_best
        return crowding

    @cached_property
    def _squares(self) -> Floats:
        """Between two options of one gene, and else 0."""
        pictures = self.likeness.pictures if self.likeness else np.zeros((1, 1))
        squares = np.add.outer(pictures.diagonal(), pictures.diagonal()) - 2 * pictures
        return np.asarray(squares.clip(0) * np.equal.outer(self.space.genes, self.space.genes))

    @cached_property
    def _wanted(self) -> float:
        shares = np.greater(self.space.options, 1) / np.square(self.space.sizes)
        shares[[*self.settled]] = 0
        between_random = np.sqrt(self._squares.sum(axis=1) @ shares[self.space.genes])
        early, late = self.priors.most_apart
        share = early if len(self.earlier) < self.priors.distant_rounds else late
        return min(self.priors.apart, share * float(between_random))

    @cached_property
    def _one_hot(self) -> Floats:
        return self.space.one_hot(self.candidates)

    @cached_property
    def _staleness(self) -> Floats:
        recent = self.earlier[-self.priors.remembered_rounds :]
        designs = self.space.array(genome for shown in recent for genome in shown.genomes)
        return self._lacking(self.priors.apart_from_earlier, designs)

    def _lacking(self, distance: float, designs: Population) -> Floats:
        """The share of `distance` that each candidate lacks to the nearest of `designs`."""
        squares = self._squares[designs + self.space.starts].sum(axis=1) @ self._one_hot.T
        return np.asarray(1 - np.sqrt(squares.min(axis=0, initial=distance**2)) / distance)

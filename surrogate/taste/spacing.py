"""Keeping the cloths of a round from being look-alikes.

Two cloths' squared distance, in grey levels, is taken as the sum of those of their options.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surrogate.ga import Population
from surrogate.history import Likeness
from surrogate.neural.network import Floats
from surrogate.space import Space
from surrogate.taste.priors import Priors


@dataclass(frozen=True)
class Spacing:
    space: Space
    candidates: Population
    likeness: Likeness | None
    """None asks for no distance."""
    priors: Priors
    rounds: int
    """Those before this one."""

    @cached_property
    def _squares(self) -> Floats:
        """Between two options of one gene, and else 0."""
        pictures = self.likeness.pictures if self.likeness else np.zeros((1, 1))
        squares = np.add.outer(pictures.diagonal(), pictures.diagonal()) - 2 * pictures
        return np.asarray(squares.clip(0) * np.equal.outer(self.space.genes, self.space.genes))

    @cached_property
    def _wanted(self) -> float:
        options = np.take(self.space.options, self.space.genes)
        between_random = np.sqrt(self._squares.sum(axis=1) @ ((options > 1) / options**2))
        return min(self.priors.apart, self.priors.most_apart * float(between_random))

    @cached_property
    def _one_hot(self) -> Floats:
        return self.space.one_hot(self.candidates)

    def crowding(self, picked: list[int]) -> Floats:
        """The share of the distance that each candidate lacks, plus 1 for each limit it breaks.

        The first that is picked is the best guess.
        """
        candidates, picks = self.candidates, self.candidates[picked]
        if not (self.likeness and self._wanted):
            return np.zeros(len(candidates))
        to_picks = self._squares[picks + self.space.starts].sum(axis=1)
        nearest = np.sqrt((to_picks @ self._one_hot.T).min(axis=0))
        crowding = (1 - nearest / self._wanted).clip(0)
        if self.rounds < self.priors.varied_rounds:
            for gene, limits in self.likeness.most_alike.items():
                alike = np.equal.outer(picks[:, gene], candidates[:, gene])
                crowding += alike.sum(axis=0) >= np.where(alike[0], *limits)
        return np.asarray(crowding)

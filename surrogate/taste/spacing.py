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
    likeness: Likeness | None
    """None asks for no distance."""
    priors: Priors

    @cached_property
    def _squares(self) -> Floats:
        """Between two options of one gene, and else 0."""
        pictures = self.likeness.pictures if self.likeness else np.zeros((1, 1))
        squares = np.add.outer(pictures.diagonal(), pictures.diagonal()) - 2 * pictures
        return np.asarray(squares.clip(0) * np.equal.outer(self.space.genes, self.space.genes))

    @cached_property
    def _most(self) -> float:
        options = np.take(self.space.options, self.space.genes)
        between_random = np.sqrt(self._squares.sum(axis=1) @ ((options > 1) / options**2))
        return float(self.priors.most_apart * between_random)

    def crowding(self, candidates: Population, picks: list[int], count: int) -> Floats:
        """The share of the wanted distance that each candidate lacks, as the next of `count`."""
        if not self._most:
            return np.zeros(len(candidates))
        space, priors = self.space, self.priors
        to_picks = self._squares[candidates[picks] + space.starts].sum(axis=1)
        distances = np.sqrt(space.one_hot(candidates) @ to_picks.T)
        near, far = (min(wanted, self._most) for wanted in (priors.apart, priors.far_apart))
        lacking = 1 - distances.min(axis=1) / near

        # The last picks make up the number of those that are far from each other.
        distant: list[int] = []
        for turn, pick in enumerate(picks):
            if (distances[pick, distant] >= far).all():
                distant.append(turn)
        if count - len(picks) <= priors.far_cloths - len(distant):
            lacking = np.maximum(lacking, 1 - distances[:, distant].min(axis=1) / far)
        return np.asarray(lacking.clip(0))

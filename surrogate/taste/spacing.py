"""The rules that keep a round's cloths from looking like each other, or like the last rounds'.

Two cloths' squared distance, in grey levels, is taken as the sum of those of their options.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surrogate.ga import Population
from surrogate.history import Genome, History, Likeness, Round, best_rated
from surrogate.neural.network import Floats
from surrogate.space import Space


@dataclass(frozen=True)
class SpacingRules:
    """Every number that keeps cloths apart."""

    apart: float = 20.0
    """The grey levels between any two cloths of a round: any nearer, and they are look-alikes."""
    most_apart: tuple[float, float] = (0.82, 0.5)
    """But at most this share of the distance between two random designs, or few would be left: in
    the `distant_rounds`, and after them."""
    distant_rounds: int = 8

    most_alike: tuple[tuple[int, int], ...] = ((4, 2), (3, 2))
    """For the first of `Likeness.dominant_genes`, and then for the first two: how many cloths of a
    round may have the best guess's options, and how many may share any others. With more of one
    composition, or of one in one tone, people see variations of a single cloth."""
    apart_from_earlier: float = 30.0
    """From the cloths of the `remembered_rounds`. Memory tells less apart than the eye does."""
    remembered_rounds: int = 3
    varied_rounds: int = 10
    """`most_alike` and `apart_from_earlier` end here: whoever goes on wants details."""

    penalty: float = 20.0
    """For a look-alike. It outweighs any gain, so one is shown only for want of others."""
    earlier_share: float = 0.3
    """Of that penalty, for looking like an earlier cloth, which is not seen side by side."""


def shown_again(history: History) -> list[Genome]:
    """Return the top-rated allowed design, to show again in a review.

    Nothing is returned where `most_alike` applies, since it would take one of the few places for
    cloths like the best guess.
    """
    space, likeness = Space.of(history), history.likeness()
    best = best_rated(rating for rating in history.ratings if space.allows(rating.genome))
    return [best] if best and not (likeness and likeness.dominant_genes) else []


@dataclass(frozen=True)
class Spacing:
    """Applies the rules to the candidates for one round."""

    space: Space
    candidates: Population
    likeness: Likeness | None
    """None asks for no distance."""
    rules: SpacingRules
    earlier: Sequence[Round]
    settled: Collection[int]
    """The genes that have a liked option. Like locked ones, they need not add to the distance."""

    def penalties(self, picked: list[int]) -> Floats:
        """Return each candidate's penalty for joining those `picked`, the best guess first.

        It grows with the share of the distance that is lacking, and with each limit broken.
        """
        candidates, picks = self.candidates, self.candidates[picked]
        if not (self.likeness and self._wanted):
            return np.zeros(len(candidates))
        crowding = self._lacking(self._wanted, picks)
        if len(self.earlier) < self.rules.varied_rounds and (
            dominant := self.likeness.dominant_genes
        ):
            like_the_best = np.ones(len(candidates), bool)
            for count, limits in enumerate(self.rules.most_alike, start=1):
                genes = dominant[:count]
                alike = (picks[:, None, genes] == candidates[:, genes]).all(axis=-1)
                crowding += alike.sum(axis=0) >= np.where(alike[0], *limits)
                like_the_best &= alike[0]
            # Variations of the best guess are how it gets better, so they may come round again.
            crowding += self.rules.earlier_share * self._staleness * ~like_the_best
        return self.rules.penalty * crowding

    @cached_property
    def _squares(self) -> Floats:
        """The squared distance between each two options of one gene; 0 across genes."""
        pictures = self.likeness.pictures if self.likeness else np.zeros((1, 1))
        squares = np.add.outer(pictures.diagonal(), pictures.diagonal()) - 2 * pictures
        return np.asarray(squares.clip(0) * np.equal.outer(self.space.genes, self.space.genes))

    @cached_property
    def _wanted(self) -> float:
        """The distance to keep between any two cloths of this round."""
        space = self.space
        varies = space.is_allowed & ~np.isin(space.genes, [*self.settled])
        chances = varies / np.take(space.options, space.genes)
        between_random = np.sqrt(chances @ self._squares @ chances)
        early, late = self.rules.most_apart
        share = early if len(self.earlier) < self.rules.distant_rounds else late
        return min(self.rules.apart, share * float(between_random))

    @cached_property
    def _one_hot(self) -> Floats:
        return self.space.one_hot(self.candidates)

    @cached_property
    def _staleness(self) -> Floats:
        recent = self.earlier[-self.rules.remembered_rounds :]
        designs = self.space.array(genome for shown in recent for genome in shown.genomes)
        return self._lacking(self.rules.apart_from_earlier, designs)

    def _lacking(self, distance: float, designs: Population) -> Floats:
        """The share of `distance` that each candidate lacks to the nearest of `designs`."""
        squares = self._squares[designs + self.space.starts].sum(axis=1) @ self._one_hot.T
        return np.asarray(1 - np.sqrt(squares.min(axis=0, initial=distance**2)) / distance)

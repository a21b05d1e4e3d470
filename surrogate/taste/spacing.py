"""The rules for what a round may show: cloths that look different, and none that is unwanted.

Each rule is a penalty, so it gives way where locks, exclusions or a small kit leave no choice.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from surrogate.ga import Population
from surrogate.history import GRID_SIZE, Genome, History, Request, best_rated
from surrogate.neural.network import Floats
from surrogate.space import NEAR, Space


@dataclass(frozen=True)
class SpacingRules:
    """Every number that keeps cloths apart."""

    apart: float = 26.0
    """The estimated grey levels between any two cloths of a round. Drawn, few are under 18."""
    most_apart: tuple[float, float] = (0.84, 0.5)
    """But at most this share of the distance between two random designs, or few would be left: in
    the `distant_rounds`, and after them."""
    distant_rounds: int = 8
    apart_when_alike: float = 6.0
    """Between the cloths of a round around one design, which need only be told apart."""

    early_rounds: int = 3
    most_alike: tuple[int, int] = (5, 6)
    """How many cloths may share a composition: in the `early_rounds`, and after them."""
    traditional: int = 3
    """The full, traditional cloths in the first round."""
    repeated_facet: float = 0.004
    """In a round that spans the range, the share of a fault that it is to show a tone, cast or
    scale again. It is small, since the draws know better which of them are worth a tile."""
    remembered_rounds: int = 3
    """Something quite different is of no kind that so many rounds have shown."""

    penalty: float = 20.0
    """For breaking a rule. It outweighs any gain."""


def shown_again(history: History) -> list[Genome]:
    """Return the top-rated allowed design, to show again in a review.

    Nothing is returned where designs have styles, since it would take one of the few places for
    cloths like the best guess.
    """
    space = Space.of(history)
    best = best_rated(rating for rating in history.ratings if space.allows(rating.genome))
    if history.looks.has_styles or not best:
        return []
    return [best] if (space.mended(space.array([best])) == best).all() else []


@dataclass(frozen=True)
class Spacing:
    """Applies the rules to the designs that are bred for one round."""

    history: History
    request: Request
    rules: SpacingRules
    is_opening: bool
    """Whether the person has said nothing yet."""

    @cached_property
    def space(self) -> Space:
        space, around = Space.of(self.history), self.request.around
        return space.keeping(self.history.picked, around) if around else space

    @property
    def is_spanning(self) -> bool:
        """Whether the round is to span the range, and not to follow the taste."""
        return self.is_opening or self.request.different

    @property
    def is_late(self) -> bool:
        """Whether enough is known of the taste to give most of the round to its favourite."""
        history = self.history
        rounds = len({rating.round for rating in history.ratings})
        is_known = rounds >= self.rules.early_rounds or bool(history.inherited)
        return is_known and not (self.is_spanning or self.request.around)

    def identities(self, designs: Population) -> NDArray[np.uint64]:
        """Return a number for what each design shows. Twins have the same."""
        return np.asarray(self.history.looks.shown(designs).astype(np.uint64) @ self._salts)

    def plainly(self, designs: Population) -> Population:
        """Return the designs with the style that is drawn, where that is allowed."""
        if self.request.around:
            return designs
        drawn = self.history.looks.as_drawn(designs)
        is_allowed = self.space.is_allowed[drawn + self.space.starts].all(axis=1, keepdims=True)
        return np.where(is_allowed, drawn, designs)

    def unwanted(self, designs: Population) -> Floats:
        """Return the penalty for what is wrong with each design, whatever else the round has."""
        history, looks, around = self.history, self.history.looks, self.request.around
        faults = 30.0 * np.isin(self.identities(designs), self._seen)
        if history.locks or self._disliked:
            shown = looks.shown(designs)
            locked = [looks.starts[gene] + option for gene, option in history.locks.items()]
            faults += 2 * (~(shown[..., None] == locked).any(axis=1)).any(axis=1) if locked else 0
            faults += 2 * np.isin(shown, self._disliked).any(axis=1)
        if around:
            faults += 10 * ((designs != self._centre).sum(axis=1) - NEAR).clip(0)
            faults += self._lacking(designs, self._centre)
        if self.request.different and len(self._recent):
            if looks.has_styles:
                faults += np.isin(looks.kinds(designs)[:, 1], looks.kinds(self._recent)[:, 1])
            else:
                faults += (designs[:, None] == self._recent).mean(axis=-1).max(axis=1)
        return np.asarray(self.rules.penalty * faults)

    def beside(self, designs: Population, best: Population) -> tuple[Floats, Floats]:
        """Return the penalties for looking like the best guess, and for having its composition."""
        looks, lacking = self.history.looks, self._lacking(designs, best[None])
        is_kin = looks.kinds(designs)[:, 0] == looks.kinds(best[None])[0, 0]
        return self.rules.penalty * lacking, self.rules.penalty * is_kin

    def kin_of(self, count: int) -> int:
        """Return how many of `count` cloths may share a composition."""
        if self.request.around or not self.history.looks.has_styles:
            return count
        most = 1 if self.is_spanning else self.rules.most_alike[self.is_late]
        return -(-count * most // GRID_SIZE)

    def crowding(self, designs: Population) -> Callable[[list[int]], Floats]:
        """Return a function from the rows picked so far to each design's penalty for joining."""
        looks, lacking = self.history.looks, dict[int, Floats]()
        compositions = looks.kinds(designs)[:, 0]
        facets = looks.facets(designs)
        is_traditional = (looks.traditional(designs) == designs).all(axis=1)

        def penalties(picks: list[int]) -> Floats:
            for pick in set(picks) - set(lacking):
                lacking[pick] = self._lacking(designs, designs[[pick]])
            faults = np.max([np.zeros(len(designs)), *lacking.values()], axis=0)
            kin = np.equal.outer(compositions, compositions[picks]).sum(axis=1)
            faults += kin >= self.kin_of(GRID_SIZE)
            if self.is_spanning:
                is_shown = (facets[:, None] == facets[picks]).any(axis=1)
                faults += self.rules.repeated_facet * is_shown.sum(axis=1)
            if (
                self.is_opening
                and not self.request.different
                and len(picks) < self.rules.traditional
            ):
                faults += ~is_traditional
            return np.asarray(self.rules.penalty * faults)

        return penalties

    @cached_property
    def _salts(self) -> NDArray[np.uint64]:
        return np.random.default_rng(0).integers(2**64, size=len(self.space.sizes), dtype=np.uint64)

    @cached_property
    def _seen(self) -> NDArray[np.uint64]:
        around = [self.request.around] if self.request.around else []
        return self.identities(self.space.array([*self.history.seen, *around]))

    @cached_property
    def _recent(self) -> Population:
        rounds = self.history.rounds[-self.rules.remembered_rounds :]
        return self.space.array(genome for shown in rounds for genome in shown.genomes)

    @cached_property
    def _centre(self) -> Population:
        """The design that the round is around, with the locks and exclusions obeyed."""
        designs = self.space.array([self.request.around or ()])
        return self.space.repaired(designs, self.history.rng("centre"))

    @cached_property
    def _disliked(self) -> list[int]:
        """The disliked options, which cloths with styles can well do without."""
        looks, marks = self.history.looks, self.history.marks.items()
        disliked = [
            int(looks.starts[gene]) + option for (gene, option), liked in marks if not liked
        ]
        return disliked if looks.has_styles else []

    @cached_property
    def _wanted(self) -> float:
        """The distance to keep between any two cloths of this round."""
        if self.request.around:
            return self.rules.apart_when_alike
        history = self.history
        designs = self.space.sample(24, np.random.default_rng(0))
        # Like a locked gene, one with a liked option need not add to the distance.
        for (gene, option), liked in history.effective_marks.items():
            designs[:, gene] = option if liked else designs[:, gene]
        between_random = np.sqrt(np.mean(history.looks.distances(designs[:12], designs[12:]) ** 2))
        share = self.rules.most_apart[len(history.rounds) >= self.rules.distant_rounds]
        return max(min(self.rules.apart, share * float(between_random)), 1e-3)

    def _lacking(self, designs: Population, others: Population) -> Floats:
        """Return the share of the wanted distance that each design lacks to the nearest other."""
        nearest = self.history.looks.distances(designs, others).min(axis=1)
        return np.asarray((1 - nearest / self._wanted).clip(0))

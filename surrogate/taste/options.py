"""The prior on the options' worths: a mean, and the covariance K of the tangent kernel.

    K = D (a × identity + b × pictures + c × tastes) D

`pictures` makes what is visible matter, and what looks alike be liked alike. `tastes` does the same
for what went together in other tastes. Neither has a mean, so neither favours any option before
the person does. The evidence learns a, b, c and the diagonal D, which scales each gene.

An inherited taste of mean m and variances v, carried over by the correlation ρ, makes that

    mean = ρ m,    K' = (1 - ρ²) K + ρ² (diag(v) + gain_sd² × m mᵀ)
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from surrogate.history import History
from surrogate.neural.network import Floats
from surrogate.space import Space
from surrogate.taste.hyperparameters import Hyperparameters
from surrogate.taste.priors import Priors


def sources(history: History, priors: Priors) -> Floats:
    """The three terms of K for a usual person: (3, options, options).

    Together they give designs the variance that the identity would.
    """
    space, likeness = Space(history.sizes), history.likeness()
    identity = np.eye(len(space.genes))
    if likeness is None or space.count == 1:
        return np.array([identity, 0 * identity, 0 * identity])
    others = likeness.tastes
    together = others.T @ others / len(others)
    # The tastes say how much each gene matters, even of an option that they never saw.
    whole, alone = priors.tastes_shares
    tastes = whole * together + np.diag(likeness.stakes * (alone + whole * ~others.any(axis=0)))
    # They were formed on the whole library. In a kit that varies less, a person looks closer.
    tastes *= space.variance(together)
    pictures = likeness.pictures / priors.greys_per_sd**2
    terms = np.array([priors.unseen_variance * identity, pictures, tastes])
    return np.asarray(terms * space.variance(identity) / space.variance(terms.sum(axis=0)))


@dataclass(frozen=True)
class OptionPrior:
    """The prior mean and covariance of the options' worths, in the network's units."""

    space: Space
    sources: Floats
    marked: Floats
    """The variance that a mark adds to each option."""
    inherited: Floats
    """(3, options): 1 where an earlier session knew the option, its mean, and its variance."""

    @classmethod
    def of(cls, history: History, sources: Floats, per_point: float, priors: Priors) -> Self:
        """Build the prior for a history. `per_point` turns points into the network's units."""
        space = Space(history.sizes)
        marked, inherited = np.zeros(len(space.genes)), np.zeros((3, len(space.genes)))
        for gene, option in history.effective_marks:
            marked[space.starts[gene] + option] = priors.marked_variance
        for gene, worths in enumerate(history.inherited):
            for option, worth in enumerate(worths):
                if worth is not None:
                    mean, sd = per_point * np.array(worth)
                    inherited[:, space.starts[gene] + option] = 1, mean, sd**2 / priors.scale
        return cls(space, sources, marked, inherited)

    def mean(self, hyper: Hyperparameters) -> Floats:
        return np.asarray(hyper.carried * self.inherited[1])

    def terms(self, hyper: Hyperparameters) -> Floats:
        """The parts of K' that the evidence scales: (3, options, options)."""
        sds = np.sqrt(
            np.exp(hyper.genes)[self.space.genes] * (1 - hyper.carried**2 * self.inherited[0])
        )
        return np.asarray(np.exp(hyper.sources)[:, None, None] * self.sources * np.outer(sds, sds))

    def rest(self, hyper: Hyperparameters, priors: Priors) -> Floats:
        gain = priors.gain_sd / priors.scale**0.5 * self.mean(hyper)
        return np.asarray(
            np.diag(self.marked + hyper.carried**2 * self.inherited[2]) + np.outer(gain, gain)
        )

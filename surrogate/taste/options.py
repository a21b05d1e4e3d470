"""The prior on the traits' worths: a mean, and the covariance K of the tangent kernel.

    K = D (a × identity + b × pictures + c × tastes) D

`pictures` makes what is visible matter, and what looks alike be liked alike. `tastes` does the same
for what went together in other tastes. Neither has a mean, so neither favours any option before
the person does. The evidence learns a, b, c and the diagonal D, which scales each gene.

An inherited taste of mean m and variances v, carried over by the correlation ρ, makes that

    mean = ρ m,    K' = (1 - ρ²) K + ρ² (diag(v) + gain_sd² × m mᵀ)
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from surrogate.ga import Population
from surrogate.history import History
from surrogate.likeness import Likeness
from surrogate.neural.network import Floats
from surrogate.taste.hyperparameters import Hyperparameters
from surrogate.taste.priors import Priors
from surrogate.taste.wide import SINGLE


@lru_cache(maxsize=4)
def sources(looks: Likeness, priors: Priors) -> Floats:
    """The three terms of K for a usual person: (3, traits, traits).

    Together they give designs the variance that the identity would give their options.
    """
    centring, options = looks.centring, len(looks.groups) - len(looks.further)
    own = centring * np.where(np.arange(len(centring)) < options, 1, priors.further_share)
    if looks.pictures is None or looks.tastes is None or not own[:options].any():
        return np.array([own, 0 * own, 0 * own], SINGLE)
    others = looks.centred_tastes
    together = others.T @ others / len(others)
    # The tastes say how much each gene matters, even of an option that they never saw.
    whole, alone = priors.tastes_shares
    stakes = looks.stakes * (alone + whole * ~looks.tastes.any(axis=0))
    tastes = whole * together + centring * stakes @ centring
    # They were formed on the whole library. In a kit that varies less, a person looks closer.
    tastes *= looks.variance(together)
    pictures = centring @ looks.pictures @ centring / priors.greys_per_sd**2
    terms = np.array([priors.unseen_variances[looks.has_styles] * own, pictures, tastes])
    wanted = looks.variance(centring * (np.arange(len(centring)) < options))
    return np.asarray(terms * wanted / looks.variance(terms.sum(axis=0)), SINGLE)


@dataclass(frozen=True)
class OptionPrior:
    """The prior mean and covariance of the traits' worths, in the network's units."""

    groups: Population
    sources: Floats
    marked: Floats
    """The variance that a mark adds to each trait."""
    inherited: Floats
    """(3, traits): 1 where an earlier session knew the trait, its mean, and its variance."""

    @classmethod
    def of(cls, history: History, per_point: float, priors: Priors) -> Self:
        """Build the prior for a history. `per_point` turns points into the network's units."""
        looks = history.looks
        marked, inherited = np.zeros(len(looks.groups)), np.zeros((3, len(looks.groups)))
        for gene, option in history.effective_marks:
            marked[looks.starts[gene] + option] = priors.marked_variance
        worths = {
            int(looks.starts[gene]) + option: worth
            for gene, own in enumerate(history.inherited)
            for option, worth in enumerate(own)
        }
        for trait, (group, key) in enumerate(looks.further, sum(history.sizes)):
            worths[trait] = history.inherited_traits.get(group, {}).get(key)
        for trait, worth in worths.items():
            if worth is not None:
                mean, sd = per_point * worth[0], per_point * worth[1]
                inherited[:, trait] = 1, mean, sd**2 / priors.scale
        return cls(looks.groups, sources(looks, priors), marked, inherited)

    def mean(self, hyper: Hyperparameters) -> Floats:
        return np.asarray(hyper.carried * self.inherited[1])

    def sds(self, hyper: Hyperparameters) -> Floats:
        """The diagonal that scales the sources: D, less what the inherited taste accounts for."""
        left = 1 - hyper.carried**2 * self.inherited[0]
        return np.asarray(np.sqrt(np.exp(hyper.genes)[self.groups] * left), SINGLE)

    def covariance(self, hyper: Hyperparameters, priors: Priors) -> Floats:
        """Return K'. It is kept, since most of what the evidence tries leaves it alone."""
        key = hyper.genes, hyper.sources, hyper.carried
        if key not in self._covariances:
            sds, shares = self.sds(hyper), np.exp(hyper.sources).astype(SINGLE)
            covariance = np.tensordot(shares, self.sources, 1)
            covariance *= np.outer(sds, sds)
            covariance[np.diag_indices(len(sds))] += (
                self.marked + hyper.carried**2 * self.inherited[2]
            )
            if hyper.carried:
                gain = (priors.gain_sd / priors.scale**0.5 * self.mean(hyper)).astype(SINGLE)
                covariance += np.outer(gain, gain)
            self._covariances[key] = covariance
        return self._covariances[key]

    @cached_property
    def _covariances(self) -> dict[object, Floats]:
        return {}

"""The peer to beat: Bayesian optimisation with scikit-learn's Gaussian process.

It is here to be measured against, so it chooses its designs by code of its own. It
ignores marks and locks.
"""

from itertools import product

import numpy as np
from scipy.special import ndtr
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, Kernel, Matern

from surrogate.ga import Population
from surrogate.history import TOP_SCORE, History, Request, Round
from surrogate.methods.base import BaseMethod, around, as_intervals
from surrogate.neural.network import Floats
from surrogate.settings import Settings
from surrogate.space import Space, as_genomes
from surrogate.taste import observations
from surrogate.taste.priors import Priors

RATED_ROUNDS = 5
TASTE_SD, LEVEL_SD = 16, 20
UNSEEN = 1e9
"""A length scale under which a kernel does not see an input."""
EXPLORATION = 2.5
"""Widens the sd in the expected improvement, which is too greedy for a noisy rater."""

# The likeliest mix of these is chosen each round. The first of each is the plain reading, which
# the others must beat by their handicap in log likelihood.
REACHES = {40: 0.0, 12: 0.5}
"""The genes over which designs stop being alike: long is nearly additive."""
MEMORIES = {UNSEEN: 0.0, 12: 1.0}
"""The rounds over which taste stays the same."""
ROUND_SDS = {1e-3: 0.0, 20: 1.0}
"""How far a whole round's scores move together."""
NOISE_SDS = {6: 0.0, 10: 0.0}
"""Of a steady rating. Like `bpcm-plus`, the peer expects more noise early and late."""
PHASES = Priors(unsure_width=1.9, tired_width=1.6)
"""As the simulated raters have them."""
HILLS = 3


class GaussianProcessPeer(BaseMethod[Settings]):
    name = "gp"
    summary = "A Gaussian process with batch expected improvement."
    settings_type = Settings

    def takes_over(self, history: History) -> bool:
        return history.rated_rounds >= RATED_ROUNDS

    def propose(self, history: History, request: Request) -> Round:
        rng, count = history.rng("peer"), self.settings.population
        if not history.ratings:
            return Round(as_genomes(Space.of(history).balanced(count, rng)))
        taste = _Taste(history)
        found = as_genomes(taste.candidates(rng))
        pool = np.array([genome for genome in found if genome not in history.seen] or found)
        means, covariance = taste.process.predict(taste.inputs(pool), return_cov=True)
        picks = _batch(means, covariance, taste.mean(taste.rated).max(), count)
        predictions = None
        if self.takes_over(history) and not request.by_hand:
            noise = (taste.noise_sd * observations.phases(history, PHASES)[-1]) ** 2
            sd = np.sqrt(covariance.diagonal()[picks] + noise)
            predictions = as_intervals(around(means[picks] + TOP_SCORE / 2, self.settings.z * sd))
        return Round(as_genomes(pool[picks]), predictions, evaluated=len(pool))


class _Taste:
    def __init__(self, history: History) -> None:
        self.space, self.now = Space.of(history), len(history.rounds)
        self.rated = self.space.array(rating.genome for rating in history.ratings)
        rounds = [rating.round for rating in history.ratings]
        inputs = np.column_stack([self.space.one_hot(self.rated), rounds])
        scores = np.array([rating.score for rating in history.ratings]) - TOP_SCORE / 2
        phases = observations.phases(history, PHASES)[:-1]
        fits = []
        for mix in product(REACHES.items(), MEMORIES.items(), ROUND_SDS.items(), NOISE_SDS.items()):
            (reach, memory, round_sd, noise_sd), handicaps = zip(*mix, strict=True)
            kernel = self._kernel(reach, memory, round_sd)
            fit = GaussianProcessRegressor(kernel, alpha=(noise_sd * phases) ** 2, optimizer=None)
            evidence = fit.fit(inputs, scores).log_marginal_likelihood() - sum(handicaps)
            fits.append((evidence, fit, noise_sd))
        _evidence, self.process, self.noise_sd = max(fits, key=lambda scored: scored[0])

    def _kernel(self, reach: float, memory: float, round_sd: float) -> Kernel:
        def scales(of_options: float, of_rounds: float) -> Floats:
            return np.append(np.full(sum(self.space.sizes), of_options), of_rounds)

        # Two random designs are this alike; only what is left can tell designs apart.
        floor = np.prod([(1 + (n - 1) * np.exp(-1 / reach)) / n for n in self.space.sizes])
        taste = ConstantKernel(TASTE_SD**2 / (1 - floor)) * RBF(scales(reach**0.5, UNSEEN))
        if memory < UNSEEN:
            taste *= Matern(scales(UNSEEN, memory / (1 - floor)), nu=0.5)
        return taste + ConstantKernel(LEVEL_SD**2) + round_sd**2 * RBF(scales(UNSEEN, 0.01))

    def inputs(self, designs: Population) -> Floats:
        return np.column_stack([self.space.one_hot(designs), np.full(len(designs), self.now)])

    def mean(self, designs: Population) -> Floats:
        return np.asarray(self.process.predict(self.inputs(designs)))

    def candidates(self, rng: np.random.Generator) -> Population:
        """Return designs to choose from: local maxima of the mean, and their mutants.

        The first maximum also gives every swap, and mixes of its good swaps.
        """
        starts = self.rated[np.argsort(-self.mean(self.rated))[:HILLS]]
        tops = np.array([self._climb(start) for start in self.space.repaired(starts, rng)])
        parents = rng.choice(tops, 100)
        fresh = self.space.from_ranks(rng.integers(self.space.rank_counts, size=parents.shape))
        mutants = np.where(rng.random(parents.shape) < 0.2, fresh, parents)
        swaps, heat = self.space.swaps(tops[0]), rng.choice([0.7, 1.5, 3], size=(300, 1))
        worths = np.split(self.mean(swaps), self.space.starts[1:])
        noisy = np.hstack([w / heat + rng.gumbel(size=(len(heat), len(w))) for w in worths])
        found = tops, mutants, swaps[self.space.is_allowed], self.space.best_allowed(noisy)
        return np.unique(np.vstack(found), axis=0)

    def _climb(self, design: Population) -> Population:
        for _ in self.space.sizes:
            swaps = self.space.swaps(design)[self.space.is_allowed]
            best = swaps[self.mean(swaps).argmax()]
            if (best == design).all():
                break
            design = best
        return design


def _batch(means: Floats, covariance: Floats, incumbent: float, count: int) -> list[int]:
    """Return the indices of the best guess, then of greedy picks by expected improvement."""
    # The level that all the designs share says nothing about which is best.
    level = covariance.mean(axis=0)
    covariance = covariance - level - level[:, None] + level.mean()
    picks = [int(means.argmax())]
    while len(picks) < min(count, len(means)):
        last = covariance[picks[-1]]
        covariance = covariance - np.outer(last, last) / (last[picks[-1]] + 10)
        sd = EXPLORATION * np.sqrt(covariance.diagonal().clip(1e-6))
        z = (means - max(incumbent, means.max())) / sd
        gain = sd * (z * ndtr(z) + np.exp(-z * z / 2) / np.sqrt(2 * np.pi))
        gain[picks] = -1
        picks.append(int(gain.argmax()))
    return picks

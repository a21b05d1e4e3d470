"""A trained network, and what its tangent kernel says that it does not know.

With k the kernel between a design and the rows, and S and A as in `fit`, two designs' fitness has
the posterior covariance  scale × (k(x, x') - kᵀ A S⁻¹ A k').
"""

from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np

from surrogate.ga import Population
from surrogate.history import TOP_SCORE
from surrogate.neural.network import Floats
from surrogate.neural.tuning import Committee
from surrogate.taste.fit import Fit
from surrogate.taste.observations import ScoreScale
from surrogate.taste.wide import HALF_WIDTH, MIDDLE, SINGLE, Jacobian, WideNetwork, root_of

NORMAL_QUANTILES = [NormalDist().inv_cdf((step + 0.5) / 20) for step in range(20)]


@dataclass(frozen=True)
class Posterior:
    """The belief about the fitness of some designs, in the network's units."""

    fit: Fit
    means: Floats
    jacobian: Jacobian
    cross: Floats
    """kᵀ A: (designs, rows)"""
    solved: Floats
    """kᵀ A S⁻¹"""

    def __getitem__(self, rows: slice | Population) -> "Posterior":
        jacobian = Jacobian(self.jacobian.inputs[rows], self.jacobian.deltas[rows])
        return Posterior(self.fit, self.means[rows], jacobian, self.cross[rows], self.solved[rows])

    def variances(self) -> Floats:
        prior = self.fit.kernel.diagonal(self.jacobian)
        return np.asarray(self.fit.scale * (prior - np.vecdot(self.solved, self.cross)))

    def covariance(self, other: "Posterior") -> Floats:
        prior = self.fit.kernel.gram(self.jacobian, other.jacobian)
        return self.fit.scale * (prior - self.solved @ other.cross.T)


@dataclass(frozen=True)
class TasteModel:
    """A trained network that predicts a design's fitness, and how uncertain that is.

    Its outputs are in the units of `scores`, and up to the person's own level.
    """

    fit: Fit
    weights: Floats
    scores: ScoreScale
    half_width: float
    """That of a steady rating's interval, in the network's units."""
    fold_errors: tuple[float, ...] = ()
    """On 0-1, after a full retraining."""
    narrow: Committee | None = None
    """Networks that give the outputs in place of the trained weights."""

    @property
    def wide(self) -> WideNetwork:
        return self.fit.wide

    @property
    def noise(self) -> float:
        """The variance of a steady rating."""
        return self.fit.scale * self.fit.variance("noise")

    @property
    def kinship(self) -> float:
        """The share of the taste that is like one of the other tastes, the briefs for a style.

        It is 0 once marks, picks or an inherited taste say how this person differs from those.
        """
        fit = self.fit
        has_only_rated = (fit.rows.scored | fit.rows.ranked).all() and not fit.hyper.carried
        return fit.priors.kinship if has_only_rated and self.wide.looks.has_styles else 0.0

    @cached_property
    def root(self) -> Floats:
        """The Cholesky factor of K."""
        return root_of(self.fit.kernel.options)

    @cached_property
    def duals(self) -> Floats:
        """The wide network's dual coefficients, α = C⁻¹ (y - A f)."""
        fit, outputs = self.fit, self.wide.network.predict(self.weights[None], self.fit.rows.inputs)
        return np.linalg.solve(fit.error_covariance(fit.gram), fit.residuals_of(outputs)[0])

    def outputs(self, inputs: Floats) -> Floats:
        if self.narrow:
            untrained = self.wide.network.predict(self.fit.initial, inputs)
            return untrained + self.narrow.predict(inputs)
        return self.wide.network.predict(self.weights, inputs)

    def fitness(self, designs: Population) -> Floats:
        """The network's two outputs: (designs, 2)."""
        return self.outputs(self.wide.encode(designs))

    def merit(self, designs: Population) -> Floats:
        """The middle of each design's interval."""
        return np.asarray(self.fitness(designs) @ MIDDLE)

    def posterior(self, inputs: Floats) -> Posterior:
        fit, jacobian = self.fit, self.wide.jacobian(inputs.astype(SINGLE))
        cross = fit.as_scored(fit.kernel.gram(jacobian, fit.jacobian).T).T.astype(float)
        return Posterior(fit, self.outputs(inputs) @ MIDDLE, jacobian, cross, cross @ fit.precision)

    def forecast(self, designs: Population, phase: float) -> tuple[Floats, Floats]:
        """The mean and sd, in points, of the scores that these designs will get side by side."""
        fit, priors, belief = self.fit, self.fit.priors, self.posterior(self.wide.encode(designs))
        on_screen = np.eye(len(designs)) - fit.hyper.relative / len(designs)
        middles = on_screen @ belief.means + priors.level * self.duals[fit.rows.scored].sum()

        if fit.rows.ranked.any() and not fit.rows.exact.any():
            return self._forecast_of_clicks(belief, phase)

        gram = fit.kernel.gram(belief.jacobian, belief.jacobian)
        prior = (on_screen @ gram @ on_screen).diagonal() + priors.level
        cross = on_screen @ belief.cross + priors.level * fit.rows.scored
        unknown = prior - np.vecdot(cross @ fit.precision, cross)
        widths = phase * np.maximum(self.fitness(designs) @ HALF_WIDTH / self.half_width, 0.5)
        noise = fit.variance("noise") * widths**2
        variances = fit.scale * (unknown + fit.variance("round_offset") + noise)
        sds = self.scores.unit * priors.selection * fit.hyper.calibration * np.sqrt(variances)
        return self.scores.mean + self.scores.unit * middles, np.maximum(sds, priors.least_sd)

    def _forecast_of_clicks(self, belief: Posterior, phase: float) -> tuple[Floats, Floats]:
        """Forecast for a person who gives no scores, whose clicks lie above the scale's middle."""
        fit, priors = self.fit, self.fit.priors
        clicked = np.mean(np.isinf(fit.rows.bounds[fit.rows.ranked, 1]))
        centring = np.eye(len(belief.means)) - 1 / len(belief.means)
        unknown = (centring @ belief.covariance(belief) @ centring).diagonal().clip(0)
        variances = unknown + self.noise * phase**2
        felt = belief.means[:, None] + np.outer(np.sqrt(variances), NORMAL_QUANTILES)
        middles = belief.means - np.quantile(felt, 1 - clicked)
        sds = self.scores.unit * priors.selection * fit.hyper.calibration * np.sqrt(variances)
        return TOP_SCORE / 2 + self.scores.unit * middles, sds

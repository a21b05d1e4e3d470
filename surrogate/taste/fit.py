"""Training the wide network on interval fitness, under one set of hyperparameters.

The targets y, the middles of the intervals, are taken to be

    y = A f + e,    e ~ N(0, scale × C)

f is the middle of the network's two outputs. A discounts the rows from before a change of taste,
and takes off the round's mean for a person who scores against the screen. C holds each row's noise
and what rows share: the person's level, a round's offset, and an outgrown taste. Training minimises

    (y - A f)ᵀ C⁻¹ (y - A f) + (w - w₀)ᵀ V⁻¹ (w - w₀)

where w₀ are the initial weights and V their prior. With G the Gram matrix of the tangent kernel,
S = A G A + C is both the covariance of y and the Gauss-Newton matrix in its dual form.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from surrogate.neural.network import Floats
from surrogate.taste.hyperparameters import Hyperparameters
from surrogate.taste.observations import Observations
from surrogate.taste.options import OptionPrior
from surrogate.taste.priors import Priors
from surrogate.taste.wide import HALF_WIDTH, MIDDLE, SINGLE, Jacobian, Kernel, WideNetwork

MOST_STEPS = 8
WIDTH_DECAY = 2.0
"""The decay of the output layer, as in ridge regression."""


@dataclass(frozen=True)
class Fit:
    wide: WideNetwork
    rows: Observations
    priors: Priors
    hyper: Hyperparameters
    options: OptionPrior
    scale: float
    """The common factor of all the variances."""
    outliers: Floats | float = 1.0
    """The factor on each row's noise: above 1 for a rating that all the others contradict."""

    def assuming(self, **changes: Any) -> Self:
        return replace(self, hyper=msgspec.structs.replace(self.hyper, **changes))

    def variance(self, name: str) -> float:
        """One of the variances in `Priors`, as learned for this person."""
        return float(getattr(self.priors, name) * np.exp(getattr(self.hyper, name)))

    @cached_property
    def initial(self) -> Floats:
        """The initial weights, w₀."""
        return self.wide.shifted(self.options.mean(self.hyper))

    @cached_property
    def kernel(self) -> Kernel:
        options = self.options.covariance(self.hyper, self.priors)
        variances = (self.variance(kind) for kind in ("additive", "interaction"))
        return self.wide.kernel(options, *variances)

    @cached_property
    def jacobian(self) -> Jacobian:
        return self.wide.jacobian(self.rows.inputs)

    @cached_property
    def gram(self) -> Floats:
        """The Gram matrix of the rows, G."""
        return self.kernel.gram(self.jacobian, self.jacobian).astype(float)

    @cached_property
    def noise(self) -> Floats:
        return np.asarray(self.variance("noise") * self.rows.widths**2 * self.outliers)

    @cached_property
    def own_variances(self) -> Floats:
        """The part of C that no two rows share."""
        return self.noise + self.rows.site_variances

    @cached_property
    def same_round(self) -> NDArray[np.bool_]:
        rows = self.rows
        return np.equal.outer(rows.rounds, rows.rounds) & np.outer(rows.scored, rows.scored)

    @cached_property
    def same_line(self) -> NDArray[np.bool_]:
        """Whether two rows were ranked against the same line, which divides a round's clicks."""
        rows = self.rows
        return np.equal.outer(rows.rounds, rows.rounds) & np.outer(rows.ranked, rows.ranked)

    @cached_property
    def discounts(self) -> Floats:
        """How much of today's taste is in each row."""
        changes = np.less.outer(self.rows.rounds, self.hyper.changes).sum(axis=1)
        return np.asarray(self.priors.kept_after_change**changes)

    @cached_property
    def outgrown(self) -> Floats | float:
        """The share of G that is due to earlier tastes, and counts as error."""
        if not self.hyper.changes:
            return 0.0
        ratios = np.divide.outer(self.discounts, self.discounts)
        return np.minimum(ratios, ratios.T) - np.outer(self.discounts, self.discounts)

    def as_scored(self, values: Floats) -> Floats:
        """Multiply (rows, columns) by A. A is symmetric, so this also carries errors back."""
        if self.hyper.relative:
            counts = np.maximum(self.same_round.sum(axis=1, keepdims=True), 1)
            values = values - self.hyper.relative / counts * (self.same_round @ values)
        return values * self.discounts[:, None] if self.hyper.changes else values

    def error_covariance(self, gram: Floats) -> Floats:
        """Return the covariance of the rows' errors, C."""
        shared = self.priors.level * np.outer(self.rows.scored, self.rows.scored)
        shared += self.variance("round_offset") * self.same_round + self.outgrown * gram
        shared += self.priors.dividing_line * self.same_line
        return np.asarray(shared + np.diag(self.own_variances))

    def covariance(self, gram: Floats) -> Floats:
        """Return the covariance of the targets, S."""
        return self.as_scored(self.as_scored(gram).T) + self.error_covariance(gram)

    @cached_property
    def precision(self) -> Floats:
        """The inverse of the targets' covariance, S⁻¹."""
        return np.linalg.inv(self.covariance(self.gram))

    @cached_property
    def residuals(self) -> Floats:
        """The residuals y - A f at the initial weights."""
        untrained = self.wide.network.predict(self.initial[None], self.rows.inputs)
        return self.residuals_of(untrained).ravel()

    def residuals_of(self, outputs: Floats) -> Floats:
        return self.rows.targets - self.as_scored((outputs @ MIDDLE).T).T

    def train(self, precisions: Floats, tolerance: float = 1e-4) -> tuple[Floats, Floats]:
        """Back-propagate, with steps sized by `precisions` (networks, rows, rows).

        A network whose precision is zero in some rows and columns never sees those rows. Returns
        each network's weights, and y - A f - C α for its dual coefficients α. That is about 0 for a
        row that it saw, and else that row's held-out error.
        """
        network, inputs, initial = self.wide.network, self.rows.inputs, self.initial
        errors, weights = self.error_covariance(self.gram), np.tile(initial, (len(precisions), 1))
        duals = np.zeros((len(precisions), len(inputs)))
        activations = network.activations(initial, inputs)
        left = np.broadcast_to(self.residuals, duals.shape)
        best, least, spread = (weights, left), np.inf, self.kernel.options @ inputs.T
        for taken in range(MOST_STEPS):
            step = (precisions @ left[..., None])[..., 0]
            # The change that the step would make to any residual. For a person with hardly any
            # noise the steps can begin to overshoot, and then the weights before them stand.
            size = np.max(abs(step * self.noise), initial=0)
            if size >= least:
                break
            best, least = (weights, left), size if taken else np.inf
            if taken and size < tolerance:
                break
            duals = duals + step
            slopes = self.as_scored(duals.T).T[..., None].astype(SINGLE) * MIDDLE
            deltas = network.backpropagate(weights, activations, slopes)[0]
            # At the minimum of the loss, w = w₀ + V Jᵀ A α.
            weights = np.tile(initial, (len(precisions), 1))
            change = spread @ deltas * self.kernel.units
            network.matrices(weights)[0][:, :-1] += change
            activations = network.activations(weights, inputs)
            left = self.residuals_of(activations[-1]) - duals @ errors
        return best

    def with_widths(self, weights: Floats, steady: float) -> Floats:
        """Train the gap between the two outputs, which leaves their middle as it is.

        The gap is linear in the weights of the output layer, so one step reaches its minimum.
        """
        network, rows, weights = self.wide.network, self.rows, weights.copy()
        hidden = network.activations(weights, rows.inputs[rows.exact])[1]
        decay = WIDTH_DECAY * np.eye(hidden.shape[1])
        excess = steady * (rows.vagueness[rows.exact] - 1)
        step = np.linalg.solve(hidden.T @ hidden + decay, hidden.T @ excess)
        network.matrices(weights)[-1][...] += np.outer(np.append(step, steady), 2 * HALF_WIDTH)
        return weights

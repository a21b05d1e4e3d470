"""Training the wide network on interval fitness.

The loss is  rᵀ C⁻¹ r + Σ (weight - initial weight)² / variance,  for the residuals r of the
intervals' middles, and the same for their half-widths. C, the covariance of the errors, holds each
rating's noise and what ratings share: the person's level, a round's mood, an outgrown taste.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from surrogate.neural.network import Floats
from surrogate.taste.assumptions import Assumptions
from surrogate.taste.observations import Observations
from surrogate.taste.wide import HALF_WIDTH, MIDDLE, SINGLE, Slopes, Variances, WideNetwork

# A usual person's variances. Only their ratios matter: `Lesson.scale` finds the common factor.
STRAIGHT, BENT, MOOD, NOISE, LEVEL = 0.75, 0.25, 0.05, 0.18, 10.0
USUAL_SCALE = 0.6

KEPT_AFTER_MOVE = 0.55
"""The correlation between a taste before and after it moves."""
SHAKY = 4.0
"""The factor on the noise of a person who has become less steady."""
WIDTH_NOISE = 0.01
"""The variance of a half-width around what the network can learn of it."""
MOST_STEPS = 8


@dataclass(frozen=True)
class Material:
    """What there is to learn from, whatever is assumed about the person."""

    wide: WideNetwork
    initial: Floats
    """The weights that training starts from and that decay pulls towards."""
    rows: Observations
    targets: Floats
    """The middle and half-width of each row's interval, in the network's units: (rows, 2)."""
    step: float
    """The usual gap between two scores that the person gives, in the same units."""
    marked: Floats
    """The variance that its mark adds to each motif's worth: (motifs,)."""
    unmarked_share: float = 1.0
    """The factor on the variance of all worths, before that is added."""

    @cached_property
    def inputs(self) -> Floats:
        return self.wide.encode(self.rows.designs)

    @cached_property
    def slopes(self) -> Slopes:
        return self.wide.slopes(self.initial, self.inputs)

    @cached_property
    def untrained(self) -> Floats:
        return np.asarray(self.wide.network.predict(self.initial, self.inputs) @ MIDDLE)

    @cached_property
    def same_round(self) -> Floats:
        return np.equal.outer(self.rows.rounds, self.rows.rounds).astype(float)

    @cached_property
    def _round_starts(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return np.unique(self.rows.rounds, return_index=True, return_counts=True)[1:]

    def round_means(self, values: Floats) -> Floats:
        """For each row of (rows, columns), the mean over the rows of its round."""
        starts, counts = self._round_starts
        return np.repeat(np.add.reduceat(values, starts) / counts[:, None], counts, axis=0)


@dataclass(frozen=True)
class Lesson:
    """The material under one set of assumptions."""

    material: Material
    assumed: Assumptions
    slips: Floats | float = 1.0
    """The factor on each row's noise: above 1 for a rating that all the others contradict."""

    def assuming(self, **changes: Any) -> "Lesson":
        return Lesson(self.material, replace(self.assumed, **changes), self.slips)

    @cached_property
    def variances(self) -> Variances:
        material, assumed = self.material, self.assumed
        motifs = np.exp(assumed.modules)[material.wide.space.modules]
        usual = np.array([STRAIGHT * material.unmarked_share, BENT])
        kinds = usual * np.exp([assumed.straight, assumed.bent]) / assumed.decay
        return material.wide.variances(motifs, kinds, material.marked)

    @property
    def mood(self) -> float:
        return float(MOOD * np.exp(self.assumed.mood))

    @property
    def steady_noise(self) -> float:
        return float(NOISE * np.exp(self.assumed.noise))

    @property
    def rounding(self) -> float:
        """The noise of round numbers. Without it, a run of equal scores would look exact."""
        return self.material.step**2 / 12 / USUAL_SCALE

    @cached_property
    def noise(self) -> Floats:
        rows, shaky_from = self.material.rows, self.assumed.shaky_from
        shaky = np.where(rows.rounds >= (shaky_from or np.inf), SHAKY, 1)
        return np.asarray(self.steady_noise * rows.widths**2 * self.slips * shaky)

    @cached_property
    def _moves_since(self) -> NDArray[np.intp]:
        return np.asarray(np.less.outer(self.material.rows.rounds, self.assumed.moves).sum(axis=1))

    @cached_property
    def discounts(self) -> Floats:
        """How much of today's taste is in each row."""
        return KEPT_AFTER_MOVE**self._moves_since

    @cached_property
    def outgrown(self) -> Floats | float:
        """The share of the Gram matrix that is due to earlier tastes, and counts as error."""
        if not self.assumed.moves:
            return 0.0
        apart = abs(np.subtract.outer(self._moves_since, self._moves_since))
        return np.asarray(KEPT_AFTER_MOVE**apart - np.outer(self.discounts, self.discounts))

    def as_scored(self, values: Floats) -> Floats:
        """Turn the network's (rows, columns) into what the person's scores would show of them.

        As a matrix this is symmetric, so it also carries errors back to the network.
        """
        if self.assumed.relative:
            values = values - self.assumed.relative * self.material.round_means(values)
        return values * self.discounts[:, None] if self.assumed.moves else values

    @cached_property
    def gram(self) -> Floats:
        return self.variances.gram(self.material.slopes, self.material.slopes)

    def error_covariance(self, gram: Floats) -> Floats:
        shared = LEVEL + self.mood * self.material.same_round + self.outgrown * gram
        return np.asarray(shared + np.diag(self.noise + self.rounding))

    def gauss_newton(self, gram: Floats) -> Floats:
        """The Gauss-Newton matrix in its dual form, (rows, rows): rows are fewer than weights."""
        return self.as_scored(self.as_scored(gram).T) + self.error_covariance(gram)

    @cached_property
    def inverse(self) -> Floats:
        return np.linalg.inv(self.gauss_newton(self.gram))

    @cached_property
    def surprise(self) -> Floats:
        """The residuals of the untrained network."""
        return self.material.targets[:, 0] - self.as_scored(self.material.untrained[:, None])[:, 0]

    @cached_property
    def scale(self) -> float:
        return self.scale_for(float(self.surprise @ self.inverse @ self.surprise))

    def scale_for(self, least_loss: float) -> float:
        """The common factor of all variances, under which that loss is what chance would give."""
        return (least_loss + USUAL_SCALE) / max(len(self.surprise), 1)

    def train(self, inverses: Floats, tolerance: float = 1e-4) -> tuple[Floats, Floats, Floats]:
        """Back-propagate, with steps sized by `inverses` (networks, rows, rows).

        A network whose inverse is zero in some rows and columns never sees those rows. Returns
        each network's weights, each row's pull on them (C⁻¹ r), and the part of each residual
        that the pulls leave unexplained: about 0 if the row was seen, else its held-out error.
        """
        material, network = self.material, self.material.wide.network
        variances, errors = self.variances.flat(), self.error_covariance(self.gram)
        weights = np.tile(material.initial, (len(inverses), 1))
        pulls = np.zeros((len(inverses), len(material.rows)))
        activations = network.activations(material.initial, material.inputs)
        left = np.broadcast_to(self.surprise, pulls.shape)
        best, least = (weights, pulls, left), np.inf
        for taken in range(MOST_STEPS):
            step = (inverses @ left[..., None])[..., 0]
            # The change that the step would make to any residual. For a person with hardly any
            # noise the steps can begin to overshoot, and then the weights before them stand.
            size = np.max(abs(step * self.noise), initial=0)
            if size >= least:
                break
            best, least = (weights, pulls, left), size if taken else np.inf
            if taken and size < tolerance:
                break
            pulls = pulls + step
            slopes = self.as_scored(pulls.T).T[..., None].astype(SINGLE) * MIDDLE
            # At the minimum of the loss, the decay balances the back-propagated pulls.
            weights = material.initial + variances * network.gradient(weights, activations, slopes)
            activations = network.activations(weights, material.inputs)
            scored = self.as_scored((activations[-1] @ MIDDLE).T).T
            left = material.targets[:, 0] - scored - pulls @ errors
        return best

    def with_widths(self, weights: Floats) -> Floats:
        """Train the gap between the two outputs, which leaves their middle as it is.

        The gap is linear in the weights of the output layer, so one step reaches its minimum.
        """
        material, network = self.material, self.material.wide.network
        weights = weights.copy()
        *_layers, hidden, outputs = network.activations(weights, material.inputs)
        residuals = material.targets[:, 1] - outputs @ HALF_WIDTH
        decay = WIDTH_NOISE / self.variances.output * np.eye(hidden.shape[1])
        step = np.linalg.solve(hidden.T @ hidden + decay, hidden.T @ residuals)
        network.matrices(weights)[-1][:-1] += np.outer(step, 2 * HALF_WIDTH)
        return weights

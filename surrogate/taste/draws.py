"""Tastes that the person may have: draws from the network's posterior, as functions of a design.

A draw from the prior is corrected by what it gets wrong of the rows (Matheron's rule). The prior's
kernel is a product, so the product of two independent linear draws has its covariance.
"""

import numpy as np
from numpy.random import Generator

from surrogate.neural.network import Floats
from surrogate.taste.kindred import kindred_worths
from surrogate.taste.model import TasteModel
from surrogate.taste.wide import SINGLE, Jacobian


class Draws:
    """Draws of which the share `kinship` is one of the other tastes: see `kindred`."""

    def __init__(self, model: TasteModel, count: int, rng: Generator, kinship: float = 0) -> None:
        self._fit = fit = model.fit
        kernel, self._additive, own = fit.kernel, fit.wide.kinds == 0, 1 - kinship
        normal = rng.standard_normal((len(kernel.options), count + 1), SINGLE)
        self._worths = model.root @ normal * own**0.5
        self._mixes = rng.standard_normal((len(kernel.units), count), SINGLE)
        self._mixes *= np.sqrt(kernel.units * ~self._additive)[:, None]
        precision = np.linalg.inv(fit.covariance(own * fit.gram)) if kinship else fit.precision
        self._kindred = kindred_worths(fit, kinship, precision, count, rng)
        errors = np.linalg.cholesky(fit.error_covariance(fit.gram))
        said = fit.as_scored(self._prior(fit.jacobian))
        said = said + errors @ rng.standard_normal((len(errors), count))
        scored = fit.residuals[:, None] / fit.scale**0.5
        # The last term takes off the network's prediction, which assumes no kinship.
        duals = own * precision @ (said - scored) + fit.precision @ scored
        self._duals = fit.as_scored(duals).astype(SINGLE)

    def __call__(self, inputs: Floats) -> Floats:
        """Return how far each draw lies from the network's prediction: (designs, draws)."""
        fit, jacobian = self._fit, self._fit.wide.jacobian(inputs)
        errors = self._prior(jacobian) - fit.kernel.gram(jacobian, fit.jacobian) @ self._duals
        return np.asarray(errors * fit.scale**0.5)

    def _prior(self, of: Jacobian) -> Floats:
        linear = of.inputs @ self._worths
        slopes = np.sqrt(of.deltas**2 @ (self._fit.kernel.units * self._additive))
        own = slopes[:, None] * linear[:, 1:] + linear[:, :-1] * (of.deltas @ self._mixes)
        return np.asarray(own + of.inputs @ self._kindred)

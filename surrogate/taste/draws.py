"""Tastes that the person may have: draws from the network's posterior, as functions of a design.

A draw from the prior is corrected by what it gets wrong of the rows (Matheron's rule). The prior's
kernel is a product, so the product of two independent linear draws has its covariance.
"""

import numpy as np
from numpy.random import Generator

from surrogate.neural.network import Floats
from surrogate.taste.model import TasteModel
from surrogate.taste.wide import SINGLE, Jacobian


class Draws:
    def __init__(self, model: TasteModel, count: int, rng: Generator) -> None:
        self._fit = fit = model.fit
        kernel, self._additive = fit.kernel, fit.wide.kinds == 0
        normal = rng.standard_normal((len(kernel.options), count + 1), SINGLE)
        self._worths = model.root @ normal
        self._mixes = rng.standard_normal((len(kernel.units), count), SINGLE)
        self._mixes *= np.sqrt(kernel.units * ~self._additive)[:, None]
        errors = np.linalg.cholesky(fit.error_covariance(fit.gram))
        said = fit.as_scored(self._prior(fit.jacobian))
        said = said + errors @ rng.standard_normal((len(errors), count))
        self._duals = fit.as_scored(fit.precision @ said).astype(SINGLE)

    def __call__(self, inputs: Floats) -> Floats:
        """Return how far each draw lies from the network's prediction: (designs, draws)."""
        fit, jacobian = self._fit, self._fit.wide.jacobian(inputs)
        errors = self._prior(jacobian) - fit.kernel.gram(jacobian, fit.jacobian) @ self._duals
        return np.asarray(errors * fit.scale**0.5)

    def _prior(self, of: Jacobian) -> Floats:
        linear = of.inputs @ self._worths
        slopes = np.sqrt(of.deltas**2 @ (self._fit.kernel.units * self._additive))
        return np.asarray(
            slopes[:, None] * linear[:, 1:] + linear[:, :-1] * (of.deltas @ self._mixes)
        )

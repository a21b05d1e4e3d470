"""Learning from bounds, by expectation propagation (Minka, 2001).

A censored row has the likelihood  lapse + (1 - lapse) × [low < y < high].  Training can only use a
Gaussian, so each row gets the site N(target, variance) under which y has the mean and the variance
that the bounds give it, beside all the other rows.
"""

import math
from dataclasses import replace

import numpy as np

from surrogate.neural.network import Floats
from surrogate.taste.fit import Fit
from surrogate.taste.observations import UNINFORMED

PASSES = 6
DAMPING = 0.6
"""All sites move at once, so those that say the same thing would overshoot at a full step."""


def normal_cdf(values: Floats) -> Floats:
    # SciPy has this, but would take longer to import than a round takes to make.
    return np.asarray(np.vectorize(math.erfc, otypes=[float])(-values / math.sqrt(2)) / 2)


def with_sites(fit: Fit) -> Fit:
    rows, censored = fit.rows, ~fit.rows.exact
    if not censored.any():
        return fit
    # What the exact rows predict for the censored ones, from that block of S⁻¹.
    joint = np.linalg.inv(fit.precision[np.ix_(censored, censored)])
    means = rows.targets[censored] - joint @ (fit.precision @ fit.residuals)[censored]
    covariance = fit.scale * (joint - np.diag(rows.site_variances[censored]))

    # Each site is held as its precision, and its precision × mean.
    least = 1 / (UNINFORMED * fit.scale)
    sites = np.array([np.full(len(means), least), least * means])
    for _ in range(PASSES):
        variances, targets = 1 / sites[0], sites[1] / sites[0]
        precision = np.linalg.inv(covariance + np.diag(variances))
        # The cavity is the belief about a row without its own site.
        cavity_mean = targets - precision @ (targets - means) / precision.diagonal()
        cavity_variance = 1 / precision.diagonal() - variances
        mean, variance = _bounded(
            cavity_mean, cavity_variance, rows.bounds[censored], fit.priors.lapse
        )
        gained = np.maximum(1 / variance - 1 / cavity_variance, least)
        matched = np.array([gained, gained * mean + (mean - cavity_mean) / cavity_variance])
        sites += DAMPING * (matched - sites)

    targets, variances = rows.targets.copy(), rows.site_variances.copy()
    targets[censored], variances[censored] = sites[1] / sites[0], 1 / (sites[0] * fit.scale)
    return replace(fit, rows=replace(rows, targets=targets, site_variances=variances))


def _bounded(mean: Floats, variance: Floats, bounds: Floats, lapse: float) -> tuple[Floats, Floats]:
    """The mean and variance of a normal belief, once it is multiplied by the likelihood."""
    sd = np.sqrt(variance)
    ends = ((bounds.T - mean) / sd).clip(-30, 30)
    densities = (1 - lapse) * np.exp(-(ends**2) / 2) / math.sqrt(math.tau)
    chance = lapse + (1 - lapse) * np.subtract(*normal_cdf(ends[::-1]))
    shift = np.subtract(*densities) / chance
    spread = 1 + np.subtract(*(ends * densities)) / chance - shift**2
    return mean + sd * shift, variance * spread

"""Draws the other tastes that a person's is like, as far as their ratings tell.

A brief asks for one thing, such as fish, and not for a little of every other brief. So a taste is
taken to be one of the other tastes, by some gain, plus a part of its own.
"""

import numpy as np
from numpy.random import Generator

from surrogate.neural.network import Floats
from surrogate.taste.fit import Fit
from surrogate.taste.wide import SINGLE


def kindred_worths(
    fit: Fit, kinship: float, precision: Floats, count: int, rng: Generator
) -> Floats:
    """Return other tastes, each as often as the rows make it likely: (traits, count).

    `kinship` is the share of the variance that such a taste has. `precision` is that of the rows
    under the rest.
    """
    looks = fit.wide.looks
    if not kinship or looks.tastes is None:
        return np.zeros((len(looks.groups), count), SINGLE)
    tastes = fit.wide.length * kinship**0.5 * looks.centred_tastes
    said = fit.as_scored(fit.rows.inputs @ tastes.T)
    solved, firmness = precision @ said, fit.priors.kindred_gain_sd**-2
    # Each gain has a normal prior about 1, so its posterior and its evidence have closed forms.
    precisions = np.vecdot(said.T, solved.T) + firmness
    gains = (fit.residuals / fit.scale**0.5 @ solved + firmness) / precisions
    log_evidence = (gains**2 * precisions - np.log(precisions)) / 2
    chances = np.exp(log_evidence - log_evidence.max())
    drawn = rng.choice(len(tastes), count, p=chances / chances.sum())
    return np.asarray(tastes[drawn].T * rng.normal(gains[drawn], precisions[drawn] ** -0.5), SINGLE)

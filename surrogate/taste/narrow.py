"""Lets another of the `TRAININGS` give `bpcm-plus` its fitness, for comparing surrogates.

Those work on the paper's narrow network, which learns the ratings as the wide one has read them.
The wide one still says what is not known.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from surrogate.neural.network import Network, Objective
from surrogate.neural.solvers import Descent
from surrogate.neural.tuning import train_folds
from surrogate.neural.validation import Folds
from surrogate.progress import Progress
from surrogate.taste.model import TasteModel

HIDDEN_UNITS = 12
DECAY = 0.1


def with_narrow_network(
    model: TasteModel, training: str, folds: Folds, rng: Generator, progress: Progress
) -> TasteModel:
    fit, wide, inputs = model.fit, model.wide, model.fit.rows.inputs
    # The wide network's interval plus the row's own error, so without what rows share.
    targets = model.outputs(inputs) + (fit.own_variances * model.duals)[:, None]
    targets -= wide.network.predict(fit.initial, inputs)
    network = Network((inputs.shape[1], HIDDEN_UNITS, 2))
    row_weights = fit.variance("noise") / fit.own_variances * fit.discounts**2
    objective = Objective(network, inputs.astype(np.float64), targets, row_weights, DECAY)
    start = network.initial_weights(rng)
    committee = train_folds(training, objective, start, Descent(200), folds, rng, progress)
    return replace(model, narrow=committee)

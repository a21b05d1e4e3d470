"""For comparing surrogates: another of the `TRAININGS` gives `bpcm-plus` its fitness.

Those work on the paper's narrow network, which learns the ratings as the wide one has read them.
The wide one still says what is not known.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from surrogate.history import Progress
from surrogate.neural.network import Network, Objective
from surrogate.neural.solvers import Descent, Folds
from surrogate.neural.tuning import train_folds
from surrogate.taste.model import Taste

HIDDEN_UNITS = 12
DECAY = 0.1


def with_stand_in(
    taste: Taste, training: str, folds: Folds, rng: Generator, progress: Progress
) -> Taste:
    material = taste.lesson.material
    # It learns only what the initial weights, with their marks, do not already say.
    middles = (taste.scores_today() - taste.level) / taste.unit - material.untrained
    half_widths = material.targets[:, 1] - taste.half_width
    targets = np.column_stack([middles - half_widths, middles + half_widths])
    network = Network((material.inputs.shape[1], HIDDEN_UNITS, 2))
    row_weights = taste.lesson.steady_noise / taste.lesson.noise * taste.lesson.discounts**2
    objective = Objective(network, material.inputs.astype(float), targets, row_weights, DECAY)
    start = network.initial_weights(rng)
    committee = train_folds(training, objective, start, Descent(200), folds, rng, progress)
    return replace(taste, stand_in=committee)

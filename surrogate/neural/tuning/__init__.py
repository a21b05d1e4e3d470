"""Three published ways for a GA to train the network.

`evolution` is a solver that evolves all the weights. The tuners of `hidden` and `real_coded`
prepare a training for a solver: they choose its hidden units, its initial weights and LM's
settings.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from surrogate.neural.levenberg import LevenbergMarquardt
from surrogate.neural.network import Floats, Network, Objective
from surrogate.neural.solvers import Descent, Lbfgs, Solver
from surrogate.neural.tuning.common import Training
from surrogate.neural.tuning.evolution import Evolution
from surrogate.neural.tuning.hidden import tune_hidden
from surrogate.neural.tuning.real_coded import tune_lm, tune_weights
from surrogate.neural.validation import Folds, cross_validate
from surrogate.progress import Progress, equal_part, part
from surrogate.words import N_

TUNERS: dict[str, Callable[[Training, Generator, Progress], Training]] = {
    "hidden": tune_hidden,
    "weights": tune_weights,
    "lm": tune_lm,
}
"""In the order in which they run."""

TRAININGS: dict[str, tuple[str, str, tuple[str, ...]]] = {
    "descent": (N_("Gradient descent"), "descent", ()),
    "lbfgs": (N_("L-BFGS"), "lbfgs", ()),
    "lm": (N_("Levenberg-Marquardt"), "lm", ()),
    "ga": (N_("GA evolves all the weights"), "ga", ()),
    "ga-lm": (N_("GA tunes initial weights and LM"), "lm", ("weights", "lm")),
    "ga-hidden": (N_("GA picks hidden units"), "descent", ("hidden",)),
    "ga-all": (N_("GA tunes units, weights and LM"), "lm", ("hidden", "weights", "lm")),
}
"""The trainings that a session offers: each one's label, solver and tuners."""


@dataclass(frozen=True)
class Committee:
    """Networks of one shape, which predict their mean."""

    network: Network
    weights: Floats
    """(networks, weights)"""
    fold_errors: tuple[float, ...] = ()
    """If each network left out a fold: its MSE on that fold."""

    def predict(self, inputs: Floats) -> Floats:
        return np.asarray(self.network.predict(self.weights, inputs).mean(axis=0))


def tuned(
    training: Training, tuners: Collection[str], rng: Generator, progress: Progress
) -> Training:
    """Return the training after each of the named `TUNERS` has improved it."""
    stages = [tuner for name, tuner in TUNERS.items() if name in tuners]
    for done, tuner in enumerate(stages):
        training = tuner(training, rng, equal_part(progress, done, len(stages)))
    return training


def train_folds(
    name: str,
    objective: Objective,
    start: Floats,
    descent: Descent,
    folds: Folds,
    rng: Generator,
    progress: Progress,
) -> Committee:
    """Train a network for each fold, by one of `TRAININGS`.

    `descent` is the solver of those that descend. Its epochs are the generations of "ga".
    """
    _label, solver, tuners = TRAININGS[name]
    solvers: dict[str, Solver] = {
        "descent": descent,
        "lbfgs": Lbfgs(iterations=50),
        # With no weight decay, stopping early is all that keeps it from learning the noise.
        "lm": LevenbergMarquardt(iterations=12),
        "ga": Evolution(int(rng.spawn(1)[0].integers(2**31)), generations=descent.epochs),
    }
    if solver == "ga" or tuners:
        objective, start = objective.in_single_precision(), start.astype(np.float32)
    tuning = 0.9 if tuners else 0.0
    training = Training(objective, start, solvers[solver])
    return fold_committee(
        tuned(training, tuners, rng, part(progress, 0, tuning)), folds, part(progress, tuning, 1)
    )


def fold_committee(training: Training, folds: Folds, progress: Progress) -> Committee:
    """Train one network for each fold, trained without that fold's rows."""
    trained = cross_validate(training.objective, training.start, training.solver, folds, progress)
    errors = folds.means(((trained.held_out - training.objective.targets) ** 2).mean(axis=1))
    return Committee(training.objective.network, trained.weights.astype(float), errors)

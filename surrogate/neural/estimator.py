"""The network as a scikit-learn estimator."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, MultiOutputMixin, RegressorMixin
from sklearn.utils.validation import check_array, check_is_fitted, check_random_state, validate_data

from surrogate.errors import InputError
from surrogate.neural.levenberg import LevenbergMarquardt, check_size
from surrogate.neural.network import Floats, Network, Objective, one_thread
from surrogate.neural.regression import Scaling, anchors, candidate_decays, choose_decay
from surrogate.neural.solvers import Descent, Lbfgs, Solver
from surrogate.neural.tuning import TUNERS, Committee, fold_committee, tuned
from surrogate.neural.tuning.common import Training
from surrogate.neural.tuning.evolution import Evolution
from surrogate.neural.validation import Folds
from surrogate.progress import Progress, part, unwatched

SOLVERS = ("auto", "lbfgs", "descent", "lm", "ga")
MOST_UNITS = 10_000


class BPRegressor(MultiOutputMixin, RegressorMixin, BaseEstimator):  # type: ignore[misc]
    """A back-propagation network with sigmoid hidden units, for any number of inputs and outputs.

    It scales its own data, and predicts the mean of `folds` networks. They differ in their initial
    weights; or, once a tuner has fixed those, in the fold of rows that each leaves out at
    first. The untuned "ga" solver makes one network.

    Parameters
    ----------
    hidden : int, or a pair of ints
        The units in the hidden layer, or in each of two. The "hidden" tuner keeps at most these.
    solver : "auto", "lbfgs", "descent", "lm" or "ga"
        L-BFGS, gradient descent, Levenberg-Marquardt, or a GA in place of back-propagation.
        "auto" is "lbfgs", or "lm" if its settings are tuned.
    tune : tuple of "hidden", "weights" and "lm"
        What a GA chooses before the training: the hidden units, the initial weights, and the
        settings of Levenberg-Marquardt.
    decay : float or None
        The weight decay, on the scaled data. None chooses it by cross-validation where every fold
        gets two rows, and takes nearly none otherwise.
    folds : int
        The k of the cross-validation.
    sigmoid_output : bool
        Whether the outputs are sigmoid units too, which bounds the predictions.
    random_state : int, RandomState or None

    Attributes
    ----------
    n_hidden_ : int
        The hidden units of each network, over both layers if it has two.
    decay_ : float
    committee_ : Committee
        The networks' shape and weights, which work on the scaled data.
    """

    def __init__(
        self,
        hidden: int | Sequence[int] = 32,
        *,
        solver: str = "auto",
        tune: Sequence[str] = (),
        decay: float | None = None,
        folds: int = 5,
        sigmoid_output: bool = False,
        random_state: int | np.random.RandomState | None = None,
    ) -> None:
        self.hidden = hidden
        self.solver = solver
        self.tune = tune
        self.decay = decay
        self.folds = folds
        self.sigmoid_output = sigmoid_output
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike, progress: Progress = unwatched) -> Self:
        """Train on X (rows, inputs) and y (rows,) or (rows, outputs).

        `progress` is told the share that is done, and may cancel by raising. Raises InputError
        for an impossible setting, or for data that is empty or not all finite numbers.
        """
        self._check_settings()
        with _users_data():
            inputs, given = validate_data(self, X, y, dtype=float, multi_output=True)
            # Only as numbers do None and the text "nan" show that they are not finite.
            given = check_array(given, dtype=float, ensure_2d=False, input_name="y")
        targets = given.reshape(len(inputs), -1)
        rng = np.random.default_rng(check_random_state(self.random_state).randint(2**31 - 1))
        input_scaling = Scaling.for_inputs(inputs)
        target_scaling = (Scaling.for_sigmoid if self.sigmoid_output else Scaling.standard)(targets)
        inputs = input_scaling.apply(inputs)[:, input_scaling.varies]
        layers = (inputs.shape[1], *map(int, np.ravel(self.hidden)), targets.shape[1])
        network = Network(layers, self.sigmoid_output)
        objective = Objective(network, inputs, target_scaling.apply(targets)).in_single_precision()
        with one_thread():
            self.committee_, self.decay_ = self._train(objective, rng, progress)
        self.n_hidden_ = sum(self.committee_.network.layers[1:-1])
        self._input_scaling, self._target_scaling = input_scaling, target_scaling
        self._target_shape = given.shape[1:]
        progress(1.0)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """Return predictions for X, shaped (rows,) or (rows, outputs) as y was."""
        check_is_fitted(self, "committee_")
        scaling = self._input_scaling
        with _users_data():
            given = validate_data(self, X, dtype=float, reset=False)
        inputs = scaling.apply(given)[:, scaling.varies]
        scaled = self.committee_.predict(inputs)
        return self._target_scaling.undo(scaled).reshape(len(inputs), *self._target_shape)

    def _train(
        self, objective: Objective, rng: np.random.Generator, progress: Progress
    ) -> tuple[Committee, float]:
        """Return the trained networks, and the decay that they were trained with."""
        network, rows, solver = objective.network, len(objective.inputs), self._solver(rng)
        if isinstance(solver, LevenbergMarquardt):
            check_size(objective)
        members = 1 if self.tune or self.solver == "ga" else self.folds
        # A unit whose twin is dropped would be left with an output that nothing cancels.
        starts = anchors(network, rng, members, twinned="hidden" not in self.tune)
        first, can_validate = starts[0], rows >= 2 * self.folds
        objective = replace(objective, centre=first)
        chosen = 0.1 if self.tune else 0.5
        if self.decay is not None:
            decay = float(self.decay)
        elif can_validate:
            decay = choose_decay(objective, first, self.folds, rng, part(progress, 0, chosen))
        else:
            decay = float(candidate_decays(network).min())
        objective = replace(objective, decay=decay)
        if not self.tune:
            weights = solver(replace(objective, centre=starts), starts, part(progress, chosen, 1))
            return Committee(network, weights.astype(float)), decay
        training = Training(objective, first, solver)
        training = tuned(training, self.tune, rng, part(progress, chosen, 0.9))
        weights = training.start[None]
        if can_validate:
            # From one start, it is leaving out a fold that sends each network its own way.
            folds = Folds.deal(rows, self.folds, rng)
            weights = fold_committee(training, folds, part(progress, 0.9, 0.95)).weights
        weights = training.solver(training.objective, weights, part(progress, 0.95, 1))
        return Committee(training.objective.network, weights.astype(float)), decay

    def _solver(self, rng: np.random.Generator) -> Solver:
        if self.solver == "ga":
            return Evolution(seed=int(rng.integers(2**31)))
        if self.solver == "lm" or "lm" in self.tune:
            return LevenbergMarquardt()
        return Descent(epochs=2000) if self.solver == "descent" else Lbfgs(iterations=300)

    def _check_settings(self) -> None:
        sizes = self.hidden if isinstance(self.hidden, tuple | list) else [self.hidden]
        requirements: dict[str, tuple[Any, str]] = {
            "hidden": (
                len(sizes) in (1, 2) and all(_is_count(size, 1, MOST_UNITS) for size in sizes),
                f"a whole number from 1 to {MOST_UNITS}, or a pair of them",
            ),
            "solver": (self.solver in SOLVERS, f"one of {SOLVERS}"),
            "tune": (
                isinstance(self.tune, tuple | list)
                and all(name in tuple(TUNERS) for name in self.tune),
                f"a tuple of any of {tuple(TUNERS)}",
            ),
            "decay": (
                self.decay is None or (isinstance(self.decay, Real) and 0 <= self.decay <= 1e12),
                "None or a number from 0 to 1e12",
            ),
            "folds": (_is_count(self.folds, 2, 100), "a whole number from 2 to 100"),
            "sigmoid_output": (self.sigmoid_output in (True, False), "True or False"),
        }
        for name, (met, wanted) in requirements.items():
            if not met:
                raise InputError(f"{name} must be {wanted}, not {getattr(self, name)!r}.")
        if "lm" in self.tune and self.solver not in ("auto", "lm"):
            raise InputError(f"solver must be 'lm' to tune its settings, not {self.solver!r}.")


@contextmanager
def _users_data() -> Iterator[None]:
    """Turn scikit-learn's refusals of X or y into InputError."""
    try:
        yield
    except (ValueError, OverflowError) as error:
        raise InputError(str(error)) from error


def _is_count(value: object, least: int, most: int) -> bool:
    return isinstance(value, Integral) and least <= int(value) <= most

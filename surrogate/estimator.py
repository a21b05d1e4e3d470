"""The network as a scikit-learn estimator."""

from collections.abc import Sequence
from dataclasses import replace
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, MultiOutputMixin, RegressorMixin
from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data
from threadpoolctl import threadpool_limits

from surrogate.history import Progress
from surrogate.network import Floats, Network, Objective
from surrogate.regression import Scaling, anchors, candidate_decays, choose_decay
from surrogate.training import Descent, Lbfgs, Solver, part, unwatched

SOLVERS: dict[str, Solver] = {"lbfgs": Lbfgs(iterations=300), "descent": Descent(epochs=2000)}
MOST_UNITS = 10_000


class BPRegressor(MultiOutputMixin, RegressorMixin, BaseEstimator):  # type: ignore[misc]
    """A back-propagation network with sigmoid hidden units, for any number of inputs and outputs.

    It scales its own data, and predicts the mean of `folds` networks.

    Parameters
    ----------
    hidden : int, or a pair of ints
        The units in the hidden layer, or in each of two.
    solver : "lbfgs" or "descent"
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
    network_ : Network
    weights_ : array of (networks, weights)
    """

    def __init__(
        self,
        hidden: int | Sequence[int] = 32,
        *,
        solver: str = "lbfgs",
        decay: float | None = None,
        folds: int = 5,
        sigmoid_output: bool = False,
        random_state: int | np.random.RandomState | None = None,
    ) -> None:
        self.hidden = hidden
        self.solver = solver
        self.decay = decay
        self.folds = folds
        self.sigmoid_output = sigmoid_output
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike, progress: Progress = unwatched) -> Self:
        """Train on X (rows, inputs) and y (rows,) or (rows, outputs).

        `progress` is told the share that is done, and may cancel by raising. Raises ValueError
        for an impossible setting, or for data that is empty or not finite.
        """
        self._check_settings()
        inputs, given = validate_data(self, X, y, dtype=float, multi_output=True, y_numeric=True)
        targets = np.asarray(given, float).reshape(len(inputs), -1)
        rng = np.random.default_rng(check_random_state(self.random_state).randint(2**31 - 1))
        input_scaling = Scaling.for_inputs(inputs)
        target_scaling = (Scaling.for_sigmoid if self.sigmoid_output else Scaling.standard)(targets)
        inputs = input_scaling.apply(inputs)[:, input_scaling.varies]
        layers = (inputs.shape[1], *map(int, np.ravel(self.hidden)), targets.shape[1])
        # Single precision is twice as fast, and finer than any fit.
        objective = Objective(
            Network(layers, self.sigmoid_output),
            inputs.astype(np.float32),
            target_scaling.apply(targets).astype(np.float32),
        )
        # The matrices are small: more threads would only wait for each other.
        with threadpool_limits(1):
            self._train(objective, rng, progress)
        self._input_scaling, self._target_scaling = input_scaling, target_scaling
        self._target_shape = given.shape[1:]
        progress(1.0)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """(rows,) or (rows, outputs), as y was."""
        check_is_fitted(self, "weights_")
        scaling = self._input_scaling
        inputs = scaling.apply(validate_data(self, X, dtype=float, reset=False))[:, scaling.varies]
        scaled = self.network_.predict(self.weights_, inputs).mean(axis=0)
        return self._target_scaling.undo(scaled).reshape(len(inputs), *self._target_shape)

    def _train(self, objective: Objective, rng: np.random.Generator, progress: Progress) -> None:
        network, decay = objective.network, self.decay
        starts = anchors(network, rng, (self.folds,)).astype(np.float32)
        if decay is None and len(objective.inputs) >= 2 * self.folds:
            first = replace(objective, centre=starts[0])
            decay = choose_decay(first, starts[0], self.folds, rng, part(progress, 0, 0.5))
        elif decay is None:
            decay = float(candidate_decays(network)[0])
        objective = replace(objective, decay=decay, centre=starts)
        weights = SOLVERS[self.solver](objective, starts, part(progress, 0.5, 1))
        self.network_, self.weights_, self.decay_ = network, weights.astype(float), decay
        self.n_hidden_ = sum(network.layers[1:-1])

    def _check_settings(self) -> None:
        sizes = self.hidden if isinstance(self.hidden, tuple | list) else [self.hidden]
        requirements: dict[str, tuple[Any, str]] = {
            "hidden": (
                len(sizes) in (1, 2) and all(_is_count(size, 1, MOST_UNITS) for size in sizes),
                f"a whole number from 1 to {MOST_UNITS}, or a pair of them",
            ),
            "solver": (self.solver in list(SOLVERS), f"one of {', '.join(SOLVERS)}"),
            "decay": (
                self.decay is None or (isinstance(self.decay, Real) and 0 <= self.decay <= 1e12),
                "None or a number from 0 to 1e12",
            ),
            "folds": (_is_count(self.folds, 2, 100), "a whole number from 2 to 100"),
            "sigmoid_output": (self.sigmoid_output in (True, False), "True or False"),
        }
        for name, (met, wanted) in requirements.items():
            if not met:
                raise ValueError(f"{name} must be {wanted}, not {getattr(self, name)!r}.")


def _is_count(value: object, least: int, most: int) -> bool:
    return isinstance(value, Integral) and least <= int(value) <= most

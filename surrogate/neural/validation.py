"""k-fold cross-validation, for the methods, the tuners and the estimator alike."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from surrogate.neural.network import Floats, Objective
from surrogate.neural.solvers import Solver
from surrogate.progress import Progress, equal_part, unwatched

FEWEST_ROWS_TO_TUNE = 10
PLENTY_OF_ROWS = 600
_TUNING_FOLDS = 3
# Folds train side by side while their weights and activations are fewer than this. That is quicker
# for small networks, and would multiply the memory of large ones.
_BATCH = 100_000


@dataclass(frozen=True)
class Folds:
    """Which rows each of k networks trains on, and which it predicts. Both are (k, rows)."""

    seen: NDArray[np.bool_]
    unseen: NDArray[np.bool_]

    @classmethod
    def deal(cls, rows: int, count: int, rng: Generator) -> Self:
        """Deal rows at random into `count` nearly equal folds, or one each if there are fewer."""
        unseen = rng.permutation(rows) % count == np.arange(min(count, rows))[:, None]
        return cls(~unseen, unseen)

    @classmethod
    def for_tuning(cls, rows: int, rng: Generator) -> Self:
        """Deal three folds for a tuner. Too few rows for that are scored as they were trained.

        Plenty of rows can spare a quarter for all three networks to predict together. That is the
        truer test, since the winner will predict as a committee, which averages away much of the
        noise that counts against a single wide network.
        """
        if rows < FEWEST_ROWS_TO_TUNE:
            return cls(*np.ones((2, 1, rows), bool))
        if rows < PLENTY_OF_ROWS:
            return cls.deal(rows, _TUNING_FOLDS, rng)
        folds = cls.deal(rows, _TUNING_FOLDS + 1, rng)
        seen = folds.seen[:-1] & folds.seen[-1]
        return cls(seen, np.broadcast_to(folds.unseen[-1], seen.shape))

    def held_out(self, predictions: Floats) -> Floats:
        """Average each row's held-out predictions: (k, ..., rows, outputs) loses its k."""
        shares = self.unseen / np.maximum(self.unseen.sum(axis=0), 1)
        return np.asarray(np.einsum("kr,k...ro->...ro", shares, predictions))

    def means(self, values: Floats, counted: NDArray[np.bool_] | bool = True) -> tuple[float, ...]:
        """The mean of `values` (rows,) over each fold that has any `counted` row."""
        return tuple(float(values[fold].mean()) for fold in self.unseen & counted if fold.any())


@dataclass(frozen=True)
class CrossValidation:
    weights: Floats
    """One network for each fold, trained without that fold's rows: (folds, ..., weights)."""
    held_out: Floats
    """Each row as predicted by the networks that never saw it: (..., rows, outputs)."""
    error: Floats
    """The weighted MSE of those predictions: (...)."""


def cross_validate(
    objective: Objective,
    weights: Floats,
    solver: Solver,
    folds: Folds,
    progress: Progress = unwatched,
) -> CrossValidation:
    """Train every fold of every weight set, all folds from the same `weights`."""
    weights, network = objective.spread(weights), objective.network
    activations = len(objective.inputs) * sum(network.layers[1:])
    size = len(folds.seen) * weights[..., 0].size * (network.size + activations)
    batches = [folds.seen] if size <= _BATCH else folds.seen[:, None]
    trained: list[Floats] = []
    for done, seen in enumerate(batches):
        row_weights = np.expand_dims(seen, tuple(range(1, weights.ndim))) * objective.row_weights
        batch = replace(objective, row_weights=row_weights).take(np.flatnonzero(seen.any(axis=0)))
        trained.extend(solver(batch, weights, equal_part(progress, done, len(batches))))
    held_out = folds.held_out(np.array([network.predict(w, objective.inputs) for w in trained]))
    scored = np.flatnonzero(folds.unseen.any(axis=0))
    error = objective.take(scored).error(held_out[..., scored, :])
    return CrossValidation(np.array(trained), held_out, error)

"""What lets the network fit data of any kind: scaling, initial weights and the choice of decay."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from surrogate.neural.network import Floats, Network, Objective
from surrogate.neural.solvers import Lbfgs
from surrogate.neural.validation import PLENTY_OF_ROWS, Folds, cross_validate
from surrogate.progress import Progress

DECAYS = np.array([1e-4, 1e-3, 0.01, 0.05, 0.2, 0.5, 1, 2, 5])
"""The candidates: roughly, noise over signal."""

PRIOR = (1 + np.log(DECAYS / 1.5) ** 2) ** -2
"""Rows that cannot tell the candidates apart are noisy ones, which want about this much decay."""

COMMITTEE_SHARE = 0.7
"""Averaging damps noise too, and trials average fewer networks, trained on fewer rows, than the
committee that they stand for. It wants about this share of their decay."""


@dataclass(frozen=True)
class Scaling:
    """Takes each column to (value - centre) / unit. A constant column has a unit of zero."""

    centre: Floats
    unit: Floats

    @classmethod
    def standard(cls, columns: Floats) -> Self:
        """Return the scaling to a mean of 0 and a standard deviation of 1."""
        # By way of 0-1, so that no square overflows and a constant column is exactly that.
        low, span = columns.min(axis=0), np.ptp(columns, axis=0)
        shares = cls(low, span).apply(columns)
        return cls(low + span * shares.mean(axis=0), span * shares.std(axis=0))

    @classmethod
    def for_inputs(cls, columns: Floats) -> Self:
        """Return the standard scaling, except that a column of two values steps by 2.

        That keeps a rare category from being huge.
        """
        standard, low, high = cls.standard(columns), columns.min(axis=0), columns.max(axis=0)
        two_valued = ((columns == low) | (columns == high)).all(axis=0)
        return cls(standard.centre, np.where(two_valued, (high - low) / 2, standard.unit))

    @classmethod
    def for_sigmoid(cls, columns: Floats) -> Self:
        """Return the scaling to 0.1-0.9, which a sigmoid reaches without saturating."""
        unit = np.ptp(columns, axis=0) / 0.8
        return cls(columns.min(axis=0) - 0.1 * unit, unit)

    @property
    def varies(self) -> NDArray[np.bool_]:
        return self.unit > 0

    def apply(self, columns: Floats) -> Floats:
        return (columns - self.centre) / np.where(self.varies, self.unit, np.inf)

    def undo(self, scaled: Floats) -> Floats:
        return self.centre + self.unit * scaled


def anchors(network: Network, rng: np.random.Generator, sets: int, twinned: bool) -> Floats:
    """Draw weights to start from and to decay towards, for standardised data: (sets, weights).

    Decay towards zero would flatten every sigmoid, and leave a well-decayed network no better than
    a linear one. These keep the units curved, yet predict exactly zero. If `twinned`, the last
    hidden layer is made of twins whose outputs cancel, so that even the smallest change to the
    hidden weights tells; otherwise the output weights are zero.
    """
    weights = rng.standard_normal((sets, network.size), np.float32)
    *hidden, output = network.matrices(weights)
    # A second layer is fed by sigmoids, which vary less than standardised inputs.
    for matrix, gain in zip(hidden, (2, 4), strict=False):
        matrix[..., :-1, :] *= gain / np.sqrt(max(matrix.shape[-2] - 1, 1))
        matrix[..., -1, :] *= 2.5
    units = network.layers[-2]
    output[...] = 3 / np.sqrt(units) * np.sign(output)
    network.pair_off(weights, units // 2 if twinned else 0)
    # With no output weights at first, units learn only if they are far from saturation.
    return weights if twinned else 0.4 * weights


def candidate_decays(network: Network) -> Floats:
    """`DECAYS`, times about the variance that unit noise in the anchors gives an output."""
    return np.asarray(DECAYS * (2 + network.layers[0] / 3))


def choose_decay(
    objective: Objective, start: Floats, folds: int, rng: np.random.Generator, progress: Progress
) -> float:
    """Validate every candidate, and average them by their probability given the held-out rows.

    With many rows that is the candidate of least error. With few it does not jump at a chance win.
    """
    objective = objective.sample(rng)
    rows, decays = len(objective.inputs), candidate_decays(objective.network)
    each, solver = replace(objective, decay=decays[:, None]), Lbfgs(iterations=80, tolerance=1e-3)
    dealt = Folds.for_tuning(rows, rng) if rows >= PLENTY_OF_ROWS else Folds.deal(rows, folds, rng)
    errors = cross_validate(each, start, solver, dealt, progress).error.astype(float)
    errors += np.finfo(float).tiny
    likelihoods = (errors.min() / errors) ** (rows / 2)
    return COMMITTEE_SHARE * float(np.exp(np.average(np.log(decays), weights=PRIOR * likelihoods)))

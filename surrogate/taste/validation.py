"""The full retraining: k-fold cross-validation of the discount, the decay and the intervals."""

from dataclasses import dataclass

import numpy as np

from surrogate.neural.network import Floats
from surrogate.neural.solvers import Folds
from surrogate.taste.lesson import Lesson

DECAYS = (0.4, 2.5)
"""Factors on the weight decay that challenge the one which the evidence chose."""
CLEAR_LEAD = 2.0
"""In standard errors. Held-out errors are noisy, so a challenger must lead by this much."""
RECENT_RATINGS = 36
DISTRUST = 18
"""The stretch is drawn towards 1 as if by this many ratings."""
SILENT_RATIO = 0.5
"""The squared error of a prediction that was let pass, as a share of the expected one."""


@dataclass(frozen=True)
class HeldOut:
    errors: Floats
    """Each row's error, by the fold network that never saw it."""
    variances: Floats
    """What those errors were expected to be, squared."""


def hold_out(lesson: Lesson, folds: Folds) -> HeldOut:
    """Train one network for each fold, on the rows of the other folds."""
    inverse, inverses = lesson.inverse, []
    variances = np.empty(len(folds))
    for fold in range(folds.max() + 1):
        out = folds == fold
        covariance = np.linalg.inv(inverse[np.ix_(out, out)])
        variances[out] = covariance.diagonal()
        # The inverse of the matrix without these rows, by its Schur complement.
        inverses.append(inverse - inverse[:, out] @ covariance @ inverse[out])
    _weights, _pulls, errors = lesson.train(np.array(inverses), tolerance=0.01)
    return HeldOut(errors[folds, np.arange(len(folds))], lesson.scale * variances)


def cross_validated(lesson: Lesson, folds: Folds) -> Lesson:
    """The lesson with the assumptions that held-out ratings bear out."""
    rows, held = lesson.material.rows, hold_out(lesson, folds)

    if lesson.assumed.moves:
        *earlier, move = lesson.assumed.moves
        steady = lesson.assuming(moves=tuple(earlier))
        rival, recent = hold_out(steady, folds), rows.given & (rows.rounds >= move)
        if np.sum(rival.errors[recent] ** 2) <= np.sum(held.errors[recent] ** 2):
            lesson, held = steady, rival

    for decay in DECAYS:
        challenger = lesson.assuming(decay=decay)
        rival = hold_out(challenger, folds)
        lead = ((held.errors**2 - rival.errors**2) / rows.widths**2)[rows.given]
        if lead.sum() > CLEAR_LEAD * np.linalg.norm(lead):
            lesson, held = challenger, rival

    ratios = np.where(rows.given, held.errors**2 / held.variances, SILENT_RATIO)[-RECENT_RATINGS:]
    stretch = np.sqrt((ratios.sum() + DISTRUST) / (len(ratios) + DISTRUST))
    return lesson.assuming(stretch=round(min(float(stretch), 3), 3))

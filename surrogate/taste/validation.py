"""What the k folds decide in a full retraining: the width of predictions."""

import numpy as np

from surrogate.neural.network import Floats
from surrogate.neural.validation import Folds
from surrogate.taste.fit import Fit


def hold_out(fit: Fit, folds: Folds) -> tuple[Floats, Floats]:
    """Each row's error, by the fold network that never saw it, and its expected variance."""
    precision, without = fit.precision, []
    variances = np.empty(len(fit.rows))
    for out in folds.unseen:
        covariance = np.linalg.inv(precision[np.ix_(out, out)])
        variances[out] = covariance.diagonal()
        # The inverse of S without these rows, by its Schur complement.
        without.append(precision - precision[:, out] @ covariance @ precision[out])
    _weights, errors = fit.train(np.array(without), tolerance=0.01)
    return folds.held_out(errors[..., None])[:, 0], variances


def cross_validated(fit: Fit, folds: Folds) -> tuple[Fit, tuple[float, ...]]:
    """The fit that held-out ratings bear out, and each fold's MSE."""
    rows, priors = fit.rows, fit.priors
    errors, variances = hold_out(fit, folds)

    recent, drawn = slice(-priors.calibration_ratings, None), priors.calibration_ratings / 2
    # A censored row counts by the share of its variance that is not its site's.
    counts = (1 - rows.site_variances / variances)[recent]
    ratios = (errors**2 / variances / fit.scale)[recent]
    calibration = np.sqrt((counts @ ratios + drawn) / (counts.sum() + drawn))
    calibrated = fit.assuming(calibration=round(min(float(calibration), 3), 3))
    # Where only bounds were given, a prediction errs by as much as it lies outside them.
    predicted = rows.targets - errors
    misses = predicted - predicted.clip(*rows.bounds.T)
    return calibrated, folds.means(misses**2, rows.exact | np.isinf(rows.bounds).any(axis=1))

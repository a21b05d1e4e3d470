"""Choosing the hyperparameters under which the ratings were the likeliest.

This is MacKay's evidence framework for weight decay. With r the residuals at the initial weights,

    log evidence = -½ log |scale × S| - ½ rᵀ S⁻¹ r / scale

It is the product of the chances that the network gave each round before it saw it, so it rewards
prediction and not fit. Its slope in the logarithm θ of any variance is, with α = S⁻¹ r,

    ½ tr(α αᵀ ∂S/∂θ) / scale - ½ tr(S⁻¹ ∂S/∂θ)

The first trace is what that variance explains of the ratings; the second, what it should by chance.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from surrogate.neural.network import Floats
from surrogate.taste.fit import Fit
from surrogate.taste.hyperparameters import LOG_LIMIT
from surrogate.taste.wide import SINGLE

VARIANCES = ("additive", "interaction", "round_offset", "noise")
LEAST_NOISE = -2.2
"""As a logarithm. With less, the steps of training overshoot."""
STEPS = 2
"""On the variances in each round, which starts from those of the round before."""


def with_likeliest_scale(fit: Fit) -> Fit:
    """Return the fit with the common scale of its variances at maximum likelihood.

    A site's variance is no part of the scale, so a censored row counts as less than one.
    """
    duals, sites = fit.precision @ fit.residuals, fit.rows.site_variances
    squares = duals @ (fit.residuals - sites * duals)
    count = len(duals) - sites @ fit.precision.diagonal()
    scale = float(squares + fit.priors.scale) / max(float(count), 1)
    rows = replace(fit.rows, site_variances=sites * fit.scale / scale)
    return replace(fit, rows=rows, scale=scale)


def with_likeliest_reading(fit: Fit, lowest_level: float) -> Fit:
    """Decide how far the person scores against what else is on screen, and how far
    an inherited taste is still theirs. `lowest_level` is in the network's units."""
    if fit.options.inherited.any():
        *related, new = fit.priors.carried
        related = [each for each in related if _level(fit.assuming(carried=each)) >= lowest_level]
        fit = _likeliest(fit, [{"carried": carried} for carried in (*related, new)])
    return _likeliest(fit, [{"relative": relative} for relative in (0.0, 0.5, 1.0)])


def with_likeliest_changes(fit: Fit) -> Fit:
    """Decide whether taste changed in the last rounds.

    The last such decision is reopened, since the rounds after it may tell another story.
    """
    rounds = np.unique(fit.rows.rounds).tolist()[1:]
    changes = tuple(sorted(set(fit.hyper.changes).intersection(rounds)))
    options = [changes, changes[:-1]]
    for recent in rounds[-fit.priors.recent_rounds :]:
        options += [(*kept, recent) for kept in options[:2] if recent > max(kept, default=0)]
    return _likeliest(fit, [{"changes": option} for option in dict.fromkeys(options)])


def with_likeliest_variances(fit: Fit) -> Fit:
    """Move the variances, and with them the weight decay, by damped Newton steps."""
    genes, priors = len(fit.hyper.genes), fit.priors
    sds = (
        [priors.gene_sd] * genes
        + [priors.source_sd] * 3
        + [getattr(priors, f"{name}_sd") for name in VARIANCES]
    )
    firmness = np.array(sds) ** -2
    for _ in range(STEPS):
        scale, duals = with_likeliest_scale(fit).scale, fit.precision @ fit.residuals
        explained = _traces(fit, np.outer(duals, duals) / scale)
        expected = _traces(fit, fit.precision)
        logs = np.array(
            [
                *fit.hyper.genes,
                *fit.hyper.sources,
                *(getattr(fit.hyper, name) for name in VARIANCES),
            ]
        )
        slope = (explained - expected) / 2 - firmness * logs
        step = slope / (np.maximum(explained, expected).clip(0) / 2 + firmness)
        # Rounded, since they are stored with the round.
        least = [*[-LOG_LIMIT] * (len(logs) - 1), LEAST_NOISE]
        values = (logs + step).clip(least, LOG_LIMIT).round(3).tolist()
        others = dict(zip(VARIANCES, values[genes + 3 :], strict=True))
        fit = replace(fit, outliers=_outliers(fit, scale))
        fit = fit.assuming(
            genes=tuple(values[:genes]), sources=tuple(values[genes : genes + 3]), **others
        )
    return fit


def _level(fit: Fit) -> float:
    """Return an average design's score if the initial weights are right; with no scores, 0."""
    return float(fit.residuals[fit.rows.exact].sum() / max(fit.rows.exact.sum(), 1))


def _outliers(fit: Fit, scale: float) -> Floats:
    """Widen each rating until it is within `outlier_sds` of what the others predict.

    The last round is spared: it may be the first news of something that no other rating shows.
    """
    rounds, precisions = fit.rows.rounds, fit.precision.diagonal()
    misses = fit.precision @ fit.residuals / precisions
    excess = (misses / fit.priors.outlier_sds) ** 2 / scale - 1 / precisions
    factors = np.maximum(fit.outliers * (1 + excess / fit.noise), 1)
    return np.where(fit.rows.exact & (rounds < rounds[-1]), factors, 1)


def _likeliest(fit: Fit, options: Sequence[Mapping[str, object]]) -> Fit:
    count = len(fit.rows) - fit.rows.site_variances @ fit.precision.diagonal()
    priors = fit.priors

    def log_posterior(rival: Fit) -> float:
        hyper = rival.hyper
        gram = fit.gram if hyper.carried == fit.hyper.carried else rival.gram
        # Bordered by the residuals, one factorisation gives both rᵀ S⁻¹ r and the determinant.
        bordered = np.full((len(fit.rows) + 1,) * 2, 1e30)
        bordered[:-1, :-1] = rival.covariance(gram)
        bordered[-1, :-1] = bordered[:-1, -1] = rival.residuals
        factor = np.linalg.cholesky(bordered)
        # Each rival has the scale that suits it best.
        squares = factor[-1, :-1] @ factor[-1, :-1] + priors.scale
        penalty = priors.relative_penalty * bool(hyper.relative)
        penalty += priors.change_penalty * len(hyper.changes)
        penalty += priors.carried_penalty * (hyper.carried != priors.carried[0])
        return float(-np.log(factor.diagonal()[:-1]).sum() - count / 2 * np.log(squares) - penalty)

    best = max((fit.assuming(**option) for option in options), key=log_posterior)
    return fit if best.hyper == fit.hyper else best


def _traces(fit: Fit, matrix: Floats) -> Floats:
    """Return tr(matrix × ∂S/∂θ) for each gene's variance, each source's, and `VARIANCES`."""
    inputs, deltas, kernel = fit.jacobian.inputs, fit.jacobian.deltas, fit.kernel
    on_gram = fit.as_scored(fit.as_scored(matrix).T) + fit.outgrown * matrix
    on_inputs = (on_gram * (deltas * kernel.units @ deltas.T)).astype(SINGLE)
    on_units = (on_gram * (inputs @ kernel.options @ inputs.T)) @ deltas
    scaled = inputs * fit.options.sds(fit.hyper)
    by_terms = np.sum(scaled @ fit.options.sources * (on_inputs @ scaled), axis=1)
    by_terms = by_terms * np.exp(fit.hyper.sources)[:, None]
    return np.hstack(
        [
            np.bincount(fit.options.groups, by_terms.sum(axis=0)),
            by_terms.sum(axis=1),
            np.bincount(fit.wide.kinds, (on_units * deltas).sum(axis=0) * kernel.units),
            fit.variance("round_offset") * (matrix * fit.same_round).sum(),
            matrix.diagonal() @ fit.noise,
        ]
    )

"""Trains a taste model on a history."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from surrogate.history import TOP_SCORE, History
from surrogate.likeness import Likeness
from surrogate.neural.network import Floats
from surrogate.neural.validation import Folds
from surrogate.progress import Progress, part, unwatched
from surrogate.settings import OWN_TRAINING, PlusSettings
from surrogate.space import Space
from surrogate.taste import evidence, observations
from surrogate.taste.censoring import with_sites
from surrogate.taste.fit import Fit
from surrogate.taste.hyperparameters import Hyperparameters
from surrogate.taste.model import TasteModel
from surrogate.taste.narrow import with_narrow_network
from surrogate.taste.options import OptionPrior, sources
from surrogate.taste.priors import Priors
from surrogate.taste.validation import cross_validated
from surrogate.taste.wide import WideNetwork, root_of

BATCH_ROWS = 270
"""Training takes the cube of its rows. Past this many they are learned in batches, oldest first,
each from the weights that the last one left."""


def learn(
    history: History,
    settings: PlusSettings,
    priors: Priors,
    retrain: bool = False,
    progress: Progress = unwatched,
) -> TasteModel:
    """Train the network on all that the person said. `retrain` reopens what k folds decide."""
    if settings.training == OWN_TRAINING:
        return _train_wide(history, settings, priors, retrain, progress)
    model = _train_wide(history, settings, priors, retrain, part(progress, 0, 0.1))
    rows, rng = len(model.fit.rows), history.rng("narrow network")
    if rows < 2:
        return model
    folds = Folds.deal(rows, settings.folds, rng)
    return with_narrow_network(model, settings.training, folds, rng, part(progress, 0.1, 1))


def _train_wide(
    history: History, settings: PlusSettings, priors: Priors, retrain: bool, progress: Progress
) -> TasteModel:
    rng = np.random.default_rng([history.seed, *b"wide network"])
    space, looks = Space(history.sizes), history.looks
    wide = WideNetwork.untrained(space, looks, settings.hidden_units, _root(looks, priors), rng)
    scores = observations.ScoreScale.of(history, priors)
    rows = observations.scores(history, wide, scores, priors)
    if not scores.varies and all(rating.preferred is None for rating in history.ratings):
        # One score for everything is no opinion, and must not count against the marks.
        rows = rows[:0]
    options = OptionPrior.of(history, wide.length / scores.unit, priors)
    hyper = Hyperparameters.recalled(history)
    fit = Fit(wide, rows, priors, hyper, options, priors.scale)
    fit = fit.assuming(carried=priors.carried[0] * bool(history.inherited))
    fit = _after_older_batches(fit, part(progress, 0, 0.5))

    progress(0.5)
    errors: tuple[float, ...] = ()
    if len(fit.rows) >= 2:
        fit = with_sites(evidence.with_likeliest_scale(fit))
        fit = evidence.with_likeliest_reading(
            fit, (priors.lowest_level - scores.mean) / scores.unit
        )
        if retrain:
            fit = evidence.with_likeliest_changes(fit)
        fit = evidence.with_likeliest_scale(evidence.with_likeliest_variances(fit))
        progress(0.6)
        if retrain:
            folds = Folds.deal(len(fit.rows), settings.folds, history.rng("folds"))
            fit, errors = cross_validated(fit, folds)
    progress(0.9)
    # Comparisons have no scale of their own, so they join once that of the scores is known.
    compared = observations.comparisons(history, wide, fit.scale**0.5, priors)
    outliers = np.append(fit.outliers * np.ones(len(fit.rows)), np.ones(len(compared)))
    fit = with_sites(replace(fit, rows=fit.rows + compared, outliers=outliers))

    (weights,), _left = fit.train(fit.precision[None])
    # A person who keeps to a narrow band is read as if they had used the whole scale.
    half_width = settings.steady_half_width / priors.score_sd
    errors = tuple(error * (scores.unit / TOP_SCORE) ** 2 for error in errors)
    return TasteModel(fit, fit.with_widths(weights, half_width), scores, half_width, errors)


@lru_cache(maxsize=4)
def _root(looks: Likeness, priors: Priors) -> Floats:
    return root_of(sources(looks, priors).sum(axis=0))


def _after_older_batches(fit: Fit, progress: Progress) -> Fit:
    """The fit of the latest rows, from the weights that the older ones leave."""
    rows, wide = fit.rows, fit.wide
    ends = range(len(rows) - BATCH_ROWS, 0, -BATCH_ROWS)[::-1]
    for done, end in enumerate(ends):
        progress(done / len(ends))
        # So many ratings need no inherited taste.
        fit = replace(fit, options=replace(fit.options, inherited=0 * fit.options.inherited))
        batch = replace(fit, wide=wide, rows=rows[max(end - BATCH_ROWS, 0) : end])
        batch = with_sites(batch.assuming(changes=(), additive=0, interaction=0))
        wide = replace(wide, initial=batch.train(batch.precision[None])[0][0])
    return replace(fit, wide=wide, rows=rows[-BATCH_ROWS:])

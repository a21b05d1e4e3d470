"""How `bpcm-plus` learns a person's taste; see docs/method.md.

`observations` turns a history into rows, `wide` describes the network, and `marks` move its
initial weights. A `lesson` trains it under some `assumptions`, which `evidence` and k-fold
`validation` choose. `model` is the result.
"""

import msgspec
import numpy as np
from msgspec.structs import replace

from surrogate.history import History, Progress
from surrogate.neural.network import Floats
from surrogate.neural.solvers import deal_folds, part
from surrogate.settings import OWN_TRAINING, PlusSettings
from surrogate.space import Space
from surrogate.taste import evidence
from surrogate.taste.assumptions import Assumptions
from surrogate.taste.lesson import Lesson, Material
from surrogate.taste.marks import with_marks
from surrogate.taste.model import Taste
from surrogate.taste.observations import TYPICAL_SD, Observations, observe
from surrogate.taste.stand_in import with_stand_in
from surrogate.taste.validation import cross_validated
from surrogate.taste.wide import WideNetwork

__all__ = ["Taste", "learn"]

BATCH_ROWS = 270
"""Training takes the cube of its rows. Past this many they are learned in batches, oldest first,
each from the weights that the last one left."""
COARSEST_STEP = 25.0
"""That of five stars. A wider gap between scores is one that the person means."""


def learn(history: History, settings: PlusSettings, retrain: bool, progress: Progress) -> Taste:
    """Train the network on every rating and mark. `retrain` reopens what k folds decide."""
    if settings.training == OWN_TRAINING:
        return _train_wide(history, settings, retrain, progress)
    taste = _train_wide(history, settings, retrain, part(progress, 0, 0.1))
    rows, rng = len(taste.pulls), history.rng("stand-in")
    if rows < 2:
        return taste
    folds = deal_folds(rows, settings.folds, rng)
    return with_stand_in(taste, settings.training, folds, rng, part(progress, 0.1, 1))


def _train_wide(
    history: History, settings: PlusSettings, retrain: bool, progress: Progress
) -> Taste:
    space, rows = Space(history.sizes), observe(history, settings.steady_half_width)
    wide = WideNetwork(space, settings.hidden_units // 2)
    mean_score, unit = _scale_of_scores(rows.scores[rows.given])
    step = _step_of_scores(rows.scores[rows.given]) / unit
    if history.marks and not step:
        # One score for everything is no opinion, and must not count against the marks.
        rows = rows[:0]
    # A person who keeps to a narrow band is read as if they had used the whole scale.
    half_width = settings.steady_half_width / TYPICAL_SD

    def material(initial: Floats, batch: Observations) -> Material:
        middles = (batch.scores - mean_score) / unit
        half_widths = half_width * np.where(batch.given, batch.widths / batch.phases, 1)
        targets = np.column_stack([middles, half_widths])
        return Material(wide, initial, batch, targets, step, marked=np.zeros(sum(space.sizes)))

    assumed = _recall(history)
    weights = wide.initial_weights(np.random.default_rng([history.seed, *b"wide network"]))
    wide.network.matrices(weights)[-1][-1] = -half_width, half_width
    *older, latest = _batches(rows)
    for done, batch in enumerate(older):
        progress(0.5 * done / len(older))
        lesson = Lesson(material(weights, batch), replace(assumed, moves=(), straight=0, bent=0))
        (weights,), _pulls, _left = lesson.train(lesson.inverse[None])

    progress(0.5)
    lesson = Lesson(material(weights, latest), assumed)
    if history.marks:
        lesson = with_marks(lesson, history.marks)
    if len(latest) >= 2:
        lesson = evidence.with_likeliest_reading(lesson)
        if retrain:
            lesson = lesson.assuming(decay=1.0)
            lesson = evidence.with_likeliest_changes(lesson)
        lesson = evidence.with_likeliest_variances(lesson)
        progress(0.6)
        if retrain:
            folds = deal_folds(len(latest), settings.folds, history.rng("folds"))
            lesson = cross_validated(lesson, folds)
    progress(0.9)
    (weights,), (pulls,), _left = lesson.train(lesson.inverse[None])
    return Taste(lesson, lesson.with_widths(weights), pulls, mean_score, unit, half_width)


def _scale_of_scores(scores: Floats) -> tuple[float, float]:
    """Their mean and sd, which stays above 0 if they are few or all the same."""
    if not len(scores):
        return 50.0, TYPICAL_SD
    typical_share = 0.02
    squares = len(scores) * scores.var() + typical_share * TYPICAL_SD**2
    return float(scores.mean()), float(np.sqrt(squares / (len(scores) - 1 + typical_share)))


def _step_of_scores(scores: Floats) -> float:
    gaps = np.diff(np.unique(scores))
    return min(float(np.median(gaps)), COARSEST_STEP) if len(gaps) else 0.0


def _batches(rows: Observations) -> list[Observations]:
    """Oldest first; the last is the fullest, and is empty only if there are no rows at all."""
    ends = range(len(rows), 0, -BATCH_ROWS) or [0]
    return [rows[max(end - BATCH_ROWS, 0) : end] for end in reversed(ends)]


def _recall(history: History) -> Assumptions:
    """The assumptions behind the last round, or the usual ones if it has none to use."""
    usual = Assumptions(modules=(0.0,) * len(history.sizes))
    try:
        assumed = msgspec.convert(history.rounds[-1].memory if history.rounds else {}, Assumptions)
    except msgspec.ValidationError:
        return usual
    return assumed if len(assumed.modules) == len(usual.modules) else usual

"""Choosing the assumptions under which the ratings were the likeliest.

This is MacKay's evidence framework for weight decay. The evidence is the product of the chances
that the network gave each round before it saw it, so it rewards prediction and not fit.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from surrogate.neural.network import Floats
from surrogate.taste.assumptions import LOG_LIMIT
from surrogate.taste.lesson import Lesson

# How far people differ, as the sd of each of the `Assumptions` that are logarithms.
MODULE_SD = 0.4
OTHER_SDS = {"straight": 0.7, "bent": 1.2, "mood": 1.5, "noise": 0.6}

# The evidence, as a logarithm, that an unusual reading of the ratings must bring.
RELATIVE_HANDICAPS = {0.0: 0.0, 0.5: 2.5, 1.0: 2.5}
MOVE_HANDICAP, SHAKY_HANDICAP = 2.0, 4.0

RECENT_ROUNDS = 3
"""How far back a change in the person is looked for."""
UPDATES = 2
"""Steps on the variances in each round, which starts from those of the round before."""
SLIP = 3.0


def with_likeliest_reading(lesson: Lesson) -> Lesson:
    """Decide how far the person scores against what else is on screen."""
    return _likeliest(lesson, [{"relative": relative} for relative in RELATIVE_HANDICAPS])


def with_likeliest_changes(lesson: Lesson) -> Lesson:
    """Decide whether, in the last rounds, taste moved, the ratings got noisier, or neither.

    The last such decisions are reopened, since the rounds after them may tell another story.
    """
    rounds = np.unique(lesson.material.rows.rounds).tolist()[1:]
    moves = tuple(sorted(set(lesson.assumed.moves).intersection(rounds)))
    shaky_from = lesson.assumed.shaky_from
    options: list[tuple[tuple[int, ...], int | None]] = [(moves, None)]
    for kept in (moves, moves[:-1]):
        options.append((kept, shaky_from))
        for recent in rounds[-RECENT_ROUNDS:]:
            options.append((kept, recent))
            if recent > max(kept, default=0):
                options.append(((*kept, recent), shaky_from))
    return _likeliest(lesson, [{"moves": m, "shaky_from": s} for m, s in dict.fromkeys(options)])


def with_likeliest_variances(lesson: Lesson) -> Lesson:
    """Move the variances, and with them the weight decay, towards the most evidence."""
    for _ in range(UPDATES):
        assumed, scaled = lesson.assumed, lesson.inverse @ lesson.surprise
        # At the best variances, each explains as much of the ratings as it was expected to.
        explained = _shares(lesson, np.outer(scaled, scaled) / lesson.scale)
        expected = _shares(lesson, lesson.inverse)
        logs = np.array([*assumed.modules, *(getattr(assumed, name) for name in OTHER_SDS)])
        firmness = np.array([MODULE_SD] * len(assumed.modules) + [*OTHER_SDS.values()]) ** -2
        slope = (explained - expected) / 2 - firmness * logs
        step = slope / (np.maximum(explained, expected) / 2 + firmness)
        # Rounded, since they are stored with the round.
        values = (logs + step).clip(-LOG_LIMIT, LOG_LIMIT).round(3).tolist()
        modules, others = values[: len(assumed.modules)], values[len(assumed.modules) :]
        changes = dict(zip(OTHER_SDS, others, strict=True))
        lesson = replace(lesson, slips=_slips(lesson)).assuming(modules=tuple(modules), **changes)
    return lesson


def _slips(lesson: Lesson) -> Floats:
    """Widen each rating until it is no more than `SLIP` sds from what the others predict.

    The last round is spared: it may be the first news of something that no other rating shows.
    """
    rounds, precisions = lesson.material.rows.rounds, lesson.inverse.diagonal()
    misses = lesson.inverse @ lesson.surprise / precisions
    excess = (misses / SLIP) ** 2 / lesson.scale - 1 / precisions
    slips = np.maximum(lesson.slips * (1 + excess / lesson.noise), 1)
    return np.where(rounds < rounds[-1], slips, 1)


def _likeliest(lesson: Lesson, options: Sequence[Mapping[str, object]]) -> Lesson:
    """The best of some changes to the assumptions that have no bearing on the Gram matrix."""
    rivals = (lesson.assuming(**option) for option in options)
    return max(rivals, key=lambda rival: _log_evidence(rival, lesson.gram))


def _log_evidence(lesson: Lesson, gram: Floats) -> float:
    rows = len(gram)
    # Bordered by the residuals, one factorisation gives the least loss and the determinant.
    bordered = np.full((rows + 1, rows + 1), 1e30)
    bordered[:-1, :-1] = lesson.gauss_newton(gram)
    bordered[-1, :-1] = bordered[:-1, -1] = lesson.surprise
    factor = np.linalg.cholesky(bordered)
    scale = lesson.scale_for(float(factor[-1, :-1] @ factor[-1, :-1]))
    handicap = RELATIVE_HANDICAPS.get(lesson.assumed.relative, 0.0)
    handicap += MOVE_HANDICAP * len(lesson.assumed.moves)
    handicap += SHAKY_HANDICAP * (lesson.assumed.shaky_from is not None)
    return float(-np.log(factor.diagonal()[:-1]).sum() - rows / 2 * np.log(scale) - handicap)


def _shares(lesson: Lesson, matrix: Floats) -> Floats:
    """trace(matrix × the part of the Gauss-Newton matrix that each variance contributes)"""
    wide, slopes, variances = lesson.material.wide, lesson.material.slopes, lesson.variances
    of_inputs, of_units = variances.inputs[0], variances.units[0]
    on_gram = lesson.as_scored(lesson.as_scored(matrix).T) + lesson.outgrown * matrix
    inputs = (on_gram * (slopes.deltas * of_units @ slopes.deltas.T)) @ slopes.inputs
    units = (on_gram * (slopes.inputs * of_inputs @ slopes.inputs.T)) @ slopes.deltas
    motifs = (inputs * slopes.inputs).sum(axis=0)[:-1]
    return np.hstack(
        [
            np.bincount(wide.space.modules, motifs) * np.exp(lesson.assumed.modules),
            np.bincount(wide.bent, (units * slopes.deltas).sum(axis=0) * of_units),
            lesson.mood * (matrix * lesson.material.same_round).sum(),
            matrix.diagonal() @ lesson.noise,
        ]
    )

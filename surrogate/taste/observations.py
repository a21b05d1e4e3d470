"""What a history says about a person's taste, as rows to learn from, and how sure each row is."""

from collections import defaultdict
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from surrogate.ga import Population
from surrogate.history import Genome, History
from surrogate.neural.network import Floats
from surrogate.space import Space

# The paper's three phases. All widths here are multiples of that of a steady rating.
UNSURE_ROUNDS, UNSURE_PHASE = 2, 1.9
TIRING_FROM, TIRED_AT, TIRED_PHASE = 100, 225, 1.6

NOT_SURE = 1.8
"""How much the person's own "not sure" widens a rating."""
SILENCE = 1.6
"""The width of a prediction that the person let pass."""
IDLE_ROUNDS = 2
"""A round without any rating may only have been skipped, so its silence counts for no longer."""

TYPICAL_SD = 20.0
"""The spread of the scores of a person who uses the whole scale."""


@dataclass(frozen=True)
class Observations:
    """One row for each rating and for each prediction that was let pass, oldest first."""

    designs: Population
    scores: Floats
    widths: Floats
    phases: Floats
    """The factor of the width that is due to the phase."""
    rounds: NDArray[np.intp]
    given: NDArray[np.bool_]
    """False for silence, which is weak evidence and never a rating."""

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: slice | NDArray[np.intp]) -> Self:
        return type(self)(*(getattr(self, column.name)[rows] for column in fields(self)))


def phase(rated_rounds: NDArray[np.intp] | int, ratings: NDArray[np.intp] | int) -> Floats:
    """The width of a rating that comes after so many rated rounds and ratings."""
    tiring = np.interp(ratings, [TIRING_FROM, TIRED_AT], [1, TIRED_PHASE])
    return np.where(np.less(rated_rounds, UNSURE_ROUNDS), UNSURE_PHASE, tiring)


def next_phase(history: History) -> float:
    return float(phase(len({rating.round for rating in history.ratings}), len(history.ratings)))


def rated(history: History, steady_half_width: float) -> Observations:
    """One row for each of `history.ratings`."""
    ratings = history.ratings
    rounds = np.array([rating.round for rating in ratings], np.intp)
    phases = phase(np.unique(rounds, return_inverse=True)[1], np.arange(len(ratings)))
    flags = np.where([rating.unsure for rating in ratings], NOT_SURE, 1)
    return Observations(
        Space(history.sizes).array(rating.genome for rating in ratings),
        np.array([rating.score for rating in ratings]),
        np.hypot(phases * flags, _disagreements(history) / 2 / steady_half_width),
        phases,
        rounds,
        np.ones(len(ratings), bool),
    )


def observe(history: History, steady_half_width: float) -> Observations:
    """The ratings, and the silences."""
    given, silent = rated(history, steady_half_width), _silences(history)
    columns = (column.name for column in fields(Observations))
    rows = Observations(*(np.concatenate([getattr(given, c), getattr(silent, c)]) for c in columns))
    return rows[rows.rounds.argsort(kind="stable")]


def _disagreements(history: History) -> Floats:
    """How far each rating is from the same design's rating before or after it.

    Both of two ratings that disagree are in doubt, or an old one would outweigh its correction.
    """
    gaps = np.zeros(len(history.ratings))
    latest: dict[Genome, int] = {}
    for row, rating in enumerate(history.ratings):
        if rating.genome in latest:
            earlier = latest[rating.genome]
            gaps[row] = abs(rating.score - history.ratings[earlier].score)
            gaps[earlier] = max(gaps[earlier], gaps[row])
        latest[rating.genome] = row
    return gaps


def _silences(history: History) -> Observations:
    answered = defaultdict(set)
    for rating in history.ratings:
        answered[rating.round].add(rating.position)
    passed = [
        (shown.genomes[position], (low + high) / 2, index)
        for index, shown in enumerate(history.rounds)
        if index in answered or index >= len(history.rounds) - IDLE_ROUNDS
        for position, (low, high) in enumerate(shown.predictions or ())
        if position not in answered.get(index, ())
    ]
    phases = np.full(len(passed), next_phase(history))
    return Observations(
        Space(history.sizes).array(genome for genome, _score, _index in passed),
        np.array([score for _genome, score, _index in passed]),
        SILENCE * phases,
        phases,
        np.array([index for _genome, _score, index in passed], np.intp),
        np.zeros(len(passed), bool),
    )

"""What a history says about a person's taste, as rows to learn from, and how sure each row is.

A score is exact. All else is censored, and only sets bounds: a tick says that the score lies in its
band, a click that a design beats the round's others, a mark that an option's worth is far from 0,
and a pick that it is above another's.
"""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from surrogate.history import TOP_SCORE, History
from surrogate.neural.network import Floats
from surrogate.taste.priors import Priors
from surrogate.taste.wide import WideNetwork

UNINFORMED = 1e4
"""The variance of a censored row that says nothing."""
MOST_PREFERENCES = 120
"""The latest so many: enough for a pick on every gene, and they bound the time of a round."""


@dataclass(frozen=True)
class ScoreScale:
    """The mapping between a person's scores and the network's units.

    It follows their own mean and spread, so that a narrow band of scores loses nothing.
    """

    mean: float
    unit: float
    varies: bool
    """Whether any two scores differ."""

    @classmethod
    def of(cls, history: History, priors: Priors) -> Self:
        scores = np.array([rating.score for rating in history.ratings if rating.is_score])
        if len(np.unique(scores)) < 2:
            return cls(float(scores[0]) if len(scores) else TOP_SCORE / 2, priors.score_sd, False)
        return cls(float(scores.mean()), max(float(scores.std(ddof=1)), priors.least_sd), True)


@dataclass(frozen=True)
class Observations:
    """The rows that the network learns from, oldest first and in its own units."""

    inputs: Floats
    bounds: Floats
    """(rows, 2). The two are equal for an exact row."""
    rounds: NDArray[np.intp]
    scored: NDArray[np.bool_]
    """Whether the row is of a design's score, and not of a difference between options."""
    ranked: NDArray[np.bool_]
    """Whether it only says on which side of its round's dividing line the design lies."""
    widths: Floats
    """The sd of the row's noise, as a multiple of a steady rating's."""
    vagueness: Floats
    """The factor of that which is not due to the phase. The network's two outputs learn it."""
    targets: Floats
    """The score; or the mean of the Gaussian site that stands in for the bounds."""
    site_variances: Floats
    """0 for an exact row."""

    @classmethod
    def of(
        cls,
        inputs: Floats,
        bounds: Floats,
        rounds: NDArray[np.intp],
        scored: NDArray[np.bool_] | bool,
        ranked: NDArray[np.bool_] | bool,
        phases: Floats | float,
        vagueness: Floats | float = 1.0,
    ) -> Self:
        ones, exact = np.ones(len(inputs)), bounds[:, 0] == bounds[:, 1]
        widths = ones * phases * vagueness, ones * vagueness
        sites = np.where(exact, bounds[:, 0], 0), np.where(exact, 0, UNINFORMED)
        return cls(inputs, bounds, rounds, ones == scored, ones == ranked, *widths, *sites)

    @property
    def exact(self) -> NDArray[np.bool_]:
        return np.asarray(self.site_variances == 0)

    def __len__(self) -> int:
        return len(self.inputs)

    def __getitem__(self, rows: slice | NDArray[np.intp]) -> Self:
        return type(self)(*(getattr(self, column.name)[rows] for column in fields(self)))

    def __add__(self, other: Self) -> Self:
        pairs = ([getattr(rows, column.name) for rows in (self, other)] for column in fields(self))
        return type(self)(*map(np.concatenate, pairs))


def phases(history: History, priors: Priors) -> Floats:
    """The width that the paper's three phases give each rating, and last the one to come."""
    rounds = [rating.round for rating in history.ratings] + [len(history.rounds)]
    unsure = np.unique(rounds, return_inverse=True)[1] < priors.unsure_rounds
    tired = np.interp(np.arange(len(rounds)), priors.tiring, [1, priors.tired_width])
    return np.where(unsure, priors.unsure_width, tired)


def vagueness(history: History, priors: Priors) -> Floats:
    """Return the factor on each rating's width, beyond that of its phase."""
    return np.where([rating.unsure for rating in history.ratings], priors.not_sure_width, 1.0)


def scores(history: History, wide: WideNetwork, scale: ScoreScale, priors: Priors) -> Observations:
    """Return the ratings, ticks and clicks among them, as rows to learn from.

    In a round with no score, the clicks lie above a line that is not known, and the rest below it.
    """
    ratings = history.ratings
    said = np.reshape([history.said(rating) for rating in ratings], (-1, 2))
    # A band that reaches an end of the scale was cut off there. Clicks always reach one.
    open_ended = (said == [0, TOP_SCORE]) & (said[:, :1] < said[:, 1:])
    sides = np.reshape([(r.preferred is False, r.preferred is True) for r in ratings], (-1, 2))
    with_scores = {r.round for r in ratings if r.preferred is None and r.position is not None}
    ranked = np.array(
        [r.preferred is not None and r.round not in with_scores for r in ratings], bool
    )
    bounds = np.where(ranked[:, None], 0, (said - scale.mean) / scale.unit)
    return Observations.of(
        wide.encode(wide.space.array(rating.genome for rating in ratings)),
        np.where(
            np.where(sides.any(axis=1, keepdims=True), sides, open_ended), [-np.inf, np.inf], bounds
        ),
        np.array([rating.round for rating in ratings], np.intp),
        ~ranked,
        ranked,
        np.where(ranked, priors.click_width, phases(history, priors)[:-1]),
        vagueness(history, priors),
    )


def comparisons(history: History, wide: WideNetwork, sd: float, priors: Priors) -> Observations:
    """Return the picks, the final choice and the marks as rows to learn from.

    `sd` is that of the taste over all designs.
    """
    lone, starts, now = wide.lone_options, wide.space.starts, len(history.rounds)
    # Of two picks between the same two options, the later stands.
    preferred = {
        (gene, frozenset([won, lost])): (
            pick,
            (*pick.winner[:gene], lost, *pick.winner[gene + 1 :]),
        )
        for pick in history.picks
        for gene, won, lost in pick.preferences()
    }
    pairs = [*preferred.values()][-MOST_PREFERENCES:]
    gaps = wide.encode(wide.space.array(pick.winner for pick, _loser in pairs))
    gaps -= wide.encode(wide.space.array(loser for _pick, loser in pairs))
    rows = [(gap, 0.0, pick.round) for gap, (pick, _loser) in zip(gaps, pairs, strict=True)]
    if history.chosen and history.rounds:
        among = [i for i, shown in enumerate(history.rounds) if history.chosen in shown.genomes]
        index = max(among, default=now - 1)
        others = set(history.rounds[index].genomes) - {history.chosen}
        chosen, *passed = wide.encode(wide.space.array([history.chosen, *sorted(others)]))
        rows += [(chosen - other, 0.0, index) for other in passed]
    for (gene, option), liked in history.effective_marks.items():
        least = priors.mark_sds * sd / wide.length
        rows.append((lone[starts[gene] + option] * (1 if liked else -1), least, now))
    return Observations.of(
        np.array([inputs for inputs, _least, _round in rows], lone.dtype).reshape(
            -1, lone.shape[1]
        ),
        np.reshape([(least, np.inf) for _inputs, least, _round in rows], (-1, 2)),
        np.array([index for _inputs, _least, index in rows], np.intp),
        False,
        False,
        priors.comparison_width,
    )

"""The steps of the method, each as a plot of what this session's own method did."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

import numpy as np
import pyqtgraph as pg

from app.gui import theme
from app.gui.pages.method.plot import Plot
from app.session import Session
from patterns.system.language import _
from surrogate.history import TOP_SCORE, History, Interval, Rating, Round

ROUNDS_AHEAD = 25
"""Where the paper's experiment ends."""


class NoisePlot(Plot):
    of_a_network = False

    def __init__(self) -> None:
        super().__init__(_("Noise by phase"), "", _("Scores given"), _("± points"))
        self.dots.setSize(4)
        self.phases = [
            self._add(pg.TextItem(name, theme.MUTED, anchor=(side, 1)))
            for name, side in ((_("unsure"), 0), (_("steady"), 0), (_("tiring"), 1))
        ]

    def _draw(self, history: History, session: Session) -> None:
        given = [
            (number, max(rating.score - low, high - rating.score))
            for number, rating, (low, high) in _given(history, session)
            if rating.is_score
        ]
        self.dots.setData(pos=given)
        course = _course_of_noise(history, session)
        self.guide.setData(np.arange(1, len(course) + 1), course)
        self.view.setXRange(0, max(len(course), len(history.ratings)))
        self._span_up_to(max(*course, *(width for _number, width in given)))
        varies = bool(np.ptp(course) > 1e-6)
        if varies:
            key = _("Half the width of each score’s interval. The dashes are its usual course.")
        else:
            key = _("Half the width of each score’s interval. With one σ, every phase is alike.")
        if skipped := session.settings.get("skipped_rounds"):
            key += _(" Rounds up to {number} are unsure, and train nothing.").format(number=skipped)
        self.key.setText(key)
        steady = int(np.argmin(np.round(course, 6)))
        for words, at in zip(self.phases, (0, steady, len(course) - 1), strict=True):
            words.setPos(at + 1, course[at])
            words.setVisible(varies)


class IntervalsPlot(Plot):
    of_a_network = False

    def __init__(self) -> None:
        key = _("Each score with its interval. The line is the round’s mean.")
        super().__init__(_("Interval fitness"), key, _("Round"), _("Score"))
        self.dots.setSize(4)
        self._span_scores("left")

    def _draw(self, history: History, session: Session) -> None:
        given, by_round = _given(history, session), defaultdict(list)
        # Side by side within their round, so that the intervals do not hide each other.
        places = [r.round + 0.7 + 0.075 * (r.position or 0) for _number, r, _ends in given]
        self._show_intervals(places, [ends for _number, _rating, ends in given], upright=True)
        # A click has an interval, but no score.
        scores = [(x, r) for x, (_n, r, _ends) in zip(places, given, strict=True) if r.is_score]
        self.dots.setData(pos=[(place, rating.score) for place, rating in scores])
        for _place, rating in scores:
            by_round[rating.round + 1].append(rating.score)
        self.line.setData(list(by_round), list(map(fmean, by_round.values())))
        self._span_rounds(len(history.rounds))


class FoldsPlot(Plot):
    def __init__(self) -> None:
        key = _("Each fold’s error on the scores that it never saw. The line is their mean.")
        super().__init__(_("k-fold cross-validation"), key, _("Round"), _("Held-out MSE"))

    def _draw(self, history: History, _session: Session) -> None:
        folds = {
            n: each.fold_errors for n, each in enumerate(history.rounds, 1) if each.fold_errors
        }
        self.dots.setData(pos=[(number, error) for number in folds for error in folds[number]])
        self.line.setData(list(folds), list(map(fmean, folds.values())))
        self._span_rounds(len(history.rounds))
        self._span_up_to(max(map(max, folds.values()), default=0) or 0.01)


class AgreementPlot(Plot):
    def __init__(self) -> None:
        key = _("Each score that you gave in place of a prediction. On the dashes, the two agree.")
        super().__init__(_("Predicted against given"), key, _("Predicted"), _("Given"))
        self._span_scores("left")
        self._span_scores("bottom")
        self.guide.setData([0, TOP_SCORE], [0, TOP_SCORE])

    def _draw(self, history: History, _session: Session) -> None:
        # A tick's score is the prediction's own middle, and would flatter it. A click has none.
        reviews = [(ends, each.score) for ends, each in history.reviews() if each.is_score]
        self.dots.setData(pos=[(fmean(ends), score) for ends, score in reviews])
        given, predicted = [score for _ends, score in reviews], [ends for ends, _score in reviews]
        self._show_intervals(given, predicted, upright=False)


class ErrorPlot(Plot):
    def __init__(self) -> None:
        super().__init__(_("MSE and retraining"), "", _("Round"), _("MSE"))

    def _draw(self, history: History, session: Session) -> None:
        # A round holds the error of the one before it, whose number is this round's index.
        reviews = [
            {"pos": (number, shown.error), "symbol": "t1" if shown.retrained else "o"}
            for number, shown in enumerate(history.rounds)
            if shown.error is not None
        ]
        self.dots.setData(spots=reviews, size=11, brush=theme.GIVEN)
        count, limit = len(history.rounds), session.settings["threshold"]
        key = _("From e = {limit:g} (the dashes) up, the network is trained afresh (▲).")
        self.key.setText(key.format(limit=limit))
        self.guide.setData([0, count + 1], [limit, limit])
        self._span_rounds(count)
        self._span_up_to(max(limit, *(shown.error or 0 for shown in history.rounds)) or 0.01)


PLOTS: tuple[Callable[[], Plot], ...] = (
    NoisePlot,
    IntervalsPlot,
    FoldsPlot,
    AgreementPlot,
    ErrorPlot,
)


def _given(history: History, session: Session) -> list[tuple[int, Rating, Interval]]:
    """Return the number, rating and interval of each rating but confirmed predictions."""
    rated = zip(history.ratings, session.method.intervals(history), strict=True)
    return [
        (at, rating, ends) for at, (rating, ends) in enumerate(rated, 1) if not rating.confirmed
    ]


def _course_of_noise(history: History, session: Session) -> list[float]:
    """Return the half-widths that the method would give a long run of middling scores."""
    shown = Round(history.rounds[0].genomes)
    ratings = tuple(
        Rating(genome, TOP_SCORE / 2, index, position)
        for index in range(ROUNDS_AHEAD)
        for position, genome in enumerate(shown.genomes)
    )
    run = replace(history, rounds=(shown,) * ROUNDS_AHEAD, ratings=ratings)
    return [(high - low) / 2 for low, high in session.method.intervals(run)]

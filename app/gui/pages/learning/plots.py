"""Scores by round, predicted against given, and the error against the retraining threshold."""

from collections import defaultdict
from gettext import gettext as _
from math import ceil, sqrt
from statistics import mean
from typing import Any

import pyqtgraph as pg
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFrame, QVBoxLayout, QWidget

from app.gui import theme
from app.gui.controls import label
from app.session import Session
from surrogate.history import TOP_SCORE, History

MOST_TICKS = 10


class Plot(QFrame):
    """A titled plot that cannot be dragged or zoomed."""

    def __init__(self, title: str, key: str, across: str, up: str) -> None:
        super().__init__()
        self.setProperty("look", "note")
        self.setAccessibleName(title)
        self.view = pg.PlotWidget(background=theme.PAPER, enableMenu=False)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setMouseEnabled(False, False)
        self.view.hideButtons()
        self.view.setAntialiasing(True)
        for side, name in ("bottom", across), ("left", up):
            axis = self.view.getAxis(side)
            axis.setPen(theme.FAINT)
            axis.setTextPen(theme.MUTED)
            axis.setStyle(tickFont=theme.scaled_font(0.85), maxTickLevel=0)
            axis.setLabel(name)
        self.line = self._add(pg.PlotCurveItem(pen=pg.mkPen(theme.GIVEN, width=2), antialias=True))
        dashes = pg.mkPen(theme.PREDICTED, width=1.5, style=Qt.PenStyle.DashLine)
        self.guide = self._add(pg.PlotCurveItem(pen=dashes, antialias=True))
        self.dots = self._add(pg.ScatterPlotItem(size=7, pen=None, brush=f"{theme.GIVEN}90"))
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 2)
        column.setSpacing(0)
        column.addWidget(label(title, bold=True))
        column.addWidget(label(key, "muted", scale=0.85))
        column.addWidget(self.view, stretch=1)

    def span_rounds(self, count: int) -> None:
        self.view.setXRange(0.5, count + 0.5, padding=0)
        numbers = range(1, count + 1, ceil(count / MOST_TICKS))
        self.view.getAxis("bottom").setTicks([[(number, str(number)) for number in numbers]])

    def span_scores(self, side: str) -> None:
        (self.view.setYRange if side == "left" else self.view.setXRange)(0, TOP_SCORE, padding=0.08)
        self.view.getAxis(side).setTicks([[(score, str(score)) for score in (0, 50, 100)]])

    def _add(self, item: Any) -> Any:
        self.view.addItem(item)
        return item


class Plots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: History | None = None
        self.scores = Plot(
            _("Your scores by round"), _("The line is the mean."), _("Round"), _("Score")
        )
        self.scores.span_scores("left")
        self.agreement = Plot(
            _("Predicted against given"),
            _("On the dashed line, you and the surrogate agree."),
            _("Predicted"),
            _("Given"),
        )
        self.agreement.span_scores("left")
        self.agreement.span_scores("bottom")
        self.agreement.guide.setData([0, TOP_SCORE], [0, TOP_SCORE])
        self.errors = Plot(
            _("The surrogate’s error"),
            _("From the dashed line up, it retrains (▲)."),
            _("Round"),
            _("Points"),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for plot in self.scores, self.agreement, self.errors:
            column.addWidget(plot, stretch=1)

    def show_session(self, session: Session) -> None:
        history = session.history
        if history != self._shown:
            self._shown = history
            self._show_scores(history)
            self._show_agreement(history)
            self._show_errors(history, session.settings.get("threshold"))

    def _show_scores(self, history: History) -> None:
        by_round = defaultdict(list)
        for rating in history.ratings:
            by_round[rating.round + 1].append(rating.score)
        self.scores.dots.setData(pos=[(r.round + 1, r.score) for r in history.ratings])
        self.scores.line.setData(list(by_round), [mean(scores) for scores in by_round.values()])
        self.scores.span_rounds(len(history.rounds))

    def _show_agreement(self, history: History) -> None:
        self.agreement.dots.setData(
            pos=[
                (mean(predictions[rating.position]), rating.score)
                for rating in history.ratings
                if rating.position is not None
                and (predictions := history.rounds[rating.round].predictions)
            ]
        )

    def _show_errors(self, history: History, threshold: float | None) -> None:
        # A round holds the error of the one before it, whose number is this round's index.
        reviews = [
            {"pos": (number, _points(shown.error)), "symbol": "t1" if shown.retrained else "o"}
            for number, shown in enumerate(history.rounds)
            if shown.error is not None
        ]
        self.errors.dots.setData(spots=reviews, size=11, brush=theme.GIVEN)
        count, limit = len(history.rounds), _points(threshold or 0)
        self.errors.guide.setData([0, count + 1], [limit, limit])
        self.errors.guide.setVisible(threshold is not None)
        self.errors.span_rounds(count)
        highest = max(limit, 1, *(_points(shown.error or 0) for shown in history.rounds))
        self.errors.view.setYRange(0, 1.2 * highest)


def _points(mean_squared_error: float) -> float:
    return sqrt(mean_squared_error) * TOP_SCORE

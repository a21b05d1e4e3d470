"""Scores by round, predicted against given, and the error against the retraining threshold."""

from collections import defaultdict
from collections.abc import Callable
from math import ceil, sqrt
from statistics import fmean
from typing import Any

import pyqtgraph as pg
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFrame, QVBoxLayout

from app.gui import theme
from app.gui.widgets.controls import label
from app.session import Session
from patterns.language import _
from surrogate.history import TOP_SCORE, History

MOST_TICKS = 10


class Plot(QFrame):
    """A titled plot that cannot be dragged or zoomed."""

    def __init__(self, title: str, key: str, across: str, up: str) -> None:
        super().__init__()
        self._shown: History | None = None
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
        # pyqtgraph's pens are as wide as so many of the screen's own pixels.
        pixel = self.devicePixelRatioF()
        solid = pg.mkPen(theme.GIVEN, width=2 * pixel)
        self.line = self._add(pg.PlotCurveItem(pen=solid, antialias=True))
        dashes = pg.mkPen(theme.PREDICTED, width=1.5 * pixel, style=Qt.PenStyle.DashLine)
        self.guide = self._add(pg.PlotCurveItem(pen=dashes, antialias=True))
        self.dots = self._add(pg.ScatterPlotItem(size=7, pen=None, brush=f"{theme.GIVEN}90"))
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 2)
        column.setSpacing(0)
        column.addWidget(label(title, bold=True))
        column.addWidget(label(key, "muted", scale=0.85))
        column.addWidget(self.view, stretch=1)

    def show_session(self, session: Session) -> None:
        if (history := session.history) != self._shown:
            self._shown = history
            self._draw(history, session)

    def _draw(self, history: History, session: Session) -> None:
        raise NotImplementedError

    def _span_rounds(self, count: int) -> None:
        self.view.setXRange(0.5, count + 0.5, padding=0)
        numbers = range(1, count + 1, ceil(count / MOST_TICKS))
        self.view.getAxis("bottom").setTicks([[(number, str(number)) for number in numbers]])

    def _span_scores(self, side: str) -> None:
        (self.view.setYRange if side == "left" else self.view.setXRange)(0, TOP_SCORE, padding=0.08)
        self.view.getAxis(side).setTicks([[(score, str(score)) for score in (0, 50, 100)]])

    def _add(self, item: Any) -> Any:
        self.view.addItem(item)
        return item


class ScoresPlot(Plot):
    def __init__(self) -> None:
        super().__init__(
            _("Your scores by round"), _("The line is the mean."), _("Round"), _("Score")
        )
        self._span_scores("left")

    def _draw(self, history: History, _session: Session) -> None:
        by_round = defaultdict(list)
        for rating in history.ratings:
            by_round[rating.round + 1].append(rating.score)
        self.dots.setData(pos=[(rating.round + 1, rating.score) for rating in history.ratings])
        self.line.setData(list(by_round), [fmean(scores) for scores in by_round.values()])
        self._span_rounds(len(history.rounds))


class AgreementPlot(Plot):
    def __init__(self) -> None:
        key = _("On the dashed line, you and the surrogate agree.")
        super().__init__(_("Predicted against given"), key, _("Predicted"), _("Given"))
        self._span_scores("left")
        self._span_scores("bottom")
        self.guide.setData([0, TOP_SCORE], [0, TOP_SCORE])

    def _draw(self, history: History, _session: Session) -> None:
        self.dots.setData(
            pos=[(fmean(prediction), rating.score) for prediction, rating in history.reviews()]
        )


class ErrorPlot(Plot):
    def __init__(self) -> None:
        key = _("From the dashed line up, it retrains (▲).")
        super().__init__(_("The surrogate’s error"), key, _("Round"), _("Points"))

    def _draw(self, history: History, session: Session) -> None:
        # A round holds the error of the one before it, whose number is this round's index.
        reviews = [
            {"pos": (number, _points(shown.error)), "symbol": "t1" if shown.retrained else "o"}
            for number, shown in enumerate(history.rounds)
            if shown.error is not None
        ]
        self.dots.setData(spots=reviews, size=11, brush=theme.GIVEN)
        count, limit = len(history.rounds), _points(session.settings.get("threshold", 0))
        self.guide.setData([0, count + 1], [limit, limit])
        self.guide.setVisible("threshold" in session.settings)
        self._span_rounds(count)
        highest = max(limit, 1, *(_points(shown.error or 0) for shown in history.rounds))
        self.view.setYRange(0, 1.2 * highest)


PLOTS: tuple[Callable[[], Plot], ...] = ScoresPlot, AgreementPlot, ErrorPlot


def _points(mean_squared_error: float) -> float:
    return sqrt(mean_squared_error) * TOP_SCORE

"""The base class of the Method page's plots."""

from math import ceil
from typing import Any, ClassVar

import numpy as np
import pyqtgraph as pg
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFrame, QSizePolicy, QVBoxLayout

from app.gui import theme
from app.gui.widgets.controls import label
from app.session import Session
from surrogate.history import TOP_SCORE, History, Interval
from surrogate.methods.base import SurrogateMethod

MOST_TICKS = 8


class Plot(QFrame):
    """A titled plot that cannot be dragged or zoomed."""

    of_a_network: ClassVar[bool] = True
    """Whether it is left out for a method that has none."""

    def __init__(self, title: str, key: str, across: str, up: str) -> None:
        super().__init__()
        self._shown: tuple[History, object] | None = None
        self.setProperty("look", "note")
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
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
            axis.enableAutoSIPrefix(False)
            axis.setLabel(name)
        # pyqtgraph's pens are as wide as so many of the screen's own pixels.
        pixel = self.devicePixelRatioF()
        solid = pg.mkPen(theme.GIVEN, width=2 * pixel)
        self.line = self._add(pg.PlotCurveItem(pen=solid, antialias=True))
        dashes = pg.mkPen(theme.PREDICTED, width=1.5 * pixel, style=Qt.PenStyle.DashLine)
        self.guide = self._add(pg.PlotCurveItem(pen=dashes, antialias=True))
        self.bars = self._add(pg.ErrorBarItem(pen=pg.mkPen(f"{theme.GIVEN}90", width=pixel)))
        self.key = label(key, "muted", scale=0.85)
        self.dots = self._add(pg.ScatterPlotItem(size=7, pen=None, brush=f"{theme.GIVEN}90"))
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 2)
        column.setSpacing(0)
        column.addWidget(label(title, bold=True))
        column.addWidget(self.key)
        column.addWidget(self.view, stretch=1)

    def show_session(self, session: Session) -> None:
        applies = isinstance(session.method, SurrogateMethod) or not self.of_a_network
        self.setVisible(applies and not session.why_stopped)
        if not self.isHidden() and (shown := (session.history, session.method)) != self._shown:
            self._shown = shown
            self._draw(session.history, session)

    def _draw(self, history: History, session: Session) -> None:
        raise NotImplementedError

    def _span_rounds(self, count: int) -> None:
        self.view.setXRange(0.5, count + 0.5, padding=0)
        numbers = range(1, count + 1, ceil(count / MOST_TICKS))
        self.view.getAxis("bottom").setTicks([[(number, str(number)) for number in numbers]])

    def _span_scores(self, side: str) -> None:
        (self.view.setYRange if side == "left" else self.view.setXRange)(0, TOP_SCORE, padding=0.08)
        self.view.getAxis(side).setTicks([[(score, str(score)) for score in (0, 50, 100)]])

    def _span_up_to(self, highest: float) -> None:
        self.view.setYRange(0, 1.25 * highest, padding=0.02)
        self.view.getAxis("left").setStyle(maxTickLevel=1)
        self.view.getAxis("left").setTickDensity(0.6)

    def _show_intervals(self, places: list[float], ends: list[Interval], *, upright: bool) -> None:
        lows, highs = np.reshape(ends, (-1, 2)).T
        at, middles, spans = np.array(places, float), (lows + highs) / 2, highs - lows
        if upright:
            self.bars.setData(x=at, y=middles, height=spans)
        else:
            self.bars.setData(x=middles, y=at, width=spans)

    def _add(self, item: Any) -> Any:
        self.view.addItem(item)
        return item

"""Keeps what the surrogate has learned up to date, without holding up the cloths."""

from PyQt5.QtCore import QObject

from app.gui.state.work import LatestWork
from surrogate.history import History
from surrogate.insight import Insight, insight

CALM_MS = 400
"""It waits for a pause, so that it competes with neither painting nor quick rating."""


class Insights(LatestWork):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.latest: Insight | None = None
        self._history: History | None = None
        self.succeeded.connect(self._keep)

    def follow(self, history: History, *, at_once: bool) -> None:
        if history != self._history:
            self._history = history
            self.ask(lambda _progress: insight(history), 0 if at_once else CALM_MS)

    def forget(self) -> None:
        """For when the last insight is about another round or session."""
        self.stop()
        self.latest = self._history = None

    def _keep(self, found: Insight) -> None:
        self.latest = found

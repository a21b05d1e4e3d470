"""Works out what Your taste shows, on a worker."""

from PyQt5.QtCore import QObject

from app.gui.state.work import LatestWork
from surrogate.history import History
from surrogate.insight import Insight, insight


class Insights(LatestWork):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.latest: Insight | None = None
        self._history: History | None = None
        self.succeeded.connect(self._keep)

    def follow(self, history: History) -> None:
        if history != self._history:
            self._history = history
            self.ask(lambda _progress: insight(history))

    def forget(self) -> None:
        """Drop the last insight and stop the work on it, as when the round or session changes."""
        self.stop()
        self.latest = self._history = None

    def _keep(self, found: Insight) -> None:
        self.latest = found

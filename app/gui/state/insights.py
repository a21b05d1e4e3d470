"""Keeps what the surrogate has learned up to date, without holding up the cloths."""

from functools import partial

from PyQt5.QtCore import QObject, QTimer, pyqtSignal

from app.gui.state.work import Job
from surrogate.history import History
from surrogate.insight import Insight, insight

CALM_MS = 400
"""It waits for a pause, so that it competes with neither painting nor quick rating."""


def _raise(error: Exception) -> None:
    """Nothing that the person did can make an insight fail, so it is an error to be logged."""
    raise error


class Insights(QObject):
    arrived = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.latest: Insight | None = None
        self._wanted: History | None = None
        self._job: Job | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work_out)

    def follow(self, history: History, *, at_once: bool) -> None:
        if history != self._wanted:
            self._wanted = history
            self._timer.start(0 if at_once else CALM_MS)

    def forget(self) -> None:
        """For when the last insight is about another round or session."""
        self._timer.stop()
        self.latest = self._wanted = None

    def _work_out(self) -> None:
        if self._job and self._job.running:
            self._timer.start(CALM_MS)
        elif history := self._wanted:
            self._job = Job(lambda _progress: insight(history))
            self._job.succeeded.connect(partial(self._receive, history))
            self._job.failed.connect(_raise)
            self._job.start()

    def _receive(self, history: History, found: Insight) -> None:
        if history is self._wanted:
            self.latest = found
            self.arrived.emit()

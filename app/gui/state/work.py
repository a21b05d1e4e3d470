"""Runs long work on a thread of its own, or in short turns, so that the window always answers."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from threading import Event, Thread

from PyQt5.QtCore import QObject, Qt, QTimer, pyqtSignal, pyqtSlot

from app.errors import MISTAKES
from surrogate.history import Progress

Work = Callable[[Progress], object]

_running: set["Job"] = set()


class CancelledError(Exception):
    """Raised inside the work, by its `progress`, once the job is cancelled."""


class Job(QObject):
    """One call of `work(progress)`. Connect to the signals, then `start`.

    Every signal arrives on the interface thread. A job keeps itself alive until it ends.
    """

    progressed = pyqtSignal(float)
    ended = pyqtSignal()
    """Sent however the work ends, just before `succeeded` or `failed`."""
    succeeded = pyqtSignal(object)
    failed = pyqtSignal(Exception)
    """One of `MISTAKES`, to show to the user. Any other error reaches `sys.excepthook`."""
    _returned = pyqtSignal()

    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work = work
        self._cancelled = Event()
        self.has_succeeded = False
        """Once it has ended, whether `succeeded` is sent."""
        self._result: object = None
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, name="laran-job")
        self._returned.connect(self._report, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]

    @property
    def running(self) -> bool:
        return self in _running

    def start(self) -> None:
        _running.add(self)
        self._thread.start()

    def cancel(self) -> None:
        """Stop the work at its next `progress`. If it makes no such call, it still succeeds."""
        self._cancelled.set()

    def wait(self) -> None:
        """Block until the work has returned, and send its signals."""
        if self.running:
            self._thread.join()
            self._report()

    def _progress(self, share: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        self.progressed.emit(share)

    def _run(self) -> None:
        try:
            self._result = self._work(self._progress)
            self.has_succeeded = True
        except Exception as error:
            self._error = error
        self._returned.emit()

    @pyqtSlot()
    def _report(self) -> None:
        if not self.running:
            return
        self._thread.join()
        _running.remove(self)
        # Its traceback leads back to this job, and holds all that the work had in hand.
        error, self._error = self._error, None
        self.ended.emit()
        if self.has_succeeded:
            self.succeeded.emit(self._result)
        elif isinstance(error, MISTAKES):
            self.failed.emit(error)
        elif not isinstance(error, CancelledError | None):
            raise error


class LatestWork(QObject):
    """Runs one job at a time. Asking for another cancels it, and only the last one reports."""

    progressed = pyqtSignal(float)
    succeeded = pyqtSignal(object)
    failed = pyqtSignal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._waiting: Work | None = None
        self._is_wanted = False
        # Not at once: a dialog that is still being built would share Python's lock with the job.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._start_waiting)

    @property
    def busy(self) -> bool:
        return self._job is not None or self._waiting is not None

    def ask(self, work: Work, after_ms: int = 0) -> None:
        self.stop()
        self._waiting = work
        self._soon.start(after_ms)

    def stop(self) -> None:
        self._waiting, self._is_wanted = None, False
        if self._job:
            self._job.cancel()

    def _start_waiting(self) -> None:
        if (work := self._waiting) and self._job is None and not self._soon.isActive():
            self._waiting = None
            self._job, self._is_wanted = Job(work), True
            self._job.progressed.connect(self.progressed)
            self._job.ended.connect(self._ended)
            self._job.start()

    def _ended(self) -> None:
        job, self._job = self._job, None
        if job and self._is_wanted:
            job.succeeded.connect(self.succeeded)
            job.failed.connect(self.failed)
        self._start_waiting()


class Turns(QTimer):
    """Runs work that needs the interface thread a step at a time, with events between the steps."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[None] = iter(())
        self.setSingleShot(True)
        self.timeout.connect(self._step)

    def take(self, steps: Iterator[None]) -> None:
        """Run a generator from one `yield` to the next, once any earlier one has ended."""
        self._steps = chain(self._steps, steps)
        self.start()

    def _step(self) -> None:
        for _step in islice(self._steps, 1):
            self.start()


def stop_all_jobs() -> None:
    """Cancel every job, and wait until no thread is left."""
    while _running:
        jobs = list(_running)
        for job in jobs:
            job.cancel()
        for job in jobs:
            job.wait()

"""Long work runs on a thread of its own, so that the window always answers."""

from collections.abc import Callable
from threading import Event, Thread

from PyQt5.QtCore import QObject, Qt, pyqtSignal, pyqtSlot

from surrogate.history import Progress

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
    """A ValueError or OSError, to show to the user. Any other error reaches `sys.excepthook`."""
    _returned = pyqtSignal()

    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__()
        self._work = work
        self._cancelled = Event()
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
        """The work stops at its next `progress`; if it makes no such call, it still succeeds."""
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
        except Exception as error:
            self._error = error
        self._returned.emit()

    @pyqtSlot()
    def _report(self) -> None:
        if not self.running:
            return
        self._thread.join()
        _running.remove(self)
        self.ended.emit()
        if self._error is None:
            self.succeeded.emit(self._result)
        elif isinstance(self._error, ValueError | OSError):
            self.failed.emit(self._error)
        elif not isinstance(self._error, CancelledError):
            raise self._error


def stop_all_jobs() -> None:
    """Cancel every job, and wait until no thread is left."""
    while _running:
        jobs = list(_running)
        for job in jobs:
            job.cancel()
        for job in jobs:
            job.wait()

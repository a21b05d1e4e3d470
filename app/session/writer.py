"""Writes a session on a thread, so that a slow disk never holds the window up."""

from collections.abc import Callable
from concurrent import futures

from app.session.file import SessionFile
from app.session.journal import Journal

PATIENCE_SECONDS = 0.04
"""How long a change waits for its write. A local disk needs a fraction of this."""

Late = Callable[[BaseException | None], object]
"""Told, on the writing thread, that a slow write has ended, and of its error if it had one."""


class Writer:
    def __init__(self, file: SessionFile, on_late: Late) -> None:
        self._file, self._on_late = file, on_late
        self._newest: Journal | None = None
        self._latest: futures.Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def write(self, journal: Journal) -> None:
        """Save a copy that nothing else changes. Raises NotSavedError if that fails quickly."""
        patience, thread = 0 if self.busy else PATIENCE_SECONDS, futures.ThreadPoolExecutor(1)
        self._newest = journal
        writing = self._latest = thread.submit(self._save, journal, self._latest)
        was_quick = bool(futures.wait([writing], patience).done)
        thread.shutdown(wait=was_quick)
        if was_quick:
            writing.result()
        else:
            writing.add_done_callback(lambda done: self._on_late(done.exception()))

    def wait(self) -> None:
        if self._latest:
            futures.wait([self._latest])

    def _save(self, journal: Journal, earlier: futures.Future[None] | None) -> None:
        if earlier:
            futures.wait([earlier])
        # A newer journal holds all of this one.
        if journal is self._newest:
            self._file.journal = journal
            self._file.save()

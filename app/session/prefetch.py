"""Remembers the last round that a method proposed, so that it can be worked out ahead of time."""

import threading

from surrogate.history import History, Request, Round
from surrogate.methods import Method

WAIT_SECONDS = 0.1


class Prefetch:
    """A method is a pure function, so the same history and request need only one answer."""

    def __init__(self, method: Method) -> None:
        self._method = method
        self._turn = threading.RLock()
        self._last: tuple[object, Round] | None = None

    def propose(self, history: History, request: Request) -> Round:
        """Waits, cancellably, for a proposal on another thread, which may be the same one."""
        question = history, request.by_hand, request.around
        while not self._turn.acquire(timeout=WAIT_SECONDS):
            request.progress(0)
        try:
            if self._last is None or self._last[0] != question:
                self._last = question, self._method.propose(history, request)
            return self._last[1]
        finally:
            self._turn.release()

"""Lets the main thread go first. Python shares its lock evenly, and takes it back at every call to
the system, so beside busy workers a step of the window would take several times as long."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from time import monotonic

LONGEST_SECONDS = 0.15
"""After this the workers go on, since the step may be waiting for one of them."""

_clear = Event()
_clear.set()
_until = 0.0


@contextmanager
def right_of_way() -> Iterator[None]:
    """For a short step of the main thread. Workers wait at their next `give_way` meanwhile."""
    global _until
    if not _clear.is_set():
        yield
        return
    _until = monotonic() + LONGEST_SECONDS
    _clear.clear()
    try:
        yield
    finally:
        _clear.set()


def give_way() -> None:
    if not _clear.is_set() and current_thread() is not main_thread():
        _clear.wait(_until - monotonic())

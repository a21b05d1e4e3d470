"""How long work reports its progress, and is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Told the share of the work that is done. It cancels the work by raising."""


def unwatched(_share: float) -> None:
    """Ignore a report of progress."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """Return the callback for a step that fills `start` to `end` of a longer job."""
    return lambda share: progress(start + share * (end - start))


def equal_part(progress: Progress, done: int, count: int) -> Progress:
    """Return the callback for one of `count` equal steps, of which `done` came before."""
    return part(progress, done / count, (done + 1) / count)

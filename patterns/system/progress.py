"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Takes the share done. It cancels the work by raising."""


def unwatched(_share: float) -> None:
    """Ignore the progress of work that nobody follows."""


def between(progress: Progress, start: float, end: float) -> Progress:
    """Return the progress of the part of the work from one share to another."""
    return lambda share: progress(min(start + share * (end - start), end))


def step(progress: Progress, index: int, count: int) -> Progress:
    """Return the progress of one of `count` equal steps."""
    return lambda share: progress((index + share) / count)

"""The time that a person spends on each rating."""

from time import monotonic

BREAK_SECONDS = 90
"""Someone who does nothing for longer is away, and that time is not counted."""


class Stopwatch:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._acted_at, self._seconds = monotonic(), 0.0

    def note_activity(self) -> None:
        pause = monotonic() - self._acted_at
        self._acted_at += pause
        self._seconds += pause if pause <= BREAK_SECONDS else 0

    def read(self) -> float:
        """Return the seconds spent since `restart`."""
        self.note_activity()
        return self._seconds

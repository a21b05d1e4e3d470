"""The processor time that an open window uses while nobody touches it."""

import time
from collections.abc import Iterator
from pathlib import Path

from app.gui.commands import rating
from app.gui.launch import REST_AFTER_MS
from benchmarks.window.driving import wait, wait_until
from benchmarks.window.sessions import rated_session, simulated_score
from benchmarks.window.timing import window_on

IDLE_SECONDS = 10


def time_idling(folder: Path, seed: int) -> Iterator[tuple[str, float]]:
    """Yield the processor seconds of all threads in `IDLE_SECONDS`, before and after rating."""
    window = window_on(rated_session(folder / "idle.laran", 45, seed))
    desk = window.desk

    def idle() -> float:
        wait(REST_AFTER_MS)
        wait_until(lambda: window.prefetch.idle)
        start = time.process_time()
        wait(1000 * IDLE_SECONDS)
        return time.process_time() - start

    yield "an unrated round", idle()
    for position, genome in enumerate(desk.session.current.genomes):
        rating.give(desk, desk.subject_at(position), simulated_score(genome))
    yield "a rated round", idle()
    window.close()

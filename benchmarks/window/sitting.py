"""Rate a session at a brisk pace, then try new shapes. Prints each wait for nine cloths."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from app.gui.commands import rating
from app.gui.launch import create_application
from app.gui.window import MainWindow
from benchmarks.window.driving import linger, wait, wait_for_cloths, wait_until
from benchmarks.window.sessions import simulated_score
from benchmarks.window.timing import SCORING_MS, Timing, window_on

ROUNDS = 7
NEW_SHAPES = "18x7", "round", "5x13"


def stopwatch() -> Callable[[], Timing]:
    start, cpu_start = time.perf_counter(), time.process_time()
    return lambda: Timing(time.perf_counter() - start, time.process_time() - cpu_start)


def time_next(window: MainWindow, pause_ms: int) -> Timing:
    desk, number = window.desk, window.desk.session.round_number
    for position, genome in enumerate(desk.session.current.genomes):
        linger(window, SCORING_MS)
        rating.give(desk, desk.subject_at(position), simulated_score(genome))
    wait(pause_ms)
    elapsed = stopwatch()
    QTest.mouseClick(window.panel.next, Qt.MouseButton.LeftButton)
    wait_for_cloths(window)
    if desk.session.round_number != number + 1:
        raise RuntimeError("Next did not make a round")
    return elapsed()


def time_shape(window: MainWindow, shape: str) -> tuple[Timing, Timing]:
    """Time a change of shape, to its first cloth and to its ninth."""
    linger(window, SCORING_MS)
    elapsed = stopwatch()
    window.desk.change(lambda session: session.set_layout(shape))
    wait_until(lambda: any(card.cloth.up_to_date for card in window.stage.grid.cards))
    first = elapsed()
    wait_for_cloths(window)
    return first, elapsed()


def peak_mb() -> float:
    """Return this process's peak memory, on Linux. `getrusage` would count its parent's."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


if __name__ == "__main__":
    application = create_application()
    window = window_on(Path(sys.argv[1]))
    nexts = [time_next(window, int(sys.argv[2])) for _round in range(ROUNDS)]
    firsts, ninths = zip(*(time_shape(window, shape) for shape in NEW_SHAPES), strict=True)
    linger(window, SCORING_MS)
    print(json.dumps([nexts, firsts, ninths, peak_mb()]))
    window.close()

"""Launch and Next, each timed to the moment at which the ninth cloth is on the screen."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from app.gui.commands import rating
from app.gui.launch import open_window
from app.gui.window import MainWindow
from app.session import Session
from benchmarks.window.driving import wait_for_cloths
from surrogate.history import Genome

TILE_PX = 300
LOOKING_MS = 1500
"""Less than anyone takes over nine cloths."""


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of all threads. Unlike `seconds`, it changes little on a busy machine."""


def time_launch() -> Timing:
    """A first run, in a new process with an empty data folder."""
    command = [sys.executable, "-m", "benchmarks.window.first_paint"]
    with TemporaryDirectory() as home:
        start = time.perf_counter()
        environment = os.environ | {"LARAN_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            cpu_seconds = float(next(iter(process.stdout or ())))
            return Timing(time.perf_counter() - start, cpu_seconds)


def simulated_score(genome: Genome) -> float:
    """A fixed taste, with enough of a wobble to set off retraining."""
    return 20 + 5 * genome.count(0) + hash(genome) % 21


def rated_session(path: Path, ratings: int, seed: int) -> Path:
    """Save a session that has just been given its last rating."""
    with Session.create(None, seed=seed) as session:
        while True:
            session.tell(dict(enumerate(map(simulated_score, session.current.genomes))))
            if len(session.ratings) >= ratings:
                session.save_as(path)
                return path
            session.ask()


def window_on(path: Path) -> MainWindow:
    """A window whose cloths are `TILE_PX` wide."""
    window = open_window(path)
    window.showNormal()
    window.resize(1700, 900)
    wait_for_cloths(window)
    lacking = TILE_PX - window.stage.grid.cards[0].cloth.height()
    window.resize(window.width(), window.height() + 3 * lacking)
    QTest.qWait(100)
    wait_for_cloths(window)
    return window


def time_next(folder: Path, ratings: int, seeds: range, pause_ms: int) -> Iterator[Timing]:
    """A last score, a pause and Next, in several sessions so that none gains from another."""
    for seed in seeds:
        path = rated_session(
            folder / f"{ratings}-{seed}-{pause_ms}.laran", ratings, seed + pause_ms
        )
        with Session.open(path) as session:
            last = session.scores[0].score
            session.clear(0)
        window = window_on(path)
        number = window.desk.session.round_number
        QTest.qWait(LOOKING_MS)
        rating.give(window.desk, window.desk.subject_at(0), last)
        QTest.qWait(pause_ms)
        start, cpu_start = time.perf_counter(), time.process_time()
        QTest.mouseClick(window.panel.next, Qt.MouseButton.LeftButton)
        wait_for_cloths(window)
        timing = Timing(time.perf_counter() - start, time.process_time() - cpu_start)
        if window.desk.session.round_number != number + 1:
            raise RuntimeError("Next did not make a round")
        window.close()
        window.deleteLater()
        yield timing

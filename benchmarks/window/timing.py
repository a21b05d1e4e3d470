"""Launch and Next, each timed to the moment at which the ninth cloth is on the screen."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
import numpy as np
from PyQt5.QtTest import QTest

from app.gui.launch import open_window
from app.gui.window import MainWindow
from app.session import Proposal, Session
from benchmarks.window.driving import wait_for_cloths
from patterns.kit import Kit
from surrogate.history import Genome, Round

TILE_PX = 300
SCORING_MS = 1000
"""For each cloth. People take three to five seconds."""
SEARCHED = 225
"""Past so many ratings, a long session's rounds are random, but for its last two."""


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of all threads. Unlike `seconds`, it changes little on a busy machine."""


class Sitting(NamedTuple):
    nexts: list[Timing]
    first_cloths: list[Timing]
    """Of each new shape, as are `ninth_cloths`."""
    ninth_cloths: list[Timing]
    peak_mb: float


def time_launch(*session: Path) -> Timing:
    """In a new process with an empty data folder. With no `session`, it is a first run."""
    command = [sys.executable, "-m", "benchmarks.window.first_paint", *map(str, session)]
    with TemporaryDirectory() as home:
        start = time.perf_counter()
        environment = os.environ | {"LARAN_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            cpu_seconds = float(next(iter(process.stdout or ())))
            return Timing(time.perf_counter() - start, cpu_seconds)


def simulated_score(genome: Genome) -> float:
    """A fixed taste, with enough of a wobble to set off retraining."""
    return 15 + 4 * genome.count(0) + hash(genome) % 21


def rated_session(path: Path, ratings: int, seed: int) -> Path:
    """Save a session of the window's own kind, at the start of the round after so many ratings."""
    rng = np.random.default_rng(seed)
    with Session.create(None, seed=seed, kit=Kit.varied(seed)) as session:
        while len(session.ratings) < ratings:
            session.tell(dict(enumerate(map(simulated_score, session.current.genomes))))
            if SEARCHED < len(session.ratings) < ratings - 9:
                designs = rng.integers(session.kit.sizes, size=(9, len(session.kit.sizes)))
                shown = Round(tuple(map(tuple, designs.tolist())))
                session.accept(Proposal(shown, session.history, (), ()))
            else:
                session.ask()
        session.save_as(path)
    return path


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


def time_sitting(folder: Path, ratings: int, pause_ms: int, seed: int) -> Sitting:
    """What `sitting` measures, in a new process, so that nothing has been drawn before."""
    path = rated_session(folder / f"{ratings}-{pause_ms}-{seed}.laran", ratings, seed)
    command = [sys.executable, "-m", "benchmarks.window.sitting", str(path), str(pause_ms)]
    return msgspec.json.decode(subprocess.check_output(command), type=Sitting)

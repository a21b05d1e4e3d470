"""Launch and Next, each timed to the moment at which the ninth cloth is on the screen."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
from PyQt5.QtTest import QTest

from app.gui.launch import open_window
from app.gui.window import MainWindow
from benchmarks.window.driving import wait_for_cloths
from benchmarks.window.sessions import rated_session

TILE_PX = 300
SCORING_MS = 1000
"""For each cloth. People take three to five seconds."""


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of the window's own process. A busy machine changes it less than `seconds`."""


class Sitting(NamedTuple):
    nexts: list[Timing]
    first_cloths: list[Timing]
    """Of each new shape, as are `ninth_cloths`."""
    ninth_cloths: list[Timing]
    peak_mb: float


def time_launch(variables: Mapping[str, str], *session: Path) -> tuple[Timing, Timing]:
    """Time a new process with an empty data folder, to its window and to its ninth cloth."""
    command = [sys.executable, "-m", "benchmarks.window.first_paint", *map(str, session)]
    with TemporaryDirectory() as home:
        environment = os.environ | {"LARAN_HOME": home, **variables}
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            window, cloths = (
                Timing(time.perf_counter() - start, float(line)) for line in process.stdout or ()
            )
    return window, cloths


def window_on(path: Path) -> MainWindow:
    """Open a window whose cloths are `TILE_PX` wide."""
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
    """Run `sitting` in a new process, so that nothing has been drawn before."""
    path = rated_session(folder / f"{ratings}-{pause_ms}-{seed}.laran", ratings, seed)
    command = [sys.executable, "-m", "benchmarks.window.sitting", str(path), str(pause_ms)]
    return msgspec.json.decode(subprocess.check_output(command), type=Sitting)

"""Laran's Next against a generation of evolvotron, both with nine tiles of about 300 px."""

import random
import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from app.gui import history_strip
from app.gui.panel import side_panel
from benchmarks.window.screen import Screen

LARAN_SIZE = 1700, 962
EVOLVOTRON_SIZE = 930, 970
EVOLVOTRON_OWN_SIZE = 640, 480
SCORING_SECONDS = 0.3
"""For each cloth: ten times a person's pace, which leaves Laran less time to prepare."""
PAUSE_SECONDS = 0.5
GENERATIONS_PER_START = 3
"""Its pictures grow slower with every generation, and some starts are far slower than others."""


def time_laran(screen: Screen, rounds: int) -> Iterator[float]:
    """Time each Next of a first run, with random scores."""
    rng = random.Random(0)
    tiles = slice(history_strip.WIDTH, LARAN_SIZE[0] - side_panel.WIDTH)
    with (
        TemporaryDirectory() as home,
        screen.running([sys.executable, "-m", "app"], LARAN_SIZE, {"LARAN_HOME": home}),
    ):
        for _round in range(rounds):
            for score in rng.choices("123456789", k=9):
                time.sleep(SCORING_SECONDS)
                screen.xdotool("key", "--delay", 0, score)
            time.sleep(PAUSE_SECONDS)
            yield screen.settle(tiles, "key", "--delay", 0, "Return")


def time_evolvotron(screen: Screen, starts: int, size: tuple[int, int]) -> Iterator[float]:
    """Time each generation: a click on a tile, which breeds the other eight from it."""
    rng = random.Random(0)
    for _start in range(starts):
        with screen.running(["evolvotron", "--grid", "3x3"], size, {}):
            for _generation in range(GENERATIONS_PER_START):
                screen.xdotool("mousemove", *(side * rng.choice((1, 3, 5)) // 6 for side in size))
                yield screen.settle(slice(None), "mousedown", 1, "mouseup", 1)

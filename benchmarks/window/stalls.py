"""The longest that the window goes without answering, through each thing that a person does."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from PyQt5.QtCore import Qt, QTimer
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication, QDialog

from app.gui.commands import files, rating
from app.gui.dialogs.export.dialog import ExportDialog
from app.gui.window import MainWindow
from benchmarks.window.driving import wait_until
from benchmarks.window.sessions import rated_session
from benchmarks.window.timing import Timing, window_on

BEAT_MS = 5


def longest_stall(window: MainWindow, steps: list[Callable[[], object]]) -> Timing:
    """Run each step from the event loop, and return the longest gap between a timer's beats.

    Each step's work and pictures are waited for. The CPU time is the interface thread's alone.
    """
    beats = [(time.perf_counter(), time.thread_time())]
    heart = QTimer()
    heart.setTimerType(Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append((time.perf_counter(), time.thread_time())))
    heart.start(BEAT_MS)
    for step in steps:
        QTimer.singleShot(0, step)
        QTest.qWait(100)
        wait_until(lambda: window.desk.render_queue.idle and not window.desk.busy)
    heart.stop()
    gaps = [(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(beats)]
    return Timing(*map(max, zip(*gaps, strict=True)))


def time_stalls(folder: Path, long_session: Path) -> Iterator[tuple[str, Timing]]:
    window = window_on(rated_session(folder / "stalls.laran", 225, seed=0))
    desk = window.desk

    def do(*names: str) -> list[Callable[[], object]]:
        return [partial(trigger, name) for name in names]

    def trigger(name: str) -> None:
        # Found only now, since a change of language makes every command afresh.
        window.commands[name].trigger()

    def score() -> None:
        rating.give_and_move_on(desk, time.perf_counter_ns() % 100)

    def restyle() -> None:
        desk.change(lambda session: session.set_finish(replace(session.finish, crackle=1)))

    def lay_out(name: str) -> Callable[[], object]:
        return lambda: desk.change(lambda session: session.set_layout(name))

    def export() -> None:
        [dialog] = window.findChildren(ExportDialog)
        dialog.form.width_cm.selectAll()
        dialog.form.width_cm.insert("90")
        dialog.destination.setText(str(folder / "scarf.png"))
        dialog.export_button.click()

    def dismiss() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.reject()

    def start() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.accept()

    rounds = [*do("next"), *[score] * 9] * 2
    pause: list[Callable[[], object]] = [lambda: None] * 10
    activities = {
        "the first seconds": pause * 2,
        "rating and Next": rounds,
        "pointing and marking": do("next_part", "like", "next_part", "lock", "back"),
        "zoom and edit": do(
            "enlarge", "zoom_in", "zoom_in", "fit", "edit", "next_part", "back", "back"
        ),
        "a question": [*do("what_else"), *pause, *do("skip_question"), *pause, *do("back", "back")],
        "your taste, and the method": [*do("taste"), *pause, *do("method"), *pause, *do("back")],
        "dye and layout": [
            *do("dye"),
            restyle,
            lay_out("repeat"),
            lay_out("18x7"),
            lay_out("square"),
        ],
        "language": do("language_zh_CN", "language_en"),
        "collection page": [*do("choose", "collection"), *pause, *do("back")],
        "New Session dialog": [*do("new"), *pause, dismiss],
        "recent sessions": [*do("recent"), *pause, dismiss],
        "export dialog": [*do("export"), *pause],
        "rating during a 90 cm export": [export, *rounds, *pause],
    }
    for name, steps in activities.items():
        yield name, longest_stall(window, steps)
    for job in list(desk.tasks):
        job.cancel()
        job.wait()
    yield "starting a session", longest_stall(window, [*do("new"), *pause, start, *pause, score])
    opening = partial(files.open_session, window, long_session)
    yield "opening 2,250 ratings", longest_stall(window, [opening, *pause])
    yield "rating and Next at 2,250", longest_stall(window, [*[score] * 9, *do("next"), *pause])
    window.close()

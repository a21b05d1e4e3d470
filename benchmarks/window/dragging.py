"""Dragging on the Edit page: each frame, and the wait until the cloth is whole again."""

import time
from collections.abc import Iterator
from itertools import cycle
from math import cos, sin
from pathlib import Path
from typing import NamedTuple

from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from app.gui.launch import open_window
from app.gui.state.desk import Page
from app.gui.window import MainWindow
from app.session import Session
from benchmarks.window.driving import wait, wait_until
from benchmarks.window.timing import Timing
from patterns import editing
from patterns.compose.edited.movable import point_on
from patterns.design import Design
from patterns.figures import figure_at, figures_of
from patterns.piece import Piece

CLOTHS = (
    ("a medallion", "021000012010", "square"),
    ("a tree", "021000012010-100", "square"),
    ("a repeat, 3 × 3", "021000012010", "repeat"),
)
DRAGS, FRAMES = 6, 30
PAUSE_MS = 500
"""Between drags. Swatches may still be being painted after it."""


class Drags(NamedTuple):
    frames: list[Timing]
    """From a move of the pointer until the window has been painted."""
    releases: list[Timing]
    """From letting go until the edit is saved and the new cloth is on the screen."""


def time_drags(folder: Path) -> Iterator[tuple[str, Drags]]:
    for name, code, layout in CLOTHS:
        for edits in 0, 50:
            path = folder / f"drags-{code}-{layout}-{edits}.laran"
            with Session.create(path, seed=0) as session:
                session.set_layout(layout)
                plain = session.piece_of(session.bring_in(Design.from_code(code)))
                session.take_in_hand(_edited(plain, edits))
            window = open_window(path)
            window.showNormal()
            window.resize(1366, 700)
            window.commands["edit_in_hand"].trigger()
            yield f"{name}, {edits} edits", _drag_about(window)
            window.close()


def _edited(piece: Piece, count: int) -> Piece:
    """Shrink and turn figures one by one, and then duplicate them, until so many have changed."""
    ids = [each.id for each in figures_of(piece)]
    for id in ids[:count]:
        piece = editing.edit(piece, id, scale=0.9, turn=5)
    smallest_first = cycle(reversed(ids))
    while len(piece.edits.changes) < count:
        # A figure may have given way to a copy.
        standing = {each.id for each in figures_of(piece)}
        piece = editing.duplicate(piece, next(filter(standing.__contains__, smallest_first)))
    return piece


def _drag_about(window: MainWindow) -> Drags:
    desk, page, native, found = window.desk, window.stage.edit, window.windowHandle(), Drags([], [])
    assert desk.page is Page.EDIT
    for turn in range(DRAGS):
        wait_until(lambda: page.up_to_date)
        wait(PAUSE_MS)
        before = desk.piece
        solid = [each for each in figures_of(before) if figure_at(before, each.centre)]
        centre = point_on(before.layout, solid[2 * turn % len(solid)].centre)
        start = at = page.cloth.mapTo(window, page.cloth.screen_point(centre).toPoint())
        QTest.mousePress(native, Qt.MouseButton.LeftButton, pos=start)
        for frame in range(FRAMES):
            at, began = (
                start + QPoint(round(18 * cos(frame / 3)), round(18 * sin(frame / 3))),
                _now(),
            )
            QTest.mouseMove(native, at)
            QApplication.processEvents()
            found.frames.append(_since(began))
        began = _now()
        QTest.mouseRelease(native, Qt.MouseButton.LeftButton, pos=at)
        wait_until(lambda: page.up_to_date)
        QApplication.processEvents()
        found.releases.append(_since(began))
        assert desk.piece != before, "the drag took hold of nothing"
    return found


def _now() -> Timing:
    return Timing(time.perf_counter(), time.process_time())


def _since(began: Timing) -> Timing:
    now = _now()
    return Timing(now.seconds - began.seconds, now.cpu_seconds - began.cpu_seconds)

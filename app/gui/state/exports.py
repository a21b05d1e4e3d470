"""Keeps exports that share a file in the order in which they were asked for."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from threading import Event

from app.gui.state.work import Job, Work
from patterns.system.progress import Progress

CANCEL_CHECK_SECONDS = 0.05

_unfinished: dict[Event, set[str]] = {}
"""The files of each export, by the event that marks its end. Only the interface thread uses it."""


def export_job(work: Work, paths: Iterable[Path]) -> Job:
    """Return a job that does `work` once every earlier export to one of `paths` has ended.

    Start it at once: later exports wait for it.
    """
    files, ended = set(map(_identity, paths)), Event()
    earlier = [event for event, its_files in _unfinished.items() if files & its_files]

    def in_turn(progress: Progress) -> object:
        try:
            _give_way_to_the_window()
            for event in earlier:
                while not event.wait(CANCEL_CHECK_SECONDS):
                    progress(0)
            return work(progress)
        finally:
            ended.set()

    job = Job(in_turn)
    _unfinished[ended] = files
    job.ended.connect(lambda: _unfinished.pop(ended))
    return job


def is_being_exported(path: Path) -> bool:
    """Return whether an export that has not ended includes this file."""
    return any(_identity(path) in files for files in _unfinished.values())


def _give_way_to_the_window() -> None:
    """Lower the priority of this thread, and of those that it starts, which fill every core."""
    # Windows and macOS favour a window's thread unasked, and there `nice` is not for one thread.
    if sys.platform == "linux":
        os.nice(10)


def _identity(path: Path) -> str:
    """Return a key that is equal for two names of one file, on a disk that ignores case too."""
    return os.path.realpath(path).casefold()

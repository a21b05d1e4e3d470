"""Run `laran`, print the CPU time at which nine cloths are on the screen, and quit."""

import time
from pathlib import Path

from app import cli
from app.gui import launch
from app.gui.window import MainWindow
from benchmarks.window.driving import wait_for_cloths

_open_window = launch.open_window


def _open_and_report(path: Path | None) -> MainWindow:
    window = _open_window(path)
    wait_for_cloths(window)
    print(time.process_time(), flush=True)
    window.close()
    raise SystemExit


if __name__ == "__main__":
    launch.open_window = _open_and_report
    cli.main()

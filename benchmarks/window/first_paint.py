"""Run `laran`, print the CPU time at which nine cloths are on the screen, and quit."""

import time

from PyQt5.QtWidgets import QApplication

from app import cli


def _report(application: QApplication) -> int:
    """Stands in for the event loop."""
    # Imported only now, so that the launch keeps its own order.
    from app.gui.window import MainWindow
    from benchmarks.window.driving import wait_for_cloths

    [window] = (each for each in application.topLevelWidgets() if isinstance(each, MainWindow))
    wait_for_cloths(window)
    print(time.process_time(), flush=True)
    return 0


if __name__ == "__main__":
    QApplication.exec = _report  # type: ignore[assignment, method-assign]
    cli.main()

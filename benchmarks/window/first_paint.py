"""Runs `laran`, and prints its processor time once the window is up, and again at nine cloths."""

import time

from PyQt5.QtCore import QEvent, QObject
from PyQt5.QtWidgets import QApplication

from app import cli


class _PaintWatch(QObject):
    painted = False

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        self.painted |= event.type() == QEvent.Type.Paint
        return False


def _report(application: QApplication) -> int:
    """Runs in place of the event loop."""
    # Imported only now, so that the launch keeps its own order.
    from app.gui.window import MainWindow
    from benchmarks.window.driving import wait_for_cloths, wait_until

    [window] = (each for each in application.topLevelWidgets() if isinstance(each, MainWindow))
    watch = _PaintWatch()
    window.installEventFilter(watch)
    wait_until(lambda: watch.painted)
    window.removeEventFilter(watch)
    print(time.process_time(), flush=True)
    wait_for_cloths(window)
    print(time.process_time(), flush=True)
    return 0


if __name__ == "__main__":
    QApplication.exec = _report  # type: ignore[assignment, method-assign]
    cli.main()

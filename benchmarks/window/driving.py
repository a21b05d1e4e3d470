"""Working the window from inside its own process."""

from collections.abc import Callable

from PyQt5.QtCore import QEventLoop, QTimer
from PyQt5.QtWidgets import QApplication

from app.gui.window import MainWindow


def wait(milliseconds: int) -> None:
    """Run the event loop for a while. `QTest.qWait` would answer only every 10 ms."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], bool]) -> None:
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def linger(window: MainWindow, milliseconds: int) -> None:
    """Run the event loop for a while, or until the window has nothing left to do."""
    deadline = QTimer()
    deadline.setSingleShot(True)
    deadline.start(milliseconds)
    QApplication.processEvents()
    wait_until(lambda: window.prefetch.idle or not deadline.isActive())


def wait_for_cloths(window: MainWindow) -> None:
    """Run the event loop until every cloth of the round is painted and on the screen."""
    grid = window.stage.grid
    wait_until(lambda: not window.desk.busy and all(card.cloth.up_to_date for card in grid.cards))
    QApplication.processEvents()

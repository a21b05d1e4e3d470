"""Working the window from inside its own process."""

from collections.abc import Callable

from PyQt5.QtCore import QEventLoop
from PyQt5.QtWidgets import QApplication

from app.gui.window import MainWindow


def wait_until(condition: Callable[[], bool]) -> None:
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def wait_for_cloths(window: MainWindow) -> None:
    """Until every cloth of the round is painted and on the screen."""
    grid = window.stage.grid
    wait_until(lambda: not window.desk.busy and all(card.cloth.up_to_date for card in grid.cards))
    QApplication.processEvents()

"""Undo and Redo."""

from typing import TYPE_CHECKING

from app.session import Session

if TYPE_CHECKING:
    from app.gui.window import MainWindow


def undo(window: "MainWindow") -> None:
    window.desk.change(Session.undo)


def redo(window: "MainWindow") -> None:
    window.desk.change(Session.redo)

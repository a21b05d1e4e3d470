"""A command is data: its words, its keys, when it applies and what it does."""

from collections.abc import Callable
from dataclasses import dataclass

from PyQt5.QtWidgets import QMainWindow

from app.gui.state.desk import Desk


class Host(QMainWindow):
    """A window as its commands see it: it has a desk, and dialogs open over it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk


@dataclass(frozen=True)
class InWindow:
    """Marks a step that takes the `Host`. Any other takes the desk alone."""

    step: Callable[[Host], object]


@dataclass(frozen=True)
class Command:
    name: str
    label: str
    run: Callable[[Desk], object] | InWindow
    keys: tuple[str, ...] = ()
    enabled: Callable[[Desk], bool] = lambda _desk: True
    checked: Callable[[Desk], bool] | None = None
    wording: Callable[[Desk], str] | None = None
    """For a label that changes with the session."""
    repeats: bool = False
    """Whether holding its key down runs it again and again."""


@dataclass(frozen=True)
class Menu:
    title: str
    entries: tuple["Command | Menu | None", ...]
    """None is a separator."""

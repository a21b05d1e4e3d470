"""A command is data: its words, its keys, when it applies and what it does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.gui.state.desk import Desk

if TYPE_CHECKING:
    from app.gui.window import MainWindow


@dataclass(frozen=True)
class Command:
    name: str
    label: str
    run: Callable[["MainWindow"], object]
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
    entries: tuple["Command | Menu | Listing | None", ...]
    """None is a separator."""


@dataclass(frozen=True)
class Listing:
    """A submenu whose commands are worked out each time that it opens."""

    title: str
    commands: Callable[[Desk], list[Command]]

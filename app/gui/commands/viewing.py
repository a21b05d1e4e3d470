"""Turning pages, and the choices that belong to the person and not to a session."""

from functools import partial
from typing import TYPE_CHECKING

from PyQt5.QtCore import QTimer

from app.gui import language
from app.gui.commands.command import Command
from app.gui.state.desk import Desk, Page
from app.gui.state.preferences import preferences
from surrogate.settings import N_

if TYPE_CHECKING:
    from app.gui.window import MainWindow


def toggle_page(window: "MainWindow", page: Page) -> None:
    desk = window.desk
    if desk.page is page:
        desk.turn_back()
        return
    if page is Page.COMPARE:
        window.stage.compare.start_afresh()
    desk.turn_to(page)


def go_back(window: "MainWindow") -> None:
    desk = window.desk
    if desk.pinned is not None and desk.page is not Page.CLOSE_UP:
        desk.pin(None)
    else:
        desk.turn_back()


def toggle_dye(window: "MainWindow") -> None:
    window.desk.dyeing = not window.desk.dyeing


def toggle_tiling(window: "MainWindow") -> None:
    window.desk.tiling = not window.desk.tiling
    preferences().setValue("tiling", window.desk.tiling)


def toggle_hint(window: "MainWindow") -> None:
    window.desk.show_hint(not window.desk.hinting)


def language_commands() -> tuple[Command, ...]:
    """Each language is named in itself, so that its speakers can find it."""
    names = {language.FOLLOW_SYSTEM: N_("As the System"), **language.NAMES}
    return tuple(
        Command(
            f"language_{code}",
            name,
            partial(_speak, code=code),
            checked=partial(_is_preferred, code=code),
        )
        for code, name in names.items()
    )


def _is_preferred(_desk: Desk, code: str) -> bool:
    return language.preferred_language() == code


def _speak(window: "MainWindow", code: str) -> None:
    language.prefer_language(code)
    window.desk.notice = None
    # Not at once, since the menu that called this is among the things that are rebuilt.
    QTimer.singleShot(0, window.build)

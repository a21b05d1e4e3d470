"""Putting words or a logo on the cloth that is being edited."""

from app.gui.commands.command import Host
from patterns.editing import newest
from patterns.piece import Piece


def add_words(window: Host) -> None:
    _ask(window, None)


def retype(window: Host) -> None:
    _ask(window, window.desk.selection.figure)


def _ask(window: Host, id: str | None) -> None:
    from app.gui.dialogs.lettering import ask_lettering  # Not needed for the launch.

    desk, before = window.desk, window.desk.piece

    def keep(after: Piece) -> None:
        desk.alter(after, select=id or newest(before, after))

    ask_lettering(window, desk, before, keep, id)

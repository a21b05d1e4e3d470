"""Putting words or a logo on the cloth that is being edited."""

from app.gui.commands.command import Host
from patterns.system.language import _


def add_words(window: Host) -> None:
    window.desk.notify(_("Words and logos cannot be added yet."))


def retype(window: Host) -> None:
    add_words(window)

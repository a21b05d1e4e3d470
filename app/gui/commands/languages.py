"""The Language menu."""

from functools import partial

from app.gui import language
from app.gui.commands.command import Command
from app.gui.state.desk import Desk
from surrogate.words import N_


def language_commands() -> tuple[Command, ...]:
    """Return a command for each language, named in that language."""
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


def _speak(desk: Desk, code: str) -> None:
    if desk.notice:
        desk.notify("")
    language.prefer_language(code)
    desk.language_changed.emit()

"""Chooses and opens the session that a launch shows."""

from pathlib import Path
from typing import NamedTuple

from app.errors import MISTAKES
from app.gui.language import speak_preferred_language
from app.gui.state import sessions
from app.session import Session
from patterns.system.language import _


class Opening(NamedTuple):
    session: Session
    notice: str = ""
    offers: tuple[str, ...] = ()


def opening(path: Path | None) -> Opening:
    """Open the session at `path`, or else the last one, or else a new one.

    Raises InputError or OSError only for `path`.
    """
    speak_preferred_language()
    if path:
        return Opening(Session.open(path))
    last = sessions.last()
    if last is None:
        return Opening(sessions.new_session())
    try:
        session = Session.open(last)
    except MISTAKES as error:
        message = _("This is a new session, since the last one did not open: {error}")
        return Opening(sessions.start_in_place_of(last), message.format(error=error))
    if not session.ratings:
        return Opening(session)
    return Opening(session, _("Welcome back. This is where you left off."), ("carry_on", "new"))

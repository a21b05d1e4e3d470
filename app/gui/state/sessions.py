"""Where a new session goes, and which ones were open lately."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from app.folders import free_path, sessions_folder
from app.gui.state.preferences import preferences
from app.session import SUFFIX, Session
from patterns.finish import Finish
from patterns.kit import Kit
from patterns.system.language import _

MOST_RECENT = 12
SEEDS = 10**6


def new_session(finish: Finish | None = None, **choices: Any) -> Session:
    """Start one in the data folder. If that cannot be written, it has no path until Save As."""
    seed = choices.setdefault("seed", secrets.randbelow(SEEDS))
    choices.setdefault("kit", Kit.varied(seed))
    session = Session.create(None, **choices)
    if finish:
        session.set_finish(finish)
    return housed(session, f"{datetime.now():%Y-%m-%d %H.%M}")


def housed(session: Session, stem: str) -> Session:
    """Move it to the data folder, if that can be written."""
    with suppress(OSError):
        sessions_folder().mkdir(parents=True, exist_ok=True)
        session.save_as(free_path(sessions_folder(), stem, SUFFIX))
    return session


def is_named(session: Session) -> bool:
    """Whether the person has given it a place of its own, with Save As."""
    return session.path is not None and session.path.parent != sessions_folder().resolve()


def recent() -> list[Path]:
    """The latest first, without those that have gone."""
    paths = map(Path, preferences().value("recent", [], list))
    return [path for path in paths if path.is_file()]


def remember(session: Session) -> None:
    if session.path:
        paths = dict.fromkeys([session.path, *recent()])
        preferences().setValue("recent", [str(path) for path in paths][:MOST_RECENT])


def name_of(session: Session) -> str:
    return session.title or (
        session.path.stem if session.path and is_named(session) else _("Untitled")
    )

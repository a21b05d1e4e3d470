"""Starts sessions in the data folder, and keeps the list of those that have been open."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from app.folders import files_in, free_path, sessions_folder
from app.gui.state.preferences import preferences
from app.session import SUFFIX, Session
from app.session.file import is_blank
from patterns.finish import Finish
from patterns.kit import Kit
from patterns.system.language import _
from patterns.system.progress import Progress, unwatched

SEEDS = 10**6


def new_session(
    finish: Finish | None = None, progress: Progress = unwatched, **choices: Any
) -> Session:
    """Start a session in the data folder or, if that cannot be written, with no path."""
    seed = choices.setdefault("seed", secrets.randbelow(SEEDS))
    choices.setdefault("kit", Kit.varied(seed))
    session = Session.create(None, **choices)
    if finish:
        session.set_finish(finish)
    progress(1)  # The chance for Cancel, before there is a file.
    return housed(session, f"{datetime.now():%Y-%m-%d %H.%M}")


def housed(session: Session, stem: str) -> Session:
    """Move a session to the data folder, if that can be written, and return it."""
    with suppress(OSError):
        sessions_folder().mkdir(parents=True, exist_ok=True)
        session.save_as(free_path(sessions_folder(), stem, SUFFIX))
    return session


def is_named(session: Session) -> bool:
    """Return whether the person has given the session a place of its own, with Save As."""
    return session.path is not None and not _in_data_folder(session.path)


def recent(open_now: Path | None = None) -> Iterator[Path]:
    """Yield every session that may hold work, and the one that is open, the latest first.

    A file that is out of reach is among them, since its drive may come back.
    """
    # The list may be incomplete, as after a full disk, and nobody browses the data folder.
    unlisted = reversed(files_in(sessions_folder().resolve(), SUFFIX))
    for path in dict.fromkeys([*_listed(), *unlisted]):
        untouched = _in_data_folder(path) and (not os.path.lexists(path) or is_blank(path))
        if path == open_now or not untouched:
            yield path


def last() -> Path | None:
    """Return the session in which the person left off, whether or not it can be opened now."""
    paths = _listed()
    if paths and str(paths[0]) == preferences().value("started_in_place") and is_blank(paths[0]):
        del paths[0]
    return next(iter(paths), None)


def start_in_place_of(missed: Path) -> Session:
    """Start a session because `missed` did not open. Until it holds work, `missed` stays `last`."""
    session = new_session()
    _list([missed, *_listed()])
    preferences().setValue("started_in_place", str(session.path))
    return session


def remember(session: Session) -> None:
    """Put a session first in the list, and drop those that have left the data folder."""
    if session.path:
        kept = (path for path in _listed() if not _in_data_folder(path) or os.path.lexists(path))
        _list([session.path, *kept])


def forget(path: Path) -> None:
    """Take a session off the list. Its file is left alone."""
    _list(each for each in _listed() if each != path)


def name_of(session: Session) -> str:
    return session.title or (
        session.path.stem if session.path and is_named(session) else _("Untitled")
    )


def _in_data_folder(path: Path) -> bool:
    return path.parent == sessions_folder().resolve()


def _listed() -> list[Path]:
    return list(map(Path, preferences().value("recent", [], list)))


def _list(paths: Iterable[Path]) -> None:
    preferences().setValue("recent", list(dict.fromkeys(map(str, paths))))

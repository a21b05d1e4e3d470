"""Saves a session under a new name, and leaves one without losing any of it."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QStandardPaths
from PyQt5.QtWidgets import QFileDialog

from app.errors import MISTAKES, explained
from app.folders import first_reachable, free_path
from app.gui.commands.command import Host
from app.gui.dialogs.messages import present, show_error, warn
from app.gui.state import sessions
from app.session import SUFFIX, NotSavedError, Session
from app.session.file import keep_rescue_copy
from app.session.losses import losses
from patterns.system.language import _, prose

Then = Callable[[], object]


def save_as(window: Host, then: Then = lambda: None) -> None:
    proposed = _proposed_path(window.desk.session)
    dialog = file_dialog(window, _("Save Session As"), proposed.parent)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The system's question would not say what is in the file.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.selectFile(proposed.name)
    dialog.fileSelected.connect(lambda name: _ask_and_save(window, Path(name), then))
    present(dialog)


def is_safe(session: Session) -> bool:
    """Return whether the session's file holds everything, at this moment."""
    with suppress(NotSavedError):
        session.verify()
    return session.path is not None and not session.unsaved


def leave_safely(window: Host, leave: Then) -> None:
    """Call `leave`, after asking if the session's file lacks anything."""
    session = window.desk.session
    if is_safe(session):
        leave()
        return
    text, anyway = _("This session has changes that could not be saved."), _("Discard Changes")
    if session.rescue_path:
        text += "\n\n" + _("Laran has kept a copy, and will offer it when it next starts.")
        anyway = _("Leave Anyway")
    else:
        text += "\n\n" + _("There is no rescue copy. They are lost unless you save them elsewhere.")
    save_first = partial(save_as, window, leave)
    warn(window, text, {_("Save As…"): save_first, anyway: leave, _("Cancel"): None})


def file_dialog(window: Host, title: str, folder: Path) -> QFileDialog:
    return QFileDialog(
        window, title, str(first_reachable(folder)), _("Laran sessions") + f" (*{SUFFIX})"
    )


def _proposed_path(session: Session) -> Path:
    """Return the path that Save As suggests: the session's own file, or a free name."""
    if session.path is None or not sessions.is_named(session):
        kind = QStandardPaths.StandardLocation.DocumentsLocation
        documents = Path(QStandardPaths.writableLocation(kind))
        return free_path(first_reachable(documents), _("My batik"), SUFFIX)
    if session.owns_file():
        return session.path
    return free_path(first_reachable(session.path.parent), session.path.stem, SUFFIX)


def _ask_and_save(window: Host, picked: Path, then: Then) -> None:
    path = picked if picked.suffix.lower() == SUFFIX else Path(f"{picked}{SUFFIX}")
    session = window.desk.session
    is_own = path.resolve() == session.path and session.owns_file()
    if is_own or not os.path.isfile(path):  # noqa: PTH113 (saving reports any error)
        _save(window, path, then, overwrite=is_own)
        return
    choices = {
        _("Choose Another Name"): partial(save_as, window, then),
        _("Replace"): partial(_replace, window, path, then),
        _("Cancel"): None,
    }
    warn(window, _cost_of_replacing(path, session), choices)


def _cost_of_replacing(path: Path, session: Session) -> str:
    try:
        lost = losses(Session.open(path), session)
    except MISTAKES:
        message = _("{name} already exists, and Laran cannot tell what replacing it would lose.")
        lost = []
    else:
        message = _("{name} already exists.")
        if lost:
            message = _("{name} already exists, and holds work that this session lacks:")
    lines = [message.format(name=path.name), *(f"• {each}" for each in lost)]
    return "\n".join([*lines, "", _("If you replace it, Laran keeps a rescue copy of it.")])


def _replace(window: Host, path: Path, then: Then) -> None:
    """Save over another file, once there is a copy of it or the person has done without one."""
    try:
        copy = keep_rescue_copy(path)
    except OSError as error:
        message = _("No copy of {name} could be kept, so replacing it loses it for good.")
        choices = {
            _("Choose Another Name"): partial(save_as, window, then),
            _("Replace Anyway"): partial(_save, window, path, then, overwrite=True),
            _("Cancel"): None,
        }
        warn(window, f"{message.format(name=path.name)}\n\n{explained(error)}", choices)
        return
    _save(window, path, then, overwrite=True, copy=copy)


def _save(
    window: Host, path: Path, then: Then, *, overwrite: bool, copy: Path | None = None
) -> None:
    desk = window.desk
    try:
        desk.session.save_as(path, overwrite)
    except MISTAKES as error:
        show_error(window, error)
        return
    sessions.remember(desk.session)
    news = _("Saved as {name}. Every change now goes there.").format(name=path.name)
    if copy:
        news = prose(news, _("The file that it replaced is kept as {path}.").format(path=copy))
    desk.notify(news)
    then()

"""Save As, and leaving a session without losing any of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QStandardPaths
from PyQt5.QtWidgets import QFileDialog

from app.errors import MISTAKES
from app.folders import free_path
from app.gui.commands.command import Host
from app.gui.dialogs.messages import present, show_error, warn
from app.gui.state import sessions
from app.session import SUFFIX, NotSavedError, Session
from patterns.system.language import _, ngettext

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
    """Whether its file holds everything, at this moment."""
    with suppress(NotSavedError):
        session.verify()
    return session.path is not None and not session.unsaved


def leave_safely(window: Host, leave: Then) -> None:
    session = window.desk.session
    if is_safe(session):
        leave()
        return
    text, anyway = _("This session has changes that could not be saved."), _("Discard Changes")
    if session.rescue_path:
        text += "\n\n" + _("Laran has kept a copy, and will offer it when it next starts.")
        anyway = _("Leave Anyway")
    save_first = partial(save_as, window, leave)
    warn(window, text, {_("Save As…"): save_first, anyway: leave, _("Cancel"): None})


def file_dialog(window: Host, title: str, folder: Path) -> QFileDialog:
    return QFileDialog(window, title, str(_existing(folder)), _("Laran sessions") + f" (*{SUFFIX})")


def _existing(folder: Path) -> Path:
    return folder if folder.is_dir() else Path.home()


def _proposed_path(session: Session) -> Path:
    """Never a file that holds anything else."""
    if session.path is None or not sessions.is_named(session):
        kind = QStandardPaths.StandardLocation.DocumentsLocation
        documents = Path(QStandardPaths.writableLocation(kind))
        return free_path(_existing(documents), _("My batik"), SUFFIX)
    if session.owns_file():
        return session.path
    return free_path(_existing(session.path.parent), session.path.stem, SUFFIX)


def _ask_and_save(window: Host, picked: Path, then: Then) -> None:
    path = picked if picked.suffix.lower() == SUFFIX else Path(f"{picked}{SUFFIX}")
    session = window.desk.session
    is_own = path.resolve() == session.path and session.owns_file()
    if is_own or not path.is_file():
        _save(window, path, then, overwrite=is_own)
        return
    choices = {
        _("Choose Another Name"): partial(save_as, window, then),
        _("Replace"): partial(_save, window, path, then, overwrite=True),
        _("Cancel"): None,
    }
    warn(window, _cost_of_replacing(path, session), choices)


def _cost_of_replacing(path: Path, session: Session) -> str:
    try:
        count = Session.open(path).ratings_beyond(session)
    except MISTAKES:
        message = _("{name} already exists, and Laran cannot tell what replacing it would lose.")
        return message.format(name=path.name)
    if not count:
        return _("{name} already exists. Replacing it loses no ratings.").format(name=path.name)
    message = ngettext(
        "{name} holds {count} rating that this session lacks. Replacing it loses that for good.",
        "{name} holds {count} ratings that this session lacks. Replacing it loses them for good.",
        count,
    )
    return message.format(name=path.name, count=count)


def _save(window: Host, path: Path, then: Then, *, overwrite: bool) -> None:
    desk = window.desk
    try:
        desk.session.save_as(path, overwrite)
    except MISTAKES as error:
        show_error(window, error)
        return
    sessions.remember(desk.session)
    desk.notify(_("Saved as {name}. Every change now goes there.").format(name=path.name))
    then()

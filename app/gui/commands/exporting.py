"""Asking how to export, then writing the files on a worker."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QUrl
from PyQt5.QtGui import QDesktopServices

from app.gui.commands.command import Host
from app.gui.dialogs.messages import present
from app.gui.state.desk import Desk
from app.gui.state.exports import export_job
from app.gui.state.work import Job
from patterns.piece import Piece
from patterns.system.language import _


def export_subject(window: Host) -> None:
    _export(window, [window.desk.piece])


def export_chosen(window: Host) -> None:
    if piece := window.desk.session.piece:
        _export(window, [piece])


def export_favourites(window: Host) -> None:
    _export(window, window.desk.session.starred)


def _export(window: Host, pieces: Sequence[Piece]) -> None:
    from app.gui.dialogs.export.dialog import ExportDialog  # Not needed for the launch.

    desk, session = window.desk, window.desk.session
    inks = session.collection.inks if session.collection else ()
    dialog = ExportDialog(pieces, session.finish, window, session.own_palette, inks)
    dialog.accepted.connect(lambda: _start(desk, export_job(dialog.job, dialog.paths)))
    present(dialog)


def _start(desk: Desk, job: Job) -> None:
    job.succeeded.connect(partial(announce_export, desk))
    desk.run(job, _("Exporting"))


def announce_export(desk: Desk, paths: Sequence[Path], warnings: Sequence[str] = ()) -> None:
    one, several = _("Exported {name} to {folder}"), _("Exported {count} files to {folder}")
    folder = paths[0].parent
    message = (several if paths[1:] else one).format(
        name=paths[0].name, count=len(paths), folder=folder
    )
    # The person may be rating, and the next score would wipe it away unread.
    desk.notify("\n".join([message, *warnings]), "show_folder", lasting=True, folder=folder)


def show_folder(desk: Desk) -> None:
    if desk.notice and desk.notice.folder:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(desk.notice.folder)))

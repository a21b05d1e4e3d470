"""Asking how to export, then writing the files on a worker."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from app.gui.commands.command import Host
from app.gui.dialogs.messages import present
from app.gui.state.desk import Desk
from app.gui.state.work import Job
from patterns.language import _
from surrogate.history import Genome


def export_subject(window: Host) -> None:
    _export(window, [window.desk.subject.genome])


def export_chosen(window: Host) -> None:
    if chosen := window.desk.session.chosen:
        _export(window, [chosen])


def export_favourites(window: Host) -> None:
    _export(window, window.desk.session.favourites)


def _export(window: Host, genomes: Sequence[Genome]) -> None:
    from app.gui.dialogs.export.dialog import ExportDialog  # Not needed for the launch.

    desk, session = window.desk, window.desk.session
    designs = [session.design(genome) for genome in genomes]
    dialog = ExportDialog(designs, session.finish, session.layout, window, session.own_palette)
    dialog.accepted.connect(lambda: _start(desk, Job(dialog.job)))
    present(dialog)


def _start(desk: Desk, job: Job) -> None:
    job.succeeded.connect(partial(_announce, desk))
    desk.run(job, _("Exporting"))


def _announce(desk: Desk, paths: list[Path]) -> None:
    if len(paths) == 1:
        message = _("Exported {name} to {folder}").format(
            name=paths[0].name, folder=paths[0].parent
        )
    else:
        message = _("Exported {count} files to {folder}").format(
            count=len(paths), folder=paths[0].parent
        )
    # The person may be rating, and the next score would wipe it away unread.
    desk.notify(message, lasting=True)

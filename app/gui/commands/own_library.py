"""A folder of drawings, a colleague's library file, and the person's own library."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PyQt5.QtWidgets import QFileDialog

from app.gui.commands.command import Host
from app.gui.commands.files import import_own_drawings, start_session
from app.gui.dialogs.messages import present, show_error
from patterns.errors import InputError
from patterns.system.language import _
from patterns.system.progress import Progress

# The launch needs none of `app.own_library`, so it is imported where it is used.
if TYPE_CHECKING:
    from app.own_library.sorting import Batch
    from app.own_motifs import OwnMotif


def import_dropped(window: Host, paths: Sequence[Path]) -> None:
    """Open the sheet if there is a folder or a library file, or else the import dialog."""
    from app.own_library.library_file import SUFFIX

    if any(os.path.isdir(path) or path.suffix.lower() == SUFFIX for path in paths):  # noqa: PTH112 (the import reports any error)
        _import(window, paths)
    else:
        import_own_drawings(window, paths)


def choose_folder(window: Host) -> None:
    dialog = QFileDialog(window, _("Import a Folder"))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda name: _import(window, [Path(name)]))
    present(dialog)


def choose_library_file(window: Host) -> None:
    from app.gui.dialogs.sorting.sheet import library_filter

    dialog = QFileDialog(window, _("Import a Library File"), "", library_filter())
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: _import(window, [Path(name)]))
    present(dialog)


def show_library(window: Host) -> None:
    from app.own_library.sorting import whole_library

    _show_sheet(window, _("Your Library"), lambda _progress: whole_library())


def _import(window: Host, paths: Sequence[Path]) -> None:
    def read(progress: Progress) -> "Batch":
        from app.own_library.folder import read_folders  # On the worker, since it loads Shapely.

        return read_folders(paths, progress)

    _show_sheet(window, _("Sort Your Drawings"), read)


def _show_sheet(window: Host, title: str, source: Callable[[Progress], "Batch"]) -> None:
    from app.gui.dialogs.sorting.sheet import SortingSheet

    def announce() -> None:
        window.desk.library_changed.emit()
        window.desk.notify(_("The drawings are in your library, under File > Your Library."))

    sheet = SortingSheet(window, title, source)
    sheet.stored.connect(announce)
    sheet.session_asked.connect(partial(_start_session, window))
    present(sheet)


def _start_session(window: Host, drawings: Sequence["OwnMotif"]) -> None:
    from app.own_library.kit import studio_kit

    try:
        kit = studio_kit(drawings)
    except InputError as error:
        show_error(window, error)
    else:
        start_session(window, kit=kit, own_motifs=[own.motif for own in drawings])

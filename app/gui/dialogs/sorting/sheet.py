"""The dialog that shows a folder, a colleague's file or the library on one sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QSize, QStandardPaths, pyqtSignal
from PyQt5.QtGui import QImage
from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from app.errors import MISTAKES, explained
from app.folders import first_reachable, free_path
from app.gui.dialogs.messages import present, show_error, warn
from app.gui.dialogs.sorting.sorter import Sorter
from app.gui.dialogs.sorting.tiles import Tiles, picture_of
from app.gui.state.work import Job, LatestWork
from app.gui.theme import WARNING
from app.gui.widgets.controls import ProgressBar, dialog_button, fit_to_screen, label
from app.own_library.kit import studio_kit
from app.own_library.library_file import SUFFIX, write_library
from app.own_library.sorting import Batch, Entry, store
from app.own_motifs import OwnMotif
from patterns.modules import MODULES
from patterns.system.language import _, ngettext, prose
from patterns.system.progress import Progress, between

SIZE = QSize(1250, 700)
PROBLEM_LINES = 3

Source = Callable[[Progress], Batch]
_Pictured = tuple[list[tuple[Entry, QImage]], list[str]]


class SortingSheet(QDialog):
    stored = pyqtSignal(list)
    """Sent with the sheet's drawings, once they are in the library."""
    session_asked = pyqtSignal(list)

    def __init__(self, parent: QWidget, title: str, source: Source) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.tiles, self.summary = Tiles(), label(_("Reading the drawings…"))
        self.sorter, self.progress = Sorter(self.tiles), ProgressBar(_("Reading the drawings…"))
        self.problems = QPlainTextEdit()
        self.problems.setReadOnly(True)
        self.problems.setAccessibleName(_("Files that could not be read"))
        self.problems.setStyleSheet(f"color: {WARNING}")
        self.problems.setFixedHeight(PROBLEM_LINES * self.fontMetrics().lineSpacing() + 12)
        self.send_button = dialog_button(_("Send as One &File…"))
        self.keep_button = dialog_button(_("&Keep in Library"))
        self.start_button = dialog_button(_("&Start a Session with These"))
        self.cancel_button = dialog_button(_("Cancel"))
        self._lay_out()
        fit_to_screen(self, SIZE)
        self._is_sorted, self._is_storing = False, False

        self.tiles.changed.connect(self._refresh)
        self.tiles.itemChanged.connect(self._note_sorting)
        self.send_button.clicked.connect(self._choose_file)
        self.keep_button.clicked.connect(lambda: self._store(starts=False))
        self.start_button.clicked.connect(lambda: self._store(starts=True))
        self.cancel_button.clicked.connect(self.reject)
        self.reading = LatestWork(self)
        self.reading.progressed.connect(self.progress.show_share)
        self.reading.succeeded.connect(self._show)
        self.reading.failed.connect(lambda error: self._show(([], [explained(error)])))
        self.finished.connect(self.reading.stop)
        self.reading.ask(partial(_pictured, source))
        self._allow(False)

    @property
    def drawings(self) -> list[OwnMotif]:
        return [entry.own for entry in self.tiles.entries if not entry.is_left_out]

    def reject(self) -> None:
        if self._is_storing:
            return
        if self._is_sorted:
            choices = {_("Discard"): partial(self.done, QDialog.Rejected), _("Go Back"): None}
            warn(self, _("Your sorting is not in the library yet."), choices)
        else:
            super().reject()

    def _lay_out(self) -> None:
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        buttons.addButton(self.send_button, roles.ResetRole)
        buttons.addButton(self.keep_button, roles.ActionRole)
        buttons.addButton(self.start_button, roles.AcceptRole)
        buttons.addButton(self.cancel_button, roles.RejectRole)
        self.start_button.setDefault(True)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.tiles, 1)
        row.addWidget(self.sorter)
        column.addWidget(self.summary)
        column.addWidget(self.progress)
        column.addLayout(row, 1)
        column.addWidget(self.problems)
        column.addWidget(buttons)
        self.problems.hide()

    def _show(self, read: _Pictured) -> None:
        pictured, problems = read
        self.progress.hide()
        self.problems.setPlainText("\n".join(problems))
        self.problems.setVisible(bool(problems))
        self.tiles.show_entries(pictured)
        self.tiles.setFocus()
        self._is_sorted = False

    def _note_sorting(self) -> None:
        self._is_sorted = True

    def _refresh(self) -> None:
        count = len(self.drawings)
        words = [ngettext("{count} drawing.", "{count} drawings.", count).format(count=count)]
        if self.tiles.entries:
            words.append(_("Select one or several, then click a part or tick casts."))
        else:
            words.append(_("Drop a folder of drawings on Laran’s window to import it."))
        if any(entry.is_guess and not entry.is_left_out for entry in self.tiles.entries):
            words.append(_("A part with “?” is a guess from the outline."))
        self.summary.setText(prose(*words))
        self._allow(count > 0)

    def _allow(self, is_allowed: bool) -> None:
        for button in self.send_button, self.keep_button, self.start_button:
            button.setEnabled(is_allowed)

    def _store(self, starts: bool) -> None:
        """Copy the drawings into the library on a worker, since photos are large."""
        entries = list(self.tiles.entries)
        try:
            if starts:
                studio_kit(self.drawings)  # Too many for a part can still be put right here.
        except MISTAKES as error:
            show_error(self, error)
            return
        self._write(partial(store, entries), partial(self._finish, starts))

    def _write(self, work: Callable[[], object], then: Callable[..., None]) -> None:
        job = Job(lambda _progress: work())
        job.ended.connect(partial(self._show_storing, False))
        job.succeeded.connect(then)
        job.failed.connect(partial(show_error, self))
        self._show_storing(True)
        job.start()

    def _show_storing(self, is_storing: bool) -> None:
        self._is_storing = is_storing
        self.progress.setRange(0, 0)
        self.progress.setVisible(is_storing)
        self.setEnabled(not is_storing)

    def _finish(self, starts: bool, drawings: list[OwnMotif]) -> None:
        self.accept()
        self.stored.emit(drawings)
        if starts:
            self.session_asked.emit(drawings)

    def _choose_file(self) -> None:
        documents = QStandardPaths.writableLocation(QStandardPaths.DocumentsLocation)
        path = free_path(first_reachable(documents), _("My drawings"), SUFFIX)
        dialog = QFileDialog(self, _("Send as One File"), str(path), library_filter())
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX[1:])
        dialog.fileSelected.connect(self._send)
        present(dialog)

    def _send(self, name: str) -> None:
        path, drawings = Path(name), self.drawings
        if path.suffix.lower() != SUFFIX:
            path = free_path(path.parent, path.name, SUFFIX)
        message = _("Saved “{name}”. A colleague can drop it on Laran’s window.")
        self._write(
            partial(write_library, drawings, path),
            lambda _nothing: self.summary.setText(message.format(name=path.name)),
        )


def library_filter() -> str:
    return _("Laran libraries") + f" (*{SUFFIX})"


def _pictured(source: Source, progress: Progress) -> _Pictured:
    """Return the entries with their thumbnails, the guesses first and then by part."""
    entries, problems = source(between(progress, 0, 0.97))
    pictured: list[tuple[Entry, QImage]] = []
    for entry in sorted(entries, key=lambda e: (not e.is_guess, MODULES.index(e.own.module))):
        progress(0.97 + 0.03 * len(pictured) / len(entries))
        pictured.append((entry, picture_of(entry.own.motif)))
    return pictured, problems

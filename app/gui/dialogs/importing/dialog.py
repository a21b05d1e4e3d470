"""Brings drawings into the user's library, one after another, showing each in place on a cloth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PyQt5.QtCore import QMimeData, Qt, pyqtSignal
from PyQt5.QtGui import QDragEnterEvent, QDropEvent
from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from app.gui.cloth.sample import SampleCloth
from app.gui.dialogs.importing.form import TracingForm
from app.gui.dialogs.messages import present, show_error
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import label, say
from app.own_motifs import OwnMotif, add_own_motifs
from app.session import SUFFIX as SESSION_SUFFIX
from patterns.design import Design
from patterns.finish import Finish
from patterns.importing.limits import NoDrawingError
from patterns.language import _
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.progress import Progress

if TYPE_CHECKING:
    from patterns.importing.outline import InkMap

CLOTH_SIDE = 560
FORM_WIDTH = 340
NOTICE_MARGIN = 70
NAME_PATTERNS = "*.svg *.svgz *.png *.jpg *.jpeg *.tif *.tiff *.webp *.avif *.gif *.bmp"


def dropped_drawings(dropped: QMimeData) -> list[Path]:
    """Any file but a session counts, so that one of the wrong kind is told why it will not do."""
    paths = [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
    return [path for path in paths if path.suffix.lower() != SESSION_SUFFIX]


def import_drawings(
    parent: QWidget,
    paths: Sequence[Path] = (),
    module: Module | None = None,
    design: Design | None = None,
    finish: Finish | None = None,
    layout: str = "square",
) -> "ImportDialog":
    """Opens the dialog and returns at once. With no `paths`, it first asks for files."""
    design = design or Design.from_code("0" * len(MODULES))
    dialog = ImportDialog(design, finish or Finish(), layout, parent)
    if module:
        dialog.form.module = module
    present(dialog)
    if paths:
        dialog.take(paths)
    else:
        dialog.browse()
    return dialog


class ImportDialog(QDialog):
    added = pyqtSignal(OwnMotif)

    def __init__(self, design: Design, finish: Finish, layout: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Import a Drawing"))
        self.setAcceptDrops(True)
        self._design, self._finish, self._layout = design, finish, layout
        self._paths: list[Path] = []
        """The file on show, then those that wait."""
        self._ink: InkMap | None = None
        self._motif: Motif | None = None
        self._reading, self._tracing = LatestWork(self), LatestWork(self)

        self.cloth, self.form = SampleCloth(CLOTH_SIDE), TracingForm()
        self.status, self.problem = label(look="muted"), label(look="warning", scale=1.1)
        self._progress = QProgressBar()
        self._progress.setProperty("look", "thin")
        self._progress.setTextVisible(False)
        self._progress.setAccessibleName(_("Reading the file"))
        buttons = QDialogButtonBox()
        self.browse_button = buttons.addButton(_("Choose Files…"), QDialogButtonBox.ResetRole)
        self.skip_button = buttons.addButton(_("Skip"), QDialogButtonBox.ActionRole)
        self.add_button = buttons.addButton(_("Add to Library"), QDialogButtonBox.AcceptRole)
        self.cancel_button = buttons.addButton(_("Cancel"), QDialogButtonBox.RejectRole)
        self._lay_out(buttons)
        self.add_button.setDefault(True)

        self._reading.progressed.connect(self._show_progress)
        self._reading.succeeded.connect(self._ink_read)
        self._reading.failed.connect(self._show_problem)
        self._tracing.succeeded.connect(self._traced)
        self._tracing.failed.connect(self._show_problem)
        self.form.adjusted.connect(self._trace)
        self.form.modules.currentIndexChanged.connect(self._show_cloth)
        self.browse_button.clicked.connect(self.browse)
        self.skip_button.clicked.connect(self._next_file)
        self.add_button.clicked.connect(self._add)
        self.cancel_button.clicked.connect(self.reject)
        self._start_afresh()

    def take(self, paths: Sequence[Path]) -> None:
        """Start on these files, in place of any that are left."""
        self._paths = list(paths)
        self._start_afresh()
        self.form.start(self._paths[0].stem)
        self._progress.show()
        self._reading.ask(partial(_read, self._paths[0]))

    def browse(self) -> None:
        drawings, anything = _("Drawings"), _("All files")
        kinds = f"{drawings} ({NAME_PATTERNS});;{anything} (*)"
        chooser = QFileDialog(self, _("Choose Drawings"), filter=kinds)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.filesSelected.connect(self._chosen)
        if not self._paths:
            chooser.rejected.connect(self.reject)
        present(chooser)

    def done(self, result: int) -> None:
        for work in (self._reading, self._tracing, self.cloth.painting):
            work.stop()
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_drawings(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(dropped_drawings(event.mimeData()))

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        side = QVBoxLayout()
        self.form.setFixedWidth(FORM_WIDTH)
        side.addWidget(self.form)
        side.addStretch()
        side.addWidget(self.status)
        # Until there is a cloth to show, its place says what is happening.
        notices = QVBoxLayout(self.cloth)
        notices.setContentsMargins(*[NOTICE_MARGIN] * 4)
        notices.addStretch()
        notices.addWidget(self._progress)
        notices.addWidget(self.problem)
        notices.addStretch()
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        columns = QHBoxLayout()
        columns.setSpacing(16)
        columns.addWidget(self.cloth)
        columns.addLayout(side)
        rows = QVBoxLayout(self)
        rows.setSpacing(12)
        rows.addLayout(columns)
        rows.addWidget(buttons)
        rows.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)

    def _chosen(self, names: list[str]) -> None:
        self.take([Path(name) for name in names])

    def _start_afresh(self) -> None:
        self._tracing.stop()
        self._ink = None
        self._show_motif(None)
        self._progress.hide()
        self._progress.setValue(0)
        say(self.problem, "")
        waiting = len(self._paths[1:])
        self.skip_button.setVisible(waiting > 0)
        say(
            self.status, _("Files after this one: {count}").format(count=waiting) if waiting else ""
        )

    def _show_progress(self, share: float) -> None:
        self._progress.setValue(round(100 * share))

    def _ink_read(self, ink: "InkMap") -> None:
        self._ink = ink
        self._trace()

    def _trace(self) -> None:
        if self._ink:
            # Until the new outline is shown, there is nothing that the person has agreed to.
            self.add_button.setEnabled(False)
            self._tracing.ask(partial(_trace, self._ink, *self.form.adjustments))

    def _traced(self, motif: Motif) -> None:
        self._progress.hide()
        say(self.problem, "")
        self._show_motif(motif)

    def _show_problem(self, error: Exception) -> None:
        self._progress.hide()
        self._show_motif(None)
        too_high = _("Nothing is left at this threshold. Move it back towards the middle.")
        say(self.problem, too_high if isinstance(error, NoDrawingError) else str(error))

    def _show_motif(self, motif: Motif | None) -> None:
        self._motif = motif
        self.add_button.setEnabled(motif is not None)
        self.form.show_motif(motif)
        self._show_cloth()

    def _show_cloth(self) -> None:
        if self._motif is None:
            self.cloth.painting.stop()
            self.cloth.clear()
            return
        motifs = list(self._design.motifs)
        motifs[MODULES.index(self.form.module)] = self._motif
        self.cloth.show_design(
            replace(self._design, motifs=tuple(motifs)), self._finish, self._layout
        )

    def _add(self) -> None:
        assert self._motif
        own = OwnMotif(self.form.module, self._motif).named(self.form.name.text())
        try:
            add_own_motifs([own])
        except OSError as error:
            show_error(self, error)
            return
        self.added.emit(own)
        self._next_file()

    def _next_file(self) -> None:
        if self._paths[1:]:
            self.take(self._paths[1:])
        else:
            self.accept()


# These two import on the worker thread, which keeps shapely out of the launch.


def _read(path: Path, progress: Progress) -> "InkMap":
    from patterns.importing.reading import read_ink

    return read_ink(path, progress)


def _trace(
    ink: "InkMap", invert: bool, threshold: float, rotation: int, _progress: Progress
) -> Motif:
    from patterns.importing.tracing import trace

    return trace(ink, invert=invert, threshold=threshold, rotation=rotation)

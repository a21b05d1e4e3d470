"""Brings drawings into the user's library, one after another, showing each in place on a cloth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PyQt5.QtCore import QEvent, QObject, Qt, pyqtSignal
from PyQt5.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PyQt5.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.gui.cloth.sample import SampleCloth
from app.gui.dialogs.importing.easel import Easel
from app.gui.dialogs.importing.form import TracingForm
from app.gui.dialogs.importing.readings import HEIGHT as READINGS_HEIGHT
from app.gui.dialogs.importing.readings import ReadingPicker
from app.gui.dialogs.importing.sources import drawing_filter, dropped_drawings, pasted_drawings
from app.gui.dialogs.importing.work import read_drawing, trace_drawing
from app.gui.dialogs.messages import present, show_error
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import ProgressBar, Scroller, label, say
from app.own_motifs import Origin, OwnMotif, add_own_motifs, origin_of, replace_own_motif
from patterns.design import Design
from patterns.finish import Finish
from patterns.geometry.shape import Shape
from patterns.importing.adjustments import UNADJUSTED, Adjustments, Original
from patterns.importing.limits import NoDrawingError
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.system.language import _

if TYPE_CHECKING:
    from patterns.importing.outline import Readings
    from patterns.importing.tracing import Tracing

SMALLEST_SIDE, LARGEST_SIDE = 180, 520
FORM_WIDTH = 250
SCROLL_BAR_PX = 20
BESIDE_PICTURES = FORM_WIDTH + SCROLL_BAR_PX + 70
MARGINS_DOWN, LINES_DOWN = 90 + READINGS_HEIGHT, 4
"""What stands above and below the pictures: pixels, and lines of text."""
NOTICE_MARGIN = 24
REFRAMING_MS = 150
"""A corner may be moved by many key presses."""


def import_drawings(
    parent: QWidget,
    paths: Sequence[Original] = (),
    module: Module | None = None,
    design: Design | None = None,
    finish: Finish | None = None,
    layout: str = "square",
) -> "ImportDialog":
    """Open the dialog and return at once. With no `paths`, it first asks for files."""
    design = design or Design.from_code("0" * len(MODULES))
    dialog = ImportDialog(design, finish or Finish(), layout, parent)
    dialog.form.module = module
    present(dialog)
    if paths:
        dialog.take(paths)
    else:
        dialog.browse()
    return dialog


def adjust_drawing(
    parent: QWidget,
    own: OwnMotif,
    design: Design,
    finish: Finish | None = None,
    layout: str = "square",
) -> "ImportDialog":
    """Open the dialog on a drawing that was imported before, and return at once."""
    origin = origin_of(own)
    dialog = ImportDialog(design, finish or Finish(), layout, parent)
    present(dialog)
    dialog.adjust(own, origin)
    return dialog


class ImportDialog(QDialog):
    added = pyqtSignal(OwnMotif)

    def __init__(self, design: Design, finish: Finish, layout: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Import a Drawing"))
        self.setAcceptDrops(True)
        self._design, self._finish, self._layout = design, finish, layout
        self._original: Original | None = None
        self._waiting: list[Original] = []
        self._earlier: OwnMotif | None = None
        """The motif that is being adjusted."""
        self._stored: Adjustments | None = None
        """Its adjustments. While they stand, it keeps the outline that it was stored with."""
        self._ink: Readings | None = None
        self._motif: Motif | None = None
        self._reading, self._tracing = LatestWork(self), LatestWork(self)

        room = parent.window().size()
        height = room.height() - MARGINS_DOWN - LINES_DOWN * self.fontMetrics().height()
        side = min(LARGEST_SIDE, (room.width() - BESIDE_PICTURES) // 2, height)
        side = max(side, SMALLEST_SIDE)
        self.easel, self.cloth, self.form = Easel(side), SampleCloth(side), TracingForm()
        self.readings = ReadingPicker()
        self.status, self.problem = label(look="muted"), label(look="warning")
        self._invitation = label(_("Choose a part, to see it on this cloth."), "muted", scale=0.9)
        self._progress = ProgressBar(_("Reading the file"))
        buttons = QDialogButtonBox()
        self.browse_button = buttons.addButton(_("Choose Files…"), QDialogButtonBox.ResetRole)
        self.skip_button = buttons.addButton(_("Skip"), QDialogButtonBox.ActionRole)
        self.add_button = buttons.addButton(_("Add to Library"), QDialogButtonBox.AcceptRole)
        self.cancel_button = buttons.addButton(_("Cancel"), QDialogButtonBox.RejectRole)
        self._lay_out(buttons)
        self.add_button.setDefault(True)
        self.form.name.installEventFilter(self)

        self._reading.progressed.connect(self._progress.show_share)
        self._reading.succeeded.connect(self._ink_read)
        self._reading.failed.connect(self._show_problem)
        self._tracing.succeeded.connect(self._traced)
        self._tracing.failed.connect(self._show_problem)
        self.easel.reframed.connect(self._reframe)
        self.easel.picked.connect(self._trace)
        self.form.adjusted.connect(self._trace)
        self.readings.chosen.connect(self.easel.forget_picks)  # Each reading has its own pieces.
        self.form.modules.currentIndexChanged.connect(self._change_module)
        self.browse_button.clicked.connect(self.browse)
        self.skip_button.clicked.connect(self._next_file)
        self.add_button.clicked.connect(self._add)
        self.cancel_button.clicked.connect(self.reject)
        self._progress.hide()
        self._show_waiting([])
        self._show_tracing(None)

    @property
    def adjustments(self) -> Adjustments:
        framing, picks, reading = self.easel.framing, self.easel.picks, self.readings.reading
        return replace(self.form.adjustments, framing=framing, picks=picks, reading=reading)

    def design_with(self, own: OwnMotif) -> Design:
        """Return the design as it is previewed, with a motif in its module."""
        motifs = list(self._design.motifs)
        motifs[MODULES.index(own.module)] = own.motif
        return replace(self._design, motifs=tuple(motifs))

    def take(self, paths: Sequence[Original]) -> None:
        """Start on these files, in place of any that are left."""
        self._show_waiting(paths[1:])
        name = paths[0].stem if isinstance(paths[0], Path) else _("My drawing")
        self._start(name, Origin(paths[0], UNADJUSTED))

    def adjust(self, own: OwnMotif, origin: Origin) -> None:
        self._earlier, self._stored = own, origin.adjustments
        self.setWindowTitle(_("Adjust a Drawing"))
        self.setAcceptDrops(False)
        self.add_button.setText(_("Save Changes"))
        self.browse_button.hide()
        self.form.module = own.module
        self.form.modules.setEnabled(False)
        self._start(own.name, origin)

    def browse(self) -> None:
        chooser = QFileDialog(self, _("Choose Drawings"), filter=drawing_filter())
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.filesSelected.connect(self._chosen)
        if self._original is None:
            chooser.rejected.connect(self.reject)
        present(chooser)

    def done(self, result: int) -> None:
        for work in (self._reading, self._tracing, self.cloth.painting):
            work.stop()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_paste = event.matches(QKeySequence.StandardKey.Paste) and not self._earlier
        if is_paste and (drawings := pasted_drawings()):
            self.take(drawings)
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take a pasted picture from the name's field, which would swallow the key."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.matches(QKeySequence.StandardKey.Paste)
            and QApplication.clipboard().mimeData().hasImage()
        ):
            self.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_drawings(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(dropped_drawings(event.mimeData()))

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        # Until there is a cloth to show, its place says what is wrong.
        QVBoxLayout(self.cloth).addWidget(self.problem)
        self.problem.setMargin(NOTICE_MARGIN)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        say(self.problem, "")
        heading = QWidget()
        heading.setFixedHeight(self.easel.view_top)
        QHBoxLayout(heading).addWidget(self._progress)
        middle = QVBoxLayout()
        middle.setSpacing(0)
        middle.addWidget(heading)
        middle.addWidget(self.cloth)
        middle.addWidget(self._invitation, 1)
        middle.addStretch()
        side = QVBoxLayout()
        self.form.setFixedWidth(FORM_WIDTH)
        fields = Scroller()
        fields.column.addWidget(self.form)
        fields.column.addStretch()
        fields.setFixedWidth(FORM_WIDTH + SCROLL_BAR_PX)
        fields.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        side.addWidget(fields, 1)
        side.addWidget(self.status)
        columns = QHBoxLayout()
        columns.setSpacing(14)
        columns.addWidget(self.easel)
        columns.addLayout(middle)
        columns.addLayout(side)
        rows = QVBoxLayout(self)
        rows.addLayout(columns)
        rows.addWidget(self.readings)
        rows.addWidget(buttons)
        rows.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)

    def _chosen(self, names: list[str]) -> None:
        self.take([Path(name) for name in names])

    def _show_waiting(self, paths: Sequence[Original]) -> None:
        self._waiting = list(paths)
        self.skip_button.setVisible(bool(paths))
        text = _("Files after this one: {count}").format(count=len(paths))
        say(self.status, text if paths else "")

    def _start(self, name: str, origin: Origin) -> None:
        self._original = origin.original
        self.form.start(name, origin.adjustments)
        self.easel.start(origin.adjustments.framing, origin.adjustments.picks)
        self.readings.show_readings(None)
        self._show_tracing(None)
        self._read()

    def _reframe(self) -> None:
        self._read(REFRAMING_MS)

    def _read(self, after_ms: int = 0) -> None:
        if self._original is None:
            return
        self._tracing.stop()
        self._ink = None
        self._await_tracing()
        self._progress.setValue(0)
        self._progress.show()
        framing = self.easel.framing
        stored = self._stored if self._stored and self._stored.framing == framing else None
        read = partial(read_drawing, self._original, framing, self._earlier, stored)
        self._reading.ask(read, after_ms)

    def _ink_read(self, read: "tuple[Readings, int]") -> None:
        self._ink, reading = read
        if self._stored and self._stored.framing == self.easel.framing:
            self._stored = replace(self._stored, reading=reading)
        self.easel.show_ink(self._ink)
        self.readings.show_readings(self._ink, reading)
        self._trace()

    def _trace(self) -> None:
        if self._ink:
            self._await_tracing()
            self._ask_tracing()

    def _change_module(self) -> None:
        """Show the lines as they print there. The motif is the same, so Add need not wait."""
        self._show_cloth()
        self._ask_tracing()

    def _ask_tracing(self) -> None:
        if self._ink:
            kept = self._earlier if self.adjustments == self._stored else None
            trace = partial(trace_drawing, self._ink, self.adjustments, self.form.module, kept)
            self._tracing.ask(trace)

    def _await_tracing(self) -> None:
        """Disable Add until the new outline is shown."""
        self._motif = None
        self.add_button.setEnabled(False)

    def _traced(self, traced: "tuple[Tracing, Shape]") -> None:
        self._progress.hide()
        self._show_tracing(traced[0], printed=traced[1])

    def _show_problem(self, error: Exception) -> None:
        self._progress.hide()
        too_high = _("Nothing is left at this threshold. Move it back towards the middle.")
        self._show_tracing(None, too_high if isinstance(error, NoDrawingError) else str(error))

    def _show_tracing(
        self, tracing: "Tracing | None", problem: str = "", printed: Shape | None = None
    ) -> None:
        self._motif = tracing.motif if tracing else None
        self.easel.pieces.show_tracing(tracing, printed)
        self.easel.keep_all_button.setEnabled(bool(tracing and not tracing.is_kept.all()))
        say(self.problem, problem)
        if tracing is None:
            self.cloth.painting.stop()
            self.cloth.clear()
        self._show_cloth()

    def _show_cloth(self) -> None:
        module = self.form.module
        self.add_button.setEnabled(bool(self._motif and module))
        self._invitation.setVisible(bool(self._motif and not module))
        if self._motif:
            design = self.design_with(OwnMotif(module, self._motif)) if module else self._design
            self.cloth.show_design(design, self._finish, self._layout)

    def _add(self) -> None:
        assert self._motif and self.form.module and self._original
        origin = Origin(self._original, self.adjustments)
        own = OwnMotif(self.form.module, self._motif, origin).named(self.form.name.text())
        own = own.sorted_like(self._earlier)
        try:
            if self._earlier:
                replace_own_motif(self._earlier, own)
            else:
                add_own_motifs([own])
        except OSError as error:
            show_error(self, error)
            return
        self._design = self.design_with(own)
        self.added.emit(own)
        self._next_file()

    def _next_file(self) -> None:
        if self._waiting:
            self.take(self._waiting)
        else:
            self.accept()

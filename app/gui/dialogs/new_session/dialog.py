"""Asks what a new session is made of. Every choice has a default, so starting is one click."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QDragEnterEvent, QDropEvent
from PyQt5.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from app.errors import BAD_INPUT
from app.gui.cloth.sample import SampleCloth
from app.gui.dialogs.importing.dialog import import_drawings
from app.gui.dialogs.importing.sources import dropped_drawings
from app.gui.dialogs.messages import show_error
from app.gui.dialogs.new_session.kit_picker import KitPicker
from app.gui.dialogs.new_session.method_form import MethodForm
from app.gui.dialogs.new_session.tiles import OptionTile
from app.gui.state.options import Option, shown_as_note
from app.gui.state.sessions import SEEDS
from app.gui.widgets.controls import Scroller, dialog_button, fit_to_screen, label
from app.gui.widgets.shape_picker import ShapePicker
from patterns.design import Design
from patterns.finish import Finish
from patterns.kit import Kit
from patterns.modules import Module
from patterns.motif import Motif
from patterns.system.language import _
from surrogate.methods import make_method

SIZE = QSize(1250, 680)
SAMPLE_SIDE = 300
BELOW_SAMPLE = 305


class Choices(TypedDict):
    """Arguments for `Session.create`."""

    method: str
    seed: int
    settings: dict[str, object]
    kit: Kit
    layout: str
    own_motifs: list[Motif]
    taste_from: Path | None


class NewSessionDialog(QDialog):
    def __init__(self, parent: QWidget | None = None, taste_from: Path | None = None) -> None:
        super().__init__(parent)
        self._taste_from, self._finish = taste_from, Finish()
        self.setWindowTitle(_("New Session, Keeping My Taste") if taste_from else _("New Session"))
        self.setAcceptDrops(True)
        self._seed = secrets.randbelow(SEEDS)
        self.tabs, self.picker, self.advanced = QTabWidget(), KitPicker(), MethodForm(self._seed)
        self.paper = QCheckBox(_("Medallion only, for &research"))
        self.paper.setToolTip(_("Twelve parts with four motifs each, in one composition."))
        self.picker.offer(self._drawn)
        self.shuffle_button = dialog_button(_("&Shuffle"))
        self.all_button = dialog_button(_("&Use All"))
        room = parent.window().height() if parent else SIZE.height()
        self.sample = SampleCloth(min(SAMPLE_SIDE, room - BELOW_SAMPLE))
        self.motif_name, self.motif_note = label(bold=True), label(look="muted")
        self.shape = ShapePicker()
        buttons = QDialogButtonBox()
        self.start_button = buttons.addButton(_("Start"), QDialogButtonBox.AcceptRole)
        self.cancel_button = buttons.addButton(_("Cancel"), QDialogButtonBox.RejectRole)
        self._lay_out(buttons)
        self.start_button.setDefault(True)
        self.start_button.setFocus()
        fit_to_screen(self, SIZE)

        self._pointed: Option | None = None
        self.picker.changed.connect(self._show_sample)
        self.picker.pointed_at.connect(self._describe)
        self.picker.addition_asked.connect(self._import)
        self.shape.changed.connect(self._show_sample)
        self.paper.clicked.connect(self._change_space)
        self.advanced.seed.textEdited.connect(self._follow_seed)
        self.shuffle_button.clicked.connect(self._shuffle)
        self.all_button.clicked.connect(self.picker.tick_all)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.motif_note.setText(
            _("Point at a motif to see it in place, and what it is said to mean.")
        )
        self._show_sample()

    def show_look(self, layout: str, finish: Finish) -> None:
        self._finish = finish
        self.shape.show_layout(layout)
        self._show_sample()

    def choices(self) -> Choices:
        return Choices(
            method=self.advanced.method,
            seed=self._seed,
            settings=self.advanced.settings,
            kit=self.picker.kit,
            layout=self.shape.layout_text,
            own_motifs=self.picker.ticked_own_motifs,
            taste_from=self._taste_from,
        )

    def accept(self) -> None:
        if not self.shape.read_sides():
            return
        try:
            make_method(self.advanced.method, self.advanced.settings)
        except BAD_INPUT as error:
            self.tabs.setCurrentWidget(self.advanced)
            show_error(self, error)
        else:
            super().accept()

    def done(self, result: int) -> None:
        self.picker.painting.stop()
        self.sample.painting.stop()
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_drawings(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        """Import the dropped drawings, for the module whose shelf they were dropped on."""
        under = self.childAt(event.pos())
        shelves = self.picker.shelves.values()
        modules = (shelf.module for shelf in shelves if under and shelf.isAncestorOf(under))
        self._import(next(modules, None), dropped_drawings(event.mimeData()))

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        heading = QHBoxLayout()
        heading.setContentsMargins(7, 0, 0, 0)
        advice = _("Laran starts with these and tries more. Change any tick, and it keeps to them.")
        heading.addWidget(label(advice), 1)
        for button in (self.shuffle_button, self.all_button):
            heading.addWidget(button)
        motifs = QWidget()
        library = QVBoxLayout(motifs)
        library.addLayout(heading)
        self.tabs.addTab(motifs, _("&Motifs"))
        self.tabs.addTab(self.advanced, _("&Advanced"))
        self.tabs.tabBar().setAccessibleName(_("Sections"))

        side = QVBoxLayout()
        side.setSpacing(10)
        side.addWidget(self.sample, alignment=Qt.AlignmentFlag.AlignHCenter)
        form = QFormLayout()
        form.addRow(_("&Layout"), self.shape)
        form.addRow(self.paper)
        side.addLayout(form)
        side.addSpacing(6)
        notes = Scroller()
        notes.setFixedWidth(SAMPLE_SIDE)
        notes.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        for text in (self.motif_name, self.motif_note):
            notes.column.addWidget(text)
        notes.column.addStretch()
        side.addWidget(notes, 1)
        if self._taste_from:
            kept = _("Round 1 starts from what you liked. What you marked Never stays out.")
            side.addWidget(label(kept, "counsel"))
        side.addWidget(buttons)
        columns = QHBoxLayout(self)
        columns.setSpacing(14)
        columns.addWidget(self.tabs, 1)
        columns.addLayout(side)
        # Last, since Qt restyles each of its hundred tiles whenever an ancestor moves.
        library.addWidget(self.picker)

    @property
    def _sample_design(self) -> Design:
        """The design to preview: the kit's sample, with the option last pointed at."""
        design = self.picker.sample
        return self._pointed.placed_in(design) if self._pointed else design

    @property
    def _drawn(self) -> Kit:
        return (Kit.drawn if self.paper.isChecked() else Kit.varied)(self._seed)

    def _show_sample(self) -> None:
        self.sample.show_design(self._sample_design, self._finish, self.shape.layout_text)

    def _describe(self, tile: OptionTile) -> None:
        self._pointed = tile.option
        self.motif_name.setText(tile.accessibleName())
        shown_as = shown_as_note(self._sample_design, self.shape.layout_text)
        self.motif_note.setText(tile.accessibleDescription() or shown_as)
        self._show_sample()

    def _change_space(self) -> None:
        self._pointed = None
        self.picker.offer(self._drawn)

    def _follow_seed(self, digits: str) -> None:
        self._seed = int(digits or 0)
        self.picker.offer(self._drawn)

    def _shuffle(self) -> None:
        self._seed = secrets.randbelow(SEEDS)
        self.advanced.seed.setText(str(self._seed))
        self.picker.offer(self._drawn, overrule=True)

    def _import(self, module: Module | None, paths: Sequence[Path] = ()) -> None:
        layout = self.shape.layout_text
        dialog = import_drawings(self, paths, module, self._sample_design, self._finish, layout)
        dialog.added.connect(self.picker.include)

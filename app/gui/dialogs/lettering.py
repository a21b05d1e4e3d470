"""Asks for words or a logo, and shows them on the cloth before they are added."""

from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QSize, QStandardPaths, Qt
from PyQt5.QtGui import QFont, QFontDatabase, QFontInfo
from PyQt5.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFontComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from app.errors import explained
from app.folders import first_reachable
from app.gui.cloth.view import ClothView
from app.gui.dialogs.importing.sources import drawing_filter
from app.gui.dialogs.messages import present
from app.gui.state.desk import Desk
from app.gui.state.preferences import preferences
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import dialog_button, fit_to_screen, label, say
from patterns.edits import LONGEST_WORDING, Wording
from patterns.figures import figure_named
from patterns.lettering import TextForm, logo, with_logo, with_text, without_caption
from patterns.motif import Motif
from patterns.piece import Piece
from patterns.render.fonts import system_font
from patterns.system.language import _
from patterns.system.progress import Progress

USUAL_SIZE = QSize(860, 520)
FORM_WIDTH = 300
TYPING_PAUSE_MS = 120
FOLDER_PREFERENCE = "lettering/folder"
_KAI = "KaiTi", "楷体", "Kaiti SC", "楷体-简", "STKaiti", "华文楷体", "AR PL UKai CN"
_SONG = "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", "宋体-简", "SimSun", "宋体"
BRUSH_AND_BOOK_FACES = *_KAI, *_SONG, "Georgia", "Noto Serif", "DejaVu Serif"
"""Kai, then Song, then Latin serifs, by their English and their Chinese names."""


def ask_lettering(
    parent: QWidget,
    desk: Desk,
    piece: Piece,
    on_done: Callable[[Piece], object],
    figure_id: str | None = None,
) -> "LetteringDialog":
    """Open the dialog and return at once. With a `figure_id`, it retypes that lettering."""
    dialog = LetteringDialog(parent, desk, piece, figure_id)
    dialog.accepted.connect(lambda: on_done(dialog.lettered))
    present(dialog)
    return dialog


def _usual_family() -> str:
    installed = set(QFontDatabase().families())
    suitable = (each for each in BRUSH_AND_BOOK_FACES if each in installed)
    return next(suitable, QFontInfo(system_font()).family())


class LetteringDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, piece: Piece, figure_id: str | None) -> None:
        super().__init__(parent)
        self._desk, self._piece, self._figure_id = desk, piece, figure_id
        self.lettered = piece
        """The piece as the preview shows it."""
        self._accept_when_drawn = False
        self.setWindowTitle(_("Words or Logo"))
        self.cloth, self.warning = ClothView(desk.render_queue), label(look="warning")
        self.text, self.fonts, self.forms = QLineEdit(), QFontComboBox(), QButtonGroup(self)
        self.text.setPlaceholderText(_("A name, in any script"))
        self.fonts.setFontFilters(QFontComboBox.FontFilter.ScalableFonts)
        self.fonts.setEditable(False)
        self.fonts.setSizeAdjustPolicy(QFontComboBox.AdjustToMinimumContentsLengthWithIcon)
        self.logo_button = dialog_button(_("A logo or mascot instead…"))
        self.logo_button.setVisible(figure_id is None)
        self.no_caption = QCheckBox(_("Leave out the caption under it"))
        self.no_caption.hide()
        self._logos: list[Motif] = []
        """The logo that is shown, and then the same without its caption, if it has one."""
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.add_button = buttons.addButton(_("Put It on the Cloth"), QDialogButtonBox.AcceptRole)
        self._lay_out(buttons)
        self.add_button.setDefault(True)
        self._drawing = LatestWork(self)
        self._drawing.succeeded.connect(self._show)
        self._drawing.failed.connect(self._refuse)
        self._fill()
        self._show(piece)

        self.text.textChanged.connect(self._set_words)
        self.fonts.currentFontChanged.connect(self._set_words)
        self.forms.buttonClicked.connect(self._set_words)
        self.no_caption.clicked.connect(self._set_logo)
        self.logo_button.clicked.connect(self._browse)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._drawing.stop)
        self.text.setFocus()

    def accept(self) -> None:
        """Close with what was typed last, once that is drawn."""
        if self._drawing.busy:
            self._accept_when_drawn = True
        elif self.lettered != self._piece:
            super().accept()
        elif self._figure_id and self.warning.isHidden():
            self.reject()
        elif self.warning.isHidden():
            self._set_words()

    def take_logo(self, name: str) -> None:
        preferences().setValue(FOLDER_PREFERENCE, str(Path(name).parent))
        self.no_caption.setChecked(False)
        piece, logos = self._piece, list[Motif]()
        self._logos = logos

        def traced(progress: Progress) -> Piece:
            whole = logo(Path(name), progress)
            logos.extend(filter(None, (whole, without_caption(whole))))
            return with_logo(piece, whole)

        self._drawing.ask(traced)

    def _set_logo(self) -> None:
        work = partial(with_logo, self._piece, self._logos[self.no_caption.isChecked()])
        self._drawing.ask(lambda _progress: work())

    def _fill(self) -> None:
        added = figure_named(self._piece, self._figure_id).addition if self._figure_id else None
        text, family, form = astuple(added.wording if added and added.wording else Wording(""))
        self.text.setText(text)
        self.fonts.setCurrentFont(QFont(family or _usual_family()))
        forms = list(TextForm)
        self.forms.button(forms.index(form) if form in forms else 0).setChecked(True)

    def _set_words(self) -> None:
        form, family = list(TextForm)[self.forms.checkedId()], self.fonts.currentText()
        wording = Wording(self.text.text()[:LONGEST_WORDING], family, form.value)
        work = partial(with_text, self._piece, wording, instead_of=self._figure_id)
        self._accept_when_drawn, self._logos = False, []
        self._drawing.ask(lambda _progress: work(), TYPING_PAUSE_MS)

    def _show(self, piece: Piece) -> None:
        self.lettered = piece
        say(self.warning, "")
        self.no_caption.setVisible(len(self._logos) > 1)
        self.cloth.show_look(self._desk.look(piece, small=True), keep_picture=True)
        if self._accept_when_drawn:
            super().accept()

    def _refuse(self, error: Exception) -> None:
        self._accept_when_drawn = False
        self._show(self._piece)
        say(self.warning, explained(error))

    def _browse(self) -> None:
        last = str(preferences().value(FOLDER_PREFERENCE, ""))
        pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        folder = first_reachable(*filter(None, (last, pictures)))
        files = QFileDialog(self, _("Logo or Mascot"), str(folder), drawing_filter())
        files.setFileMode(QFileDialog.FileMode.ExistingFile)
        files.fileSelected.connect(self.take_logo)
        present(files)

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        ways = QGridLayout()
        titles = _("In a line"), _("In a column"), _("Round an arc"), _("As a seal")
        for index, title in enumerate(titles):
            button = dialog_button(title)
            button.setCheckable(True)
            self.forms.addButton(button, index)
            ways.addWidget(button, *divmod(index, 2))
        form = QFormLayout()
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.addRow(_("&Words"), self.text)
        form.addRow(_("&Font"), self.fonts)
        form.addRow(ways)
        side = QWidget()
        side.setMinimumWidth(FORM_WIDTH)
        column = QVBoxLayout(side)
        column.addLayout(form)
        column.addWidget(self.warning)
        column.addWidget(label(_("You can move, resize and turn it afterwards."), "muted"))
        column.addStretch()
        column.addWidget(self.no_caption)
        column.addWidget(self.logo_button, alignment=Qt.AlignmentFlag.AlignLeft)
        column.addWidget(buttons)
        row = QHBoxLayout(self)
        row.addWidget(self.cloth, stretch=1)
        row.addWidget(side)
        fit_to_screen(self, USUAL_SIZE)

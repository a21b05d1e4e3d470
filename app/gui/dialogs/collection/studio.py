"""Asks for the rest of the board's words: the studio and its logo, a date, notes and inks."""

from dataclasses import replace
from pathlib import Path

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from app.errors import MISTAKES, explained
from app.gui.dialogs.export.inks import InkFields, with_remembered
from app.gui.state.collecting import STUDIO_PREFERENCE
from app.gui.state.preferences import preferences
from app.gui.widgets.controls import dialog_button, fit_to_screen, label, say
from app.gui.widgets.forms import side_by_side
from app.studio import logo_from, remember_logo, remembered_logo
from patterns.collection import LONGEST_NAME, Collection
from patterns.system.language import _

USUAL_SIZE = QSize(600, 360)
LOGO_SIZE = QSize(144, 48)


class StudioDialog(QDialog):
    def __init__(self, collection: Collection, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("The client's board"))
        self.collection = collection
        """Once accepted, as it is to be."""
        self.studio, self.date = QLineEdit(collection.studio), QLineEdit(collection.date)
        for field in self.studio, self.date:
            field.setMaxLength(LONGEST_NAME)
        self.date.setPlaceholderText(_("The day of the export"))
        self.notes = QPlainTextEdit(collection.notes)
        self.notes.setTabChangesFocus(True)
        self.inks = InkFields(with_remembered(collection.inks), columns=3)
        self.inks.show_palettes(each.palette for each in collection.ticked_colourways)
        self._picture, self.warning = QLabel(), label(look="warning")
        browse, self.no_logo = dialog_button(_("Choose…")), dialog_button(_("Remove"))
        buttons = QDialogButtonBox(QDialogButtonBox.Ok | QDialogButtonBox.Cancel)
        rows = QFormLayout(self)
        rows.addRow(_("Studio"), self.studio)
        rows.addRow(_("Logo"), side_by_side(self._picture, browse, self.no_logo))
        rows.addRow(_("Date"), self.date)
        rows.addRow(_("Notes"), self.notes)
        rows.addRow(_("Ink references"), self.inks)
        rows.addRow(self.warning)
        rows.addRow(buttons)
        self._show_logo(remembered_logo())
        fit_to_screen(self, USUAL_SIZE)
        browse.clicked.connect(self._browse)
        self.no_logo.clicked.connect(lambda: self._show_logo(b""))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

    def take_logo(self, path: Path) -> None:
        try:
            self._show_logo(logo_from(path))
        except MISTAKES as error:
            say(self.warning, explained(error))

    def accept(self) -> None:
        kept = {*self.inks.fields, *dict(self.collection.inks)}
        try:
            self.collection = replace(
                self.collection,
                studio=self.studio.text().strip(),
                date=self.date.text().strip(),
                notes=self.notes.toPlainText().strip(),
                inks=tuple(each for each in self.inks.inks if each[0] in kept),
            )
            remember_logo(self._logo)
        except MISTAKES as error:
            say(self.warning, explained(error))
        else:
            preferences().setValue(STUDIO_PREFERENCE, self.collection.studio)
            self.inks.remember()
            super().accept()

    def _show_logo(self, logo: bytes) -> None:
        self._logo = logo
        self._picture.setText(_("None"))
        if not (image := QImage.fromData(logo)).isNull():
            keep, smooth = (
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            self._picture.setPixmap(QPixmap.fromImage(image.scaled(LOGO_SIZE, keep, smooth)))
        self.no_logo.setEnabled(bool(logo))
        say(self.warning, "")

    def _browse(self) -> None:
        kinds = _("Pictures") + " (*.png *.jpg *.jpeg *.webp)"
        if path := QFileDialog.getOpenFileName(self, _("Logo"), "", kinds)[0]:
            self.take_logo(Path(path))

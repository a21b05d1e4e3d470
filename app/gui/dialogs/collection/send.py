"""Asks where a collection's files go, and in what format."""

from pathlib import Path

from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from app.errors import MISTAKES
from app.gui.dialogs.export.destination import may_replace, usual_folder
from app.gui.state.preferences import preferences
from app.gui.widgets.controls import dialog_button, label, say
from app.gui.widgets.forms import choice, select, side_by_side
from app.gui.widgets.quantity import QuantityField
from patterns.errors import InputError
from patterns.export import typed_path
from patterns.export.delivery import Delivery
from patterns.export.lineup import Lineup
from patterns.export.order import Format
from patterns.export.size import PRINT_DPI
from patterns.language import _, ngettext

WIDTH = 560


class SendDialog(QDialog):
    delivery: Delivery
    """Set once the dialog is accepted."""

    def __init__(self, lineup: Lineup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Export Collection"))
        self._lineup, last = lineup, preferences()
        self._home = usual_folder(str(last.value("collection/folder", "")))
        self.folder = QLineEdit(str(self._home / lineup.stem))
        self.folder.setAccessibleName(_("Folder"))
        browse = dialog_button(_("Browse…"))
        self.format = choice({format: format.name for format in Format})
        select(self.format, str(last.value("collection/format")))
        self.dpi = QuantityField("dpi", _("Resolution"))
        self.dpi.set_value(PRINT_DPI)
        self.summary, self.warning = label(), label(look="warning")
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.export_button = buttons.addButton(_("Export"), QDialogButtonBox.AcceptRole)

        rows = QFormLayout(self)
        rows.addRow(_("Folder"), side_by_side(self.folder, browse))
        rows.addRow(_("Format"), self.format)
        rows.addRow(_("Resolution"), self.dpi)
        for part in (self.summary, self.warning, buttons):
            rows.addRow(part)
        self.setMinimumWidth(WIDTH)
        self.export_button.setDefault(True)

        browse.clicked.connect(self._browse)
        self.format.currentIndexChanged.connect(self._follow)
        self.dpi.textEdited.connect(self._follow)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._follow()

    def accept(self) -> None:
        try:
            self.delivery = self._planned()
            self.delivery.check_folder()
        except MISTAKES as error:
            say(self.warning, str(error))
            return
        if may_replace(self, self.delivery.paths):
            last = preferences()
            last.setValue("collection/folder", str(self.delivery.folder.parent))
            last.setValue("collection/format", self.format.currentData())
            super().accept()

    def _planned(self) -> Delivery:
        format = Format(self.format.currentData())
        dpi = round(self.dpi.value()) if format.is_raster else PRINT_DPI
        return Delivery(self._lineup, self._folder(), format, dpi)

    def _folder(self) -> Path:
        return self._home / typed_path(self.folder.text().strip().strip('"'))

    def _follow(self) -> None:
        self.dpi.setEnabled(Format(self.format.currentData()).is_raster)
        summary = warning = ""
        try:
            files = self._planned().files
        except InputError as error:
            warning = str(error)
        else:
            summary = ngettext(
                "{count} print file, {name}, and the board as a PDF and as a picture for a phone.",
                "{count} print files, such as {name}, and the board as a PDF and as a picture for "
                "a phone.",
                len(files),
            ).format(count=len(files), name=files[0].path.name)
        say(self.summary, summary)
        say(self.warning, warning)
        self.export_button.setEnabled(not warning)

    def _browse(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, self.windowTitle(), str(self._home)):
            self.folder.setText(path)

"""Shows a collection's board, and asks where its files go and in what format."""

from pathlib import Path

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QWidget,
)

from app.errors import MISTAKES, explained
from app.gui.dialogs.export.destination import (
    before_replacing,
    remember_folder,
    text_of,
    usual_folder,
)
from app.gui.state.preferences import preferences
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import Scroller, dialog_button, fit_to_screen, label, say
from app.gui.widgets.forms import choice, select, side_by_side
from app.gui.widgets.quantity import QuantityField
from patterns.errors import InputError
from patterns.export import typed_path
from patterns.export.delivery import Delivery
from patterns.export.documents.board import Board
from patterns.export.lineup import Lineup
from patterns.export.order import Format
from patterns.export.size import PRINT_DPI
from patterns.system.language import _

USUAL_SIZE = QSize(940, 660)
BOARD_WIDTH = 500


class BoardPreview(Scroller):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self.picture = label(_("Drawing the board…"), "muted")
        self.picture.setAccessibleName(_("The client's board"))
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setFixedWidth(BOARD_WIDTH)
        self.column.addWidget(self.picture)
        self.setFixedWidth(BOARD_WIDTH + self.verticalScrollBar().sizeHint().width())
        width_px = round(BOARD_WIDTH * self.devicePixelRatioF())
        self.painting = LatestWork(self)
        self.painting.succeeded.connect(self._show)
        self.painting.ask(lambda progress: Board(lineup, progress).picture(width_px))

    def _show(self, image: QImage) -> None:
        image.setDevicePixelRatio(image.width() / BOARD_WIDTH)
        self.picture.setPixmap(QPixmap.fromImage(image))


class SendDialog(QDialog):
    delivery: Delivery
    """What to write. It is set once the dialog is accepted."""

    def __init__(self, lineup: Lineup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Export Collection"))
        self._lineup, last = lineup, preferences()
        self._home = usual_folder()
        self._board_fault = ""
        self.folder = QLineEdit(str(self._home / lineup.stem))
        self.folder.setAccessibleName(_("Folder"))
        browse = dialog_button(_("Browse…"))
        self.format = choice(
            {str(each): each.name for each in Format} | {"": _("None: the board alone")}
        )
        select(self.format, str(last.value("collection/format")))
        self.dpi = QuantityField("dpi", _("Resolution"))
        self.dpi.set_value(PRINT_DPI)
        self.textured = QCheckBox(_("Weave, dye clouds and crackle"))
        self.textured.setChecked(not lineup.finish.flat)
        self.summary, self.warning = label(), label(look="warning")
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.export_button = buttons.addButton(_("Export"), QDialogButtonBox.AcceptRole)

        self.board = BoardPreview(lineup)
        rows = QFormLayout()
        rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        rows.addRow(_("Folder"), side_by_side(self.folder, browse))
        rows.addRow(_("Print files"), self.format)
        rows.addRow(_("Resolution"), self.dpi)
        for part in (self.textured, self.summary, self.warning):
            rows.addRow(part)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(14)
        grid.addLayout(rows, 0, 1)
        grid.addWidget(buttons, 1, 1)
        grid.addWidget(self.board, 0, 0, 2, 1)
        fit_to_screen(self, USUAL_SIZE)
        self.export_button.setDefault(True)

        browse.clicked.connect(self._browse)
        self.format.currentIndexChanged.connect(self._follow)
        self.dpi.textEdited.connect(self._follow)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.board.painting.failed.connect(self._refuse_board)
        self.finished.connect(self.board.painting.stop)
        self._follow()

    def accept(self) -> None:
        try:
            self.delivery = self._planned()
            self.delivery.check_folder()
        except MISTAKES as error:
            say(self.warning, explained(error))
        else:
            before_replacing(self, self.delivery.paths, self._order_files)

    def _order_files(self) -> None:
        remember_folder(self.delivery.folder.parent)
        if self._format():
            preferences().setValue("collection/format", self.format.currentData())
        super().accept()

    def _format(self) -> Format | None:
        return Format(name) if (name := self.format.currentData()) else None

    def _planned(self) -> Delivery:
        dpi = round(self.dpi.value()) if self.dpi.isEnabled() else PRINT_DPI
        flat = not self.textured.isChecked()
        return Delivery(self._lineup, self._folder(), self._format(), dpi, flat=flat)

    def _folder(self) -> Path:
        return self._home / typed_path(text_of(self.folder))

    def _follow(self) -> None:
        format = self._format()
        for field in self.dpi, self.textured:
            field.setEnabled(format is not None and format.is_raster)
        summary, warning = "", self._board_fault
        try:
            files = self._planned().files
        except InputError as error:
            warning = str(error)
        else:
            summary = _("The board is written as a PDF, and as a picture for a phone.")
            if files:
                message = _(
                    "Print files: {count}. Any allowance for a hem or a seam is added to the size"
                    " in their names. The first is {name}."
                )
                summary += "\n\n" + message.format(count=len(files), name=files[0].path.name)
        say(self.summary, summary)
        say(self.warning, warning)
        self.export_button.setEnabled(not warning)

    def _refuse_board(self, error: Exception) -> None:
        self._board_fault = _("The board cannot be drawn.")
        self.board.picture.setText(str(error))
        self._follow()

    def _browse(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, self.windowTitle(), str(self._home)):
            self.folder.setText(path)

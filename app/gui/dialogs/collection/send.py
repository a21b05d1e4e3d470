"""Shows a collection's board, and asks where its files go and in what format."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QSize, Qt, pyqtSignal
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from app.errors import MISTAKES, explained
from app.gui.dialogs.export.destination import (
    before_replacing,
    remember_folder,
    text_of,
    usual_folder,
)
from app.gui.dialogs.export.upload import UploadBox
from app.gui.state.preferences import preferences
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import Scroller, dialog_button, fit_to_screen, label, say
from app.gui.widgets.forms import NameField, choice, select, side_by_side
from app.gui.widgets.quantity import QuantityField
from patterns.collection import LONGEST_NAME
from patterns.errors import InputError
from patterns.export import typed_path
from patterns.export.delivery import Delivery
from patterns.export.documents.board import Board
from patterns.export.lineup import Lineup
from patterns.export.order import Format
from patterns.export.size import PRINT_DPI
from patterns.export.warnings import product_warnings
from patterns.export.weight import Fit, in_megabytes
from patterns.system.language import _, prose

USUAL_SIZE = QSize(1000, 660)
BOARD_WIDTH = 500
WARNING_LINES = 4


class BoardPreview(Scroller):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self.picture = label(_("Drawing the board…"), "muted")
        self.picture.setAccessibleName(_("The client's board"))
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setFixedWidth(BOARD_WIDTH)
        self.column.addWidget(self.picture)
        self.setFixedWidth(BOARD_WIDTH + self.verticalScrollBar().sizeHint().width())
        self.painting = LatestWork(self)
        self.painting.succeeded.connect(self._show)
        self.show_board(lineup)

    def show_board(self, lineup: Lineup) -> None:
        width_px = round(BOARD_WIDTH * self.devicePixelRatioF())
        self.painting.ask(lambda progress: Board(lineup, progress).picture(width_px))

    def _show(self, image: QImage) -> None:
        image.setDevicePixelRatio(image.width() / BOARD_WIDTH)
        self.picture.setPixmap(QPixmap.fromImage(image))


class ThinLines(Scroller):
    """Names the products whose lines are too fine. The files can be made all the same."""

    def __init__(self, lineup: Lineup) -> None:
        super().__init__()
        self._lineup, self._wanted, self._measured = lineup, False, False
        self.text = label(look="warning")
        self.column.addWidget(self.text)
        self.column.addStretch()
        self.setMinimumHeight(self.text.fontMetrics().lineSpacing())
        self.setMaximumHeight(WARNING_LINES * self.text.fontMetrics().lineSpacing())
        self.measuring = LatestWork(self)
        self.measuring.succeeded.connect(self._show)

    def measure(self) -> None:
        if not (self._measured or self.measuring.busy):
            self.measuring.ask(partial(product_warnings, self._lineup))

    def set_wanted(self, wanted: bool) -> None:
        self._wanted = wanted
        self.setVisible(wanted and bool(self.text.text()))

    def _show(self, found: list[str]) -> None:
        self._measured = True
        self.text.setText("\n".join(found))
        self.set_wanted(self._wanted)


def _listing() -> QTreeWidget:
    """Return an empty list of files' names, sizes and resolutions."""
    listing = QTreeWidget()
    listing.setAccessibleName(_("Print files"))
    listing.setColumnCount(3)
    listing.setHeaderHidden(True)
    listing.setRootIsDecorated(False)
    listing.setTextElideMode(Qt.TextElideMode.ElideLeft)
    listing.header().setStretchLastSection(False)
    listing.header().setMinimumSectionSize(0)
    listing.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    listing.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return listing


class SendDialog(QDialog):
    delivery: Delivery
    """What to write. It is set once the dialog is accepted."""
    titled = pyqtSignal(str)

    def __init__(self, lineup: Lineup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Export Collection"))
        self._lineup, last = lineup, preferences()
        self._home = usual_folder()
        self._board_fault = ""
        self._fit: Fit | None = None
        self.title = NameField(LONGEST_NAME)
        self.title.show_name(lineup.collection.title)
        self.title.setPlaceholderText(_("A name for the files"))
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
        self.bare_cloth = QCheckBox(_("No ink on undyed cloth, for natural fabric"))
        self.for_cutter = QCheckBox(_("For a cutter: no clones, no overlaps"))
        self.upload = UploadBox(_("Use {format}, and down to {dpi} dpi where needed"))
        self.listing = _listing()
        self.summary, self.warning = label(), label(look="warning")
        self.thin_lines = ThinLines(lineup)
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.export_button = buttons.addButton(_("Export"), QDialogButtonBox.AcceptRole)

        self.board = BoardPreview(lineup)
        rows = QFormLayout()
        rows.setHorizontalSpacing(8)
        rows.addRow(_("Title"), self.title)
        rows.addRow(_("Folder"), side_by_side(self.folder, browse))
        rows.addRow(_("Print files"), self.format)
        rows.addRow(_("Resolution"), self.dpi)
        for part in (
            self.textured,
            self.bare_cloth,
            self.for_cutter,
            self.summary,
            self.listing,
            self.thin_lines,
            self.upload,
            self.warning,
        ):
            rows.addRow(part)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(14)
        grid.addLayout(rows, 0, 1)
        grid.addWidget(buttons, 1, 1)
        grid.addWidget(self.board, 0, 0, 2, 1)
        fit_to_screen(self, USUAL_SIZE)
        self.export_button.setDefault(True)

        self.title.textEdited.connect(self._take_title)
        self.title.settled.connect(self._settle_title)
        browse.clicked.connect(self._browse)
        self.format.currentIndexChanged.connect(self._drop_fit)
        self.dpi.textEdited.connect(self._drop_fit)
        for box in self.textured, self.bare_cloth, self.for_cutter:
            box.toggled.connect(self._follow)
        self.upload.weighed.connect(self._list_sizes)
        self.upload.fit_taken.connect(self._take_fit)
        self.finished.connect(self.upload.stop)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.board.painting.failed.connect(self._refuse_board)
        # After the board, which has composed the same cloths.
        self.board.painting.succeeded.connect(self.thin_lines.measure)
        self.finished.connect(self.board.painting.stop)
        self.finished.connect(self.thin_lines.measuring.stop)
        self._follow()

    def accept(self) -> None:
        self.title.settle()
        try:
            self.delivery = self._planned()
            self.delivery.check_folder()
        except MISTAKES as error:
            say(self.warning, explained(error))
        else:
            before_replacing(self, self.delivery.paths, self._order_files)

    def _take_title(self, title: str) -> None:
        """Rename the files, and the folder too unless the person has named it."""
        folder, before = Path(self.folder.text()), self._lineup
        self._lineup = replace(before, collection=replace(before.collection, title=title.strip()))
        if folder == self._home / before.stem:
            self.folder.setText(str(self._home / self._lineup.stem))
        self._follow()

    def _settle_title(self, title: str) -> None:
        self._board_fault = ""
        self._take_title(title)
        self.board.show_board(self._lineup)
        self.titled.emit(title)

    def _order_files(self) -> None:
        remember_folder(self.delivery.folder.parent)
        if self._format():
            preferences().setValue("collection/format", self.format.currentData())
        super().accept()

    def _format(self) -> Format | None:
        return Format(name) if (name := self.format.currentData()) else None

    def _planned(self) -> Delivery:
        dpi = round(self.dpi.value()) if self.dpi.isEnabled() else PRINT_DPI
        delivery = self._planner()(self._format(), dpi)
        if self._fit:
            delivery.lower_to(self._fit)
        return delivery

    def _planner(self) -> Callable[[Format | None, int], Delivery]:
        """Return what plans the files at any format and dpi. It reads no widget."""
        return partial(
            Delivery,
            self._lineup,
            self._folder(),
            flat=not self.textured.isChecked(),
            bare_cloth=self.bare_cloth.isChecked(),
            for_cutter=self.for_cutter.isChecked() and self._format() is Format.SVG,
        )

    def _take_fit(self, fit: Fit) -> None:
        self.dpi.set_value(max(fit.dpis))
        select(self.format, fit.format)
        self._fit = fit
        self._follow()

    def _drop_fit(self) -> None:
        self._fit = None
        self._follow()

    def _list_sizes(self, sizes: list[int]) -> None:
        for row, size in enumerate(sizes):
            if entry := self.listing.topLevelItem(row):
                entry.setText(1, in_megabytes(size))

    def _folder(self) -> Path:
        return self._home / typed_path(text_of(self.folder))

    def _follow(self) -> None:
        format = self._format()
        for field in self.dpi, self.textured:
            field.setEnabled(format is not None and format.is_raster)
        self.bare_cloth.setEnabled(format is not None)
        self.for_cutter.setVisible(format is Format.SVG)
        summary, warning, files, plan = "", self._board_fault, [], self._planner()
        try:
            files = self._planned().files
        except InputError as error:
            warning = str(error)
        else:
            summary = _("The board is written as a PDF, and as pictures for a phone.")
            if files:
                summary = prose(
                    summary, _("Any allowance for a hem or a seam is added to these sizes.")
                )
        self.listing.clear()
        for file in files:
            dpi = f"{file.order.size.dpi} dpi" if self._fit else ""
            QTreeWidgetItem(self.listing, [file.path.name, "", dpi])
        self.listing.setVisible(bool(files))
        self.thin_lines.set_wanted(bool(files))
        self.upload.setVisible(bool(files))
        self.upload.show_files(files, lambda *setting: plan(*setting).files)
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

"""Asks how large a design is to be, and where it goes."""

from collections.abc import Callable, Sequence
from functools import partial
from gettext import gettext as _
from pathlib import Path

from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QSpinBox,
    QWidget,
)

from patterns.compose import compose
from patterns.design import Design
from patterns.export import Order, export
from patterns.export.size import MAX_DPI, MIN_DPI, PRINT_DPI, Size
from patterns.finish import Finish
from patterns.progress import Progress


class ExportDialog(QDialog):
    job: Callable[[Progress], list[Path]]
    """Set once the dialog is accepted. It writes the files, on any thread."""

    def __init__(
        self, designs: Sequence[Design], finish: Finish, layout: str, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Export"))
        (self._design,), self._finish, self._layout = designs, finish, layout

        self.width_cm = QDoubleSpinBox()
        self.width_cm.setRange(1, 500)
        self.width_cm.setValue(45)
        self.dpi = QSpinBox()
        self.dpi.setRange(MIN_DPI, MAX_DPI)
        self.dpi.setValue(PRINT_DPI)
        self.destination = QLineEdit(str(Path.home() / f"{self._design.file_stem}.png"))
        self.destination.setMinimumWidth(300)
        self.summary = QLabel()
        self.summary.setWordWrap(True)
        browse = QPushButton(_("Browse…"))
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.export_button = buttons.addButton(_("Export"), QDialogButtonBox.AcceptRole)

        place = QHBoxLayout()
        place.addWidget(self.destination)
        place.addWidget(browse)
        form = QFormLayout(self)
        form.addRow(_("Width in cm"), self.width_cm)
        form.addRow(_("Resolution in dpi"), self.dpi)
        form.addRow(_("Save as"), place)
        form.addRow(self.summary)
        form.addRow(buttons)

        self.width_cm.valueChanged.connect(self._summarise)
        self.dpi.valueChanged.connect(self._summarise)
        browse.clicked.connect(self._browse)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._summarise()

    def accept(self) -> None:
        path = Path(self.destination.text().strip()).expanduser()
        if path.suffix.lower() != ".png":
            path = Path(f"{path}.png")
        question = _("A file of that name exists. Replace it?")
        if path.exists() and QMessageBox.question(self, _("Export"), question) != QMessageBox.Yes:
            return
        order = Order(self._design, self._finish, self._layout, self._size())
        self.job = partial(export, [(order, path)])
        super().accept()

    def _size(self) -> Size:
        return Size(self.width_cm.value() * 10, self.dpi.value())

    def _summarise(self) -> None:
        try:
            view = self._size().view(compose(self._design, self._layout))
        except ValueError as error:
            self.summary.setText(str(error))
            self.export_button.setEnabled(False)
        else:
            self.summary.setText(f"{view.width:,} × {view.height:,} px")
            self.export_button.setEnabled(True)

    def _browse(self) -> None:
        path, _filter = QFileDialog.getSaveFileName(
            self,
            _("Export"),
            self.destination.text(),
            "PNG (*.png)",
            options=QFileDialog.DontConfirmOverwrite,
        )
        if path:
            self.destination.setText(path)

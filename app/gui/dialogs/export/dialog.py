"""Asks what to make of one or several designs, and where to put it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import msgspec
from PyQt5.QtCore import QStandardPaths, Qt
from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QStyle,
    QWidget,
)

from app.errors import MISTAKES
from app.gui.dialogs.export.form import OrderForm
from app.gui.dialogs.export.preview import OrderPreview
from app.gui.state.preferences import preferences
from patterns.atomic import check_writable
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export import File, export, files_in, typed_path
from patterns.export.order import PRESETS, SUFFIXES, Order
from patterns.finish import Finish
from patterns.language import _, ngettext
from patterns.progress import Progress

PREFERENCE = "export/choices"
FORM_WIDTH = 380
WARNING_ICON_PX = 16


@dataclass(frozen=True)
class _Choices:
    """The last export, and how the window showed the cloth at the time."""

    order: Order
    folder: str
    window_finish: Finish
    window_layout: str

    def order_for(self, finish: Finish, layout: str) -> Order:
        """The same order again, except for what has since been changed in the window."""
        order = self.order
        if finish != self.window_finish:
            order = replace(order, finish=replace(finish, flat=order.finish.flat))
        if layout != self.window_layout:
            # The hem of a scarf would spoil a tile.
            order = replace(order, layout=layout, size=replace(order.size, bleed_mm=0))
        return order


def _last_choices(finish: Finish, layout: str) -> _Choices:
    with suppress(msgspec.MsgspecError):
        choices = msgspec.json.decode(str(preferences().value(PREFERENCE)), type=_Choices)
        if Path(choices.folder).is_dir():
            return choices
        return replace(choices, folder=_usual_folder())
    order = Order(PRESETS["cushion"].size, layout=layout, finish=finish)
    return _Choices(order, _usual_folder(), finish, layout)


def _usual_folder() -> str:
    pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    return pictures if Path(pictures).is_dir() else str(Path.home())


class ExportDialog(QDialog):
    job: Callable[[Progress], list[Path]]
    """Set once the dialog is accepted. It writes the files, on any thread."""

    def __init__(
        self, designs: Sequence[Design], finish: Finish, layout: str, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        count = len(designs)
        title = ngettext("Export {count} design", "Export {count} designs", count)
        self.setWindowTitle(_("Export") if count == 1 else title.format(count=count))
        self._designs, self._in_folder = designs, count > 1
        last = _last_choices(finish, layout)
        self._order, self._folder = last.order_for(finish, layout), Path(last.folder)
        self._choices = partial(_Choices, window_finish=finish, window_layout=layout)

        self.form = OrderForm(self._order)
        self.preview = OrderPreview(designs[0])
        self.summary, self.warning, self._warning_icon = _plain_label(), _plain_label(), QLabel()
        first = self._folder if self._in_folder else self._folder / self._usual_name(self._order)
        self.destination = QLineEdit(str(first))
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.export_button = buttons.addButton(_("Export"), QDialogButtonBox.AcceptRole)
        self._lay_out(buttons)
        self.export_button.setDefault(True)

        self.form.changed.connect(self._follow_form)
        self.preview.measured.connect(self._warn)
        self.destination.editingFinished.connect(self._follow_suffix)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self.preview.stop)
        self._follow_form()

    def accept(self) -> None:
        self._follow_suffix()
        if not self.export_button.isEnabled():
            return
        try:
            files = self._files()
            for file in files:
                check_writable(file.path)
        except MISTAKES as error:
            self._warn(str(error))
            self.destination.setFocus()
            return
        existing = [file.path for file in files if file.path.exists()]
        if existing and not self._may_replace(existing):
            return
        choices = self._choices(self._order, str(files[0].path.parent))
        preferences().setValue(PREFERENCE, msgspec.json.encode(choices).decode())
        self.job = partial(export, files)
        super().accept()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        icon = self.style().standardIcon(QStyle.SP_MessageBoxWarning)
        self._warning_icon.setPixmap(icon.pixmap(WARNING_ICON_PX))
        self._warning_icon.hide()
        self.warning.setMinimumHeight(2 * self.warning.fontMetrics().lineSpacing())
        self.warning.setAlignment(Qt.AlignmentFlag.AlignTop)
        warning = QHBoxLayout()
        warning.addWidget(self._warning_icon, alignment=Qt.AlignmentFlag.AlignTop)
        warning.addWidget(self.warning, stretch=1)

        label = QLabel(_("Folder") if self._in_folder else _("Save as"))
        label.setBuddy(self.destination)
        browse = QPushButton(_("Browse…"))
        browse.setAutoDefault(False)
        browse.clicked.connect(self._browse)
        place = QHBoxLayout()
        for part in (label, self.destination, browse):
            place.addWidget(part)

        self.form.setMinimumWidth(FORM_WIDTH)
        self.form.setContentsMargins(10, 0, 0, 0)
        grid = QGridLayout(self)
        grid.setSpacing(8)
        grid.addWidget(self.preview, 0, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.form, 0, 1)
        grid.addWidget(self.summary, 1, 0, 1, 2)
        grid.addLayout(warning, 2, 0, 1, 2)
        grid.addLayout(place, 3, 0, 1, 2)
        grid.addWidget(buttons, 4, 0, 1, 2)
        grid.setRowStretch(0, 1)

    def _follow_form(self) -> None:
        try:
            order = self.form.order()
            drawing = compose(self._designs[0], order.layout)
            self._rename(order)
            order.check(drawing)
        except ValueError as error:
            self.preview.stop()
            self.summary.clear()
            self._warn(str(error))
            self.export_button.setEnabled(False)
        else:
            self.preview.show_order(order)
            self.summary.setText(order.describe_size(drawing))
            self._warn("")
            self.export_button.setEnabled(True)

    def _rename(self, order: Order) -> None:
        """Make the file's name follow a new order, keeping any name that the person typed."""
        old, self._order = self._order, order
        typed = Path(self.destination.text().strip())
        if self._in_folder or typed.suffix.lower() not in SUFFIXES:
            return
        if typed.name == self._usual_name(old):
            self.destination.setText(str(typed.with_name(self._usual_name(order))))
        elif SUFFIXES[typed.suffix.lower()] is not order.format:
            self.destination.setText(str(typed.with_suffix(order.format.suffix)))

    def _follow_suffix(self) -> None:
        format = SUFFIXES.get(Path(self.destination.text().strip()).suffix.lower())
        if format and not self._in_folder:
            self.form.set_format(format)
            self._rename(self._order)

    def _usual_name(self, order: Order) -> str:
        return order.file_name(self._designs[0].file_stem)

    def _files(self) -> list[File]:
        path = self._folder / typed_path(self.destination.text().strip().strip('"'))
        if self._in_folder or path.is_dir():
            return files_in(path, [(design, self._order) for design in self._designs])
        if SUFFIXES.get(path.suffix.lower()) is not self._order.format:
            path = path.with_name(path.name + self._order.format.suffix)
        return [File(self._designs[0], self._order, path)]

    def _warn(self, text: str) -> None:
        self.warning.setText(text)
        self._warning_icon.setVisible(bool(text))

    def _may_replace(self, paths: list[Path]) -> bool:
        question = ngettext(
            "“{name}” already exists. Replace it?",
            "{count} files such as “{name}” already exist. Replace them?",
            len(paths),
        ).format(name=paths[0].name, count=len(paths))
        box = QMessageBox(QMessageBox.Question, _("Export"), question, QMessageBox.Cancel, self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        replace_button = box.addButton(_("Replace"), QMessageBox.DestructiveRole)
        box.setDefaultButton(QMessageBox.Cancel)
        box.exec()
        return box.clickedButton() is replace_button

    def _browse(self) -> None:
        title, start, format = self.windowTitle(), self.destination.text(), self._order.format
        if self._in_folder:
            path = QFileDialog.getExistingDirectory(self, title, start)
        else:
            patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES if SUFFIXES[suffix] is format)
            kinds, unasked = f"{format.name} ({patterns})", QFileDialog.DontConfirmOverwrite
            path, _kind = QFileDialog.getSaveFileName(self, title, start, kinds, options=unasked)
        if path:
            self.destination.setText(path)
            self._follow_suffix()


def _plain_label() -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label

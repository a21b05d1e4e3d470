"""Asks what to make of one or several designs, and where to put it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import msgspec
from PyQt5.QtCore import QSize, Qt
from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QStyle,
    QWidget,
)

from app.errors import MISTAKES, explained
from app.gui.dialogs.export.destination import (
    before_replacing,
    remember_folder,
    text_of,
    usual_folder,
)
from app.gui.dialogs.export.form import OrderForm
from app.gui.dialogs.export.preview import OrderPreview
from app.gui.dialogs.export.upload import UploadBox
from app.gui.state.preferences import preferences
from app.gui.widgets.controls import Scroller, dialog_button, fit_to_screen, label
from patterns.errors import InputError
from patterns.export import File, export, files_in, typed_path
from patterns.export.order import SUFFIXES, Format, Kind, Order, Paper
from patterns.export.presets import PRESETS, stem_with_look
from patterns.export.size import MAX_BLEED_MM, Size
from patterns.export.weight import at_setting
from patterns.finish import Finish, InkReferences, Palette
from patterns.layouts import LAYOUTS, Layout
from patterns.piece import Piece
from patterns.system.atomic import check_writable
from patterns.system.language import _, ngettext
from patterns.system.progress import Progress

PREFERENCE = "export/choices"
USUAL_SIZE = QSize(920, 620)
SCROLL_BAR_PX = 16
WARNING_ICON_PX = 16


class _Habits(msgspec.Struct):
    """What one export hands on to the next. The look of the cloth always comes from the window."""

    size: Size = Size(450)
    cloth_format: Format = Format.PNG
    cmyk_profile: str | None = None
    paper: Paper = Paper.A4
    outline: bool = False
    min_line_mm: float | None = None

    @classmethod
    def recalled(cls) -> Self:
        with suppress(msgspec.MsgspecError):
            return msgspec.json.decode(str(preferences().value(PREFERENCE)), type=cls)
        return cls()

    def order(self, finish: Finish, layout: Layout) -> Order:
        """Return the order to start from. A shape that only one product has brings its size."""
        shaped = (
            each for each in PRESETS.values() if each.layout == layout != LAYOUTS[layout.name]
        )
        return Order(
            next((preset.size for preset in shaped), self.size),
            self.cloth_format,
            layout,
            finish,
            cmyk_profile=self.cmyk_profile,
            paper=self.paper,
            outline=self.outline,
            min_line_mm=self.min_line_mm,
        )


class ExportDialog(QDialog):
    job: Callable[[Progress], list[Path]]
    """Writes the files, on any thread. It is set once the dialog is accepted."""
    paths: list[Path]
    """The files that `job` writes."""

    def __init__(
        self,
        pieces: Sequence[Piece],
        finish: Finish,
        parent: QWidget | None = None,
        own_palette: Palette | None = None,
        inks: InkReferences = (),
    ) -> None:
        super().__init__(parent)
        count = len(pieces)
        title = ngettext("Export {count} design", "Export {count} designs", count)
        self.setWindowTitle(_("Export") if count == 1 else title.format(count=count))
        self._pieces, self._in_folder = pieces, count > 1
        habits = _Habits.recalled()
        self._order = replace(habits.order(finish, pieces[0].layout), inks=inks)
        self._folder = usual_folder()

        self.form = OrderForm(self._order, [piece.layout for piece in pieces])
        if own_palette:
            self.form.finish.offer_own(own_palette)
        self.preview = OrderPreview(pieces[0].design)
        self.summary, self.warning, self._warning_icon = label(), label(), QLabel()
        self.upload = UploadBox(_("Use {format} at {dpi} dpi: {size}"))
        self.legend = label(look="muted")
        first = self._folder if self._in_folder else self._folder / self._usual_name(self._order)
        self.destination = QLineEdit(str(first))
        buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
        self.export_button = buttons.addButton(_("Export"), QDialogButtonBox.AcceptRole)
        self._lay_out(buttons)
        self.export_button.setDefault(True)

        self.form.changed.connect(self._follow_form)
        self.preview.measured.connect(self._warn)
        self.preview.refused.connect(self._refuse)
        self.destination.editingFinished.connect(self._follow_suffix)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self.preview.stop)
        self.finished.connect(self.upload.stop)
        self.upload.fit_taken.connect(lambda fit: self.form.set_resolution(fit.format, fit.dpi))
        self._follow_form()

    def accept(self) -> None:
        self._follow_suffix()
        if not self.export_button.isEnabled():
            return
        if (colour := self.form.finish.editor).isVisible() and colour.mistake:
            self._warn(colour.mistake)
            colour.value.setFocus()
            return
        try:
            files = self._files()
            for file in files:
                file.order.check()
                check_writable(file.path)
        except MISTAKES as error:
            self._warn(explained(error))
            self.destination.setFocus()
            return
        before_replacing(self, [file.path for file in files], partial(self._order_files, files))

    def _order_files(self, files: list[File]) -> None:
        remember_folder(files[0].path.parent)
        self._remember()
        self.form.inks.remember()
        self.job, self.paths = partial(export, files), [file.path for file in files]
        super().accept()

    def _remember(self) -> None:
        order = self._order
        hem_mm = min(self.form.hem_mm, MAX_BLEED_MM, order.size.width_mm)
        habits = _Habits(
            replace(order.size, bleed_mm=hem_mm, repeats=(1, 1)),
            self.form.cloth_format,
            self.form.cmyk_profile.text().strip() or None,
            order.paper,
            order.outline,
            order.min_line_mm,
        )
        preferences().setValue(PREFERENCE, msgspec.json.encode(habits).decode())

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        icon = self.style().standardIcon(QStyle.SP_MessageBoxWarning)
        self._warning_icon.setPixmap(icon.pixmap(WARNING_ICON_PX))
        self._warning_icon.hide()
        self.warning.setMinimumHeight(2 * self.warning.fontMetrics().lineSpacing())
        self.warning.setAlignment(Qt.AlignmentFlag.AlignTop)
        warning = QHBoxLayout()
        warning.addWidget(self._warning_icon, alignment=Qt.AlignmentFlag.AlignTop)
        warning.addWidget(self.warning, stretch=1)

        caption = QLabel(_("Folder") if self._in_folder else _("Save as"))
        caption.setBuddy(self.destination)
        browse = dialog_button(_("Browse…"))
        browse.clicked.connect(self._browse)
        place = QHBoxLayout()
        for part in (caption, self.destination, browse):
            place.addWidget(part)

        self.form.setContentsMargins(10, 0, 0, 0)
        scroller = Scroller()
        scroller.column.addWidget(self.form)
        scroller.setMinimumWidth(self.form.minimumSizeHint().width() + SCROLL_BAR_PX)
        place.addWidget(buttons)
        grid = QGridLayout(self)
        grid.setSpacing(8)
        grid.addWidget(self.preview, 0, 0)
        grid.addWidget(scroller, 0, 1)
        grid.addWidget(self.summary, 1, 0)
        grid.addWidget(self.legend, 1, 1)
        grid.addLayout(warning, 2, 0)
        grid.addWidget(self.upload, 2, 1)
        grid.addLayout(place, 3, 0, 1, 2)
        grid.setRowStretch(0, 1)
        grid.setColumnStretch(0, 1)
        fit_to_screen(self, USUAL_SIZE)

    def _follow_form(self) -> None:
        try:
            order = self.form.order()
            self._rename(order)
            order.check()
        except InputError as error:
            self.preview.stop()
            self._refuse(str(error))
        else:
            self.preview.show_order(order)
            self.summary.setText(order.describe_size())
            self.legend.setText(_legend(order))
            self._warn("")
            self.export_button.setEnabled(True)
            self._weigh()

    def _weigh(self) -> None:
        files = [
            File(piece.design, self.form.order_for(piece.layout), Path()) for piece in self._pieces
        ]
        self.upload.show_files(files, lambda *at: [at_setting(file, *at) for file in files])

    def _refuse(self, reason: str) -> None:
        self.upload.stop()
        self.summary.clear()
        self.legend.clear()
        self._warn(reason)
        self.export_button.setEnabled(False)

    def _rename(self, order: Order) -> None:
        """Make the file's name follow a new order, keeping any name that the person typed."""
        old, self._order = self._order, order
        typed = Path(text_of(self.destination))
        if self._in_folder or typed.suffix.lower() not in SUFFIXES:
            return
        if typed.name == self._usual_name(old):
            self.destination.setText(str(typed.with_name(self._usual_name(order))))
        elif SUFFIXES[typed.suffix.lower()] is not order.format:
            self.destination.setText(str(typed.with_suffix(order.format.suffix)))

    def _follow_suffix(self) -> None:
        format = SUFFIXES.get(Path(text_of(self.destination)).suffix.lower())
        if format and not self._in_folder:
            self.form.set_format(format)
            self._rename(self._order)

    def _usual_name(self, order: Order) -> str:
        return order.file_name(stem_with_look(self._pieces[0].design.file_stem, order))

    def _files(self) -> list[File]:
        path = self._folder / typed_path(text_of(self.destination))
        if self._in_folder or path.is_dir():
            return files_in(
                path,
                [(piece.design, self.form.order_for(piece.layout)) for piece in self._pieces],
                with_look=True,
            )
        if SUFFIXES.get(path.suffix.lower()) is not self._order.format:
            path = path.with_name(path.name + self._order.format.suffix)
        return [File(self._pieces[0].design, self._order, path)]

    def _warn(self, text: str) -> None:
        self.warning.setText(text)
        self._warning_icon.setVisible(bool(text))

    def _browse(self) -> None:
        title, start, format = self.windowTitle(), text_of(self.destination), self._order.format
        if self._in_folder:
            path = QFileDialog.getExistingDirectory(self, title, start)
        else:
            patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES if SUFFIXES[suffix] is format)
            kinds, unasked = f"{format.name} ({patterns})", QFileDialog.DontConfirmOverwrite
            path, _kind = QFileDialog.getSaveFileName(self, title, start, kinds, options=unasked)
        if path:
            self.destination.setText(path)
            self._follow_suffix()


def _legend(order: Order) -> str:
    if order.kind is not Kind.CLOTH:
        return ""
    if order.is_tile:
        return _("The dashes mark the one tile that is exported.")
    return _("The dashes mark the finished size.") if order.bleeds else ""

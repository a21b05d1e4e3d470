"""Says how large files will be, and offers a format and dpi that fit an upload's limit."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from app.gui.state.preferences import preferences
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import dialog_button, flush, label
from patterns.errors import InputError
from patterns.export.order import File, Format
from patterns.export.weight import (
    MEGABYTE,
    USUAL_LIMIT_MB,
    Fit,
    fitting,
    in_megabytes,
    is_over,
    likely_bytes,
)
from patterns.system.language import _, prose
from patterns.system.progress import Progress, step
from patterns.system.typed import typed_number

PREFERENCE = "export/limit_mb"
PAUSE_MS = 250

FilesAt = Callable[[Format, int], Sequence[File]]


class UploadBox(QWidget):
    weighed = pyqtSignal(list)
    """Each file's likely bytes."""
    fit_taken = pyqtSignal(Fit)

    def __init__(self, offer_text: str) -> None:
        """`offer_text` has places for a fit's `format`, `dpi` and `size`."""
        super().__init__()
        self._offer_text = offer_text
        self._files: Sequence[File] = ()
        self._files_at: FilesAt | None = None
        self._sizes: list[int] = []
        self._fit: Fit | None = None
        self.verdict = label()
        self.limit = QLineEdit(str(preferences().value(PREFERENCE, USUAL_LIMIT_MB)))
        self.limit.setAccessibleName(_("Upload limit, MB"))
        self.limit.setPlaceholderText(_("None"))
        self.limit.setMaximumWidth(8 * self.fontMetrics().horizontalAdvance("0"))
        self.offer = dialog_button("")
        grid = flush(QGridLayout(self))
        grid.addWidget(QLabel(_("Upload limit, MB")), 1, 0)
        grid.addWidget(self.limit, 1, 1)
        grid.addWidget(self.offer, 1, 2)
        grid.setColumnStretch(3, 1)
        grid.addWidget(self.verdict, 0, 0, 1, 4)
        self.offer.hide()
        self._weighing, self._fitting = LatestWork(self), LatestWork(self)
        self._weighing.succeeded.connect(self._take_sizes)
        self._weighing.failed.connect(self.verdict.clear)
        self._fitting.succeeded.connect(self._offer)
        self.limit.textEdited.connect(self._limit_typed)
        self.offer.clicked.connect(self._take_fit)

    def show_files(self, files: Sequence[File], files_at: FilesAt) -> None:
        """Weigh `files`. `files_at` gives them at another setting, on any thread."""

        def weigh(progress: Progress) -> list[int]:
            return [
                likely_bytes(file.design, file.order, step(progress, index, len(files)))
                for index, file in enumerate(files)
            ]

        self.stop()
        self._files, self._files_at = files, files_at
        if files:
            self.verdict.setText(_("Working out the size…"))
            self._weighing.ask(weigh, PAUSE_MS)

    def stop(self) -> None:
        self._weighing.stop()
        self._fitting.stop()
        self._sizes = []
        self.verdict.clear()
        self.offer.hide()

    def _take_sizes(self, sizes: list[int]) -> None:
        self._sizes = sizes
        self.weighed.emit(sizes)
        self._judge()

    def _limit_typed(self, text: str) -> None:
        preferences().setValue(PREFERENCE, text)
        self._judge()

    def _judge(self) -> None:
        self._fitting.stop()
        self.offer.hide()
        if not (self._sizes and (files_at := self._files_at)):
            return
        largest, limit = max(self._sizes), 0.0
        with suppress(InputError):
            limit = MEGABYTE * typed_number(self.limit.text())
        message = _("About {all} in all. The largest file is about {size}.")
        if len(self._sizes) == 1:
            message = _("The file will be about {size}.")
        text = message.format(all=in_megabytes(sum(self._sizes)), size=in_megabytes(largest))
        if limit > 0 and is_over(largest, limit):
            text = prose(text, _("That may be too large to upload."))
            # An earlier fit may have lowered the largest file, and left the small ones fine.
            order = max((file.order for file in self._files), key=lambda each: each.size.dpi)
            self._fitting.ask(lambda progress: fitting(files_at, order, limit, progress), PAUSE_MS)
        self.verdict.setText(text)

    def _offer(self, fit: Fit | None) -> None:
        self._fit = fit
        if fit:
            size = in_megabytes(fit.likely_bytes)
            text = self._offer_text.format(format=fit.format.name, dpi=fit.dpi, size=size)
            self.offer.setText(text)
            self.offer.show()

    def _take_fit(self) -> None:
        if self._fit:
            self.fit_taken.emit(self._fit)

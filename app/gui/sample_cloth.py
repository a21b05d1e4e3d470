"""A dialog's picture of one design, and the worker that keeps such pictures up to date."""

from collections.abc import Callable
from gettext import gettext as _

from PyQt5.QtCore import QObject, Qt, pyqtSignal
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import QLabel

from app.gui.work import Job
from patterns.compose import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.progress import Progress
from patterns.render import render_picture

Work = Callable[[Progress], object]


class LatestWork(QObject):
    """Runs one job at a time. Asking for another cancels it, and only the last one reports."""

    progressed = pyqtSignal(float)
    succeeded = pyqtSignal(object)
    failed = pyqtSignal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._waiting: Work | None = None
        self._is_wanted = False

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask(self, work: Work) -> None:
        self.stop()
        self._waiting = work
        if self._job is None:
            self._start_waiting()

    def stop(self) -> None:
        self._waiting, self._is_wanted = None, False
        if self._job:
            self._job.cancel()

    def _start_waiting(self) -> None:
        work, self._waiting = self._waiting, None
        if work:
            self._job, self._is_wanted = Job(work), True
            self._job.progressed.connect(self.progressed)
            self._job.ended.connect(self._ended)
            self._job.start()

    def _ended(self) -> None:
        job, self._job = self._job, None
        if job and self._is_wanted:
            job.succeeded.connect(self.succeeded)
            job.failed.connect(self.failed)
        self._start_waiting()


class SampleCloth(QLabel):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setProperty("look", "surround")
        self.setAccessibleName(_("Preview"))
        self.painting = LatestWork(self)
        self.painting.succeeded.connect(self._painted)

    def show_design(self, design: Design, finish: Finish, layout: str) -> None:
        side_px = self.width() * self.devicePixelRatioF()

        def work(progress: Progress) -> QImage:
            drawing = compose(design, layout)
            progress(0.5)
            width_px = round(side_px * min(drawing.width / drawing.height, 1))
            return render_picture(drawing, finish, width_px)

        self.painting.ask(work)

    def _painted(self, image: QImage) -> None:
        picture = QPixmap.fromImage(image)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.setPixmap(picture)

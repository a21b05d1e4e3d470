"""The export dialog's picture, painted off the interface thread."""

from collections.abc import Callable
from gettext import gettext as _

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import QLabel

from app.gui.work import Job
from patterns.compose import compose
from patterns.design import Design
from patterns.export.order import Order
from patterns.export.preview import preview
from patterns.export.warnings import warnings
from patterns.progress import Progress

SIDE = 450


class OrderPreview(QLabel):
    """Paints one order at a time. Of those asked for meanwhile, only the last is painted."""

    measured = pyqtSignal(str)
    """The warnings for the latest order, or an empty string."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.setFixedSize(SIDE, SIDE)
        self.setAccessibleName(_("Preview"))
        self._design = design
        self._wanted: Order | None = None
        self._job: Job | None = None

    def show_order(self, order: Order) -> None:
        self._wanted = order
        if not (self._job and self._job.running):
            self._paint(order)

    def stop(self) -> None:
        """Let the work in hand be the last, and say nothing of it."""
        self._wanted = None

    def _paint(self, order: Order) -> None:
        design, side_px = self._design, round(SIDE * self.devicePixelRatioF())

        def work(progress: Progress) -> tuple[Order, QImage]:
            return order, preview(design, order, side_px, progress)

        self._start(work, self._painted)

    def _painted(self, result: tuple[Order, QImage]) -> None:
        order, image = result
        image.setDevicePixelRatio(image.width() / SIDE)
        self.setPixmap(QPixmap.fromImage(image))
        design = self._design

        def work(_progress: Progress) -> tuple[Order, list[str]]:
            return order, warnings(compose(design, order.layout), order)

        if self._still_wanted(order):
            self._start(work, self._measured)

    def _measured(self, result: tuple[Order, list[str]]) -> None:
        order, found = result
        if self._still_wanted(order):
            self.measured.emit("\n".join(found))

    def _still_wanted(self, order: Order) -> bool:
        """If it is not, start on the order that is."""
        if self._wanted and self._wanted != order:
            self._paint(self._wanted)
        return self._wanted == order

    def _start(self, work: Callable[[Progress], object], then: Callable[..., None]) -> None:
        self._job = Job(work)
        self._job.succeeded.connect(then)
        self._job.start()

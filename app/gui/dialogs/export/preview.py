"""The export dialog's picture, painted off the interface thread."""

from PyQt5.QtCore import QRectF, pyqtSignal
from PyQt5.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PyQt5.QtWidgets import QLabel, QSizePolicy

from app.gui.state.work import LatestWork
from patterns.design import Design
from patterns.export.order import Order
from patterns.export.page import fitted
from patterns.export.preview import preview
from patterns.export.warnings import warnings
from patterns.system.language import _

SIDE, LEAST_SIDE = 480, 160


class OrderPreview(QLabel):
    """Paints the latest order, and then looks for what to warn of, which takes longer."""

    measured = pyqtSignal(str)
    """The warnings for the latest order, or an empty string."""
    refused = pyqtSignal(str)
    """Why the latest order cannot be made."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.setMinimumSize(LEAST_SIDE, LEAST_SIDE)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        self.setAccessibleName(_("Preview"))
        self._design = design
        self._painting, self._measuring = LatestWork(self), LatestWork(self)
        self._painting.succeeded.connect(self._painted)
        self._painting.failed.connect(self._failed)
        self._measuring.succeeded.connect(self._measured)

    def show_order(self, order: Order) -> None:
        design, side_px = self._design, round(SIDE * self.devicePixelRatioF())
        self._measuring.stop()
        self._painting.ask(lambda progress: (order, preview(design, order, side_px, progress)))

    def stop(self) -> None:
        self._painting.stop()
        self._measuring.stop()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if picture := self.pixmap():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.SmoothPixmapTransform)
                painter.drawPixmap(fitted(1, 1, QRectF(self.rect())).toRect(), picture)

    def _painted(self, result: tuple[Order, QImage]) -> None:
        (order, image), design = result, self._design
        self.setPixmap(QPixmap.fromImage(image))
        self._measuring.ask(lambda _progress: warnings(design, order))

    def _failed(self, error: Exception) -> None:
        self.clear()
        self.refused.emit(str(error))

    def _measured(self, found: list[str]) -> None:
        self.measured.emit("\n".join(found))

"""A widget that shows a mock-up of one product."""

from functools import partial

from PyQt5.QtCore import QRectF, QSize, QTimer, pyqtSlot
from PyQt5.QtGui import QImage, QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from app.gui.state.render_queue import RenderQueue
from patterns.compose.cloth import compose
from patterns.export.lineup import Article
from patterns.export.page import fitted
from patterns.finish import Finish
from patterns.render.mockups import extent_mm, mock_up

FADED = 0.5

_Wish = tuple[Article, Finish, QSize]


class MockUpView(QWidget):
    """Shows a mock-up, painted on a worker once in view. The last one stays meanwhile."""

    def __init__(self, render_queue: RenderQueue) -> None:
        super().__init__()
        self._render_queue = render_queue
        self._subject: tuple[Article, Finish] | None = None
        self._faded = False
        self._asked_for: _Wish | None = None
        self._painted_for: _Wish | None = None
        self.image: QImage | None = None

    @property
    def up_to_date(self) -> bool:
        return self.image is not None and self._painted_for == self._wish()

    def show_article(self, article: Article, finish: Finish, *, faded: bool = False) -> None:
        if ((article, finish), faded) != (self._subject, self._faded):
            self._subject, self._faded = (article, finish), faded
            self.update()

    @pyqtSlot()
    def _ask(self) -> None:
        if (wish := self._wish()) and wish != self._asked_for:
            self._asked_for = wish
            work, deliver = partial(_paint, *wish), partial(self._receive, wish)
            self._render_queue.paint(self, work, deliver, urgent=not self._faded)

    def paintEvent(self, _event: QPaintEvent) -> None:
        # Not at once: the rest of the page would share Python's lock with the worker.
        QTimer.singleShot(0, self._ask)
        if self.image:
            with QPainter(self) as painter:
                painter.setOpacity(FADED if self._faded else 1)
                painter.setRenderHint(QPainter.SmoothPixmapTransform)
                area = QRectF(self.rect())
                box = fitted(self.image.width(), self.image.height(), area)
                if self.up_to_date:  # On the screen's own pixels, so that it stays sharp.
                    painter.drawImage(box.topLeft().toPoint(), self.image)
                else:
                    painter.drawImage(box, self.image)

    def _wish(self) -> _Wish | None:
        return self._subject and (*self._subject, self.size() * self.devicePixelRatioF())

    def _receive(self, wish: _Wish, image: QImage) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.image, self._painted_for = image, wish
        self.update()


def _paint(article: Article, finish: Finish, size: QSize) -> QImage:
    width_mm, height_mm = extent_mm(article.product)
    px_per_mm = min(max(size.width(), 8) / width_mm, max(size.height(), 8) / height_mm)
    return mock_up(article.product, compose(article.design, article.layout), finish, px_per_mm)

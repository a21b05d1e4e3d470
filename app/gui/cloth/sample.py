"""A dialog's picture of one design."""

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import QLabel

from app.gui.state.work import LatestWork
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.language import _
from patterns.progress import Progress
from patterns.render import render_picture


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

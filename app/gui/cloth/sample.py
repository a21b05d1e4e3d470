"""A dialog's picture of one design."""

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QImage, QPixmap
from PyQt5.QtWidgets import QLabel

from app.gui.state.look import Look, paint_to_fit
from app.gui.state.work import LatestWork
from patterns.design import Design
from patterns.finish import Finish
from patterns.system.language import _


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
        look, room = Look(design, layout, finish), self.size() * self.devicePixelRatioF()
        self.painting.ask(lambda _progress: paint_to_fit(look, room).image)

    def _painted(self, image: QImage) -> None:
        picture = QPixmap.fromImage(image)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.setPixmap(picture)

"""A small cloth that is a button."""

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PyQt5.QtWidgets import QAbstractButton, QVBoxLayout

from app.gui import theme
from app.gui.cloth.view import ClothView
from app.gui.state.render_queue import RenderQueue

MARGIN = 4


class Thumbnail(QAbstractButton):
    """A button that shows a small cloth, framed solid if checked and dotted if focused."""

    def __init__(self, render_queue: RenderQueue, side: int) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.cloth = ClothView(render_queue, urgent=False)
        self.cloth.setFixedSize(side, side)
        self.cloth.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.column.setSpacing(2)
        self.column.addWidget(self.cloth, alignment=Qt.AlignmentFlag.AlignHCenter)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click, which may land on whatever has replaced this thumbnail."""
        event.accept()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not (self.isChecked() or self.hasFocus() or self.underMouse()):
            return
        colour = theme.INK if self.isChecked() or self.hasFocus() else theme.RULE
        style = Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colour), 2, style))
            painter.setBrush(QColor(theme.PAPER))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 4, 4)

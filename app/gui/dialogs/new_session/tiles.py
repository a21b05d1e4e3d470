"""The kit picker's tiles: an option to tick, and the place to add a drawing."""

from PyQt5.QtCore import QEvent, QPointF, QRect, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import (
    QColor,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTextOption,
)
from PyQt5.QtWidgets import QAbstractButton, QWidget

from app.gui.state.options import Option
from app.gui.theme import FAINT, GIVEN, INK, MUTED, PAPER, SURROUND, scaled_font
from app.gui.widgets.controls import tool_button
from app.gui.widgets.keys import ARROWS
from patterns.genes import GENES
from patterns.modules import Module
from patterns.system.language import _

PICTURE_SIDE = 74
TILE_WIDTH = 86
PICTURE = QRect((TILE_WIDTH - PICTURE_SIDE) // 2, 6, PICTURE_SIDE, PICTURE_SIDE)
TICK_RADIUS = 8


class Tile(QAbstractButton):
    """A square with a caption of up to two lines."""

    focused = pyqtSignal()
    stepped = pyqtSignal(int, int)
    """An arrow key asks for the tile so many columns and rows away."""

    def __init__(self, caption: str, parent: QWidget) -> None:
        super().__init__(parent)
        # Not the button's own text, in which "&" would make a shortcut.
        self.caption = caption
        self.setFont(scaled_font(0.85))
        self.setFixedSize(TILE_WIDTH, PICTURE.bottom() + 8 + 2 * self.fontMetrics().height())
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(event.key()):
            self.stepped.emit(*step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(QColor(INK if self.hasFocus() else SURROUND), 2))
                painter.setBrush(QColor(SURROUND))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 5, 5)
            self._paint_square(painter)
            below = QRect(1, PICTURE.bottom() + 4, TILE_WIDTH - 2, 2 * self.fontMetrics().height())
            text = self.fontMetrics().elidedText(
                self.caption, Qt.TextElideMode.ElideRight, int(1.8 * below.width())
            )
            painter.setPen(QColor(INK if self.isChecked() else MUTED))
            wrapping = QTextOption(Qt.AlignmentFlag.AlignHCenter)
            wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
            painter.drawText(QRectF(below), text, wrapping)

    def _paint_square(self, painter: QPainter) -> None:
        raise NotImplementedError


class AddTile(Tile):
    def __init__(self, module: Module, parent: QWidget) -> None:
        super().__init__(_("Your drawing…"), parent)
        self.setAccessibleName(_("Add a drawing to {module}").format(module=module.title.local))

    def _paint_square(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(FAINT), 1, Qt.PenStyle.DashLine))
        painter.drawRect(QRectF(PICTURE).adjusted(0.5, 0.5, -0.5, -0.5))
        painter.setPen(QPen(QColor(MUTED), 2))
        middle = QRectF(PICTURE).center()
        for arm in (QPointF(10, 0), QPointF(0, 10)):
            painter.drawLine(middle - arm, middle + arm)


class OptionTile(Tile):
    pointed_at = pyqtSignal()
    removal_asked = pyqtSignal()

    def __init__(self, option: Option, parent: QWidget) -> None:
        super().__init__("", parent)
        self.option, self.key, self.own = option, option.key, option.stored
        self.picture: QImage | None = None
        self.setCheckable(True)
        self.focused.connect(self._point)
        if self.own:
            self.remove_button = tool_button("close", _("Remove from your library"))
            self.remove_button.setParent(self)
            self.remove_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.remove_button.setStyleSheet(f"background: {PAPER}; border-radius: 9px;")
            self.remove_button.setGeometry(TILE_WIDTH - 21, 2, 18, 18)
            self.remove_button.clicked.connect(self.removal_asked)

    def show_picture(self, picture: QImage) -> None:
        self.picture = picture
        self._introduce()

    def _introduce(self) -> None:
        self.caption = self.option.name
        self.setAccessibleName(f"{GENES[self.option.gene].title.local}: {self.caption}")
        self.setAccessibleDescription(
            _("Your own drawing. The Delete key removes it from your library.")
            if self.own
            else self.option.note
        )
        self.update()

    def enterEvent(self, _event: QEvent) -> None:
        self._point()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.own and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_asked.emit()
        else:
            super().keyPressEvent(event)

    def _point(self) -> None:
        self._introduce()
        self.pointed_at.emit()

    def _paint_square(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isChecked() or self.underMouse() else 0.5)
        if self.picture:
            painter.drawImage(PICTURE, self.picture)
        else:
            painter.fillRect(PICTURE, QColor(GIVEN))
        painter.setOpacity(1)
        middle = QPointF(PICTURE.topLeft()) + QPointF(5, 6)
        painter.setPen(QPen(QColor(PAPER if self.isChecked() else MUTED), 1.5))
        painter.setBrush(QColor(GIVEN if self.isChecked() else PAPER))
        painter.drawEllipse(middle, TICK_RADIUS, TICK_RADIUS)
        if self.isChecked():
            tick = QPolygonF([QPointF(-3.8, 0.3), QPointF(-1, 3), QPointF(3.8, -2.8)])
            painter.drawPolyline(tick.translated(middle))

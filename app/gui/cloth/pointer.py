"""Lies over a cloth: tells which module the mouse is on, and outlines and names one."""

from collections.abc import Callable
from itertools import product
from math import ceil

from PyQt5.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PyQt5.QtWidgets import QApplication, QVBoxLayout, QWidget

from app.gui import theme
from app.gui.cloth.view import ClothView
from app.gui.state.drawn import drawn_option
from app.gui.state.look import Painted
from app.gui.state.options import STYLE, shown_as_note
from app.gui.state.part_names import part_name
from app.gui.widgets.controls import redraw
from patterns.geometry.placed import Placement, Transform
from patterns.render.paths import placed_path

OUTLINE = "#ffc53d"

# In cloth units. The thin gaps between bands count as the band beside them.
_NEARBY = (0, 0), (7, 7), (-7, -7), (7, -7), (-7, 7)


class Pointer(QWidget):
    hovered = pyqtSignal(object)
    """The index of the module under the mouse, or None."""
    clicked = pyqtSignal(object)

    def __init__(self, cloth: ClothView, over: Callable[[QPainter], None] | None = None) -> None:
        """Cover `cloth`. `over` paints anything that must lie above the outlines."""
        super().__init__()
        self._cloth, self._over = cloth, over
        self.module: int | None = None
        self._named = False
        self._mouse: QPoint | None = None
        self._pressed_at: QPoint | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        cover = QVBoxLayout(cloth)
        cover.setContentsMargins(0, 0, 0, 0)
        cover.addWidget(self)
        cloth.setMouseTracking(True)
        cloth.installEventFilter(self)

    @property
    def caption(self) -> str:
        look = self._cloth.look
        if look is None:
            return ""
        if self.module is None or not self._named:
            return shown_as_note(look.design, look.layout)
        part = look.design, self.module, look.layout
        return " · ".join(dict.fromkeys((part_name(*part), drawn_option(*part).name)))

    def outline(self, module: int | None, *, named: bool) -> None:
        if (module, named) != (self.module, self._named):
            self.module, self._named = module, named
            redraw(self._cloth)

    def module_at(self, point: QPoint) -> int | None:
        painted = self._cloth.painted
        if painted is None or not self._cloth.cloth_rect().contains(point):
            return None
        spot = self._cloth.from_cloth(painted.viewport).inverted()[0].map(QPointF(point))
        near = (painted.drawing.module_at(spot.x() + x, spot.y() + y) for x, y in _NEARBY)
        return next((module for module in near if module is not None), None)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.hovered.emit(None)
        elif isinstance(event, QMouseEvent):
            self._follow(event)
        return False

    def paintEvent(self, _event: QPaintEvent) -> None:
        painted = self._cloth.painted
        if painted is None:
            return
        visible = self._cloth.cloth_rect().intersected(QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(visible)
            # A dark edge keeps the line visible on wax as well as on dye.
            pens = QPen(QColor(0, 0, 0, 200), 4), QPen(QColor(OUTLINE), 2)
            for pen, path in product(pens, self._paths(painted)):
                pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
                painter.strokePath(path, pen)
            if self._over:
                painter.setClipping(False)
                self._over(painter)
            if self.caption:
                self._paint_caption(painter, visible)

    def _follow(self, event: QMouseEvent) -> None:
        self._mouse = event.pos()
        left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove and not event.buttons():
            self.hovered.emit(self.module_at(event.pos()))
        elif event.type() == QEvent.Type.MouseButtonPress and left:
            self._pressed_at = event.globalPos()
        elif event.type() == QEvent.Type.MouseButtonRelease and self._pressed_at is not None:
            travel, self._pressed_at = event.globalPos() - self._pressed_at, None
            if travel.manhattanLength() < QApplication.startDragDistance():
                self.clicked.emit(self.module_at(event.pos()))

    def _paths(self, painted: Painted) -> list[QPainterPath]:
        if self.module is None or self.module in STYLE:
            return []
        drawing, viewport = painted.drawing, painted.viewport
        from_cloth: QTransform = self._cloth.from_cloth(painted.viewport)
        columns = range(ceil(viewport.width / drawing.width))
        rows = range(ceil(viewport.height / drawing.height))
        tiles = [
            Transform(e=x * drawing.width, f=-y * drawing.height) for x in columns for y in rows
        ]
        paths = [
            placed_path(Placement(outline, tile), from_cloth)
            for outline, tile in product(drawing.regions[self.module], tiles)
        ]
        return [path for path in paths if path.controlPointRect().intersects(QRectF(self.rect()))]

    def _paint_caption(self, painter: QPainter, visible: QRectF) -> None:
        painter.setFont(theme.scaled_font(0.95))
        flags = int(Qt.AlignmentFlag.AlignCenter) | Qt.TextFlag.TextWordWrap
        box = painter.boundingRect(visible.adjusted(10, 0, -10, 0), flags, self.caption)
        box.adjust(-7, -3, 7, 3)
        # It keeps out of the way of what the mouse is on.
        if self._mouse is not None and self._mouse.y() > visible.center().y():
            box.moveTop(visible.top() + 3)
        else:
            box.moveBottom(visible.bottom() - 3)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.INK))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(theme.PAPER))
        painter.drawText(box, flags, self.caption)

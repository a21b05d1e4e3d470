"""A cloth whose figures, border and crop can be taken hold of."""

from contextlib import suppress

from PyQt5.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QTransform
from PyQt5.QtWidgets import QApplication

from app.gui.cloth import drags, sketch
from app.gui.cloth.handles import REACH, Box, as_complex, as_point, on_screen, paint_grip, stroke
from app.gui.cloth.pointer import Pointer
from app.gui.cloth.zoom import ZoomView
from app.gui.state.desk import Desk
from app.gui.state.editing import Grasp, as_composed, gene_of
from app.gui.state.look import Painted
from app.gui.state.survey import BANDS, Grip, Survey
from app.gui.widgets.controls import redraw
from app.gui.widgets.keys import ARROWS
from patterns.compose.edited.movable import point_on, shares_of
from patterns.errors import InputError
from patterns.figures import Figure, figure_at, figures_of, period_of
from patterns.genes import GENE_NAMED
from patterns.layouts import layout_named
from patterns.piece import Piece

SCALE = list(GENE_NAMED).index("scale")
"""While this gene's options are out, any drag slides a close crop."""
SNAP_PX = 6
NUDGE_PX, LONG_NUDGE_PX = 2, 20
_Cursor = Qt.CursorShape


class EditView(ZoomView):
    """Selects on a click and edits on a drag. The desk hears of a drag only when it ends."""

    opened = pyqtSignal()
    """The selected figure was double-clicked."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.render_queue)
        self._desk = desk
        self.pointer = Pointer(self, self._paint_handles)
        self.survey: Survey | None = None
        self.draft: Piece | None = None
        """The piece as the drag under way would leave it."""
        self._drag: drags.Drag | None = None
        self._drag_began_on: Piece | None = None
        self._held: str | None = None
        self._pressed_at: QPoint | None = None
        self._near = 0j
        """Of a figure's repeats, the one nearest to this point has the handles."""
        self._nudged = 0j
        self._hovered: int | None = None
        self._marked = True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def is_surveyed(self) -> bool:
        """Whether the piece is composed, so that asking about its figures takes no time."""
        return bool(self.survey and as_composed(self.survey.piece) == as_composed(self._desk.piece))

    @property
    def is_ready(self) -> bool:
        pictured = self._pictured
        return bool(self.is_surveyed and pictured and pictured.layout == self._desk.piece.layout)

    @property
    def box(self) -> Box | None:
        figure = self._figure
        return self._box_of(figure) if figure else None

    def refresh(self, *, marked: bool) -> None:
        """Follow the desk. Unless `marked`, nothing is drawn over the cloth."""
        desk, shown = self._desk, self.look
        look = desk.look(desk.piece)
        if shown and (shown.layout, shown.repeats) != (look.layout, look.repeats):
            self.fit()
        if self._drag and self._drag_began_on != desk.piece:
            self.abandon()
        self.show_look(look._replace(design=desk.tried or look.design), keep_picture=True)
        self._marked = marked and not desk.tried
        self._outline()
        redraw(self)

    def abandon(self) -> None:
        self._drag = self.draft = self._pressed_at = self._held = None
        self._nudged = 0
        self.render_queue.hold_back(False)
        redraw(self)

    def screen_point(self, point: complex) -> QPointF:
        return as_point(on_screen(point, self._from_cloth))

    # The mouse and the keys

    def event(self, event: QEvent) -> bool:
        # Esc gives up a drag, and not the page.
        if event.type() == QEvent.Type.ShortcutOverride and self.draft:
            event.accept()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.pos()
        self.abandon()
        if event.button() == Qt.MouseButton.LeftButton and self.is_ready:
            self._pressed_at = event.pos()
            self._begin(*self._drag_from(event.pos()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._hover(event.pos())
        elif self._drag is None:
            super().mouseMoveEvent(event)
        elif self.draft or self._has_travelled(event.pos()):
            self._drag_to(self._cloth_point(event.pos()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.draft:
            self._near = self._cloth_point(event.pos())
            self._finish()
        elif self._pressed_at is not None and not self._has_travelled(event.pos()):
            held = self._held
            self.abandon()
            self._hovered = None
            self._click(event.pos(), held)
        else:
            self.abandon()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        figure = self._figure
        if self._held and figure and figure.addition and figure.addition.wording:
            self.abandon()
            self.opened.emit()

    def leaveEvent(self, _event: QEvent) -> None:
        self._hovered = None
        self._outline()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.draft:
            self.abandon()
        elif event.key() not in ARROWS:
            super().keyPressEvent(event)
        elif self._pressed_at is None:
            is_long = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._nudge(complex(*ARROWS[event.key()]), LONG_NUDGE_PX if is_long else NUDGE_PX)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Keep a nudge when its key comes up, so that a held key makes one step to undo."""
        if event.key() in ARROWS and not event.isAutoRepeat() and self._pressed_at is None:
            self._finish()

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._finish()

    def _drag_from(self, at: QPoint) -> tuple[drags.Drag | None, Figure | None]:
        """Return what a drag from here would do, and to which figure."""
        piece, point, pixel = self._desk.piece, self._cloth_point(at), as_complex(QPointF(at))
        has_crop, selected = self.survey and self.survey.has_crop, self._figure
        if has_crop and self._desk.pinned == SCALE:
            return drags.Slide(piece, point), None
        box = selected and self._box_of(selected)
        if selected and box:
            kinds = dict.fromkeys(box.corners, drags.Resize) | {box.knob: drags.Turn}
            if abs((handle := min(kinds, key=lambda each: abs(each - pixel))) - pixel) < REACH:
                centre = self._centre_of(selected, self._near)
                return kinds[handle](self._grasp(selected), point, centre), selected
        grip = min(self._grips, key=lambda each: self._past(each, point), default=None)
        if grip and self._shows_grips and abs(grip.at - point) < 2 * REACH * self._unit:
            return drags.Widen(piece, point, grip), None
        figure = self._figure_at(at)
        if selected and box and not figure and box.holds(pixel):
            figure = selected
        if figure:
            centre = self._centre_of(figure, point)
            return drags.Move(self._grasp(figure), point, centre, SNAP_PX * self._unit), figure
        if self.zoom == 1 and grip and self.pointer.module_at(at) in BANDS:
            return drags.Widen(piece, point, grip), None
        return (drags.Slide(piece, point) if has_crop and self.zoom == 1 else None), None

    def _begin(self, drag: drags.Drag | None, figure: Figure | None) -> None:
        self._drag, self._drag_began_on = drag, self._desk.piece
        self._held = figure.id if figure else None
        # A swatch of a much-edited cloth takes as long as the cloth, which would wait for it.
        self.render_queue.hold_back(drag is not None)
        if isinstance(drag, drags.Move):
            self._near = drag.centre

    def _drag_to(self, point: complex) -> None:
        if drag := self._drag:
            with suppress(InputError):  # It stays at the last size that could be.
                self.draft = drag.to(point)
            if isinstance(drag, drags.Move):
                self._near = drag.centre + point - drag.start
            self._outline()
            redraw(self)

    def _finish(self) -> None:
        draft, drag, held = self.draft, self._drag, self._held
        self.abandon()
        if draft:
            self._hovered = None
            self._desk.alter(draft, select=held)
        if draft and isinstance(drag, drags.Widen) and self._desk.pinned not in BANDS:
            parts = self.survey.parts if self.survey else ()
            self._desk.pin(next((gene for gene in BANDS if gene in parts), None))

    def _click(self, at: QPoint, held: str | None) -> None:
        if figure := held or (found.id if (found := self._figure_at(at)) else None):
            self._desk.select_figure(figure)
        else:
            self._desk.pin(self._part_at(at))

    def _nudge(self, way: complex, pixels: int) -> None:
        if self._drag is None and self.is_ready:
            if figure := self._figure:
                centre = self._centre_of(figure, self._near)
                self._begin(drags.Move(self._grasp(figure), 0, centre, snap=0), figure)
            elif self.survey and self.survey.has_crop and self.zoom == 1:
                self._begin(drags.Slide(self._desk.piece, 0), None)
        if self._drag:
            self._nudged += way.conjugate() * pixels * self._unit
            self._drag_to(self._nudged)
        else:
            self.pan_by(as_point(way * -4 * LONG_NUDGE_PX))

    def _hover(self, at: QPoint) -> None:
        drag, figure = self._drag_from(at) if self.is_ready else (None, None)
        self._hovered = None if figure else self._part_at(at)
        if figure and figure.id != self._desk.selection.figure:
            self._hovered = gene_of(figure)
        self._outline()
        match drag:
            case drags.Move():
                self.setCursor(_Cursor.SizeAllCursor)
            case drags.Resize(start=start, centre=centre):
                rises = (start - centre).real * (start - centre).imag > 0
                self.setCursor(_Cursor.SizeBDiagCursor if rises else _Cursor.SizeFDiagCursor)
            case drags.Widen(grip=grip):
                self.setCursor(_Cursor.SplitHCursor if grip.inward.real else _Cursor.SplitVCursor)
            case _:
                self.setCursor(
                    _Cursor.OpenHandCursor if drag or self.zoom > 1 else _Cursor.ArrowCursor
                )

    def _has_travelled(self, to: QPoint) -> bool:
        start = self._pressed_at
        least = QApplication.startDragDistance() // 2
        return start is not None and (to - start).manhattanLength() >= least

    # Where things are

    @property
    def _pictured(self) -> Piece | None:
        look = self.painted.look if self.painted else None
        return Piece(look.design, layout_named(look.layout)) if look else None

    @property
    def _from_cloth(self) -> QTransform:
        return self.from_cloth(self.painted.viewport) if self.painted else QTransform()

    @property
    def _unit(self) -> float:
        """A pixel, in cloth units."""
        return 1 / self._from_cloth.m11()

    @property
    def _figure(self) -> Figure | None:
        id = self._held if self.draft else self._desk.selection.figure
        figures = figures_of(self.draft or self._desk.piece) if id and self.is_ready else ()
        return next((each for each in figures if each.id == id), None)

    @property
    def _grips(self) -> tuple[Grip, ...]:
        return self.survey.grips if self.survey else ()

    @property
    def _shows_grips(self) -> bool:
        return self._hovered in BANDS or self._desk.pinned in BANDS

    def _past(self, grip: Grip, point: complex) -> float:
        return abs(((point - grip.at) / grip.inward).real)

    def _grasp(self, figure: Figure) -> Grasp:
        return Grasp(self._desk.piece, figure, self._desk.selection.scope)

    def _cloth_point(self, at: QPoint) -> complex:
        return as_complex(self._from_cloth.inverted()[0].map(QPointF(at)))

    def _figure_at(self, at: QPoint) -> Figure | None:
        piece = self._desk.piece
        if not self.cloth_rect().contains(at):
            return None
        return figure_at(piece, shares_of(self._cloth_point(at), piece.layout))

    def _part_at(self, at: QPoint) -> int | None:
        gene = self.pointer.module_at(at)
        return gene if self.survey and gene in self.survey.parts else None

    def _centre_of(self, figure: Figure, near: complex) -> complex:
        piece = self._desk.piece
        centre, (across, up) = point_on(piece.layout, figure.centre), period_of(piece, figure)
        x = across and across * round((near - centre).real / across)
        return centre + complex(x, up and up * round((near - centre).imag / up))

    def _placing(self, figure: Figure) -> QTransform:
        """Return the map onto the widget of the repeat of a figure that has the handles."""
        centre = point_on(self._desk.piece.layout, figure.centre)
        shift = self._centre_of(figure, self._near) - centre
        return self._from_cloth.translate(shift.real, shift.imag)

    def _box_of(self, figure: Figure) -> Box:
        return Box.around(figure, self._placing(figure), QRectF(self.rect()))

    # Painting

    def paint_cloth(self, painter: QPainter, painted: Painted) -> None:
        super().paint_cloth(painter, painted)
        painter.setClipping(False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        old, new = self._pictured, self.draft or self._desk.piece
        if old and old != new and not self._desk.tried:
            painter.save()
            painter.setClipPath(_shape(self.cloth_rect(), is_round=painted.look.round))
            self._sketch(painter, painted, old, new)
            painter.restore()

    def _sketch(self, painter: QPainter, painted: Painted, old: Piece, new: Piece) -> None:
        if as_composed(old) == as_composed(new) and self.is_ready:
            sketch.paint_figures(painter, painted, old, new, self._from_cloth)
        elif old.edits.crop != new.edits.crop and old.with_edits(new.edits) == new:
            sketch.paint_crop(painter, painted, old, new, self._from_cloth)

    def _paint_handles(self, painter: QPainter) -> None:
        if not (self._marked and self.is_ready):
            return
        drag, piece = self._drag if self.draft else None, self.draft or self._desk.piece
        if isinstance(drag, drags.Move):
            self._paint_centre_lines(painter, *drag.snapped)
        if figure := self._figure:
            painter.setClipRect(self.cloth_rect())
            for each in Grasp(piece, figure, self._desk.selection.scope).reached[1:]:
                for path in sketch.silhouette_of(each, self._placing(each)):
                    stroke(painter, path, dashed=True)
            painter.setClipping(False)
            self._box_of(figure).paint(painter)
        if isinstance(drag, drags.Widen) or (self._shows_grips and not drag):
            self._paint_grips(painter, piece.edits.border / self._desk.piece.edits.border)

    def _paint_centre_lines(self, painter: QPainter, upright: bool, level: bool) -> None:
        (width, height), lines = self._desk.piece.layout.size, QPainterPath()
        middle = complex(round(self._near.real / width) * width, 0)
        middle += 1j * round(self._near.imag / height) * height
        for is_on, half in (upright, 0.5j * height), (level, 0.5 * width):
            if is_on:
                lines.moveTo(self.screen_point(middle - half))
                lines.lineTo(self.screen_point(middle + half))
        stroke(painter, lines)

    def _paint_grips(self, painter: QPainter, widened: float) -> None:
        places = {
            grip.inward: self.screen_point(grip.at + grip.inward * grip.thickness * (widened - 1))
            for grip in self._grips
        }
        if self.draft:
            edge = self.cloth_rect()
            sides = {1 + 0j: edge.setLeft, -1: edge.setRight, 1j: edge.setBottom, -1j: edge.setTop}
            for inward, at in places.items():
                sides[inward](at.x() if inward.real else at.y())
            stroke(painter, _shape(edge, is_round=self._grips[0].curved))
        for inward, at in places.items():
            paint_grip(painter, as_complex(at), upright=bool(inward.real))

    def _outline(self) -> None:
        """Outline the part under the pointer, or else the one whose options are out."""
        desk = self._desk
        if self.draft or not self._marked:
            self.pointer.outline(None, named=False)
        elif self._hovered is not None:
            self.pointer.outline(self._hovered, named=True)
        else:
            self.pointer.outline(None if desk.selection.figure else desk.pinned, named=False)


def _shape(bounds: QRectF, *, is_round: bool) -> QPainterPath:
    path = QPainterPath()
    (path.addEllipse if is_round else path.addRect)(bounds)
    return path

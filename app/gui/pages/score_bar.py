"""The upright bar beside a cloth, on which one click or drag gives a score."""

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PyQt5.QtWidgets import QAbstractSlider

from app.gui import theme
from surrogate.history import TOP_SCORE, Interval

WIDTH = 38
TRACK_WIDTH = 8
KNOB_RADIUS = 8
READOUT_HEIGHT = 26
SAVING_OPACITY = 0.3
FOOT = KNOB_RADIUS + 2


class ScoreBar(QAbstractSlider):
    """A slider that shows and takes a score from 0 to 100.

    Unrated, it is hollow and has no knob. A prediction is a hatched band. A bracket beside the
    knob spans the interval that the score stands for. Being a slider, it has a role and a value for
    screen readers, and takes a score from them.
    """

    scored = pyqtSignal(float)

    def __init__(self) -> None:
        super().__init__()
        self.score: float | None = None
        self.prediction: Interval | None = None
        self.interval: Interval | None = None
        self.preferred: bool | None = None
        self._pointed: int | None = None
        self._dragging = self._unsure = False
        self.saving = False
        self.setOrientation(Qt.Orientation.Vertical)
        self.setRange(0, round(TOP_SCORE))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.valueChanged.connect(self._take_value)
        self.setFixedWidth(WIDTH)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_values(self, score: float | None, prediction: Interval | None, unsure: bool) -> None:
        if (score, prediction, unsure) == (self.score, self.prediction, self._unsure):
            return
        self.score, self.prediction, self._unsure = score, prediction, unsure
        self.setValue(round(score or 0))
        self.update()

    def show_saving(self, saving: bool) -> None:
        """Draw the score faintly, until it is on the disk."""
        if saving != self.saving:
            self.saving = saving
            self.update()

    def show_preference(self, preferred: bool | None) -> None:
        """Show that a design with no score was among the best, or was worse."""
        if preferred != self.preferred:
            self.preferred = preferred
            self.update()

    def show_interval(self, interval: Interval | None) -> None:
        if interval != self.interval:
            self.interval = interval
            self.update()

    def point_of(self, score: float) -> QPointF:
        track = self._track()
        return QPointF(track.center().x(), track.bottom() - track.height() * score / TOP_SCORE)

    @property
    def readout(self) -> str:
        if self._pointed is not None and (self._dragging or self.score is None):
            return str(self._pointed)
        if self.saving:
            return "…"
        if self.score is not None:
            return f"{self.score:.0f}{'?' * self._unsure}"
        if self.preferred is not None:
            return "↑" if self.preferred else "↓"
        return f"≈{sum(self.prediction) / 2:.0f}" if self.prediction else "–"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The readout is not part of the scale: a click on it must not give 100.
        if event.button() == Qt.MouseButton.LeftButton and event.y() >= READOUT_HEIGHT:
            self._dragging = True
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        track = self._track()
        share = min(max((track.bottom() - event.y()) / track.height(), 0), 1)
        on_scale = self._dragging or event.y() >= READOUT_HEIGHT
        self._pointed = round(share * TOP_SCORE) if on_scale else None
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)
            score, self._pointed, self._dragging = self._pointed, None, False
            self.scored.emit(score)

    def leaveEvent(self, _event: object) -> None:
        if not self._dragging:
            self._pointed = None
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        score = self._pointed if self._dragging else self.score
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_track(painter)
            if self.prediction:
                self._paint_prediction(painter, self.prediction)
            if self._pointed is not None:
                painter.setPen(QPen(QColor(theme.MUTED), 1.2))
                painter.setBrush(QColor(theme.PAPER))
                painter.drawEllipse(self.point_of(self._pointed), KNOB_RADIUS - 2, KNOB_RADIUS - 2)
            painter.setOpacity(SAVING_OPACITY if self.saving else 1)
            if score is not None:
                self._paint_score(painter, score)
            if self.interval and not self._dragging:
                self._paint_interval(painter, self.interval)
            self._paint_readout(painter, given=score is not None)

    def _take_value(self, value: int) -> None:
        if value != round(self.score or 0):
            self.scored.emit(value)

    def _track(self) -> QRectF:
        top = READOUT_HEIGHT + FOOT
        height = max(self.height() - top - FOOT, 1)
        return QRectF((WIDTH - TRACK_WIDTH) / 2, top, TRACK_WIDTH, height)

    def _paint_track(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.FAINT), 1))
        for score in 0, TOP_SCORE / 2, TOP_SCORE:
            middle = self.point_of(score)
            painter.drawLine(QLineF(middle - QPointF(8, 0), middle + QPointF(8, 0)))
        painter.setBrush(QColor(theme.PANEL))
        painter.drawRoundedRect(self._track().adjusted(0, -4, 0, 4), 4, 4)

    def _paint_prediction(self, painter: QPainter, prediction: Interval) -> None:
        low, high = map(self.point_of, prediction)
        band = QRectF(high - QPointF(9, 2), low + QPointF(9, 2))
        hatching = QColor(theme.PREDICTED)
        hatching.setAlphaF(0.55)
        painter.setPen(QPen(QColor(theme.PREDICTED), 1))
        painter.setBrush(QBrush(hatching, Qt.BrushStyle.BDiagPattern))
        painter.drawRoundedRect(band, 3, 3)

    def _paint_interval(self, painter: QPainter, interval: Interval) -> None:
        low, high = (self.point_of(end) + QPointF(KNOB_RADIUS + 6, 0) for end in interval)
        serif = QPointF(4, 0)
        painter.setPen(QPen(QColor(theme.GIVEN), 1.4))
        painter.drawPolyline(low - serif, low, high, high - serif)

    def _paint_score(self, painter: QPainter, score: float) -> None:
        knob = self.point_of(score)
        filled = self._track().adjusted(0, 0, 0, 4)
        filled.setTop(knob.y())
        painter.setBrush(QColor(theme.GIVEN))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(filled, 4, 4)
        painter.setPen(QPen(QColor(theme.PAPER), 2))
        painter.drawEllipse(knob, KNOB_RADIUS, KNOB_RADIUS)

    def _paint_readout(self, painter: QPainter, *, given: bool) -> None:
        predicted = not given and self.prediction is not None and self._pointed is None
        font = theme.scaled_font(1.05, bold=given, italic=predicted)
        painter.setFont(theme.shrunk_to_fit(font, self.readout, WIDTH - 4))
        colour = theme.GIVEN if given else theme.PREDICTED if predicted else theme.MUTED
        painter.setPen(QColor(colour))
        box = QRectF(0, 0, WIDTH, READOUT_HEIGHT)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.readout)

"""Every round of every branch, down the left edge. A line joins each to the one it came from."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from string import ascii_lowercase

from PyQt5.QtCore import QPointF, Qt, QTimer
from PyQt5.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PyQt5.QtWidgets import QVBoxLayout, QWidget

from app.gui import theme
from app.gui.cloth.thumbnail import MARGIN, Thumbnail
from app.gui.state.desk import Desk
from app.gui.widgets.controls import Scroller, discard, label
from app.session import Session, Visit
from patterns.system.language import _
from surrogate.history import Genome

SIDE = 48
GUTTER = 16
WIDTH = 84
CAPTION = 0.85


def visit_names(visits: Sequence[Visit]) -> list[str]:
    """Return each round's number, with a letter if an earlier one has it too: 3, 3b, 3c."""
    met: Counter[int] = Counter()
    names = []
    for visit in visits:
        again = met[visit.number]
        met[visit.number] += 1
        letter = ascii_lowercase[again] if again < len(ascii_lowercase) else f".{again + 1}"
        names.append(f"{visit.number}{letter if again else ''}")
    return names


def _top_design(visit: Visit) -> Genome:
    top = max(visit.ratings, key=lambda rating: rating.score, default=None)
    return top.genome if top else visit.round.genomes[0]


class Branches(QWidget):
    """Lists the rounds of every branch, making each stop only when it comes into view."""

    def __init__(self) -> None:
        super().__init__()
        self.stops: dict[int, Thumbnail] = {}
        self.parents: list[int | None] = []
        self.here = 0
        self.pitch = SIDE + 2 * MARGIN + 4 + QFontMetrics(theme.scaled_font(CAPTION)).height()

    def between(self, top: int, bottom: int) -> range:
        return range(top // self.pitch, min(bottom // self.pitch + 1, len(self.parents)))

    def paintEvent(self, event: QPaintEvent) -> None:
        ancestry, step = set(), self.here if self.parents else None
        while step is not None:
            ancestry.add(step)
            step = self.parents[step]
        rows = self.between(event.rect().top(), event.rect().bottom())
        later = range(rows.start, len(self.parents))
        crossing = [index for index in later if (self.parents[index] or 0) < rows.stop]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # The branch that the person is on is drawn last, solid and with filled dots.
            for index in sorted(crossing, key=ancestry.__contains__):
                self._paint_stop(painter, index, on_branch=index in ancestry)

    def _paint_stop(self, painter: QPainter, index: int, *, on_branch: bool) -> None:
        colour, parent = QColor(theme.GIVEN if on_branch else theme.FAINT), self.parents[index]
        end = self._dot(index)
        if parent is not None:
            start, swerve = self._dot(parent), QPointF(-7, 12)
            line = QPainterPath(start)
            if parent != index - 1:
                line.lineTo(start + swerve)
                line.lineTo(end + QPointF(swerve.x(), -swerve.y()))
            line.lineTo(end)
            style = Qt.PenStyle.SolidLine if on_branch else Qt.PenStyle.DotLine
            painter.strokePath(line, QPen(colour, 1.5, style))
        painter.setPen(QPen(colour, 1.5))
        painter.setBrush(colour if on_branch else QColor(theme.PANEL))
        painter.drawEllipse(end, 2.5, 2.5)

    def _dot(self, index: int) -> QPointF:
        return QPointF(GUTTER - 5, index * self.pitch + SIDE / 2 + 4)


class HistoryStrip(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._session: Session | None = None
        self._moving = False
        """It has yet to scroll to the round on screen, so it does not know what will be in view."""
        self.branches = Branches()
        self._scroller = Scroller()
        self._scroller.column.addWidget(self.branches)
        self._scroller.column.addStretch()
        self._scroller.verticalScrollBar().rangeChanged.connect(self._reveal)
        self._scroller.verticalScrollBar().valueChanged.connect(self._show_stops)
        self.setFixedWidth(WIDTH)
        self.setAccessibleName(_("Rounds"))
        self._title = title = label(_("Rounds"), "muted", scale=0.9)
        title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.addWidget(title)
        column.addWidget(self._scroller)

    def refresh(self) -> None:
        desk, branches = self._desk, self.branches
        session, visits = desk.session, desk.session.visits
        # One round is no history. The strip keeps its width, so that no cloth moves later.
        for part in self._title, self._scroller:
            part.setVisible(len(visits) > 1)
        moved = session is not self._session or branches.here != session.visit.id
        if session is not self._session:
            self._session = session
            while branches.stops:
                discard(branches.stops.popitem()[1])
        branches.parents, branches.here = [visit.parent for visit in visits], session.visit.id
        branches.setFixedHeight(len(visits) * branches.pitch)
        if moved:
            self._moving = True
            branches.update()
            QTimer.singleShot(0, self._arrive)
        self._show_stops()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._show_stops()

    def _show_stops(self) -> None:
        if self._desk.session is not self._session or self._moving:
            return
        branches, visits = self.branches, self._desk.session.visits
        top = self._scroller.verticalScrollBar().value()
        in_view = branches.between(top, top + self.height())
        if lacking := [index for index in in_view if index not in branches.stops]:
            names = visit_names(visits)
            for index in lacking:
                self._add_stop(index, names[index])
        for index in in_view:
            stop = branches.stops[index]
            stop.setChecked(index == branches.here)
            stop.cloth.show_look(self._desk.look(_top_design(visits[index]), small=True))

    def _add_stop(self, index: int, name: str) -> None:
        stop = Thumbnail(self._desk.render_queue, SIDE)
        caption = label(name, scale=CAPTION)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        stop.column.addWidget(caption)
        stop.setCheckable(True)
        # The Round menu has keys for these, so Tab need not stop at each.
        stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stop.setAccessibleName(_("Round {number}").format(number=name))
        stop.setToolTip(_("Go to round {number}. Later rounds are kept.").format(number=name))
        stop.clicked.connect(partial(self._go_to, index))
        stop.setParent(self.branches)
        pitch = self.branches.pitch
        stop.setGeometry(GUTTER, index * pitch, SIDE + 2 * MARGIN, pitch - 2)
        stop.show()
        self.branches.stops[index] = stop

    def _go_to(self, visit_id: int) -> None:
        self._desk.change(lambda session: session.go_to(visit_id))

    def _arrive(self) -> None:
        self._reveal()
        self._moving = False
        self._show_stops()

    def _reveal(self) -> None:
        half = self.branches.pitch // 2
        self._scroller.ensureVisible(
            0, self.branches.here * self.branches.pitch + half, 0, half + 20
        )

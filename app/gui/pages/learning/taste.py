"""Each module's motifs, best liked first, with how much they are liked and how sure that is."""

from collections.abc import Sequence
from math import hypot

from PyQt5.QtCore import QPointF, Qt
from PyQt5.QtGui import QColor, QPainter, QPaintEvent, QPen
from PyQt5.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui import theme
from app.gui.cloth.motif_view import MotifView
from app.gui.state.desk import Desk
from app.gui.widgets.controls import as_tip, label
from patterns.language import _
from patterns.modules import MODULES

SIDE = 50
GAUGE_WIDTH = 16
TITLE_WIDTH = 90
GAP = 5
PER_ROW = 6
Z_90 = 1.64
"""Half of a 90% interval, in standard deviations."""


def verdict(worths: Sequence[float], sds: Sequence[float]) -> str:
    """How far the best liked motif stands out from the runner-up."""
    if len(worths) < 2:
        return _("fixed")
    (best, best_sd), (second, second_sd) = sorted(zip(worths, sds, strict=True))[:-3:-1]
    lead, doubt = best - second, hypot(best_sd, second_sd)
    if lead > Z_90 * doubt:
        return _("sure")
    return _("likely") if lead > Z_90 / 2 * doubt else _("not sure yet")


class MotifGauge(QWidget):
    """A motif's picture, and beside it a dot for its worth on a bar for its 90% interval."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.picture = MotifView(desk.render_queue, SIDE)
        self.picture.setParent(self)
        self._worth = self._reach = 0.0
        self.setFixedSize(SIDE + GAUGE_WIDTH, SIDE)

    def show_worth(self, name: str, worth: float, sd: float, scale: float) -> None:
        self._worth, self._reach = worth / scale, Z_90 * sd / scale
        message = _("{motif}: {worth:+.0f} points, give or take {doubt:.0f}")
        self.setAccessibleName(message.format(motif=name, worth=worth, doubt=Z_90 * sd))
        self.setToolTip(as_tip(self.accessibleName()))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        def at(share: float, across: float = 0) -> QPointF:
            return QPointF(SIDE + GAUGE_WIDTH / 2 + across, SIDE / 2 - share * (SIDE / 2 - 3))

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.PAPER))
            painter.setPen(QPen(QColor(theme.FAINT), 1))
            painter.drawLine(at(0, -GAUGE_WIDTH / 2), at(0, GAUGE_WIDTH / 2))
            painter.setPen(QPen(QColor(theme.FAINT), 3, cap=Qt.PenCapStyle.RoundCap))
            painter.drawLine(at(self._worth - self._reach), at(self._worth + self._reach))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GIVEN))
            painter.drawEllipse(at(self._worth), 3.5, 3.5)


class TasteTable(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self.gauges: list[list[MotifGauge]] = [[] for _module in MODULES]
        self.verdicts = [label(look="muted", scale=0.85) for _module in MODULES]
        self._rows = [QGridLayout() for _module in MODULES]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for module, words, cells in zip(MODULES, self.verdicts, self._rows, strict=True):
            title = label(module.title.local, bold=True)
            title.setFixedWidth(TITLE_WIDTH)
            words.setFixedWidth(TITLE_WIDTH)
            titles = QVBoxLayout()
            titles.setSpacing(0)
            titles.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            titles.addWidget(title)
            titles.addWidget(words)
            cells.setHorizontalSpacing(GAP)
            row = QHBoxLayout()
            row.addLayout(titles)
            row.addLayout(cells)
            row.addStretch()
            column.addLayout(row)
        column.addStretch()

    @property
    def needed_width(self) -> int:
        widest = min(max(self._desk.session.kit.sizes), PER_ROW)
        return TITLE_WIDTH + widest * (SIDE + GAUGE_WIDTH + GAP)

    def refresh(self) -> None:
        session, insight = self._desk.session, self._desk.insights.latest
        if insight is None or (insight, session.finish.palette) == self._shown:
            return
        self._shown = insight, session.finish.palette
        modules = list(zip(insight.worths, insight.sds, strict=True))
        reaches = (abs(w) + Z_90 * sd for each in modules for w, sd in zip(*each, strict=True))
        scale = max(1, *reaches)
        for module, (worths, sds) in enumerate(modules):
            self.verdicts[module].setText(verdict(worths, sds))
            ranked = sorted(range(len(worths)), key=worths.__getitem__, reverse=True)
            for gauge, index in zip(self._gauges(module, len(ranked)), ranked, strict=True):
                motif = session.motif(session.kit.choices[module][index])
                gauge.picture.show_motif(module, motif, session.finish.palette)
                gauge.show_worth(motif.name.local, worths[index], sds[index], scale)

    def _gauges(self, module: int, count: int) -> list[MotifGauge]:
        gauges = self.gauges[module]
        for index in range(len(gauges), count):
            gauges.append(MotifGauge(self._desk))
            self._rows[module].addWidget(gauges[-1], *divmod(index, PER_ROW))
        for index, gauge in enumerate(gauges):
            gauge.setVisible(index < count)
        return gauges[:count]

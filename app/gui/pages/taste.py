"""What the person seems to like, in pictures: the clear favourites and, if asked, every ranking."""

from PyQt5.QtCore import QPointF, Qt
from PyQt5.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PyQt5.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui import theme
from app.gui.cloth.option_view import OptionView
from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.state.options import SHOWN_ORDER, STYLE, Option
from app.gui.widgets.controls import ActionButton, Button, Scroller, as_tip, flush, label
from patterns.design import Design
from patterns.finish import Palette
from patterns.genes import GENES
from patterns.system.language import _
from surrogate.insight import Verdict
from surrogate.methods import DEFAULT_METHOD
from surrogate.space import Space

SIDE = 41
GAUGE_WIDTH = 8
TITLE_WIDTH = 92
GAP = 2
LARGE_SIDE = 214
SHELF_GAP = 16
TWO_COLUMNS_FROM = 800
Z_90 = 1.64
"""Half of a 90% interval, in standard deviations."""


def in_words(verdict: Verdict) -> str:
    return {
        Verdict.SURE: _("sure"),
        Verdict.LIKELY: _("likely"),
        Verdict.UNSURE: _("not sure yet"),
        Verdict.FIXED: _("fixed"),
    }[verdict]


class Gauge(QWidget):
    """An option's picture, and beside it a dot for its worth on a bar for its 90% interval."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.picture = OptionView(desk.render_queue, SIDE)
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
            painter.drawEllipse(at(self._worth), 3, 3)


class Ranking(QWidget):
    """One gene's options, best liked first."""

    def __init__(self, desk: Desk, gene: int) -> None:
        super().__init__()
        self._desk = desk
        self.gauges: list[Gauge] = []
        self.verdict = label(look="muted", scale=0.85)
        titles = QVBoxLayout()
        titles.setSpacing(0)
        titles.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        for words in label(GENES[gene].title.local, scale=0.9, bold=True), self.verdict:
            words.setFixedWidth(TITLE_WIDTH)
            titles.addWidget(words)
        self._cells = QGridLayout()
        self._cells.setSpacing(GAP)
        row = flush(QHBoxLayout(self), spacing=0)
        row.addLayout(titles)
        row.addLayout(self._cells)
        row.addStretch()

    def make_room(self, count: int, width: int) -> list[Gauge]:
        per_row = max((width - TITLE_WIDTH) // (SIDE + GAUGE_WIDTH + GAP), 1)
        self.gauges += [Gauge(self._desk) for _index in range(len(self.gauges), count)]
        for index, gauge in enumerate(self.gauges):
            self._cells.removeWidget(gauge)
            self._cells.addWidget(gauge, *divmod(index, per_row))
            gauge.setVisible(index < count)
        return self.gauges[:count]


class Favourite(QWidget):
    """An option that stands out from the others of its gene."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._picture = OptionView(desk.render_queue, LARGE_SIDE)
        self.name, self._verdict = label(bold=True, scale=0.9), label(look="muted", scale=0.85)
        self.setFixedWidth(LARGE_SIDE)
        column = flush(QVBoxLayout(self), spacing=1)
        for widget in self._picture, self.name, self._verdict:
            column.addWidget(widget)
        column.addStretch()

    def show_option(self, option: Option, verdict: Verdict, palette: Palette, on: Design) -> None:
        self._picture.show_option(option, palette, on)
        self.name.setText(option.name)
        self._verdict.setText(f"{GENES[option.gene].title.local} · {in_words(verdict)}")
        self.show()


class TastePage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self.favourites = [Favourite(desk) for _place in SHOWN_ORDER]
        self.rankings = {gene: Ranking(desk, gene) for gene in SHOWN_ORDER}
        self.nothing = label(_("Nothing stands out yet. Rate a few more rounds."), "muted")
        self._apart = label(
            _("This is worked out apart from the method that makes your rounds."), "muted"
        )
        back = ActionButton(actions["back"], _("Back"), icon_name="back")
        self.setFocusProxy(back)
        top = QHBoxLayout()
        top.addWidget(back)
        top.addWidget(label(_("What you seem to like"), scale=1.2, bold=True), stretch=1)
        top.addWidget(ActionButton(actions["method"], _("How it works"), "quiet", "learning"))
        self._shelf = QGridLayout()
        self._shelf.setSpacing(SHELF_GAP)
        self._shelf.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(GAP + 1)
        scroller = Scroller()
        scroller.column.addWidget(self.nothing)
        self.nothing.hide()
        scroller.column.addLayout(self._shelf)
        key = _("Best liked first. A dot above the line is liked; a shorter bar is surer.")
        details = QWidget()
        column = flush(QVBoxLayout(details))
        column.addWidget(label(key, "muted", scale=0.85))
        column.addLayout(self._grid)
        details.hide()
        self.unfold = Button(_("Rank every option"))
        self.unfold.setCheckable(True)
        self.unfold.toggled.connect(details.setVisible)
        scroller.column.addSpacing(10)
        scroller.column.addWidget(self.unfold, alignment=Qt.AlignmentFlag.AlignLeft)
        scroller.column.addWidget(details)
        scroller.column.addWidget(self._apart)
        scroller.column.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 4, 6)
        column.addLayout(top)
        column.addWidget(scroller)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session, insight = self._desk.session, self._desk.insights.latest
        self._apart.setVisible(session.method_name != DEFAULT_METHOD)
        palette, width = session.finish.palette, self.width() - 32
        if insight is None or (insight, palette, width) == self._shown:
            return
        self._shown = insight, palette, width
        genes = list(zip(insight.worths, insight.sds, strict=True))
        scale = max(1, *(abs(w) + Z_90 * sd for each in genes for w, sd in zip(*each, strict=True)))
        columns = 2 if width >= TWO_COLUMNS_FROM else 1
        self._arrange(columns)
        history, clear = session.history, []
        seen = Space(history.sizes).array(history.seen.union(session.edits))
        shown = set(history.looks.shown(seen).ravel().tolist())
        for gene, ranking in self.rankings.items():
            if gene >= len(genes):
                ranking.hide()
                continue
            worths, sds = genes[gene]
            ranking.verdict.setText(in_words(insight.verdicts[gene]))
            ranked = sorted(range(len(worths)), key=worths.__getitem__, reverse=True)
            stands_out = insight.verdicts[gene] in (Verdict.SURE, Verdict.LIKELY)
            # Of an option that the person has never seen, there is only a guess.
            start, named = history.looks.starts[gene], ranked[:stands_out]
            ranked = [index for index in ranked if start + index in shown or index in named]
            ranking.setVisible(bool(ranked))
            gauges = ranking.make_room(len(ranked), width if gene == STYLE[0] else width // columns)
            for gauge, index in zip(gauges, ranked, strict=True):
                option = Option.of(session, gene, index)
                gauge.picture.show_option(option, palette)
                gauge.show_worth(option.name, worths[index], sds[index], scale)
            if stands_out:
                clear.append((max(worths), Option.of(session, gene, ranked[0])))
        clear.sort(key=lambda pair: -pair[0])
        best = session.design(session.best or session.current.genomes[0])
        self.nothing.setVisible(not clear)
        per_row = max((width + SHELF_GAP) // (LARGE_SIDE + SHELF_GAP), 1)
        for place, favourite in enumerate(self.favourites):
            favourite.hide()
            self._shelf.removeWidget(favourite)
            self._shelf.addWidget(favourite, *divmod(place, per_row))
            if place < len(clear):
                option = clear[place][1]
                favourite.show_option(option, insight.verdicts[option.gene], palette, best)

    def _arrange(self, columns: int) -> None:
        """Lay the rankings out in the grid. The compositions have a row to themselves."""
        for ranking in self.rankings.values():
            self._grid.removeWidget(ranking)
        self._grid.addWidget(self.rankings[SHOWN_ORDER[0]], 0, 0, 1, columns)
        for index, gene in enumerate(SHOWN_ORDER[1:], start=columns):
            self._grid.addWidget(
                self.rankings[gene], *divmod(index, columns), Qt.AlignmentFlag.AlignTop
            )
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, columns - 1)

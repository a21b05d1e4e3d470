"""Puts the panel together: the round on top, the way onward at the foot, and the rest between."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.panel import guidance
from app.gui.panel.dye import DyeBox
from app.gui.panel.hand import HandBox
from app.gui.panel.marks import MarksBox
from app.gui.panel.notice import NoticeBox
from app.gui.panel.tasks import TaskList
from app.gui.panel.tray import TraySection, Versions
from app.gui.state.desk import Desk, Page
from app.gui.theme import text_width
from app.gui.widgets.controls import ActionButton, Scroller, flush, label, say
from patterns.system.language import _

WIDTH = 304
LOW_WINDOW = 520
"""In a lower window the less used buttons scroll, to leave room for news and for any font."""


class SidePanel(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self.heading = label(scale=1.7, bold=True)
        self.phase = label(bold=True)
        self.advice = label(look="muted")
        self.outcome = label()
        self.outlook = label(look="counsel")
        self.marks = MarksBox(desk)
        self.hint = NoticeBox(actions)
        self.hand = HandBox(desk, actions)
        self.best = TraySection(desk, _("Your best so far"), desk.enlarge)
        self.favourites = TraySection(
            desk,
            _("Favourites"),
            desk.enlarge,
            ActionButton(actions["compare"], _("Compare"), "quiet"),
            ActionButton(actions["export_favourites"], _("Export all"), "quiet"),
        )
        self.versions = Versions(desk)
        self.dye: DyeBox | None = None
        self.unsaved = NoticeBox(actions, "warning")
        self.notice = NoticeBox(actions)
        self.tasks = TaskList(desk)
        self.tally = label(look="muted")
        self.next = ActionButton(actions["next"], "", "main")
        self.by_hand = ActionButton(actions["by_hand"], _("Next round, without guesses"))
        self.different = ActionButton(actions["different"], _("Something quite different"))
        self.edit = ActionButton(actions["edit"], _("Edit this cloth"), icon_name="edit")
        self.taste = ActionButton(actions["taste"], _("Your taste"), icon_name="like")
        self.dye_button = ActionButton(actions["dye"], _("Dye, layout"), icon_name="dye")
        self._middle = Scroller()
        self._middle.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._kept, self._less_used = QWidget(), QWidget()
        self._column = QVBoxLayout(self)
        self._middle.verticalScrollBar().rangeChanged.connect(self._keep_dye_in_view)
        self.setFixedWidth(text_width(WIDTH))
        self._lay_out(actions)

    def refresh(self) -> None:
        desk, session = self._desk, self._desk.session
        self.heading.setText(guidance.heading(session))
        self.phase.setText(guidance.phase(session))
        self.advice.setText(guidance.advice(desk))
        say(self.outcome, guidance.review_outcome(session))
        say(self.outlook, guidance.scarcity(session))
        self.marks.refresh()
        # The first screen says one thing. The rest waits for a score, or for a second round.
        has_rounds = len(session.visits) > 1
        begun = has_rounds or bool(session.scores or session.favourites)
        self.hint.show_notice(guidance.hint(session) if desk.hinting and begun else None)
        self.phase.setVisible(begun)
        self.tally.setVisible(begun)
        self.edit.setVisible(desk.page is not Page.CLOSE_UP)  # That page has its own.
        self.hand.refresh()
        self._refresh_trays()
        self._refresh_dye()
        self.unsaved.show_notice(guidance.unsaved(desk))
        self.notice.show_notice(desk.notice)
        self.tasks.refresh()
        self.tally.setText(guidance.tally(desk))
        self.next.setText(guidance.next_step(session))
        self.different.setVisible(desk.page is Page.GRID)
        self.by_hand.setVisible(session.surrogate_ready)
        self._place_less_used()
        self._less_used.setVisible(has_rounds)

    def _place_less_used(self) -> None:
        low = self.window().height() < LOW_WINDOW
        column, before = (self._middle.column, self._kept) if low else (self._column, self.next)
        if column.indexOf(self._less_used) < 0:
            column.insertWidget(column.indexOf(before), self._less_used)

    def _refresh_trays(self) -> None:
        desk, session = self._desk, self._desk.session
        best = session.top_rated if session.current.predictions and not session.chosen else None
        pieces = [desk.piece_of(desk.subject_of(best))] if best else []
        self.best.show_pieces([piece for piece in pieces if not session.is_in_hand(piece)])
        self.favourites.show_pieces(session.starred)
        self.versions.refresh()

    def _refresh_dye(self) -> None:
        if self._desk.dyeing and self.dye is None:
            self.dye = DyeBox(self._desk, self._actions["tiling"])
            self._middle.column.addWidget(self.dye)
        if self.dye:
            if self.dye.isVisible() and not self._desk.dyeing:
                self._middle.verticalScrollBar().setValue(0)
            self.dye.setVisible(self._desk.dyeing)
            self.dye.refresh()

    def _keep_dye_in_view(self, _least: int, most: int) -> None:
        if self.dye and self._desk.dyeing:
            self._middle.column.activate()
            self._middle.verticalScrollBar().setValue(min(most, self.dye.y()))

    def _lay_out(self, actions: Actions) -> None:
        kept = QVBoxLayout(self._kept)
        kept.setContentsMargins(0, 4, 0, 0)
        kept.setSpacing(10)
        for section in self.hand, self.best, self.favourites, self.versions, self.hint:
            kept.addWidget(section)
        self._middle.column.addWidget(self.advice)
        self._middle.column.addWidget(self.different, alignment=Qt.AlignmentFlag.AlignLeft)
        for part in self.outcome, self.outlook, self._kept:
            self._middle.column.addWidget(part)
        self._middle.column.addStretch()
        views = QHBoxLayout()
        views.addWidget(self.edit)
        views.addWidget(self.dye_button)
        column = self._column
        column.setContentsMargins(14, 8, 14, 12)
        column.setSpacing(6)
        top = QHBoxLayout()
        top.addWidget(self.heading, stretch=1)
        top.addWidget(self.tally)
        for words in self.heading, self.tally:
            words.setWordWrap(False)
        column.addLayout(top)
        column.addWidget(self.phase)
        column.addWidget(self._middle, stretch=1)
        # Outside the part that scrolls, so that they are always in view.
        column.addWidget(self.marks)
        for news in self.unsaved, self.notice, self.tasks:
            column.addWidget(news)
        column.addLayout(views)
        less_used = flush(QVBoxLayout(self._less_used), column.spacing())
        less_used.addWidget(self.taste)
        less_used.addWidget(self.by_hand)
        # The main button is last, so that it never moves from under the pointer.
        for widget in self._less_used, self.next:
            column.addWidget(widget)

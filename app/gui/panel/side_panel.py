"""Puts the panel together: the round on top, the way onward at the foot, and the rest between."""

from gettext import gettext as _
from typing import TYPE_CHECKING

from PyQt5.QtWidgets import QVBoxLayout, QWidget

from app.gui.controls import ActionButton, Scroller, label, say
from app.gui.desk import Desk, Notice
from app.gui.panel import guidance
from app.gui.panel.chosen import ChosenBox
from app.gui.panel.notice import NoticeBox
from app.gui.panel.tasks import TaskList

if TYPE_CHECKING:
    from app.gui.commands.actions import Actions

WIDTH = 304


class SidePanel(QWidget):
    def __init__(self, desk: Desk, actions: "Actions") -> None:
        super().__init__()
        self._desk = desk
        self.heading = label(scale=1.8, bold=True)
        self.phase = label(bold=True)
        self.advice = label(look="muted")
        self.outcome = label()
        self.chosen = ChosenBox(desk, actions)
        self.unsaved = NoticeBox(actions, "warning")
        self.notice = NoticeBox(actions)
        self.tasks = TaskList(desk)
        self.tally = label(look="muted")
        self.next = ActionButton(actions["next"], "", "main")
        self.by_hand = ActionButton(actions["by_hand"], _("Rate another round by hand"))
        self.setFixedWidth(WIDTH)
        self._lay_out()

    def refresh(self) -> None:
        desk, session = self._desk, self._desk.session
        self.heading.setText(guidance.heading(session))
        self.phase.setText(guidance.phase(session))
        self.advice.setText(guidance.advice(desk))
        say(self.outcome, guidance.review_outcome(session))
        self.chosen.refresh()
        unsaved = Notice(_("This session is not being saved."), ("save_as",))
        self.unsaved.show_notice(unsaved if desk.unsaved else None)
        self.notice.show_notice(desk.notice)
        self.tasks.refresh()
        self.tally.setText(guidance.tally(desk))
        self.next.setText(guidance.next_step(session))
        self.by_hand.setVisible(session.surrogate_ready)

    def _lay_out(self) -> None:
        middle = Scroller()
        middle.column.setSpacing(12)
        for section in self.advice, self.outcome, self.chosen:
            middle.column.addWidget(section)
        middle.column.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 10, 16, 14)
        column.setSpacing(6)
        column.addWidget(self.heading)
        column.addWidget(self.phase)
        column.addWidget(middle, stretch=1)
        # The main button is last, so that it never moves from under the pointer.
        for widget in self.unsaved, self.notice, self.tasks, self.tally, self.by_hand, self.next:
            column.addWidget(widget)

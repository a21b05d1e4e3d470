"""One sitting: the usual pages, beside a panel that names no method and gives no advice."""

from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.bench.sitting import MOST_RATINGS, ratings_given
from app.gui.commands.actions import Actions
from app.gui.pages.stage import Stage
from app.gui.panel import guidance
from app.gui.panel.tasks import TaskList
from app.gui.state.desk import Desk, Subject
from app.gui.state.prefetch import Prefetch
from app.gui.state.scorecard import Scorecard
from app.gui.widgets.controls import ActionButton, flush, label, say
from patterns.system.language import _
from surrogate.history import Interval

PANEL_WIDTH = 280


class _StudyScorecard(Scorecard):
    """A scorecard on which a round of one design must be scored, with no guess, as in the paper."""

    @property
    def missing(self) -> list[int]:
        return [0] if self._lone and not self.session.scores else super().missing

    def prediction(self, subject: Subject) -> Interval | None:
        return None if self._lone else super().prediction(subject)

    @property
    def _lone(self) -> bool:
        return len(self.session.current.genomes) == 1


class StudyDesk(Desk):
    scorecard_type = _StudyScorecard

    def _keep_learning(self) -> None:
        """Skip working out the person's taste, since a study never shows it."""


class SittingScreen(QWidget):
    def __init__(self, desk: Desk, actions: Actions, title: str) -> None:
        super().__init__()
        self._desk = desk
        self.stage = Stage(desk, actions)
        self.prefetch = Prefetch(desk, lambda: self.stage.grid.cards[0].cloth.room(), self)
        self.heading = label(scale=1.7, bold=True)
        self.task = label(look="muted")
        self.notice = label(look="warning")
        self.tasks = TaskList(desk)
        self.tally = label(look="muted")
        self.choose = ActionButton(actions["choose"], "", icon_name="choose")
        self.next = ActionButton(actions["next"], _("Next round"), "main")
        panel = QWidget()
        panel.setFixedWidth(PANEL_WIDTH)
        column = QVBoxLayout(panel)
        column.setContentsMargins(14, 8, 14, 12)
        for words in self.heading, label(title, bold=True), self.task:
            column.addWidget(words)
        column.addStretch()
        for widget in self.notice, self.tasks, self.tally, self.choose, self.next:
            column.addWidget(widget)
        row = flush(QHBoxLayout(self), spacing=0)
        row.addWidget(self.stage, stretch=1)
        row.addWidget(panel)

    def refresh(self) -> None:
        desk, session = self._desk, self._desk.session
        self.stage.refresh()
        self.tasks.refresh()
        self.heading.setText(guidance.heading(session))
        if desk.scorecard.prediction(desk.subject):
            task = _("Hatched bands guess your scores. Score only the cloths where they are wrong.")
        else:
            task = _("Score each cloth from 0 to 100: click its bar, or press a number key.")
        ending = _("When you see a cloth that satisfies you, select it and choose it.")
        self.task.setText(f"{task}\n\n{ending}")
        unsaved = _("Your scores are not being saved. Please call the researcher.")
        say(self.notice, unsaved if desk.unsaved else desk.notice.text if desk.notice else "")
        tally = _("Scores given: {given} of at most {most}")
        self.tally.setText(tally.format(given=ratings_given(session), most=MOST_RATINGS))
        number = (desk.subject.position or 0) + 1
        self.choose.setText(_("This is the one (#{number})").format(number=number))

"""Polish: Refine's swatches, for the gene that is most worth asking about. One click answers."""

from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.pages.refiner import Swatches
from app.gui.state.desk import Desk
from app.gui.state.options import Option
from app.gui.state.polish import Question
from app.gui.widgets.controls import ActionButton, Button, flush, label
from patterns.genes import GENES
from patterns.system.language import _

SWATCH_MARGIN = 14


class Polisher(QWidget):
    WIDTH = 400

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._listed: Question | None = None
        self.question = label(bold=True)
        self.swatches = Swatches(desk)
        self.swatches.picked.connect(self._pick)
        self.skip = ActionButton(actions["skip_question"], _("No preference, skip"))
        self.choose = ActionButton(actions["choose"], _("Choose this design"), icon_name="choose")
        self.go_on = Button(_("Go through the other parts anyway"))
        self.go_on.clicked.connect(self._go_on)
        foot = QHBoxLayout()
        foot.addWidget(self.skip)
        foot.addWidget(self.choose)
        column = flush(QVBoxLayout(self))
        column.addWidget(label(_("Polish"), scale=1.3, bold=True))
        column.addWidget(self.question)
        column.addWidget(self.go_on)
        column.addWidget(self.swatches, stretch=1)
        column.addLayout(foot)

    def refresh(self) -> None:
        session, question = self._desk.session, self._desk.polish.question
        if question is None:
            self.question.setText(_("Looking for what to ask…"))
        elif question.gene is None:
            self.question.setText(_("Nothing more is worth asking about this design."))
        else:
            message = _("{part}: click the one that you prefer.")
            self.question.setText(message.format(part=GENES[question.gene].title.local))
        self.go_on.setVisible(question == Question(()) and not self._desk.polish.thorough)
        if question != self._listed:
            self._listed, options = question, []
            if question and (gene := question.gene) is not None:
                options = [Option.of(session, gene, genome[gene]) for genome in question.options]
            columns = 2 if len(options) <= 4 else 3
            side = self.WIDTH // columns - SWATCH_MARGIN
            self.swatches.offer(options, columns, side, after=self.swatches)
        self.swatches.refresh()

    def _go_on(self) -> None:
        self._desk.start_polish(self._desk.subject, thorough=True)

    def _pick(self, option: Option) -> None:
        self._desk.answer(list(self.swatches.options.values()).index(option))

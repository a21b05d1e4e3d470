"""The choices for one part: what was clicked, or what Laran thinks is worth a look."""

from functools import partial

from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.edit_view import SCALE
from app.gui.commands import editing
from app.gui.commands.actions import Actions
from app.gui.commands.files import is_own_drawing
from app.gui.commands.steering import markable
from app.gui.pages.edit.adjusters import FigureTools, Stepper
from app.gui.pages.edit.room import is_small_screen
from app.gui.pages.edit.swatches import Swatches
from app.gui.state.desk import Desk
from app.gui.state.drawn import distinct_options, drawn_option
from app.gui.state.editing import Grasp
from app.gui.state.options import Option, options_on_offer, shown_as_note
from app.gui.state.polish import Question
from app.gui.state.survey import BANDS, Survey
from app.gui.widgets.controls import ActionButton, ActionTool, Button, flush, label, say
from patterns.edits import BORDERS, ZOOMS
from patterns.genes import GENE_NAMED
from patterns.system.language import _

_FRAMING = (*BANDS, *(list(GENE_NAMED).index(name) for name in ("block", "frame")))


class PartBox(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._listed: int | Question | None = None
        self.question = label()
        self.go_on = Button(_("Go through the other parts anyway"))
        self.go_on.clicked.connect(lambda: desk.start_polish(desk.subject, thorough=True))
        self.figure = FigureTools(desk, actions)
        self.border = Stepper(_("Thinner"), _("Wider"), partial(editing.widen_border, desk))
        self.crop = Stepper(_("Show more"), _("Closer"), partial(editing.zoom_crop, desk))
        self.adjust_button = ActionButton(actions["adjust"], _("Adjust this drawing…"))
        self.swatches = Swatches(desk)
        self.swatches.picked.connect(self._pick)
        self.note = label(look="muted", scale=0.9)
        self.skip = ActionButton(actions["skip_question"], _("No preference, skip"))
        self._marks = QWidget()
        marks = flush(QHBoxLayout(self._marks), spacing=2)
        marks.addWidget(label(_("In later rounds"), "muted", scale=0.9), stretch=1)
        for name in "like", "dislike", "lock", "never":
            marks.addWidget(ActionTool(actions[name], name))
        column = flush(QVBoxLayout(self), spacing=8)
        for widget in self.question, self.go_on, self.figure, self.border, self.crop:
            column.addWidget(widget)
        column.addWidget(self.adjust_button)
        column.addWidget(self.swatches, stretch=1)
        for foot in self.note, self.skip, self._marks:
            column.addWidget(foot)
        desk.library_changed.connect(self.forget)

    def refresh(self, survey: Survey | None, grasp: Grasp | None) -> None:
        desk, gene, asking = self._desk, self._desk.pinned, self._desk.polish.active
        piece, question = desk.piece, desk.polish.question
        say(self.question, self._wording(question) if asking else "")
        self.go_on.setVisible(question == Question(()) and not desk.polish.thorough)
        self.skip.setVisible(asking and question != Question(()))
        self.figure.setVisible(bool(grasp))
        if grasp:
            self.figure.show_grasp(grasp)
        self.border.setVisible(
            bool(not asking and gene in _FRAMING and survey and survey.has_border)
        )
        hint = _("The border is at {percent}%. You can drag its edge too.")
        self.border.show_value(hint, piece.edits.border, BORDERS)
        self.crop.setVisible(bool(not asking and gene == SCALE and survey and survey.has_crop))
        self.crop.show_value(_("Drag the cloth to slide it."), piece.edits.crop.zoom, ZOOMS)
        self.adjust_button.setVisible(not asking and is_own_drawing(desk))
        self._marks.setVisible(not asking and markable(desk) is not None)
        self._list(question if asking else gene)
        self.swatches.refresh()
        design = desk.tried or piece.design
        note = ""
        if gene is not None and not (asking or (grasp and is_small_screen())):
            note = drawn_option(design, gene, piece.layout).note
        say(self.note, note or shown_as_note(design, piece.layout.text))

    def forget(self) -> None:
        """Have the options listed afresh at the next refresh, as after an import."""
        self._list(None)

    def _wording(self, question: Question | None) -> str:
        if question is None:
            return _("Looking for what to ask…")
        if question.gene is None:
            return _("Nothing more is worth asking about this design.")
        return _("This is worth a look. Click the one that you prefer.")

    def _list(self, topic: int | Question | None) -> None:
        if topic == self._listed:
            return
        self._listed, session, options = topic, self._desk.session, []
        if isinstance(topic, int):
            options = distinct_options(options_on_offer(session, topic), self._desk.piece)
        elif topic and (gene := topic.gene) is not None:
            options = [Option.of(session, gene, genome[gene]) for genome in topic.options]
        self.swatches.offer(options, after=self.adjust_button)

    def _pick(self, option: Option) -> None:
        desk = self._desk
        if desk.polish.active:
            desk.answer(list(self.swatches.options.values()).index(option))
        else:
            desk.revise(option.placed_in(desk.piece.design))

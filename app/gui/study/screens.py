"""The screens around the sittings: a briefing, the questions, and the blind ranking."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.cloth.view import ClothView
from app.gui.state.look import Look
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import Button, label
from app.study.participant import TOP_ANSWER
from patterns.design import Design
from patterns.system.language import _
from surrogate.words import N_

TEXT_WIDTH = 500
CLOTH_SIDE = 300
MOST_IN_A_ROW = 4
AROUND_RANKING = QSize(60, 190)
"""The room that the ranking's words and button need."""

QUESTIONS = {
    "fatigue": N_("How tiring was this part?"),
    "satisfaction": N_("How satisfied are you with the cloth that it ended with?"),
    "understanding": N_("How well did the cloths come to follow your taste?"),
}


class Screen(QWidget):
    """A heading, some words, whatever is added to `body`, and one way onward."""

    def __init__(self, heading: str, text: str, onward: str, then: Callable[[], object]) -> None:
        super().__init__()
        self.heading, self.text = label(heading, scale=1.7, bold=True), label(text, scale=1.1)
        self.body = QGridLayout()
        self.onward = Button(onward, "main")
        self.onward.setMinimumWidth(200)
        self.onward.clicked.connect(lambda: then())
        self.text.setMinimumWidth(TEXT_WIDTH)
        # So that a key that was meant for the last cloth presses nothing here.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        column = QVBoxLayout()
        column.setSpacing(12)
        column.addStretch()
        column.addWidget(self.heading)
        column.addWidget(self.text)
        column.addLayout(self.body)
        column.addWidget(self.onward, alignment=Qt.AlignmentFlag.AlignRight)
        column.addStretch()
        row = QHBoxLayout(self)
        row.addStretch()
        row.addLayout(column)
        row.addStretch()


class Questions(Screen):
    """The questions after a sitting. No answer is preselected, as it would sway the person."""

    def __init__(
        self,
        title: str,
        text: str,
        look: Look,
        render_queue: RenderQueue,
        then: Callable[[dict[str, int]], object],
    ) -> None:
        super().__init__(title, text, _("Continue"), lambda: then(self._answers))
        self.onward.setEnabled(False)
        self.cloth = ClothView(render_queue)
        self.cloth.setFixedSize(CLOTH_SIDE, CLOTH_SIDE)
        self.cloth.show_look(look)
        self.scales: dict[str, QButtonGroup] = {}
        self.body.setHorizontalSpacing(28)
        self.body.addWidget(self.cloth, 0, 0, len(QUESTIONS), 1)
        for row, (name, question) in enumerate(QUESTIONS.items()):
            self.body.addLayout(self._scale(name, _(question)), row, 1)

    @property
    def _answers(self) -> dict[str, int]:
        return {
            name: each.checkedId() for name, each in self.scales.items() if each.checkedButton()
        }

    def _scale(self, name: str, question: str) -> QGridLayout:
        scale = self.scales[name] = QButtonGroup(self)
        scale.buttonToggled.connect(self._offer_onward)
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.addWidget(label(question, bold=True), 0, 0, 1, TOP_ANSWER)
        for answer in range(1, TOP_ANSWER + 1):
            button = Button(str(answer))
            button.setCheckable(True)
            button.setFixedWidth(60)
            button.setAccessibleDescription(question)
            scale.addButton(button, answer)
            grid.addWidget(button, 1, answer - 1)
        grid.addWidget(label(_("Not at all"), "muted", scale=0.9), 2, 0, 1, 3)
        most = label(_("Very much"), "muted", scale=0.9)
        most.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(most, 2, TOP_ANSWER - 3, 1, 3)
        grid.setRowStretch(3, 1)
        return grid

    def _offer_onward(self) -> None:
        self.onward.setEnabled(len(self._answers) == len(QUESTIONS))


class Ranking(Screen):
    def __init__(
        self,
        looks: Sequence[Look],
        room: QSize,
        render_queue: RenderQueue,
        then: Callable[[list[Design]], object],
    ) -> None:
        super().__init__(
            _("Which do you like best?"),
            _("Click the cloths in order, your favourite first. Click one again to take it back."),
            _("Finish the study"),
            lambda: then([looks[index].design for index in self._best_first]),
        )
        self._best_first: list[int] = []
        rows = ceil(len(looks) / MOST_IN_A_ROW)
        columns, room = ceil(len(looks) / rows), room - AROUND_RANKING
        side = min(room.width() // columns - 16, room.height() // rows - 44)
        self.cloths = [Thumbnail(render_queue, side) for _look in looks]
        self._places = [label(scale=1.3, bold=True) for _look in looks]
        for index, (cloth, place) in enumerate(zip(self.cloths, self._places, strict=True)):
            cloth.setCheckable(True)
            cloth.setAccessibleName(_("Design {number}").format(number=index + 1))
            cloth.cloth.show_look(looks[index])
            cloth.clicked.connect(partial(self._place, index))
            place.setAlignment(Qt.AlignmentFlag.AlignCenter)
            cloth.column.addWidget(place)
            self.body.addWidget(cloth, *divmod(index, columns), Qt.AlignmentFlag.AlignCenter)
        self._show_places()

    def _place(self, index: int, placed: bool) -> None:
        (self._best_first.append if placed else self._best_first.remove)(index)
        self._show_places()

    def _show_places(self) -> None:
        places = {index: place for place, index in enumerate(self._best_first, 1)}
        for index, words in enumerate(self._places):
            text = _("No. {place}").format(place=places[index]) if index in places else "–"
            words.setText(text)
            self.cloths[index].setAccessibleDescription(text)
        self.onward.setEnabled(len(places) == len(self.cloths))

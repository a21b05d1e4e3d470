"""The column to the right of the cloth. It shows one thing at a time, and any news."""

from functools import cached_property

from PyQt5.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.pages.edit.part import PartBox
from app.gui.pages.edit.room import fitted, is_small_screen
from app.gui.pages.edit.tiles import FigureShelf, Overview
from app.gui.panel import guidance
from app.gui.panel.dye import DyeBox
from app.gui.panel.notice import NoticeBox
from app.gui.panel.tasks import TaskList
from app.gui.state.desk import Desk
from app.gui.state.editing import Grasp, gave_way
from app.gui.state.survey import Survey
from app.gui.theme import text_width
from app.gui.widgets.controls import ActionButton, Scroller, label, say, tool_button
from patterns.edits import Kind
from patterns.genes import GENES
from patterns.system.language import _

WIDTH = 300


class Inspector(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self.up = tool_button("back", _("All parts"))
        self.up.clicked.connect(actions["back"].trigger)
        self.heading, self.advice = label(scale=1.3, bold=True), label(look="muted")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.overview, self.shelf = Overview(desk), FigureShelf(desk)
        self.part = PartBox(desk, actions)
        self._dyeing = Scroller()
        self._dyeing.column.addStretch()
        self.what_else = ActionButton(actions["what_else"], _("What else is worth a look?"))
        self.unsaved, self.notice = NoticeBox(actions, "warning"), NoticeBox(actions)
        self.tasks = TaskList(desk)
        self._views = self.overview, self.part, self.shelf, self._dyeing
        top = QHBoxLayout()
        top.setSpacing(2)
        top.addWidget(self.up)
        top.addWidget(self.heading, stretch=1)
        column = QVBoxLayout(self)
        side = fitted(12, 6)
        column.setContentsMargins(side, 10, side, 12)
        column.setSpacing(6)
        column.addLayout(top)
        column.addWidget(self.advice)
        for view in self._views:
            view.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            column.addWidget(view, stretch=1)
        for widget in self.what_else, self.unsaved, self.notice, self.tasks:
            column.addWidget(widget)

    @cached_property
    def dye(self) -> DyeBox:
        box = DyeBox(self._desk, self._actions["tiling"])
        self._dyeing.column.insertWidget(0, box)
        return box

    def refresh(self, survey: Survey | None, grasp: Grasp | None) -> None:
        desk, advice = self._desk, ""
        view: QWidget
        if desk.dyeing:
            view, heading = self._dyeing, _("Dye and shape")
            self.dye.refresh()
        elif desk.selection.adding:
            view, heading = self.shelf, _("Add a figure")
            advice = _("Click one, and it takes a clear place on the cloth.")
            self.shelf.refresh()
        elif desk.polish.active or desk.pinned is not None or grasp:
            view, heading = self.part, self._name(survey, grasp)
            if grasp and not is_small_screen():
                advice = _("Drag it to move it, or a corner to resize it.")
            advice = (grasp and gave_way(grasp)) or advice
            self.part.refresh(survey, grasp)
        else:
            view, heading = self.overview, desk.borrowed.title if desk.borrowed else ""
            advice = _("Click any part of the cloth to change it, or drag a figure.")
            self.overview.refresh(survey)
        for each in sorted(self._views, key=lambda each: each is view):
            each.setVisible(each is view)
        self.setFixedWidth(text_width(WIDTH if desk.dyeing else fitted(WIDTH)))
        self.heading.setText(heading or _("Edit"))
        say(self.advice, advice)
        self.up.setVisible(view is not self.overview)
        self.what_else.setVisible(view is self.overview and not desk.borrowed)
        self.unsaved.show_notice(guidance.unsaved(desk))
        self.notice.show_notice(desk.notice)
        self.tasks.refresh()

    def forget(self) -> None:
        self.part.forget()
        self.shelf.forget()

    def _name(self, survey: Survey | None, grasp: Grasp | None) -> str:
        if grasp and (added := grasp.figure.addition):
            own = {Kind.LETTERING: _("Words"), Kind.LOGO: _("Logo")}
            return own.get(added.kind) or added.motif.name.local
        if (gene := self._desk.pinned) is None:
            return _("What else is worth a look?")
        return (survey.parts.get(gene) if survey else None) or GENES[gene].title.local

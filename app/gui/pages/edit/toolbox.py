"""The column to the left of the cloth: what can be added, the other versions, and the way out."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.gui.cloth.edit_view import SCALE
from app.gui.commands import editing
from app.gui.commands.actions import Actions
from app.gui.pages.edit.room import fitted
from app.gui.panel.tray import Versions
from app.gui.state.desk import Desk
from app.gui.state.survey import Survey
from app.gui.theme import text_width
from app.gui.widgets.controls import ActionButton, ActionTool, Button, Scroller, flush, label
from patterns.system.language import _

WIDTH = 180


class Toolbox(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.back, self.done = Button(_("Back"), icon_name="back"), Button(_("Done"), "main")
        for button in self.back, self.done:
            button.clicked.connect(desk.leave_page)
        self.words = ActionButton(actions["words"], _("Words or logo…"), "quiet", "words")
        self.add = ActionButton(actions["add_figure"], _("Add a figure"), "quiet", "add")
        self.calm = Button(_("Less busy"), "quiet", "zoom_out")
        self.calm.setToolTip(
            _("Thins the background, then takes it out, and then the least figures.")
        )
        self.calm.clicked.connect(lambda: editing.make_less_busy(desk))
        self.crop = Button(_("Slide and zoom"), "quiet", "crop")
        self.crop.clicked.connect(lambda: desk.pin(SCALE))
        self.dye = ActionButton(actions["dye"], _("Dye and shape"), "quiet", "dye")
        self.more = ActionButton(actions["more"], _("More like this"), "quiet", "more")
        self.versions = Versions(desk, columns=2, side=fitted(66))
        self.code = label(look="muted", scale=0.75)
        self.code.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.code.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.collection = ActionButton(actions["collection"], _("Make a Collection…"))
        self.export = ActionButton(actions["export"], _("Export…"), "main")
        self._keeping = [ActionTool(actions[name], name) for name in ("star", "choose")]
        self.setFixedWidth(text_width(fitted(WIDTH, 174)))
        self._lay_out(actions)

    def refresh(self, survey: Survey | None) -> None:
        desk, is_own = self._desk, self._desk.borrowed is None
        self.calm.setEnabled(survey is not None)
        self.crop.setVisible(bool(survey and survey.has_crop))
        for widget in self.dye, self.more, self.code, self.collection, self.export, *self._keeping:
            widget.setVisible(is_own)
        self.done.setVisible(not is_own)
        self.code.setText(desk.piece.design.code)
        self.versions.refresh() if is_own else self.versions.hide()

    def _lay_out(self, actions: Actions) -> None:
        top, viewing = flush(QHBoxLayout(), spacing=2), flush(QHBoxLayout(), spacing=2)
        top.addWidget(self.back)
        top.addStretch()
        for name in "undo", "redo":
            top.addWidget(ActionTool(actions[name], name))
        for tool in self._keeping:
            viewing.addWidget(tool)
        viewing.addStretch()
        for name in "zoom_out", "zoom_in":
            viewing.addWidget(ActionTool(actions[name], name))
        middle = Scroller()
        middle.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        middle.column.setSpacing(2)
        for button in self.words, self.add, self.calm, self.crop, self.dye, self.more:
            middle.column.addWidget(button)
        middle.column.addSpacing(12)
        middle.column.addWidget(self.versions)
        middle.column.addStretch()
        column = QVBoxLayout(self)
        side = fitted(10, 7)
        column.setContentsMargins(side, 10, side, 12)
        column.setSpacing(6)
        column.addLayout(top)
        column.addSpacing(4)
        column.addWidget(middle, stretch=1)
        column.addLayout(viewing)
        for widget in self.code, self.collection, self.export, self.done:
            column.addWidget(widget)

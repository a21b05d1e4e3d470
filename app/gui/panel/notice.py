"""A few words that need no dialog, with the commands that go with them."""

from PyQt5.QtWidgets import QFrame, QSizePolicy, QVBoxLayout

from app.gui.commands.actions import Actions
from app.gui.state.desk import Notice
from app.gui.widgets.controls import ActionButton, discard, label, plain_text
from patterns.system.language import _


class NoticeBox(QFrame):
    def __init__(self, actions: Actions, look: str = "") -> None:
        super().__init__()
        self._actions = actions
        self._notice: Notice | None = None
        self.setProperty("look", "note")
        self.setAccessibleName(_("Notice"))
        self.text = label(look=look)
        # A long path must wrap, and not widen the panel.
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons: dict[str, ActionButton] = {}
        self._offers = QVBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 10)
        column.addWidget(self.text)
        column.addLayout(self._offers)
        self.hide()

    def show_notice(self, notice: Notice | None) -> None:
        if notice == self._notice:
            return
        self._notice = notice
        self.setVisible(notice is not None)
        while self.buttons:
            discard(self.buttons.popitem()[1])
        if notice:
            self.text.setText(notice.text)
            for name in notice.offers:
                action = self._actions[name]
                self.buttons[name] = ActionButton(action, plain_text(action))
                self._offers.addWidget(self.buttons[name])

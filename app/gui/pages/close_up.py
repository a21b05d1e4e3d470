"""One design, as large as the window allows, with zoom."""

from gettext import gettext as _
from typing import TYPE_CHECKING

from PyQt5.QtCore import QPointF, Qt
from PyQt5.QtGui import QHideEvent, QKeyEvent
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.zoom import ZOOM_STEP, ZoomView
from app.gui.controls import ActionButton, label, tool_button
from app.gui.desk import Desk
from app.gui.pages.card import Card

if TYPE_CHECKING:
    from app.gui.commands.actions import Actions

PAN_STEP = 80
SIDE_WIDTH = 200

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class CloseUpPage(QWidget):
    """The arrow keys pan while it is magnified, and otherwise go through the round."""

    def __init__(self, desk: Desk, actions: "Actions") -> None:
        super().__init__()
        self._desk = desk
        self.cloth: ZoomView = ZoomView(desk.easel)
        self.card = Card(desk, actions, self.cloth)
        self.setFocusProxy(self.card)
        self._code = label(look="muted")
        side = QWidget()
        side.setFixedWidth(SIDE_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(4, 4, 4, 4)
        column.addLayout(self._top_row(actions))
        column.addWidget(self._code)
        column.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 4, 4)
        row.addWidget(self.card, stretch=1)
        row.addWidget(side)

    def refresh(self) -> None:
        subject = self._desk.subject
        self.card.show_subject(subject)
        code = self._desk.session.design(subject.genome).code
        self._code.setText(_("Code {code}").format(code=code))

    def zoom_in(self) -> None:
        self.cloth.zoom_by(ZOOM_STEP)

    def zoom_out(self) -> None:
        self.cloth.zoom_by(1 / ZOOM_STEP)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.cloth.fit()
        self.cloth.forget()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        across, down = _ARROWS[event.key()]
        position, count = self._desk.subject.position, len(self._desk.session.current.genomes)
        if self.cloth.zoom > 1:
            self.cloth.pan_by(QPointF(across, down) * -PAN_STEP)
        elif position is not None:
            self._desk.select(self._desk.subject_at((position + across + down) % count))

    def _top_row(self, actions: "Actions") -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(ActionButton(actions["grid"], _("Back"), icon_name="back"))
        row.addStretch()
        for name in "zoom_out", "zoom_in":
            button = tool_button(name, actions[name].iconText())
            button.clicked.connect(actions[name].trigger)
            row.addWidget(button)
        return row

"""One design, as large as the window allows, to zoom into and to refine."""

from PyQt5.QtCore import QPointF, Qt
from PyQt5.QtGui import QHideEvent, QKeyEvent
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.zoom import ZoomView
from app.gui.commands.actions import Actions
from app.gui.pages.card import Card
from app.gui.pages.refiner import Refiner
from app.gui.state.desk import Desk
from app.gui.widgets.controls import ActionButton, label, tool_button, with_key
from patterns.language import _

PAN_STEP = 80
SIDE_WIDTH = 272

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class CloseUpPage(QWidget):
    """The arrow keys pan while it is magnified, and otherwise go through the round."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.cloth: ZoomView = ZoomView(desk.render_queue)
        desk.zoom_asked.connect(self.cloth.zoom_by)
        self.card = Card(desk, actions, self.cloth)
        self.setFocusProxy(self.card)
        self.code = label(look="muted")
        self.refiner = Refiner(desk, actions)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 4, 4)
        row.addWidget(self.card, stretch=1)
        row.addWidget(self._side(actions))

    def refresh(self) -> None:
        desk = self._desk
        self.refiner.refresh()
        look = desk.look(desk.subject.genome)
        code = _("Code {code}").format(code=look.design.code)
        self.code.setText(_("Click to pick this motif") if desk.tried else code)
        if self.cloth.look and self.cloth.look.frame != look.frame:
            self.cloth.fit()
        self.cloth.show_look(look._replace(design=desk.tried or look.design))
        # An outline would get in the way of judging one motif against another.
        self.card.show_subject(desk.subject, outline_pinned=not self.refiner.in_use)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # The window was minimised.
            return
        self.cloth.fit()
        self.cloth.forget()
        self.refiner.forget_options()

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

    def _side(self, actions: Actions) -> QWidget:
        top = QHBoxLayout()
        top.addWidget(ActionButton(actions["back"], _("Back"), icon_name="back"))
        top.addStretch()
        for name in "zoom_out", "zoom_in":
            button = tool_button(name, with_key(actions[name]))
            button.clicked.connect(actions[name].trigger)
            top.addWidget(button)
        foot = QHBoxLayout()
        foot.addWidget(ActionButton(actions["more"], _("More like this"), icon_name="more"))
        foot.addWidget(ActionButton(actions["export"], _("Export…"), icon_name="export"))
        side = QWidget()
        side.setFixedWidth(SIDE_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(2, 2, 2, 2)
        column.addLayout(top)
        column.addWidget(self.refiner, stretch=1)
        column.addWidget(self.code)
        column.addLayout(foot)
        return side

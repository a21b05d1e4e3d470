"""One design, as large as the window allows, to zoom into and to score."""

from PyQt5.QtCore import QPointF, QRect, QSize
from PyQt5.QtGui import QHideEvent, QKeyEvent
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.zoom import ZoomView
from app.gui.commands.actions import Actions
from app.gui.pages.card import Card
from app.gui.pages.motif_box import MotifPopover
from app.gui.state.desk import Desk
from app.gui.widgets.controls import ActionButton, tool_button, with_key
from app.gui.widgets.keys import ARROWS
from patterns.system.language import _

PAN_STEP = 80


class CloseUpPage(QWidget):
    """Shows one cloth large. Arrow keys pan it if magnified, or else go through the round."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.cloth: ZoomView = ZoomView(desk.render_queue)
        desk.zoom_asked.connect(self.cloth.zoom_by)
        self.card = Card(desk, actions, self.cloth)
        self.setFocusProxy(self.card)
        self._actions = actions
        self.popover: MotifPopover | None = None
        top = QHBoxLayout()
        top.addWidget(ActionButton(actions["back"], _("Back"), icon_name="back"))
        top.addStretch()
        for name in "zoom_out", "zoom_in":
            button = tool_button(name, with_key(actions[name]))
            button.clicked.connect(actions[name].trigger)
            top.addWidget(button)
        side = QVBoxLayout()
        side.addLayout(top)
        if "edit" in actions:
            side.addWidget(ActionButton(actions["edit"], _("Edit this cloth"), icon_name="edit"))
            side.addWidget(ActionButton(actions["more"], _("More like this"), icon_name="more"))
            side.addWidget(ActionButton(actions["export"], _("Export…"), icon_name="export"))
        side.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 6, 4)
        row.addWidget(self.card, stretch=1)
        row.addLayout(side)

    def refresh(self) -> None:
        desk, shown = self._desk, self.cloth.look
        look = desk.look(desk.piece)
        if shown and (shown.layout, shown.repeats) != (look.layout, look.repeats):
            self.cloth.fit()
        self.cloth.show_look(look)
        self.card.show_subject(desk.subject)
        if desk.pinned is not None:
            self.popover = self.popover or MotifPopover(desk, self._actions, self)
            # At the right edge, where it hides least of the cloth.
            self.popover.show_beside(QRect(self.rect().bottomRight(), QSize(1, 1)))
        elif self.popover:
            self.popover.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # The window was minimised.
            return
        self.cloth.fit()
        self.cloth.forget()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        across, down = ARROWS[event.key()]
        position, count = self._desk.subject.position, len(self._desk.session.current.genomes)
        if self.cloth.zoom > 1:
            self.cloth.pan_by(QPointF(across, down) * -PAN_STEP)
        elif position is not None:
            self._desk.select(self._desk.subject_at((position + across + down) % count))

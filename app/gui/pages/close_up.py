"""One design, as large as the window allows, to zoom into, to refine and to polish."""

from PyQt5.QtCore import QPointF
from PyQt5.QtGui import QHideEvent, QKeyEvent
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.zoom import ZoomView
from app.gui.commands.actions import Actions
from app.gui.pages.card import Card
from app.gui.pages.polisher import Polisher
from app.gui.pages.refiner import Refiner
from app.gui.state.desk import Desk
from app.gui.theme import text_width
from app.gui.widgets.controls import ActionButton, flush, label, tool_button, with_key
from app.gui.widgets.keys import ARROWS
from patterns.system.language import _

PAN_STEP = 80


class Editor(QWidget):
    """The column beside the cloth: Refine or Polish, the code, and the ways onward."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.refiner, self.polisher = Refiner(desk, actions), Polisher(desk, actions)
        self.code = label(look="muted")
        foot = QHBoxLayout()
        foot.addWidget(ActionButton(actions["more"], _("More like this"), icon_name="more"))
        foot.addWidget(ActionButton(actions["export"], _("Export…"), icon_name="export"))
        column = flush(QVBoxLayout(self))
        column.addWidget(self.refiner, stretch=1)
        column.addWidget(self.polisher, stretch=1)
        column.addWidget(self.code)
        column.addLayout(foot)

    @property
    def tool(self) -> Refiner | Polisher:
        return self.polisher if self._desk.polish.active else self.refiner

    def refresh(self) -> None:
        desk = self._desk
        self.tool.refresh()
        for tool in self.refiner, self.polisher:
            tool.setVisible(tool is self.tool)
        self.setFixedWidth(text_width(self.tool.WIDTH))
        code = _("Code {code}").format(code=desk.piece.design.code)
        self.code.setText(_("Click to pick this one") if desk.tried else code)


class CloseUpPage(QWidget):
    """Shows one cloth large. Arrow keys pan it if magnified, or else go through the round."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.cloth: ZoomView = ZoomView(desk.render_queue)
        desk.zoom_asked.connect(self.cloth.zoom_by)
        self.card = Card(desk, actions, self.cloth)
        self.setFocusProxy(self.card)
        self.editor = Editor(desk, actions) if "refine" in actions else None
        top = QHBoxLayout()
        top.addWidget(ActionButton(actions["back"], _("Back"), icon_name="back"))
        top.addStretch()
        for name in "zoom_out", "zoom_in":
            button = tool_button(name, with_key(actions[name]))
            button.clicked.connect(actions[name].trigger)
            top.addWidget(button)
        side = QVBoxLayout()
        side.addLayout(top)
        side.addWidget(self.editor or QWidget(), stretch=1)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 6, 4)
        row.addWidget(self.card, stretch=1)
        row.addLayout(side)

    def refresh(self) -> None:
        desk, shown = self._desk, self.cloth.look
        look = desk.look(desk.piece)
        if shown and (shown.layout, shown.repeats) != (look.layout, look.repeats):
            self.cloth.fit()
        # Trying motifs on one design would otherwise flash plain dye at every move of the mouse.
        same = desk.subject == self.card.subject
        self.cloth.show_look(look._replace(design=desk.tried or look.design), keep_picture=same)
        if self.editor:
            self.editor.refresh()
        # An outline would get in the way of judging one motif against another.
        judging = self.editor and self.editor.tool.swatches.in_use
        self.card.show_subject(desk.subject, outline_pinned=not judging)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # The window was minimised.
            return
        self.cloth.fit()
        self.cloth.forget()
        if self.editor:
            self.editor.refiner.forget_options()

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

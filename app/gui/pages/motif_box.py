"""The motif that was clicked: what it is said to mean, and Like, Dislike and Lock."""

from PyQt5.QtCore import QRect, Qt
from PyQt5.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.motif_view import MotifView
from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.widgets.controls import ActionButton, label, say, tool_button
from patterns.language import _
from patterns.modules import MODULES

POPOVER_WIDTH = 292


class MarkButtons(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for name, text in ("like", _("Like")), ("dislike", _("Dislike")), ("lock", _("Lock")):
            row.addWidget(ActionButton(actions[name], text, icon_name=name))


class MotifPopover(QFrame):
    """It takes no keys, so that rating by number goes on underneath it."""

    def __init__(self, desk: Desk, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setProperty("look", "popover")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._picture = MotifView(desk.render_queue, 64)
        self._module = label(look="muted", scale=0.9)
        self.name = label(scale=1.1, bold=True)
        self.note = label(look="muted")
        close = tool_button("close", _("Close"))
        close.clicked.connect(actions["back"].trigger)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self._module)
        words.addWidget(self.name)
        words.addStretch()
        top = QHBoxLayout()
        top.setSpacing(10)
        top.addWidget(self._picture)
        top.addLayout(words, stretch=1)
        top.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self.note)
        column.addWidget(MarkButtons(actions))
        column.addWidget(ActionButton(actions["refine"], _("Try other motifs here")))

    def show_beside(self, card: QRect) -> None:
        if (spot := self._desk.spot) is None:
            return
        session = self._desk.session
        motif = session.design(spot.subject.genome).motifs[spot.module]
        self._picture.show_motif(spot.module, motif, session.finish.palette)
        self._module.setText(MODULES[spot.module].title.local)
        self.name.setText(motif.name.local)
        say(self.note, motif.note.local)
        self.setAccessibleName(motif.name.local)
        self.show()
        self.raise_()
        width = max(POPOVER_WIDTH, self.minimumSizeHint().width())
        height, room = self.heightForWidth(width), self.parentWidget().rect()
        fits_right = card.right() + width < room.right()
        left = card.right() + 3 if fits_right else max(card.left() - width - 2, 0)
        self.setGeometry(left, max(min(card.top(), room.bottom() - height), 0), width, height)

"""What was clicked: a motif and its meaning, the cloth's style, and its marks."""

from functools import partial

from PyQt5.QtCore import QRect, Qt
from PyQt5.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.option_view import OptionView
from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.state.options import STYLE, Option
from app.gui.widgets.controls import ActionButton, Button, flush, label, say, tool_button
from patterns.genes import GENES
from patterns.modules import CREATURES
from patterns.system.language import _

POPOVER_WIDTH = 292


class MarkButtons(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        grid = flush(QGridLayout(self), spacing=4)
        marks = {"like": _("Like"), "dislike": _("Dislike"), "lock": _("Lock"), "never": _("Never")}
        for index, (name, text) in enumerate(marks.items()):
            grid.addWidget(ActionButton(actions[name], text, icon_name=name), *divmod(index, 2))


class CreatureButtons(QWidget):
    """Buttons that deal with all of a cloth's animals at once."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        column = flush(QVBoxLayout(self), spacing=4)
        column.addWidget(
            ActionButton(actions["never_animals"], _("Never animals"), icon_name="never")
        )
        column.addWidget(ActionButton(actions["flowers_only"], _("Replace animals with flowers")))
        column.addWidget(ActionButton(actions["geometry_only"], _("Leave only geometry")))

    def offer_for(self, gene: int | None) -> None:
        self.setVisible(gene is None or GENES[gene].module in CREATURES)


class StyleButtons(QWidget):
    """The genes of the style have no place on the cloth, so they are clicked here."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.buttons = {gene: Button(look="quiet") for gene in STYLE}
        column = flush(QVBoxLayout(self), spacing=0)
        for gene, button in self.buttons.items():
            button.setCheckable(True)
            button.clicked.connect(partial(self._pin, gene))
            column.addWidget(button)

    def refresh(self) -> None:
        design = self._desk.piece.design
        for gene, button in self.buttons.items():
            button.setText(f"{Option.on(design, gene).title}  ›")
            button.setChecked(gene == self._desk.pinned)

    def _pin(self, gene: int) -> None:
        self._desk.pin(gene)


class MotifPopover(QFrame):
    """Shows a clicked motif's name and marks. It takes no keys, so rating goes on under it."""

    def __init__(self, desk: Desk, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setProperty("look", "popover")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._picture = OptionView(desk.render_queue, 64)
        self._gene = label(look="muted", scale=0.9)
        self.name = label(scale=1.1, bold=True)
        self.note = label(look="muted")
        self.styles = StyleButtons(desk)
        self._creatures = CreatureButtons(actions)
        close = tool_button("close", _("Close"))
        close.clicked.connect(actions["back"].trigger)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self._gene)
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
        column.addWidget(ActionButton(actions["refine"], _("Try others in its place")))
        column.addWidget(self._creatures)
        column.addWidget(self.styles)

    def show_beside(self, card: QRect) -> None:
        if (spot := self._desk.spot) is None:
            return
        session = self._desk.session
        option = Option.on(session.design(spot.subject.genome), spot.gene)
        self._picture.show_option(option, session.finish.palette)
        self._gene.setText(GENES[spot.gene].title.local)
        self.name.setText(option.name)
        say(self.note, option.note)
        self._creatures.offer_for(spot.gene)
        self.styles.setVisible(STYLE[0] < len(session.kit.sizes))
        self.styles.refresh()
        self.setAccessibleName(option.name)
        self.show()
        self.raise_()
        width = max(POPOVER_WIDTH, self.minimumSizeHint().width())
        height, room = self.heightForWidth(width), self.parentWidget().rect()
        fits_right = card.right() + width < room.right()
        left = card.right() + 3 if fits_right else max(card.left() - width - 2, 0)
        self.setGeometry(left, max(min(card.top(), room.bottom() - height), 0), width, height)

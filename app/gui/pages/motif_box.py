"""What was clicked: a motif and its meaning, the cloth's style, and its marks."""

from collections.abc import Collection
from functools import partial

from PyQt5.QtCore import QRect, Qt
from PyQt5.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.gui.cloth.option_view import OptionView
from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.state.drawn import drawn_option
from app.gui.state.options import STYLE, Option
from app.gui.state.part_names import part_name
from app.gui.widgets.controls import ActionButton, Button, flush, label, say, tool_button
from patterns.creatures import may_be_creature
from patterns.genes import GENE_NAMED, GENES
from patterns.system.language import _

POPOVER_WIDTH = 292
STYLE_SIDE = 30


class MarkButtons(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        grid = flush(QGridLayout(self), spacing=4)
        marks = {"like": _("Like"), "dislike": _("Dislike"), "lock": _("Lock"), "never": _("Never")}
        for index, (name, text) in enumerate(marks.items()):
            grid.addWidget(ActionButton(actions[name], text, icon_name=name), *divmod(index, 2))


class NeverAnimalsButton(ActionButton):
    def __init__(self, actions: Actions) -> None:
        super().__init__(actions["never_animals"], _("Never animals"), icon_name="never")

    def offer_for(self, option: Option | None) -> None:
        """Show it beside an animal, and beside the cast."""
        gene = option and GENES[option.gene]
        is_animal = option and gene and gene.module and may_be_creature(gene.module, option.key)
        self.setVisible(bool(is_animal or gene is GENE_NAMED["cast"]))


class StyleButtons(QWidget):
    """A picture for each gene of the style, since those have no place on the cloth to click."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.buttons: dict[int, Button] = {}
        self._parts: dict[int, tuple[OptionView, QLabel]] = {}
        grid = flush(QGridLayout(self), spacing=0)
        for index, gene in enumerate(STYLE):
            button = self.buttons[gene] = Button(look="quiet")
            button.setCheckable(True)
            button.clicked.connect(partial(self._pin, gene))
            picture, name = OptionView(desk.render_queue, STYLE_SIDE), label(scale=0.8)
            name.setWordWrap(False)
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._parts[gene] = picture, name
            row = QHBoxLayout(button)
            row.setContentsMargins(2, 2, 0, 2)
            row.setSpacing(4)
            row.addWidget(picture)
            row.addWidget(name, stretch=1)
            button.setFixedHeight(max(STYLE_SIDE, 2 * name.fontMetrics().lineSpacing()) + 4)
            grid.addWidget(button, *divmod(index, 2))

    def show_genes(self, genes: Collection[int] = STYLE) -> None:
        design, palette = self._desk.piece.design, self._desk.session.finish.palette
        for gene, button in self.buttons.items():
            option, (picture, name) = Option.on(design, gene), self._parts[gene]
            picture.show_option(option, palette)
            name.setText(f"{GENES[gene].title.local}\n{option.name}")
            button.setAccessibleName(option.title)
            button.setChecked(gene == self._desk.pinned)
            button.setVisible(gene in genes)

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
        self._never_animals = NeverAnimalsButton(actions)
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
        column.addWidget(ActionButton(actions["edit"], _("Try others in its place")))
        column.addWidget(self._never_animals)
        column.addWidget(self.styles)

    def show_beside(self, card: QRect) -> None:
        if (spot := self._desk.spot) is None:
            return
        session = self._desk.session
        piece = self._desk.piece_of(spot.subject)
        option = drawn_option(piece.design, spot.gene, piece.layout)
        self._picture.show_option(option, session.finish.palette)
        part = part_name(piece.design, spot.gene, piece.layout)
        self._gene.setText("" if part == option.name else part)
        self.name.setText(option.name)
        say(self.note, option.note)
        self._never_animals.offer_for(option)
        self.styles.show_genes(range(len(session.kit.sizes)))
        self.setAccessibleName(option.name)
        self.show()
        self.raise_()
        width = max(POPOVER_WIDTH, self.minimumSizeHint().width())
        height, room = self.heightForWidth(width), self.parentWidget().rect()
        fits_right = card.right() + width < room.right()
        left = card.right() + 3 if fits_right else max(card.left() - width - 2, 0)
        self.setGeometry(left, max(min(card.top(), room.bottom() - height), 0), width, height)

"""The round's designs, as large as the page allows."""

from math import ceil

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PyQt5.QtWidgets import QWidget

from app.gui.cloth.view import ClothView
from app.gui.commands.actions import Actions
from app.gui.pages.card import BESIDE_CLOTH, PADDING, Card
from app.gui.pages.motif_box import MotifPopover
from app.gui.state.desk import Desk, Subject
from app.gui.widgets.controls import discard
from app.gui.widgets.keys import ARROWS
from patterns.layouts import layout_named

GAP = 4
WIDEST_GAP = 16
LEAST_BAR_HEIGHT = 170


class CardGrid(QWidget):
    """Cards in rows. Only the selected one is a stop for Tab; the arrow keys move between them."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self.cards: list[Card] = []
        self.columns = 1
        self.popover: MotifPopover | None = None

    def show_subjects(self, subjects: list[Subject]) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget())
        self._recount(len(subjects))
        self._arrange()
        for card, subject in zip(self.cards, subjects, strict=True):
            card.cloth.show_look(self._desk.look(self._desk.piece_of(subject)))
            card.show_subject(subject)
            card.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if selected_card := self._selected_card():
            selected_card.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setFocusProxy(selected_card)
            if had_focus:
                selected_card.setFocus()
        self._place_popover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        card = self._selected_card()
        if card is None or event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        across, down = ARROWS[event.key()]
        index = self.cards.index(card) + across + down * self.columns
        if 0 <= index < len(self.cards):
            self._desk.select(self.cards[index].subject)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()
        self._place_popover()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._desk.pin(None)

    def _place_popover(self) -> None:
        card = self._selected_card()
        if card and self._desk.pinned is not None:
            self.popover = self.popover or MotifPopover(self._desk, self._actions, self)
            self.popover.show_beside(card.geometry())
        elif self.popover:
            self.popover.hide()

    def _selected_card(self) -> Card | None:
        selected = (card for card in self.cards if card.subject == self._desk.subject)
        return next(selected, next(iter(self.cards), None))

    def _recount(self, count: int) -> None:
        while len(self.cards) > count:
            discard(self.cards.pop())
        while len(self.cards) < count:
            card = Card(self._desk, self._actions, ClothView(self._desk.render_queue))
            card.setParent(self)
            card.show()
            self.cards.append(card)

    def _arrange(self) -> None:
        if not self.cards:
            return
        aspect, count = layout_named(self._desk.session.layout).aspect, len(self.cards)

        def room(columns: int) -> tuple[int, int]:
            """Return a cloth's width and a card's inner height, with so many columns."""
            most_width = (self.width() - GAP) // columns - GAP - BESIDE_CLOTH
            most_height = (self.height() - GAP) // ceil(count / columns) - GAP - 2 * PADDING
            return max(min(most_width, int(most_height * aspect)), 1), most_height

        columns = self.columns = max(range(1, count + 1), key=lambda columns: room(columns)[0])
        rows = ceil(count / columns)
        cloth_width, most_height = room(columns)
        cloth_height = max(ceil(cloth_width / aspect), min(most_height, LEAST_BAR_HEIGHT))
        width, height = cloth_width + BESIDE_CLOTH, cloth_height + 2 * PADDING
        across = min((self.width() - columns * width) // (columns + 1), WIDEST_GAP)
        down = min((self.height() - rows * height) // (rows + 1), WIDEST_GAP)
        left = (self.width() - columns * (width + across) + across) // 2
        top = (self.height() - rows * (height + down) + down) // 2
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            card.setGeometry(
                left + column * (width + across), top + row * (height + down), width, height
            )


class RoundPage(CardGrid):
    def refresh(self) -> None:
        positions = range(len(self._desk.session.current.genomes))
        self.show_subjects([self._desk.subject_at(position) for position in positions])

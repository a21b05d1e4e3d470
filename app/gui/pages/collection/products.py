"""Every product as a thing, to tick or to alter."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QMouseEvent, QResizeEvent
from PyQt5.QtWidgets import QCheckBox, QFrame, QGridLayout, QSizePolicy, QWidget

from app.gui.cloth.mock_up import MockUpView
from app.gui.state.render_queue import RenderQueue
from app.gui.theme import scaled_font
from app.gui.widgets.controls import Button, as_tip, discard, label
from patterns.collection import Item
from patterns.export.lineup import Article
from patterns.finish import Finish
from patterns.render.mockups import WALL
from patterns.system.language import _

GAP = 6
LEAST_WIDTH, LEAST_HEIGHT = 150, 170
CAPTION_HEIGHT = 48
TICK_WIDTH = 36
LONG = 2
"""A product this much wider than it is high takes two places."""


class ProductCard(QFrame):
    """A click anywhere on it ticks it."""

    def __init__(self, render_queue: RenderQueue, parent: QWidget) -> None:
        super().__init__(parent)
        self.setStyleSheet(f"ProductCard {{ background: {WALL}; border-radius: 6px; }}")
        self.span, self._title = 1, ""
        self.view = MockUpView(render_queue)
        self.view.setCursor(Qt.CursorShape.PointingHandCursor)
        self.tick = QCheckBox()
        self.tick.setFont(scaled_font(1, bold=True))
        self.details = label(look="muted", scale=0.85)
        self.details.setWordWrap(False)
        self.details.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)
        self.alter = Button(_("Alter…"), "quiet")
        self.alter.setFont(scaled_font(0.85))
        self.alter.setToolTip(_("Its print, name and size; a back; or a duplicate"))
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 8, 4, 4)
        grid.setSpacing(0)
        grid.addWidget(self.view, 0, 0, 1, 2)
        grid.addWidget(self.tick, 1, 0)
        grid.addWidget(self.alter, 1, 1)
        grid.addWidget(self.details, 2, 0, 1, 2)
        grid.setRowStretch(0, 1)
        grid.setColumnStretch(0, 1)

    def show_item(self, item: Item, article: Article, finish: Finish) -> None:
        product, design, layout = article.product, article.design, article.layout
        self.span = 2 if product.width_mm > LONG * product.height_mm else 1
        self.view.show_article(article, finish, faded=not item.ticked)
        self._title = article.title.local
        self._show_title()
        self.tick.setAccessibleName(self._title)
        self.setToolTip(as_tip(self._title) if item.name else "")
        self.tick.setChecked(item.ticked)
        self.alter.setAccessibleName(_("Alter: {product}").format(product=self._title))
        details, shown = [product.size_cm + _(" cm")], layout.shown(design.style.composition)
        if (
            layout.cut
            or layout.coordinate
            or item.composition
            or shown is not design.style.composition
        ):
            details.insert(0, article.subject.local)
        if item.back:
            details.append(_("With a back"))
        if product.dpi:
            details.append(f"{product.dpi}" + _(" dpi"))
        if item.piece:
            details.append(_("Edited by hand") if item.piece.edits else design.code)
        self.details.setText(" · ".join(details))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._show_title()

    def _show_title(self) -> None:
        room = self.width() - self.alter.sizeHint().width() - TICK_WIDTH
        short = self.tick.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, room)
        self.tick.setText(short.replace("&", "&&"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tick.click()


class ProductWall(QWidget):
    ticked = pyqtSignal(int, bool)
    alter_asked = pyqtSignal(int)

    def __init__(self, render_queue: RenderQueue) -> None:
        super().__init__()
        self._render_queue = render_queue
        self.cards: list[ProductCard] = []

    def show_items(
        self, items: Sequence[Item], articles: Sequence[Article], finish: Finish
    ) -> None:
        while len(self.cards) > len(items):
            discard(self.cards.pop())
        for index in range(len(self.cards), len(items)):
            card = ProductCard(self._render_queue, self)
            card.tick.clicked.connect(partial(self.ticked.emit, index))
            card.alter.clicked.connect(lambda _checked, index=index: self.alter_asked.emit(index))
            self.cards.append(card)
            card.show()
        for card, item, article in zip(self.cards, items, articles, strict=True):
            card.show_item(item, article, finish)
        self._arrange()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Lay the cards out in the number of columns that gives the largest pictures."""
        if not self.cards:
            return
        width, height = self.width() + GAP, self.height() + GAP
        most_columns = max(2, width // LEAST_WIDTH)

        def side(columns: int) -> float:
            return min(width / columns, height / self._rows(columns) - CAPTION_HEIGHT)

        self.setMinimumHeight(self._rows(most_columns) * LEAST_HEIGHT)
        columns = max(range(2, most_columns + 1), key=side)
        across, down = width // columns, height // self._rows(columns)
        for card, (row, column) in zip(self.cards, self._places(columns), strict=True):
            card.setGeometry(column * across, row * down, card.span * across - GAP, down - GAP)

    def _rows(self, columns: int) -> int:
        return 1 + max(row for row, _column in self._places(columns))

    def _places(self, columns: int) -> list[tuple[int, int]]:
        """Return each card's place, in the first row that has space for it."""
        filled, places = [0] * len(self.cards), []
        for card in self.cards:
            row = next(row for row, taken in enumerate(filled) if taken + card.span <= columns)
            places.append((row, filled[row]))
            filled[row] += card.span
        return places

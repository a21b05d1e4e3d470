"""Pictures to choose from: the style and the parts of the cloth, or a figure to add to it."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout

from app.gui.cloth.option_view import OptionView
from app.gui.commands import editing
from app.gui.pages.edit.room import fitted
from app.gui.state.desk import Desk
from app.gui.state.drawn import drawn_option
from app.gui.state.options import STYLE, Option, figures_on_offer
from app.gui.state.survey import Survey
from app.gui.widgets.controls import Button, Scroller, as_tip, discard, flush, label
from patterns.finish import Palette
from patterns.genes import GENES
from patterns.system.language import _

COLUMNS = 4
SIDE = 60
BATCH = 48
"""So many figures are built at a time, since there may be hundreds of own drawings."""


class Tile(Button):
    """A small picture over its name."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(look="quiet")
        self.picture, self.name = (
            OptionView(desk.render_queue, fitted(SIDE)),
            label(scale=fitted(80, 72) / 100),
        )
        self.name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(fitted(SIDE) + 2 * self.name.fontMetrics().lineSpacing() + 6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 3, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.picture, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.name, stretch=1)

    def show_option(self, name: str, option: Option, palette: Palette) -> None:
        self.picture.show_option(option, palette)
        self.name.setText(name)
        self.setAccessibleName(name)
        self.setToolTip(as_tip(option.name))


class Overview(Scroller):
    """The genes of the style, and the parts that this cloth shows."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.tiles = {gene: Tile(desk) for gene in (*STYLE, *range(STYLE[0]))}
        self._listed: list[int] = []
        styles, self._parts = _grid(), _grid()
        for index, gene in enumerate(STYLE):
            styles.addWidget(self.tiles[gene], *divmod(index, COLUMNS))
        for title, grid in (_("The whole cloth"), styles), (_("Its parts"), self._parts):
            self.column.addWidget(label(title, bold=True))
            self.column.addLayout(grid)
        self.column.addStretch()
        self.column.setSpacing(2)
        for gene, tile in self.tiles.items():
            tile.setParent(self.widget())
            tile.clicked.connect(partial(self._open, gene))

    def refresh(self, survey: Survey | None) -> None:
        piece, parts = self._desk.piece, survey.parts if survey else {}
        names = {gene: GENES[gene].title.local for gene in STYLE} | parts
        if list(parts) != self._listed:
            for gene in self._listed:
                self._parts.removeWidget(self.tiles[gene])
            self._listed = list(parts)
            for index, gene in enumerate(parts):
                self._parts.addWidget(self.tiles[gene], *divmod(index, COLUMNS))
        palette = self._desk.look(piece).finish.palette
        for gene, tile in self.tiles.items():
            tile.setVisible(gene in names)
            if gene in names:
                option = drawn_option(piece.design, gene, piece.layout)
                tile.show_option(names[gene], option, palette)

    def _open(self, gene: int) -> None:
        self._desk.pin(gene)
        self._desk.focus_asked.emit()


class FigureShelf(Scroller):
    """Every figure of the library and of the person's drawings. A click adds one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.tiles: dict[Tile, Option] = {}
        self._offered: Sequence[Option] = ()
        self._grid = _grid()
        self.column.addLayout(self._grid)
        self.column.addStretch()
        self.verticalScrollBar().valueChanged.connect(self._build_ahead)
        desk.library_changed.connect(self.forget)

    def refresh(self) -> None:
        if not self._offered:
            self._offered = figures_on_offer(self._desk.session)
            self._build(BATCH)
        palette = self._desk.look(self._desk.piece).finish.palette
        for tile, option in self.tiles.items():
            tile.show_option(option.name, option, palette)

    def forget(self) -> None:
        self._offered = ()
        while self.tiles:
            discard(self.tiles.popitem()[0])

    def _build(self, count: int) -> None:
        for index in range(len(self.tiles), min(count, len(self._offered))):
            tile, option = Tile(self._desk), self._offered[index]
            tile.clicked.connect(partial(self._add, option))
            self.tiles[tile] = option
            self._grid.addWidget(tile, *divmod(index, COLUMNS))

    def _build_ahead(self, scrolled: int) -> None:
        if self.tiles and scrolled > self.verticalScrollBar().maximum() - self.height():
            self._build(len(self.tiles) + BATCH)
            self.refresh()

    def _add(self, option: Option) -> None:
        editing.add_figure(self._desk, option.motif)
        self._desk.focus_asked.emit()


def _grid() -> QGridLayout:
    grid = flush(QGridLayout(), spacing=0)
    for column in range(COLUMNS):
        grid.setColumnStretch(column, 1)
    return grid

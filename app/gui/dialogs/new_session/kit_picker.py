"""The whole library as pictures, a shelf for each gene, from which a kit is ticked."""

from collections.abc import Collection
from functools import partial
from typing import TypeVar

from PyQt5.QtCore import QSignalBlocker, Qt, pyqtSignal
from PyQt5.QtGui import QImage, QResizeEvent
from PyQt5.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.dialogs.messages import show_error, warn
from app.gui.dialogs.new_session.tiles import PICTURE_SIDE, TILE_WIDTH, AddTile, OptionTile, Tile
from app.gui.state.options import SHOWN_ORDER, Option, shown_keys
from app.gui.state.work import LatestWork
from app.gui.widgets.controls import Scroller, discard, label
from app.own_motifs import OwnMotif, own_motifs, remove_own_motif
from patterns.design import Design
from patterns.genes import GENES
from patterns.kit import MOST_PER_MODULE, Kit
from patterns.library import further_keys, usual_keys
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.system.language import _
from patterns.system.progress import Progress
from patterns.tags import is_funerary

COLUMNS = 10

AnyTile = TypeVar("AnyTile", bound=Tile)


class Shelf(QWidget):
    """One gene's options, of which at least one is always ticked. It is one stop for Tab."""

    changed = pyqtSignal()
    pointed_at = pyqtSignal(OptionTile)
    removal_asked = pyqtSignal(OptionTile)
    entered = pyqtSignal(Tile)
    stepped = pyqtSignal(Tile, int, int)

    def __init__(self, gene: int) -> None:
        super().__init__()
        self.gene, self.module = gene, GENES[gene].module
        self.is_hand_picked = False
        self._drawn: Collection[str] = ()
        self._columns = COLUMNS
        self.count, self.all_box = label(look="muted"), QCheckBox(_("All"))
        self.all_box.setAccessibleName(_("{gene}: all").format(gene=GENES[gene].title.local))
        self.all_box.clicked.connect(self._all_clicked)
        self.add_tile = self._joined(AddTile(self.module, self)) if self.module else None
        self._grid = QGridLayout()
        self._lay_out()
        self._further = further_keys(GENES[gene])
        keys = *shown_keys(gene), *self._further
        options = [Option(gene, key) for key in keys]
        if self.module:
            options += [Option(gene, own.motif.key, own.motif) for own in own_motifs(self.module)]
        self.tiles = [self._option_tile(option) for option in options]
        self._arrange()

    @property
    def ticked(self) -> list[OptionTile]:
        """The ticked tiles, in the order of a code."""
        order = usual_keys(GENES[self.gene])
        ticked = (tile for tile in self.tiles if tile.isChecked())
        return sorted(
            ticked, key=lambda tile: order.index(tile.key) if tile.key in order else len(order)
        )

    @property
    def usual(self) -> list[str]:
        """The keys that “All” ticks: all but plain, funerary and misplaced motifs."""
        keys = (tile.key for tile in self.tiles if tile.key not in self._further)
        return [key for key in keys if key in self._drawn or not is_funerary(key)]

    @property
    def _every_tile(self) -> list[Tile]:
        return [*self.tiles, self.add_tile] if self.add_tile else [*self.tiles]

    @property
    def rows(self) -> list[list[Tile]]:
        tiles = self._every_tile
        return [
            tiles[start : start + self._columns] for start in range(0, len(tiles), self._columns)
        ]

    def put(self, own: Motif) -> OptionTile:
        """Add a drawing, in place of any earlier one with its key."""
        tile = self._option_tile(Option(self.gene, own.key, own))
        for earlier in [each for each in self.tiles if each.key == own.key]:
            self.take_off(earlier)
        self.tiles.append(tile)
        self._arrange()
        return tile

    def take_off(self, tile: OptionTile) -> None:
        self.tiles.remove(tile)
        self._grid.removeWidget(tile)
        discard(tile)
        self._arrange()
        self.tick([each.key for each in self.ticked] or self._drawn)

    def offer(self, drawn: Collection[str]) -> None:
        """Tick what the seed drew, unless the person has chosen for themselves."""
        self._drawn = drawn
        if not self.is_hand_picked:
            self.tick(drawn)

    def pick(self, keys: Collection[str]) -> None:
        self.is_hand_picked = True
        self.tick(keys)

    def tick(self, keys: Collection[str]) -> None:
        wanted = [tile for tile in self.tiles if tile.key in keys][:MOST_PER_MODULE]
        for tile in self.tiles:
            tile.setChecked(tile in wanted)
        ticked, total = len(self.ticked), len(self.tiles)
        fixed = _("1 of {total}, the same in every design.")
        text = fixed if ticked == 1 else _("{ticked} of {total}")
        if ticked == MOST_PER_MODULE < total:
            text = _("{ticked} of {total}, the most for a session. Untick one to add another.")
        self.count.setText(text.format(ticked=ticked, total=total))
        self.all_box.setChecked(ticked == MOST_PER_MODULE or set(keys) >= set(self.usual))
        self.changed.emit()

    def fit(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            self._arrange()

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.setContentsMargins(7, 0, 7, 0)
        heading.setSpacing(12)
        title = label(GENES[self.gene].title.local, bold=True)
        for text in (title, self.count):
            text.setWordWrap(False)
            heading.addWidget(text)
        heading.addStretch()
        heading.addWidget(self.all_box)
        self._grid.setSpacing(0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(2)
        column.addLayout(heading)
        column.addLayout(self._grid)

    def _option_tile(self, option: Option) -> OptionTile:
        tile = self._joined(OptionTile(option, self))
        tile.clicked.connect(self._tile_clicked)
        tile.pointed_at.connect(partial(self.pointed_at.emit, tile))
        tile.removal_asked.connect(partial(self.removal_asked.emit, tile))
        return tile

    def _joined(self, tile: AnyTile) -> AnyTile:
        tile.focused.connect(partial(self._enter, tile))
        tile.stepped.connect(partial(self.stepped.emit, tile))
        return tile

    def _arrange(self) -> None:
        for row, tiles in enumerate(self.rows):
            for column, tile in enumerate(tiles):
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, row, column)
        self._make_tab_stop(self.rows[0][0])

    def _enter(self, tile: Tile) -> None:
        self._make_tab_stop(tile)
        self.entered.emit(tile)

    def _make_tab_stop(self, stop: Tile) -> None:
        for tile in self._every_tile:
            tile.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QWidget.setTabOrder(self.all_box, stop)

    def _tile_clicked(self) -> None:
        ticked = self.ticked or [tile for tile in self.tiles if tile is self.sender()]
        if len(ticked) > MOST_PER_MODULE:
            ticked = [tile for tile in ticked if tile is not self.sender()]
        self.pick([tile.key for tile in ticked])

    def _all_clicked(self, is_ticked: bool) -> None:
        self.pick(self.usual if is_ticked else self._drawn)


class KitPicker(Scroller):
    changed = pyqtSignal()
    pointed_at = pyqtSignal(OptionTile)
    addition_asked = pyqtSignal(Module)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Motifs"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.shelves = {gene: Shelf(gene) for gene in SHOWN_ORDER}
        self._drawn = Kit.drawn(0)
        for shelf in self.shelves.values():
            self.column.addWidget(shelf)
            shelf.changed.connect(self.changed)
            shelf.pointed_at.connect(self.pointed_at)
            shelf.removal_asked.connect(self._confirm_removal)
            shelf.entered.connect(self._reveal)
            shelf.stepped.connect(self._step)
            if shelf.add_tile and shelf.module:
                shelf.add_tile.clicked.connect(partial(self._ask_addition, shelf.module))
        self.painting = LatestWork(self)
        self.painting.succeeded.connect(self._painted)
        self._paint_missing()

    @property
    def kit(self) -> Kit:
        """The ticked options. It widens unless the person has picked motifs themselves."""
        shelves = [self.shelves[gene] for gene in range(len(self._drawn.choices))]
        choices = tuple(
            tuple(tile.key for tile in shelf.ticked) if shelf.is_hand_picked else drawn
            for shelf, drawn in zip(shelves, self._drawn.choices, strict=True)
        )
        picked_motifs = any(shelf.is_hand_picked and shelf.module for shelf in shelves)
        return Kit(choices, widens=self._drawn.widens and not picked_motifs)

    @property
    def sample(self) -> Design:
        """The design made of the first ticked option of each gene."""
        design = Design.from_code("0" * len(MODULES))
        for gene in range(len(self._drawn.choices)):
            design = self.shelves[gene].ticked[0].option.placed_in(design)
        return design

    @property
    def ticked_own_motifs(self) -> list[Motif]:
        return [tile.own for tile in self._tiles if tile.own and tile.isChecked()]

    def offer(self, drawn: Kit, *, overrule: bool = False) -> None:
        """Tick a drawn kit on the shelves that were not picked by hand, or else on all."""
        self._drawn = drawn
        with QSignalBlocker(self):
            for gene, shelf in self.shelves.items():
                in_kit = gene < len(drawn.choices)
                shelf.is_hand_picked &= in_kit and not overrule
                # Even one that is not hidden would be styled and laid out for it.
                if shelf.isHidden() == in_kit:
                    shelf.setVisible(in_kit)
                if in_kit:
                    shelf.offer(drawn.choices[gene])
        self.changed.emit()

    def tick_all(self) -> None:
        for shelf in self.shelves.values():
            shelf.pick(shelf.usual)

    def include(self, own: OwnMotif) -> None:
        """Show and tick a drawing that has just joined the library."""
        shelf = self.shelves[MODULES.index(own.module)]
        tile = shelf.put(own.motif)
        shelf.pick([each.key for each in (*shelf.ticked, tile)])
        tile.show()
        tile.setFocus()
        self._paint_missing()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for shelf in self.shelves.values():
            shelf.fit(max(self.viewport().width() // TILE_WIDTH, 1))
        super().resizeEvent(event)

    @property
    def _tiles(self) -> list[OptionTile]:
        return [tile for shelf in self.shelves.values() for tile in shelf.tiles]

    def _paint_missing(self) -> None:
        """Paint the next few tiles that lack a picture, from the top, where they are in view."""
        px = round(PICTURE_SIDE * self.devicePixelRatioF())
        wanted = [tile for tile in self._tiles if not tile.picture][:COLUMNS]

        def work(progress: Progress) -> dict[OptionTile, QImage]:
            pictures = {}
            for index, tile in enumerate(wanted):
                progress(index / len(wanted))
                pictures[tile] = tile.option.picture(px)
            return pictures

        if wanted:
            self.painting.ask(work)

    def _painted(self, pictures: dict[OptionTile, QImage]) -> None:
        for tile in self._tiles:
            if tile in pictures:
                tile.show_picture(pictures[tile])
        self._paint_missing()

    def _ask_addition(self, module: Module) -> None:
        self.addition_asked.emit(module)

    def _reveal(self, tile: Tile) -> None:
        # Scrolling under a pressed button would move the click to another tile.
        if not tile.underMouse():
            self.ensureWidgetVisible(tile, 0, 36)

    def _step(self, tile: Tile, across: int, down: int) -> None:
        rows = [row for shelf in self.shelves.values() if shelf.isVisible() for row in shelf.rows]
        index = next(index for index, row in enumerate(rows) if tile in row)
        row = rows[min(max(index + down, 0), len(rows) - 1)]
        row[min(max(rows[index].index(tile) + across, 0), len(row) - 1)].setFocus()

    def _confirm_removal(self, tile: OptionTile) -> None:
        question = _("Remove “{name}” from your library? Sessions that use it keep their own copy.")
        choices = {_("Remove"): partial(self._remove, tile), _("Cancel"): None}
        warn(self, question.format(name=tile.option.name), choices)

    def _remove(self, tile: OptionTile) -> None:
        try:
            remove_own_motif(OwnMotif(MODULES[tile.option.gene], tile.option.motif))
        except OSError as error:
            show_error(self, error)
            return
        shelf = self.shelves[tile.option.gene]
        shelf.tiles[0].setFocus()
        shelf.take_off(tile)

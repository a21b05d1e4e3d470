"""Picks the print of one face of a product: a design, its repeat, or a coordinate."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QLabel, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.state.look import Look
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import Scroller, flush, label
from app.gui.widgets.forms import side_by_side
from app.gui.widgets.quantity import QuantityField
from patterns.collection import Item
from patterns.compose.lawful import drawn_like
from patterns.coordinates import TAKES, Coordinate, Kind
from patterns.export.lineup import Article
from patterns.finish import Finish
from patterns.genes import STYLE_GENES, Composition
from patterns.layouts import Detail, Layout
from patterns.piece import Piece
from patterns.system.language import _

SIDE = 116
COLUMNS = 6
PLAIN = Item("cushion")
"""An item whose print is the design in hand, as it is."""


class PrintPicker(Scroller):
    changed = pyqtSignal()

    def __init__(
        self, item: Item, pieces: Sequence[Piece], finish: Finish, render_queue: RenderQueue
    ) -> None:
        """Offer `pieces`, and the coordinates of the first, which is the design in hand."""
        super().__init__()
        self._item, self._hero, self._finish = item, pieces[0], finish
        coordinates = [Coordinate.usual(kind) for kind in Kind]
        others = list(dict.fromkeys(pieces))[1:]
        self._prints = [
            PLAIN,
            *(replace(PLAIN, coordinate=each) for each in coordinates),
            *(replace(PLAIN, piece=each) for each in others),
        ]
        names = [
            _("Your design"),
            *(each.title.local for each in coordinates),
            *(_("Edited by hand") if each.edits else _("Favourite") for each in others),
        ]
        titles = STYLE_GENES[0].option_titles
        self.prints, self.compositions, self.takes = (QButtonGroup(self) for _each in range(3))
        self._composition_box = _choices(
            _("Composition"),
            self.compositions,
            [titles[each].local for each in Composition],
            render_queue,
        )
        takes = [str(take + 1) for take in range(TAKES)]
        self._take_box = _choices(_("Versions of it"), self.takes, takes, render_queue)
        self._tiny_note = label(
            _("So small a product shows only a design's centre and its edging."), "muted"
        )
        self.repeated = QCheckBox(_("As an all-over repeat"))
        self.opposite = QCheckBox(_("On the opposite ground to your design"))
        self.scale = QuantityField("cm", _("Width of one repeat"))
        self.scale.setFixedWidth(SIDE)
        self._scale_name = QLabel(_("Width of one repeat"))
        self._scale_name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if item.repeat_mm:
            self.scale.set_value(item.repeat_mm)
        for part in (
            _choices(_("Print"), self.prints, names, render_queue),
            side_by_side(self.repeated, self.opposite, self._scale_name, self.scale),
            self._take_box,
            self._composition_box,
            self._tiny_note,
        ):
            self.column.addWidget(part)
        self.column.addStretch()

        self.prints.idClicked.connect(self._take_print)
        self.compositions.idClicked.connect(self._take_composition)
        self.takes.idClicked.connect(self._vary)
        self.opposite.clicked.connect(self._vary)
        self.repeated.clicked.connect(self._repeat)
        self._show(item)

    def printed_on(self, product: Item) -> Item:
        """Return `product` with this print. Raises InputError if the scale is no length."""
        has_scale = not self.scale.isHidden() and self.scale.text().strip()
        repeat_mm = self.scale.value() if has_scale else None
        return product.printed_as(replace(self._item, repeat_mm=repeat_mm))

    def show_on(self, product: Item) -> None:
        self._show(product.printed_as(self._item))

    @property
    def is_coordinate(self) -> bool:
        return self._article(self._item).layout.is_coordinate

    @property
    def is_repeat(self) -> bool:
        return self._item.tile(self._hero) is not None

    @property
    def _piece(self) -> Piece:
        return self._item.piece or self._hero

    def _take_print(self, index: int) -> None:
        if index != self._index():
            self.scale.clear()
            self._show(self._item.printed_as(self._prints[index]))

    def _take_composition(self, index: int) -> None:
        picked = list(Composition)[index]
        is_own = picked is self._piece.design.style.composition
        self._show(replace(self._item, composition=None if is_own else picked))

    def _vary(self) -> None:
        if coordinate := self._item.coordinate:
            take, opposite = self.takes.checkedId() + 1, self.opposite.isChecked()
            self._show(replace(self._item, coordinate=Coordinate(coordinate.kind, take, opposite)))

    def _repeat(self, wanted: bool) -> None:
        repeats = self._piece.layout.wraps_x
        self._show(
            replace(self._item, framed=repeats and not wanted, repeated=wanted and not repeats)
        )

    def _index(self) -> int:
        kind = self._item.coordinate and self._item.coordinate.kind
        offered = [(each.piece, each.coordinate and each.coordinate.kind) for each in self._prints]
        return offered.index((self._item.piece, kind)) if (self._item.piece, kind) in offered else 0

    def _article(self, item: Item) -> Article:
        return Article.of(replace(item, repeat_mm=None), self._hero)

    def _show(self, item: Item) -> None:
        self._item = item
        layout, coordinate, chosen = self._article(item).layout, item.coordinate, self._index()
        prints = [item.printed_as(each) for each in self._prints]
        prints[chosen] = item
        self._fill(self.prints, prints, chosen)
        if coordinate:
            takes = (replace(coordinate, take=take + 1) for take in range(TAKES))
            variants = [replace(item, coordinate=each) for each in takes]
            self._fill(self.takes, variants, coordinate.take - 1)
            self.opposite.setChecked(coordinate.opposite)
        elif not layout.is_coordinate:
            own = item.composition or self._piece.design.style.composition
            variants = [replace(item, composition=each) for each in Composition]
            self._offer_distinct(layout, own)
            self._fill(self.compositions, variants, list(Composition).index(own))
        self.repeated.setChecked(self.is_repeat)
        if layout.cut:
            self.scale.setPlaceholderText(f"{round(layout.cut.repeat_mm / 10, 1):g}" + _(" cm"))
        is_tiny = layout.detail is Detail.TINY and not layout.cut
        has_scale = self.is_repeat and bool(layout.cut) and not layout.wraps_y
        for part, applies in (
            (self._take_box, coordinate is not None),
            (self.opposite, coordinate is not None),
            (self._composition_box, not (is_tiny or layout.is_coordinate)),
            (self._tiny_note, is_tiny),
            (self.repeated, not (layout.is_coordinate or layout.wraps_x)),
            (self.scale, has_scale),
            (self._scale_name, has_scale),
        ):
            part.setVisible(applies)
        self.changed.emit()

    def _offer_distinct(self, layout: Layout, chosen: Composition) -> None:
        """Show one of the compositions that are drawn alike, as several are on a round cloth."""
        grid = self._composition_box.layout()
        assert isinstance(grid, QGridLayout)
        like = partial(drawn_like, self._piece.design.style, layout)
        offered = {like(each): like(each) for each in Composition} | {like(chosen): chosen}
        places = {each: place for place, each in enumerate(offered.values(), COLUMNS)}
        for composition, button in zip(Composition, self.compositions.buttons(), strict=True):
            button.setVisible(composition in places)
            if composition in places:
                grid.addWidget(button, *divmod(places[composition], COLUMNS))

    def _fill(self, group: QButtonGroup, items: Sequence[Item], chosen: int) -> None:
        group.button(chosen).setChecked(True)
        for button, article in zip(group.buttons(), map(self._article, items), strict=True):
            assert isinstance(button, Thumbnail)
            # On a large product, a coordinate would be too small to tell from the others.
            layout = article.tile if article.layout.is_coordinate else article.layout
            button.cloth.show_look(Look(article.design, layout.text, self._finish))


def _choices(
    heading: str, group: QButtonGroup, names: Sequence[str], render_queue: RenderQueue
) -> QWidget:
    box = QWidget()
    grid = flush(QGridLayout(box))
    grid.addWidget(label(heading, bold=True), 0, 0, 1, COLUMNS + 1)
    for index, name in enumerate(names):
        thumbnail, caption = Thumbnail(render_queue, SIDE), label(name, scale=0.85)
        thumbnail.setCheckable(True)
        thumbnail.setAccessibleName(name)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        thumbnail.column.addWidget(caption)
        group.addButton(thumbnail, index)
        grid.addWidget(thumbnail, *divmod(COLUMNS + index, COLUMNS))
    grid.setColumnStretch(COLUMNS, 1)
    return box

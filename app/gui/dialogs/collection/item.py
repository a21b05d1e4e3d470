"""Gives one product another size, composition or design."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.state.look import Look
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import Scroller, fit_to_screen, flush, label, say
from app.gui.widgets.quantity import QuantityField
from patterns.collection import Item
from patterns.errors import InputError
from patterns.export.lineup import Article
from patterns.finish import Finish
from patterns.genes import STYLE_GENES, Composition
from patterns.layouts import Detail
from patterns.piece import Piece
from patterns.products import OWN, product_named
from patterns.system.language import _

SIDE = 116
COLUMNS = 5
USUAL_SIZE = QSize(700, 640)


class ItemDialog(QDialog):
    def __init__(
        self,
        item: Item,
        pieces: Sequence[Piece],
        finish: Finish,
        render_queue: RenderQueue,
        parent: QWidget,
    ) -> None:
        """Offer `pieces`, the first of which is the design in hand."""
        super().__init__(parent)
        self.item: Item | None = item
        """Once accepted, as it is to be. None if it is to go."""
        self._before, self._finish, product = item, finish, item.product
        self._pieces = list(dict.fromkeys(pieces))
        self.setWindowTitle(product.title.local)
        self._has_height = product.layout_name in ("square", "runner")
        self.width_cm = QuantityField("cm", _("Width in centimetres"), takes_sides=self._has_height)
        self.height_cm = QuantityField("cm", _("Height in centimetres"))
        self.width_cm.set_value(product.width_mm)
        self.height_cm.set_value(product.height_mm)
        self.warning = label(look="warning")

        scroller, titles = Scroller(), STYLE_GENES[0].option_titles
        self.compositions, self.designs = QButtonGroup(self), QButtonGroup(self)
        codes, compositions = (
            [each.design.code for each in self._pieces],
            [titles[each].local for each in Composition],
        )
        self._composition_box = _choices(
            _("Composition"), self.compositions, compositions, render_queue
        )
        self._tiny_note = label(
            _("So small a product shows only a design's centre and its edging."), "muted"
        )
        self.framed = QCheckBox(_("Compose it for this product, in place of its repeat"))
        self.framed.setChecked(item.framed)
        designs_box = _choices(_("Your design, or a favourite"), self.designs, codes, render_queue)
        for part in self._composition_box, self._tiny_note, designs_box, self.framed:
            scroller.column.addWidget(part)
        scroller.column.addStretch()
        self.designs.button(self._pieces.index(item.piece) if item.piece else 0).click()
        self._show(item.composition)
        self.designs.buttonClicked.connect(self._take_piece)
        self.framed.clicked.connect(lambda: self._show(self._composition()))
        self._lay_out(scroller)

    def accept(self) -> None:
        try:
            self.item = self._altered()
        except InputError as error:
            say(self.warning, str(error))
        else:
            super().accept()

    def _altered(self) -> Item:
        usual, piece = product_named(self._before.product_name), self._piece()
        width, height = self.width_cm.sides()
        if self._has_height:
            height = self.height_cm.value()
        elif height is None:
            height = width
        composition = self._composition()
        return Item(
            usual.name,
            size_mm=None
            if (width, height) == (usual.width_mm, usual.height_mm)
            else (width, height),
            piece=piece if self.designs.checkedId() else None,
            composition=None if composition is piece.design.style.composition else composition,
            framed=self.framed.isChecked(),
        )

    def _piece(self) -> Piece:
        return self._pieces[self.designs.checkedId()]

    def _composition(self) -> Composition:
        return list(Composition)[self.compositions.checkedId()]

    def _take_piece(self) -> None:
        self.framed.setChecked(False)
        self._show(None)

    def _show(self, composition: Composition | None) -> None:
        piece = self._piece()
        shown = composition or piece.design.style.composition
        self.compositions.button(list(Composition).index(shown)).click()
        item = replace(self._before, piece=piece, framed=self.framed.isChecked())
        variants = [Article.of(replace(item, composition=each), piece) for each in Composition]
        plain = replace(item, piece=None, composition=None, framed=False)
        others = [
            Article.of(replace(plain, framed=item.framed and each == piece), each)
            for each in self._pieces
        ]
        for group, articles in ((self.compositions, variants), (self.designs, others)):
            for button, article in zip(group.buttons(), articles, strict=True):
                assert isinstance(button, Thumbnail)
                button.cloth.show_look(Look(article.design, article.layout.text, self._finish))
        is_tiny = variants[0].layout.detail is Detail.TINY and not variants[0].layout.cut
        self._composition_box.setVisible(not is_tiny)
        self._tiny_note.setVisible(is_tiny)
        self.framed.setVisible(piece.layout.wraps_x and not item.product.layout.wraps_x)

    def _remove(self) -> None:
        self.item = None
        super().accept()

    def _lay_out(self, scroller: Scroller) -> None:
        size = QHBoxLayout()
        size.addWidget(QLabel(_("Size") if self._has_height else _("Width")))
        for part in (self.width_cm, QLabel("×"), self.height_cm)[: 3 if self._has_height else 1]:
            size.addWidget(part)
        size.addStretch(1)
        self.width_cm.textEdited.connect(self._take_height)
        buttons = QDialogButtonBox(QDialogButtonBox.Ok | QDialogButtonBox.Cancel)
        if self._before.product_name == OWN.name:
            buttons.addButton(_("Remove"), QDialogButtonBox.ResetRole).clicked.connect(self._remove)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(size)
        for widget in (self.warning, scroller, buttons):
            column.addWidget(widget)
        self.warning.hide()
        fit_to_screen(self, USUAL_SIZE)

    def _take_height(self) -> None:
        with suppress(InputError):
            if (height := self.width_cm.sides()[1]) is not None:
                self.height_cm.set_value(height)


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

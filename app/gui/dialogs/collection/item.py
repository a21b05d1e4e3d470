"""Gives one product a name, a size, a print and a back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PyQt5.QtCore import QSize
from PyQt5.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from app.gui.dialogs.collection.prints import PrintPicker
from app.gui.state.render_queue import RenderQueue
from app.gui.widgets.controls import dialog_button, fit_to_screen, label, say
from app.gui.widgets.forms import choice, select
from app.gui.widgets.quantity import QuantityField
from patterns.collection import LONGEST_NAME, MOST_ITEMS, TWO_FACED, Item
from patterns.coordinates import Coordinate, Kind
from patterns.errors import InputError
from patterns.export.lineup import Article, Lineup
from patterns.finish import Finish
from patterns.piece import Piece
from patterns.products import OWN, PRODUCTS, SPOONFLOWER
from patterns.system.language import _

USUAL_SIZE = QSize(850, 600)


class Sequel(Enum):
    """What is to follow, once the dialog is accepted."""

    NOTHING = auto()
    DUPLICATE = auto()
    YARDAGE = auto()
    EDIT = auto()
    REMOVE = auto()


class ItemDialog(QDialog):
    def __init__(
        self,
        item: Item,
        lineup: Lineup,
        favourites: Sequence[Piece],
        finish: Finish,
        render_queue: RenderQueue,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.item, self.sequel = item, Sequel.NOTHING
        """Once accepted, the item as it is to be."""
        self._lineup, product = lineup, item.product
        self.setWindowTitle(item.name or product.title.local)
        self.name = QLineEdit(item.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName(_("Name"))
        self.width_cm = QuantityField("cm", _("Width in centimetres"))
        self.height_cm, self._by = QuantityField("cm", _("Height in centimetres")), QLabel("×")
        self.width_cm.set_value(product.width_mm)
        self.height_cm.set_value(product.height_mm)
        things = {name: each.title.local for name, each in PRODUCTS.items()}
        self.shown_as = choice({"": _("Plain cloth")} | things)
        self.shown_as.setAccessibleName(_("Shown as"))
        select(self.shown_as, item.shown_as)
        self.spoonflower = QCheckBox(_("For Spoonflower: 18 in at 150 dpi"))
        self.spoonflower.setChecked(item.product_name == SPOONFLOWER.name)
        self.has_back = QCheckBox(_("With a back"))
        self.has_back.setChecked(item.back is not None)
        self.warning = label(look="warning")

        pieces = [lineup.hero, *favourites, *(face.piece for face in item.faces if face.piece)]
        back = item.back or Item(item.product_name, coordinate=Coordinate.usual(Kind.TEXTURE))
        self.front, self.back = (
            PrintPicker(item.printed_as(face), pieces, finish, render_queue)
            for face in (item, back)
        )
        self.faces = QTabWidget()
        self.faces.setDocumentMode(True)
        self.faces.addTab(self.front, _("Front face"))
        self.faces.addTab(self.back, _("Back face"))
        self.sequels = {
            Sequel.DUPLICATE: dialog_button(_("Duplicate")),
            Sequel.YARDAGE: dialog_button(_("Add Its Yardage")),
            Sequel.EDIT: dialog_button(_("Edit by Hand…")),
            Sequel.REMOVE: dialog_button(_("Remove")),
        }
        self._lay_out()

        self.width_cm.textEdited.connect(self._take_height)
        self.shown_as.activated.connect(self._take_product)
        self.spoonflower.clicked.connect(self._take_product)
        self.has_back.clicked.connect(lambda wanted: self._turn_to(int(wanted)))
        for signal in self.front.changed, self.back.changed, self.faces.currentChanged:
            signal.connect(self._follow)
        self._follow()

    @property
    def is_on_back(self) -> bool:
        return self.faces.currentWidget() is self.back

    def accept(self) -> None:
        self._finish(Sequel.NOTHING)

    def _finish(self, sequel: Sequel) -> None:
        try:
            self.item = self.item if sequel is Sequel.REMOVE else self._altered()
        except InputError as error:
            say(self.warning, str(error))
        else:
            self.sequel = sequel
            super().accept()

    def _product(self) -> Item:
        """Return the chosen product, at its usual size and with no print of its own."""
        name = self.item.product_name
        if name in ("yardage", SPOONFLOWER.name):
            name = SPOONFLOWER.name if self.spoonflower.isChecked() else "yardage"
        return Item(name, name=self.name.text().strip(), shown_as=self.shown_as.currentData())

    def _altered(self) -> Item:
        item = self._product()
        usual, (width, height) = item.product, self.width_cm.sides()
        if self.width_cm.takes_sides:
            height = self.height_cm.value()
        size = width, width if height is None else height
        item = replace(item, size_mm=None if size == (usual.width_mm, usual.height_mm) else size)
        has_back = self.has_back.isChecked() and usual.thing in TWO_FACED
        back = self.back.printed_on(item) if has_back else None
        item = replace(self.front.printed_on(item), back=back)
        Article.faces_of(item, self._lineup.hero)  # Raises for a scale that cannot be made.
        return item

    def _take_product(self) -> None:
        item = self._product()
        if item.product_name != OWN.name:
            self.width_cm.set_value(item.product.width_mm)
        for picker in self.front, self.back:
            picker.show_on(item)
        self.width_cm.show_as_read()

    def _turn_to(self, face: int) -> None:
        self.faces.setCurrentIndex(face)
        self._follow()

    def _follow(self) -> None:
        """Show the fields and buttons that apply to the product and its print."""
        product, items = self._product().product, self._lineup.collection.items
        self.name.setPlaceholderText(product.title.local)
        self.width_cm.takes_sides = product.layout_name in ("square", "runner")
        self.width_cm.setEnabled(not self.spoonflower.isChecked())
        has_back = product.thing in TWO_FACED and self.has_back.isChecked()
        if not has_back:
            self.faces.setCurrentIndex(0)
        picker = self.back if self.is_on_back else self.front
        is_yardage, has_room = product.layout.wraps_y, len(items) < MOST_ITEMS - 1
        # The last of a product stays, to be ticked again.
        alike = sum(each.product_name == self.item.product_name for each in items)
        for part, applies in (
            (self._by, self.width_cm.takes_sides),
            (self.height_cm, self.width_cm.takes_sides),
            (self.spoonflower, is_yardage and product.name != OWN.name),
            (self.has_back, product.thing in TWO_FACED),
            (self.faces.tabBar(), has_back),
            (self.sequels[Sequel.DUPLICATE], has_room),
            (self.sequels[Sequel.YARDAGE], has_room and picker.is_repeat and not is_yardage),
            (self.sequels[Sequel.EDIT], not picker.is_coordinate),
            (self.sequels[Sequel.REMOVE], alike > 1 or self.item.product_name not in PRODUCTS),
        ):
            part.setVisible(applies)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(QLabel(_("Name")))
        top.addWidget(self.name, stretch=2)
        top.addWidget(QLabel(_("Size")))
        for field, stretch in ((self.width_cm, 1), (self._by, 0), (self.height_cm, 1)):
            top.addWidget(field, stretch)
        if self.item.product_name == OWN.name:
            top.addWidget(QLabel(_("Shown as")))
            top.addWidget(self.shown_as)
        top.addWidget(self.spoonflower)
        top.addWidget(self.has_back)
        buttons = QDialogButtonBox(QDialogButtonBox.Ok | QDialogButtonBox.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        foot = QHBoxLayout()
        for sequel, button in self.sequels.items():
            button.clicked.connect(partial(self._finish, sequel))
            foot.addWidget(button)
        foot.addWidget(buttons, stretch=1)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self.warning)
        column.addWidget(self.faces)
        column.addLayout(foot)
        self.warning.hide()
        fit_to_screen(self, USUAL_SIZE)

    def _take_height(self) -> None:
        with suppress(InputError):
            if (height := self.width_cm.sides()[1]) is not None:
                self.height_cm.set_value(height)

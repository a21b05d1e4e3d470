"""The column beside the sheet, which gives the selected drawings a part and casts."""

from collections import Counter
from functools import partial

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QCheckBox, QGridLayout, QPushButton

from app.gui.dialogs.sorting.tiles import Tiles, cast_title
from app.gui.theme import text_width
from app.gui.widgets.controls import Scroller, dialog_button, flush, label
from app.own_library.sorting import CASTS
from patterns.modules import MODULES, Module, Role
from patterns.system.language import _
from patterns.tags import Tag

WIDTH = 270


class Sorter(Scroller):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__()
        self._tiles = tiles
        self.setFixedWidth(text_width(WIDTH))
        figures_first = sorted(MODULES, key=lambda module: module.role is not Role.FIGURE)
        self.parts = {module: _choice() for module in figures_first}
        self.leave_out = _choice(_("Leave out"))
        self.boxes = {cast: QCheckBox(cast_title(cast)) for cast in CASTS}
        self.boxes[Tag.ANIMAL] = QCheckBox(_("Shows an animal"))

        parts, casts = flush(QGridLayout(), 4), flush(QGridLayout(), 4)
        for index, (module, button) in enumerate(self.parts.items()):
            parts.addWidget(button, *divmod(index, 2))
            button.clicked.connect(partial(self._move, module))
        for index, cast in enumerate(CASTS):
            casts.addWidget(self.boxes[cast], *divmod(index, 2))
        for tag, box in self.boxes.items():
            box.clicked.connect(partial(self._tick, tag))
        self.leave_out.clicked.connect(tiles.leave_out_selected)
        self.column.setSpacing(6)
        self.column.addWidget(label(_("Part"), bold=True))
        self.column.addLayout(parts)
        self.column.addWidget(self.leave_out)
        self.column.addSpacing(10)
        self.column.addWidget(label(_("Casts"), bold=True))
        hint = _("A cloth with one of these themes shows only the drawings that suit it.")
        self.column.addWidget(label(hint, "muted", scale=0.9))
        self.column.addLayout(casts)
        self.column.addSpacing(10)
        self.column.addWidget(self.boxes[Tag.ANIMAL])
        self.column.addStretch()
        tiles.changed.connect(self._refresh)
        self._refresh()

    def _move(self, module: Module) -> None:
        self._tiles.change_selected(lambda entry: entry.moved_to(module))

    def _tick(self, tag: Tag) -> None:
        is_on = not all(tag in entry.tags for entry in self._tiles.selected)
        self._tiles.change_selected(lambda entry: entry.with_tag(tag, is_on))

    def _refresh(self) -> None:
        selected = self._tiles.selected
        counts = Counter(each.own.module for each in self._tiles.entries if not each.is_left_out)
        places = {None if each.is_left_out else each.own.module for each in selected}
        for module, button in self.parts.items():
            button.setText(module.title.local + (f"  {counts[module]}" if counts[module] else ""))
            button.setChecked(places == {module})
        self.leave_out.setChecked(places == {None})
        for tag, box in self.boxes.items():
            has = {tag in entry.tags for entry in selected}
            box.setTristate(len(has) > 1)
            state = Qt.CheckState.Checked if has == {True} else Qt.CheckState.Unchecked
            box.setCheckState(Qt.CheckState.PartiallyChecked if len(has) > 1 else state)
        for control in *self.parts.values(), *self.boxes.values(), self.leave_out:
            control.setEnabled(bool(selected))


def _choice(text: str = "") -> QPushButton:
    button = dialog_button(text)
    button.setProperty("look", "choice")
    button.setCheckable(True)
    return button

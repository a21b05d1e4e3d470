"""Chooses a palette, own colours and crackle."""

from dataclasses import replace
from functools import partial

from PyQt5.QtCore import QSize, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QIcon, QPixmap
from PyQt5.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSlider,
    QToolButton,
    QWidget,
)

from app.gui.widgets.colour_editor import ColourEditor
from app.gui.widgets.controls import flush
from patterns.finish import DYES, Finish, Palette, dye_name
from patterns.render.paths import painting
from patterns.system.language import _

CRACKLE_STEPS = 10
CHIP_PX = 14


class FinishPicker(QWidget):
    changed = pyqtSignal(object)
    """The new Finish, whenever the person changes it."""
    tried = pyqtSignal(object)
    """The Finish under a colour's slider while it is dragged. `changed` always follows."""

    def __init__(self, finish: Finish, *, with_crackle: bool = True) -> None:
        super().__init__()
        self.finish = finish
        self._own: Palette | None = None
        self._role: str | None = None
        """The colour that is being edited."""

        self.dyes = QComboBox()
        self.dyes.setIconSize(QSize(3 * CHIP_PX, CHIP_PX))
        self.dyes.setMaxVisibleItems(len(DYES) + 1)
        for dye in DYES.values():
            self.dyes.addItem(_palette_icon(dye.palette), dye.title.local)
        self.dyes.addItem(_("Own colours"))
        self.dyes.activated.connect(self._choose_dye)

        colours = QHBoxLayout()
        self.colour_buttons: dict[str, QToolButton] = {}
        for role, name in (("dark", _("Dye")), ("pale", _("Pale dip")), ("cloth", _("Cloth"))):
            button = self.colour_buttons[role] = QToolButton()
            button.setText(name)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setCheckable(True)
            button.clicked.connect(partial(self._toggle_editor, role))
            colours.addWidget(button)
        colours.addStretch()
        self.editor = ColourEditor()
        self.editor.tried.connect(lambda colour: self.tried.emit(self._recoloured(colour)))
        self.editor.chosen.connect(self._choose_colour)
        self.white_ground = QCheckBox(_("Wax the ground, dye the motifs"))
        self.white_ground.clicked.connect(self._choose_ground)

        self.crackle = QSlider(Qt.Orientation.Horizontal)
        self.crackle.setRange(0, CRACKLE_STEPS)
        self.crackle.setPageStep(2)
        self.crackle.setAccessibleName(_("Crackle"))
        # Each change is saved, so a drag counts once, when it ends.
        self.crackle.setTracking(False)
        self.crackle.valueChanged.connect(self._choose_crackle)
        crackle = QHBoxLayout()
        for part in (QLabel(_("None")), self.crackle, QLabel(_("Heavy"))):
            crackle.addWidget(part)

        self.rows = flush(QFormLayout(self))
        self.rows.addRow(_("Palette"), self.dyes)
        self.rows.addRow(_("Colours"), colours)
        self.rows.addRow(self.editor)
        self.editor.hide()
        self.rows.addRow(self.white_ground)
        if with_crackle:
            self.rows.addRow(_("Crackle"), crackle)
        self.set_finish(finish)

    def offer_own(self, palette: Palette | None) -> None:
        """Put these under "Own colours", to come back to after another dye."""
        self._own = palette
        self.dyes.setItemIcon(len(DYES), QIcon() if palette is None else _palette_icon(palette))

    def set_finish(self, finish: Finish) -> None:
        """Show `finish`, without sending `changed`."""
        self.finish, palette = finish, finish.palette
        dye = dye_name(palette)
        if dye is None:
            self.offer_own(palette)
        self.dyes.setCurrentIndex([*DYES, None].index(dye))
        for role, button in self.colour_buttons.items():
            button.setIcon(_icon(getattr(palette, role)))
            button.setToolTip(getattr(palette, role))
        if self._role:
            self.editor.show_colour(getattr(palette, self._role))
        self.white_ground.setChecked(palette.white_ground)
        self.crackle.setValue(round(finish.crackle * CRACKLE_STEPS))

    def _change(self, finish: Finish) -> None:
        different = finish != self.finish
        self.set_finish(finish)
        if different:
            self.changed.emit(finish)

    def _choose_dye(self, index: int) -> None:
        palette = [*(dye.palette for dye in DYES.values()), self._own][index]
        self._change(replace(self.finish, palette=palette or self.finish.palette))
        if palette is None:
            self._edit("dark")

    def _choose_ground(self, white: bool) -> None:
        self._change(replace(self.finish, palette=replace(self.finish.palette, white_ground=white)))

    def _choose_crackle(self, steps: int) -> None:
        if steps != round(self.finish.crackle * CRACKLE_STEPS):
            self._change(replace(self.finish, crackle=steps / CRACKLE_STEPS))

    def _toggle_editor(self, role: str) -> None:
        self._edit(None if role == self._role else role)

    def _edit(self, role: str | None) -> None:
        self._role = role
        for its_role, button in self.colour_buttons.items():
            button.setChecked(its_role == role)
        self.editor.setVisible(role is not None)
        self.set_finish(self.finish)

    def _choose_colour(self, colour: str) -> None:
        self.set_finish(self._recoloured(colour))
        self.changed.emit(self.finish)

    def _recoloured(self, colour: str) -> Finish:
        old, role = self.finish.palette, self._role or "dark"
        if QColor(colour) == QColor(getattr(old, role)):
            return self.finish
        colours = {name: getattr(old, name) for name in self.colour_buttons} | {role: colour}
        mixed = old.pale == Palette.own(old.dark, old.cloth).pale
        built_in = any(old.pale == dye.palette.pale for dye in DYES.values())
        if (mixed and role != "pale") or (built_in and role == "dark"):
            # A pale dip is the same dye, thinner, unless the person has given it a colour.
            del colours["pale"]
        return replace(self.finish, palette=Palette.own(**colours, white_ground=old.white_ground))


def _palette_icon(palette: Palette) -> QIcon:
    return _icon(palette.ground, palette.pale, palette.figure)


def _icon(*colours: str) -> QIcon:
    """Return an icon of colour chips side by side, at twice their size for HiDPI screens."""
    side = 2 * CHIP_PX
    chips = QPixmap(side * len(colours), side)
    with painting(chips) as painter:
        for index, colour in enumerate(colours):
            painter.fillRect(index * side, 0, side, side, QColor(colour))
        painter.setPen(QColor("#606060"))
        painter.drawRect(chips.rect())
    icon = QIcon(chips)
    # Qt would tint the colours of a highlighted row.
    icon.addPixmap(chips, QIcon.Selected)
    return icon

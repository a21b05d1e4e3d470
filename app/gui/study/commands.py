"""The commands that a participant has: score, look closer, go on and choose."""

from collections.abc import Iterator
from dataclasses import replace

from PyQt5.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout

from app.gui.cloth.view import ClothView
from app.gui.commands import table
from app.gui.commands.command import Command, Host, InWindow, Menu
from app.gui.commands.languages import language_commands
from app.gui.dialogs.messages import present
from app.gui.widgets.controls import Button, label
from patterns.system.language import _
from surrogate.words import N_


def _commands_in(*menus: Menu) -> Iterator[Command]:
    return (entry for menu in menus for entry in menu.entries if isinstance(entry, Command))


_USUAL = {command.name: command for command in _commands_in(*table.MENUS)}


def _usual(*names: str) -> tuple[Command, ...]:
    return tuple(_USUAL[name] for name in names)


def _offer_to_choose(window: Host) -> None:
    """Ask the participant to confirm a choice. It cannot be undone, so Enter does not take it."""
    desk, genome = window.desk, window.desk.subject.genome
    dialog = QDialog(window)
    dialog.setWindowTitle(_("This is the one"))
    cloth = ClothView(desk.render_queue)
    side = min(460, window.height() - 170)
    cloth.setMinimumSize(side, side)
    cloth.show_look(desk.look(genome))
    no, yes = Button(_("Keep looking")), Button(_("Yes, end this part"), "main")
    no.clicked.connect(dialog.reject)
    yes.clicked.connect(dialog.accept)
    dialog.accepted.connect(lambda: desk.change(lambda session: session.choose(genome)))
    buttons = QHBoxLayout()
    buttons.addWidget(no)
    buttons.addWidget(yes)
    column = QVBoxLayout(dialog)
    column.addWidget(cloth, stretch=1)
    column.addWidget(label(_("Is this the cloth that you want? Choosing it ends this part.")))
    column.addLayout(buttons)
    no.setFocus()
    present(dialog)


_FILE = replace(table.FILE, entries=_usual("quit"))
_LANGUAGE = Menu(N_("Lan&guage 语言"), language_commands())
_CHOOSE = replace(
    _USUAL["choose"], label=N_("This Is the &One…"), run=InWindow(_offer_to_choose), checked=None
)

BETWEEN_SITTINGS = _FILE, _LANGUAGE
IN_A_SITTING = (
    _FILE,
    replace(
        table.DESIGN,
        entries=(
            *_usual("enlarge"),
            _CHOOSE,
            None,
            *_usual("confirm", "top", "raise", "lower", "clear"),
        ),
    ),
    replace(table.ROUND, entries=_usual("next")),
    replace(table.VIEW, entries=(*_usual("back", "zoom_in", "zoom_out", "fit"), None, _LANGUAGE)),
    replace(table.HELP, entries=_usual("keys")),
)

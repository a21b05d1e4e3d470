"""Turns a table of commands into Qt's actions and menus, and keeps them current."""

from collections.abc import Iterable
from functools import partial

from PyQt5.QtCore import QObject, Qt
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QAction, QMenu, QMenuBar

from app.gui.commands.command import Command, Host, InWindow, Listing, Menu
from patterns.language import _

# Buttons and sliders need these keys for themselves, so they are shortcuts only on a card.
_CONTROL_KEYS = {"Space", "Return", "PgUp", "PgDown", "Backspace"}


class Actions(QObject):
    def __init__(self, window: Host, menus: Iterable[Menu], offers: Iterable[Command]) -> None:
        self.menu_bar = QMenuBar()
        super().__init__(self.menu_bar)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._commands: dict[str, Command] = {}
        self.on_cards: list[QAction] = []
        """The actions whose keys work only while a design has the focus."""
        for menu in menus:
            self.menu_bar.addMenu(self.build(menu))
        for command in offers:
            self._declare(command)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def build(self, declared: Menu | Listing) -> QMenu:
        menu = QMenu(_(declared.title), self.menu_bar)
        if isinstance(declared, Listing):
            menu.aboutToShow.connect(partial(self._fill, menu, declared))
            return menu
        for entry in declared.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Command):
                menu.addAction(self._declare(entry))
            else:
                menu.addMenu(self.build(entry))
        return menu

    def refresh(self) -> None:
        for name, command in self._commands.items():
            self._update(self._actions[name], command)

    def _declare(self, command: Command) -> QAction:
        action = self._actions[command.name] = self._action(command, self)
        self._commands[command.name] = command
        if _CONTROL_KEYS.intersection(command.keys):
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self.on_cards.append(action)
        return action

    def _action(self, command: Command, parent: QObject) -> QAction:
        action = QAction(_(command.label), parent)
        action.setShortcuts([QKeySequence(keys) for keys in command.keys])
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.checked is not None)
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        desk = self._window.desk
        # Nothing is done to a design that is out of sight, so a motif on trial gives way first.
        desk.try_on(None)
        if isinstance(command.run, InWindow):
            command.run.step(self._window)
        else:
            command.run(desk)
        # Qt ticks an action as it is triggered, even if the command then changes nothing.
        if command.checked:
            self.refresh()

    def _update(self, action: QAction, command: Command) -> None:
        desk = self._window.desk
        action.setEnabled(command.enabled(desk))
        if command.checked:
            action.setChecked(command.checked(desk))
        if command.wording:
            # An ampersand in a file's or a motif's name is not a mnemonic.
            action.setText(command.wording(desk).replace("&", "&&"))

    def _fill(self, menu: QMenu, listing: Listing) -> None:
        menu.clear()
        for command in listing.commands(self._window.desk):
            action = self._action(command, menu)
            self._update(action, command)
            menu.addAction(action)

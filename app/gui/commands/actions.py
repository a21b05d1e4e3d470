"""Turns a table of commands into Qt's actions and menus, and keeps them current."""

from collections.abc import Iterable

from PyQt5.QtCore import QObject, Qt
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QAction, QMenu, QMenuBar

from app.gui.commands.command import Command, Host, InWindow, Menu
from patterns.system.language import _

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

    def __contains__(self, name: str) -> bool:
        """Return whether the window has this command. Its pages offer only those that it has."""
        return name in self._actions

    def build(self, declared: Menu) -> QMenu:
        menu = QMenu(_(declared.title), self.menu_bar)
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

    def press(self, key: str, *, repeated: bool) -> None:
        """Run the command that has this key, if it can run now."""
        for name, command in self._commands.items():
            if key in command.keys and (command.repeats or not repeated):
                self._actions[name].trigger()

    def _declare(self, command: Command) -> QAction:
        action = self._actions[command.name] = QAction(_(command.label), self)
        self._commands[command.name] = command
        action.setShortcuts([QKeySequence(keys) for keys in command.keys])
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.checked is not None)
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(lambda: self._run(command))
        if _CONTROL_KEYS.intersection(command.keys):
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self.on_cards.append(action)
        return action

    def _run(self, command: Command) -> None:
        desk = self._window.desk
        # Qt 5 lets code trigger an action that is disabled.
        if not command.enabled(desk):
            self.refresh()
            return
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

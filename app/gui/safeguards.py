"""Notices when the session's file is replaced or removed, and offers what was rescued."""

import signal
import socket
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QObject, QSocketNotifier, QTimer
from PyQt5.QtWidgets import QApplication, QMessageBox

from app.errors import MISTAKES
from app.gui.commands.command import Host
from app.gui.commands.files import switch_to
from app.gui.commands.saving import is_safe
from app.gui.dialogs.messages import Choices, warn
from app.gui.state import sessions
from app.gui.state.desk import Desk
from app.session import NotSavedError, Session
from app.session.losses import count_ratings
from app.study.naming import is_sitting_title
from patterns.system.language import _, ngettext

WATCH_MS = 2000
ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class FileWatch(QTimer):
    """Checks every few seconds that the session's file still holds everything.

    It polls, since network drives and sync clients do not all send notices.
    """

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.timeout.connect(self._verify)
        self.start(WATCH_MS)

    def _verify(self) -> None:
        desk = self._desk
        if desk.session.saving:
            return
        was_unsaved = desk.unsaved
        try:
            desk.session.verify()
        except NotSavedError as error:
            if not was_unsaved:
                desk.failed.emit(error)
        if desk.unsaved != was_unsaved:
            desk.changed.emit()


class SignalWatch(QObject):
    """Closes the session before a signal ends the process, or asks if that would lose work.

    If the window has hung, a second signal ends it at once.
    """

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._window = window
        # Python runs no handler while Qt waits for events, unless something wakes it.
        try:
            self._heard, self._told = socket.socketpair()
        except OSError:  # Windows needs loopback for it. Every step is on the disk in any case.
            return
        self._told.setblocking(False)
        signal.set_wakeup_fd(self._told.fileno())
        for ending in ENDING_SIGNALS:
            if signal.getsignal(ending) != signal.SIG_IGN:
                _catch_once(ending)
        notifier = QSocketNotifier(self._heard.fileno(), QSocketNotifier.Type.Read, self)  # type: ignore[arg-type]
        notifier.activated.connect(self._end)

    def _end(self) -> None:
        if (number := self._heard.recv(1)[0]) not in ENDING_SIGNALS:
            return
        session = self._window.desk.session
        if is_safe(session) or session.rescue_path:
            session.close()
            signal.raise_signal(number)
        _catch_once(number)
        if not isinstance(QApplication.activeModalWidget(), QMessageBox):
            self._window.close()


def _catch_once(number: int) -> None:
    signal.signal(number, lambda caught, _frame: signal.signal(caught, signal.SIG_DFL))


def offer_rescued(window: Host, copies: Sequence[Path]) -> None:
    """Offer rescue copies one at a time. Each stays on offer until it is opened or deleted."""
    if not copies:
        return
    copy, offer_the_rest = copies[0], partial(offer_rescued, window, copies[1:])
    try:
        rescued = Session.open(copy)
    except MISTAKES:
        offer_the_rest()
        return
    if is_sitting_title(rescued.title):
        # Its study offers it. Opening it here would move it out of the study's reach.
        offer_the_rest()
        return

    def open_it() -> None:
        switch_to(window, partial(sessions.housed, rescued, copy.stem))
        offer_the_rest()

    def delete_it() -> None:
        copy.unlink(missing_ok=True)
        offer_the_rest()

    count = count_ratings(rescued)
    message = ngettext(
        "Laran kept a copy of “{name}”, with {count} rating, when its file was replaced or could"
        " not be saved.",
        "Laran kept a copy of “{name}”, with {count} ratings, when its file was replaced or could"
        " not be saved.",
        count,
    )
    choices: Choices = {
        _("Open the Copy"): open_it,
        _("Delete It"): delete_it,
        _("Later"): offer_the_rest,
    }
    warn(window, message.format(name=copy.stem, count=count), choices)

"""Notices when the session's file is replaced or removed, and offers what was rescued."""

import signal
import socket
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QObject, QSocketNotifier, QTimer

from app.errors import MISTAKES
from app.gui.commands.command import Host
from app.gui.commands.files import switch_to
from app.gui.dialogs.messages import Choices, warn
from app.gui.state import sessions
from app.gui.state.desk import Desk
from app.session import NotSavedError, Session
from patterns.system.language import _, ngettext

WATCH_MS = 2000
ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class FileWatch(QTimer):
    """Looks by the clock, since network drives and sync clients do not all send notices."""

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.timeout.connect(self._verify)
        self.start(WATCH_MS)

    def _verify(self) -> None:
        desk = self._desk
        was_unsaved = desk.unsaved
        try:
            desk.session.verify()
        except NotSavedError as error:
            if not was_unsaved:
                desk.failed.emit(error)
        if desk.unsaved != was_unsaved:
            desk.changed.emit()


class SignalWatch(QObject):
    """Closes the session before a signal ends the process. A second signal ends it at once."""

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        # Python runs no handler while Qt waits for events, unless something wakes it.
        try:
            self._heard, self._told = socket.socketpair()
        except OSError:  # Windows needs loopback for it. Every step is on the disk in any case.
            return
        self._told.setblocking(False)
        signal.set_wakeup_fd(self._told.fileno())
        for ending in ENDING_SIGNALS:
            if signal.getsignal(ending) != signal.SIG_IGN:
                signal.signal(ending, lambda number, _frame: signal.signal(number, signal.SIG_DFL))
        notifier = QSocketNotifier(self._heard.fileno(), QSocketNotifier.Type.Read, self)  # type: ignore[arg-type]
        notifier.activated.connect(self._end)

    def _end(self) -> None:
        if (number := self._heard.recv(1)[0]) in ENDING_SIGNALS:
            self._desk.session.close()
            signal.raise_signal(number)


def offer_rescued(window: Host, copies: Sequence[Path]) -> None:
    """One at a time. A copy stays on offer until it is opened or deleted."""
    if not copies:
        return
    copy, offer_the_rest = copies[0], partial(offer_rescued, window, copies[1:])
    try:
        rescued = Session.open(copy)
    except MISTAKES:
        offer_the_rest()
        return

    def open_it() -> None:
        switch_to(window, partial(sessions.housed, rescued, copy.stem))
        offer_the_rest()

    def delete_it() -> None:
        copy.unlink(missing_ok=True)
        offer_the_rest()

    count = sum(len(visit.ratings) for visit in rescued.visits)
    message = ngettext(
        "Your work on “{name}” could not be saved to its file. Laran kept a copy, with {count}"
        " rating.",
        "Your work on “{name}” could not be saved to its file. Laran kept a copy, with {count}"
        " ratings.",
        count,
    )
    choices: Choices = {
        _("Open the Copy"): open_it,
        _("Delete It"): delete_it,
        _("Later"): offer_the_rest,
    }
    warn(window, message.format(name=copy.stem, count=count), choices)

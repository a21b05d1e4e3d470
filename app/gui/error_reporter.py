"""Logs and shows an error that nobody expected, so that the window carries on."""

import logging
import sys
import time
from traceback import format_exception
from types import TracebackType

from PyQt5.QtCore import QObject, Qt, pyqtSignal
from PyQt5.QtWidgets import QWidget

from app.folders import log_file
from app.gui.dialogs.messages import warn
from app.version import VERSION
from patterns.system.language import _

LOG_BYTES = 1_000_000
QUIET_SECONDS = 2
"""After the dialog closes. An error in painting would otherwise bring it straight back."""


class ErrorReporter(QObject):
    """Takes over `sys.excepthook`, without which PyQt aborts the process."""

    _happened = pyqtSignal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._quiet_until = 0.0
        # Queued, since the error may come from another thread or from the middle of a paint.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]
        sys.excepthook = self._catch

    def _catch(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        from logging.handlers import RotatingFileHandler  # Not needed for the launch.

        details = "".join(format_exception(error))
        log = RotatingFileHandler(
            log_file(), maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
        )
        log.setFormatter(logging.Formatter(f"%(asctime)s Laran {VERSION} %(message)s"))
        log.handle(logging.makeLogRecord({"msg": details}))
        log.close()
        self._happened.emit(details)

    def _show(self, details: str) -> None:
        if time.monotonic() < self._quiet_until:
            return
        self._quiet_until = float("inf")
        message = _(
            "Something went wrong inside Laran. Your session is kept, and you can carry on.\n\n"
            "{error}\n\nThe details are in {log}"
        )
        error = details.strip().splitlines()[-1][:300]
        box = warn(self._window, message.format(error=error, log=log_file()))
        box.finished.connect(self._stay_quiet)

    def _stay_quiet(self) -> None:
        self._quiet_until = time.monotonic() + QUIET_SECONDS

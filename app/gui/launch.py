"""From a cold start to the first nine cloths."""

from gettext import gettext as _
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QApplication

from app.gui import sessions
from app.gui.desk import Desk
from app.gui.theme import apply_theme
from app.gui.window import MainWindow
from app.session import Session


def create_application() -> QApplication:
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_EnableHighDpiScaling)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseHighDpiPixmaps)
    # Qt would round a scale of 150% up to 200%.
    QApplication.setHighDpiScaleFactorRoundingPolicy(
        Qt.HighDpiScaleFactorRoundingPolicy.PassThrough
    )
    # X11 desktops know a window by this name, which would otherwise be the script's.
    application = QApplication(["laran", "-name", "laran"])
    application.setApplicationName("Laran")
    apply_theme(application)
    return application


def open_window(path: Path | None) -> MainWindow:
    """Raises ValueError or OSError if `path` cannot be opened."""
    window = MainWindow(Desk(Session.open(path)) if path else _last_or_new_desk())
    sessions.remember(window.desk.session)
    window.show()
    return window


def _last_or_new_desk() -> Desk:
    last = next(iter(sessions.recent()), None)
    if last is None:
        return Desk(sessions.new_session())
    try:
        desk = Desk(Session.open(last))
    except (ValueError, OSError) as error:
        desk = Desk(sessions.new_session())
        message = _("This is a new session, since the last one did not open: {error}")
        desk.notify(message.format(error=error))
        return desk
    if desk.session.ratings:
        desk.notify(_("Welcome back. This is where you left off."), "carry_on", "new")
    return desk

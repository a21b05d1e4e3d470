"""Sets up the application, and shows the main window."""

import gc
import os
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

from PyQt5.QtCore import Qt, QTimer
from PyQt5.QtGui import QSurfaceFormat
from PyQt5.QtWidgets import QApplication

from app.gui.garbage import collect_in_short_steps
from app.gui.language import apply_language
from app.gui.opening import Opening, opening
from app.gui.safeguards import offer_rescued
from app.gui.state import sessions
from app.gui.state.desk import Desk
from app.gui.theme import apply_theme
from app.gui.window import MainWindow
from app.session import rescue_copies
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES
from patterns.render.fonts import system_font
from patterns.render.plugins import name_plugin_folder
from surrogate.history import History

REST_AFTER_MS = 1500


def create_application() -> QApplication:
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_EnableHighDpiScaling)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseHighDpiPixmaps)
    # Qt would round a scale of 150% up to 200%.
    QApplication.setHighDpiScaleFactorRoundingPolicy(
        Qt.HighDpiScaleFactorRoundingPolicy.PassThrough
    )
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableWindowContextHelpButton)
    # Otherwise the first window loads the graphics driver, which nothing here uses.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_ForceRasterWidgets)
    if sys.platform == "darwin":
        _tag_windows_as_srgb()
    _favour_the_window()
    _reach_fcitx()
    name_plugin_folder()
    # X11 desktops know a window by this name, which would otherwise be the script's.
    application = QApplication(["laran", "-name", "laran"])
    application.setApplicationName("Laran")
    collect_in_short_steps(application)
    apply_theme(application)
    application.setFont(system_font())
    return application


def open_window(path: Path | None) -> MainWindow:
    """Show a window on the session at `path`. Raises InputError or OSError if it does not open."""
    return show_window(opening(path))


def show_window(first: Opening) -> MainWindow:
    apply_language()
    desk = Desk(first.session)
    desk.notify(first.notice, *first.offers)
    window = MainWindow(desk)
    sessions.remember(window.desk.session)
    window.show()
    offer_rescued(window, rescue_copies())
    _LateLoader(window).start(REST_AFTER_MS)
    return window


def _tag_windows_as_srgb() -> None:
    """Tag windows as sRGB. macOS would use the screen's colours, and oversaturate the dyes."""
    surface = QSurfaceFormat.defaultFormat()
    surface.setColorSpace(QSurfaceFormat.ColorSpace.sRGBColorSpace)
    QSurfaceFormat.setDefaultFormat(surface)


def _reach_fcitx() -> None:
    """Reach the Chinese input method Fcitx through IBus, since PyQt5 has no plugin for it."""
    if "fcitx" in (os.environ.get("QT_IM_MODULE") or os.environ.get("XMODIFIERS", "")):
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def _favour_the_window() -> None:
    # The window needs Python's lock for every widget that it paints, and by default it would wait
    # 5 ms for a worker each time. Windows waits whole milliseconds, and would spin on less.
    sys.setswitchinterval(0.001)


class _LateLoader(QTimer):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._desk = window.desk
        self.setSingleShot(True)
        # Not a lambda: PyQt would call one that the collector had emptied, once the window closed.
        self.timeout.connect(self._load)

    def _load(self) -> None:
        work = partial(_load_the_rest, self._desk.session.history)
        self._desk.render_queue.paint(self, work, lambda _done: None, urgent=False)


def _load_the_rest(history: History) -> None:
    """Load the dialogs, pages and motifs, so that none stalls the window when first opened."""
    for package in "export", "new_session":
        import_module(f"app.gui.dialogs.{package}.dialog")
    for page in "close_up", "edit.page", "compare", "taste", "method.page", "collection.page":
        import_module(f"app.gui.pages.{page}")
    # The first Next would wait for these. NumPy imports the second at the first `unique`.
    history.likeness()
    import_module("numpy.ma")
    import_module("psutil")  # A save asks it about the draft of an export in the same folder.
    for module in MODULES:
        for key in built_in_keys(module):
            built_in_motif(key)
    gc.freeze()

"""Checks that Qt can start. On Linux it aborts without a display or library, and says little."""

import ctypes
import os
import sys

from app.system_libraries import FOR_A_WINDOW, FOR_PAINTING, install_advice, missing_packages

DESKTOPS = "xcb;wayland"
"""Qt takes the first of these platforms that answers."""


def check_qt_can_paint() -> None:
    """Check that Qt's libraries are there, or raise OSError with what to do."""
    if sys.platform == "linux":
        _require(FOR_PAINTING)


def check_window_can_open() -> None:
    """Check for a display and Qt's libraries, or raise OSError with what to do."""
    if sys.platform == "linux" and "xcb" in os.environ.setdefault("QT_QPA_PLATFORM", DESKTOPS):
        _require(FOR_A_WINDOW)
        if not (os.environ.get("WAYLAND_DISPLAY") or _x_server_answers()):
            raise OSError(
                "There is no display to open a window on. Start Laran from a desktop, or set"
                " DISPLAY; “laran export” needs no display."
            )
    check_qt_can_paint()


def _require(libraries: dict[str, str]) -> None:
    if missing := missing_packages(libraries):
        raise OSError(install_advice(missing))


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    try:
        return not xcb.xcb_connection_has_error(connection)
    finally:
        xcb.xcb_disconnect(connection)

"""Tells Qt where its own plugins are."""

from pathlib import Path

from PyQt5 import QtCore


def name_plugin_folder() -> None:
    """Add Qt's plugin folder to its search path. Call this before making an application.

    Qt does not find the folder by itself in an install path that is not ASCII.
    """
    QtCore.QCoreApplication.addLibraryPath(str(Path(QtCore.__file__).parent / "Qt5" / "plugins"))
